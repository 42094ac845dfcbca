//! Winding an analysis back and forth, and its branches.

use leptos::prelude::*;
use queens_blood::{Entry, Phase};

use super::engine;
use super::state::Match;

#[component]
pub fn Steps() -> impl IntoView {
    let table = Match::get();
    let length = move || table.session.read().entries().len();
    let wind = move |step: usize| table.wind_to(Some(step));
    view! {
        <div class="split qb-timeline" data-repeats>
            <button class="button" aria-label="Step back" disabled=move || table.step() == 0 on:click=move |_| wind(table.step().saturating_sub(1))>"‹"</button>
            <input type="range" aria-label="Step" min="0" max=move || length().to_string() prop:value=move || table.step().to_string()
                on:input:target=move |event| event.target().value().parse().into_iter().for_each(wind) />
            <button class="button" aria-label="Step forward" disabled=move || table.step() == length() on:click=move |_| wind(table.step() + 1)>"›"</button>
        </div>
    }
    .into_any()
}

#[component]
pub fn Timeline() -> impl IntoView {
    let table = Match::get();
    let branches = move || {
        let session = table.session.read();
        let episode = session.episode();
        let option = |(number, entries): (usize, &Vec<Entry>)| {
            let last = entries.iter().rev().find_map(|entry| match entry {
                Entry::Move { played, .. } => Some(format!(", to {played}")),
                _ => None,
            });
            let name = format!("Line {}{}", number + 1, last.unwrap_or_default());
            view! { <option value=number.to_string() prop:selected=number == episode.branch>{name}</option> }
        };
        episode.branches.iter().enumerate().map(option).collect_view()
    };
    let switch = move |number: String| {
        table.change(|session| {
            session.switch_branch(number.parse().unwrap_or(0)).map(|()| Vec::new())
        });
    };
    let clone = move |_| {
        let step = table.step();
        table.change(|session| {
            session
                .copy_branch(step)
                .and_then(|copy| session.switch_branch(copy))
                .map(|()| Vec::new())
        });
    };
    view! {
        <section class="panel qb-timeline" aria-label="Timeline">
            <div class="split">
                <select aria-label="Line" on:change:target=move |event| switch(event.target().value())>{branches}</select>
                <button class="button" on:click=clone>"Clone"</button>
                <button class="button" disabled=move || table.phase() != Phase::YourMove || !table.game.read().knows_hand(table.mover()) on:click=move |_| engine::step(table)>"Engine move"</button>
            </div>
            <p class="footnote">"A move from an earlier step starts a new line."</p>
        </section>
    }
    .into_any()
}
