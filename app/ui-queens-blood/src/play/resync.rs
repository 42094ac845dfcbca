//! Putting the board right when it no longer matches the game.

use leptos::prelude::*;
use protocol_core::Refusal;
use queens_blood::{Board, Card, Entry, Side, Spot, Tile, differences_in_words, text_board};
use ui_kit::Dialog;
use ui_kit::form::choice;

use super::state::Match;
use crate::board::{BoardView, Marks, PawnChoice, spoken};
use crate::card::lines;
use crate::picker::Picker;

#[component]
pub fn Resync(#[prop(into)] close: Callback<()>) -> impl IntoView {
    let table = Match::get();
    let (game, viewer) = (table.game.get_untracked(), table.player);
    let sides = [(viewer, "You"), (viewer.other(), "The enemy")];
    let (known, turn) = (*game.board(), game.turn());
    let (draft, to_move) = (RwSignal::new(known), RwSignal::new(turn.side()));
    let chosen = RwSignal::new(table.choice.get_untracked().tile);
    let problem = RwSignal::new(None::<String>);
    // While it is being typed, the text is left as it is.
    let typed = RwSignal::new(None::<String>);
    let take = move |board: Result<Board, Refusal>| {
        typed.set(None);
        problem.set(board.map(|board| draft.set(board)).err().map(|refusal| refusal.message));
    };
    let editor = move |tile: Tile| {
        let spot = Signal::derive(move || draft.read().spot(tile));
        let set = move |spot: Spot| {
            let board = draft.get_untracked();
            take(board.corrected(&board.spots_with(tile, spot)));
        };
        let place = move |card: Card| {
            let nearest = if tile.column() < 3 { Side::You } else { Side::Enemy };
            let owner = spot.get_untracked().owner.or(Some(nearest));
            set(Spot { owner, rank: 0, card: Some(card), power: None });
            // Under a harmful aura the card needs some power of its own to stand at all.
            if problem.read_untracked().is_some() {
                set(Spot { owner, rank: 0, card: Some(card), power: Some(1) });
            }
        };
        let nudge = move |by: i16| {
            set(Spot { power: spot.get().power.map(|power| power + by), ..spot.get() })
        };
        view! {
            <h3>{move || format!("{tile}: {}", spoken(spot.get(), viewer))}</h3>
            <PawnChoice current=spot choose=set viewer />
            <Show when=move || spot.read().card.is_some()>
                <div class="qb-pair">
                    {choice("Owner", sides, move || spot.read().owner.unwrap_or_default(), move |side| set(Spot { owner: Some(side), power: None, ..spot.get() }))}
                    <div class="button-row">
                        <button class="button" aria-label="Lower its power" on:click=move |_| nudge(-1)>"−1"</button>
                        <button class="button" aria-label="Raise its power" on:click=move |_| nudge(1)>"+1"</button>
                    </div>
                </div>
            </Show>
            <Picker label="Or type the card that is there" likely=Vec::new() pick=place />
        }
        .into_any()
    };
    let marks = Signal::derive(move || {
        let changed =
            known.changes_to(&draft.read()).into_iter().map(|change| change.tile).collect();
        Marks { chosen: chosen.get(), changed, is_preview: true, ..Marks::default() }
    });
    let read = move |text: String| {
        take(text_board::read(&text).and_then(|spots| known.corrected(&spots)));
        typed.set(Some(text));
    };
    let changes =
        move || lines(differences_in_words(&known, &draft.get(), |spot| spoken(spot, viewer)));
    let apply = move |_| {
        let to_move = Some(to_move.get()).filter(|&side| side != turn.side());
        table.apply(Entry::Resync { tiles: Box::new(draft.get().spots()), to_move });
        close.run(());
    };
    view! {
        <Dialog title="Resync the board" class="qb qb-dialog" on_close=close>
            <BoardView board=draft marks viewer on_tile=move |tile| chosen.set(Some(tile)) />
            {move || chosen.get().map_or_else(|| view! { <p class="muted">"Tap each tile that differs from the game."</p> }.into_any(), editor)}
            <details class="qb-fold">
                <summary>"Edit it as text"</summary>
                <textarea class="qb-text" aria-label="Text board" rows="6" wrap="off" spellcheck="false"
                    prop:value=move || typed.get().unwrap_or_else(|| text_board::write(&draft.read())) on:input:target=move |event| read(event.target().value())></textarea>
            </details>
            <p class="problem" role="alert">{problem}</p>
            {changes}
            {choice("Next to move", sides, move || to_move.get(), move |side| to_move.set(side))}
            <button class="button primary" disabled=move || problem.read().is_some() on:click=apply>"Use this board"</button>
        </Dialog>
    }
    .into_any()
}
