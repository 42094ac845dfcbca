use coach::driver::scene::Scene;
use coach::words::{chips, signed_chips};
use holdem::{Board, Card};
use leptos::prelude::*;
use ui_kit::{CardFace, rows};

use super::seat::Seat;
use super::state::TableState;

#[component]
pub fn Felt() -> impl IntoView {
    let scene = TableState::get().scene;
    let chairs = Memo::new(move |_| scene.read().as_ref().map_or(0, |scene| scene.chairs.len()));
    let board_card = move |place: usize| {
        let card = Memo::new(move |_| scene.read().as_ref()?.board.cards().get(place).copied());
        rows(
            move || card.get(),
            |card| view! { <CardFace card emphasis=emphasis(card) /> }.into_any(),
        )
    };
    let result = Memo::new(move |_| scene.read().as_ref().and_then(|scene| scene.result.clone()));
    let pot = move || match scene.read().as_ref() {
        None => String::new(),
        Some(Scene { result: Some(result), .. }) if result.net != 0 => {
            format!("You {}", signed_chips(result.net))
        }
        Some(scene) => format!("Pot {}", chips(scene.pot)),
    };
    let winners = move || {
        let sentences = result.get()?.pots.into_iter().map(|sentence| view! { <p>{sentence}</p> });
        Some(view! { <div class="winners" tabindex="0">{sentences.collect_view()}</div> })
    };
    view! {
        <section class="felt-area" aria-label="Table">
            <div class="felt-frame">
                <div class="felt"></div>
                <div class="middle">
                    <p class="pot" hidden=move || { chairs.get() > 0 }>"Shuffling…"</p>
                    <p class="pot" hidden=move || chairs.get() == 0>{pot}</p>
                    <div class="board" role="group" aria-label="Board">
                        {(0..Board::EMPTY.cards_to_come()).map(board_card).collect_view()}
                    </div>
                    {winners}
                </div>
                {move || (0..chairs.get()).map(|index| view! { <Seat index /> }).collect_view()}
            </div>
        </section>
    }
    .into_any()
}

/// At a showdown, whether a card is among the winning five.
pub fn emphasis(card: Card) -> Signal<Option<bool>> {
    let winning = TableState::get().winning_cards;
    Signal::derive(move || {
        let winning = winning.get();
        (!winning.is_empty()).then(|| winning.contains(card))
    })
}
