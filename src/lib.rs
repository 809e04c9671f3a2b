//! Sailing, seen from above.

mod hud;
mod island;
mod lite;
mod paint;
mod readings;
mod school;
mod settings;
pub mod sim;
#[cfg(feature = "site")]
mod site;
mod text;
mod tutor;

pub use hud::HelpState;
pub use lite::{Sail2d, Sail2dProps};
pub use readings::Readings;
pub use school::{Chart, View};
pub use tutor::{SailTutor, SailTutorProps};
