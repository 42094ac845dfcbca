use holdem::Card;
use leptos::prelude::*;

use super::Icon;

/// Each suit has its own colour as well as its shape.
#[component]
pub fn CardFace(
    card: Card,
    #[prop(optional, into)] emphasis: Signal<Option<bool>>,
) -> impl IntoView {
    view! {
        <span
            class="card"
            class:winning=move || emphasis.get() == Some(true)
            class:unused=move || emphasis.get() == Some(false)
            data-suit=card.suit().name()
            role="img"
            aria-label=card.name()
        >
            <span class="rank">{card.rank().face()}</span>
            {Icon::Suit(card.suit()).view()}
        </span>
    }
    .into_any()
}

#[component]
pub fn CardBack() -> impl IntoView {
    view! { <span class="card back"></span> }
}

/// Small cards, for use among text.
#[component]
pub fn CardRow(cards: Vec<Card>) -> impl IntoView {
    view! { <span class="card-row">{cards.into_iter().map(|card| view! { <CardFace card /> }).collect_view()}</span> }.into_any()
}
