use coach::scene::ChairScene;
use coach::words::percent;
use holdem::Position;
use holdem::money::Denomination;
use leptos::prelude::*;
use ui_kit::table::{Plate, Seat, SeatMarks, bet, grid_places};
use ui_kit::{TermButton, rows};

use super::state::{Sheet, TableState};

/// Chair 0 is the player's, at the bottom; the rest follow clockwise. A full ring is spread evenly round the felt.
#[component]
pub fn Chair(index: usize, is_full_ring: bool) -> impl IntoView {
    let table = TableState::get();
    let scene = table.scene;
    let chair = Memo::new(move |_| {
        scene.read().as_ref().and_then(|scene| scene.chairs.get(index).cloned()).unwrap_or_default()
    });
    let count = scene.read_untracked().as_ref().map_or(0, |scene| scene.chairs.len());
    let spread = grid_places(count).get(index).copied().filter(|_| is_full_ring);
    // Each part has its own memo, so that its animation plays only when it has changed.
    let name = Memo::new(move |_| chair.read().name.clone());
    let position = Memo::new(move |_| {
        let session = table.profile.session.read();
        let table = session.as_ref()?.hand().table();
        table.setup().seat_in(index).map(|seat| (table.position(seat), table.position_label(seat)))
    });
    let staked = Memo::new(move |_| {
        let (chips, big_blind) = (chair.read().bet, scene.read().as_ref()?.blinds.1);
        (chips > 0).then(|| (table.unit.get().text(chips), chips, big_blind))
    });
    let won = Memo::new(move |_| chair.read().won > 0);
    let chance = Memo::new(move |_| {
        table.chances.read().iter().find(|(own, _)| *own == index).map(|&(_, share)| percent(share))
    });
    let marks = Memo::new(move |_| {
        let ChairScene { place, folded, is_to_act, won, .. } = *chair.read();
        // The player's seat lights up with their buttons, and not as the last move is drawn.
        let is_early = index == 0 && !table.is_turn_shown.get();
        SeatMarks {
            place: spread.unwrap_or(place),
            has_folded: folded,
            is_to_act: is_to_act && !is_early,
            has_won: won > 0,
        }
    });
    let cards = Memo::new(move |_| chair.read().cards);
    let summary = Memo::new(move |_| {
        table.player_notes.read().get(index).filter(|notes| !notes.is_you)?.summary.clone()
    });
    // A bot acts in a moment, so its seconds would only flicker.
    let countdown = Memo::new(move |_| {
        (index == 0 && marks.get().is_to_act).then(|| table.game.clock.countdown.get()).flatten()
    });
    let stack = Signal::derive(move || table.unit.get().text(chair.read().stack));
    let label = Signal::derive(move || {
        if index == 0 { "Your stats".into() } else { format!("{}'s card", name.get()) }
    });
    let on_press = Callback::new(move |()| table.sheet.set(Some(Sheet::Player(index))));
    let is_button = Signal::derive(move || matches!(position.get(), Some((Position::Button, _))));
    let status = move || match chance.get() {
        Some(chance) => format!("{chance} to win"),
        None => status(&chair.read(), table.unit.get()),
    };
    view! {
        <Seat name marks cards winning=table.winning_cards>
            <Plate name stack label on_press is_button countdown>
                <p class="status">
                    {move || position.get().map(|(_, label)| view! { <TermButton text=label /> })}
                    <span class:won=won class:chance=move || chance.read().is_some()>{status}</span>
                </p>
                {move || summary.get().map(|summary| view! { <p class="hud">{summary}</p> })}
            </Plate>
            {rows(move || staked.get(), |(text, chips, big_blind)| bet(text, chips as f32 / big_blind as f32))}
        </Seat>
    }
    .into_any()
}

/// The recorded time is shown whatever the speed, so that it can be read as a tell.
fn status(chair: &ChairScene, unit: Denomination) -> String {
    match chair.think_ms {
        _ if chair.won > 0 => format!("won {}", unit.text(chair.won)),
        Some(ms) => format!("{} in {}.{} s", chair.status, ms / 1000, ms % 1000 / 100),
        None => chair.status.clone(),
    }
}
