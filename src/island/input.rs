//! Keys, buttons and pointers. This is the one place that takes a key from the browser.

use super::held::{Hold, Holder};
use super::keys;
use super::runner::Runner;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

const POINTING: [&str; 9] = [
    "pointerover",
    "pointerleave",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "lostpointercapture",
    "focusin",
    "input",
];

pub fn attach(runner: &Rc<Runner>) {
    let root = &runner.root;
    runner.listen(root, "keydown", key_down);
    runner.listen(root, "keyup", key_up);
    runner.listen(root, "pointerdown", pointer_down);
    for name in ["pointerup", "pointercancel", "lostpointercapture"] {
        runner.listen(root, name, |runner, event| runner.held.borrow_mut().release(&pointer(event)));
    }
    runner.listen(root, "click", click);
    for name in POINTING {
        runner.listen(root, name, |runner, event| {
            if target(event).is_some_and(|target| runner.scene.borrow_mut().point(event, &target)) {
                runner.wake();
            }
        });
    }
    runner.listen(root, "contextmenu", |_, event| {
        if held_button(event).is_some() {
            event.prevent_default();
        }
    });
}

fn click(runner: &Rc<Runner>, event: &Event) {
    if let Some(label) = target(event).and_then(|target| target.closest("button").ok()??.get_attribute("name")) {
        runner.scene.borrow_mut().click(&label);
        runner.refresh();
    }
}

fn key_down(runner: &Rc<Runner>, event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let (key, code) = (event.key(), event.code());
    let activates = key == " " || key == "Enter";
    let by_place = runner.scene.borrow().held_keys().iter().find(|(place, _)| *place == code).map(|&(_, hold)| hold);
    let on_button = held_button(event).filter(|_| activates);
    let controls_own = on_button.is_none()
        && (is_on(event, "[type=text]")
            || activates && is_on(event, "button,a")
            || key.starts_with("Arrow") && is_on(event, "[type=range],[role=region]"));
    if controls_own {
        return;
    }
    if let Some(hold) = by_place.or(on_button) {
        runner.held.borrow_mut().press(Holder::Key(code), hold);
    } else if !keys::character(&key, &code).is_some_and(|key| runner.scene.borrow_mut().press(key, event.repeat())) {
        return;
    }
    event.prevent_default();
    runner.refresh();
}

fn key_up(runner: &Rc<Runner>, event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    let mut held = runner.held.borrow_mut();
    // macOS sends no keyup for keys that are lifted while Meta is down.
    if event.key() == "Meta" { held.release_all() } else { held.release(&Holder::Key(event.code())) }
}

fn pointer_down(runner: &Rc<Runner>, event: &Event) {
    let press: &PointerEvent = event.unchecked_ref();
    if let (Some(hold), Some(button), 0) = (held_button(event), target(event), press.button()) {
        _ = button.set_pointer_capture(press.pointer_id());
        runner.held.borrow_mut().press(pointer(event), hold);
        runner.wake();
    }
}

fn held_button(event: &Event) -> Option<Hold> {
    match target(event)?.get_attribute("data-part")?.as_str() {
        "steer-left" => Some(Hold::Left),
        "steer-right" => Some(Hold::Right),
        _ => None,
    }
}

fn pointer(event: &Event) -> Holder {
    Holder::Pointer(event.unchecked_ref::<PointerEvent>().pointer_id())
}

pub fn target(event: &Event) -> Option<Element> {
    event.target().map(JsCast::unchecked_into)
}

pub fn is_on(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector) == Ok(true))
}
