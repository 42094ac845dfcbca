//! Telling the coach what is really on the table. Only what is changed here is sent.

use leptos::prelude::*;
use study::live::Resync;
use study::view::SeatState;
use study::{Amount, CardInput, Refusal, TableView};

use super::state::Game;
use crate::table::{refusal_panel, text_field};

#[derive(Clone, Copy)]
struct Row {
    seat: usize,
    stack: RwSignal<String>,
    has_folded: RwSignal<bool>,
}

/// Absent if nothing was typed.
fn amount(field: RwSignal<String>) -> Result<Option<Amount>, Refusal> {
    Some(field.get_untracked())
        .filter(|typed| !typed.trim().is_empty())
        .map(|typed| typed.parse())
        .transpose()
}

pub fn form(game: Game, table: &TableView) -> AnyView {
    let board =
        RwSignal::new(table.board.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    let (pot, straddle, button) =
        (RwSignal::default(), RwSignal::default(), RwSignal::new(table.button));
    let rows: Vec<Row> = table
        .seats
        .iter()
        .map(|seat| Row {
            seat: seat.seat,
            stack: RwSignal::default(),
            has_folded: RwSignal::new(seat.folded),
        })
        .collect();
    let row = |(row, state): (&Row, &SeatState)| {
        let (Row { seat, stack, has_folded }, name) = (*row, &state.name);
        view! {
            <li class="number-field">
                <span>{name.clone()}</span>
                <input aria-label=format!("{name}: chips behind") inputmode="decimal" autocomplete="off" placeholder=state.stack.map(|stack| stack.to_string()) bind:value=stack />
                <label class="switch"><input type="checkbox" aria-label=format!("{name}: folded") bind:checked=has_folded />"Folded"</label>
                <label class="button-pick">
                    <input type="radio" name="button" aria-label=format!("{name}: has the button") prop:checked=move || button.get() == seat on:change=move |_| button.set(seat) />
                    <span aria-hidden="true">"D"</span>
                </label>
            </li>
        }
    };
    let seats = rows.iter().zip(&table.seats).map(row).collect_view();
    let (chairs, old_button) = (
        game.persisted.peek(|live| Some(live.next_seating().stacks.len())).unwrap_or(0),
        table.button,
    );
    let had_folded: Vec<usize> =
        table.seats.iter().filter(|seat| seat.folded).map(|seat| seat.seat).collect();
    let read = move || {
        let (moved, straddle) =
            (Some(button.get_untracked()).filter(|&seat| seat != old_button), amount(straddle)?);
        let stack = |chair| {
            rows.iter().find(|row| row.seat == chair).map_or(Ok(None), |row| amount(row.stack))
        };
        let folded: Vec<usize> =
            rows.iter().filter(|row| row.has_folded.get_untracked()).map(|row| row.seat).collect();
        let is_news = folded != had_folded;
        Ok(Resync {
            board: Some(CardInput::Text(board.get_untracked())),
            stacks: Some((0..chairs).map(stack).collect::<Result<_, Refusal>>()?),
            pot: amount(pot)?,
            // Folds made under other blinds no longer stand.
            folded: (is_news && moved.is_none() && straddle.is_none()).then_some(folded),
            button: moved,
            straddle,
        })
    };
    let submit = Callback::new(move |()| {
        let noted = |notes: Vec<String>| {
            if notes.is_empty() { vec!["In step with the table.".into()] } else { notes }
        };
        game.report_noting(|live| live.resync(&read()?).map(noted));
    });
    view! {
        <form class="stack" on:submit=move |event| { event.prevent_default(); submit.run(()) }>
            <p class="muted">"Change what differs from the real table. Missed moves are filled in, and get no verdict."</p>
            {text_field("Board", "text", "No cards yet", board)}
            <div class="stake-fields">
                <label class="field number-field"><span>"Pot, with all bets"</span><input inputmode="decimal" autocomplete="off" placeholder=table.pot.to_string() bind:value=pot /></label>
                {text_field("Straddle", "decimal", "", straddle)}
            </div>
            <ol class="plain seat-rows">{seats}</ol>
            {refusal_panel(game.persisted.refusal, Some((board, submit)))}
            <button class="button primary">"Resync"</button>
        </form>
    }
    .into_any()
}
