//! One check for settings, whether they come from a URL, an attribute or a prop.
//!
//! Every setting is a number: a flag is 0 or 1, and a choice is its place in a list. NaN means unreadable.

pub mod rules;
#[cfg(any(feature = "site", test))]
pub mod spelling;

use crate::sim::Wind;
use crate::text;
pub use rules::{Name, Rule};

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings([Option<f64>; Name::COUNT]);

impl Settings {
    pub fn with(mut self, name: Name, value: Option<f64>) -> Self {
        self.0[name as usize] = value;
        self
    }

    pub fn given(&self, name: Name) -> Option<f64> {
        self.0[name as usize]
    }

    pub fn number(&self, rule: &Rule) -> f64 {
        self.given(rule.name).unwrap_or(rule.default.0)
    }

    pub fn flag(&self, rule: &Rule) -> bool {
        self.number(rule) != 0.0
    }

    pub fn wind(&self, speed: &Rule) -> Wind {
        Wind::new(self.number(&rules::WIND), self.number(speed))
    }

    pub fn differs(&self, other: &Self, names: &[Name]) -> bool {
        names.iter().any(|&name| self.given(name) != other.given(name))
    }

    /// The settings that `rules` name, made safe, and a line of notice for each that had to be changed.
    pub fn checked(&self, rules: &[Rule]) -> (Self, String) {
        let (mut checked, mut notice) = (Self::default(), String::new());
        for rule in rules {
            let Some(given) = self.given(rule.name) else { continue };
            let value = given.is_finite().then(|| rule.nearest(given));
            checked = checked.with(rule.name, value);
            let (fault, used) = match value {
                Some(value) if value == given => continue,
                Some(value) => ("is out of range", text::short(value) + rule.unit),
                None => ("could not be read", rule.default.1.to_owned()),
            };
            notice += &format!("“{}” {fault}. It takes {}. Using {used}.\n", rule.key, rule.accepts);
        }
        (checked, notice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lite(name: Name, value: f64) -> (Settings, String) {
        Settings::default().with(Name::Wind, Some(90.0)).with(name, Some(value)).checked(rules::LITE)
    }

    #[test]
    fn a_value_out_of_range_takes_the_nearest_limit() {
        let (settings, notice) = lite(Name::Tws, 99.0);
        assert_eq!(settings.wind(&rules::LITE_TWS), Wind::new(90.0, 30.0));
        assert_eq!(notice, "“tws” is out of range. It takes 2 to 30 m/s, or knots such as 12kn. Using 30 m/s.\n");
    }

    #[test]
    fn an_unreadable_value_takes_the_default() {
        for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            let (settings, notice) = lite(Name::Zoom, value);
            assert_eq!(settings.number(&rules::LITE_ZOOM), 1.0);
            assert_eq!(notice, "“zoom” could not be read. It takes 0.5 to 8. Using 1.\n");
        }
    }

    #[test]
    fn limits_and_the_other_modes_settings_pass_in_silence() {
        for (name, value) in [(Name::Tws, 2.0), (Name::Zoom, 8.0), (Name::Wind, -1e300), (Name::Sheet, f64::NAN)] {
            assert_eq!(lite(name, value).1, "");
        }
    }
}
