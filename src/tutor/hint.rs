//! Shows a word's meaning beside it, on hover, focus or tap.

use crate::island::Guard;
use crate::paint::canvas::find;
use crate::text;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

pub fn attach(root: &HtmlElement) -> Guard {
    let hud = find(root, ".hud");
    Box::new(["pointerover", "focusin", "pointerleave"].map(|name| {
        let inner = hud.clone();
        EventListener::new(&hud, name, move |event| follow(&inner, event, name == "pointerleave"))
    }))
}

pub fn hide(root: &HtmlElement) {
    find(root, ".hint").set_hidden(true);
}

fn follow(hud: &HtmlElement, event: &Event, leaving: bool) {
    let (hint, Some(target)) = (find(hud, ".hint"), event.target()) else { return };
    let word: &Element = target.unchecked_ref();
    // A finger leaves as soon as it is lifted, and a pointer may move on to the hint itself.
    if word == &*hint || leaving && event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse" {
        return;
    }
    let meaning = word.get_attribute("aria-description");
    hint.set_hidden(meaning.is_none());
    if meaning.is_some() {
        hint.set_text_content(meaning.as_deref());
        let (frame, word) = (hud.get_bounding_client_rect(), word.get_bounding_client_rect());
        let above = word.y() - frame.y() > frame.height() / 2.0;
        let (x, y) = (word.x() + word.width() / 2.0, word.y() + if above { 0.0 } else { word.height() });
        for (property, percent) in [
            ("--x", (x - frame.x()) / frame.width()),
            ("top", (y - frame.y()) / frame.height()),
            ("--rise", -f64::from(above)),
        ] {
            _ = hint.style().set_property(property, &(text::short(percent * 100.0) + "%"));
        }
    }
}
