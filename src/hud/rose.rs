use super::{Readout, Shell, words};
use crate::sim::Angle;
use crate::text;
use leptos::prelude::*;
use std::cell::Cell;

/// The compass rose, with an arrow that points where the wind blows to.
#[component]
pub fn Rose(shell: Shell) -> impl IntoView {
    // The turn is never wrapped, so a theme's transition cannot take the long way round.
    let turn = Cell::new(0.0);
    let arrow = words(move || {
        turn.set(turn.get() + Angle::from_degrees(shell.readings().twd - turn.get()).degrees());
        format!("rotate({}deg)", text::whole(turn.get()))
    });
    view! {
        <div class="panel rose">
            <div class="dial" aria-hidden="true">
                <div class="points">
                    <b>"N"</b>
                    <b>"E"</b>
                    <b>"S"</b>
                    <b>"W"</b>
                </div>
                <i data-part="wind-arrow" style:transform=arrow></i>
            </div>
            <p>
                <span class="unseen">"Wind "</span>
                "from "
                <Readout name="twd" text=words(move || text::bearing(shell.readings().twd)) />
                " · "
                <Readout name="tws" text=words(move || text::knots(shell.readings().tws)) />
            </p>
        </div>
    }
}
