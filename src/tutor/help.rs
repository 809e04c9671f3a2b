use super::actions;
use super::desk::{Desk, explained};
use crate::hud::Help;
use leptos::prelude::*;

const LEAVING_THE_MOORING: &str = "Free sailing starts head to wind at the mooring, drifting astern. Hold the rudder hard over. \
    About 60° off the wind, centre it and sheet in. The red burgee shows the apparent wind.";

pub fn help(desk: Desk) -> impl IntoView {
    view! {
        <Help shell=desk.shell link=("?mode=lite", "Open Lite, where you only steer")>
            <h2>"Why does a boat sail?"</h2>
            <p>"Never sailed? The lessons show you how. Or pick a view and sail freely. Any dotted word explains itself."</p>
            {desk.buttons("row", actions::WELCOME)}
            {explained("aside", LEAVING_THE_MOORING)}
            <dl class="keys">
                <dt><kbd>"←"</kbd><kbd>"→"</kbd>" or "<kbd>"A"</kbd><kbd>"D"</kbd></dt>
                <dd>"Rudder"</dd>
                <dt><kbd>"↑"</kbd><kbd>"↓"</kbd>" or "<kbd>"W"</kbd><kbd>"S"</kbd></dt>
                <dd>"Sheet in, ease out"</dd>
                <dt><kbd>"M"</kbd><kbd>"V"</kbd></dt>
                <dd>"Moving boat, vectors"</dd>
                <dt><kbd>"Space"</kbd><kbd>"."</kbd></dt>
                <dd>"Freeze, one step"</dd>
                <dt><kbd>"R"</kbd><kbd>"H"</kbd></dt>
                <dd>"Restart, help"</dd>
            </dl>
        </Help>
    }
}
