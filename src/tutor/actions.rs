//! Every button in Tutor, as data.

use crate::hud::Place;
use crate::school::lessons::LESSONS;
use crate::school::{Chart, Command, Dashboard, Panel, Turn, View};

pub const COPY_LINK: &str = "Copy link";
pub const SAVE_PICTURE: &str = "Save picture";

#[derive(Clone, Copy)]
pub struct Action {
    pub label: &'static str,
    pub class: &'static str,
    /// None for a button that is not the session's business.
    command: Option<Command>,
    pub pressed: Option<fn(&Dashboard) -> bool>,
    pub offered: Option<fn(&Dashboard, Place) -> bool>,
}

impl Action {
    pub const fn named(label: &'static str) -> Self {
        Self { label, class: "", command: None, pressed: None, offered: None }
    }

    const fn new(label: &'static str, command: Command) -> Self {
        Self { command: Some(command), ..Self::named(label) }
    }

    pub const fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    const fn toggle(self, pressed: fn(&Dashboard) -> bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    const fn when(self, offered: fn(&Dashboard, Place) -> bool) -> Self {
        Self { offered: Some(offered), ..self }
    }
}

/// What the button with this label asks of the session.
pub fn command(label: &str) -> Option<Command> {
    let lesson = LESSONS.iter().position(|lesson| lesson.title == label).map(|place| Command::Open(Some(place)));
    lesson.or_else(|| all().find(|action| action.label == label)?.command)
}

fn all() -> impl Iterator<Item = &'static Action> {
    [BAR, WELCOME, TOOLS, LESSON, &[STEP, CLOSE, FREE_SAILING]].into_iter().flatten()
}

const CURVES: Action = Action::new("Curves", Command::Chart(Chart::Curves)).toggle(|shown| shown.shows(Chart::Curves));
const POLAR: Action = Action::new("Polar", Command::Chart(Chart::Polar)).toggle(|shown| shown.shows(Chart::Polar));
const RESTART: Action = Action::new("Restart", Command::Restart);
const HELP: Action = Action::named("Help");
const REWIND: Action = Action::new("Rewind", Command::Rewind(8.0));
pub const STEP: Action = Action::new("Step", Command::Step);
pub const CLOSE: Action = Action::new("Close", Command::Panel(Panel::None)).class("icon close");
pub const FREE_SAILING: Action = Action::new("Free sailing", Command::Open(None));

/// `roomy` buttons fold away in a small box; each is also among the tools.
pub const BAR: &[Action] = &[
    Action::new("Lessons", Command::Panel(Panel::Lessons)).class("lead").toggle(|shown| shown.panel == Panel::Lessons),
    Action::new("Boat", Command::Show(View::Boat)).class("left").toggle(|shown| shown.view == View::Boat),
    Action::new("Vectors", Command::Show(View::Vectors)).class("right").toggle(|shown| shown.view == View::Vectors),
    Action::new("Freeze", Command::Freeze).class("icon pause").toggle(|shown| shown.frozen),
    RESTART.class("icon restart roomy"),
    HELP.class("icon query roomy"),
    Action::new("Tools", Command::Panel(Panel::Tools)).toggle(|shown| shown.panel == Panel::Tools),
    CURVES.class("roomy").when(|shown, _| shown.view == View::Vectors),
    POLAR.class("roomy").when(|shown, _| shown.view == View::Vectors),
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
    Action::named(SAVE_PICTURE),
    Action::named(COPY_LINK).when(|_, place| place == Place::Site),
];

pub const LESSON: &[Action] = &[
    Action::new("Next", Command::Next).class("lead").when(|shown, _| shown.is_passed()),
    Action::new("Try again", Command::Retry).class("lead").when(|shown, _| shown.has_failed()),
    Action::new("Your turn", Command::Retry)
        .class("lead")
        .when(|shown, _| shown.now.progress.helped && !shown.has_failed()),
    Action::new("Show me", Command::ShowMe).when(|shown, _| !shown.is_finished() && shown.turn != Turn::Pilot),
    Action::new("See arrows", Command::Show(View::Vectors))
        .when(|shown, _| shown.is_finished() && shown.view == View::Boat),
    REWIND.when(|shown, _| (shown.has_failed() || shown.is_finished()) && !shown.frozen),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_label_stands_for_two_commands() {
        all().for_each(|action| assert_eq!(command(action.label), action.command, "{}", action.label));
        for (place, lesson) in LESSONS.iter().enumerate() {
            assert_eq!(command(lesson.title), Some(Command::Open(Some(place))));
        }
    }
}
