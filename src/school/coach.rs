//! One line on the most useful next move.

use crate::sim::KNOTS;
use crate::sim::tutor::{SHEET_RANGE, State, Trim};

/// Seconds that a line stays, so that it can be read.
const READING_TIME: f64 = 3.0;
/// Seconds that a new fault must last before it is worth a line.
const PATIENCE: f64 = 1.2;
/// Knots ahead, under which the boat cannot be steered out of trouble.
const STEERAGE: f64 = 0.5;
/// Degrees a second. A turn this brisk near the wind is taken for a tack, and left alone.
const TACKING: f64 = 10.0;
// Degrees off the wind.
const CLEAR_OF_IRONS: f64 = 50.0;
const PINCHING: f64 = 36.0;
/// Degrees of apparent wind past dead astern.
const BY_THE_LEE: f64 = 8.0;

/// Where a turn is called for, it says whether the rudder goes to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    InIrons(bool),
    Pinching(bool),
    ByTheLee(bool),
    Stopped,
    Luffing,
    OverTrimmed,
}

impl Advice {
    pub fn of(state: &State) -> Option<Self> {
        let (boat, forces, wind_angle) = (state.boat, state.forces(), state.wind_angle());
        let on_starboard = wind_angle.side() > 0.0;
        let has_way = boat.ahead * KNOTS > STEERAGE;
        let pinned = boat.boom.abs_degrees() < SHEET_RANGE.0 + 0.5;
        let past_astern = 180.0 - forces.wind_angle.abs_degrees();
        Some(match (wind_angle.abs_degrees(), forces.trim) {
            (..PINCHING, _) | (..CLEAR_OF_IRONS, Trim::Luffing) if !has_way => Self::InIrons(on_starboard),
            (..CLEAR_OF_IRONS, _) if has_way && boat.turn_rate.abs().to_degrees() > TACKING => return None,
            (..PINCHING, _) => Self::Pinching(!on_starboard),
            (_, Trim::Luffing) if !has_way => Self::Stopped,
            (_, Trim::Luffing) if pinned => Self::Pinching(!on_starboard),
            (_, Trim::Luffing) => Self::Luffing,
            _ if forces.wind_angle.side() != boat.boom.side() && (BY_THE_LEE..90.0).contains(&past_astern) => {
                Self::ByTheLee(!on_starboard)
            }
            (_, Trim::Stalled) => Self::OverTrimmed,
            (_, Trim::Drawing) => return None,
        })
    }

    pub fn words(self) -> String {
        let (before, right, after) = match self {
            Self::InIrons(right) => {
                ("In irons: ease out, hold the rudder ", right, " to drift back and turn, then sheet in.")
            }
            Self::Pinching(right) => ("Pinching: steer ", right, ", away from the wind."),
            Self::ByTheLee(right) => ("By the lee: steer ", right, ", or the boom may gybe."),
            Self::Stopped => return "Centre the rudder, and sheet in until the sail fills.".into(),
            Self::Luffing => return "Luffing: sheet in until the sail fills.".into(),
            Self::OverTrimmed => return "Over-trimmed: ease out until the sail is drawing.".into(),
        };
        [before, if right { "right" } else { "left" }, after].concat()
    }
}

/// Holds each piece of advice long enough to be read.
#[derive(Clone, Copy, Default)]
pub struct Coach {
    pub advice: Option<Advice>,
    shown_for: f64,
    outdated_for: f64,
}

impl Coach {
    pub fn new(state: &State) -> Self {
        Self { advice: Advice::of(state), ..Self::default() }
    }

    pub fn watch(&mut self, state: &State, dt: f64) {
        self.shown_for += dt;
        self.outdated_for = if Advice::of(state) == self.advice { 0.0 } else { self.outdated_for + dt };
        let due = if self.advice.is_some() { self.shown_for > READING_TIME } else { self.outdated_for > PATIENCE };
        if due && self.outdated_for > 0.0 {
            *self = Self::new(state);
        }
    }
}
