//! Who plays, and from what seed.

use client::Persisted;
use coach::driver::Player;
use holdem::Rng;
use holdem::rules::MAX_SEATS;
use leptos::prelude::*;
use opponents::baseline::Baseline;
use opponents::lineup::Preset;
use opponents::{Archetype, Bot, Level};
use study::self_play::{Lineup, player_name};
use study::{Code, SelfPlay, Voice};
use ui_kit::form::{Select, whole_number};

use crate::table::{button, keyed, refusal_panel, text_field, voice_choice};

/// Every kind of player, the types at Medium.
fn kinds() -> Vec<Player> {
    let types = Archetype::all().map(|archetype| Bot::Character(archetype, Level::Medium));
    let bots = types
        .into_iter()
        .chain([Bot::Base])
        .chain(Baseline::ALL.map(Bot::Baseline))
        .chain(Archetype::all().map(Bot::Counter));
    [Player::Coach].into_iter().chain(bots.map(Player::Bot)).collect()
}

fn at_level(player: Player, level: Level) -> Player {
    if let Player::Bot(Bot::Character(archetype, _)) = player {
        Player::Bot(Bot::Character(archetype, level))
    } else {
        player
    }
}

fn from_preset(preset: Preset, seed: u64) -> Vec<Player> {
    [Player::Coach]
        .into_iter()
        .chain(preset.lineup().draw(&mut Rng::new(seed)).into_iter().flatten().map(Player::Bot))
        .collect()
}

pub fn form(persisted: Persisted<SelfPlay>) -> AnyView {
    let first_seed = u64::from(getrandom::u32().unwrap_or(1) % 10_000);
    let (seed, voice) = (RwSignal::new(first_seed.to_string()), RwSignal::new(Voice::Strategy));
    let players = RwSignal::new(from_preset(Preset::TrainingMix, first_seed));
    // Until a seat is chosen by hand, the seed draws the line-up as well as the cards.
    let preset = RwSignal::new(Some(Preset::TrainingMix));
    Effect::new(move || {
        if let Some((preset, seed)) = preset.get().zip(whole_number(&seed.get())) {
            players.set(from_preset(preset, seed));
        }
    });
    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let seed = whole_number(&seed.get_untracked()).ok_or_else(|| {
            Code::InvalidPayload.because("The seed must be a whole number, such as 7.")
        });
        let seats = players.get_untracked().iter().map(Player::to_string).collect();
        match seed.and_then(|seed| {
            SelfPlay::new(&Lineup { seats, seed, ..Lineup::default() }, voice.get_untracked())
        }) {
            Ok(game) => persisted.set(Some(game)),
            Err(refusal) => persisted.refusal.set(Some(refusal)),
        }
    };
    let offer = |chosen: Preset| button("compact", chosen.name(), move || preset.set(Some(chosen)));
    let count = move || players.read().len();
    let resize = move |by: isize| {
        preset.set(None);
        players.update(|players| {
            players.resize(
                players.len().saturating_add_signed(by).clamp(2, MAX_SEATS),
                Player::Bot(Bot::Character(Archetype::TAG, Level::Medium)),
            )
        })
    };
    view! {
        <main class="page narrow study-setup">
            <h1>"Self-play"</h1>
            <p class="muted">"Watch a line-up play through one seat's eyes, with the reason for each decision. The same seed gives the same game."</p>
            <form class="panel roomy" on:submit=start>
                <div class="button-row">{Preset::ALL.map(offer)}</div>
                <div class="split">
                    <strong>{move || format!("{} seats", count())}</strong>
                    <div class="stepper" data-repeats>
                        <button type="button" class="button" aria-label="One seat fewer" on:click=move |_| resize(-1)>"−"</button>
                        <button type="button" class="button" aria-label="One seat more" on:click=move |_| resize(1)>"+"</button>
                    </div>
                </div>
                <ol class="plain seat-rows lineup-rows" on:change=move |_| preset.set(None)>{keyed(count, move |count| (0..count).map(|seat| row(players, seat)).collect_view().into_any())}</ol>
                {text_field("Seed", "numeric", "", seed)}
                {voice_choice(voice)}
                {refusal_panel(persisted.refusal, None)}
                <button class="button primary">"Watch"</button>
            </form>
        </main>
    }
    .into_any()
}

fn row(players: RwSignal<Vec<Player>>, seat: usize) -> AnyView {
    let player = move || players.read().get(seat).copied().unwrap_or(Player::Coach);
    let level = move || {
        if let Player::Bot(Bot::Character(_, level)) = player() { Some(level) } else { None }
    };
    let set = move |chosen: Player| {
        players.write().get_mut(seat).into_iter().for_each(|player| *player = chosen)
    };
    let option = |kind: Player| view! { <option value=kind.to_string() prop:selected=move || at_level(player(), Level::Medium) == kind>{player_name(kind)}</option> };
    let choose_kind = move |id: String| {
        id.parse()
            .into_iter()
            .for_each(|kind| set(at_level(kind, untrack(level).unwrap_or(Level::Medium))))
    };
    view! {
        <li>
            <select aria-label=format!("Seat {seat}: player") on:change:target=move |event| choose_kind(event.target().value())>{kinds().into_iter().map(option).collect_view()}</select>
            <Select
                label=format!("Seat {seat}: level")
                names=Level::ALL.map(Level::name).to_vec()
                chosen=Signal::derive(move || level().unwrap_or(Level::Medium) as usize)
                choose=move |index: usize| set(at_level(untrack(player), Level::ALL.get(index).copied().unwrap_or(Level::Medium)))
                disabled=Signal::derive(move || level().is_none())
            />
        </li>
    }
    .into_any()
}
