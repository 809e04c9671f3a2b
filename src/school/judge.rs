//! The one function that judges every lesson.

use super::Moment;
use super::lessons::{Band, Lesson, Measure};
use crate::sim::tutor::State;
use crate::sim::{Bearing, KNOTS, Vec2};

/// Metres from the start to the mark, which is dead upwind.
const MARK_DISTANCE: f64 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// How many of the lesson's goals are met.
    pub goals_met: usize,
    /// Seconds for which the next goal has held.
    pub held: f64,
    /// What went wrong, once something has.
    pub fault: Option<&'static str>,
    /// Set by a demonstration or a what-if; then meeting the goals is no pass.
    pub helped: bool,
    erring: f64,
    /// The sheet at the last gybe, or 0 before any.
    gybe_sheet: f64,
}

pub fn mark(state: &State) -> Vec2 {
    state.wind.from.unit() * MARK_DISTANCE
}

/// The progress at `now`, one step after `before`.
pub fn judge(lesson: &Lesson, before: &Moment, now: &Moment) -> Progress {
    let (mut progress, dt) = (before.progress, now.state.time - before.state.time);
    let Some(goal) = lesson.goals.get(progress.goals_met) else { return progress };
    if before.state.boat.boom.side() != now.state.boat.boom.side() && now.state.forces().wind_angle.abs_degrees() > 90.0
    {
        progress.gybe_sheet = now.input.sheet;
    }
    let gybe_sheet = progress.gybe_sheet;
    let holds = |bands: &[Band]| bands.iter().all(|band| (band.1..=band.2).contains(&measure(band.0, now, gybe_sheet)));

    let fault = lesson.faults.iter().find(|fault| holds(fault.when));
    progress.erring = if fault.is_some() { progress.erring + dt } else { 0.0 };
    progress.fault = fault.filter(|fault| progress.erring > fault.seconds).map(|fault| fault.words);
    progress.held = if fault.is_none() && holds(goal.needs) { progress.held + dt } else { 0.0 };
    if progress.held > goal.seconds {
        (progress.goals_met, progress.held) = (progress.goals_met + 1, 0.0);
    }
    progress
}

fn measure(measure: Measure, now: &Moment, gybe_sheet: f64) -> f64 {
    let state = &now.state;
    match measure {
        Measure::Knots => state.boat.speed() * KNOTS,
        Measure::Headway => state.boat.ahead * KNOTS,
        Measure::OffWind => state.wind_angle().abs_degrees(),
        Measure::WindAngle => state.wind_angle().degrees(),
        Measure::SailAngle => state.forces().attack.abs_degrees(),
        Measure::ApparentKnots => state.forces().wind_speed * KNOTS,
        Measure::Sheet => now.input.sheet.round(),
        Measure::GybeSheet => gybe_sheet.round(),
        Measure::ToMark => (mark(state) - state.boat.position).length(),
        Measure::MarkOffBow => (Bearing::of(mark(state) - state.boat.position) - state.boat.heading).abs_degrees(),
    }
}
