//! The figures of the vector view, and dragging a frozen boat round in either view.

use super::desk::{Desk, explained};
use super::hint::bounds;
use crate::paint::figure::Figure;
use crate::school::Command;
use crate::sim::{Bearing, Vec2};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

pub fn stage(desk: Desk) -> impl IntoView {
    let figures = Figure::ALL.into_iter().map(|figure| {
        let (class, caption, _) = figure.about();
        view! {
            <figure class=class>
                <div class="plate" aria-hidden="true"><canvas width="0" height="0"></canvas></div>
                {explained("", caption)}
            </figure>
        }
    });
    view! { <div class="stage" data-chart=desk.words(|shown| shown.chart.name().into())>{figures.collect_view()}</div> }
}

/// The bearing, from the middle of the picture, of the pointer that is dragging the boat.
#[derive(Default)]
pub struct Grip(Option<Bearing>);

impl Grip {
    pub fn command(&mut self, kind: &str, event: &Event, target: &Element) -> Option<Command> {
        let pointer: &PointerEvent = event.unchecked_ref();
        match kind {
            "pointerdown" if target.matches(".stage,.wind>.plate,.forces>.plate") == Ok(true) => {
                _ = target.set_pointer_capture(pointer.pointer_id());
                self.0 = None;
            }
            "pointermove" if self.0.is_some() => {}
            "pointerdown" | "lostpointercapture" => return self.0.take().and(None),
            _ => return None,
        }
        let at = Vec2::new(pointer.client_x().into(), pointer.client_y().into());
        let bearing = Bearing::of(at - bounds(target).center().to_vec2());
        self.0.replace(bearing).map(|last| Command::Swing((bearing - last).degrees()))
    }
}
