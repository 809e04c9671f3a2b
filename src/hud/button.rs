use super::{Live, live, words};
use leptos::prelude::*;

/// A click reaches the scene as this button's label, through the island's one listener.
#[component]
pub fn Button(
    label: &'static str,
    /// With `icon`, a style draws a glyph in place of the label.
    #[prop(optional)]
    class: &'static str,
    /// Makes it a toggle.
    #[prop(optional_no_strip)]
    pressed: Option<Live<bool>>,
    #[prop(default = live(|| false))] hidden: Live<bool>,
) -> impl IntoView {
    let pressed = pressed.map(|pressed| words(move || if pressed() { "true" } else { "false" }.into()));
    let title = if class.starts_with("icon") { label } else { "" };
    view! {
        <button type="button" class=class name=label title=title aria-label=title aria-pressed=pressed hidden=hidden>
            <span>{label}</span>
        </button>
    }
}
