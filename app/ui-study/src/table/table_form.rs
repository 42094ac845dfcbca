//! Seats, stacks and blinds, as they are typed. The player is always seat 0.

use holdem::rules::MAX_SEATS;
use leptos::prelude::*;
use study::{Amount, Refusal, Seating};

use super::keyed;

#[derive(Clone, Copy)]
pub struct Draft {
    pub seats: RwSignal<usize>,
    /// The small blind, the big blind and the ante.
    stakes: [RwSignal<String>; 3],
    names: [RwSignal<String>; MAX_SEATS],
    /// An empty one is the same as the player's.
    stacks: [RwSignal<String>; MAX_SEATS],
    button: RwSignal<usize>,
}

impl Draft {
    pub fn new(seats: usize) -> Self {
        let text = |text: &str| RwSignal::new(text.to_string());
        Self {
            seats: RwSignal::new(seats),
            stakes: ["5", "10", ""].map(text),
            names: [""; MAX_SEATS].map(text),
            stacks: std::array::from_fn(|seat| text(if seat == 0 { "1,000" } else { "" })),
            button: RwSignal::new(0),
        }
    }

    pub fn of(seating: &Seating) -> Self {
        let draft = Self::new(seating.stacks.len());
        let stakes =
            seating.blinds.into_iter().chain(Some(seating.ante).filter(|ante| !ante.is_zero()));
        let amounts = draft
            .stakes
            .iter()
            .zip(stakes)
            .chain(draft.stacks.iter().zip(seating.stacks.iter().copied()));
        amounts.for_each(|(field, amount)| field.set(amount.to_string()));
        draft
            .names
            .iter()
            .zip(&seating.names)
            .for_each(|(field, name)| field.set(name.clone().unwrap_or_default()));
        draft.button.set(seating.button);
        draft
    }

    pub fn seating(self) -> Result<Seating, Refusal> {
        let read = |field: RwSignal<String>, what: &str, otherwise: Option<Amount>| {
            let typed = field.get_untracked();
            let read =
                otherwise.filter(|_| typed.trim().is_empty()).map_or_else(|| typed.parse(), Ok);
            read.map_err(|refusal: Refusal| Refusal {
                message: format!("{what}: {}", refusal.message),
                ..refusal
            })
        };
        let (seats, own) = (self.seats.get_untracked(), read(self.stacks[0], "Your stack", None)?);
        Ok(Seating {
            blinds: [
                read(self.stakes[0], "Small blind", None)?,
                read(self.stakes[1], "Big blind", None)?,
            ],
            ante: read(self.stakes[2], "Ante", Some(0.into()))?,
            stacks: (0..seats)
                .map(|seat| read(self.stacks[seat], &format!("Seat {seat}"), Some(own)))
                .collect::<Result<_, _>>()?,
            names: self.names[..seats].iter().map(|name| Some(name.get_untracked())).collect(),
            button: self.button.get_untracked().min(seats - 1),
            ..Seating::default()
        })
    }
}

pub fn text_field(
    label: &'static str,
    mode: &'static str,
    placeholder: &'static str,
    value: RwSignal<String>,
) -> AnyView {
    view! { <label class="field number-field"><span>{label}</span><input inputmode=mode placeholder=placeholder autocomplete="off" autocapitalize="off" bind:value=value /></label> }.into_any()
}

/// `known` are offered as names. `extra` adds a cell to each seat's row.
#[component]
pub fn TableForm(
    draft: Draft,
    #[prop(optional, into)] known: Signal<Vec<String>>,
    #[prop(optional)] extra: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let row = move |seat: usize| {
        let who = if seat == 0 { "You".into() } else { format!("Seat {seat}") };
        let name = match seat {
            0 => view! { <strong>"You"</strong> }.into_any(),
            _ => view! { <input aria-label=format!("{who}: name") placeholder=who.clone() list="known-opponents" maxlength="40" autocomplete="off" bind:value=draft.names[seat] /> }.into_any(),
        };
        view! {
            <li class="number-field">
                {name}
                <input aria-label=format!("{who}: stack") inputmode="decimal" autocomplete="off" placeholder=move || draft.stacks[0].get() bind:value=draft.stacks[seat] />
                {extra.map(|extra| extra.run(seat))}
                <label class="button-pick">
                    <input type="radio" name="button" aria-label=format!("{who}: has the button") prop:checked=move || draft.button.get().min(draft.seats.get() - 1) == seat on:change=move |_| draft.button.set(seat) />
                    <span aria-hidden="true">"D"</span>
                </label>
            </li>
        }
    };
    let stepper = move |label: &'static str, sign: &'static str, by: isize| {
        let next = move || {
            Some(draft.seats.get().saturating_add_signed(by))
                .filter(|seats| (2..=MAX_SEATS).contains(seats))
        };
        view! { <button type="button" class="button" aria-label=label aria-disabled=move || next().is_none().to_string() on:click=move |_| _ = untrack(next).map(|seats| draft.seats.set(seats))>{sign}</button> }
    };
    view! {
        <div class="stake-fields">
            {text_field("Small blind", "decimal", "", draft.stakes[0])}
            {text_field("Big blind", "decimal", "", draft.stakes[1])}
            {text_field("Ante", "decimal", "None", draft.stakes[2])}
        </div>
        <div class="split">
            <p><strong>{move || format!("{} seats", draft.seats.get())}</strong><span class="muted">", clockwise from you"</span></p>
            <div class="stepper" data-repeats>{stepper("One seat fewer", "−", -1)}{stepper("One seat more", "+", 1)}</div>
        </div>
        <ol class="plain seat-rows">{keyed(move || draft.seats.get(), move |seats| (0..seats).map(row).collect_view().into_any())}</ol>
        <datalist id="known-opponents">{move || known.get().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}</datalist>
    }
    .into_any()
}
