//! The table.

mod actions;
mod ask;
mod caddy;
mod cards;
mod felt;
mod guide;
mod keys;
mod level;
mod log;
mod next_frame;
mod numbers;
mod opponent;
mod rankings;
mod read_panel;
mod result;
mod review;
mod seat;
mod settings;
mod sheets;
mod sizing;
mod state;
mod summary;
mod why;

use coach::driver::Purpose;
use coach::round::HANDS_PER_ROUND;
use coach::words::chips;
use leptos::prelude::*;
use leptos_meta::Title;
use protocol_core::Voice;
use ui_kit::{GateProgress, Header, Icon, Marks, WithCoach, sound_icon};

use state::{Sheet, TableState};

#[component]
pub fn Play() -> impl IntoView {
    let table = TableState::provide();
    keys::listen(table);
    let stakes = move || {
        let scene = table.scene.read();
        scene.as_ref().map(|scene| {
            format!(
                "Hand {} · {}/{}",
                scene.hand_number,
                chips(scene.blinds.0),
                chips(scene.blinds.1)
            )
        })
    };
    let voice = Memo::new(move |_| {
        Some(match table.profile.session.read().as_ref()?.voice() {
            Voice::Strict => "Strict: facts only",
            Voice::Strategy => "Strategy: with advice",
            Voice::Reflective => "Reflective: looks back",
        })
    });
    let purpose = Memo::new(move |_| match table.profile.session.read().as_ref()?.purpose() {
        Purpose::Game => None,
        _ if table.is_first_hand() => Some("Lesson"),
        _ if table.is_drill() => Some("Drill"),
        Purpose::Practice(_) => Some("Practice"),
        Purpose::Retry { .. } => Some("Retry"),
    });
    let marks = Memo::new(move |_| Some(table.profile.session.read().as_ref()?.drill()?.marks()));
    let round_done = Memo::new(move |_| {
        let hands = table.profile.session.read().as_ref()?.hands_this_round();
        table.profile.settings.read().rounds.then(|| format!("{}%", 100 * hands / HANDS_PER_ROUND))
    });
    let is_aloud = Memo::new(move |_| table.profile.settings.read().sound);
    let tool = move |label: &'static str, icon: Icon, sheet: Sheet| {
        view! { <button class="icon-button" aria-label=label title=label on:click=move |_| table.sheet.set(Some(sheet))>{icon.view()}</button> }
    };
    view! {
        <Title text="Play · Cardcaddy" />
        <div class="play" data-guide=move || guide::focus_name(table)>
            <Header>
                {move || match purpose.get() {
                    Some(name) => view! {
                        {move || marks.get().map(|marks| view! { <Marks marks /> })}
                        <span class="stakes badge">{name}</span>
                        <button class="button compact" on:click=move |_| table.profile.end_practice()>"Done"</button>
                    }
                    .into_any(),
                    None => view! { <span class="game-facts"><span class="stakes">{stakes}</span><span class="voice-name">{voice}</span></span> }.into_any(),
                }}
                <button
                    class="icon-button mute"
                    aria-label="Mute"
                    title="Mute"
                    aria-pressed=move || (!is_aloud.get()).to_string()
                    on:click=move |_| table.profile.change_settings(|settings| settings.sound = !settings.sound)
                >
                    {move || sound_icon(is_aloud.get())}
                </button>
                {tool("Hand rankings", Icon::Cards, Sheet::Rankings)}
                {tool("Settings", Icon::Settings, Sheet::Settings)}
            </Header>
            <main>
                <h1 class="unseen">"The table"</h1>
                <div class="round-done" style:--share=round_done></div>
                <felt::Felt />
                <section class="side" aria-label="Your caddy">
                    <caddy::Caddy />
                    <numbers::StatsBar />
                    <read_panel::ReadPanel />
                    <WithCoach quiet=true><GateProgress /></WithCoach>
                    <log::HandLog />
                </section>
                <div class="controls"><actions::Actions /></div>
                <log::Announcer />
                <div class="news" role="status">
                    {move || table.game.news.get().into_iter().map(|item| view! { <p>{item}</p> }).collect_view()}
                </div>
            </main>
        </div>
        <sheets::Sheets />
    }
    .into_any()
}
