//! Every button in Tutor, as data.

use super::desk::{Desk, Order};
use crate::hud::Place;
use crate::school::{Chart, Command, Dashboard, Panel, Turn, View};

#[derive(Clone, Copy)]
pub struct Action {
    pub label: &'static str,
    pub class: &'static str,
    pub order: Order,
    pub pressed: Option<fn(&Dashboard) -> bool>,
    pub offered: fn(Desk) -> bool,
}

impl Action {
    pub const fn new(label: &'static str, command: Command) -> Self {
        Self::ordering(label, Order::Session(command))
    }

    const fn ordering(label: &'static str, order: Order) -> Self {
        Self { label, class: "", order, pressed: None, offered: |_| true }
    }

    pub const fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    const fn toggle(self, pressed: fn(&Dashboard) -> bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    const fn when(self, offered: fn(Desk) -> bool) -> Self {
        Self { offered, ..self }
    }
}

const CURVES: Action = Action::new("Curves", Command::Chart(Chart::Curves)).toggle(|shown| shown.shows(Chart::Curves));
const POLAR: Action = Action::new("Polar", Command::Chart(Chart::Polar)).toggle(|shown| shown.shows(Chart::Polar));
const RESTART: Action = Action::new("Restart", Command::Restart);
const HELP: Action = Action::ordering("Help", Order::Help);
const REWIND: Action = Action::new("Rewind", Command::Rewind(3.0));
const LESSONS: Action = Action::new("Lessons", Command::Panel(Panel::Lessons));
pub const STEP: Action = Action::new("Step", Command::Step);
pub const CLOSE: Action = Action::new("Close", Command::Panel(Panel::None)).class("icon close");
pub const FREE_SAILING: Action = Action::new("Free sailing", Command::Open(None));

/// `roomy` buttons fold away in a small box; each is also among the tools.
pub const BAR: &[Action] = &[
    LESSONS.class("lead").toggle(|shown| shown.panel == Panel::Lessons),
    Action::new("Boat", Command::Show(View::Boat)).class("left").toggle(|shown| shown.view == View::Boat),
    Action::new("Vectors", Command::Show(View::Vectors)).class("right").toggle(|shown| shown.view == View::Vectors),
    Action::new("Freeze", Command::Freeze).class("icon pause").toggle(|shown| shown.frozen),
    RESTART.class("icon restart roomy"),
    HELP.class("icon query roomy"),
    Action::new("Tools", Command::Panel(Panel::Tools)).toggle(|shown| shown.panel == Panel::Tools),
    CURVES.class("roomy").when(|desk| desk.shown().view == View::Vectors),
    POLAR.class("roomy").when(|desk| desk.shown().view == View::Vectors),
];

pub const WELCOME: &[Action] = &[
    Action::new("First lesson", Command::Open(Some(0))).class("lead"),
    Action::new("Moving boat", Command::Show(View::Boat)),
    Action::new("Vector view", Command::Show(View::Vectors)),
];

pub const TOOLS: &[Action] = &[
    RESTART,
    REWIND,
    HELP,
    Action::new("Coach", Command::Coach).toggle(|shown| shown.coached),
    Action::new("½ speed", Command::Pace(0.5)).toggle(|shown| shown.pace == 0.5),
    Action::new("¼ speed", Command::Pace(0.25)).toggle(|shown| shown.pace == 0.25),
    CURVES,
    POLAR,
    Action::new("Zoom out", Command::Zoom(0.5)),
    Action::new("Zoom in", Command::Zoom(2.0)),
    Action::ordering("Save picture", Order::SavePicture),
    Action::ordering("Copy link", Order::CopyLink).when(|desk| desk.shell.place == Place::Site),
];

pub const LESSON: &[Action] = &[
    Action::new("Next", Command::Next).class("lead").when(|desk| desk.shown().is_passed()),
    Action::new("Try again", Command::Retry).class("lead").when(|desk| desk.shown().has_failed()),
    Action::new("Your turn", Command::Retry).class("lead").when(|desk| {
        let shown = desk.shown();
        shown.now.progress.helped && !shown.has_failed()
    }),
    Action::new("Show me", Command::ShowMe).when(|desk| {
        let shown = desk.shown();
        !shown.is_finished() && shown.turn != Turn::Pilot
    }),
    Action::new("See the arrows", Command::Show(View::Vectors)).when(|desk| {
        let shown = desk.shown();
        shown.is_finished() && shown.view == View::Boat
    }),
    REWIND.when(|desk| {
        let shown = desk.shown();
        (shown.has_failed() || shown.is_finished()) && !shown.frozen
    }),
];
