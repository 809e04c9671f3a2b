//! What is one press deep: the tools, and the bar that a frozen boat gets.

use super::actions;
use super::desk::Desk;
use super::share::COPIED;
use super::slider::{REWIND, WIND_FROM, WIND_SPEED, slider};
use crate::hud::{live, words};
use crate::school::Panel;
use leptos::prelude::*;

pub fn tools(desk: Desk) -> impl IntoView {
    let shared = move || desk.shared.try_get().unwrap_or_default();
    view! {
        <div class="panel sheet" role="region" aria-label="Tools" hidden=desk.flag(|shown| shown.panel != Panel::Tools)>
            {desk.button(actions::CLOSE)}
            <h2>"Tools" <span class="aside" role="status">{words(move || if shared() == COPIED { shared() } else { String::new() })}</span></h2>
            <label class="link" hidden=live(move || !shared().contains('?'))>
                "Copy this link by hand:"
                <input type="text" readonly value=words(shared) />
            </label>
            {desk.buttons("tools", actions::TOOLS)}
            <div class="levers" hidden=desk.flag(|shown| shown.lesson.is_some())>
                {slider(desk, &WIND_FROM)}
                {slider(desk, &WIND_SPEED)}
            </div>
        </div>
    }
}

pub fn rewind_bar(desk: Desk) -> impl IntoView {
    view! {
        <div class="rewind" hidden=desk.flag(|shown| !shown.frozen)>
            {slider(desk, &REWIND)}
            {desk.button(actions::STEP)}
        </div>
    }
}
