//! Follows the box, the pixel ratio, and whether anyone can see the island.

use super::runner::Runner;
use crate::paint::canvas::{Screen, find, inner_size};
use js_sys::Array;
use leptos::prelude::{document, window};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, MediaQueryList, ResizeObserver};

struct Observers {
    size: ResizeObserver,
    view: IntersectionObserver,
    _callbacks: [Closure<dyn Fn(JsValue)>; 2],
}

impl Drop for Observers {
    fn drop(&mut self) {
        self.size.disconnect();
        self.view.disconnect();
    }
}

pub fn attach(runner: &Rc<Runner>) {
    let on_size = callback(runner, |runner, _| remeasure(runner));
    let on_view = callback(runner, |runner, entries| {
        runner.in_view.set(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        runner.wake();
    });
    let size = ResizeObserver::new(on_size.as_ref().unchecked_ref()).unwrap_throw();
    let view = IntersectionObserver::new(on_view.as_ref().unchecked_ref()).unwrap_throw();
    view.observe(&runner.root);
    let boxes = runner.root.query_selector_all(".sea,.plate").unwrap_throw();
    (0..boxes.length()).filter_map(|index| boxes.get(index)).for_each(|node| size.observe(node.unchecked_ref()));
    runner.keep(Box::new(Observers { size, view, _callbacks: [on_size, on_view] }));

    runner.listen(&runner.root, "contextrestored", |runner, _| remeasure(runner));
    runner.listen(&document(), "visibilitychange", |runner, _| {
        runner.held.borrow_mut().release_all();
        // A hidden tab's bitmaps may have been thrown away.
        remeasure(runner);
    });
    if let Some(query) = reduced_motion() {
        runner.listen(&query, "change", |runner, _| remeasure(runner));
    }
}

fn callback(runner: &Rc<Runner>, handle: fn(&Rc<Runner>, &Array)) -> Closure<dyn Fn(JsValue)> {
    let runner = Rc::downgrade(runner);
    Closure::new(move |entries: JsValue| {
        runner.upgrade().iter().for_each(|runner| handle(runner, entries.unchecked_ref()))
    })
}

fn remeasure(runner: &Rc<Runner>) {
    let ratio = window().device_pixel_ratio();
    runner.screen.set(Screen {
        size: inner_size(&find(&runner.root, ".sea")),
        ratio,
        calm: reduced_motion().is_some_and(|query| query.matches()),
        generation: runner.screen.get().generation + 1.0,
    });
    let [low, high] = [-0.001, 0.001].map(|slack| crate::text::fixed(ratio + slack, 4));
    let this_ratio = media(&format!("(min-resolution:{low}dppx) and (max-resolution:{high}dppx)"));
    runner.ratio_listener.set(this_ratio.map(|query| runner.listener(&query, "change", |runner, _| remeasure(runner))));
    // Observers run after the frame's callbacks, so waiting for the next frame would show a blank one.
    if runner.is_seen() {
        runner.paint();
    }
    runner.wake();
}

fn reduced_motion() -> Option<MediaQueryList> {
    media("(prefers-reduced-motion:reduce)")
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}
