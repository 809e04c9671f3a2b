//! Getting a moment out of the page: as a link, as a picture, and as the site's address.

use crate::paint::poster::paint_poster;
use crate::school::{Dashboard, Session, link};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub const COPIED: &str = "Link copied";

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page served over plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Sets `outcome` to [`COPIED`], or to the link if the browser refuses it.
pub fn copy_link(dashboard: &Dashboard, outcome: RwSignal<String>) {
    let link = page_address().0 + &link::to_picture(dashboard);
    let writing = write_to_clipboard(&link);
    leptos::task::spawn_local(async move {
        let copied = match writing {
            Ok(promise) => promise.await.is_ok(),
            Err(_) => false,
        };
        outcome.try_set(if copied { COPIED.into() } else { link });
    });
}

pub fn save_picture(session: &Session) -> Result<(), JsValue> {
    let download: HtmlElement = document().create_element("a")?.unchecked_into();
    download.set_attribute("download", "sail2d.png")?;
    download.set_attribute("href", &paint_poster(session).to_data_url()?)?;
    download.click();
    Ok(())
}

pub fn show_lesson_in_address(dashboard: &Dashboard) -> Result<(), JsValue> {
    let (page, query) = page_address();
    let address = page + &link::with_lesson(&query, dashboard.open_lesson().map(|lesson| lesson.name));
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))
}

/// The address up to its query, and the query.
fn page_address() -> (String, String) {
    let address = window().location().href().unwrap_or_default();
    let address = address.split('#').next().unwrap_or_default();
    let (page, query) = address.split_once('?').unwrap_or((address, ""));
    (page.into(), query.into())
}
