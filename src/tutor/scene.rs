//! Joins a Tutor session to the island.

use super::desk::{Desk, Order};
use super::{hint, share};
use crate::hud::{Place, SettingsFeed};
use crate::island::{Guard, Hold, Scene, keys};
use crate::paint::canvas::Screen;
use crate::paint::figure::{Figure, Plate};
use crate::paint::sea::Sea;
use crate::paint::voyage::Voyage;
use crate::school::legend::situation;
use crate::school::{Command, Dashboard, Panel, Session, View};
use crate::sim::Pull;
use leptos::prelude::*;
use web_sys::HtmlElement;

pub struct TutorScene {
    root: HtmlElement,
    desk: Desk,
    settings: SettingsFeed,
    session: Session,
    published: Option<Dashboard>,
    help_is_open: bool,
    voyage: Voyage,
    plates: [Plate; Figure::ALL.len()],
    _hints: Guard,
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
            _hints: hint::attach(root),
        })
    }

    fn obey(&mut self, order: Order) {
        let shell = self.desk.shell;
        match order {
            Order::Help => shell.toggle_help(),
            Order::CopyLink => share::copy_link(&self.session.shown, self.desk.shared),
            Order::SavePicture => _ = share::save_picture(&self.session),
            Order::Session(command) => {
                let lesson = self.session.shown.lesson;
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
    }
}

impl Scene for TutorScene {
    fn follow_signals(&mut self) {
        self.settings.follow();
        self.session.follow(&self.settings.now);
        self.desk.take_orders().into_iter().for_each(|order| self.obey(order));
        self.help_is_open = self.desk.shell.help_is_open();
        if self.help_is_open {
            self.session.apply(Command::Panel(Panel::None));
        }
    }

    fn held_keys(&self) -> &'static [(&'static str, Hold)] {
        &keys::HELD_KEYS
    }

    fn press(&mut self, character: char, repeat: bool) -> bool {
        let order = match character {
            'm' => Order::Session(Command::Show(View::Boat)),
            'v' => Order::Session(Command::Show(View::Vectors)),
            ' ' => Order::Session(Command::Freeze),
            '.' => Order::Session(Command::Step),
            'r' => Order::Session(Command::Restart),
            'h' => Order::Help,
            keys::ESCAPE => {
                hint::hide(&self.root);
                self.desk.command(Command::Panel(Panel::None));
                // The host may have its own use for it, such as closing a dialog.
                return false;
            }
            _ => return false,
        };
        if !repeat || character == '.' {
            self.desk.order(order);
        }
        true
    }

    fn advance(&mut self, pull: Pull, dt: f64) -> bool {
        let levers = self.session.shown.now.input;
        let moving = self.session.advance(pull, dt, self.help_is_open);
        if levers != self.session.shown.now.input {
            self.desk.move_levers(self.session.shown.now.input);
        }
        moving
    }

    fn paint(&mut self, screen: &Screen) -> bool {
        let sailed = !screen.size.is_zero_area() && self.voyage.paint(screen, &self.session);
        self.plates.iter_mut().fold(sailed, |painted, plate| plate.paint(screen, &self.session.shown.now) | painted)
    }

    fn publish(&mut self) {
        if self.published.replace(self.session.shown) != self.published {
            self.desk.publish(self.session.shown);
        }
    }

    fn describe(&self) -> String {
        situation(&self.session.shown.now.state) + if self.session.shown.frozen { ". Frozen." } else { "." }
    }
}
