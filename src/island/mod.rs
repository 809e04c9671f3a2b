//! The canvas island: the one component that owns the animation loop, for whichever [`Scene`] it is given.

mod focus;
mod held;
mod input;
pub mod keys;
mod observe;
mod runner;

pub use held::Hold;

use crate::paint::canvas::Screen;
use crate::sim::Pull;
use leptos::html::Div;
use leptos::prelude::*;
use runner::Runner;
use std::rc::Rc;
use web_sys::{Element, Event, HtmlElement};

/// What a mode gives the island to run.
pub trait Scene {
    /// Takes in props. It is called again whenever a signal that it reads changes.
    fn follow_signals(&mut self);
    /// The keys that act while held, by their place on the keyboard.
    fn held_keys(&self) -> &'static [(&'static str, Hold)];
    /// What a character does, if anything. `repeat` is set while its key is held down.
    fn press(&mut self, character: char, repeat: bool) -> bool;
    /// Acts on the button with this label.
    fn click(&mut self, label: &str);
    /// Sees each pointer, focus and input event, and says whether it needs a frame.
    fn point(&mut self, _event: &Event, _target: &Element) -> bool {
        false
    }
    /// Moves on by `dt` seconds, and says whether another frame is needed.
    fn advance(&mut self, pull: Pull, dt: f64) -> bool;
    /// Says whether any pixel changed.
    fn paint(&mut self, screen: &Screen) -> bool;
    /// Writes the HUD's signals.
    fn publish(&mut self);
    /// The boat's state in a few words that seldom change, for a screen reader.
    fn describe(&self) -> String;
}

/// Makes the scene once the root is in a browser. It is never called on a server.
pub type MakeScene = Box<dyn Fn(&HtmlElement) -> Box<dyn Scene> + Send>;

#[component]
pub fn Island(
    /// The value of `data-sail2d`.
    mode: &'static str,
    label: &'static str,
    scene: MakeScene,
    /// The HUD.
    children: TypedChildren<impl IntoView + 'static>,
) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    run(root, scene);
    view! {
        <div class="sail2d" data-sail2d=mode tabindex="0" role="application" aria-label=label node_ref=root>
            <style>{include_str!("../../style/shared.css")}</style>
            <div class="box">
                <div class="sea" aria-hidden="true">
                    <canvas class="water" width="0" height="0"></canvas>
                    <div class="field"></div>
                    <canvas class="near" width="0" height="0"></canvas>
                </div>
                <p class="narrator unseen" role="status"></p>
                {children.into_inner()()}
            </div>
        </div>
    }
}

/// Starts the loop once the root exists. A value stored inside an effect is dropped as the component unmounts.
fn run(root: NodeRef<Div>, make_scene: MakeScene) {
    effect(Box::new(move || {
        let Some(root) = root.get() else { return };
        let runner = untrack(|| Runner::start(&root, make_scene(&root)));
        let follower = Rc::downgrade(&runner);
        StoredValue::new_local(runner);
        effect(Box::new(move || follower.upgrade().iter().for_each(|runner| runner.follow_signals())));
    }));
}

/// Whatever must live, and be dropped, with its holder.
pub type Guard = Box<dyn std::any::Any>;

/// Boxed, so that the wasm holds one copy of the effect machinery.
fn effect(run: Box<dyn Fn()>) {
    Effect::new(run);
}
