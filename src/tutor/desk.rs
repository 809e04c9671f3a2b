//! The signals between Tutor's scene and its HUD, and the two pieces that most of the HUD is made of.

use super::actions::Action;
use crate::hud::{Button, Live, Shell, live, press, words};
use crate::school::{Command, Dashboard, glossary};
use crate::sim::tutor::Input;
use leptos::prelude::*;
use std::cell::RefCell;

/// What the HUD can ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Session(Command),
    Help,
    CopyLink,
    SavePicture,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub shell: Shell,
    /// Written about twelve times a second.
    shown: RwSignal<Dashboard>,
    /// Written on every frame in which they move, so that the sliders glide.
    pub rudder: RwSignal<f64>,
    pub sheet: RwSignal<f64>,
    orders: RwSignal<Vec<Order>>,
    /// What came of the last Copy link: words, or the link itself if the clipboard was refused.
    pub shared: RwSignal<String>,
}

impl Desk {
    pub fn new(shell: Shell, first: Dashboard) -> Self {
        let (rudder, sheet) = (RwSignal::new(first.now.input.rudder), RwSignal::new(first.now.input.sheet));
        Self {
            shell,
            shown: RwSignal::new(first),
            rudder,
            sheet,
            orders: RwSignal::default(),
            shared: RwSignal::default(),
        }
    }

    pub fn shown(self) -> Dashboard {
        self.shown.try_get().unwrap_or_default()
    }

    pub fn move_levers(self, input: Input) {
        self.rudder.try_set(input.rudder);
        self.sheet.try_set(input.sheet);
    }

    pub fn publish(self, dashboard: Dashboard) {
        self.move_levers(dashboard.now.input);
        self.shown.try_set(dashboard);
        self.shell.publish(dashboard.now.readings());
    }

    pub fn order(self, order: Order) {
        self.orders.try_update(|orders| orders.push(order));
    }

    pub fn command(self, command: Command) {
        self.order(Order::Session(command));
    }

    pub fn take_orders(self) -> Vec<Order> {
        self.orders.track();
        self.orders.try_update_untracked(std::mem::take).unwrap_or_default()
    }

    /// Our own words, with each sailing term explained. A style hides them while there are none.
    pub fn prose(self, class: &'static str, text: fn(&Dashboard) -> String) -> impl IntoView {
        let last = RefCell::new((String::new(), String::new()));
        paragraph(
            class,
            words(move || {
                let (text, mut last) = (text(&self.shown()), last.borrow_mut());
                if text != last.0 {
                    last.1 = glossary::explain(&text);
                    last.0 = text;
                }
                last.1.clone()
            }),
        )
    }

    pub fn buttons(self, class: &'static str, actions: &'static [Action]) -> impl IntoView {
        view! { <div class=class>{actions.iter().map(|&action| self.button(action)).collect_view()}</div> }
    }

    pub fn button(self, action: Action) -> impl IntoView {
        let Action { label, class, order, pressed, offered } = action;
        let pressed = pressed.map(|pressed| live(move || pressed(&self.shown())));
        view! {
            <Button label class pressed hidden=live(move || !offered(self)) on_press=press(move || self.order(order)) />
        }
    }
}

/// Words that never change, with each sailing term explained.
pub fn explained(class: &'static str, text: &'static str) -> impl IntoView {
    paragraph(class, words(|| glossary::explain(text)))
}

fn paragraph(class: &'static str, html: Live<String>) -> impl IntoView {
    view! { <p class=class inner_html=html></p> }
}
