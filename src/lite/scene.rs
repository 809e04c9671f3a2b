//! Joins Lite's model to the island.

use crate::Readings;
use crate::hud::{SettingsFeed, Shell};
use crate::island::{Hold, Scene, keys};
use crate::paint::canvas::Screen;
use crate::paint::sea::Sea;
use crate::paint::toy::{Toy, WAKE_DOTS, WAKE_SPACING};
use crate::paint::yacht::HALF_LENGTH;
use crate::settings::rules::{LITE_TWS, LITE_ZOOM};
use crate::settings::{Name, Settings};
use crate::sim::lite::{Boat, DriftingWind, Input, State, step};
use crate::sim::trail::Trail;
use crate::sim::{Pull, rudder, words};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// What the HUD's buttons change.
#[derive(Clone, Copy)]
pub struct Controls {
    zoom: RwSignal<f64>,
    restarts: RwSignal<f64>,
}

impl Controls {
    pub fn new(settings: &Settings) -> Self {
        Self { zoom: RwSignal::new(settings.number(&LITE_ZOOM)), restarts: RwSignal::new(0.0) }
    }

    pub fn zoom(self) -> f64 {
        self.zoom.get()
    }

    pub fn zoom_by(self, factor: f64) {
        self.zoom.set(LITE_ZOOM.nearest(self.zoom.get_untracked() * factor));
    }

    pub fn restart(self) {
        self.restarts.set(self.restarts.get_untracked() + 1.0);
    }
}

pub struct LiteScene {
    shell: Shell,
    settings: SettingsFeed,
    controls: Controls,
    state: State,
    rudder: f64,
    wake: Trail,
    zoom: f64,
    restarts: f64,
    picture: Toy,
}

pub fn start(settings: &Settings, seed: u32) -> State {
    State::new(settings.wind(&LITE_TWS), seed)
}

pub fn readings(state: &State) -> Readings {
    Readings::new(state.boat.speed, state.boat.heading, state.wind.now())
}

fn seed(settings: &Settings) -> u32 {
    settings.given(Name::Seed).unwrap_or_else(|| js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

impl LiteScene {
    pub fn boxed(root: &HtmlElement, shell: Shell, settings: SettingsFeed, controls: Controls) -> Box<dyn Scene> {
        let state = start(&settings.now, seed(&settings.now));
        let (wake, picture) = (Trail::new(WAKE_DOTS, WAKE_SPACING), Toy::new(Sea::new(root)));
        let zoom = controls.zoom();
        Box::new(Self { shell, settings, controls, state, rudder: 0.0, wake, zoom, restarts: 0.0, picture })
    }
}

impl Scene for LiteScene {
    fn follow_signals(&mut self) {
        let before = self.settings.follow();
        let now = &self.settings.now;
        if now.differs(&before, &[Name::Seed]) {
            self.state.wind = DriftingWind::new(self.state.wind.now(), seed(now));
        }
        if now.differs(&before, &[Name::Seed, Name::Wind, Name::Tws]) {
            self.state.wind = self.state.wind.with_base(now.wind(&LITE_TWS));
        }
        if now.differs(&before, &[Name::Zoom]) {
            self.controls.zoom.set(now.number(&LITE_ZOOM));
        }
        self.zoom = self.controls.zoom();
        let restarts = self.controls.restarts.get();
        if std::mem::replace(&mut self.restarts, restarts) != restarts {
            self.state.boat = Boat::default();
            self.wake.clear();
        }
    }

    fn held_keys(&self) -> &'static [(&'static str, Hold)] {
        keys::STEERING_KEYS
    }

    fn press(&mut self, character: char, repeat: bool) -> bool {
        match character {
            'r' | 'h' if repeat => {}
            'r' => self.controls.restart(),
            'h' => self.shell.toggle_help(),
            _ => return false,
        }
        true
    }

    fn advance(&mut self, pull: Pull, dt: f64) -> bool {
        self.rudder = rudder::follow(self.rudder, pull.rudder.unwrap_or(0.0), dt);
        self.state = step(&self.state, Input { rudder: self.rudder }, dt);
        let boat = self.state.boat;
        self.wake.extend_to(boat.position - boat.heading.unit() * HALF_LENGTH, self.state.time);
        true
    }

    fn paint(&mut self, screen: &Screen) -> bool {
        self.picture.paint(screen, self.zoom, &self.state, &self.wake)
    }

    fn publish(&mut self) {
        self.shell.publish(readings(&self.state));
    }

    fn describe(&self) -> String {
        let wind_angle = self.state.wind_angle();
        format!("{}, {}.", words::point_of_sail(wind_angle), words::tack(wind_angle))
    }
}
