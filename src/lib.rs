//! Sailing, seen from above.

mod hud;
mod island;
mod lite;
mod paint;
mod readings;
mod settings;
pub mod sim;
#[cfg(feature = "site")]
mod site;
mod text;

pub use hud::HelpState;
pub use lite::{Sail2d, Sail2dProps};
pub use readings::Readings;
