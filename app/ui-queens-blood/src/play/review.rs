//! The turns that cost most.

use client::queens_blood::findings;
use leptos::prelude::*;
use leptos::task::spawn_local;
use protocol_core::SessionMode;
use queens_blood::{DEFAULT_BUDGET, Entry, Review, Session, Verdict};

use super::state::Match;
use crate::{URL, match_opener};

/// Shows the step in analysis: this one, or a new copy of the match.
pub fn analyser(table: Match) -> Callback<Option<usize>> {
    let open = match_opener();
    Callback::new(move |step| {
        if table.mode == SessionMode::Analysis {
            return table.wind_to(step);
        }
        let session = table.session.get_untracked();
        match Session::analysis_of(session.episode().clone(), session.voice()) {
            Ok(analysis) => open.run((analysis, step)),
            Err(refusal) => table.notices.set(vec![refusal.message]),
        }
    })
}

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let table = Match::get();
    let (analyse, open) = (analyser(table), match_opener());
    let retry = move |step: usize| match table
        .session
        .read_untracked()
        .retry(step, table.persona.get_untracked())
    {
        Ok(again) if again.mode() == table.mode && table.mode == SessionMode::Analysis => {
            table.wind_to(Some(step))
        }
        Ok(again) => open.run((again, None)),
        Err(refusal) => table.notices.set(vec![refusal.message]),
    };
    let first_move = move || {
        table
            .session
            .read_untracked()
            .entries()
            .iter()
            .position(|entry| matches!(entry, Entry::Move { .. }))
    };
    let decisions =
        Memo::new(move |_| table.session.read().decisions(table.persona.get(), DEFAULT_BUDGET));
    let verdicts = RwSignal::new(Vec::<Verdict>::new());
    Effect::new(move || {
        let wanted = decisions.get();
        verdicts.set(Vec::new());
        spawn_local(async move {
            for decision in &wanted {
                let found = findings(&decision.request).await;
                if decisions.try_with_untracked(|current| *current == wanted) != Some(true) {
                    return;
                }
                match found {
                    Ok(found) => verdicts.write().extend(decision.verdict(&found)),
                    Err(problem) => return table.notices.set(vec![problem]),
                }
            }
        });
    });
    let lesson = move |verdict: Verdict| {
        view! {
            <li>
                <div class="split">
                    <h3>{format!("Turn {}: {:.1} strength lost", verdict.turn, verdict.cost)}</h3>
                    <button class="button compact" on:click=move |_| retry(verdict.step)>"Try it again"</button>
                </div>
                <p>{verdict.lines.join(" ")}</p>
            </li>
        }
        .into_any()
    };
    let body = move || {
        let (done, all) = (verdicts.read().len(), decisions.read().len());
        if done < all {
            return view! { <p class="muted qb-thinking">{format!("Weighing decision {} of {all}…", done + 1)}</p> }.into_any();
        }
        let review = Review::of(verdicts.get());
        view! { <p>{review.summary}</p><ol class="plain qb-lessons">{review.costliest.into_iter().map(lesson).collect_view()}</ol> }.into_any()
    };
    view! {
        <section class="panel" aria-label="Review">
            <h2>"Review"</h2>
            {body}
            <div class="button-row">
                <button class="button" on:click=move |_| analyse.run(first_move())>"Replay in analysis"</button>
                <a class="button primary" href=URL>"New match"</a>
            </div>
        </section>
    }
    .into_any()
}
