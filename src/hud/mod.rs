//! Signals to DOM: the parts of the HUD that both modes use.
//!
//! Each closure in a view would get its own copy of Leptos's effect code, so views take boxed ones: [`live`] for
//! flags and [`words`] for text.

mod button;
mod help;
mod notice;
mod rose;
mod shell;

pub use button::Button;
pub use help::{Help, HelpState};
pub use notice::Notice;
pub use rose::Rose;
pub use shell::{Place, SettingsFeed, Shell, Source, from_props};

use leptos::prelude::*;

pub type Live<T> = Box<dyn Fn() -> T + Send>;

pub fn live(flag: impl Fn() -> bool + Send + 'static) -> Live<bool> {
    Box::new(flag)
}

pub fn words(text: impl Fn() -> String + Send + 'static) -> Live<String> {
    Box::new(text)
}

/// One reading, with the hook that styles and tests find it by.
#[component]
pub fn Readout(name: &'static str, text: Live<String>) -> impl IntoView {
    view! { <span data-readout=name>{text}</span> }
}
