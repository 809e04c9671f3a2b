//! What sailors call a course.

use super::Angle;

/// Degrees off the wind at which the no-go zone ends.
pub const NO_GO: f64 = 25.0;
/// Degrees off the wind at which pinching ends.
pub const PINCHING: f64 = 40.0;

/// Each name holds up to its angle off the wind, half-way to the next named row of Lite's table.
const POINTS_OF_SAIL: [(f64, &str); 7] = [
    (NO_GO, "No-go zone"),
    (PINCHING, "Pinching"),
    (52.5, "Close-hauled"),
    (82.5, "Close reach"),
    (97.5, "Beam reach"),
    (142.5, "Broad reach"),
    (172.5, "Run"),
];

pub fn point_of_sail(wind_angle: Angle) -> &'static str {
    POINTS_OF_SAIL.iter().find(|(end, _)| wind_angle.abs_degrees() < *end).map_or("Dead run", |(_, name)| name)
}

/// A boom out to port is starboard tack.
pub fn tack(boom: Angle) -> &'static str {
    if boom.side() > 0.0 { "starboard tack" } else { "port tack" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_rows_of_the_speed_table() {
        let names =
            [0, 30, 45, 60, 75, -90, 105, 135, 150, 165, 180].map(|d| point_of_sail(Angle::from_degrees(d.into())));
        let expected = "No-go zone, Pinching, Close-hauled, Close reach, Close reach, Beam reach, Broad reach, Broad reach, \
                        Run, Run, Dead run";
        assert_eq!(names.join(", "), expected);
    }
}
