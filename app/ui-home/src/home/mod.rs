//! The front page.

mod returning;

use client::Profile;
use coach::words::{chips, counted};
use holdem::cards::parse_cards;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{CardFace, Header, browser_only};

const PROMISES: [(&str, &str); 3] = [
    (
        "Play from the first minute",
        "Six seats, no-limit, play money. No account, and nothing to set up.",
    ),
    (
        "One skill at a time",
        "Your caddy talks about this hand's cards and numbers, and praises decisions, not results.",
    ),
    (
        "Then it goes quiet",
        "As you master each skill the tips stop. The aim is that you no longer need them.",
    ),
];

const MORE: [(&str, &str, &str); 3] = [
    ("/study", "Study", "Replay and import hands, find your leaks, work out equity."),
    ("/live", "Live coaching", "Follow a home game or a stream, with advice each turn."),
    ("/queens-blood", "Queen's Blood", "The same coach, for a duel of cards on three lanes."),
];

#[component]
pub fn Home() -> impl IntoView {
    let profile = Profile::get();
    let is_returning = Memo::new(move |_| profile.progress.read().hands() > 0);
    view! {
        <Title text="Cardcaddy · get better at hold'em while you play" />
        <Header />
        <main class="page home" class:pending=move || !profile.loaded.get()>
            <p class="welcome-back muted" role="status">"Loading your progress…"</p>
            <Show when=move || is_returning.get() fallback=Welcome>
                {browser_only(|| ui_kit::once_downloaded(load_returning(), "", |returning| returning()))}
            </Show>
            <nav class="more-ways" aria-label="More to do">
                {MORE.map(|(path, name, about)| view! { <a href=path><strong>{name}</strong>" "<span class="muted">{about}</span></a> })}
            </nav>
            <ui_kit::GuestWarning />
        </main>
    }
    .into_any()
}

/// A newcomer has no need of it.
#[leptos::lazy]
fn load_returning() -> fn() -> AnyView {
    || returning::Returning().into_any()
}

#[component]
fn Welcome() -> impl IntoView {
    let profile = Profile::get();
    let fan = parse_cards("Tc Jd Qs Kh As")
        .unwrap_or_default()
        .into_iter()
        .map(|card| view! { <CardFace card /> });
    let promises = PROMISES
        .map(|(title, text)| view! { <li class="panel"><h2>{title}</h2><p>{text}</p></li> });
    view! {
        <section class="hero">
            <div>
                <h1>"Get better at poker while you play it"</h1>
                <p class="lead">
                    "Play Texas hold'em against bots that play like real kinds of people, with a caddy at your side who gives you the odds and leaves you the shot."
                </p>
                <a class="button primary large" href="/play" on:click=move |_| profile.back_to_game()>
                    {move || if unfinished_game(profile).is_some() { "Resume game" } else { "Play" }}
                </a>
                <p class="muted resume">{move || unfinished_game(profile)}</p>
            </div>
            <div class="fan" aria-hidden="true">{fan.collect_view()}</div>
        </section>
        <ul class="plain promises">{promises}</ul>
    }
    .into_any()
}

/// "Hand 12 · 1,240 chips · 5 players left"
fn unfinished_game(profile: Profile) -> Option<String> {
    let session = profile.session.read();
    let game = session.as_ref()?.main_game().filter(|game| game.ending.is_none())?;
    let (stack, players) = (chips(game.human_stack()), counted(game.players_left(), "player"));
    Some(format!("Hand {} · {stack} chips · {players} left", game.hands_dealt))
}
