use coach::scene::Scene;
use coach::words::{chips, signed_chips};
use leptos::prelude::*;
use ui_kit::browser_only;
use ui_kit::table::Board;

use super::seat::Chair;
use super::state::TableState;

#[component]
pub fn Felt() -> impl IntoView {
    let TableState { scene, winning_cards, .. } = TableState::get();
    let chairs = Memo::new(move |_| scene.read().as_ref().map_or(0, |scene| scene.chairs.len()));
    let card_at =
        Callback::new(move |place: usize| scene.read().as_ref()?.board.cards().get(place).copied());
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
            <div class="ring">
                <div class="felt"></div>
                <div class="middle">
                    <p class="pot shuffling" hidden=move || { chairs.get() > 0 }>"Shuffling…"</p>
                    <p class="pot" hidden=move || chairs.get() == 0>{pot}</p>
                    <Board card_at winning=winning_cards />
                    {winners}
                </div>
                {move || (0..chairs.get()).map(|index| browser_only(|| view! { <Chair index /> })).collect_view()}
            </div>
        </section>
    }
    .into_any()
}
