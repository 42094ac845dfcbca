//! Which page each address shows. The pages themselves are in the `ui-` crates.

use client::Profile;
use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::hooks::use_location;
use leptos_router::{Lazy, LazyRoute, lazy_route, path};
use ui_kit::{NotFound, Notice, TermDialog, screen};

/// Every address that has a page. They are what is kept for use offline.
pub const PAGES: [&str; 22] = [
    "/",
    "/play",
    "/drills",
    "/charts",
    "/charts/crib",
    "/setup",
    "/skills",
    "/study",
    "/study/equity",
    "/study/hand",
    "/study/history",
    "/study/import",
    "/study/log",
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
                screen($page)
            }
        }
    )*};
}

lazy_pages! {
    AccountPage: ui_account::Account,
    AdminPage: ui_account::Admin,
    ChartsPage: ui_practice::Charts,
    CoachAccessPage: ui_home::CoachAccess,
    CribPage: ui_practice::Crib,
    DrillsPage: ui_practice::Drills,
    SetupPage: ui_play::Setup,
    SkillsPage: ui_home::Skills,
    HistoryPage: ui_history::History,
    ImportPage: ui_history::Import,
    LivePage: ui_study::Live,
    QueensBloodPage: ui_queens_blood::QueensBlood,
    StudyPage: ui_study::Study,
}

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    Profile::provide();
    ui_kit::provide_open_term();
    view! {
        <Router>
            <Routes fallback=NotFound>
                <Route path=path!("/") view=|| screen(ui_home::Home) />
                <Route path=path!("/play") view=|| screen(ui_play::Play) />
                <Route path=path!("/setup") view={Lazy::<SetupPage>::new()} />
                <Route path=path!("/skills") view={Lazy::<SkillsPage>::new()} />
                <Route path=path!("/drills") view={Lazy::<DrillsPage>::new()} />
                <Route path=path!("/charts") view={Lazy::<ChartsPage>::new()} />
                <Route path=path!("/charts/crib") view={Lazy::<CribPage>::new()} />
                <Route path=path!("/study/history") view={Lazy::<HistoryPage>::new()} />
                <Route path=path!("/study/import") view={Lazy::<ImportPage>::new()} />
                <Route path=path!("/study/:view?") view={Lazy::<StudyPage>::new()} />
                <Route path=path!("/live") view={Lazy::<LivePage>::new()} />
                <Route path=path!("/queens-blood/:view?") view={Lazy::<QueensBloodPage>::new()} />
                <Route path=path!("/account") view={Lazy::<AccountPage>::new()} />
                <Route path=path!("/admin") view={Lazy::<AdminPage>::new()} />
                <Route path=path!("/coach-access") view={Lazy::<CoachAccessPage>::new()} />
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
