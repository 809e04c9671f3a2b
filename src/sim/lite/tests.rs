use super::*;
use crate::sim::{assert_near, assert_within, seeded};
use proptest::prelude::*;

/// In a steady 6 m/s from the north.
fn heading(degrees: f64, speed: f64) -> State {
    let boat = Boat { heading: Bearing::from_degrees(degrees), speed, ..Boat::default() };
    State { boat, wind: DriftingWind::steady(Wind::new(0.0, 6.0)), time: 0.0 }
}

fn sail_at(hertz: f64, state: State, rudder: f64, seconds: f64) -> State {
    (0..(seconds * hertz).round() as u32).fold(state, |state, _| step(&state, Input { rudder }, 1.0 / hertz))
}

fn sail(state: State, rudder: f64, seconds: f64) -> State {
    sail_at(100.0, state, rudder, seconds)
}

#[test]
fn settles_at_the_speeds_of_the_table() {
    for (degrees, speed) in [(90.0, 3.96), (45.0, 2.88), (180.0, 2.28), (-27.5, 0.9), (25.0, 0.0), (112.5, 3.69)] {
        assert_near(sail(heading(degrees, 0.0), 0.0, 60.0).boat.speed, speed, 1e-3);
    }
}

#[test]
fn gains_in_four_seconds_what_it_loses_in_eight() {
    let left = (-1.0_f64).exp();
    assert_near(sail(heading(90.0, 0.0), 0.0, 4.0).boat.speed, 3.96 * (1.0 - left), 1e-9);
    assert_near(sail(heading(0.0, 3.96), 0.0, 8.0).boat.speed, 3.96 * left, 1e-9);
}

#[test]
fn turns_at_rest_and_faster_with_speed_up_to_a_limit() {
    for (speed, rudder, rate) in
        [(0.0, 1.0, 15.0), (4.0, -1.0, -35.0), (20.0, 1.0, 50.0), (20.0, 0.5, 25.0), (0.0, 9.0, 15.0)]
    {
        let turned = step(&heading(0.0, speed), Input { rudder }, 0.01).boat.heading - Bearing::default();
        assert_near(turned.degrees() / 0.01, rate, 1e-9);
    }
}

#[test]
fn the_wind_angle_is_positive_over_the_starboard_side() {
    assert_near(heading(300.0, 0.0).wind_angle().degrees(), 60.0, 1e-9);
}

#[test]
fn moves_along_its_heading_only() {
    let position = sail(heading(135.0, 3.18), 0.0, 10.0).boat.position;
    assert_near(Bearing::of(position).degrees(), 135.0, 1e-9);
    assert_near(position.hypot(), 31.8, 1e-6);
}

#[test]
fn the_boom_lies_to_leeward_at_half_the_wind_angle() {
    for (degrees, boom) in [(270.0, 45.0), (90.0, -45.0), (26.0, -13.0), (181.0, 85.0), (24.0, 0.0)] {
        assert_near(sail(heading(degrees, 0.0), 0.0, 3.0).boat.boom.degrees(), boom, 0.01);
    }
}

#[test]
fn the_boom_crosses_smoothly_in_about_half_a_second() {
    let mut gybed = sail(heading(175.0, 2.0), 0.0, 3.0);
    gybed.boat.heading = Bearing::from_degrees(185.0);
    assert_within(sail(gybed, 0.0, 0.05).boat.boom.degrees(), -80.0, 0.0);
    assert_within(sail(gybed, 0.0, 0.5).boat.boom.degrees(), 75.0, 85.0);
}

#[test]
fn the_boom_flutters_only_head_to_wind() {
    let booms = |degrees| {
        let settled = sail(heading(degrees, 0.0), 0.0, 3.0);
        (1..100).map(move |frame| sail(settled, 0.0, f64::from(frame) / 100.0).fluttering_boom().degrees())
    };
    assert_within(booms(10.0).fold(0.0, f64::max), 4.0, 5.0);
    assert_within(booms(10.0).fold(0.0, f64::min), -5.0, -4.0);
    let mut half_centred = heading(10.0, 0.0);
    (half_centred.boat.boom, half_centred.time) = (Angle::from_degrees(2.5), std::f64::consts::FRAC_PI_2 / 14.0);
    assert_near(half_centred.fluttering_boom().degrees(), 5.0, 1e-9);
    booms(30.0).for_each(|boom| assert_near(boom, -15.0, 0.01));
}

