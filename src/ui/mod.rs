//! The pages. Components draw state and send intents; no rule of the game lives here.

mod account;
mod admin;
mod coach_access;
mod components;
mod history;
mod home;
mod import;
mod live;
mod not_found;
mod play;
mod queens_blood;
mod setup;
mod skills;
mod study;

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::hooks::use_location;
use leptos_router::{Lazy, LazyRoute, lazy_route, path};

use crate::client::Profile;
use components::{Notice, TermDialog};

/// Every address that has a page. They are what is kept for use offline.
pub const PAGES: [&str; 18] = [
    "/",
    "/play",
    "/setup",
    "/skills",
    "/study",
    "/study/equity",
    "/study/hand",
    "/study/history",
    "/study/import",
    "/study/self-play",
    "/study/spot",
    "/live",
    "/queens-blood",
    "/queens-blood/decks",
    "/queens-blood/match",
    "/account",
    "/admin",
    "/coach-access",
];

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
    HistoryPage: history::History,
    ImportPage: import::Import,
    LivePage: live::Live,
    QueensBloodPage: queens_blood::QueensBlood,
    StudyPage: study::Study,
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
                <Route path=path!("/study/history") view={Lazy::<HistoryPage>::new()} />
                <Route path=path!("/study/import") view={Lazy::<ImportPage>::new()} />
                <Route path=path!("/study/:view?") view={Lazy::<StudyPage>::new()} />
                <Route path=path!("/live") view={Lazy::<LivePage>::new()} />
                <Route path=path!("/queens-blood/:view?") view={Lazy::<QueensBloodPage>::new()} />
                <Route path=path!("/account") view={Lazy::<AccountPage>::new()} />
                <Route path=path!("/admin") view={Lazy::<AdminPage>::new()} />
                <Route path=path!("/coach-access") view=coach_access::CoachAccess />
            </Routes>
            <TakeUpRelease />
        </Router>
        <Notice />
        <TermDialog />
    }
}

/// A change of page is a safe moment to reload. The table waits for the end of a hand instead.
#[component]
fn TakeUpRelease() -> impl IntoView {
    let (profile, location) = (Profile::get(), use_location());
    let moved = move |path: &String, _: Option<&String>, _: Option<()>| {
        if path != "/play" && profile.is_outdated() {
            profile.reload(path, &location.search.get_untracked(), &location.hash.get_untracked());
        }
    };
    Effect::watch(move || location.pathname.get(), moved, false);
}
