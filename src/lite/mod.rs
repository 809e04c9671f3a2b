//! Lite as a component: its props and its HUD.

mod scene;

use crate::hud::{Button, Help, HelpState, Notice, Place, Readout, Rose, Shell, Source, from_props, live, words};
use crate::island::Island;
use crate::settings::{Name, Settings, rules};
use crate::{Readings, text};
use leptos::prelude::*;
use scene::LiteScene;

/// The sailing toy: you steer, and the sail trims itself.
///
/// It fills its parent, or is 480 px tall in a parent with no height. A value that cannot be used takes the nearest
/// limit or the default, and a notice says so.
///
/// ```
/// # use leptos::prelude::*;
/// # use sail2d::Sail2d;
/// # fn page() -> impl IntoView {
/// view! { <Sail2d wind=90.0 tws=9.0 help=false /> }
/// # }
/// ```
#[component]
pub fn Sail2d(
    /// Where the base wind comes from, in degrees: a value or a signal. Default: 0, the north.
    #[prop(optional, into)]
    wind: Option<Signal<f64>>,
    /// The base wind's speed, from 2 to 30 m/s: a value or a signal. Default: 6.
    #[prop(optional, into)]
    tws: Option<Signal<f64>>,
    /// The first scale, from 0.5 to 8. Default: 1, where a metre is 4 px.
    #[prop(optional)]
    zoom: Option<f64>,
    /// Makes the wind's drift repeatable. Default: random.
    #[prop(optional)]
    seed: Option<u32>,
    /// Whether help is open: a `bool`, or an `RwSignal<bool>` to share. Default: open.
    #[prop(optional, into)]
    help: Option<HelpState>,
    /// Is set to the live readings, at least ten times a second while the boat sails.
    #[prop(optional)]
    readings: Option<RwSignal<Readings>>,
) -> impl IntoView {
    let fixed = Settings::default().with(Name::Zoom, zoom).with(Name::Seed, seed.map(f64::from));
    lite(Shell::new(Place::Embedded, help, readings), from_props(fixed, wind, tws))
}

pub fn lite(shell: Shell, source: Source) -> impl IntoView {
    let settings = shell.feed(source, rules::LITE);
    shell.show(scene::readings(&scene::start(&settings.now, 0)));
    let scene = Box::new(move |root: &_| LiteScene::boxed(root, shell, settings.clone()));
    view! {
        <Island mode="lite" label="Sailing toy. Steer with the left and right arrows." scene>
            <style>{include_str!("../../style/lite.css")}</style>
            <div class="hud">
                <div class="panel log">
                    <Readout name="speed" text=words(move || text::knots(shell.readings().speed)) />
                    <p>"Heading" <Readout name="heading" text=words(move || text::bearing(shell.readings().heading)) /></p>
                    <p>"Wind angle" <Readout name="twa" text=words(move || text::degrees(shell.readings().twa.abs())) /></p>
                </div>
                <Rose shell />
                <Notice shell />
                <Help shell link=("?mode=tutor", "Open Tutor")>
                    <div>
                        <h2>"Sail2D"</h2>
                        <p class="aside">"You steer; the sail trims itself. No boat sails straight into the wind."</p>
                        <dl class="keys">
                            <dt><kbd>"←"</kbd><kbd>"→"</kbd><span>" or "<kbd>"A"</kbd><kbd>"D"</kbd></span></dt>
                            <dd>"Steer"</dd>
                            <dt><kbd>"R"</kbd></dt>
                            <dd>"Restart"</dd>
                            <dt><kbd>"H"</kbd></dt>
                            <dd>"Help"</dd>
                        </dl>
                        <p class="aside">"Or hold the big arrows to steer. Zoom out to find the six buoys."</p>
                    </div>
                </Help>
                <div class="controls">
                    <button type="button" class="steer" data-part="steer-left" aria-label="Steer left"></button>
                    <div class="tools">
                        <Button label="Zoom out" class="icon minus" />
                        <Button label="Zoom in" class="icon plus" />
                        <Button label="Restart" class="icon restart" />
                        <Button
                            label="Help"
                            class="icon query"
                            pressed=Some(live(move || shell.help_is_open()))
                        />
                    </div>
                    <button type="button" class="steer" data-part="steer-right" aria-label="Steer right"></button>
                </div>
            </div>
        </Island>
    }
}
