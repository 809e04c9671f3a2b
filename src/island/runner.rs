//! The loop, and the owner of every listener, observer, timer and pending frame.

use super::held::Held;
use super::{Guard, Scene, focus, input, observe};
use crate::paint::canvas::{Screen, find};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Interval;
use leptos::prelude::{document, window};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

/// Milliseconds between readings: where painted frames are rare, the HUD comes early to ride on one.
const SOONEST_READING: f64 = 58.0;
const LATEST_READING: f64 = 82.0;
/// Milliseconds between words for a screen reader.
const NARRATION: u32 = 4000;
/// The first frame after a rest covers this many milliseconds, however long the rest.
const FIRST_FRAME: f64 = 16.0;

pub struct Runner {
    pub root: HtmlElement,
    pub scene: RefCell<Box<dyn Scene>>,
    pub held: RefCell<Held>,
    pub screen: Cell<Screen>,
    pub in_view: Cell<bool>,
    /// The control inside the root that has focus.
    pub focused: RefCell<Option<HtmlElement>>,
    /// Replaced whenever the pixel ratio changes.
    pub ratio_listener: Cell<Option<EventListener>>,
    guards: RefCell<Vec<Guard>>,
    on_frame: Closure<dyn Fn(f64)>,
    pending_frame: Cell<Option<i32>>,
    last_frame: Cell<Option<f64>>,
    last_reading: Cell<f64>,
    /// Whether the last frame changed any pixel.
    painted: Cell<bool>,
    narrator: RefCell<Option<Interval>>,
}

impl Runner {
    pub fn start(root: &HtmlElement, scene: Box<dyn Scene>) -> Rc<Self> {
        let runner = Rc::new_cyclic(|runner: &Weak<Self>| {
            let runner = runner.clone();
            Self {
                root: root.clone(),
                scene: RefCell::new(scene),
                held: RefCell::default(),
                screen: Cell::default(),
                in_view: Cell::new(false),
                focused: RefCell::default(),
                ratio_listener: Cell::default(),
                guards: RefCell::default(),
                on_frame: Closure::new(move |time| runner.upgrade().iter().for_each(|runner| runner.frame(time))),
                pending_frame: Cell::default(),
                last_frame: Cell::default(),
                last_reading: Cell::default(),
                painted: Cell::default(),
                narrator: RefCell::default(),
            }
        });
        input::attach(&runner);
        focus::attach(&runner);
        observe::attach(&runner);
        runner
    }

    pub fn keep(&self, guard: Guard) {
        self.guards.borrow_mut().push(guard);
    }

    /// Listens while capturing, since a canvas's events do not bubble.
    pub fn listener(
        self: &Rc<Self>,
        target: &EventTarget,
        name: &'static str,
        handle: fn(&Rc<Self>, &Event),
    ) -> EventListener {
        let runner = Rc::downgrade(self);
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(target, name, options, move |event| {
            runner.upgrade().iter().for_each(|runner| handle(runner, event));
        })
    }

    pub fn listen(self: &Rc<Self>, target: &EventTarget, name: &'static str, handle: fn(&Rc<Self>, &Event)) {
        self.keep(Box::new(self.listener(target, name, handle)));
    }

    pub fn follow_signals(&self) {
        self.scene.borrow_mut().follow_signals();
        self.refresh();
    }

    /// Shows a change that came from outside the loop.
    pub fn refresh(&self) {
        self.scene.borrow_mut().publish();
        self.wake();
    }

    pub fn is_seen(&self) -> bool {
        self.in_view.get() && !document().hidden()
    }

    /// Asks for a frame if anyone could see it, and otherwise comes to rest.
    pub fn wake(&self) {
        if !self.is_seen() {
            self.rest();
        } else if self.pending_frame.get().is_none() {
            self.pending_frame.set(window().request_animation_frame(self.on_frame.as_ref().unchecked_ref()).ok());
        }
    }

    pub fn paint(&self) -> bool {
        self.scene.borrow_mut().paint(&self.screen.get())
    }

    fn rest(&self) {
        if let Some(frame) = self.pending_frame.take() {
            _ = window().cancel_animation_frame(frame);
        }
        self.last_frame.set(None);
        self.narrator.take();
    }

    fn frame(self: &Rc<Self>, time: f64) {
        self.pending_frame.set(None);
        let elapsed = self.last_frame.replace(Some(time)).map_or(FIRST_FRAME, |last| time - last);
        focus::rescue(self);
        let pull = self.held.borrow_mut().pull();
        let moving = self.scene.borrow_mut().advance(pull, elapsed / 1000.0);
        let painted = self.paint();
        let seldom_paints = !self.painted.replace(painted);
        let wait = if painted && seldom_paints { SOONEST_READING } else { LATEST_READING };
        if !moving || time - self.last_reading.get() > wait {
            self.last_reading.set(time);
            self.scene.borrow_mut().publish();
        }
        if moving {
            self.keep_narrating();
            self.wake();
        } else {
            self.narrate();
            self.rest();
        }
    }

    fn keep_narrating(self: &Rc<Self>) {
        self.narrator.borrow_mut().get_or_insert_with(|| {
            self.narrate();
            let runner = Rc::downgrade(self);
            Interval::new(NARRATION, move || runner.upgrade().iter().for_each(|runner| runner.narrate()))
        });
    }

    fn narrate(&self) {
        let words = Some(self.scene.borrow().describe());
        let line = find(&self.root, ".narrator");
        if line.text_content() != words {
            line.set_text_content(words.as_deref());
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.rest();
    }
}
