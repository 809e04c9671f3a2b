//! Settings as people type them. Every accepted spelling is in this file.

use super::{Name, Settings, rules};
use crate::school::lessons;
use crate::sim::KNOTS;

const LONGEST_VALUE: usize = 64;
const COMPASS: [&str; 16] =
    ["n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"];
const DEGREES: &[&str] = &["°", "º", "˚", "deg", "degree", "degrees"];
const KNOT_UNITS: &[&str] = &["kn", "kt", "kts", "knot", "knots"];
const METRE_UNITS: &[&str] = &["m/s"];

impl Settings {
    /// Takes in one typed setting. An unknown name or an empty value changes nothing.
    pub fn with_typed(self, name: &str, value: &str) -> Self {
        let (key, tidy_value) = (tidy(name), tidy(value));
        match rules::LITE.iter().chain(rules::TUTOR).find(|rule| rule.key == key) {
            Some(rule) if !tidy_value.is_empty() => {
                let readable = value.chars().nth(LONGEST_VALUE).is_none();
                let number = readable.then(|| read(rule.name, &tidy_value)).flatten();
                self.with(rule.name, Some(number.unwrap_or(f64::NAN)))
            }
            _ => self,
        }
    }
}

fn tidy(typed: &str) -> String {
    let plain = |character: char| match character {
        ',' => '.',
        '−' | '–' => '-',
        other => other.to_ascii_lowercase(),
    };
    typed.chars().filter(|character| !character.is_whitespace()).map(plain).collect()
}

fn read(name: Name, value: &str) -> Option<f64> {
    let value = value.strip_prefix('+').unwrap_or(value);
    let value = without(value, DEGREES).unwrap_or(value);
    let choice = |choices: &[&str]| choices.iter().position(|&choice| choice == value).map(|place| place as f64);
    let in_units = |units: &[&str]| without(value, units).and_then(number);
    match name {
        Name::Mode => choice(&["lite", "tutor"]),
        Name::View => choice(&["boat", "vectors"]),
        Name::Chart => choice(&["none", "curves", "polar"]),
        Name::Help | Name::Frozen => choice(&["0", "1"]).or_else(|| choice(&["false", "true"])),
        Name::Lesson => lessons::place_of(value).map(|place| place as f64),
        Name::Wind | Name::Heading => choice(&COMPASS).map(|point| point * 22.5).or_else(|| number(value)),
        Name::Tws => in_units(KNOT_UNITS).map(|knots| knots / KNOTS).or(in_units(METRE_UNITS)).or(number(value)),
        Name::Speed => in_units(METRE_UNITS).map(|speed| speed * KNOTS).or(in_units(KNOT_UNITS)).or(number(value)),
        Name::Seed => number(value).filter(|seed| seed.fract() == 0.0),
        Name::Zoom | Name::Sheet | Name::Leeway | Name::Boom => number(value),
    }
}

fn without<'a>(value: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| value.strip_suffix(ending))
}

fn number(value: &str) -> Option<f64> {
    let decimal =
        !value.is_empty() && value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'+' | b'-'));
    decimal.then(|| parse(value)).filter(|number| number.is_finite())
}

/// Rust's own float parser would be a tenth of the download.
#[cfg(target_arch = "wasm32")]
fn parse(decimal: &str) -> f64 {
    wasm_bindgen::JsValue::from_str(decimal).unchecked_into_f64()
}

#[cfg(not(target_arch = "wasm32"))]
fn parse(decimal: &str) -> f64 {
    decimal.parse().unwrap_or(f64::NAN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{assert_near, seeded};
    use proptest::prelude::*;

    fn typed(name: &str, value: &str) -> f64 {
        Settings::default().with_typed(name, value).0.into_iter().flatten().next().unwrap()
    }

    #[test]
    fn reads_values_as_people_type_them() {
        let cases = [
            ("wind", &["247.5", " WSW ", "+247,5°", "247.5 DEG", "247.5\u{a0}degrees", "2.475e2"][..], 247.5),
            (" WIND", &["-90", "−90º"], -90.0),
            ("tws", &["5", "5 m/s", "9.7192kn", "9,7192 Knots", "9.7192kts", "9.7192 kt", "9.7192knot"], 5.0),
            ("speed", &["9.7192", "9.7192 kn", "5m/s"], 9.7192),
            ("help", &["0", "FALSE"], 0.0),
            ("frozen", &["1", "+1", "True"], 1.0),
            ("mode", &["Tutor"], 1.0),
            ("view", &["VECTORS "], 1.0),
            ("lesson", &["No-Go"], 3.0),
            ("seed", &["42", "42.0"], 42.0),
        ];
        for (name, spellings, expected) in cases {
            spellings.iter().for_each(|value| assert_near(typed(name, value), expected, 1e-9));
        }
    }

    #[test]
    fn refuses_what_it_cannot_read() {
        for value in ["abc", "NaN", "inf", "1e999", "0x10", "1.2.3", "kn", "°", "9 mph", "--1", &"1".repeat(65)] {
            assert!(typed("tws", value).is_nan(), "{value}");
        }
        assert!(typed("seed", "1.5").is_nan() && typed("help", "2").is_nan() && typed("lesson", "fly").is_nan());
        assert_eq!(typed("wind", &format!("{:0>64}", 7)), 7.0);
    }

    #[test]
    fn the_last_value_counts_and_empty_or_unknown_ones_do_not() {
        let pairs = [("wind", "abc"), ("Wind", "90"), ("wind", " "), ("utm_source", "x")];
        let settings =
            pairs.iter().fold(Settings::default(), |settings, (name, value)| settings.with_typed(name, value));
        assert_eq!(settings.0, Settings::default().with(Name::Wind, Some(90.0)).0);
    }

    proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn any_text_is_checked_into_range(rule in 0..rules::TUTOR.len(), value in "[-+0-9.,e °kntms/]{0,9}|\\PC{0,70}") {
            let rule = &rules::TUTOR[rule];
            let (settings, notice) = Settings::default().with_typed(rule.key, &value).checked(rules::TUTOR);
            prop_assert!((rule.range.0..=rule.range.1).contains(&settings.number(rule)));
            prop_assert!(notice.len() < 150);
        }
    }
}
