//! The rudder, from −1 (bow to port) to 1 (bow to starboard), and the spring that centres it.

use super::math::{approach, limit};

/// Seconds from the centre to hard over.
const PUSH: f64 = 0.13;
/// Seconds from hard over to the centre, when let go.
const SPRING: f64 = 0.2;
/// The same, when pushed the other way.
const REVERSE: f64 = 0.03;

/// Keeps any number within the rudder's travel. NaN is the centre.
pub fn within_travel(rudder: f64) -> f64 {
    if rudder.is_nan() { 0.0 } else { limit(rudder, -1.0, 1.0) }
}

/// The rudder after `dt` of being pushed toward `target`, or of springing back if that is 0.
pub fn follow(rudder: f64, target: f64, dt: f64) -> f64 {
    if target == 0.0 {
        return approach(rudder, 0.0, dt / SPRING);
    }
    if rudder * target >= 0.0 {
        return approach(rudder, target, dt / PUSH);
    }
    let time_to_centre = dt.min(rudder.abs() * REVERSE);
    approach(rudder, target, time_to_centre / REVERSE + (dt - time_to_centre) / PUSH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::assert_near;

    fn after(seconds: f64, hertz: f64, from: f64, target: f64) -> f64 {
        (0..(seconds * hertz).round() as u32).fold(from, |rudder, _| follow(rudder, target, 1.0 / hertz))
    }

    #[test]
    fn is_full_within_a_fifth_of_a_second_and_centred_within_three_tenths() {
        for hertz in [30.0, 60.0, 144.0, 240.0] {
            assert_eq!(after(0.2, hertz, 0.0, 1.0), 1.0);
            assert_eq!(after(0.2, hertz, 1.0, -1.0), -1.0);
            assert_eq!(after(0.3, hertz, -1.0, 0.0), 0.0);
        }
    }

    #[test]
    fn moves_gradually_and_alike_on_every_screen() {
        for hertz in [30.0, 60.0, 240.0] {
            assert_near(after(0.1, hertz, 0.0, 1.0), 0.77, 0.01);
            assert_near(after(0.1, hertz, 1.0, 0.0), 0.5, 0.01);
            assert_near(after(0.1, hertz, -1.0, 1.0), 0.54, 0.01);
        }
    }
}
