//! Finds each arrow's label a place: inside the picture, clear of the other labels, and near its arrow.

use super::arrow::Arrow;
use crate::sim::math::limit;
use kurbo::{Size, Vec2};

/// Arrows in one diagram.
pub const MOST: usize = 5;
const DIRECTIONS: u32 = 16;
// Costs, in ems of distance from the arrow. Staying put is cheap, so that labels do not flicker.
const COVERING_AN_ARROW: f64 = 4.5;
const COVERING_THE_BOAT: f64 = 2.0;
const MOVING: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub centre: Vec2,
    /// Half its width and height.
    pub half: Vec2,
}

impl Label {
    /// The point of the label that is nearest to `point`.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        within(point, self.centre - self.half, self.centre + self.half)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (apart, needed) = (self.centre - other.centre, self.half + other.half);
        apart.x.abs() < needed.x && apart.y.abs() < needed.y
    }

    /// Whether a line, `girth` thick each side, passes through the label.
    fn covers(&self, from: Vec2, to: Vec2, girth: f64) -> bool {
        let (run, half) = ((to - from) / 2.0, self.half + Vec2::splat(girth));
        let bounds = Self { centre: from + run, half: Vec2::new(run.x.abs(), run.y.abs()) };
        bounds.overlaps(&Self { half, ..*self })
            && run.cross(self.centre - from).abs() <= half.x * run.y.abs() + half.y * run.x.abs()
    }
}

fn within(point: Vec2, low: Vec2, high: Vec2) -> Vec2 {
    Vec2::new(limit(point.x, low.x, high.x), limit(point.y, low.y, high.y))
}

fn half_size(arrow: &Arrow, em: f64) -> Vec2 {
    Vec2::new(0.28 * arrow.name.len().max(arrow.value.len()) as f64 + 0.25, 1.2) * em
}

/// One label for each arrow. `hull` is the boat from bow to stern; `last` holds where each label sat from its anchor.
pub fn place(arrows: &[Arrow], hull: (Vec2, Vec2), size: Size, em: f64, last: &mut [Vec2; MOST]) -> Vec<Label> {
    let mut placed: Vec<Label> = Vec::new();
    for (arrow, last) in arrows.iter().zip(last) {
        let (anchor, half) = (arrow.anchor(), half_size(arrow, em));
        let mut best = (f64::MAX, Label { centre: anchor, half });
        let mut consider = |offset: Vec2, mut cost: f64| {
            let label = Label { centre: within(anchor + offset, half, size.to_vec2() - half), half };
            cost += ((label.nearest(anchor) - anchor).length() + 0.2 * (label.centre - anchor).length()) / em;
            cost += COVERING_THE_BOAT * f64::from(label.covers(hull.0, hull.1, (hull.0 - hull.1).length() / 8.0));
            for other in arrows {
                cost += COVERING_AN_ARROW * f64::from(label.covers(other.tail, other.tip, 0.4 * em));
            }
            if cost < best.0 && !placed.iter().any(|other| other.overlaps(&label)) {
                best = (cost, label);
            }
            best.0
        };
        let (mut cheapest, mut gap) = (consider(*last, -MOVING), 0.4);
        while gap < cheapest && gap * em < size.max_side() {
            for direction in 0..DIRECTIONS {
                let way = Vec2::from_angle(f64::from(direction) * std::f64::consts::TAU / f64::from(DIRECTIONS));
                cheapest = consider(within(way * (1.2 * half.length()), -half, half) + way * (gap * em), 0.0);
            }
            gap += 0.7;
        }
        if cheapest == f64::MAX {
            return in_columns(arrows, size, em);
        }
        *last = best.1.centre - anchor;
        placed.push(best.1);
    }
    placed
}

/// For a picture so small that the first labels have left no room for the last: down one edge, then the other.
fn in_columns(arrows: &[Arrow], size: Size, em: f64) -> Vec<Label> {
    let mut labels = Vec::new();
    let (mut top, mut on_right) = (0.0, false);
    for half in arrows.iter().map(|arrow| half_size(arrow, em)) {
        if top + 2.0 * half.y > size.height {
            (top, on_right) = (0.0, true);
        }
        labels
            .push(Label { centre: Vec2::new(if on_right { size.width - half.x } else { half.x }, top + half.y), half });
        top += 2.0 * half.y + 0.1;
    }
    labels
}
