use leptos::prelude::*;

use super::components::Header;

#[component]
pub fn QueensBlood() -> impl IntoView {
    view! { <Header /> }
}
