//! Keeps focus where the keys work: on the root, unless a control was reached with Tab.

use super::input::{is_on, target};
use super::runner::Runner;
use leptos::prelude::window;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, FocusOptions, HtmlElement, UiEvent};

pub fn attach(runner: &Rc<Runner>) {
    let root = &runner.root;
    runner.listen(root, "pointerup", after_pointer);
    runner.listen(root, "click", |runner, event| {
        // A tap focuses its control after `pointerup`. A click made by a key has no count.
        if event.unchecked_ref::<UiEvent>().detail() > 0 {
            after_pointer(runner, event);
        }
    });
    runner.listen(root, "focusin", |runner, event| {
        let control = target(event).map(JsCast::unchecked_into).filter(|control| *control != runner.root);
        runner.focused.replace(control);
    });
    runner.listen(root, "focusout", |runner, event| {
        let next = event.unchecked_ref::<FocusEvent>().related_target();
        if next.is_none() {
            rescue(runner);
        }
        runner.focused.take();
        if !runner.root.contains(next.as_ref().map(JsCast::unchecked_ref)) {
            runner.held.borrow_mut().release_all();
        }
    });
    runner.listen(&window(), "blur", |runner, event| {
        if event.event_phase() == Event::AT_TARGET {
            runner.held.borrow_mut().release_all();
        }
    });
}

/// Gives focus to the root if the control that had it is gone.
pub fn rescue(runner: &Runner) {
    if runner.focused.borrow().as_ref().is_some_and(|control| control.offset_parent().is_none()) {
        runner.focused.take();
        take(&runner.root);
    }
}

fn after_pointer(runner: &Rc<Runner>, event: &Event) {
    if !is_on(event, "[type=text]") {
        take(&runner.root);
    }
}

fn take(root: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = root.focus_with_options(&options);
}
