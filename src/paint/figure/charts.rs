//! The three curves and the polar, each drawn from the model, with a live dot.

use super::Figure;
use crate::paint::palette::{APPARENT_WIND, DRAG, INK, PAPER, PENCIL, RULE, TRUE_WIND};
use crate::paint::pen::Pen;
use crate::school::Moment;
use crate::sim::tutor::{best_trim, drag_coefficient, lift_coefficient};
use crate::sim::{Angle, Bearing, KNOTS, Wind};
use crate::text;
use kurbo::{Size, Vec2};

/// Degrees between the headings that the polar is worked out for.
const POLAR_STEP: usize = 5;
const POLAR_POINTS: usize = 180 / POLAR_STEP + 1;

struct Axis {
    of: fn(Angle) -> f64,
    low: f64,
    high: f64,
    tick: f64,
    write: fn(f64) -> String,
}

const ANGLE: Axis = Axis { of: Angle::degrees, low: 0.0, high: 180.0, tick: 45.0, write: text::degrees };
const LIFT: Axis = Axis { of: lift_coefficient, low: -0.7, high: 1.5, tick: 0.5, write: text::short };
const DRAG_AXIS: Axis = Axis { of: drag_coefficient, low: 0.0, ..LIFT };

impl Axis {
    fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    /// Thinned until an axis with room for this many labels can hold them.
    fn ticks(&self, room: f64) -> impl Iterator<Item = f64> {
        let skip = (((self.high - self.low) / self.tick / room).ceil() as u8).clamp(1, 4).next_power_of_two();
        let tick = self.tick * f64::from(skip);
        (-1..5).map(move |count| f64::from(count) * tick).filter(|value| (self.low..=self.high).contains(value))
    }
}

pub fn paint_curve(pen: &Pen, size: Size, figure: Figure, attack: Angle) {
    let (across, up, colour) = match figure {
        Figure::Lift => (&ANGLE, &LIFT, TRUE_WIND),
        Figure::Drag => (&ANGLE, &DRAG_AXIS, DRAG),
        _ => (&DRAG_AXIS, &LIFT, INK),
    };
    let em = super::em(size) * 1.1;
    let corner = Vec2::new(2.7 * em, size.height - 1.5 * em);
    let extent = Vec2::new(size.width - 4.2 * em, 0.7 * em - corner.y);
    let at = |x: f64, y: f64| corner + Vec2::new(across.share(x) * extent.x, up.share(y) * extent.y);
    pen.font(0.9 * em, false);
    let rule = |from: Vec2, to: Vec2, value: f64, axis: &Axis, outward: Vec2| {
        pen.path(&[from, to]).stroke(if value == 0.0 { PENCIL } else { RULE }, 1.0);
        pen.colour(PENCIL).write(&(axis.write)(value), from + outward * em, 2.6 * em);
    };
    across
        .ticks(extent.x / (2.3 * em))
        .for_each(|x| rule(at(x, up.low), at(x, up.high), x, across, Vec2::new(0.0, 0.8)));
    up.ticks(-extent.y / em).for_each(|y| rule(at(across.low, y), at(across.high, y), y, up, Vec2::new(-1.3, 0.0)));

    let point = |degrees: f64| at((across.of)(Angle::from_degrees(degrees)), (up.of)(Angle::from_degrees(degrees)));
    let curve: Vec<Vec2> = (0..=72).map(|notch| point(f64::from(notch) * 2.5)).collect();
    pen.path(&curve).stroke(colour, 0.17 * em);
    paint_dot(pen, point(attack.abs_degrees()), em);
}

/// The best speeds, in knots, for one wind.
#[derive(Default)]
pub struct Polar {
    wind_speed: f64,
    speeds: Vec<f64>,
}

impl Polar {
    /// The wind comes from the top, as is the custom.
    pub fn paint(&mut self, pen: &Pen, size: Size, now: &Moment) {
        self.work_out(now.base_wind.speed);
        let (em, knots) = (super::em(size), now.state.boat.ahead.max(0.0) * KNOTS);
        let fastest = self.speeds.iter().fold(knots, |fastest, &speed| fastest.max(speed));
        let (centre, radius) = (size.to_vec2() / 2.0, size.min_side() / 2.0 - 2.4 * em);
        let at = |degrees: f64, knots: f64| centre + Bearing::from_degrees(degrees).unit() * (knots / fastest * radius);
        pen.font(em, false);
        for degrees in (-3..=4).map(|spoke| f64::from(spoke) * 45.0) {
            pen.path(&[centre, at(degrees, fastest)]).stroke(RULE, 1.0);
            let name = if degrees == 0.0 { "Wind ↓".into() } else { text::degrees(degrees.abs()) };
            pen.colour(PENCIL).write(&name, at(degrees, fastest * (1.0 + 1.2 * em / radius)), 4.0 * em);
        }
        let ring = if fastest > 7.0 {
            4.0
        } else if fastest > 3.0 {
            2.0
        } else {
            1.0
        };
        for knots in (1..=(fastest / ring) as u32).map(|count| f64::from(count) * ring) {
            pen.circle(centre, knots / fastest * radius).stroke(RULE, 1.0);
            pen.colour(PENCIL).write(&(text::whole(knots) + " kn"), at(0.0, knots), 3.0 * em);
        }
        for side in [-1.0, 1.0] {
            let point = |place: usize| at(side * (place * POLAR_STEP) as f64, self.speeds[place]);
            pen.path(&(0..POLAR_POINTS).map(point).collect::<Vec<_>>()).stroke(TRUE_WIND, 0.17 * em);
        }
        paint_dot(pen, at(-now.state.wind_angle().degrees(), knots), em);
    }

    fn work_out(&mut self, wind_speed: f64) {
        if std::mem::replace(&mut self.wind_speed, wind_speed) != wind_speed {
            let best =
                |place| best_trim(Wind::new(0.0, wind_speed), Bearing::from_degrees((place * POLAR_STEP) as f64));
            self.speeds = (0..POLAR_POINTS).map(|place| best(place).1.boat.speed() * KNOTS).collect();
        }
    }
}

fn paint_dot(pen: &Pen, centre: Vec2, em: f64) {
    pen.circle(centre, 0.45 * em).fill(APPARENT_WIND).stroke(PAPER, 0.12 * em);
}
