//! Both modes, rendered on a server and hydrated in the browser.

use leptos::prelude::*;
use sail2d::{Sail2d, SailTutor};

#[component]
fn App() -> impl IntoView {
    view! {
        <h1>"Rendered on a server"</h1>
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
                <HydrationScripts options />
            </head>
            <body><App /></body>
        </html>
    }
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_body(App);
}
