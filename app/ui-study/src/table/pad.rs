//! The buttons for whoever is to act. They keep their places, so nothing moves under a finger.

use leptos::prelude::*;
use study::view::Legal;
use study::{Amount, Move, Verb};

use super::on_key;

const SIZES: usize = 5;

#[component]
pub fn MovePad(legal: Memo<Option<Legal>>, on_move: Callback<Move>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let size =
        move |index: usize| legal.read().as_ref().and_then(|legal| legal.sizes.get(index).cloned());
    let choose = move |index: usize| {
        typed.set(
            size(index).and_then(|size| size.play.to).map(|to| to.to_string()).unwrap_or_default(),
        )
    };
    Effect::new(move || choose(1));
    let amount = move || typed.read().parse::<Amount>().ok();
    let raise = Memo::new(move |_| {
        let (legal, to) = (legal.get()?, amount()?);
        let verb = match (legal.max_to?.to_string() == to.to_string(), legal.opens_betting) {
            (true, _) => "All-in",
            (_, true) => "Bet",
            (_, false) => "Raise to",
        };
        Some((format!("{verb} {to}"), Move { action: Verb::Raise, to: Some(to) }))
    });
    let fold =
        Memo::new(move |_| legal.read().as_ref().map(|_| ("Fold".into(), Verb::Fold.into())));
    let call = Memo::new(move |_| {
        legal.get().map(|legal| (legal.check_or_call.label, legal.check_or_call.play))
    });
    let play = move |choice: Memo<Option<(String, Move)>>| {
        choice.get_untracked().map(|(_, play)| on_move.run(play)).is_some()
    };
    on_key(move |key| match key {
        "f" => play(fold),
        "c" => play(call),
        "r" => play(raise),
        _ => key
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=SIZES).contains(number))
            .map(|number| choose(number - 1))
            .is_some(),
    });
    let preset = move |index: usize| {
        let is_chosen = move || {
            size(index)
                .and_then(|size| size.play.to)
                .is_some_and(|to| to.to_string() == *typed.read())
        };
        view! {
            <button class="button preset" class:chosen=is_chosen disabled=move || size(index).is_none() on:click=move |_| choose(index)>
                {move || size(index).map_or("–".into(), |size| size.label)}
            </button>
        }
    };
    let main = move |(class, key, choice): (
        &'static str,
        &'static str,
        Memo<Option<(String, Move)>>,
    )| {
        view! {
            <button class=format!("button move {class}") aria-keyshortcuts=key aria-disabled=move || choice.read().is_none().to_string() on:click=move |_| _ = play(choice)>
                {move || choice.get().map_or_else(|| coach::words::capitalized(class), |(label, _)| label)}
            </button>
        }
    };
    view! {
        <div class="desk-sizes">
            {(0..SIZES).map(preset).collect_view()}
            <input
                class="amount"
                inputmode="decimal"
                autocomplete="off"
                aria-label="Bet or raise to"
                aria-invalid=move || (size(0).is_some() && amount().is_none()).to_string()
                disabled=move || size(0).is_none()
                bind:value=typed
                on:focus:target=move |event| event.target().select()
                on:keydown=move |event| _ = event.key() == "Enter" && play(raise)
            />
        </div>
        <div class="moves">{[("fold", "F", fold), ("call", "C", call), ("raise", "R", raise)].map(main)}</div>
    }
    .into_any()
}
