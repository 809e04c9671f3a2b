//! Tutor as a component: its props, and how its HUD is laid out.

mod actions;
mod desk;
mod help;
mod hint;
mod lesson_card;
mod scene;
mod share;
mod slider;
mod stage;
mod tools;

use crate::hud::{HelpState, Notice, Place, Rose, Shell, Source, from_props, words};
use crate::island::Island;
use crate::school::legend::{LEGEND, situation};
use crate::school::{Chart, Session, View, glossary, lessons};
use crate::settings::{Name, Settings, rules};
use crate::{Readings, hud::Readout};
use desk::Desk;
use leptos::prelude::*;
use scene::TutorScene;

const STYLE: &str = concat!(
    include_str!("../../style/tutor/hud.css"),
    include_str!("../../style/tutor/cards.css"),
    include_str!("../../style/tutor/stage.css"),
    include_str!("../../style/tutor/sliders.css"),
    include_str!("../../style/tutor/boxes.css"),
);

/// The sailing tutor: a sail that you trim, live force diagrams, and lessons.
///
/// It is sized, and checks its props, as [`Sail2d`](crate::Sail2d) does.
///
/// ```
/// # use leptos::prelude::*;
/// # use sail2d::{SailTutor, View};
/// # fn page() -> impl IntoView {
/// view! { <SailTutor view=View::Vectors heading=90.0 sheet=40.0 /> }
/// # }
/// ```
#[component]
pub fn SailTutor(
    /// Where the wind comes from, in degrees: a value or a signal. Default: 0, the north.
    #[prop(optional, into)]
    wind: Option<Signal<f64>>,
    /// The wind's speed, from 2 to 30 m/s: a value or a signal. Default: 5.14, which is 10 knots.
    #[prop(optional, into)]
    tws: Option<Signal<f64>>,
    /// The first scale, from 0.5 to 8. Default: 4, where a metre is 16 px.
    #[prop(optional)]
    zoom: Option<f64>,
    /// The first view. Default: the boat.
    #[prop(optional)]
    view: View,
    /// What the vector view first shows besides its arrows. Default: nothing.
    #[prop(optional)]
    chart: Chart,
    /// The heading at the start, in degrees. Default: into the wind.
    #[prop(optional)]
    heading: Option<f64>,
    /// The sheet at the start, from 10 to 90 degrees. Default: 90.
    #[prop(optional)]
    sheet: Option<f64>,
    /// The speed at the start, from 0 to 15 knots. Default: 0.
    #[prop(optional)]
    speed: Option<f64>,
    /// Starts frozen.
    #[prop(optional)]
    frozen: bool,
    /// Opens a lesson by name, such as `"tack"`. Default: free sailing.
    #[prop(optional, into)]
    lesson: Option<String>,
    /// Whether help is open: a `bool`, or an `RwSignal<bool>` to share. Default: open, unless a lesson is.
    #[prop(optional, into)]
    help: Option<HelpState>,
    /// Is set to the live readings, at least ten times a second while the boat sails.
    #[prop(optional)]
    readings: Option<RwSignal<Readings>>,
) -> impl IntoView {
    let lesson = lesson.as_deref().map(str::trim).filter(|name| !name.is_empty());
    let fixed = Settings::default()
        .with(Name::Zoom, zoom)
        .with(Name::View, Some(f64::from(view as u8)))
        .with(Name::Chart, Some(f64::from(chart as u8)))
        .with(Name::Heading, heading)
        .with(Name::Sheet, sheet)
        .with(Name::Speed, speed)
        .with(Name::Frozen, Some(f64::from(frozen)))
        .with(Name::Lesson, lesson.map(|name| lessons::place_of(name).map_or(f64::NAN, |place| place as f64)));
    tutor(Shell::new(Place::Embedded, help, readings), from_props(fixed, wind, tws))
}

pub fn tutor(shell: Shell, source: Source) -> impl IntoView {
    let settings = shell.feed(source, rules::TUTOR);
    let first = Session::new(&settings.now).shown;
    if first.lesson.is_some() {
        shell.start_without_help(&settings.now);
    }
    shell.show(first.now.readings());
    let desk = Desk::new(shell, first);
    let scene = Box::new(move |root: &_| TutorScene::boxed(root, desk, settings.clone()));
    let legend = LEGEND.iter().map(move |entry| {
        view! {
            <div>
                <dt inner_html=words(|| glossary::hinted(entry.label, entry.meaning))></dt>
                <dd><Readout name=entry.hook text=words(move || entry.value(&desk.shown().now)) /></dd>
            </div>
        }
    });
    view! {
        <Island
            mode="tutor"
            label="Sailing tutor. Steer with the left and right arrows, and trim the sail with up and down."
            scene
            attr:data-view=desk.words(|shown| shown.view.name().into())
            attr:data-frozen=desk.flag(|shown| shown.frozen)
        >
            <style>{STYLE}</style>
            <div class="hud">
                {desk.buttons("bar", actions::BAR)}
                <div class="panel weather">
                    <Rose shell />
                    {desk.prose("situation", |shown| situation(&shown.now.state))}
                </div>
                <div class="side">
                    <Notice shell />
                    {help::help(desk)}
                    {lesson_card::list(desk)}
                    {tools::tools(desk)}
                    {lesson_card::card(desk)}
                </div>
                {stage::stage(desk)}
                <div class="advice" data-part="coach" role="status">
                    {desk.prose("panel", |shown| shown.advice.map(|advice| advice.words()).unwrap_or_default())}
                </div>
                {tools::rewind_bar(desk)}
                <div class="levers">{slider::slider(desk, &slider::RUDDER)} {slider::slider(desk, &slider::SHEET)}</div>
                <dl class="panel legend">{legend.collect_view()}</dl>
                <p class="hint" role="tooltip" hidden></p>
            </div>
        </Island>
    }
}
