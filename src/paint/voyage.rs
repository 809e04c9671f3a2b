//! Tutor's moving-boat view: sea, trail, wind streaks, the no-go wedge and a lesson's mark.

use super::camera::{Camera, PIXELS_PER_METRE};
use super::canvas::{Screen, Shown};
use super::dinghy::{paint_burgee, paint_dinghy};
use super::palette::{AFLOAT, BUOY, WHITE};
use super::pen::Pen;
use super::sea::{Buoy, Sea};
use crate::school::lessons::{Lesson, MARK_RING};
use crate::school::{Session, judge};
use crate::sim::math::limit;
use crate::sim::words::NO_GO;
use crate::text;
use fastrand::Rng;
use kurbo::Vec2;

// CSS pixels. The streaks and the trail fade out at the near layer's reach, which is less in a small box.
pub const FULL_REACH: f64 = 300.0;
const WEDGE: f64 = 190.0;
const POINTER: f64 = 30.0;
/// Square CSS pixels of sea to each streak.
const STREAK_ROOM: f64 = 7000.0;

pub struct Voyage {
    sea: Sea,
    shown: Shown,
}

impl Voyage {
    pub fn new(sea: Sea) -> Self {
        Self { sea, shown: Shown::default() }
    }

    /// Paints what has changed, and says whether anything had.
    pub fn paint(&mut self, screen: &Screen, session: &Session) -> bool {
        let (now, zoom) = (&session.shown.now, session.shown.zoom);
        let camera = Camera::on(now.state.boat.position, zoom, screen.ratio);
        let slid = self.sea.follow(screen, camera, mark(session).as_slice());
        let (boat, input) = (now.state.boat, now.input);
        let angles = [boat.heading.radians(), boat.boom.radians(), now.state.wind.from.radians()];
        let [a, b, c, d, e] = [now.state.time, input.rudder, angles[0], angles[1], angles[2]].map(|value| value * 1e3);
        if !(self.shown.changes_to(&[a, b, c, d, e, input.sheet, now.state.wind.speed]) || slid) {
            return false;
        }
        let reach = limit(screen.size.min_side() / 2.0, WEDGE + 4.0, FULL_REACH);
        let pen = self.sea.begin_near(screen, camera, reach * pixel(session));
        paint_surroundings(pen, camera, session, reach, screen.calm);
        true
    }
}

/// The boat, and all that moves with it. `calm` stills the streaks and the sail.
pub fn paint_surroundings(pen: &Pen, camera: Camera, session: &Session, reach: f64, calm: bool) {
    let (now, pixel) = (&session.shown.now, pixel(session));
    let (boat, wind) = (now.state.boat, now.state.wind);
    paint_trail(pen, camera, session, reach);
    pen.placed(Vec2::ZERO, wind.from.radians(), pixel, &|| paint_wedge(pen));
    let drift = (if calm { Vec2::ZERO } else { now.air } - boat.position) / pixel;
    pen.placed(Vec2::ZERO, 0.0, pixel, &|| paint_streaks(pen, reach, drift, wind.from.unit(), 34.0 + 2.0 * wind.speed));
    pen.opacity(1.0).placed(Vec2::ZERO, boat.heading.radians(), 1.0, &|| {
        paint_dinghy(pen, now, if calm { 0.0 } else { now.state.time }, &AFLOAT, 0.04 + 0.9 * pixel);
        paint_burgee(pen, now);
    });
    if let Some(mark) = mark(session) {
        pen.placed(Vec2::ZERO, 0.0, pixel, &|| paint_pointer(pen, camera.offset(mark.position), 3.0 / pixel + POINTER));
    }
}

/// Metres to the CSS pixel.
fn pixel(session: &Session) -> f64 {
    1.0 / (PIXELS_PER_METRE * session.shown.zoom)
}

pub fn mark(session: &Session) -> Option<Buoy> {
    let buoy = || Buoy { position: judge::mark(&session.shown.now.state), ring: MARK_RING };
    session.shown.open_lesson().is_some_and(Lesson::has_mark).then(buoy)
}

fn paint_trail(pen: &Pen, camera: Camera, session: &Session, reach: f64) {
    let pixel = pixel(session);
    for dot in session.trail.dots().take_while(|dot| dot.time <= session.shown.now.state.time) {
        let at = camera.offset(dot.position);
        let strength = (1.0 - at.length() / (reach * pixel)) * 3.0;
        if strength > 0.0 {
            pen.opacity(strength.min(0.6)).circle(at, 0.05 + pixel).fill(WHITE);
        }
    }
}

fn paint_wedge(pen: &Pen) {
    let edge = Vec2::from_angle((NO_GO - 90.0).to_radians()) * WEDGE;
    let (pull, mirror) = (Vec2::new(0.15, -1.032) * WEDGE, |at: Vec2| Vec2::new(-at.x, at.y));
    pen.opacity(0.13).path(&[Vec2::ZERO, edge]).curve(pull, mirror(pull), mirror(edge)).fill(WHITE);
}

/// A fixed scatter, carried by the air and wrapped round the boat. Each streak's head is downwind.
fn paint_streaks(pen: &Pen, reach: f64, drift: Vec2, upwind: Vec2, length: f64) {
    let mut scatter = Rng::with_seed(5);
    for _ in 0..(4.0 * reach * reach / STREAK_ROOM) as u32 {
        let tile = Vec2::new(scatter.f64(), scatter.f64()) + drift / (2.0 * reach);
        let middle = (tile - tile.round()) * (2.0 * reach);
        let strength = (1.0 - (middle.length() + length / 2.0) / reach) * 2.0;
        if strength > 0.0 {
            let (along, across) = (upwind * (length / 2.0), upwind.turn_90() * 1.2);
            let shoulder = middle - along * 0.7;
            let outline = [middle + along, shoulder + across, middle - along, shoulder - across];
            pen.opacity(strength.min(0.5)).path(&outline).fill(WHITE);
        }
    }
}

fn paint_pointer(pen: &Pen, to_mark: Vec2, radius: f64) {
    let way = to_mark.normalize();
    let (base, across) = (way * radius, way.turn_90() * 8.0);
    pen.path(&[base + way * 14.0, base + across - way * 4.0, base - across - way * 4.0]).fill(BUOY);
    let beside = base + Vec2::new(34.0_f64.copysign(way.x), 0.0);
    pen.font(13.0, true).colour(WHITE).write(&(text::whole(to_mark.length()) + " m"), beside, 44.0);
}
