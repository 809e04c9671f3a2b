use super::{Live, live};
use leptos::prelude::*;

pub type Press = Box<dyn Fn() + Send>;

pub fn press(action: impl Fn() + Send + 'static) -> Press {
    Box::new(action)
}

#[component]
pub fn Button(
    /// Its name. A style may draw an icon in its place.
    label: &'static str,
    on_press: Press,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional_no_strip)]
    pressed: Option<Live<bool>>,
    #[prop(default = live(|| false))] hidden: Live<bool>,
) -> impl IntoView {
    let pressed = pressed.map(|pressed| super::words(move || pressed().to_string()));
    view! {
        <button type="button" class=class title=label aria-pressed=pressed hidden=hidden on:click=move |_| on_press()>
            <span>{label}</span>
        </button>
    }
}
