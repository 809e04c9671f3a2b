//! The six readings under the picture, and the boat's state in words.

use super::Moment;
use crate::sim::tutor::{State, Trim};
use crate::sim::words::{NO_GO, point_of_sail, tack};
use crate::{Readings, text};

pub struct Entry {
    /// Its `data-readout`.
    pub hook: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    read: fn(&Readings) -> Option<f64>,
    write: fn(f64) -> String,
}

pub static LEGEND: [Entry; 6] = [
    Entry {
        hook: "heading",
        label: "Heading",
        meaning: "Where the bow points, clockwise from north.",
        read: |readings| Some(readings.heading),
        write: text::bearing,
    },
    Entry {
        hook: "making-good",
        label: "Making good",
        meaning: "The way the boat really moves. It differs from the heading by the sideways slide, called leeway.",
        read: |readings| readings.making_good,
        write: text::bearing,
    },
    Entry {
        hook: "speed",
        label: "Speed",
        meaning: "How fast the boat moves, in knots: 1 kn is 1.85 km/h. Astern means backwards.",
        read: |readings| Some(readings.speed),
        write: text::knots,
    },
    Entry {
        hook: "sail-angle",
        label: "Sail angle",
        meaning: "The angle at which the apparent wind meets the sail: best near 25°, and minus with the boom on the right.",
        read: |readings| readings.sail_angle,
        write: text::degrees,
    },
    Entry {
        hook: "apparent-wind",
        label: "Apparent wind",
        meaning: "The strength of the wind felt on board: the true wind plus the headwind.",
        read: |readings| readings.apparent_wind,
        write: text::knots,
    },
    Entry {
        hook: "angle-to-boat",
        label: "Angle to boat",
        meaning: "The apparent wind’s angle to the bow: plus from the right, minus from the left.",
        read: |readings| readings.angle_to_boat,
        write: text::degrees,
    },
];

impl Entry {
    pub fn value(&self, now: &Moment) -> String {
        let value = (self.read)(&now.readings()).map_or_else(|| "–".into(), self.write);
        if now.astern && self.hook == "speed" { value + " astern" } else { value }
    }
}

/// The point of sail, the tack and the trim, such as "Beam reach, port tack, drawing".
pub fn situation(state: &State) -> String {
    let trim = match state.forces().trim {
        Trim::Luffing => "luffing",
        Trim::Drawing => "drawing",
        Trim::Stalled => "stalled",
    };
    let tack = if state.wind_angle().abs_degrees() < NO_GO / 5.0 { "head to wind" } else { tack(state.boat.boom) };
    [point_of_sail(state.wind_angle()), ", ", tack, ", ", trim].concat()
}
