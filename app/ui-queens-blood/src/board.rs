//! The three lanes, with their totals.

use leptos::prelude::*;
use queens_blood::{Board, Lane, Side, Spot, Tile, Tiles};

use super::card::pawns;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub chosen: Option<Tile>,
    pub legal: Tiles,
    /// What a previewed move changes, or what the last one did.
    pub changed: Tiles,
    /// The chosen card's ability tiles.
    pub reached: Tiles,
    pub endangered: Tiles,
    pub is_preview: bool,
}

fn tint(owner: Option<Side>, viewer: Side) -> &'static str {
    owner.map_or("none", |owner| if owner == viewer { "own" } else { "other" })
}

/// A spot's words take the left side for "your", so they are turned for a player on the right.
pub fn spoken(spot: Spot, viewer: Side) -> String {
    let owner = spot.owner.map(|owner| if owner == viewer { Side::You } else { Side::Enemy });
    Spot { owner, ..spot }.to_string()
}

#[component]
pub fn BoardView(
    #[prop(into)] board: Signal<Board>,
    #[prop(into)] marks: Signal<Marks>,
    viewer: Side,
    #[prop(into)] on_tile: Callback<(Tile,)>,
) -> impl IntoView {
    let total = move |lane: Lane, side: Side| {
        let score = Memo::new(move |_| board.read().lane(lane));
        let bonus = move || Some(score.read().bonus[side as usize]).filter(|&bonus| bonus > 0);
        let whose = if side == viewer { "Your" } else { "The enemy's" };
        view! {
            <p class="qb-total" data-tint=tint(Some(side), viewer) class:leads=move || score.read().winner() == Some(side)>
                <span class="unseen">{format!("{whose} power in the {} lane: ", lane.name())}</span>
                <b>{move || score.read().power[side as usize]}</b>
                {move || bonus().map(|bonus| view! { <small>{format!("+{bonus}")}</small> })}
            </p>
        }
        .into_any()
    };
    let lane = move |lane: Lane| {
        let tiles =
            lane.tiles().into_iter().map(|tile| square(board, marks, viewer, tile, on_tile));
        (total(lane, Side::You), tiles.collect_view(), total(lane, Side::Enemy))
    };
    view! {
        <div class="qb-board" class:preview=move || marks.read().is_preview role="group" aria-label="Board">
            {Lane::ALL.map(lane)}
        </div>
    }
    .into_any()
}

fn square(
    board: Signal<Board>,
    marks: Signal<Marks>,
    viewer: Side,
    tile: Tile,
    on_tile: Callback<(Tile,)>,
) -> AnyView {
    let spot = Memo::new(move |_| board.read().spot(tile));
    let content = move || match spot.get() {
        Spot { card: Some(card), power: Some(power), .. } => {
            let trend = ["▼", "", "▲"][((power - card.power()).signum() + 1) as usize];
            view! {
                <span class="qb-placed">
                    <b>{power}<small>{trend}</small></b>
                    <span class="qb-name">{card.name()}</span>
                </span>
            }
            .into_any()
        }
        Spot { rank, .. } => pawns(rank),
    };
    let class = move || {
        let marks = marks.get();
        let held = [
            ("legal", marks.legal),
            ("changed", marks.changed),
            ("reached", marks.reached),
            ("endangered", marks.endangered),
            ("aura", board.read().under_auras()),
        ];
        let held = held.into_iter().filter(|(_, tiles)| tiles.has(tile));
        held.fold(String::from("qb-tile"), |classes, (class, _)| classes + " " + class)
    };
    let label = move || {
        let playable = if marks.read().legal.has(tile) { ", playable" } else { "" };
        format!("{tile}: {}{playable}", spoken(spot.get(), viewer))
    };
    view! {
        <button
            type="button"
            class=class
            data-tint=move || tint(spot.read().owner, viewer)
            data-tile=tile.to_string()
            aria-label=label
            aria-pressed=move || (marks.read().chosen == Some(tile)).to_string()
            on:click=move |_| on_tile.run((tile,))
        >
            {content}
        </button>
    }
    .into_any()
}

/// The seven things that an empty tile can be, one tap each.
#[component]
pub fn PawnChoice(
    #[prop(into)] current: Signal<Spot>,
    #[prop(into)] choose: Callback<(Spot,)>,
    #[prop(optional)] viewer: Side,
) -> impl IntoView {
    let owned =
        Side::BOTH.into_iter().flat_map(|side| (1..=3).map(move |rank| Spot::pawns(side, rank)));
    let option = move |spot: Spot| {
        view! {
            <button
                type="button"
                class="qb-tile"
                data-tint=tint(spot.owner, viewer)
                aria-label=spoken(spot, viewer)
                aria-pressed=move || current.get().looks_like(spot).to_string()
                on:click=move |_| choose.run((spot,))
            >
                {pawns(spot.rank)}
            </button>
        }
    };
    view! { <div class="qb-pawn-choice">{[Spot::default()].into_iter().chain(owned).map(option).collect_view()}</div> }
        .into_any()
}
