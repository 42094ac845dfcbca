//! Starting a match, and going back to one.

use client::queens_blood::{Library, SavedMatch};
use leptos::prelude::*;
use protocol_core::SessionMode;
use queens_blood::{Session, Side};

use super::new_match::NewMatch;
use super::{DECKS_URL, match_opener, match_url};

const FIRST_SHOWN: usize = 6;
const RULES: [&str; 5] = [
    "You start with a pawn on each tile of your own column. A card's dots are its cost, and its number is its power.",
    "On your turn, put a card on an empty tile of yours that has at least as many pawns as it costs, or pass.",
    "The yellow squares on the card show where it adds pawns. It captures the enemy's pawns there too.",
    "Two passes in a row end the match. Whoever has more power in a lane scores it, and the higher total wins.",
    "New to it? Choose Self-play below, and the coach will rank your moves against the engine.",
];

/// "You won, 12 to 9".
pub fn standing(session: &Session) -> String {
    let (game, side) = (session.game(), session.player());
    let (own, theirs) = (game.board().score(side), game.board().score(side.other()));
    let is_played =
        session.mode() == SessionMode::LiveCoaching || session.episode().human.is_some();
    let result = match game.board().leader() {
        _ if !game.turn().is_over() => format!("Turn {}", game.turn().number()),
        None => "A draw".into(),
        Some(winner) if is_played => if winner == side { "You won" } else { "You lost" }.into(),
        Some(Side::You) => "The left side won".into(),
        Some(Side::Enemy) => "The right side won".into(),
    };
    format!("{result}, {own} to {theirs}")
}

#[component]
pub fn Lobby() -> impl IntoView {
    let library = Library::get();
    let open = match_opener();
    let shown = RwSignal::new(FIRST_SHOWN);
    let row = move |(id, saved): (String, SavedMatch)| {
        let mode = saved.episode.session_mode.name();
        let day: String = js_sys::Date::new(&(saved.started as f64).into()).to_date_string().into();
        let title = Session::try_from(saved.episode)
            .map_or_else(|refusal| refusal.message, |session| standing(&session));
        let (url, confirming) = (match_url(&id, None), RwSignal::new(false));
        let delete = move |_| {
            if std::mem::replace(&mut *confirming.write(), true) {
                library.delete_match(&id);
            }
        };
        view! {
            <li>
                <a href=url><b>{title}</b><small>{format!("{mode} · {day}")}</small></a>
                <button class="link" on:click=delete on:blur=move |_| confirming.set(false)>
                    {move || if confirming.get() { "Really delete?" } else { "Delete" }}
                </button>
            </li>
        }
        .into_any()
    };
    let matches = move || {
        let matches = library.matches();
        let more = (matches.len() > shown.get())
            .then(|| view! { <button class="link" on:click=move |_| *shown.write() *= 4>"Show more"</button> });
        if matches.is_empty() {
            return view! { <p class="muted">"None yet. A match is saved as you play it."</p> }
                .into_any();
        }
        view! { <ul class="plain qb-matches">{matches.into_iter().take(shown.get()).map(row).collect_view()}</ul> {more} }.into_any()
    };
    let resume = move || {
        let (id, saved) = library.matches().into_iter().next()?;
        let session = Session::try_from(saved.episode)
            .ok()
            .filter(|session| !session.game().turn().is_over())?;
        Some(
            view! { <a class="button primary" href=match_url(&id, None)>{format!("Resume: {}", standing(&session).to_lowercase())}</a> },
        )
    };
    view! {
        <p class="lead">"A duel of cards on three lanes. Play the engine, or have the coach follow a real match."</p>
        <div class="button-row">{resume}<a class="button" href=DECKS_URL>"Decks and profiles"</a></div>
        <details class="qb-primer">
            <summary>"How it is played"</summary>
            <ol>{RULES.map(|rule| view! { <li>{rule}</li> })}</ol>
        </details>
        <section class="qb-lobby">
            <NewMatch begin=move |session| open.run((session, None)) />
            <div class="panel"><h2>"Your matches"</h2>{matches}</div>
        </section>
    }
    .into_any()
}
