//! The pages. Components draw state and send intents; no rule of the game lives here.

mod components;
mod home;
mod not_found;
mod play;
mod setup;
mod skills;

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;

use crate::client::Profile;
use components::{Notice, TermDialog};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    Profile::provide();
    components::provide_open_term();
    view! {
        <Router>
            <Routes fallback=not_found::NotFound>
                <Route path=path!("/") view=home::Home />
                <Route path=path!("/play") view=play::Play />
                <Route path=path!("/setup") view=setup::Setup />
                <Route path=path!("/skills") view=skills::Skills />
            </Routes>
        </Router>
        <Notice />
        <TermDialog />
    }
}
