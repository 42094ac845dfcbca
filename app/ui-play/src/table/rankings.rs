use coach::words::capitalized;
use holdem::cards::parse_cards;
use holdem::evaluate;
use leptos::prelude::*;
use ui_kit::CardRow;

/// Best first. The evaluator names them.
const EXAMPLES: [&str; 9] = [
    "9h8h7h6h5h",
    "QsQhQdQc4s",
    "KsKhKd7c7s",
    "AdJd8d5d2d",
    "Tc9h8s7d6c",
    "7s7h7dKc2s",
    "JsJd4h4cAs",
    "AhAcTs6d3c",
    "AsJd8c5h2s",
];

#[component]
pub fn Rankings() -> impl IntoView {
    let row = |example: &str| {
        let cards = parse_cards(example).unwrap_or_default();
        let name = capitalized(evaluate(cards.iter().copied().collect()).category().name());
        view! { <li class="split"><span>{name}</span> <CardRow cards /></li> }
    };
    view! {
        <p class="muted">"Best first. Use any five of your two cards and the five shared ones. Between hands of one kind, the higher cards win."</p>
        <ol class="plain rankings">{EXAMPLES.map(row)}</ol>
    }
}
