//! A range input that also follows its own pointer, since browsers let only one finger at a time drag theirs.

use super::desk::{Desk, explained};
use crate::hud::words;
use crate::school::Command;
use crate::sim::KNOTS;
use crate::sim::math::limit;
use crate::text;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, PointerEvent};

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
    read: fn(Desk) -> f64,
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
    read: |desk| desk.rudder.get(),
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
    read: |desk| desk.sheet.get(),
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
    read: |desk| desk.shown().now.base_wind.from.degrees(),
    set: Command::WindFrom,
    ..SHEET
};

pub static WIND_SPEED: Slider = Slider {
    part: "wind-speed",
    label: "Wind speed",
    ends: ["", ""],
    range: (4.0, 58.0),
    read: |desk| desk.shown().now.base_wind.speed * KNOTS,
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
    read: |desk| -desk.shown().rewound,
    write: |seconds| text::fixed(seconds, 1) + " s",
    set: |seconds| Command::Rewind(-seconds),
    ..SHEET
};

pub fn slider(desk: Desk, slider: &'static Slider) -> impl IntoView {
    let value = move || (slider.read)(desk);
    let on_pointer = move |event: PointerEvent| slider.follow_pointer(desk, &event);
    view! {
        <div class="panel slider">
            <span class="aside">{slider.ends[0]}</span>
            {explained("name", slider.label)}
            <span>{words(move || (slider.write)(value()))}</span>
            <span class="aside">{slider.ends[1]}</span>
            <input
                type="range"
                data-part=slider.part
                aria-label=slider.label
                min=text::short(slider.range.0)
                max=text::short(slider.range.1)
                step=text::short(slider.step)
                prop:value=words(move || text::short(value()))
                on:input=move |event| {
                    let input: HtmlInputElement = event_target(&event);
                    if !input.has_attribute(DRAGGED) {
                        desk.command((slider.set)(input.value_as_number()));
                    }
                }
                on:pointerdown=on_pointer
                on:pointermove=on_pointer
                on:pointerup=on_pointer
                on:pointercancel=on_pointer
                on:lostpointercapture=on_pointer
            />
        </div>
    }
}

/// Marks an input that a pointer is dragging; the browser's own reading of that drag is then ignored.
const DRAGGED: &str = "data-dragged";

impl Slider {
    fn follow_pointer(&self, desk: Desk, event: &PointerEvent) {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        match (event.type_().as_str(), input.has_attribute(DRAGGED)) {
            ("pointerdown", _) if event.button() == 0 => {
                _ = input.set_pointer_capture(event.pointer_id());
                _ = input.set_attribute(DRAGGED, "");
            }
            ("pointermove", true) => {}
            (_, true) => {
                _ = input.remove_attribute(DRAGGED);
                return self
                    .release
                    .filter(|_| event.pointer_type() != "mouse")
                    .into_iter()
                    .for_each(|it| desk.command(it));
            }
            (_, false) => return,
        }
        let track = input.get_bounding_client_rect();
        let thumb = THUMB * track.height();
        let share = limit((f64::from(event.client_x()) - track.x() - thumb / 2.0) / (track.width() - thumb), 0.0, 1.0);
        let value = ((self.range.0 + share * (self.range.1 - self.range.0)) / self.step).round() * self.step;
        desk.command((self.set)(if value.abs() < self.detent { 0.0 } else { value }));
    }
}
