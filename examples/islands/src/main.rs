//! An ordinary Leptos server. Run it with `scripts/example serve islands`.

use axum::Router;
use islands_host::page;
use leptos::prelude::*;
use leptos_axum::{LeptosRoutes, file_and_error_handler, generate_route_list};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = get_configuration(None)?.leptos_options;
    let listener = tokio::net::TcpListener::bind(options.site_addr).await?;
    let for_page = options.clone();
    let app = Router::new()
        .leptos_routes(&options, generate_route_list(|| ()), move || page(for_page.clone()))
        .fallback(file_and_error_handler(page))
        .with_state(options);
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}
