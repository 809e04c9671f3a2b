//! The signals that every mode has: settings in; help, notice and readings out.

use super::HelpState;
use crate::Readings;
use crate::settings::{Name, Rule, Settings, rules};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// In someone else's page, whose address is not ours.
    Embedded,
    Site,
}

/// Reads the settings as given, tracking any signals among them.
pub type Source = Arc<dyn Fn() -> Settings + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Shell {
    pub place: Place,
    pub(super) notice: RwSignal<String>,
    help: RwSignal<bool>,
    host_sets_help: bool,
    readings: RwSignal<Readings>,
    host_readings: Option<RwSignal<Readings>>,
}

/// Follows the settings through their changes.
#[derive(Clone)]
pub struct SettingsFeed {
    source: Source,
    rules: &'static [Rule],
    shell: Shell,
    last_notice: String,
    pub now: Settings,
}

impl Shell {
    pub fn new(place: Place, help: Option<HelpState>, host_readings: Option<RwSignal<Readings>>) -> Self {
        let (host_sets_help, help) = (help.is_some(), help.unwrap_or_else(|| true.into()).0);
        let (notice, readings) = (RwSignal::default(), RwSignal::default());
        Self { place, notice, help, host_sets_help, readings, host_readings }
    }

    pub fn feed(self, source: Source, rules: &'static [Rule]) -> SettingsFeed {
        let mut feed =
            SettingsFeed { source, rules, shell: self, last_notice: String::new(), now: Settings::default() };
        untrack(|| feed.follow());
        feed
    }

    pub fn help_is_open(self) -> bool {
        self.help.try_get().unwrap_or_default()
    }

    pub fn set_help(self, open: bool) {
        self.help.try_set(open);
    }

    /// Closes help, unless the host or a setting has said how it starts.
    pub fn start_without_help(self, settings: &Settings) {
        if !self.host_sets_help && settings.given(Name::Help).is_none() {
            self.set_help(false);
        }
    }

    pub fn toggle_help(self) {
        self.set_help(!untrack(|| self.help_is_open()));
    }

    /// Acts on the buttons that every mode has.
    pub fn click(self, label: &str) {
        match label {
            "Help" => self.toggle_help(),
            "Close help" => self.set_help(false),
            "Dismiss" => _ = self.notice.try_set(String::new()),
            _ => {}
        }
    }

    pub fn readings(self) -> Readings {
        self.readings.get()
    }

    /// For the first render, which may be on a server, where the host's own signal is left alone.
    pub fn show(self, readings: Readings) {
        self.readings.try_set(readings);
    }

    pub fn publish(self, readings: Readings) {
        self.show(readings);
        // A host may steer the wind by these readings, so an unchanged one must not wake it.
        if let Some(host) = self.host_readings
            && host.try_get_untracked() != Some(readings)
        {
            host.try_set(readings);
        }
    }
}

impl SettingsFeed {
    /// Checks the settings again, raises any new notice, and gives the settings as they were before.
    pub fn follow(&mut self) -> Settings {
        let (now, notice) = (self.source)().checked(self.rules);
        if notice != self.last_notice {
            self.last_notice.clone_from(&notice);
            self.shell.notice.try_set(notice);
        }
        if now.differs(&self.now, &[Name::Help]) {
            self.shell.set_help(now.flag(&rules::HELP));
        }
        std::mem::replace(&mut self.now, now)
    }
}

/// The settings of a Leptos host: fixed props, and a wind that may change.
pub fn from_props(fixed: Settings, wind: Option<Signal<f64>>, tws: Option<Signal<f64>>) -> Source {
    let read = |prop: Option<Signal<f64>>| prop.and_then(|signal| signal.try_get());
    Arc::new(move || fixed.with(Name::Wind, read(wind)).with(Name::Tws, read(tws)))
}
