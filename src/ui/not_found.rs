use leptos::prelude::*;
use leptos_meta::Title;

use super::components::Header;

#[component]
pub fn NotFound() -> impl IntoView {
    #[cfg(feature = "ssr")]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(axum::http::StatusCode::NOT_FOUND);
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
