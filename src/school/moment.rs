use super::judge::Progress;
use super::lessons::Lesson;
use crate::Readings;
use crate::settings::rules::{SHEET, SPEED};
use crate::settings::{Name, Settings};
use crate::sim::math::lag;
use crate::sim::tutor::{Input, State, settled, step};
use crate::sim::{Angle, Bearing, KNOTS, Vec2, Wind};

/// Seconds in which the wind follows its controls.
const WIND_TAU: f64 = 0.5;
// Knots.
const ASTERN_FROM: f64 = 0.2;
const NO_TRACK_UNDER: f64 = 0.05;

/// All that rewinding brings back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub state: State,
    pub input: Input,
    /// What the wind is easing to.
    pub base_wind: Wind,
    /// How far the air has moved, in metres.
    pub air: Vec2,
    pub astern: bool,
    pub progress: Progress,
}

impl Moment {
    /// The start of free sailing: by default at rest, head to wind, with the sheet out.
    pub fn from_settings(settings: &Settings, wind: Wind) -> Self {
        let angle = |name| Angle::from_degrees(settings.given(name).unwrap_or(0.0));
        let mut state = State { wind, ..State::default() };
        let velocity = Vec2::from_angle(angle(Name::Leeway).radians()) * (settings.number(&SPEED) / KNOTS);
        state.boat.heading = settings.given(Name::Heading).map_or(wind.from, Bearing::from_degrees);
        (state.boat.ahead, state.boat.sideways, state.boat.boom) = (velocity.x, velocity.y, angle(Name::Boom));
        let sheet = settings.number(&SHEET);
        Self::new(if settings.given(Name::Boom).is_some() { state } else { state.with_boom_swung(sheet) }, sheet)
    }

    /// Every lesson starts on starboard tack in 10 knots.
    pub fn from_lesson(lesson: &Lesson, wind_from: Bearing) -> Self {
        let (wind, start) = (Wind { from: wind_from, speed: 10.0 / KNOTS }, &lesson.start);
        let place = if start.moving { settled } else { State::at_rest };
        Self::new(place(wind, wind_from + Angle::from_degrees(-start.off_wind), start.sheet), start.sheet)
    }

    fn new(state: State, sheet: f64) -> Self {
        let (input, astern) = (Input { rudder: 0.0, sheet }, state.boat.ahead * KNOTS <= -ASTERN_FROM);
        Self { state, input, base_wind: state.wind, astern, ..Self::default() }
    }

    pub fn sail(&mut self, dt: f64) {
        self.state.wind = self.state.wind.toward(self.base_wind, lag(dt, WIND_TAU));
        self.state = step(&self.state, self.input, dt);
        self.air += self.state.wind.velocity() * dt;
        self.astern = self.state.boat.ahead * KNOTS <= if self.astern { 0.0 } else { -ASTERN_FROM };
    }

    pub fn readings(&self) -> Readings {
        let (boat, forces) = (self.state.boat, self.state.forces());
        Readings {
            making_good: (boat.speed() * KNOTS >= NO_TRACK_UNDER).then(|| (boat.heading + boat.leeway()).degrees()),
            sail_angle: Some(forces.attack.abs_degrees() * boat.boom.side()),
            apparent_wind: Some(forces.wind_speed * KNOTS),
            angle_to_boat: Some(forces.wind_angle.degrees()),
            ..Readings::new(boat.speed(), boat.heading, self.state.wind)
        }
    }
}
