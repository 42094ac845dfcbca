//! The solver's strategy for the decision in view: a 13 by 13 grid, and each move's value.

use client::StudyWorker;
use coach::words::percent;
use holdem::{Action, StartingHand};
use jobs::study::{Solving, Task};
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::analysis::{Line, Solution, SolvedMove, Strategy};
use study::{Snapshot, TableView};

use super::state::Replay;
use crate::table::{button, keyed};

/// Under this share of the range, a cell is shown as empty.
const LEAST_WEIGHT: f32 = 0.0002;

pub fn body(replay: Replay, line: &Line) -> AnyView {
    let (worker, solving) = (StudyWorker::for_page(), RwSignal::new(Ok(Solving::default())));
    let mut task =
        Task::Solve(Box::new(Snapshot { at: line.solvable().unwrap_or(0), ..line.snapshot() }));
    // Closing the dialog ends the loop, and with it the work.
    spawn_local(async move {
        while let Some(reply) = worker.run::<Solving>(task).await {
            let goes_on = reply.as_ref().is_ok_and(|solving| solving.progress < 1.0);
            solving.set(reply);
            if !goes_on {
                return;
            }
            task = Task::SolveOn;
        }
    });
    let progress = move || solving.read().as_ref().map_or(1.0, |solving| solving.progress);
    let solutions = move || {
        solving.read().as_ref().map(|solving| solving.solutions.clone()).unwrap_or_default()
    };
    let chosen = RwSignal::new(None);
    let columns = move |solutions: Vec<Solution>| {
        let table = replay.table.get_untracked();
        solutions
            .into_iter()
            .filter_map(|solution| Some(column(solution, table.as_ref()?, chosen)))
            .collect_view()
            .into_any()
    };
    let is_alone = move || progress() >= 1.0 && solutions().len() == 1;
    view! {
        <div class="split solving" hidden=move || { progress() >= 1.0 }>
            <progress aria-label="Solving" value=move || progress().to_string()></progress>
            {button("compact", "Cancel", move || replay.sheet.set(None))}
        </div>
        <p class="problem" role="alert">{move || solving.get().err()}</p>
        <div class="solutions">{keyed(solutions, columns)}</div>
        <p class="footnote" hidden=move || !is_alone()>"There is no read of this opponent to solve against."</p>
        <p class="footnote" hidden=move || solutions().is_empty()>
            "Tap a hand for its figures. Values are in big blinds over folding. The ranges are those that the earlier betting suggests, and the answer is only as good as they are."
        </p>
    }
    .into_any()
}

/// Bets are the darker the larger they are.
fn colours(moves: &[SolvedMove]) -> Vec<String> {
    let passive = moves.iter().filter(|solved| !solved.action.is_aggressive()).count();
    let colour = |(place, solved): (usize, &SolvedMove)| match solved.action {
        Action::Fold => "#3d5f8f".into(),
        Action::Check | Action::Call => "var(--call)".into(),
        Action::RaiseTo(_) => format!(
            "color-mix(in srgb, #a85a14, #6b1030 {}%)",
            100 * (place - passive) / (moves.len() - passive - 1).max(1)
        ),
    };
    moves.iter().enumerate().map(colour).collect()
}

fn column(
    solution: Solution,
    table: &TableView,
    chosen: RwSignal<Option<StartingHand>>,
) -> AnyView {
    let name = |seat| table.seat(seat).map(|seat| seat.name.clone()).unwrap_or_default();
    let title = if solution.is_read {
        format!("Against {}, as read", name(solution.opponent))
    } else {
        "Against a sound opponent".into()
    };
    // Another seat's cards stay hidden here if they are hidden at the table.
    let held = solution
        .held
        .clone()
        .filter(|_| table.seat(solution.seat).is_some_and(|seat| seat.cards.is_some()));
    let (colours, marked) =
        (colours(&solution.moves), held.as_ref().map(|(cards, _)| cards.starting_hand()));
    let grid = grid(&solution, &colours, marked, chosen);
    let footnote = format!(
        "Solved to within {:.1}% of the pot.{}",
        solution.exploitability.max(0.1),
        if solution.is_off_path {
            " The solution seldom plays the street this way, so its values here are rough."
        } else {
            ""
        }
    );
    let player = name(solution.seat);
    let figures = move || {
        let cell = chosen
            .get()
            .filter(|&cell| Some(cell) != marked)
            .and_then(|cell| Some((cell.to_string(), solution.grid[cell.index()].clone()?)));
        let (hand, strategy) = cell
            .or(held.clone().map(|(cards, strategy)| (cards.faces(), strategy)))
            .unwrap_or(("the whole range".into(), solution.range.clone()));
        figures(format!("{player}, with {hand}"), &solution, &strategy, &colours)
    };
    view! { <section class="stack" aria-label=title.clone()><h3>{title.clone()}</h3>{figures}{grid}<p class="footnote">{footnote}</p></section> }.into_any()
}

fn figures(
    caption: String,
    solution: &Solution,
    strategy: &Strategy,
    colours: &[String],
) -> AnyView {
    let best = strategy.values.iter().copied().fold(f32::MIN, f32::max);
    let row = |(place, solved): (usize, &SolvedMove)| {
        let value = (10.0 * strategy.values[place]).round() / 10.0 + 0.0;
        view! {
            <tr class:best=strategy.values[place] == best>
                <th scope="row">
                    <span class="swatch" style=format!("background:{}", colours[place])></span>
                    {solved.label.clone()}" "{solved.was_played.then(|| view! { <span class="badge">"Played"</span> })}
                </th>
                <td>{format!("{value:.1}").replace('-', "−")}</td>
                <td>{percent(strategy.frequencies[place])}</td>
                <td class="muted">{percent(solution.range.frequencies[place])}</td>
            </tr>
        }
    };
    view! {
        <table class="data-table">
            <thead><tr><th scope="col">{caption}</th><th scope="col">"Value"</th><th scope="col">"How often"</th><th scope="col">"Range"</th></tr></thead>
            <tbody>{solution.moves.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn grid(
    solution: &Solution,
    colours: &[String],
    marked: Option<StartingHand>,
    chosen: RwSignal<Option<StartingHand>>,
) -> AnyView {
    let cell = |hand: StartingHand| {
        let strategy = solution.grid[hand.index()]
            .as_ref()
            .filter(|strategy| strategy.weight >= LEAST_WEIGHT || Some(hand) == marked);
        let stripes = strategy.map(|strategy| {
            let mut filled = 0.0;
            let stripe = |(colour, frequency): (&String, &f32)| {
                filled += 100.0 * frequency;
                format!("{colour} 0 {filled:.0}%")
            };
            format!(
                "background:linear-gradient(90deg,{})",
                colours.iter().zip(&strategy.frequencies).map(stripe).collect::<Vec<_>>().join(",")
            )
        });
        let is_shown = move || chosen.get().or(marked) == Some(hand);
        view! {
            <button disabled=stripes.is_none() style=stripes.clone().unwrap_or_default() aria-pressed=move || is_shown().to_string() on:click=move |_| chosen.set(Some(hand))>{hand.to_string()}</button>
        }
    };
    view! { <div class="range-picker strategy-grid" role="group" aria-label="Strategy by starting hand" data-repeats>{StartingHand::all().map(cell).collect_view()}</div> }.into_any()
}
