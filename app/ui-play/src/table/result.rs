use coach::driver::Ending;
use coach::progress::reading_trend;
use coach::words::{chips, counted, signed_chips};
use leptos::prelude::*;
use ui_kit::{Dialog, GateProgress};

use super::opponent::truth_line;
use super::state::{Sheet, TableState};
use super::summary::game_summary;

#[component]
pub fn GameResult() -> impl IntoView {
    let table = TableState::get();
    let session = table.profile.session.read_untracked();
    let session = session.as_ref()?;
    let game = session.game();
    let title = match game.ending? {
        Ending::Won => "You won the table".into(),
        Ending::Busted { place } => {
            format!("You finished {} of {}", ordinal(place), game.chairs.len())
        }
        Ending::Left if game.plan.top_up => {
            format!("You left at {}", signed_chips(game.chairs.first()?.net()))
        }
        Ending::Left => format!("You left with {} chips", chips(game.human_stack())),
    };
    let hands = counted(game.hands_dealt as usize, "hand");
    let summary = session.summary(&table.profile.progress.read_untracked());
    let has_coach = untrack(|| table.profile.has_coach());
    let headline = match summary.score {
        (_, graded) if graded == 0 || !has_coach => format!("{hands} played."),
        (right, graded) => {
            format!("{hands} played, with {right} of {graded} graded decisions right.")
        }
    };
    let replay = format!("/study/hand?id={}", session.record().context.id);
    Some(view! {
        <Dialog title>
            <p>{headline} " One game is mostly luck; the decisions are what you take with you."</p>
            <div class="button-row">
                <button class="button primary" on:click=move |_| table.profile.new_game()>"New game"</button>
                <button class="button" on:click=move |_| table.profile.rematch()>"Same opponents"</button>
                <a class="button" href="/setup">"Change table"</a>
            </div>
            <div class="button-row">
                {has_coach.then(|| view! { <button class="button" on:click=move |_| table.sheet.set(Some(Sheet::More))>"Review the last hand"</button> })}
                <a class="button" href=replay>"Step through the last hand"</a>
            </div>
            {has_coach.then(|| game_summary(summary))}
            <h3>"Who was who"</h3>
            <Unmasked />
            {has_coach.then(GateProgress)}
        </Dialog>
    })
}

/// Each opponent, with the truth about those whom the player has called or asked about.
#[component]
pub fn Unmasked() -> impl IntoView {
    let table = TableState::get();
    let row = move |chair: usize| {
        let notes = Memo::new(move |_| table.player_notes.read().get(chair).cloned());
        let verdict = Memo::new(move |_| {
            notes.read().as_ref().and_then(|notes| Some(truth_line(notes, notes.truth.as_ref()?)))
        });
        view! {
            <button class="button option" data-tone=move || verdict.get().and_then(|(tone, _)| tone) on:click=move |_| table.sheet.set(Some(Sheet::Player(chair)))>
                <strong>{move || notes.get().map(|notes| notes.name)}</strong>
                " "
                <span class="muted">{move || verdict.get().map_or("Call your read".into(), |(_, line)| line)}</span>
            </button>
        }
    };
    view! {
        <div class="unmasked">{(1..table.player_notes.read_untracked().len()).map(row).collect_view()}</div>
        <p class="footnote">{move || reading_trend(table.profile.progress.read().read_calls())}</p>
    }
    .into_any()
}

fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}
