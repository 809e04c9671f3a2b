//! The figures of the vector view, and dragging a frozen boat round in either view.

use super::desk::{Desk, explained};
use crate::hud::words;
use crate::paint::figure::Figure;
use crate::school::Command;
use crate::sim::{Bearing, Vec2};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

pub fn stage(desk: Desk) -> impl IntoView {
    // The pointer's last bearing from the middle of the picture, in degrees.
    let grip = RwSignal::new(0.0);
    let on_pointer = move |event: PointerEvent| drag(desk, grip, &event);
    let figures = Figure::ALL.into_iter().map(|figure| {
        let (class, caption, _) = figure.about();
        view! {
            <figure class=class>
                <div class="plate" aria-hidden="true"><canvas width="0" height="0"></canvas></div>
                {explained("", caption)}
            </figure>
        }
    });
    view! {
        <div
            class="stage"
            data-chart=words(move || desk.shown().chart.name().into())
            on:pointerdown=on_pointer
            on:pointermove=on_pointer
        >
            {figures.collect_view()}
        </div>
    }
}

fn drag(desk: Desk, grip: RwSignal<f64>, event: &PointerEvent) {
    let Some(picture) = event.target().map(JsCast::unchecked_into::<Element>) else { return };
    let pressed = event.type_() == "pointerdown" && picture.matches(".stage,.wind canvas,.forces canvas") == Ok(true);
    if pressed {
        _ = picture.set_pointer_capture(event.pointer_id());
    } else if !picture.has_pointer_capture(event.pointer_id()) {
        return;
    }
    let frame = picture.get_bounding_client_rect();
    let middle = Vec2::new(frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0);
    let bearing = Bearing::of(Vec2::new(event.client_x().into(), event.client_y().into()) - middle).degrees();
    if let Some(last) =
        grip.try_get_untracked().filter(|_| !pressed && picture.matches(".stage,.wind *,.forces *") == Ok(true))
    {
        desk.command(Command::Swing(bearing - last));
    }
    grip.try_set(bearing);
}
