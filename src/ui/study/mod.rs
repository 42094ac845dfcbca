use leptos::prelude::*;

use super::components::Header;

#[component]
pub fn Study() -> impl IntoView {
    view! { <Header /> }
}
