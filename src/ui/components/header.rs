use holdem::Suit;
use leptos::prelude::*;
use leptos_router::components::A;

use super::Icon;

#[component]
pub fn Header(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="site-header">
            <a class="brand" href="/">{Icon::Suit(Suit::Spades).view()} <span>"Cardcaddy"</span></a>
            <nav aria-label="Pages">
                <A href="/play">"Play"</A>
                <A href="/setup">"Table"</A>
                <A href="/skills">"Skills"</A>
            </nav>
            <div class="header-tools">{children.map(|children| children())}</div>
        </header>
    }
    .into_any()
}
