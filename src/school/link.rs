//! Query strings that reopen a picture or a lesson.

use super::{Chart, Dashboard, View};
use crate::sim::KNOTS;
use crate::sim::math::limit;
use crate::text::short;

/// The wind's limits in knots, rounded inward so that a link never raises a notice.
const WIND_KNOTS: (f64, f64) = (3.89, 58.31);

/// Reopens this moment, frozen.
pub fn to_picture(dashboard: &Dashboard) -> String {
    let (state, boat) = (dashboard.now.state, dashboard.now.state.boat);
    let mut query = ["?mode=tutor&view=", dashboard.view.name()].concat();
    if dashboard.view == View::Vectors && dashboard.chart != Chart::None {
        query += &["&chart=", dashboard.chart.name()].concat();
    }
    for (name, value, unit) in [
        ("&wind=", state.wind.from.degrees(), ""),
        ("&tws=", limit(state.wind.speed * KNOTS, WIND_KNOTS.0, WIND_KNOTS.1), "kn"),
        ("&heading=", boat.heading.degrees(), ""),
        ("&sheet=", dashboard.now.input.sheet, ""),
        ("&speed=", boat.speed() * KNOTS, ""),
        ("&leeway=", boat.leeway().degrees(), ""),
        ("&boom=", boat.boom.degrees(), ""),
        ("&zoom=", dashboard.zoom, ""),
    ] {
        query += &[name, &short(value), unit].concat();
    }
    query + "&frozen=1&help=0"
}

/// The same query, naming this lesson or none.
pub fn with_lesson(query: &str, lesson: Option<&str>) -> String {
    let mut kept = String::new();
    for pair in query.trim_start_matches('?').split('&') {
        let name = pair.split('=').next().unwrap_or(pair);
        if !name.is_empty() && !name.eq_ignore_ascii_case("lesson") {
            kept += &[if kept.is_empty() { "?" } else { "&" }, pair].concat();
        }
    }
    lesson.map_or_else(|| kept.clone(), |name| [&kept, "&lesson=", name].concat())
}
