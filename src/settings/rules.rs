//! What each setting accepts, and its default.

use crate::sim::KNOTS;
use crate::sim::math::limit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Mode,
    Wind,
    Tws,
    Zoom,
    Help,
    Seed,
    View,
    Chart,
    Heading,
    Sheet,
    Speed,
    Leeway,
    Boom,
    Frozen,
    Lesson,
}

impl Name {
    pub const COUNT: usize = Self::Lesson as usize + 1;
}

pub struct Rule {
    pub name: Name,
    /// Its name in a URL or an attribute.
    pub key: &'static str,
    pub accepts: &'static str,
    pub range: (f64, f64),
    pub unit: &'static str,
    /// As a number, and in a notice's words.
    pub default: (f64, &'static str),
}

impl Rule {
    /// The value in range that is nearest.
    pub fn nearest(&self, value: f64) -> f64 {
        limit(value, self.range.0, self.range.1)
    }

    const fn new(name: Name, key: &'static str, accepts: &'static str, default: (f64, &'static str)) -> Self {
        Self { name, key, accepts, range: (f64::MIN, f64::MAX), unit: "", default }
    }

    const fn within(self, low: f64, high: f64, unit: &'static str) -> Self {
        Self { range: (low, high), unit, ..self }
    }
}

const DIRECTION: &str = "degrees, or a compass point such as NE";
const FLAG: &str = "0, 1, false or true";

pub const LITE: &[Rule] = &[MODE, WIND, LITE_TWS, LITE_ZOOM, HELP, SEED];
pub const TUTOR: &[Rule] =
    &[MODE, WIND, TUTOR_TWS, TUTOR_ZOOM, HELP, VIEW, CHART, HEADING, SHEET, SPEED, LEEWAY, BOOM, FROZEN, LESSON];

pub const MODE: Rule = Rule::new(Name::Mode, "mode", "lite or tutor", (0.0, "lite"));
pub const WIND: Rule = Rule::new(Name::Wind, "wind", DIRECTION, (0.0, "0°"));
pub const HELP: Rule = Rule::new(Name::Help, "help", FLAG, (1.0, "the default"));

pub const LITE_TWS: Rule =
    Rule::new(Name::Tws, "tws", "2 to 30 m/s, or knots such as 12kn", (6.0, "6 m/s")).within(2.0, 30.0, " m/s");
pub const LITE_ZOOM: Rule = Rule::new(Name::Zoom, "zoom", "0.5 to 8", (1.0, "1")).within(0.5, 8.0, "");
pub const SEED: Rule = Rule::new(Name::Seed, "seed", "a whole number from 0 to 4294967295", (0.0, "a random seed"))
    .within(0.0, u32::MAX as f64, "");

pub const TUTOR_TWS: Rule = Rule { default: (10.0 / KNOTS, "10 kn"), ..LITE_TWS };
pub const TUTOR_ZOOM: Rule = Rule { default: (4.0, "4"), ..LITE_ZOOM };
pub const VIEW: Rule = Rule::new(Name::View, "view", "boat or vectors", (0.0, "boat"));
pub const CHART: Rule = Rule::new(Name::Chart, "chart", "none, curves or polar", (0.0, "none"));
pub const HEADING: Rule = Rule::new(Name::Heading, "heading", DIRECTION, (0.0, "head to wind"));
pub const SHEET: Rule = Rule::new(Name::Sheet, "sheet", "10 to 90 degrees", (90.0, "90°")).within(10.0, 90.0, "°");
pub const SPEED: Rule = Rule::new(Name::Speed, "speed", "0 to 15 knots", (0.0, "0 kn")).within(0.0, 15.0, " kn");
pub const LEEWAY: Rule = Rule::new(Name::Leeway, "leeway", "degrees", (0.0, "0°"));
pub const BOOM: Rule =
    Rule::new(Name::Boom, "boom", "-90 to 90 degrees", (0.0, "where the wind puts it")).within(-90.0, 90.0, "°");
pub const FROZEN: Rule = Rule::new(Name::Frozen, "frozen", FLAG, (0.0, "false"));
pub const LESSON: Rule =
    Rule::new(Name::Lesson, "lesson", "a lesson's name, such as go or tack", (0.0, "free sailing"));
