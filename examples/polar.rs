//! Prints Tutor's polar as CSV: `cargo run --example polar`.

use sail2d::sim::{Bearing, KNOTS, Wind, tutor};

fn main() {
    println!("wind_kn,heading_deg,sheet_deg,speed_kn,leeway_deg");
    for wind in [6.0, 10.0, 16.0] {
        for heading in (0..=180).step_by(5) {
            let (sheet, state) = tutor::best_trim(Wind::new(0.0, wind / KNOTS), Bearing::from_degrees(heading.into()));
            let (speed, leeway) = (state.boat.speed() * KNOTS, state.boat.leeway().abs_degrees());
            println!("{wind},{heading},{sheet},{speed:.2},{leeway:.1}");
        }
    }
}
