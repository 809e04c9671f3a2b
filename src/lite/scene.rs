//! Joins Lite's model to the island.

use crate::hud::{SettingsFeed, Shell};
use crate::island::{Hold, Scene, keys};
use crate::paint::canvas::{Screen, Shown};
use crate::paint::sea::Sea;
use crate::paint::toy::{Toy, WAKE_DOTS, WAKE_SPACING};
use crate::paint::yacht::HALF_LENGTH;
use crate::settings::rules::{LITE_TWS, LITE_ZOOM};
use crate::settings::{Name, Settings};
use crate::sim::lite::{Boat, DriftingWind, Input, State, step};
use crate::sim::trail::Trail;
use crate::sim::{Pull, rudder, words};
use crate::{Readings, text};
use web_sys::HtmlElement;

pub struct LiteScene {
    root: HtmlElement,
    shell: Shell,
    settings: SettingsFeed,
    state: State,
    rudder: f64,
    wake: Trail,
    zoom: f64,
    zoom_styled: Shown,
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
    pub fn boxed(root: &HtmlElement, shell: Shell, settings: SettingsFeed) -> Box<dyn Scene> {
        let state = start(&settings.now, seed(&settings.now));
        let (wake, picture) = (Trail::new(WAKE_DOTS, WAKE_SPACING), Toy::new(Sea::new(root)));
        let zoom = settings.now.number(&LITE_ZOOM);
        Box::new(Self {
            root: root.clone(),
            shell,
            settings,
            state,
            rudder: 0.0,
            wake,
            zoom,
            zoom_styled: Shown::default(),
            picture,
        })
    }

    fn restart(&mut self) {
        self.state.boat = Boat::default();
        self.wake.clear();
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
            self.zoom = now.number(&LITE_ZOOM);
        }
    }

    fn held_keys(&self) -> &'static [(&'static str, Hold)] {
        keys::STEERING_KEYS
    }

    fn press(&mut self, character: char, repeat: bool) -> bool {
        match character {
            'r' | 'h' if repeat => {}
            'r' => self.restart(),
            'h' => self.shell.toggle_help(),
            _ => return false,
        }
        true
    }

    fn click(&mut self, label: &str) {
        match label {
            "Zoom out" => self.zoom = LITE_ZOOM.nearest(self.zoom / 2.0),
            "Zoom in" => self.zoom = LITE_ZOOM.nearest(self.zoom * 2.0),
            "Restart" => self.restart(),
            _ => self.shell.click(label),
        }
    }

    fn advance(&mut self, pull: Pull, dt: f64) -> bool {
        self.rudder = rudder::follow(self.rudder, pull.rudder.unwrap_or(0.0), dt);
        self.state = step(&self.state, Input { rudder: self.rudder }, dt);
        let boat = self.state.boat;
        self.wake.extend_to(boat.position - boat.heading.unit() * HALF_LENGTH, self.state.time);
        true
    }

    fn paint(&mut self, screen: &Screen) -> bool {
        if self.zoom_styled.changes_to(&[self.zoom * 100.0]) {
            // Help keeps clear of the boat.
            _ = self.root.style().set_property("--zoom", &text::short(self.zoom));
        }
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
