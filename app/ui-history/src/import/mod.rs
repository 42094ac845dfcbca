//! The Import page: hands from other sites, ending in the leak report.

mod dropped;
mod picker;
mod run;

use imports::money::counted;
use imports::{Problem, Subject, Tally};
use leptos::html;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, Meter, browser_only};

use crate::following::following;
use crate::report;
use run::Run;

#[component]
pub fn Import() -> impl IntoView {
    let run = Run::new();
    let is_working = Memo::new(move |_| run.progress.read().is_some());
    let has_news = move || {
        run.tally.read().is_some() || run.halt.read().is_some() || !run.players.read().is_empty()
    };
    let status = move || match is_working.get() {
        true => Some(browser_only(|| progress(run))),
        false => has_news().then(|| browser_only(|| outcome(run))),
    };
    let report = move || {
        run.report
            .read()
            .as_ref()
            .filter(|_| !is_working.get())
            .map(|report| browser_only(|| report::report(report, run.subject.get_untracked())))
    };
    view! {
        <Title text="Import · Cardcaddy" />
        <Header />
        <main class="page import-page">
            <h1>"Import your hands"</h1>
            <p class="lead">"No-limit hold'em from Poker Now, PokerStars, GGPoker, ClubGG, Ignition, ACR, Winamax, 888poker or iPoker, or as PHH or Open Hand History. You get what costs you most, and a drill for it."</p>
            {picker::picker(run)}
            {status}
            {move || (!is_working.get() && run.stored.get() > 0).then(|| stored(run))}
            {report}
        </main>
    }
    .into_any()
}

/// It takes the focus, which also brings it into view: whatever had it is gone or disabled.
fn news(label: &'static str, content: AnyView) -> AnyView {
    let panel = NodeRef::<html::Section>::new();
    panel.on_load(|panel| _ = panel.focus());
    view! { <section class="panel roomy import-news" tabindex="-1" aria-label=label node_ref=panel>{content}</section> }.into_any()
}

fn progress(run: Run) -> AnyView {
    let doing = move || run.progress.read().as_ref().map(|progress| progress.doing.clone());
    let share =
        Signal::derive(move || run.progress.read().as_ref().map_or(1.0, |progress| progress.share));
    let content = view! {
        <div class="split">
            <strong>{doing}</strong>
            <button class="button" on:click=move |_| run::cancel()>"Cancel"</button>
        </div>
        <Meter share />
        <p class="footnote">"Leaving this page stops it. Whatever has been read is kept, and is skipped next time."</p>
    };
    news("Progress", content.into_any())
}

fn outcome(run: Run) -> AnyView {
    let tally = run.tally.get();
    let content = view! {
        <div role="status">
            {tally.as_ref().map(|tally| view! { <h2>{tally.in_words()}</h2> })}
            {run.halt.get().map(|halt| view! { <p>{halt}</p> })}
        </div>
        {tally.filter(|tally| !tally.problems.is_empty()).map(problems)}
        {players(run)}
    };
    news("Result", content.into_any())
}

fn problems(tally: Tally) -> AnyView {
    let item = |Problem { file, line, cause }: &Problem| {
        let line = line.map_or(String::new(), |line| format!(", line {line}"));
        view! { <li><strong>{format!("{file}{line}: ")}</strong>{format!("{cause}.")}</li> }
    };
    let unlisted = tally.refused_hands + tally.refused_files - tally.problems.len() as u32;
    view! {
        <details open=tally.problems.len() <= 5 || tally.imported == 0>
            <summary>"What was refused"</summary>
            <ul class="plain import-problems" tabindex="0">
                {tally.problems.iter().map(item).collect_view()}
                {(unlisted > 0).then(|| view! { <li>{format!("And {} more.", coach::words::chips(unlisted.into()))}</li> })}
            </ul>
        </details>
    }
    .into_any()
}

fn players(run: Run) -> Option<AnyView> {
    let button = |(name, hands): (String, u32)| {
        let label = format!("{name} ({})", counted(hands, "hand"));
        view! { <button class="button" on:click=move |_| run.report_on(Subject::Named(name.clone()))>{label}</button> }
    };
    let players = Some(run.players.get()).filter(|players| !players.is_empty())?;
    Some(
        view! {
            <p>{run.report.read().is_none().then_some("These hands do not say which player is you. ")}"Whose report do you want?"</p>
            <div class="button-row">{players.into_iter().map(button).collect_view()}</div>
        }
        .into_any(),
    )
}

fn stored(run: Run) -> AnyView {
    let (stored, subject) = (run.stored.get(), run.subject.get());
    let label = match &subject {
        Subject::Hero => format!("Report on all {}", counted(stored, "hand")),
        Subject::Named(name) => format!("Report on all the hands of {name}"),
    };
    let covered =
        run.report.read().as_ref().map(|report| report.hands).filter(|&hands| hands < stored);
    let shortfall = covered.map(|hands| {
        format!(
            "This report covers {} of the {} stored.",
            coach::words::chips(hands.into()),
            counted(stored, "hand")
        )
    });
    view! {
        <div class="button-row">
            <a class="button" href="/study/history">"Browse your hands"</a>
            <button class="button" on:click=move |_| run.report_on(subject.clone())>{label}</button>
            <button class="button" on:click=move |_| run.offer_players()>"Choose a player"</button>
        </div>
        {shortfall.map(|shortfall| view! { <p class="footnote">{shortfall}</p> })}
        {following(run.stored.into(), Callback::new(move |()| run.align()))}
    }
    .into_any()
}
