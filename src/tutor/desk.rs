//! The signals from Tutor's scene to its HUD, and the pieces that most of the HUD is made of.

use super::actions::Action;
use crate::hud::{Button, Live, Shell, live, words};
use crate::school::{Dashboard, glossary};
use leptos::prelude::*;
use std::cell::RefCell;

#[derive(Clone, Copy)]
pub struct Desk {
    pub shell: Shell,
    shown: RwSignal<Dashboard>,
    /// What came of the last Copy link: words, or the link itself if the clipboard was refused.
    pub shared: RwSignal<String>,
}

impl Desk {
    pub fn new(shell: Shell, first: Dashboard) -> Self {
        Self { shell, shown: RwSignal::new(first), shared: RwSignal::default() }
    }

    pub fn shown(self) -> Dashboard {
        self.shown.get()
    }

    pub fn publish(self, dashboard: &Dashboard) {
        self.shown.try_set(*dashboard);
        self.shell.publish(dashboard.now.readings());
    }

    pub fn flag(self, of: fn(&Dashboard) -> bool) -> Live<bool> {
        live(move || of(&self.shown()))
    }

    pub fn words(self, of: fn(&Dashboard) -> String) -> Live<String> {
        words(move || of(&self.shown()))
    }

    /// Our own words, with each sailing term explained. A style hides them while there are none.
    pub fn prose(self, class: &'static str, of: fn(&Dashboard) -> String) -> impl IntoView {
        let last = RefCell::new((String::new(), String::new()));
        let html = words(move || {
            let (text, mut last) = (of(&self.shown()), last.borrow_mut());
            if text != last.0 {
                last.1 = glossary::explain(&text);
                last.0 = text;
            }
            last.1.clone()
        });
        paragraph(class, html)
    }

    pub fn buttons(self, class: &'static str, actions: &'static [Action]) -> impl IntoView {
        view! { <div class=class>{actions.iter().map(|&action| self.button(action)).collect_view()}</div> }
    }

    pub fn button(self, action: Action) -> impl IntoView {
        let Action { label, class, pressed, offered, .. } = action;
        let hidden = live(move || offered.is_some_and(|offered| !offered(&self.shown(), self.shell.place)));
        view! { <Button label class pressed=pressed.map(|pressed| self.flag(pressed)) hidden /> }
    }
}

/// Words that never change, with each sailing term explained.
pub fn explained(class: &'static str, text: &'static str) -> impl IntoView {
    paragraph(class, words(|| glossary::explain(text)))
}

fn paragraph(class: &'static str, html: Live<String>) -> impl IntoView {
    view! { <p class=class inner_html=html></p> }
}
