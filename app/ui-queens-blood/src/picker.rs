//! Choosing cards by tapping them or by typing.

use leptos::prelude::*;
use queens_blood::decks::{read_list, tally};
use queens_blood::{Card, Side, matching, resolve};

use super::card::CardButton;

/// Offers `likely` until something is typed. Enter takes a name or a whole list, if none is in doubt.
#[component]
pub fn Picker(
    label: &'static str,
    #[prop(into)] likely: Signal<Vec<Card>>,
    #[prop(into)] pick: Callback<(Card,)>,
    #[prop(optional)] side: Side,
    #[prop(optional, into)] chosen: Signal<Option<Card>>,
    /// Cards that make no sense here are not offered.
    #[prop(default = |_| true)]
    allowed: fn(Card) -> bool,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let problem = RwSignal::new(None::<String>);
    let offered = Memo::new(move |_| {
        let text = typed.get();
        let mut cards = if text.trim().is_empty() { likely.get() } else { matching(&text) };
        let mut seen = Vec::new();
        cards.retain(|&card| {
            allowed(card) && !seen.contains(&card) && {
                seen.push(card);
                true
            }
        });
        cards
    });
    let take = move |cards: Vec<Card>| {
        problem.set(None);
        typed.set(String::new());
        cards.into_iter().for_each(|card| pick.run((card,)));
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let text = typed.get_untracked();
        let listed = |refusal| match read_list(&text) {
            Ok(reading) if reading.cards.len() + reading.problems.len() > 1 => reading.complete(),
            _ => Err(refusal),
        };
        match resolve(&text).map(|card| vec![card]).or_else(listed) {
            Ok(cards) => match cards.iter().find(|&&card| !allowed(card)) {
                Some(card) => problem.set(Some(format!("{card} cannot go here."))),
                None => take(cards),
            },
            Err(refusal) => problem.set(Some(refusal.message)),
        }
    };
    let hint = move || {
        let is_empty = offered.read().is_empty() && !typed.read().is_empty();
        problem
            .get()
            .or(is_empty.then(|| "No one card has that name. Enter reads it as a list.".into()))
    };
    view! {
        <div class="qb-picker">
            <form class="number-field" on:submit=submit>
                <input
                    type="search" aria-label=label placeholder=label maxlength="1000" enterkeyhint="done"
                    autocomplete="off" autocapitalize="off" spellcheck="false"
                    prop:value=typed
                    on:input:target=move |event| {
                        problem.set(None);
                        typed.set(event.target().value());
                    }
                />
            </form>
            <p class="problem" role="status">{hint}</p>
            <div class="qb-cards" role="group" aria-label="Cards to choose from">
                <For each=move || offered.get() key=|card| *card let:card>
                    <CardButton card side pressed=Signal::derive(move || chosen.get() == Some(card)) on_pick=move || take(vec![card]) />
                </For>
            </div>
        </div>
    }
    .into_any()
}

pub fn is_holdable(card: Card) -> bool {
    card.cost() != queens_blood::Cost::Spawned
}

/// Gathers several cards, offering those of `pool` first.
#[component]
pub fn HandEntry(
    pool: Vec<Card>,
    #[prop(optional)] held: Vec<Card>,
    /// Without it, any number will do.
    #[prop(optional)]
    wanted: Option<usize>,
    #[prop(into)] done: Callback<(Vec<Card>,)>,
) -> impl IntoView {
    let cards = RwSignal::new(held);
    // A card stays on offer once taken, so that the others keep their places.
    let likely: Vec<Card> = tally(&pool).into_iter().map(|(card, _)| card).collect();
    let is_ready = move || wanted.is_none_or(|wanted| cards.read().len() == wanted);
    let chip = move |(place, card): (usize, Card)| {
        view! {
            <button class="button compact" aria-label=format!("Remove {card}") on:click=move |_| _ = cards.write().remove(place)>
                {card.name()} " ×"
            </button>
        }
    };
    let caption = move || match wanted {
        Some(wanted) if !is_ready() => format!("{} of {wanted}", cards.read().len()),
        _ => "Done".into(),
    };
    view! {
        <div class="qb-gathered">
            <div class="qb-chips">{move || cards.get().into_iter().enumerate().map(chip).collect_view()}</div>
            <button class="button primary" disabled=move || !is_ready() on:click=move |_| done.run((cards.get_untracked(),))>{caption}</button>
        </div>
        <Picker label="Type a card, or a list" likely allowed=is_holdable pick=move |card| cards.write().push(card) />
    }
    .into_any()
}