#[test]
fn a_step_is_cut_to_fifty_milliseconds_and_a_bad_one_changes_nothing() {
    let (state, input) = (State::new(Wind::new(0.0, 6.0), 1), Input { rudder: 1.0 });
    assert_eq!(step(&state, input, f64::INFINITY), step(&state, input, 0.05));
    for dt in [0.0, -1.0, f64::NAN] {
        assert_eq!(step(&state, input, dt), state);
    }
}

#[test]
fn one_seed_sails_the_same_on_every_screen() {
    let start = State::new(Wind::new(0.0, 6.0), 9);
    let reference = sail_at(60.0, start, 0.1, 60.0);
    assert_near(reference.time, 60.0, 1e-9);
    for hertz in [30.0, 144.0, 240.0] {
        let other = sail_at(hertz, start, 0.1, 60.0);
        assert_near(other.wind.now().speed, reference.wind.now().speed, 1e-9);
        assert_near((other.boat.position - reference.boat.position).hypot(), 0.0, 0.5);
    }
    assert_ne!(sail_at(60.0, State::new(Wind::new(0.0, 6.0), 10), 0.1, 60.0).wind.now(), reference.wind.now());
}

#[test]
fn the_step_allocates_nothing() {
    let start = State::new(Wind::new(0.0, 6.0), 1);
    let allocations = allocation_counter::measure(|| assert!(sail(start, 0.3, 60.0).time > 59.0));
    assert_eq!(allocations.count_total, 0);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Nothing of Tutor's, such as leeway or the rudder's drag, may creep in.
    #[test]
    fn a_step_is_the_table_the_lag_and_the_turn_and_nothing_else(
        (degrees, speed, rudder, dt) in (0.0..360.0, 0.0..9.0_f64, -1.0..1.0_f64, 0.001..0.05_f64),
    ) {
        let boat = step(&heading(degrees, speed), Input { rudder }, dt).boat;
        let turned = Bearing::from_degrees(degrees + rudder * (15.0 + 5.0 * speed).min(50.0) * dt);
        let target = 6.0 * interpolate(&SPEED_TABLE, (turned - Bearing::default()).abs_degrees());
        let tau = if target > speed { 4.0 } else { 8.0 };
        assert_near((boat.heading - turned).degrees(), 0.0, 1e-9);
        assert_near(boat.speed, target + (speed - target) * (-dt / tau).exp(), 1e-9);
        assert_near((boat.position - turned.unit() * boat.speed * dt).length(), 0.0, 1e-9);
    }

    #[test]
    fn any_input_leaves_a_finite_boat_in_a_wind_within_its_band(
        from in prop_oneof![-20.0..20.0, 0.0..360.0],
        speed in prop_oneof![2.0..3.5, 2.0..30.0_f64],
        seed: u32,
        moves in prop::collection::vec((prop::num::f64::ANY, prop_oneof![prop::num::f64::ANY, 0.0..0.06]), 100),
    ) {
        let base = Wind::new(from, speed);
        let mut state = State::new(base, seed);
        for &(rudder, dt) in moves.iter().cycle().take(10_000) {
            let before = state.wind.now();
            state = step(&state, Input { rudder }, dt);
            let (boat, wind) = (state.boat, state.wind.now());
            prop_assert!(boat.position.is_finite() && boat.speed >= 0.0 && boat.boom.abs_degrees() <= 85.0);
            prop_assert!((wind.from - base.from).abs_degrees() <= 20.0 && (wind.speed - speed).abs() <= 1.5);
            prop_assert!(wind.speed >= 2.0 && (wind.from - before.from).abs_degrees() < 0.4);
        }
    }
}
