//! The list of lessons, and the card of the one that is open.

use super::actions::{self, Action};
use super::desk::Desk;
use crate::hud::live;
use crate::school::lessons::LESSONS;
use crate::school::{Dashboard, Panel, Turn};
use crate::text;
use leptos::prelude::*;

pub fn list(desk: Desk) -> impl IntoView {
    let rows = LESSONS.iter().enumerate().map(|(place, lesson)| {
        view! {
            <li data-passed=live(move || desk.shown().passed >> place & 1 == 1)>
                {desk.button(Action::named(lesson.title))}
            </li>
        }
    });
    view! {
        <div class="panel sheet" role="region" aria-label="Lessons" hidden=desk.flag(|shown| shown.panel != Panel::Lessons)>
            {desk.button(actions::CLOSE)}
            <h2>"Lessons"</h2>
            <ol>{rows.collect_view()}</ol>
            {desk.button(actions::FREE_SAILING)}
        </div>
    }
}

pub fn card(desk: Desk) -> impl IntoView {
    view! {
        <div
            class="panel"
            data-part="lesson"
            role="region"
            aria-label="Lesson"
            hidden=desk.flag(|shown| shown.lesson.is_none())
            data-waiting=desk.flag(|shown| shown.turn == Turn::Waiting)
            data-over=desk.flag(|shown| shown.is_finished() || shown.has_failed())
            data-done=desk.flag(|shown| shown.is_passed())
        >
            {desk.button(actions::FREE_SAILING.class("icon close"))}
            <h2>{desk.words(title)}</h2>
            <div class="words" role="status">
                {desk.prose("brief", brief)}
                {desk.prose("goal", goal)}
            </div>
            <div class="foot">
                {desk.buttons("row", actions::LESSON)}
                <p class="aside">{desk.words(cue)}</p>
            </div>
        </div>
    }
}

fn title(shown: &Dashboard) -> String {
    let numbered = |place: usize| [&text::whole(place as f64 + 1.0), ". ", LESSONS[place].title].concat();
    shown.lesson.map(numbered).unwrap_or_default()
}

fn brief(shown: &Dashboard) -> String {
    shown.open_lesson().filter(|_| !shown.is_finished() && !shown.has_failed()).map_or("", |lesson| lesson.brief).into()
}

fn goal(shown: &Dashboard) -> String {
    let closing = shown.open_lesson().map_or("", |lesson| lesson.closing);
    match (shown.now.progress.fault, shown.goal()) {
        (Some(fault), _) => ["Not yet. ", fault].concat(),
        (_, Some(goal)) => goal.words.into(),
        _ if shown.is_passed() => ["Done! ", closing].concat(),
        _ => closing.into(),
    }
}

/// The live line beside the buttons. Most goals are an angle off the wind, which the legend does not give.
fn cue(shown: &Dashboard) -> String {
    let off_wind = text::degrees(shown.now.state.wind_angle().abs_degrees()) + " off the wind";
    match shown.turn {
        _ if shown.frozen => "Frozen. Drag Rewind, or press play.".into(),
        _ if shown.has_failed() || shown.is_finished() => String::new(),
        Turn::Waiting => "To start, move a slider or press an arrow key.".into(),
        Turn::Pilot => "Watch the sliders. ".to_owned() + &off_wind,
        Turn::Learner if shown.now.progress.held > 0.0 => off_wind + ". Hold it there…",
        Turn::Learner => off_wind,
    }
}
