use super::{Button, Place, Shell, live};
use leptos::prelude::*;

/// Whether help is open: a `bool` for how it starts, or an `RwSignal<bool>` that both the host and the player change.
#[derive(Clone, Copy, Debug)]
pub struct HelpState(pub(super) RwSignal<bool>);

impl From<bool> for HelpState {
    fn from(open: bool) -> Self {
        Self(RwSignal::new(open))
    }
}

impl From<RwSignal<bool>> for HelpState {
    fn from(open: RwSignal<bool>) -> Self {
        Self(open)
    }
}

#[component]
pub fn Help(
    shell: Shell,
    /// The query and the words of the link to the other mode, which only the site has.
    link: (&'static str, &'static str),
    children: TypedChildren<impl IntoView + 'static>,
) -> impl IntoView {
    let on_site = (shell.place == Place::Site).then(|| {
        view! {
            <p class="aside">
                "Set the wind in the address: " <code>"?wind=NE&tws=12kn"</code> ". A bare speed is " <code>"m/s"</code> "."
            </p>
            <a href=link.0>{link.1}</a>
        }
    });
    view! {
        <div class="panel" data-part="help" role="region" aria-label="Help" hidden=live(move || !shell.help_is_open())>
            <Button label="Close help" class="icon close" />
            {children.into_inner()()}
            {on_site}
        </div>
    }
}
