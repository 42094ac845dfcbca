//! The choices before a match, in the protocol's order: session mode, voice, decks.

use client::queens_blood::{Library, random_seed};
use leptos::prelude::*;
use protocol_core::{Refusal, SessionMode, Voice};
use queens_blood::decks::{Deck, known_decks};
use queens_blood::{Card, Code, DestroyedTile, Origin, Rules, Session, Setup, Side};
use ui_kit::form::{Select, choice, switch, whole_number};

use super::transfer::FileText;

const MODES: [&str; 3] = [
    "For a real match. Report your cards and both sides' plays, and get advice each turn.",
    "Play the engine, or watch it play itself. Each side sees only its own hand.",
    "Everything is visible. Try any move, go back and branch.",
];

/// The deck's cards, or none for the option called `none`.
fn deck_choice(
    label: &'static str,
    none: Option<&'static str>,
    decks: &[Deck],
    cards: RwSignal<Vec<Card>>,
) -> AnyView {
    let decks: Vec<Deck> = none
        .map(|name| Deck::new(name, Vec::new()))
        .into_iter()
        .chain(decks.iter().cloned())
        .collect();
    let chosen = decks.iter().position(|deck| deck.cards == *cards.read_untracked()).unwrap_or(0);
    cards.set(decks.get(chosen).map(|deck| deck.cards.clone()).unwrap_or_default());
    let option = |(place, deck): (usize, &Deck)| {
        let size = if deck.is_whole() || deck.cards.is_empty() {
            String::new()
        } else {
            format!(" ({} known)", deck.cards.len())
        };
        view! { <option value=place.to_string() selected=place == chosen>{format!("{}{size}", deck.name)}</option> }
    };
    let options = decks.iter().enumerate().map(option).collect_view();
    let choose = move |place: String| {
        let deck = place.parse().ok().and_then(|place: usize| decks.get(place));
        cards.set(deck.map(|deck| deck.cards.clone()).unwrap_or_default());
    };
    view! { <label class="qb-field">{label}<select on:change:target=move |event| choose(event.target().value())>{options}</select></label> }
        .into_any()
}

#[component]
pub fn NewMatch(#[prop(into)] begin: Callback<(Session,)>) -> impl IntoView {
    let library = Library::get();
    // Players go from one match to the next with the same deck and rules.
    let (last_rules, last_deck) = untrack(|| {
        library.matches().into_iter().find_map(|(_, saved)| match saved.episode.origin {
            Origin::Reported { rules, deck, .. } => Some((rules, deck)),
            Origin::Dealt { rules, decks, .. } => {
                Some((rules, decks[saved.episode.human.unwrap_or_default() as usize].clone()))
            }
            Origin::Snapshot(_) => None,
        })
    })
    .unwrap_or_default();
    let (mode, voice) = (RwSignal::new(SessionMode::LiveCoaching), RwSignal::new(Voice::default()));
    let (first, human) = (RwSignal::new(Side::You), RwSignal::new(Some(Side::You)));
    let rules: RwSignal<Rules> = RwSignal::new(last_rules);
    let [you_deck, enemy_deck, profile] = [last_deck, vec![], vec![]].map(RwSignal::new);
    let [seed, pasted] = [(); 2].map(|()| RwSignal::new(String::new()));
    let problem = RwSignal::new(None::<String>);
    let session = move || -> Result<Session, Refusal> {
        let (mode, voice, rules) = (mode.get(), voice.get(), rules.get());
        if mode == SessionMode::Analysis && !pasted.read().trim().is_empty() {
            return Session::analysis_of_text(&pasted.read(), voice, rules);
        }
        let is_live = mode == SessionMode::LiveCoaching;
        let seed = match seed.read().trim() {
            typed if typed.is_empty() || is_live => random_seed(),
            typed => whole_number(typed)
                .ok_or_else(|| Code::InvalidPayload.because("A seed is a whole number."))?,
        };
        let human = human.get().filter(|_| mode == SessionMode::SelfPlay);
        let mut decks = [you_deck.get(), enemy_deck.get()];
        decks.swap(0, human.unwrap_or_default() as usize);
        let [you_deck, enemy_deck] = decks;
        let first = if human == Some(Side::Enemy) { first.get().other() } else { first.get() };
        let profile = if is_live { profile.get() } else { Vec::new() };
        Setup { mode, voice, rules, first, you_deck, enemy_deck, profile, seed, human }.begin()
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match untrack(session) {
            Ok(session) => begin.run((session,)),
            Err(refusal) => problem.set(Some(refusal.message)),
        }
    };
    let decks = move || {
        let all: Vec<Deck> =
            library.decks().into_iter().map(|(_, deck)| deck).chain(known_decks()).collect();
        let whole: Vec<Deck> = all.iter().filter(|deck| deck.is_whole()).cloned().collect();
        let other = match mode.get() {
            SessionMode::LiveCoaching => {
                deck_choice("Opponent profile", Some("Unknown"), &all, profile)
            }
            _ => deck_choice("The enemy's deck", None, &whole, enemy_deck),
        };
        (deck_choice("Your deck", None, &whole, you_deck), other)
    };
    let seats =
        [(Some(Side::You), "The left"), (Some(Side::Enemy), "The right"), (None, "Neither: watch")];
    let extras = move || {
        match mode.get() {
        SessionMode::LiveCoaching => ().into_any(),
        SessionMode::SelfPlay => choice("You take", seats, move || human.get(), move |side| human.set(side)),
        SessionMode::Analysis => view! {
            <label class="qb-field">"Or load an episode, a snapshot or a text board"
                <textarea rows="3" spellcheck="false" placeholder="Paste it here" bind:value=pasted></textarea>
            </label>
            <FileText text=pasted problem />
        }
        .into_any(),
    }
    };
    view! {
        <form class="panel qb-new" on:submit=submit>
            <h2>"New match"</h2>
            {choice("Session", SessionMode::ALL.map(|mode| (mode, mode.name())), move || mode.get(), move |chosen| mode.set(chosen))}
            <p class="footnote">{move || MODES[mode.get() as usize]}</p>
            {choice("Voice", Voice::ALL.map(|voice| (voice, voice.name())), move || voice.get(), move |chosen| voice.set(chosen))}
            <p class="footnote">{move || voice.get().description()} " It is locked for the match."</p>
            <div class="qb-pair">{decks}</div>
            {extras}
            {choice("First to move", [(Side::You, "You"), (Side::Enemy, "The enemy")], move || first.get(), move |side| first.set(side))}
            <details class="qb-fold">
                <summary>"Disputed rules and seed"</summary>
                <div class="qb-field">"A destroyed card's tile"
                    <Select
                        label="A destroyed card's tile"
                        names=DestroyedTile::ALL.map(DestroyedTile::name).to_vec()
                        chosen=Signal::derive(move || rules.read().destroyed_tile as usize)
                        choose=move |place: usize| rules.write().destroyed_tile = DestroyedTile::ALL.get(place).copied().unwrap_or_default()
                    />
                </div>
                {switch("The second player draws on their first turn", move || rules.read().second_player_draws, move |on| rules.write().second_player_draws = on)}
                {switch("A card's own scaling bonus makes it enhanced", move || rules.read().scaling_enhances, move |on| rules.write().scaling_enhances = on)}
                <label class="qb-field number-field">"Seed, to repeat a deal" <input inputmode="numeric" placeholder="Random" bind:value=seed /></label>
            </details>
            <p class="problem" role="alert">{problem}</p>
            <button class="button primary large">"Start match"</button>
        </form>
    }
    .into_any()
}
