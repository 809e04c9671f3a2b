//! Tutor's boat: the yacht, with a rudder, a sheet and a burgee, and a sail that fills or flaps. In metres.

use super::palette::{BURGEE, Livery};
use super::pen::Pen;
use super::yacht::{BOOM_LENGTH, HALF_LENGTH, MAST, paint_hull, paint_rig};
use crate::school::Moment;
use crate::sim::math::limit;
use kurbo::Vec2;

/// Radians, hard over.
const RUDDER_TRAVEL: f64 = 0.6;
/// Metres.
pub const FLESH: f64 = 1.0;
const SHEET_BLOCK: Vec2 = Vec2::new(0.0, 1.3);

/// `beat` is the time that the flapping follows; `line` is the outline's width.
pub fn paint_dinghy(pen: &Pen, now: &Moment, beat: f64, livery: &Livery, line: f64) {
    let (boom, forces) = (now.state.boat.boom, now.state.forces());
    paint_hull(pen, livery, line);
    // The blade swings toward the turn, and so the tiller away from it.
    pen.placed(Vec2::new(0.0, HALF_LENGTH), -now.input.rudder * RUDDER_TRAVEL, 1.0, &|| {
        pen.path(&[Vec2::new(0.0, -1.3), Vec2::ZERO]).stroke(livery.lines, line * 1.2);
        pen.path(&[Vec2::ZERO, Vec2::new(0.0, 0.7)]).stroke(livery.lines, line * 2.4);
    });

    let on_boom = along_boom(now, 0.8);
    let slack = Vec2::new(0.0, (now.input.sheet - boom.abs_degrees()) / 90.0);
    pen.path(&[SHEET_BLOCK]).curve(SHEET_BLOCK + slack, on_boom + slack, on_boom).stroke(livery.lines, line * 0.5);

    let full = limit(forces.attack.abs_degrees() / 12.0, 0.0, 1.0);
    let (belly, flap) = (full * forces.attack.side() * 0.9, (1.0 - full) * 0.9);
    let wave = |phase: f64| flap * (beat * 16.0 + phase).cos();
    paint_rig(pen, boom, (belly * 1.15 + wave(0.0), belly + wave(-2.4)), livery, line);
}

/// The little flag at the masthead, which streams with the apparent wind.
pub fn paint_burgee(pen: &Pen, now: &Moment) {
    pen.placed(MAST, now.state.forces().wind_angle.radians(), 1.0, &|| {
        pen.path(&[Vec2::new(-0.24, 0.1), Vec2::new(0.24, 0.1), Vec2::new(0.0, 1.35)]).fill(BURGEE);
    });
}

/// All of the boat is within `FLESH` of the lines between these places.
pub fn skeleton(now: &Moment) -> [Vec2; 3] {
    [Vec2::new(0.0, FLESH - HALF_LENGTH), Vec2::new(0.0, HALF_LENGTH), along_boom(now, 0.8)]
}

/// The place, in the boat's own axes, that is a share of the way from the mast to the boom's end.
pub fn along_boom(now: &Moment, share: f64) -> Vec2 {
    MAST + Vec2::from_angle(now.state.boat.boom.radians()).turn_90() * (BOOM_LENGTH * share)
}
