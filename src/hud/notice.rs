use super::{Button, Shell, live, press, words};
use leptos::prelude::*;

/// Says which settings could not be used as given.
#[component]
pub fn Notice(shell: Shell) -> impl IntoView {
    let notice = shell.notice;
    view! {
        <div class="panel" data-part="notice" role="alert" hidden=live(move || notice.get().is_empty())>
            <Button label="Dismiss" class="icon close" on_press=press(move || notice.set(String::new())) />
            <p>{words(move || notice.get())}</p>
        </div>
    }
}
