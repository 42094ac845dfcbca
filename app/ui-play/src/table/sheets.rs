//! Which dialog is open over the table. The game waits while any is.

use leptos::lazy;
use leptos::prelude::*;
use ui_kit::{Dialog, NoCoach, browser_only, is_term_open, once_downloaded};

use super::state::{Sheet, TableState};
use super::{ask, cards, guide, level, opponent, rankings, result, review, settings, why};

#[component]
pub fn Sheets() -> impl IntoView {
    let table = TableState::get();
    let needs_level = Memo::new(move |_| {
        table.profile.loaded.get() && table.profile.progress.read().level().is_none()
    });
    let shows_card = Memo::new(move |_| table.game.shows_card());
    let term_open = is_term_open();
    table.game.pause_while(move || {
        table.sheet.get().is_some() || term_open.get() || guide::step(table).is_some()
    });
    let sheet = move || {
        let sheet = table.sheet.get()?;
        let title = match sheet {
            Sheet::Rankings => "Hand rankings".into(),
            Sheet::Settings => "Settings".into(),
            Sheet::Why => "Why?".into(),
            Sheet::Ask(_) | Sheet::Explain(_) => "Ask your caddy".into(),
            Sheet::Player(chair) => table.player_notes.read_untracked().get(chair)?.name.clone(),
            Sheet::More => "Review".to_string(),
        };
        let body = move || match sheet {
            Sheet::Why | Sheet::More | Sheet::Ask(_) | Sheet::Explain(_)
                if !untrack(|| table.profile.has_coach()) =>
            {
                NoCoach().into_any()
            }
            Sheet::Settings => settings::SettingsForm().into_any(),
            Sheet::Ask(beside) => ask::once_loaded(beside, false),
            Sheet::Explain(decision) => ask::once_loaded(Some(decision), true),
            _ => once_downloaded(load_sheets(), "One moment…", move |body| body(sheet)),
        };
        Some(
            view! { <Dialog title class="side-sheet" on_close=move || table.sheet.set(None)>{browser_only(body)}</Dialog> },
        )
    };
    view! {
        <Show when=move || needs_level.get()>
            {browser_only(level::LevelQuestion)}
        </Show>
        <Show when=move || table.game.shows_result.get()>
            {browser_only(|| once_downloaded(load_result(), "", |result| result()))}
        </Show>
        <Show when=move || shows_card.get()>
            {browser_only(|| once_downloaded(load_card(), "", |card| card()))}
        </Show>
        {sheet}
    }
    .into_any()
}

// Nothing below is needed to play a hand, so it stays out of the table's first download.

#[lazy]
fn load_sheets() -> fn(Sheet) -> AnyView {
    |sheet| match sheet {
        Sheet::Rankings => rankings::Rankings().into_any(),
        Sheet::Why => why::Why().into_any(),
        Sheet::Player(chair) => view! { <opponent::OpponentCard chair /> }.into_any(),
        Sheet::More => review::Review().into_any(),
        Sheet::Settings | Sheet::Ask(_) | Sheet::Explain(_) => ().into_any(),
    }
}

#[lazy]
fn load_result() -> fn() -> AnyView {
    || result::GameResult().into_any()
}

#[lazy]
fn load_card() -> fn() -> AnyView {
    || cards::card().into_any()
}
