//! Shows a word's meaning beside it, on hover, focus or tap.

use crate::paint::canvas::find;
use crate::text;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

/// A tap ends by leaving the root and handing it focus, neither of which may take away the hint that it asked for.
pub fn follow(root: &HtmlElement, kind: &str, event: &Event, target: &Element) {
    let asks = match kind {
        "pointerover" => true,
        "focusin" => *target != **root,
        "pointerleave" => *target == **root && event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse",
        _ => false,
    };
    if asks {
        show(root, target);
    }
}

/// Shows the meaning of whatever was pointed at, or hides the hint if it has none.
pub fn show(root: &HtmlElement, word: &Element) {
    let hint = find(root, ".hint");
    // A pointer may move on to the hint itself.
    if *word == *hint {
        return;
    }
    let meaning = word.get_attribute("aria-description");
    hint.set_hidden(meaning.is_none());
    if meaning.is_some() {
        hint.set_text_content(meaning.as_deref());
        let (frame, word) = (bounds(root), bounds(word));
        let above = word.y0 > frame.center().y;
        for (property, share) in [
            ("--x", (word.center().x - frame.x0) / frame.width()),
            ("top", (if above { word.y0 } else { word.y1 } - frame.y0) / frame.height()),
            ("--rise", -f64::from(above)),
        ] {
            _ = hint.style().set_property(property, &(text::short(share * 100.0) + "%"));
        }
    }
}

/// Where an element is in the window.
pub fn bounds(element: &Element) -> kurbo::Rect {
    let bounds = element.get_bounding_client_rect();
    kurbo::Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom())
}
