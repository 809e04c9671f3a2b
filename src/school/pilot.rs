//! Show me: where a good sailor would put the rudder and the sheet.

use super::judge::mark;
use super::lessons::Plan;
use crate::sim::math::limit;
use crate::sim::tutor::{Input, SHEET_RANGE, State};
use crate::sim::{Angle, Bearing};

// Degrees.
const BEST_SAIL_ANGLE: f64 = 24.0;
const CLOSE_HAULED: f64 = 42.0;
const LEEWAY: f64 = 6.0;
/// Being this far off course calls for full rudder.
const FULL_RUDDER_ERROR: f64 = 15.0;
/// Seconds of the present turn that are allowed for.
const FORESIGHT: f64 = 0.5;

pub fn pilot(plan: Plan, state: &State) -> Input {
    let best_sheet = limit(state.forces().wind_angle.abs_degrees() - BEST_SAIL_ANGLE, SHEET_RANGE.0, SHEET_RANGE.1);
    let (course, sheet) = match plan {
        Plan::Trimmed(course) => (course, best_sheet),
        Plan::Set(course, sheet) => (course, sheet),
        Plan::Beat => (course_to_mark(state), best_sheet),
    };
    let error = (state.wind_angle() - Angle::from_degrees(course)).degrees();
    let turn = (error - state.boat.turn_rate.to_degrees() * FORESIGHT) / FULL_RUDDER_ERROR;
    Input { rudder: limit(turn * state.boat.ahead.signum(), -1.0, 1.0), sheet }
}

/// Holds the present tack until the mark can be fetched.
fn course_to_mark(state: &State) -> f64 {
    let direct = state.wind.from - Bearing::of(mark(state) - state.boat.position);
    match direct.abs_degrees() - LEEWAY {
        fetch @ CLOSE_HAULED.. => direct.side() * fetch,
        _ => state.wind_angle().side() * CLOSE_HAULED,
    }
}
