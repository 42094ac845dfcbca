use leptos::prelude::*;
use leptos_meta::Title;

use crate::Header;

/// The server provides this, to give its response the right status.
#[derive(Clone, Copy)]
pub struct OnNotFound(pub fn());

#[component]
pub fn NotFound() -> impl IntoView {
    if let Some(OnNotFound(report)) = use_context() {
        report();
    }
    view! {
        <Title text="Not found · Cardcaddy" />
        <Header />
        <main class="page">
            <h1>"There is no such page"</h1>
            <p class="lead">"The address may be mistyped."</p>
            <a class="button primary" href="/play">"Go to the table"</a>
        </main>
    }
    .into_any()
}
