use super::{LIGHTEST_WIND, SECONDS_BETWEEN_SHIFTS, WIND_GUST, WIND_SWING_DEGREES, WIND_TAU};
use crate::sim::math::lag;
use crate::sim::{Angle, Wind};
use fastrand::Rng;

/// A wind that wanders within 20° and 1.5 m/s of its base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DriftingWind {
    base: Wind,
    now: Wind,
    target: Wind,
    until_shift: f64,
    generator: u64,
}

impl DriftingWind {
    /// Starts at `base`.
    pub fn new(base: Wind, seed: u32) -> Self {
        Self { base, now: base, target: base, until_shift: 0.0, generator: seed.into() }.shifted()
    }

    /// A wind that never changes.
    pub fn steady(wind: Wind) -> Self {
        Self { base: wind, now: wind, target: wind, until_shift: f64::INFINITY, generator: 0 }
    }

    /// The wind at this moment.
    pub fn now(&self) -> Wind {
        self.now
    }

    /// The same wind, easing from now on into the band round a new base.
    pub fn with_base(self, base: Wind) -> Self {
        Self { base, ..self }.shifted()
    }

    pub(super) fn after(self, dt: f64) -> Self {
        // Splitting the step at a shift gives one seed the same wind at any frame rate.
        let before_shift = dt.min(self.until_shift);
        let wind = self.eased(before_shift);
        if wind.until_shift > 0.0 { wind } else { wind.shifted().eased(dt - before_shift) }
    }

    fn eased(self, dt: f64) -> Self {
        Self { now: self.now.toward(self.target, lag(dt, WIND_TAU)), until_shift: self.until_shift - dt, ..self }
    }

    fn shifted(self) -> Self {
        let mut generator = Rng::with_seed(self.generator);
        let mut between = |low: f64, high: f64| low + (high - low) * generator.f64();
        let from = self.base.from + Angle::from_degrees(between(-WIND_SWING_DEGREES, WIND_SWING_DEGREES));
        let speed = (self.base.speed + between(-WIND_GUST, WIND_GUST)).max(LIGHTEST_WIND);
        let until_shift = between(SECONDS_BETWEEN_SHIFTS.0, SECONDS_BETWEEN_SHIFTS.1);
        Self { target: Wind { from, speed }, until_shift, generator: generator.get_seed(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{assert_near, assert_within};

    #[test]
    fn targets_fill_the_band_and_come_every_three_to_six_seconds() {
        let draws: Vec<_> = (0..2000).map(|seed| DriftingWind::new(Wind::new(0.0, 6.0), seed)).collect();
        let spans = |of: fn(&DriftingWind) -> f64, low: f64, high: f64| {
            let slack = (high - low) / 100.0;
            assert_within(draws.iter().map(of).fold(f64::MAX, f64::min), low, low + slack);
            assert_within(draws.iter().map(of).fold(f64::MIN, f64::max), high - slack, high);
        };
        spans(|wind| (wind.target.from - wind.base.from).degrees(), -20.0, 20.0);
        spans(|wind| wind.target.speed, 4.5, 7.5);
        spans(|wind| wind.until_shift, 3.0, 6.0);
    }

    #[test]
    fn a_new_target_is_drawn_each_time_that_the_wait_runs_out() {
        let (mut wind, mut since, mut speeds) = (DriftingWind::new(Wind::new(0.0, 6.0), 1), 0.0, Vec::new());
        for _ in 0..1200 {
            let before = wind;
            (wind, since) = (before.after(0.05), since + 0.05);
            if wind.target != before.target {
                assert_within(std::mem::take(&mut since), 2.95, 6.05);
                assert!(!speeds.contains(&wind.target.speed));
                speeds.push(wind.target.speed);
            }
        }
        assert!(speeds.len() >= 10);
    }

    #[test]
    fn eases_with_a_time_constant_of_five_seconds() {
        let start = DriftingWind::new(Wind::new(0.0, 6.0), 1);
        let later = (0..50).fold(start, |wind, _| wind.after(0.05));
        assert_near((later.now.speed - 6.0) / (start.target.speed - 6.0), 1.0 - (-0.5_f64).exp(), 1e-9);
    }

    #[test]
    fn a_new_base_is_reached_the_short_way() {
        let mut wind = DriftingWind::new(Wind::new(300.0, 6.0), 1).with_base(Wind::new(60.0, 20.0));
        assert_eq!(wind.now(), Wind::new(300.0, 6.0));
        for _ in 0..1200 {
            wind = wind.after(0.05);
            assert!(!(81.0..299.0).contains(&wind.now.from.degrees()));
        }
        assert_near(wind.now.from.degrees(), 60.0, 20.0);
        assert_near(wind.now.speed, 20.0, 1.5);
    }
}
