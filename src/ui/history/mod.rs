use leptos::prelude::*;

use super::components::Header;

#[component]
pub fn History() -> impl IntoView {
    view! { <Header /> }
}
