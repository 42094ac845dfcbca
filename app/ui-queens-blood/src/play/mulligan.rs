//! The one swap before the first turn.

use client::Profile;
use leptos::prelude::*;
use queens_blood::{Card, Entry, MulliganAdvice, Origin, Side, Tier};

use super::state::Match;
use crate::card::{CardButton, lines};
use crate::picker::HandEntry;

#[component]
pub fn Mulligan(side: Side) -> impl IntoView {
    let table = Match::get();
    let view = Memo::new(move |_| table.session.read().view(side));
    let has_coach = untrack(|| Profile::get().has_coach());
    let is_reported =
        matches!(table.session.read_untracked().episode().origin, Origin::Reported { .. });
    move || {
        let view = view.get();
        let advice = MulliganAdvice::of(&view).cards;
        let marked = RwSignal::new(
            advice.iter().map(|card| has_coach && card.tier == Tier::Return).collect::<Vec<_>>(),
        );
        let hand = StoredValue::new(view.hand);
        let returned = move || -> Vec<Card> {
            hand.get_value()
                .into_iter()
                .zip(marked.get())
                .filter(|&(_, marked)| marked)
                .map(|(card, _)| card)
                .collect()
        };
        let finish =
            move |returned, drawn| _ = table.apply(Entry::Mulligan { side, returned, drawn });
        let is_drawing = RwSignal::new(false);
        let swap = move |_| {
            if is_reported { is_drawing.set(true) } else { finish(returned(), Vec::new()) }
        };
        let card = move |(place, card): (usize, Card)| {
            let toggle = move || marked.write()[place] ^= true;
            view! { <CardButton card side pressed=Signal::derive(move || marked.read()[place]) on_pick=toggle /> }
        };
        move || {
            match is_drawing.get() {
            true => view! {
                <div class="split"><h3>"What did you draw in their place?"</h3><button class="link" on:click=move |_| is_drawing.set(false)>"Back"</button></div>
                <HandEntry pool=view.deck.clone() wanted=untrack(returned).len() done=move |drawn| finish(untrack(returned), drawn) />
            }
            .into_any(),
            false => view! {
                <div class="qb-hand returning" role="group" aria-label="Cards to send back">{hand.get_value().into_iter().enumerate().map(card).collect_view()}</div>
                <div class="button-row">
                    <button class="button" on:click=move |_| finish(Vec::new(), Vec::new())>"Keep all"</button>
                    <button class="button primary" disabled=move || returned().is_empty() on:click=swap>{move || format!("Send back {}", returned().len())}</button>
                </div>
            }
            .into_any(),
        }
        }
    }
}

#[component]
pub fn MulliganReasons() -> impl IntoView {
    let table = Match::get();
    move || {
        let advice = MulliganAdvice::of(&table.session.read().view(table.viewer()));
        let cards = advice.cards.into_iter().map(|card| {
            let tier = ["Keep", "Marginal", "Return"][card.tier as usize];
            view! { <li><span class="qb-tag" data-tier=tier>{tier}</span> <b>{card.card_name} ". "</b>{card.reason}</li> }
        });
        view! {
            <section class="panel" aria-label="Mulligan advice">
                <h2>{advice.summary}</h2>
                <ul class="plain qb-tiers">{cards.collect_view()}</ul>
                {lines(advice.reasons)}
                <p>{advice.if_kept}</p>
            </section>
        }
        .into_any()
    }
}
