//! One sitting with Tutor: commands and time go in, and a dashboard comes out.

use super::coach::Coach;
use super::history::History;
use super::judge::judge;
use super::lessons::{LESSONS, Lesson};
use super::pilot::pilot;
use super::{Chart, Command, Dashboard, Moment, Panel, Turn, View};
use crate::settings::rules::{CHART, FROZEN, TUTOR_TWS, TUTOR_ZOOM, VIEW};
use crate::settings::{Name, Settings};
use crate::sim::math::{approach, limit};
use crate::sim::trail::Trail;
use crate::sim::tutor::SHEET_RANGE;
use crate::sim::{Angle, Bearing, KNOTS, MAX_STEP, Pull, Wind, rudder};

// Degrees a second, while a key is held.
const SHEETING: f64 = 40.0;
const WHAT_IF_TURN: f64 = 45.0;
const TRAIL_DOTS: usize = 300;
/// Metres.
const TRAIL_SPACING: f64 = 0.8;
/// The settings that say how free sailing starts.
const START: [Name; 5] = [Name::Heading, Name::Sheet, Name::Speed, Name::Leeway, Name::Boom];

pub struct Session {
    pub shown: Dashboard,
    pub trail: Trail,
    settings: Settings,
    /// The wind for free sailing; a lesson has its own.
    wind: Wind,
    history: History,
    coach: Coach,
    /// Set while a slider holds the rudder against its spring.
    rudder_parked: bool,
}

impl Session {
    pub fn new(settings: &Settings) -> Self {
        let mut session = Self {
            shown: Dashboard { zoom: TUTOR_ZOOM.default.0, pace: 1.0, coached: true, ..Dashboard::default() },
            trail: Trail::new(TRAIL_DOTS, TRAIL_SPACING),
            settings: Settings::default(),
            wind: settings.wind(&TUTOR_TWS),
            history: History::new(),
            coach: Coach::default(),
            rudder_parked: false,
        };
        session.restart();
        session.follow(settings);
        session
    }

    /// Takes in whichever settings have changed.
    pub fn follow(&mut self, settings: &Settings) {
        let before = std::mem::replace(&mut self.settings, *settings);
        let changed = |name| settings.differs(&before, &[name]);
        let wind = settings.wind(&TUTOR_TWS);
        if changed(Name::Wind) {
            self.set_wind(Wind { from: wind.from, ..self.wind });
        }
        if changed(Name::Tws) {
            self.set_wind(Wind { speed: wind.speed, ..self.wind });
        }
        if changed(Name::Lesson) {
            self.apply(Command::Open(settings.given(Name::Lesson).map(|place| place as usize)));
        } else if settings.differs(&before, &START) && self.shown.lesson.is_none() {
            self.restart();
        }
        if changed(Name::Zoom) {
            self.shown.zoom = settings.number(&TUTOR_ZOOM);
        }
        if changed(Name::View) {
            self.shown.view = if settings.flag(&VIEW) { View::Vectors } else { View::Boat };
        }
        if changed(Name::Chart) {
            self.shown.chart = Chart::ALL[settings.number(&CHART) as usize];
        }
        if changed(Name::Frozen) {
            self.shown.frozen = settings.flag(&FROZEN);
        }
    }

    pub fn apply(&mut self, command: Command) {
        let shown = &mut self.shown;
        match command {
            Command::Rudder(rudder) => {
                (shown.now.input.rudder, self.rudder_parked) = (rudder::within_travel(rudder), true);
                self.take_over();
            }
            Command::ReleaseRudder => self.rudder_parked = false,
            Command::Sheet(sheet) => self.set_sheet(sheet),
            Command::Swing(degrees) => self.swing(degrees),
            Command::WindFrom(degrees) => self.set_wind(Wind { from: Bearing::from_degrees(degrees), ..self.wind }),
            Command::WindKnots(knots) => self.set_wind(Wind { speed: TUTOR_TWS.nearest(knots / KNOTS), ..self.wind }),
            Command::Show(view) => (shown.view, shown.chart, shown.panel) = (view, Chart::None, Panel::None),
            Command::Chart(chart) => {
                shown.chart = if shown.shows(chart) { Chart::None } else { chart };
                (shown.view, shown.panel) = (View::Vectors, Panel::None);
            }
            Command::Panel(panel) => shown.panel = if shown.panel == panel { Panel::None } else { panel },
            Command::Zoom(factor) => shown.zoom = TUTOR_ZOOM.nearest(shown.zoom * factor),
            Command::Pace(pace) => shown.pace = if shown.pace == pace { 1.0 } else { pace },
            Command::Coach => shown.coached = !shown.coached,
            Command::Freeze => {
                shown.frozen = !shown.frozen;
                if !shown.frozen && shown.turn == Turn::Waiting {
                    shown.turn = Turn::Learner;
                }
            }
            Command::Step if shown.frozen && shown.now.progress.fault.is_none() => self.sail(MAX_STEP),
            Command::Step => {}
            Command::Rewind(seconds) => self.rewind(seconds),
            Command::Restart => self.restart(),
            Command::Open(lesson) => {
                (shown.lesson, shown.panel, shown.frozen) = (lesson, Panel::None, false);
                self.restart();
            }
            Command::Next => {
                let next = shown.lesson.map(|place| place + 1).filter(|&next| next < LESSONS.len());
                self.apply(Command::Show(View::Boat));
                self.apply(Command::Open(next));
                if next.is_none() {
                    self.shown.panel = Panel::Lessons;
                }
            }
            Command::Retry | Command::ShowMe => {
                shown.frozen = false;
                self.restart();
                if command == Command::ShowMe {
                    (self.shown.turn, self.shown.now.progress.helped) = (Turn::Pilot, true);
                    self.history.record(self.shown.now);
                }
            }
        }
        self.review(None);
    }

