use leptos::prelude::*;

use super::components::Header;

#[component]
pub fn Live() -> impl IntoView {
    view! { <Header /> }
}
