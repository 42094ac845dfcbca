//! How the lanes stand, and what a move would change.

use protocol::check::{Facts, Figure, Holder, Truth};
use queens_blood::{Board, Event, Lane, Outcome, Side};

use super::words::{lane_id, piece_id, tile_id};

pub(super) const EVERY_LANE: &str = "lane.every";

fn after(
    index: Option<usize>,
    holder: Holder,
    link: &'static str,
    thing: String,
    facts: &mut Facts,
) {
    facts.truths.insert(Truth { holder, link, thing, after: index });
}

/// The lanes and the score, now or after a move.
pub(super) fn standing(
    board: &Board,
    side: Side,
    index: Option<usize>,
    has_figures: bool,
    facts: &mut Facts,
) {
    let moved = index.map(Figure::of_move);
    let about = |ids: &[&str]| ids.iter().map(|&id| id.to_string()).chain(moved.clone()).collect();
    let gap = |lead: i32| if lead < 0 { "count.deficit" } else { "count.lead" };
    let told = |lead: i32| if lead > 0 { "pair.lead" } else { "pair.trail" };
    let mut figures = Vec::new();
    let mut figure = |measure, value: i32, second: i32, ids: &[&str]| {
        figures.push(Figure {
            measure,
            value: value.into(),
            second: second.into(),
            about: about(ids),
        });
    };
    for (holder, whose, side) in
        [(Holder::You, Figure::YOURS, side), (Holder::Them, Figure::THEIRS, side.other())]
    {
        for lane in Lane::ALL {
            let (score, id) = (board.lane(lane), lane_id(lane));
            let link =
                ["lane.trail", "lane.tie", "lane.lead"][(score.lead(side).signum() + 1) as usize];
            after(index, holder, link, id.clone(), facts);
            figure("count.lane", score.power[side as usize], 0, &[&id, whose]);
            figure(gap(score.lead(side)), score.lead(side).abs(), 0, &[&id, whose]);
            figure("pair.score", score.power[0], score.power[1], &[&id]);
            figure(told(score.lead(side)), score.power[0], score.power[1], &[&id, whose]);
        }
        let led = Lane::ALL.into_iter().filter(|&lane| board.lane(lane).lead(side) > 0).count();
        figure("count.lanes", led as i32, 0, &[whose]);
        if led == Lane::ALL.len() {
            after(index, holder, "lane.lead", EVERY_LANE.into(), facts);
            after(
                index,
                if holder == Holder::You { Holder::Them } else { Holder::You },
                "lane.trail",
                EVERY_LANE.into(),
                facts,
            );
        }
        if Lane::ALL.into_iter().all(|lane| board.lane(lane).lead(side) == 0) {
            after(index, holder, "lane.tie", EVERY_LANE.into(), facts);
        }
        let margin = board.margin(side);
        let link = ["game.behind", "game.level", "game.ahead"][(margin.signum() + 1) as usize];
        after(index, holder, Truth::HAS, link.into(), facts);
        if holder == Holder::You {
            after(index, Holder::Nobody, Truth::HAS, link.into(), facts);
        }
        figure(
            told(margin),
            board.score(side),
            board.score(side.other()),
            &[Figure::ALL_LANES, whose],
        );
        figure("count.score", board.score(side), 0, &[whose]);
        figure(gap(margin), margin.abs(), 0, &[Figure::ALL_LANES, whose]);
    }
    figure("pair.score", board.score(side), board.score(side.other()), &[Figure::ALL_LANES]);
    figure("count.margin", board.margin(side), 0, &[]);

    facts.figures.extend(figures.into_iter().filter(|_| has_figures));
}

pub(super) fn effects(outcome: &Outcome, index: usize, has_figures: bool, facts: &mut Facts) {
    let (this, moved) = (Figure::of_move(index), Some(index));
    let gained = [
        ("tile.claim", outcome.claimed() | outcome.captured()),
        ("tile.own", outcome.claimed() | outcome.captured()),
        ("tile.capture", outcome.captured()),
        ("tile.rank", outcome.ranked_up()),
    ];
    for (link, tiles) in gained {
        tiles.into_iter().for_each(|tile| after(moved, Holder::You, link, tile_id(tile), facts));
        if has_figures {
            facts.measure("count.tiles", tiles.size() as u32, &[&this]);
        }
    }
    for event in &outcome.events {
        let (link, card) = match *event {
            Event::Destroyed { card, tile, .. } => {
                after(moved, Holder::You, "tile.destroy", tile_id(tile), facts);
                ("piece.destroy", card)
            }
            Event::Spawned { card, tile, .. } => {
                facts.state(
                    Holder::Nobody,
                    Truth::MAY_GET,
                    format!("{} {}", piece_id(card), tile_id(tile)),
                );
                ("piece.add", card)
            }
            Event::AddedToHand { card, .. } => {
                for link in ["piece.hold", "piece.own"] {
                    after(moved, Holder::You, link, piece_id(card), facts);
                }
                ("piece.add", card)
            }
        };
        facts.give(Holder::Nobody, piece_id(card));
        after(moved, Holder::You, link, piece_id(card), facts);
    }
    for change in outcome.before.changes_to(&outcome.after) {
        let (Some(card), Some(now)) = (change.after.card, change.after.power) else { continue };
        let was = change
            .before
            .power
            .filter(|_| outcome.played.tile() != Some(change.tile))
            .unwrap_or(card.power());
        if now != was {
            after(
                moved,
                Holder::You,
                if now > was { "piece.raise" } else { "piece.lower" },
                piece_id(card),
                facts,
            );
            facts.measure_pair("pair.change", (was.into(), now.into()), &[&piece_id(card)]);
            facts.measure("count.power", now, &[&piece_id(card)]);
        }
    }
    for side in [Side::You, Side::Enemy].into_iter().filter(|_| has_figures) {
        let change = (outcome.before.score(side).into(), outcome.after.score(side).into());
        facts.measure_pair("pair.change", change, &[&this]);
    }
    for lane in Lane::ALL.into_iter().filter(|_| has_figures) {
        facts.measure("count.gain", outcome.lane_gain(lane), &[&this, &lane_id(lane)]);
        for side in 0..2 {
            let power = |board: &Board| f64::from(board.lane(lane).power[side]);
            let change = (power(&outcome.before), power(&outcome.after));
            facts.measure_pair("pair.change", change, &[&this, &lane_id(lane)]);
        }
    }
}
