//! A deck as text. A doubtful name waits, with its candidates, until the player picks one.

use leptos::prelude::*;
use queens_blood::decks::{ListProblem, read_list, write_list};
use queens_blood::{Card, Code, resolve};

#[derive(Clone, Copy)]
pub struct Pasted {
    cards: RwSignal<Vec<Card>>,
    /// Says whether the deck took them.
    set: Callback<Vec<Card>, bool>,
    text: RwSignal<String>,
    is_edited: RwSignal<bool>,
    doubts: RwSignal<Vec<ListProblem>>,
}

impl Pasted {
    pub fn new(cards: RwSignal<Vec<Card>>, set: Callback<Vec<Card>, bool>) -> Self {
        let pasted = Self {
            cards,
            set,
            text: RwSignal::default(),
            is_edited: RwSignal::new(false),
            doubts: RwSignal::default(),
        };
        // Text that has not been read, or has a doubt in it, stays as it was typed.
        Effect::new(move || {
            let written = write_list(&cards.read());
            if !pasted.is_edited.get() && pasted.doubts.read().is_empty() {
                pasted.text.set(written);
            }
        });
        pasted
    }

    pub fn is_unread(self) -> bool {
        self.is_edited.get_untracked()
    }

    /// Says whether all of it was taken. A list that names no card leaves the deck as it was.
    pub fn read(self) -> bool {
        let whole = |refusal| vec![ListProblem { line: 1, copies: 0, refusal }];
        let doubts = match read_list(&self.text.get_untracked()) {
            Ok(reading) if reading.cards.is_empty() && reading.problems.is_empty() => {
                whole(Code::UnknownCard.because("This names no card, so the deck is unchanged."))
            }
            Ok(reading) if reading.cards.is_empty() || self.set.run(reading.cards.clone()) => {
                reading.problems
            }
            Ok(_) => return false,
            Err(refusal) => whole(refusal),
        };
        self.is_edited.set(false);
        self.doubts.set(doubts);
        self.doubts.read_untracked().is_empty()
    }

    pub fn view(self) -> AnyView {
        let Self { cards, set, text, is_edited, doubts } = self;
        let doubt = move |(place, ListProblem { line, copies, refusal }): (usize, ListProblem)| {
            let candidate = move |card: Card| {
                let take = move |_| {
                    if set.run([cards.get_untracked(), vec![card; copies]].concat()) {
                        doubts.write().remove(place);
                    }
                };
                view! { <button class="button compact" on:click=take>{format!("Use {card}")}</button> }
            };
            let candidates =
                refusal.candidates.iter().filter_map(|name| resolve(name).ok()).take(6);
            view! {
                <p class="problem">{format!("Line {line}: {refusal}")}</p>
                <div class="qb-chips">{candidates.map(candidate).collect_view()}</div>
            }
            .into_any()
        };
        view! {
            <details class="qb-fold">
                <summary>"Paste or copy a list"</summary>
                <textarea aria-label="Deck list" rows="8" spellcheck="false" placeholder="2 Security Officer" bind:value=text on:input=move |_| is_edited.set(true)></textarea>
                <button class="button" on:click=move |_| _ = self.read()>"Use this list"</button>
            </details>
            <div role="status">{move || doubts.get().into_iter().enumerate().map(doubt).collect_view()}</div>
        }
        .into_any()
    }
}
