//! What passes between a session and the screen: commands one way, the dashboard the other.

use super::Moment;
use super::coach::Advice;
use super::lessons::{Goal, LESSONS, Lesson};

/// One of Tutor's two pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    /// The boat on the sea.
    #[default]
    Boat,
    /// The wind triangle and the forces.
    Vectors,
}

/// What the vector view shows besides its arrows, or in their place in a small box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Chart {
    /// The arrows alone.
    #[default]
    None,
    /// Lift and drag against sail angle, and against each other.
    Curves,
    /// The best speed at every angle to the wind.
    Polar,
}

impl View {
    pub(crate) fn name(self) -> &'static str {
        ["boat", "vectors"][self as usize]
    }
}

impl Chart {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::Curves, Self::Polar];

    pub(crate) fn name(self) -> &'static str {
        ["none", "curves", "polar"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Panel {
    #[default]
    None,
    Lessons,
    Tools,
}

/// Who is sailing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Turn {
    /// No one: a lesson waits for the first press.
    Waiting,
    #[default]
    Learner,
    Pilot,
}

/// Angles are degrees. A command that picks a chart, a panel or a pace undoes itself when repeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Rudder(f64),
    ReleaseRudder,
    Sheet(f64),
    /// Turns a frozen boat.
    Swing(f64),
    WindFrom(f64),
    WindKnots(f64),
    Show(View),
    Chart(Chart),
    Panel(Panel),
    Zoom(f64),
    Pace(f64),
    Coach,
    Freeze,
    Step,
    /// Freezes, this many seconds before the newest moment.
    Rewind(f64),
    Restart,
    /// A lesson by its place, or free sailing.
    Open(Option<usize>),
    Next,
    Retry,
    ShowMe,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dashboard {
    pub now: Moment,
    pub view: View,
    pub chart: Chart,
    pub panel: Panel,
    pub zoom: f64,
    /// Seconds sailed in a second.
    pub pace: f64,
    pub frozen: bool,
    /// Seconds that have been wound back.
    pub rewound: f64,
    pub coached: bool,
    pub advice: Option<Advice>,
    /// The open lesson's place in the list.
    pub lesson: Option<usize>,
    pub turn: Turn,
    /// A bit for each lesson that has been passed.
    pub passed: u64,
}

impl Dashboard {
    pub fn open_lesson(&self) -> Option<&'static Lesson> {
        LESSONS.get(self.lesson?)
    }

    /// The goal that is still to be met.
    pub fn goal(&self) -> Option<&'static Goal> {
        self.open_lesson()?.goals.get(self.now.progress.goals_met)
    }

    pub fn is_finished(&self) -> bool {
        self.lesson.is_some() && self.goal().is_none()
    }

    pub fn is_passed(&self) -> bool {
        self.is_finished() && !self.now.progress.helped
    }

    pub fn has_failed(&self) -> bool {
        self.now.progress.fault.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.frozen && self.turn != Turn::Waiting && !self.has_failed()
    }

    pub fn shows(&self, chart: Chart) -> bool {
        self.view == View::Vectors && self.chart == chart
    }
}
