//! Building a spot: the table and the cards here, and then its betting in the replayer.

use client::{Persisted, Profile};
use holdem::rules::MAX_SEATS;
use holdem::{CardSet, HoleCards};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_navigate;
use study::analysis::Spot;
use study::{Analysis, CardInput, Code, REPLAYER_PATH, Voice};
use ui_kit::{CardRow, Dialog, Header, once_hydrated};

use super::replayer::Opened;
use crate::table::{
    CardEntry, Draft, TableForm, button, keyed, nothing, refusal_panel, voice_choice,
};

#[component]
pub fn SpotBuilder() -> impl IntoView {
    let (draft, voice, persisted) =
        (Draft::new(6), RwSignal::new(Voice::Strategy), Persisted::load(Opened::KEY));
    let (held, choosing) =
        (RwSignal::new([None::<HoleCards>; MAX_SEATS]), RwSignal::new(None::<usize>));
    let (profile, navigate) = (Profile::get(), use_navigate());
    let build = move || {
        let seating = draft.seating()?;
        let cards = held
            .get_untracked()
            .into_iter()
            .take(seating.stacks.len())
            .map(|cards| Some(cards?.cards()[..].into()));
        let mut analysis = Analysis::new(voice.get_untracked());
        analysis
            .load(&[Spot { cards: cards.collect(), ..Spot::default() }.at_table(&seating)?])
            .map(|()| analysis)
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match build() {
            Ok(analysis) => {
                let mut opened = Opened::new(String::new(), analysis);
                opened.keep_draft(profile);
                persisted.set(Some(opened));
                navigate(REPLAYER_PATH, Default::default());
            }
            Err(refusal) => persisted.refusal.set(Some(refusal)),
        }
    };
    let cell = Callback::new(move |seat: usize| {
        let shown = move || {
            held.read()[seat].map_or_else(
                || "Cards".into_any(),
                |cards| view! { <CardRow cards=cards.cards().to_vec() /> }.into_any(),
            )
        };
        view! { <button type="button" class="button seat-cards" on:click=move |_| choosing.set(Some(seat))><span class="unseen">{format!("Seat {seat}: ")}</span>{shown}</button> }.into_any()
    });
    let dialog = move |seat: Option<usize>| {
        let Some(seat) = seat else { return nothing() };
        let others = held
            .get()
            .into_iter()
            .take(draft.seats.get())
            .enumerate()
            .filter(|&(other, _)| other != seat);
        let taken: CardSet =
            others.filter_map(|(_, cards)| cards).flat_map(HoleCards::cards).collect();
        let set = move |cards| {
            held.write()[seat] = cards;
            choosing.set(None);
        };
        let on_cards = Callback::new(move |cards: CardInput| match cards.hole_cards() {
            Ok(cards) if cards.set().overlaps(taken) => {
                Some(Code::DuplicateCard.because("Another seat holds one of those."))
            }
            read => read.map(|cards| set(Some(cards))).err(),
        });
        view! {
            <Dialog title=if seat == 0 { "Your cards".into() } else { format!("The cards of seat {seat}") } on_close=move || choosing.set(None)>
                <CardEntry wanted=2 taken on_cards />
                {button("", "Leave them unknown", move || set(None))}
            </Dialog>
        }
        .into_any()
    };
    view! {
        <Title text="Build a spot · Cardcaddy" />
        <Header />
        <main class="page narrow study-setup">
            <h1>"Build a spot"</h1>
            <p class="muted">"Seat the players and give any cards that you know. Next you enter the betting and the board."</p>
            <form class="panel roomy" on:submit=submit>
                <TableForm draft extra=cell />
                {voice_choice(voice)}
                {refusal_panel(persisted.refusal, None)}
                <button class="button primary" disabled=once_hydrated(move || !persisted.is_loaded.get())>"Go to the table"</button>
            </form>
        </main>
        {keyed(move || choosing.get(), dialog)}
    }
    .into_any()
}
