//! Range inputs that also follow their own pointer, since browsers let only one finger at a time drag theirs.

use super::desk::{Desk, explained};
use super::hint::bounds;
use crate::hud::words;
use crate::paint::canvas::find;
use crate::school::{Command, Dashboard};
use crate::sim::KNOTS;
use crate::sim::math::limit;
use crate::text;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, PointerEvent};

/// The thumb's width as a share of the input's height, as the style has it.
const THUMB: f64 = 0.6;

pub struct Slider {
    part: &'static str,
    label: &'static str,
    /// The words at its two ends.
    ends: [&'static str; 2],
    range: (f64, f64),
    step: f64,
    /// A pointer this near to 0 gives 0.
    detent: f64,
    read: fn(&Dashboard) -> f64,
    write: fn(f64) -> String,
    set: fn(f64) -> Command,
    /// Sent when a finger is lifted.
    release: Option<Command>,
}

pub static RUDDER: Slider = Slider {
    part: "rudder",
    label: "Rudder",
    ends: ["left", "right"],
    range: (-1.0, 1.0),
    step: 0.05,
    detent: 0.12,
    read: |shown| shown.now.input.rudder,
    write: |rudder| text::whole(rudder.abs() * 100.0) + "%",
    set: Command::Rudder,
    release: Some(Command::ReleaseRudder),
};

pub static SHEET: Slider = Slider {
    part: "sheet",
    label: "Sheet",
    ends: ["in", "out"],
    range: (10.0, 90.0),
    step: 1.0,
    detent: 0.0,
    read: |shown| shown.now.input.sheet,
    write: text::degrees,
    set: Command::Sheet,
    release: None,
};

pub static WIND_FROM: Slider = Slider {
    part: "wind-from",
    label: "Wind from",
    ends: ["", ""],
    range: (0.0, 355.0),
    step: 5.0,
    read: |shown| shown.now.base_wind.from.degrees(),
    set: Command::WindFrom,
    ..SHEET
};

pub static WIND_SPEED: Slider = Slider {
    part: "wind-speed",
    label: "Wind speed",
    ends: ["", ""],
    range: (4.0, 58.0),
    read: |shown| shown.now.base_wind.speed * KNOTS,
    write: text::knots,
    set: Command::WindKnots,
    ..SHEET
};

pub static REWIND: Slider = Slider {
    part: "rewind",
    label: "Rewind",
    ends: ["", "Drag the boat to turn it"],
    range: (-30.0, 0.0),
    step: 0.1,
    read: |shown| -shown.rewound,
    write: |seconds| text::fixed(seconds, 1) + " s",
    set: |seconds| Command::Rewind(-seconds),
    ..SHEET
};

pub static ALL: [&Slider; 5] = [&RUDDER, &SHEET, &WIND_FROM, &WIND_SPEED, &REWIND];

pub fn slider(desk: Desk, slider: &'static Slider) -> impl IntoView {
    view! {
        <div class="panel slider">
            <span class="aside">{slider.ends[0]}</span>
            {explained("name", slider.label)}
            <span>{words(move || (slider.write)((slider.read)(&desk.shown())))}</span>
            <span class="aside">{slider.ends[1]}</span>
            <input type="range" data-part=slider.part aria-label=slider.label />
        </div>
    }
}

/// A slider's input in the page. The scene moves it on every frame, between the HUD's slower readings.
pub struct Thumb {
    slider: &'static Slider,
    input: HtmlInputElement,
    value: f64,
    dragged: bool,
}

impl Thumb {
    pub fn find(root: &HtmlElement, slider: &'static Slider) -> Self {
        let input = find(root, &["[data-part=", slider.part, "]"].concat());
        for (name, value) in [("min", slider.range.0), ("max", slider.range.1), ("step", slider.step)] {
            _ = input.set_attribute(name, &text::short(value));
        }
        Self { slider, input: input.unchecked_into(), value: f64::NAN, dragged: false }
    }

    pub fn follow(&mut self, shown: &Dashboard) {
        let value = self.notch((self.slider.read)(shown));
        if std::mem::replace(&mut self.value, value) != value {
            self.input.set_value_as_number(value);
        }
    }

    /// What an event of this `kind` asks for, if it is this slider's.
    pub fn command(&mut self, kind: &str, event: &Event, target: &Element) -> Option<Command> {
        let (slider, pointer) = (self.slider, event.unchecked_ref::<PointerEvent>());
        if *target != **self.input {
            return None;
        }
        match kind {
            // The browser's own reading of a drag is put right on the next frame.
            "input" => {
                self.value = f64::NAN;
                return (!self.dragged).then(|| (slider.set)(self.input.value_as_number()));
            }
            "pointerdown" if pointer.button() == 0 => {
                _ = target.set_pointer_capture(pointer.pointer_id());
                self.dragged = true;
            }
            "pointermove" if self.dragged => {}
            "pointerup" | "pointercancel" | "lostpointercapture" => {
                self.dragged = false;
                return slider.release.filter(|_| pointer.pointer_type() != "mouse");
            }
            _ => return None,
        }
        let track = bounds(target);
        let along = (f64::from(pointer.client_x()) - track.center().x) / (track.width() - THUMB * track.height());
        let value = self.notch(slider.range.0 + limit(along + 0.5, 0.0, 1.0) * (slider.range.1 - slider.range.0));
        Some((slider.set)(if value.abs() < slider.detent { 0.0 } else { value }))
    }

    fn notch(&self, value: f64) -> f64 {
        (value / self.slider.step).round() * self.slider.step
    }
}
