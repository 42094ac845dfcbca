//! The pages. Components draw state and send intents; no rule of the game lives here.

mod account;
mod admin;
mod coach_access;
mod components;
mod home;
mod not_found;
mod play;
mod setup;
mod skills;

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::{Lazy, LazyRoute, lazy_route, path};

use crate::client::Profile;
use components::{Notice, TermDialog};

/// A page whose code is downloaded only when it is opened, so that the table stays light.
macro_rules! lazy_pages {
    ($($name:ident: $page:path,)*) => {$(
        struct $name;

        #[lazy_route]
        impl LazyRoute for $name {
            fn data() -> Self {
                Self
            }

            fn view(_route: Self) -> AnyView {
                $page().into_any()
            }
        }
    )*};
}

lazy_pages! {
    AccountPage: account::Account,
    AdminPage: admin::Admin,
}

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
                <Route path=path!("/account") view={Lazy::<AccountPage>::new()} />
                <Route path=path!("/admin") view={Lazy::<AdminPage>::new()} />
                <Route path=path!("/coach-access") view=coach_access::CoachAccess />
            </Routes>
        </Router>
        <Notice />
        <TermDialog />
    }
}
