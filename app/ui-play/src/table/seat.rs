use client::Countdown;
use coach::scene::ChairScene;
use coach::words::chips;
use holdem::{Chips, Position};
use leptos::prelude::*;
use ui_kit::table::{DealerButton, Seat, SeatMarks};
use ui_kit::{Avatar, TermButton, rows};

use super::state::{Sheet, TableState};

/// Chair 0 is the player's, at the bottom; the rest follow clockwise.
#[component]
pub fn Chair(index: usize) -> impl IntoView {
    let table = TableState::get();
    let scene = table.scene;
    let chair = Memo::new(move |_| {
        scene.read().as_ref().and_then(|scene| scene.chairs.get(index).cloned()).unwrap_or_default()
    });
    // Each part has its own memo, so that its animation plays only when it has changed.
    let name = Memo::new(move |_| chair.read().name.clone());
    let position = Memo::new(move |_| chair.read().position);
    let bet = Memo::new(move |_| chair.read().bet);
    let won = Memo::new(move |_| chair.read().won);
    let marks = Memo::new(move |_| {
        let ChairScene { place, folded, is_to_act, won, .. } = *chair.read();
        SeatMarks { place, has_folded: folded, is_to_act, has_won: won > 0 }
    });
    let cards = Memo::new(move |_| {
        (scene.read().as_ref().map(|scene| scene.hand_id.clone()), chair.read().cards)
    });
    let summary = Memo::new(move |_| {
        table.player_notes.read().get(index).filter(|notes| !notes.is_you)?.summary.clone()
    });
    let countdown: Memo<Option<Countdown>> = Memo::new(move |_| {
        chair.read().is_to_act.then(|| table.game.clock.countdown.get()).flatten()
    });
    let share_left = move || {
        countdown
            .get()
            .map(|countdown| format!("{}%", countdown.left_ms / (countdown.limit_ms / 100)))
    };
    let card_label =
        move || if index == 0 { "Your stats".into() } else { format!("{}'s card", name.get()) };
    view! {
        <Seat name marks cards winning=table.winning_cards>
            <div class="plate">
                <button class="open-card" aria-label=card_label on:click=move |_| table.sheet.set(Some(Sheet::Player(index)))></button>
                <span class="portrait" class:timed=move || countdown.get().is_some() style:--left=share_left>
                    {move || view! { <Avatar name=name.get() /> }}
                    <span class="seconds" role="timer">{move || countdown.get().map(|countdown| countdown.left_ms.div_ceil(1000))}</span>
                </span>
                <p class="who"><span class="name">{name}</span> <strong class="stack">{move || chips(chair.read().stack)}</strong></p>
                <p class="status">
                    {move || position.get().map(|position| view! { <TermButton text=position.abbreviation() /> })}
                    <span class:won=move || { won.get() > 0 }>{move || status(&chair.read())}</span>
                </p>
                {move || summary.get().map(|summary| view! { <p class="hud">{summary}</p> })}
                <Show when=move || position.get() == Some(Position::Button)><DealerButton /></Show>
            </div>
            {rows(move || (bet.get() > 0).then(|| bet.get()), bet_chips)}
        </Seat>
    }
    .into_any()
}

fn bet_chips(bet: Chips) -> AnyView {
    view! { <p class="chips"><span class="chip"></span><span class="unseen">"Bet "</span>{chips(bet)}</p> }.into_any()
}

/// The recorded time is shown whatever the speed, so that it can be read as a tell.
fn status(chair: &ChairScene) -> String {
    match chair.think_ms {
        _ if chair.won > 0 => format!("won {}", chips(chair.won)),
        Some(ms) => format!("{} in {}.{} s", chair.status, ms / 1000, ms % 1000 / 100),
        None => chair.status.clone(),
    }
}
