//! Canvases that are sharp at any pixel ratio, and are repainted only when their picture changes.

use super::pen::{Pen, opaque};
use kurbo::{Size, Vec2};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlCanvasElement, HtmlElement, ImageBitmapRenderingContext};

/// The box that a frame is painted for.
#[derive(Clone, Copy, Default)]
pub struct Screen {
    /// The sea's, in CSS pixels; zero while the sea is hidden.
    pub size: Size,
    /// Device pixels to the CSS pixel.
    pub ratio: f64,
    /// Whether the user asks for reduced motion.
    pub calm: bool,
    /// Counts the times that a box changed or a canvas was lost. When it moves on, all is repainted.
    pub generation: f64,
}

impl Screen {
    /// In whole device pixels.
    pub fn centre(&self) -> Vec2 {
        (self.size.to_vec2() * self.ratio / 2.0).round()
    }
}

/// The numbers that a picture last depended on, each scaled so that a change of 1 would show.
#[derive(Default)]
pub struct Shown(Vec<i64>);

impl Shown {
    pub fn changes_to(&mut self, numbers: &[f64]) -> bool {
        let mut changed = self.0.len() != numbers.len();
        self.0.resize(numbers.len(), 0);
        for (shown, number) in self.0.iter_mut().zip(numbers) {
            let number = number.round() as i64;
            changed |= std::mem::replace(shown, number) != number;
        }
        changed
    }
}

pub struct Canvas {
    pub element: HtmlCanvasElement,
    fitted: Shown,
}

impl Canvas {
    pub fn find(root: &HtmlElement, selector: &str) -> Self {
        Self { element: find(root, selector).unchecked_into(), fitted: Shown::default() }
    }

    /// A canvas that is not in the page, of this many pixels.
    pub fn detached(size: Size) -> Self {
        let element = document().create_element("canvas").ok().unwrap_throw();
        let mut canvas = Self { element: element.unchecked_into(), fitted: Shown::default() };
        canvas.fit(Vec2::ZERO, size, 1.0);
        canvas
    }

    /// Gives the canvas a size, and a place in its parent, in whole device pixels.
    pub fn fit(&mut self, corner: Vec2, size: Size, ratio: f64) {
        if self.fitted.changes_to(&[corner.x, corner.y, size.width, size.height, ratio * 1e4]) {
            self.element.set_width(size.width as u32);
            self.element.set_height(size.height as u32);
            for (property, pixels) in
                [("left", corner.x), ("top", corner.y), ("width", size.width), ("height", size.height)]
            {
                _ = self.element.style().set_property(property, &css_length(pixels, ratio));
            }
        }
    }

    /// Shows another canvas's picture as a bitmap. Without a GPU, Chromium copies each 2D canvas in the page on every
    /// frame, changed or not, and blends even an opaque bitmap if it came from an `OffscreenCanvas`.
    pub fn show_still(&self, source: &Self) {
        let display = self.element.get_context_with_context_options("bitmaprenderer", &opaque());
        let bitmap = window().create_image_bitmap_with_html_canvas_element(&source.element);
        if let (Ok(Some(display)), Ok(bitmap)) = (display, bitmap) {
            leptos::task::spawn_local(async move {
                let display: &ImageBitmapRenderingContext = display.unchecked_ref();
                bitmap.await.iter().for_each(|bitmap| display.transfer_from_image_bitmap(bitmap.unchecked_ref()));
            });
        }
    }
}

/// Moves a layer by whole device pixels, which the browser does without repainting it.
pub fn slide(layer: &HtmlElement, offset: Vec2, ratio: f64) {
    let transform = format!("translate({},{})", css_length(offset.x, ratio), css_length(offset.y, ratio));
    _ = layer.style().set_property("transform", &transform);
}

/// An element that the component itself has rendered.
pub fn find(root: &HtmlElement, selector: &str) -> HtmlElement {
    root.query_selector(selector).ok().flatten().unwrap_throw().unchecked_into()
}

/// In CSS pixels, whatever transform the host has applied.
pub fn inner_size(element: &HtmlElement) -> Size {
    Size::new(element.client_width().into(), element.client_height().into())
}

fn css_length(device_pixels: f64, ratio: f64) -> String {
    crate::text::fixed(device_pixels / ratio, 5) + "px"
}

impl Pen {
    pub fn wipe(&self, size: Size) {
        self.look(Vec2::ZERO, 1.0);
        self.0.clear_rect(0.0, 0.0, size.width, size.height);
    }
}
