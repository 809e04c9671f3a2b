//! The last half minute, for rewinding.

use super::Moment;
use crate::sim::MAX_STEP;
use std::collections::VecDeque;

const SECONDS: f64 = 30.0;
/// A hair under a whole step, so that rounding never skips a moment.
const SPACING: f64 = MAX_STEP * 0.98;
const CAPACITY: usize = (SECONDS / SPACING) as usize + 3;

/// Moments at least `SPACING` apart, but for the newest.
pub struct History(VecDeque<Moment>);

impl History {
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(CAPACITY))
    }

    /// Makes `now` the newest moment, forgetting any that came after it.
    pub fn record(&mut self, now: Moment) {
        while self.0.back().is_some_and(|newest| newest.state.time >= now.state.time) {
            self.0.pop_back();
        }
        let mut times = self.0.iter().rev().map(|moment| moment.state.time);
        if times.next().zip(times.next()).is_some_and(|(newest, before)| newest - before < SPACING) {
            self.0.pop_back();
        } else if self.0.len() == CAPACITY {
            self.0.pop_front();
        }
        self.0.push_back(now);
    }

    /// The time of the newest moment.
    pub fn end(&self) -> f64 {
        self.0.back().map_or(0.0, |moment| moment.state.time)
    }

    pub fn seconds_ago(&self, seconds: f64) -> Option<Moment> {
        let time = self.end() - seconds - if seconds > 0.0 { SPACING / 2.0 } else { 0.0 };
        self.0.iter().find(|moment| moment.state.time >= time).copied()
    }
}
