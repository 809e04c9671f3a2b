use super::{Button, Shell, live, words};
use leptos::prelude::*;

/// Says which settings could not be used as given.
#[component]
pub fn Notice(shell: Shell) -> impl IntoView {
    let notice = shell.notice;
    view! {
        <div class="panel" data-part="notice" role="alert" hidden=live(move || notice.get().is_empty())>
            <Button label="Dismiss" class="icon close" />
            <p>{words(move || notice.get())}</p>
        </div>
    }
}
