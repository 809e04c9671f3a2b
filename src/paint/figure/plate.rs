use super::{Figure, Memory};
use crate::paint::canvas::{Canvas, Screen, Shown, find, inner_size};
use crate::paint::palette::PAPER;
use crate::paint::pen::Pen;
use crate::school::Moment;
use kurbo::{Rect, Size, Vec2};
use web_sys::HtmlElement;

/// A figure's canvas in the page.
pub struct Plate {
    figure: Figure,
    frame: HtmlElement,
    canvas: Canvas,
    pen: Pen,
    size: Size,
    /// The part of the plate that the canvas covers, in device pixels.
    window: Rect,
    measured: Shown,
    shown: Shown,
    memory: Memory,
}

impl Plate {
    pub fn find(root: &HtmlElement, figure: Figure) -> Self {
        let frame = find(root, &[".", figure.about().0, ">.plate"].concat());
        let (canvas, measured, shown) = (Canvas::find(&frame, "canvas"), Shown::default(), Shown::default());
        let pen = Pen::opaque(&canvas.element);
        Self {
            figure,
            frame,
            canvas,
            pen,
            size: Size::ZERO,
            window: Rect::ZERO,
            measured,
            shown,
            memory: Memory::default(),
        }
    }

    /// Paints the figure if it is on show and has changed, and says whether it did.
    pub fn paint(&mut self, screen: &Screen, now: &Moment) -> bool {
        if self.measured.changes_to(&[screen.generation]) {
            self.size = inner_size(&self.frame);
        }
        let pixels = (self.size * screen.ratio).round();
        if pixels.is_zero_area() {
            self.canvas.fit(Vec2::ZERO, Size::ZERO, screen.ratio);
            return false;
        }
        if !self.changes_to(now, screen.generation, pixels.min_side()) {
            return false;
        }
        self.figure.paint(&self.pen, self.size, now, &mut self.memory, &mut |inked| {
            self.window = window_on(inked.scale_from_origin(screen.ratio), pixels, self.window);
            let corner = self.window.origin().to_vec2();
            self.canvas.fit(corner, self.window.size(), screen.ratio);
            self.pen.look(-corner, screen.ratio);
            self.pen.colour(PAPER).block(self.size.to_rect().inflate(1.0, 1.0));
        });
        true
    }

    /// A change counts once it could move something by about half a pixel.
    fn changes_to(&mut self, now: &Moment, generation: f64, pixels: f64) -> bool {
        let (boat, wind) = (now.state.boat, now.state.wind);
        if self.figure.about().2 == crate::school::Chart::Curves {
            return self.shown.changes_to(&[generation, now.state.forces().attack.radians() * pixels * 4.0]);
        }
        let (angle, speed) = (pixels, pixels.max(400.0) / wind.speed);
        self.shown.changes_to(&[
            generation,
            boat.heading.radians() * angle,
            boat.boom.radians() * angle,
            wind.from.radians() * angle,
            boat.ahead * speed,
            boat.sideways * speed,
            wind.speed * 200.0,
            now.input.rudder * 50.0,
            now.input.sheet,
        ])
    }
}

/// Every pixel of a canvas is copied on every frame, but resizing one is slower still. So the last window stays
/// while it holds the ink with little to spare.
fn window_on(inked: Rect, plate: Size, last: Rect) -> Rect {
    let spare = 0.04 * plate.min_side();
    let within = |spare: f64| inked.inflate(spare, spare).expand().intersect(plate.to_rect());
    if last.contains_rect(within(0.0)) && within(3.0 * spare).contains_rect(last) { last } else { within(spare) }
}
