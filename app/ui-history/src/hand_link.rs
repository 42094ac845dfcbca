//! One hand in a list, leading to the replayer.

use coach::words::signed_blinds;
use imports::{Row, money};
use leptos::prelude::*;
use ui_kit::{CardBack, CardRow};

/// How far the browser's clock is ahead of UTC.
pub fn minutes_ahead() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// `decision` counts the player's own from 0.
pub fn hand_link(row: &Row, decision: Option<u8>) -> AnyView {
    link(row, decision, decision.is_some())
}

/// It opens from the seat of the row's player, who may not be the hand's hero.
pub fn link_from_seat(row: &Row, decision: Option<u8>) -> AnyView {
    link(row, decision, true)
}

fn link(row: &Row, decision: Option<u8>, names_seat: bool) -> AnyView {
    let at = decision.map_or(String::new(), |decision| format!("&decision={decision}"));
    let seat =
        row.players.first().map(|name| format!("&seat={}", js_sys::encode_uri_component(name)));
    let seat = seat.filter(|_| names_seat).unwrap_or_default();
    let href = format!("/study/hand?id={}{at}{seat}", js_sys::encode_uri_component(&row.id));
    let cards = match row.cards.both() {
        Some(cards) => view! { <CardRow cards=cards.cards().to_vec() /> }.into_any(),
        None => view! { <span class="card-row" role="img" aria-label="Unknown cards"><CardBack /><CardBack /></span> }.into_any(),
    };
    let seat = match row.players.first().filter(|_| !row.is_yours) {
        Some(name) => format!("{name}, {}", row.position_label()),
        None => row.position_label().into(),
    };
    let facts = [
        if row.at > 0 { row.date(minutes_ahead()) } else { String::new() },
        row.source().into(),
        format!("{} blind", money::amount(row.big_blind, row.decimals, &row.currency)),
        row.table.clone(),
        if row.is_play_money { "Play money".into() } else { String::new() },
        row.cash_out_in_words().unwrap_or_default(),
    ];
    let facts: Vec<String> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    let result = ["lost", "even", "won"][(row.net.signum() + 1) as usize];
    view! {
        <a class="hand-link" href=href>
            <span class="hand-link-cards">{cards}</span>
            <strong class="hand-link-seat">{seat}</strong>
            <span class="hand-link-board"><CardRow cards=row.board.cards().to_vec() /></span>
            <span class="hand-link-facts footnote">{facts.join(" · ")}</span>
            <strong class="hand-link-net" data-result=result>{row.net_in_words()}</strong>
            <span class="hand-link-blinds footnote">{format!("{} BB", signed_blinds(row.net_in_big_blinds()))}</span>
        </a>
    }
    .into_any()
}
