//! The figures of the vector view. Each fills a plate of any size, in CSS pixels.

mod arrow;
mod charts;
mod diagram;
mod labels;
mod plate;

pub use plate::Plate;

use super::pen::Pen;
use crate::school::{Chart, Moment};
use crate::sim::math::limit;
use kurbo::{Rect, Size, Vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Wind,
    Forces,
    Lift,
    Drag,
    LiftAgainstDrag,
    Polar,
}

/// What a figure keeps from one frame to the next.
#[derive(Default)]
pub struct Memory {
    /// Where each label sat, from its anchor.
    labels: [Vec2; labels::MOST],
    polar: charts::Polar,
}

impl Figure {
    pub const ALL: [Self; 6] = [Self::Wind, Self::Forces, Self::Lift, Self::Drag, Self::LiftAgainstDrag, Self::Polar];

    /// Its class in the page, its caption, and the chart that it belongs to.
    pub fn about(self) -> (&'static str, &'static str, Chart) {
        [
            ("wind", "True wind + headwind = apparent wind", Chart::None),
            ("forces", "Lift + drag = total = drive + side force", Chart::None),
            ("lift", "Lift by sail angle", Chart::Curves),
            ("drag", "Drag by sail angle", Chart::Curves),
            ("lift-drag", "Lift (up) by drag (across)", Chart::Curves),
            ("polar", "Polar: best speed at each angle", Chart::Polar),
        ][self as usize]
    }

    /// `prepare` is told, before the first stroke, which part of the plate will be inked.
    pub fn paint(self, pen: &Pen, size: Size, now: &Moment, memory: &mut Memory, prepare: &mut dyn FnMut(Rect)) {
        if self.about().2 != Chart::None {
            prepare(size.to_rect());
        }
        match self {
            Self::Wind => diagram::wind(now, size).paint(pen, now, &mut memory.labels, prepare),
            Self::Forces => diagram::forces(now, size).paint(pen, now, &mut memory.labels, prepare),
            Self::Polar => memory.polar.paint(pen, size, now),
            curve => charts::paint_curve(pen, size, curve, now.state.forces().attack),
        }
    }
}

/// The text size for a plate, which sets every other small length in it.
fn em(size: Size) -> f64 {
    limit(size.area().sqrt() / 36.0, 11.0, 44.0)
}
