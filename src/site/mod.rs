//! The static site and the custom element: text settings in, a mounted mode out. `loader.js` is the other half.

use crate::Readings;
use crate::hud::{Place, Shell, Source};
use crate::island::Guard;
use crate::settings::{Settings, rules};
use leptos::mount::mount_to;
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// One boat in a page. Freeing it unmounts the boat.
#[wasm_bindgen]
pub struct Berth {
    parent: HtmlElement,
    place: Place,
    typed: Settings,
    boat: Option<Boat>,
}

struct Boat {
    is_tutor: bool,
    settings: RwSignal<Settings>,
    shell: Shell,
    _view: Guard,
}

#[wasm_bindgen]
impl Berth {
    /// An empty berth. `is_site` says that the page's address is ours.
    #[wasm_bindgen(constructor)]
    pub fn new(parent: HtmlElement, is_site: bool) -> Self {
        Self {
            parent,
            place: if is_site { Place::Site } else { Place::Embedded },
            typed: Settings::default(),
            boat: None,
        }
    }

    /// Takes one setting as typed, for the next `apply`.
    pub fn set(&mut self, name: &str, value: &str) {
        self.typed = self.typed.with_typed(name, value);
    }

    /// Hands the boat the settings typed since the last call, or mounts one if there is none in that mode.
    pub fn apply(&mut self) {
        let settings = std::mem::take(&mut self.typed);
        let is_tutor = settings.number(&rules::MODE) == 1.0;
        match &self.boat {
            Some(boat) if boat.is_tutor == is_tutor => boat.settings.set(settings),
            _ => {
                self.boat = None;
                self.boat = Some(Boat::mount(self.parent.clone(), self.place, settings, is_tutor));
            }
        }
    }

    /// The live readings, as a plain object.
    pub fn readings(&self) -> js_sys::Object {
        let now = self.boat.as_ref().map_or_else(Readings::default, |boat| untrack(|| boat.shell.readings()));
        let object = js_sys::Object::new();
        for (name, value) in [
            ("speed", Some(now.speed)),
            ("heading", Some(now.heading)),
            ("twa", Some(now.twa)),
            ("twd", Some(now.twd)),
            ("tws", Some(now.tws)),
            ("makingGood", now.making_good),
            ("sailAngle", now.sail_angle),
            ("apparentWind", now.apparent_wind),
            ("angleToBoat", now.angle_to_boat),
        ] {
            _ = js_sys::Reflect::set(&object, &name.into(), &value.map_or(JsValue::NULL, JsValue::from));
        }
        object
    }
}

impl Boat {
    fn mount(parent: HtmlElement, place: Place, settings: Settings, is_tutor: bool) -> Self {
        let owner = Owner::new();
        owner.with(|| {
            let (settings, shell) = (RwSignal::new(settings), Shell::new(place, None, None));
            let source: Source = Arc::new(move || settings.get());
            let view: Guard = if is_tutor {
                Box::new(mount_to(parent, move || crate::tutor::tutor(shell, source)))
            } else {
                Box::new(mount_to(parent, move || crate::lite::lite(shell, source)))
            };
            Self { is_tutor, settings, shell, _view: Box::new((view, owner.clone())) }
        })
    }
}