    /// Moves on by `dt` seconds of real time, and says whether anything is still moving.
    pub fn advance(&mut self, pull: Pull, dt: f64, help_is_open: bool) -> bool {
        let dt = limit(dt, 0.0, MAX_STEP);
        if let Some(sheet) = pull.sheet {
            self.set_sheet(self.shown.now.input.sheet + sheet * SHEETING * dt);
        }
        match pull.rudder {
            Some(rudder) if self.shown.frozen => self.swing(rudder * WHAT_IF_TURN * dt),
            Some(_) => {
                self.rudder_parked = false;
                self.take_over();
            }
            None => {}
        }
        let sprung = !self.rudder_parked && !self.shown.frozen && self.shown.turn != Turn::Pilot;
        if sprung {
            self.shown.now.input.rudder = rudder::follow(self.shown.now.input.rudder, pull.rudder.unwrap_or(0.0), dt);
        }
        let under_way = self.shown.is_under_way() && !help_is_open;
        if under_way {
            self.sail(dt * self.shown.pace);
        } else if !self.shown.frozen {
            self.shown.now.state.wind = self.shown.now.base_wind;
            self.swing_boom();
        }
        self.review(under_way.then_some(dt));
        under_way || pull != Pull::default() || sprung && self.shown.now.input.rudder != 0.0
    }

    fn sail(&mut self, dt: f64) {
        let (before, lesson) = (self.shown.now, self.shown.open_lesson());
        self.trail.cut_after(before.state.time);
        let now = &mut self.shown.now;
        if let Some(lesson) = lesson.filter(|_| self.shown.turn == Turn::Pilot) {
            let goal = &lesson.goals[now.progress.goals_met.min(lesson.goals.len() - 1)];
            let wanted = pilot(goal.plan, &now.state);
            now.input.rudder = rudder::follow(now.input.rudder, wanted.rudder, dt);
            now.input.sheet = approach(now.input.sheet, wanted.sheet, SHEETING * dt);
        }
        now.sail(dt);
        if let Some(lesson) = lesson {
            now.progress = judge(lesson, &before, now);
        }
        self.trail.extend_to(now.state.boat.position, now.state.time);
        self.history.record(*now);
        if let Some(place) = self.shown.lesson.filter(|_| self.shown.is_passed()) {
            self.shown.passed |= 1 << place;
        }
    }

    /// Brings the coach and the rewind bar up to date, after `dt` of sailing or none.
    fn review(&mut self, dt: Option<f64>) {
        let shown = &mut self.shown;
        match dt {
            Some(dt) => self.coach.watch(&shown.now.state, dt),
            None if shown.frozen => self.coach = Coach::new(&shown.now.state),
            None => {}
        }
        let suits =
            |lesson: &Lesson| lesson.coached && shown.turn == Turn::Learner && shown.now.progress.fault.is_none();
        let speaks = shown.coached && shown.open_lesson().is_none_or(suits);
        shown.advice = self.coach.advice.filter(|_| speaks);
        shown.rewound = self.history.end() - shown.now.state.time;
    }

    fn restart(&mut self) {
        let lesson = self.shown.open_lesson();
        self.shown.turn = if lesson.is_some() { Turn::Waiting } else { Turn::Learner };
        self.shown.now = match lesson {
            Some(lesson) => Moment::from_lesson(lesson, self.wind.from),
            None => Moment::from_settings(&self.settings, self.wind),
        };
        self.history.record(self.shown.now);
        self.trail.clear();
        // A lesson's card has just said what to do first.
        self.coach = if lesson.is_some() { Coach::default() } else { Coach::new(&self.shown.now.state) };
        self.rudder_parked = false;
        self.review(None);
    }

    fn rewind(&mut self, seconds: f64) {
        let shown = &mut self.shown;
        if !shown.frozen {
            (shown.frozen, shown.panel) = (true, Panel::None);
        }
        let finished = shown.is_finished().then_some(shown.now.progress);
        shown.now = self.history.seconds_ago(seconds).unwrap_or(shown.now);
        // Looking back at a finished lesson does not undo it.
        shown.now.progress = finished.unwrap_or(shown.now.progress);
        if shown.lesson.is_none() {
            self.wind = shown.now.base_wind;
        }
        self.rudder_parked = false;
    }

    fn take_over(&mut self) {
        self.shown.turn = Turn::Learner;
    }

    fn set_sheet(&mut self, sheet: f64) {
        self.shown.now.input.sheet = limit(sheet, SHEET_RANGE.0, SHEET_RANGE.1);
        self.take_over();
        if self.shown.frozen {
            self.swing_boom();
        }
    }

    /// What if the boat pointed another way, at the same speed?
    fn swing(&mut self, degrees: f64) {
        if self.shown.frozen {
            let now = &mut self.shown.now;
            now.state.boat.heading = now.state.boat.heading + Angle::from_degrees(degrees);
            now.progress.helped |=
                self.shown.lesson.is_some_and(|place| now.progress.goals_met < LESSONS[place].goals.len());
            self.swing_boom();
        }
    }

    fn set_wind(&mut self, wind: Wind) {
        self.wind = wind;
        if self.shown.lesson.is_none() {
            self.shown.now.base_wind = wind;
            if self.shown.frozen {
                self.shown.now.state.wind = wind;
                self.swing_boom();
            }
        }
    }

    fn swing_boom(&mut self) {
        self.shown.now.state = self.shown.now.state.with_boom_swung(self.shown.now.input.sheet);
    }
}
