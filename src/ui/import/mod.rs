use leptos::prelude::*;

use super::components::Header;

#[component]
pub fn Import() -> impl IntoView {
    view! { <Header /> }
}
