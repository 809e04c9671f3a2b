//! Teaching with Tutor's model. All of it is pure: nothing here knows of Leptos or the browser.

pub mod coach;
mod dashboard;
pub mod glossary;
mod history;
pub mod judge;
pub mod legend;
pub mod lessons;
pub mod link;
mod moment;
mod pilot;
mod session;
#[cfg(test)]
mod tests;

pub use dashboard::{Chart, Command, Dashboard, Panel, Turn, View};
pub use moment::Moment;
pub use session::Session;
