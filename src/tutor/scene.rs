//! Joins a Tutor session to the island.

use super::desk::Desk;
use super::slider::{self, Thumb};
use super::stage::Grip;
use super::{actions, hint, share};
use crate::hud::{Place, SettingsFeed};
use crate::island::{Hold, Scene, keys};
use crate::paint::canvas::Screen;
use crate::paint::figure::{Figure, Plate};
use crate::paint::sea::Sea;
use crate::paint::voyage::Voyage;
use crate::school::legend::situation;
use crate::school::{Command, Dashboard, Panel, Session, View};
use crate::sim::Pull;
use leptos::prelude::*;
use web_sys::{Element, Event, HtmlElement};

pub struct TutorScene {
    root: HtmlElement,
    desk: Desk,
    settings: SettingsFeed,
    session: Session,
    published: Option<Dashboard>,
    help_is_open: bool,
    voyage: Voyage,
    plates: [Plate; Figure::ALL.len()],
    thumbs: [Thumb; slider::ALL.len()],
    grip: Grip,
}

impl TutorScene {
    pub fn boxed(root: &HtmlElement, desk: Desk, settings: SettingsFeed) -> Box<dyn Scene> {
        Box::new(Self {
            root: root.clone(),
            desk,
            session: Session::new(&settings.now),
            settings,
            published: None,
            help_is_open: desk.shell.help_is_open(),
            voyage: Voyage::new(Sea::new(root)),
            plates: Figure::ALL.map(|figure| Plate::find(root, figure)),
            thumbs: slider::ALL.map(|slider| Thumb::find(root, slider)),
            grip: Grip::default(),
        })
    }

    fn obey(&mut self, command: Command) {
        let (shell, lesson) = (self.desk.shell, self.session.shown.lesson);
        self.session.apply(command);
        if matches!(command, Command::Show(_) | Command::Chart(_) | Command::Panel(_) | Command::Open(_)) {
            shell.set_help(false);
            self.desk.shared.try_set(String::new());
        }
        if shell.place == Place::Site && lesson != self.session.shown.lesson {
            _ = share::show_lesson_in_address(&self.session.shown);
        }
    }
}

impl Scene for TutorScene {
    fn follow_signals(&mut self) {
        self.settings.follow();
        self.session.follow(&self.settings.now);
        self.help_is_open = self.desk.shell.help_is_open();
        if self.help_is_open {
            self.session.apply(Command::Panel(Panel::None));
        }
    }

    fn held_keys(&self) -> &'static [(&'static str, Hold)] {
        &keys::HELD_KEYS
    }

    fn press(&mut self, character: char, repeat: bool) -> bool {
        match character {
            '.' => self.obey(Command::Step),
            'm' | 'v' | ' ' | 'r' | 'h' if repeat => {}
            'm' => self.obey(Command::Show(View::Boat)),
            'v' => self.obey(Command::Show(View::Vectors)),
            ' ' => self.obey(Command::Freeze),
            'r' => self.obey(Command::Restart),
            'h' => self.desk.shell.toggle_help(),
            keys::ESCAPE => {
                hint::show(&self.root, &self.root);
                // With no panel to close, it is left to the host, which may have a dialog.
                if self.session.shown.panel == Panel::None {
                    return false;
                }
                self.obey(Command::Panel(Panel::None));
            }
            _ => return false,
        }
        true
    }

    fn click(&mut self, label: &str) {
        match (label, actions::command(label)) {
            (_, Some(command)) => self.obey(command),
            (actions::COPY_LINK, _) => share::copy_link(&self.session.shown, self.desk.shared),
            (actions::SAVE_PICTURE, _) => _ = share::save_picture(&self.session),
            _ => self.desk.shell.click(label),
        }
    }

    fn point(&mut self, event: &Event, target: &Element) -> bool {
        let kind = event.type_();
        hint::follow(&self.root, &kind, event, target);
        let slid = self.thumbs.iter_mut().find_map(|thumb| thumb.command(&kind, event, target));
        let command = slid.or(self.grip.command(&kind, event, target));
        command.inspect(|&command| self.obey(command)).is_some() || kind == "input"
    }

    fn advance(&mut self, pull: Pull, dt: f64) -> bool {
        let moving = self.session.advance(pull, dt, self.help_is_open);
        self.thumbs.iter_mut().for_each(|thumb| thumb.follow(&self.session.shown));
        moving
    }

    fn paint(&mut self, screen: &Screen) -> bool {
        let sailed = !screen.size.is_zero_area() && self.voyage.paint(screen, &self.session);
        self.plates.iter_mut().fold(sailed, |painted, plate| plate.paint(screen, &self.session.shown.now) | painted)
    }

    fn publish(&mut self) {
        if self.published.replace(self.session.shown) != self.published {
            self.desk.publish(&self.session.shown);
        }
    }

    fn describe(&self) -> String {
        situation(&self.session.shown.now.state) + if self.session.shown.frozen { ". Frozen." } else { "." }
    }
}
