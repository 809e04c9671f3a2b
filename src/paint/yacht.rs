//! The yacht, in metres, with the bow toward −y.

use super::palette::{Livery, WHITE};
use super::pen::Pen;
use crate::sim::Angle;
use kurbo::{Rect, Vec2};

pub const HALF_LENGTH: f64 = 3.0;
pub const MAST: Vec2 = Vec2::new(0.0, -1.0);
pub const BOOM_LENGTH: f64 = 3.0;

/// How far the sail is pulled to port of its boom, in metres, near the mast and near the boom's end.
pub type Belly = (f64, f64);

/// `line` is the outline's width.
pub fn paint_hull(pen: &Pen, livery: &Livery, line: f64) {
    let at = Vec2::new;
    pen.path(&[at(0.75, HALF_LENGTH), at(-0.75, HALF_LENGTH)])
        .curve(at(-1.2, 0.8), at(-1.15, -1.2), at(0.0, -HALF_LENGTH))
        .curve(at(1.15, -1.2), at(1.2, 0.8), at(0.75, HALF_LENGTH))
        .close()
        .fill(WHITE)
        .stroke(livery.lines, line);
    pen.colour(livery.deck).block(Rect::new(-0.48, 0.3, 0.48, 2.3));
}

pub fn paint_rig(pen: &Pen, boom: Angle, belly: Belly, livery: &Livery, line: f64) {
    let end = Vec2::new(0.0, BOOM_LENGTH);
    pen.placed(MAST, boom.radians(), 1.0, &|| {
        pen.path(&[Vec2::ZERO]).curve(Vec2::new(-belly.0, 0.6), Vec2::new(-belly.1, 1.9), end);
        pen.fill(livery.sail).stroke(livery.lines, line * 0.6);
        pen.path(&[Vec2::ZERO, end]).stroke(livery.lines, line * 1.4);
        pen.circle(Vec2::ZERO, 0.12 + line).fill(livery.lines);
    });
}
