//! A static page whose only live part is an island with the boats in it.

use leptos::prelude::*;
use sail2d::{Sail2d, SailTutor};

#[island]
fn Boats() -> impl IntoView {
    view! {
        <Sail2d wind=180.0 tws=9.0 />
        <SailTutor lesson="go" />
    }
}

pub fn page(options: LeptosOptions) -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <link rel="icon" href="data:," />
                <HydrationScripts options islands=true />
            </head>
            <body>
                <h1>"Boats on an island"</h1>
                <Boats />
            </body>
        </html>
    }
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}
