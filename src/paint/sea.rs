//! The endless sea, in two layers.
//!
//! The far layer holds what is fixed to the world. It is painted a margin larger than the box, then slid by whole device
//! pixels until the margin runs out. The near layer is a small canvas round the boat, for what moves.

use super::canvas::{Canvas, Screen, Shown};
use super::palette::{BUOY, DARK_SEA, INK, SEA};
use super::pen::Pen;
use kurbo::{Rect, Size, Vec2};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlElement, ImageBitmapRenderingContext, OffscreenCanvas};

/// CSS pixels to the metre at zoom 1.
pub const PIXELS_PER_METRE: f64 = 4.0;
/// CSS pixels that the far layer can slide before it is repainted.
pub const MARGIN: f64 = 160.0;
/// Metres.
const SQUARE: f64 = 10.0;

/// Looks straight down on the boat, from a whole device pixel.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// Device pixels from the world's origin.
    pub centre: Vec2,
    /// Device pixels to the metre.
    pub scale: f64,
}

impl Camera {
    pub fn on(position: Vec2, zoom: f64, ratio: f64) -> Self {
        let scale = PIXELS_PER_METRE * zoom * ratio;
        Self { centre: (position * scale).round(), scale }
    }

    /// Metres from the centre of the picture. A canvas's own transform is too coarse for places far from the origin.
    pub fn offset(&self, position: Vec2) -> Vec2 {
        position - self.centre / self.scale
    }
}

pub struct Sea {
    far: Canvas,
    far_painted: Shown,
    far_centre: Vec2,
    far_slid: Shown,
    near: Canvas,
    near_pen: Pen,
}

impl Sea {
    pub fn new(root: &HtmlElement) -> Self {
        let (far, near) = (Canvas::find(root, ".far"), Canvas::find(root, ".near"));
        let near_pen = Pen::on(&near.element);
        Self { far, far_painted: Shown::default(), far_centre: Vec2::ZERO, far_slid: Shown::default(), near, near_pen }
    }

    /// Brings the far layer under the camera, and says whether it moved. `scenery` paints in metres from the camera,
    /// and is called again whenever `edition` changes.
    pub fn show_far(&mut self, screen: &Screen, camera: Camera, edition: f64, scenery: &dyn Fn(&Pen)) -> bool {
        let margin = (MARGIN * screen.ratio).round();
        let slid = self.far_centre - camera.centre;
        let outdated = self.far_painted.changes_to(&[screen.generation, camera.scale * 1e4, edition]);
        let repaint = outdated || slid.x.abs().max(slid.y.abs()) > margin;
        if repaint {
            let size = self.far_size(screen, margin);
            self.far_centre = camera.centre;
            self.replace_far(size, &|pen| {
                paint_water(pen, size, camera);
                scenery(pen);
            });
        }
        let slid = self.far_centre - camera.centre;
        let moved = self.far_slid.changes_to(&[slid.x, slid.y]);
        if moved {
            self.far.slide(slid, screen.ratio);
        }
        moved || repaint
    }

    /// Wipes the near layer, which reaches `reach` metres each way, and gives a pen in metres from the camera.
    pub fn begin_near(&mut self, screen: &Screen, camera: Camera, reach: f64) -> &Pen {
        let (centre, reach) = (centre_of(screen), (reach * camera.scale).ceil());
        let half = Vec2::new(reach.min(centre.x), reach.min(centre.y));
        let size = (half * 2.0).to_size();
        self.near.fit(centre - half, size, screen.ratio);
        self.near_pen.wipe(size);
        self.near_pen.look(half, camera.scale);
        &self.near_pen
    }

    fn far_size(&mut self, screen: &Screen, margin: f64) -> Size {
        // One more pixel each way covers a box whose own size is fractional.
        let border = Vec2::splat(margin + 1.0);
        let size = ((centre_of(screen) + border) * 2.0).to_size();
        self.far.fit(-border, size, screen.ratio);
        size
    }

    /// Paints off screen and hands over the bitmap: without a GPU, Chromium copies every 2D canvas in the page on each
    /// frame, changed or not.
    fn replace_far(&self, size: Size, paint: &dyn Fn(&Pen)) {
        let opaque = js_sys::Object::new();
        _ = js_sys::Reflect::set(&opaque, &"alpha".into(), &false.into());
        let sheet = OffscreenCanvas::new(size.width as u32, size.height as u32).unwrap_throw();
        let (Ok(Some(context)), Ok(Some(display))) = (
            sheet.get_context_with_context_options("2d", &opaque),
            self.far.element.get_context_with_context_options("bitmaprenderer", &opaque),
        ) else {
            return;
        };
        paint(&Pen(context.unchecked_into()));
        if let Ok(bitmap) = sheet.transfer_to_image_bitmap() {
            display.unchecked_into::<ImageBitmapRenderingContext>().transfer_from_image_bitmap(&bitmap);
        }
    }
}

fn centre_of(screen: &Screen) -> Vec2 {
    (screen.size.to_vec2() * screen.ratio / 2.0).round()
}

/// Fills `size` device pixels with the checkerboard, and leaves the pen in metres from the camera.
pub fn paint_water(pen: &Pen, size: Size, camera: Camera) {
    let half = size.to_vec2() / 2.0;
    let (corner, side) = (camera.centre - half, SQUARE * camera.scale);
    let (first, last) = ((corner / side).floor(), ((corner + size.to_vec2()) / side).floor());
    // Edges on whole pixels leave no seams.
    let edge = |column: i64, row: i64| ((Vec2::new(column as f64, row as f64) * side).round() - corner).to_point();
    pen.look(Vec2::ZERO, 1.0);
    pen.colour(SEA).block(size.to_rect());
    pen.colour(DARK_SEA);
    for row in first.y as i64..=last.y as i64 {
        for column in (first.x as i64..=last.x as i64).filter(|column| (column + row) % 2 == 0) {
            pen.block(Rect::from_points(edge(column, row), edge(column + 1, row + 1)));
        }
    }
    pen.look(half, camera.scale);
}

pub fn paint_buoy(pen: &Pen, centre: Vec2) {
    pen.circle(centre, 1.5).fill(BUOY).stroke(INK, 0.2);
}
