//! A self-play game on the table.

use client::Persisted;
use coach::words::signed_blinds;
use leptos::prelude::*;
use study::self_play::Standing;
use study::view::Waiting;
use study::{SelfPlay, Snapshot, Told, Until};
use ui_kit::table::{WhileTyping, on_key};
use ui_kit::{Dialog, Header, Prose, WithCoach, form};

use super::pace::{Motion, Pace};
use crate::saved::{EpisodeButtons, replayer_link};
use crate::table::{
    AdvicePanel, Felt, Glyph, button, folding, keyed, nothing, refusal_panel, tool,
};

pub fn watch(persisted: Persisted<SelfPlay>) -> AnyView {
    let (pace, is_menu_open, is_advised) =
        (Pace::new(persisted), RwSignal::new(false), RwSignal::new(false));
    let table = Memo::new(move |_| persisted.with(|game| game.view().ok()));
    let told = Memo::new(move |_| persisted.with(|game| game.told().ok()).unwrap_or_default());
    let headline = move || {
        let result = table
            .read()
            .as_ref()
            .map(|table| table.result.join(" "))
            .filter(|result| !result.is_empty());
        result
            .or_else(|| told.read().last().map(|told| told.text.clone()))
            .unwrap_or("The cards are dealt. Tap a seat to look through its eyes.".into())
    };
    let waiting = move || {
        table
            .read()
            .as_ref()
            .map(|table| table.waiting_for)
            .filter(|waiting| matches!(waiting, Waiting::You | Waiting::NextHand))
    };
    let advice = move || {
        keyed(
            move || persisted.with(|game| game.hero_view().ok()),
            |hero_view| {
                hero_view.map_or_else(nothing, |hero_view| {
                    view! { <AdvicePanel hero_view /> }.into_any()
                })
            },
        )
    };
    let offer = move |waiting| {
        match waiting {
        Some(Waiting::You) => view! { <WithCoach quiet=true>{folding("What would the coach do?", is_advised, advice)}</WithCoach> }.into_any(),
        Some(_) => view! { <a class="button" href=move || persisted.with(|game| Some(replayer_link(&Snapshot { at: 0, ..game.snapshot() })))>"Analyse this hand, with every card"</a> }.into_any(),
        None => nothing(),
    }
    };
    let earlier = move || {
        told.get().into_iter().rev().map(|Told { text, reason, .. }| view! { <li><p>{text}</p><p class="footnote">{reason}</p></li> }).collect_view()
    };
    view! {
        <div class="study-table short-controls">
            <Header>
                <span class="stakes">{move || persisted.with(|game| Some(format!("Hand {} · {}", game.hand_number(), game.voice().name())))}</span>
                {tool("More", Glyph::More, || true, move || { pace.pause(); is_menu_open.set(true) })}
            </Header>
            <main>
                <h1 class="unseen">"Self-play"</h1>
                <Felt table on_seat=Callback::new(move |seat| _ = persisted.change(|game| game.watch(seat))) />
                <section class="study-side" aria-label="Reasons" tabindex="0">
                    {refusal_panel(persisted.refusal, None)}
                    <div class="panel reason-panel" data-tone="tip" role="status">
                        <p><strong>{headline}</strong></p>
                        <p>{move || told.read().last().and_then(|told| told.reason.clone()).map(|text| view! { <Prose text /> })}</p>
                    </div>
                    {keyed(waiting, offer)}
                    {keyed(move || persisted.with(|game| Some(game.standings())).unwrap_or_default(), standings)}
                    <section class="panel" aria-label="This hand"><div class="panel-head"><h2>"This hand, latest first"</h2></div><ol class="plain reasons">{earlier}</ol></section>
                </section>
                {controls(persisted, pace)}
            </main>
        </div>
        {keyed(move || is_menu_open.get(), move |is_open| if is_open { menu(persisted, pace, is_menu_open) } else { nothing() })}
    }
    .into_any()
}

fn controls(persisted: Persisted<SelfPlay>, pace: Pace) -> AnyView {
    let back = move || {
        pace.pause();
        persisted.change(SelfPlay::undo);
    };
    on_key(WhileTyping::Ignore, move |key| {
        match key {
            "arrowright" => pace.step(Until::Event),
            "arrowleft" => back(),
            "p" => pace.toggle(),
            _ => return false,
        }
        true
    });
    let run_label = move || match pace.motion.get() {
        Motion::Paused => "Run".into(),
        Motion::Running => "Pause".into(),
        Motion::Skipping(left) => format!("Stop ({left} to go)"),
    };
    view! {
        <section class="study-controls" aria-label="Controls">
            <div class="control-row even">
                {button("compact", "To my turn", move || pace.step(Until::You))}
                {button("compact", "Finish hand", move || pace.step(Until::Hand))}
                {button("compact", "100 hands", move || pace.skip(100))}
            </div>
            <div class="moves">
                <button class="button move fold" aria-disabled=move || (persisted.with(|game| Some(game.can_undo())) != Some(true)).to_string() on:click=move |_| back()>"Back"</button>
                <button class="button move raise" on:click=move |_| pace.toggle()>{run_label}</button>
                {button("move call", "Step", move || pace.step(Until::Event))}
            </div>
        </section>
    }
    .into_any()
}

fn standings(standings: Vec<Standing>) -> AnyView {
    let Some(hands) = standings.first().map(|first| first.hands).filter(|&hands| hands > 0) else {
        return nothing();
    };
    let row = |standing: Standing| {
        let rate = standing.ci95.map_or("–".into(), |half| {
            format!("{:+.0} ± {half:.0}", standing.bb_per_100).replace('-', "−")
        });
        view! { <tr><th scope="row">{standing.name}</th><td>{signed_blinds(standing.net_bb as f32)}</td><td class="muted">{rate}</td></tr> }
    };
    view! {
        <div class="panel">
            <table class="data-table">
                <thead><tr><th scope="col">{format!("After {}", coach::words::counted(hands as usize, "hand"))}</th><th scope="col">"BB won"</th><th scope="col">"BB/100"</th></tr></thead>
                <tbody>{standings.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn menu(persisted: Persisted<SelfPlay>, pace: Pace, is_open: RwSignal<bool>) -> AnyView {
    let name =
        format!("Self-play, seed {}", persisted.peek(|game| Some(game.seed())).unwrap_or_default());
    view! {
        <Dialog title=name.clone() on_close=move || is_open.set(false)>
            {form::choice("Speed", Pace::SPEEDS, move || pace.pause_ms.get(), move |pause| pace.pause_ms.set(pause))}
            <EpisodeButtons name episode=Callback::new(move |()| persisted.peek(|game| Some(game.episode()))) />
            {button("danger", "New line-up", move || persisted.set(None))}
        </Dialog>
    }
    .into_any()
}
