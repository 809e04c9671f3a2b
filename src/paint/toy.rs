//! Lite's picture: sea, buoys, wake and yacht.

use super::camera::{Camera, PIXELS_PER_METRE};
use super::canvas::{Screen, Shown};
use super::palette::{AFLOAT, WHITE};
use super::sea::{Buoy, Sea};
use super::yacht::{self, BOOM_LENGTH, HALF_LENGTH};
use crate::sim::lite::State;
use crate::sim::math::limit;
use crate::sim::trail::Trail;
use kurbo::Vec2;

const BUOYS: [(f64, f64); 6] =
    [(0.0, -200.0), (170.0, -100.0), (170.0, 100.0), (0.0, 200.0), (-170.0, 100.0), (-170.0, -100.0)];

pub const WAKE_DOTS: usize = 6;
/// Metres.
pub const WAKE_SPACING: f64 = 2.0;
const WAKE_LENGTH: f64 = (WAKE_DOTS - 1) as f64 * WAKE_SPACING;
/// CSS pixels, which keep the near layer small at a close zoom.
const LONGEST_WAKE: f64 = 170.0;
const WAKE_SECONDS: f64 = 6.0;

pub struct Toy {
    sea: Sea,
    shown: Shown,
    faded: Shown,
}

impl Toy {
    pub fn new(sea: Sea) -> Self {
        Self { sea, shown: Shown::default(), faded: Shown::default() }
    }

    /// Paints what has changed, and says whether anything had.
    pub fn paint(&mut self, screen: &Screen, zoom: f64, state: &State, wake: &Trail) -> bool {
        let boat = state.boat;
        let camera = Camera::on(boat.position, zoom, screen.ratio);
        let boom = if screen.calm { boat.boom } else { state.fluttering_boom() };
        let slid = self.sea.follow(screen, camera, &BUOYS.map(|place| Buoy { position: place.into(), ring: 0.0 }));

        // A turn shows once it moves the bow, or the boom's end, by a third of a pixel.
        let notches = BOOM_LENGTH * camera.scale * 3.0;
        let turned = self.shown.changes_to(&[boat.heading.radians() * notches, boom.radians() * notches]);
        let wake_age = wake.dots().next_back().map_or(0.0, |dot| (state.time - dot.time).min(WAKE_SECONDS));
        let faded = self.faded.changes_to(&[if screen.calm { 0.0 } else { wake_age * 4.0 }]);
        if !(slid || turned || faded) {
            return false;
        }

        let wake_length = WAKE_LENGTH.min(LONGEST_WAKE / (PIXELS_PER_METRE * zoom));
        let pen = self.sea.begin_near(screen, camera, HALF_LENGTH + wake_length + 0.7);
        for dot in wake.dots().filter(|_| !screen.calm) {
            let astern = (dot.position - boat.position).hypot() - HALF_LENGTH;
            let spent = limit((astern / wake_length).max((state.time - dot.time) / WAKE_SECONDS), 0.0, 1.0);
            pen.opacity(0.6 * (1.0 - spent)).circle(camera.offset(dot.position), 0.35 + 0.3 * spent).fill(WHITE);
        }
        let (line, fullness) = (0.1 + 0.1 / zoom, limit(boom.degrees() / 10.0, -1.0, 1.0));
        pen.opacity(1.0).placed(Vec2::ZERO, boat.heading.radians(), 1.0, &|| {
            yacht::paint_hull(pen, &AFLOAT, line);
            yacht::paint_rig(pen, boom, (1.2 * fullness, fullness), &AFLOAT, line);
        });
        true
    }
}
