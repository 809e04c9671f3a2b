use super::{Figure, Memory};
use crate::paint::canvas::{Canvas, Screen, Shown, find, inner_size};
use crate::paint::palette::PAPER;
use crate::paint::pen::Pen;
use crate::school::Moment;
use kurbo::{Size, Vec2};
use web_sys::HtmlElement;

/// A figure's canvas in the page.
pub struct Plate {
    figure: Figure,
    frame: HtmlElement,
    canvas: Canvas,
    pen: Pen,
    size: Size,
    measured: Shown,
    shown: Shown,
    memory: Memory,
}

impl Plate {
    pub fn find(root: &HtmlElement, figure: Figure) -> Self {
        let frame = find(root, &[".", figure.about().0, ">.plate"].concat());
        let (canvas, measured, shown) = (Canvas::find(&frame, "canvas"), Shown::default(), Shown::default());
        let pen = Pen::opaque(&canvas.element);
        Self { figure, frame, canvas, pen, size: Size::ZERO, measured, shown, memory: Memory::default() }
    }

    /// Paints the figure if it is on show and has changed, and says whether it did.
    pub fn paint(&mut self, screen: &Screen, now: &Moment) -> bool {
        if self.measured.changes_to(&[screen.generation]) {
            self.size = inner_size(&self.frame);
        }
        let pixels = (self.size * screen.ratio).round();
        self.canvas.fit(Vec2::ZERO, pixels, screen.ratio);
        if pixels.is_zero_area() || !self.changes_to(now, screen.generation, pixels.min_side()) {
            return false;
        }
        let pen = &self.pen;
        pen.look(Vec2::ZERO, screen.ratio);
        pen.colour(PAPER).block(self.size.to_rect().inflate(1.0, 1.0));
        self.figure.paint(pen, self.size, now, &mut self.memory);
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
