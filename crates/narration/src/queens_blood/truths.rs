//! What is true of a Queen's Blood position and of each legal move, in the ids of `words.txt`.

use protocol::check::{Facts, Figure, Holder, Ranked, Truth};
use queens_blood::{
    Ability, Card, Cost, Findings, Lane, Moment, Move, RankedMove, SearchRequest, Threat, Tile,
    Tiles, View,
};

use super::outcomes::{EVERY_LANE, effects, standing};
use super::words::{lane_id, piece_id, tile_id};

pub(super) const TOP_MOVES: usize = 3;
pub(super) const DANGERS_SHOWN: usize = 2;
/// A gap in tenths of strength that another seed could reverse, as the engine's own wording has it.
/// One of the top moves may be called sound at twice the distance.
const CLOSE: i32 = 30;

/// Figures are allowed only for the moves in `shown`, which the sheet lists.
pub(super) fn state(
    request: &SearchRequest,
    findings: &Findings,
    played: Option<Move>,
    shown: &[usize],
    facts: &mut Facts,
) {
    let view = &request.view;
    Tiles::ALL.into_iter().for_each(|tile| facts.give(Holder::Nobody, tile_id(tile)));
    Lane::ALL.into_iter().for_each(|lane| facts.give(Holder::Nobody, lane_id(lane)));
    facts.give(Holder::Nobody, EVERY_LANE);
    hand(Holder::You, &view.hand, facts);
    hand(
        Holder::Them,
        request.open_cards.as_ref().map_or(&view.opponent.tokens, |open| &open.opponent_hand),
        facts,
    );
    for &card in &view.opponent.played {
        facts.give(Holder::Them, piece_id(card));
        facts.state(Holder::Them, Truth::DID, piece_id(card));
    }
    facts.measure("count.cards", view.hand.len() as u32, &[Figure::YOURS]);
    facts.measure("count.cards", view.unseen_cards() as u32, &[Figure::THEIRS]);
    facts.measure("count.turn", view.turn.number(), &[]);
    facts.measure("count.options", findings.moves.len() as u32, &[]);
    if view.turn.passes > 0 {
        facts.state(Holder::Them, Truth::DID, "pass");
    }
    tiles(view, facts);
    standing(&view.board, view.side, None, true, facts);
    threats(findings, facts);
    let best = findings.best().map_or(0, |best| best.tenths);
    for (index, ranked) in findings.moves.iter().enumerate() {
        facts.moves.push(Ranked {
            names: names(ranked.played),
            sizes: Vec::new(),
            is_close: best - ranked.tenths < if index < TOP_MOVES { 2 * CLOSE } else { CLOSE },
        });
        let Ok(outcome) = view.board.outcome(view.side, ranked.played) else { continue };
        let is_shown = shown.contains(&index);
        effects(&outcome, index, is_shown, facts);
        standing(&outcome.after, view.side, Some(index), is_shown, facts);
        if is_shown {
            worth(ranked, index, best, facts);
        }
    }
    facts.played = findings.moves.iter().position(|ranked| Some(ranked.played) == played);
    played.into_iter().flat_map(placements).for_each(|id| facts.state(Holder::You, Truth::DID, id));
    findings
        .follow_up
        .into_iter()
        .flat_map(placements)
        .for_each(|id| facts.state(Holder::You, Truth::MAY_GET, id));
}

/// Allows the numbers printed on a card.
pub(super) fn describe(card: Card, facts: &mut Facts) {
    let id = piece_id(card);
    facts.measure("count.power", card.power(), &[&id]);
    if let Cost::Pawns(pawns) = card.cost() {
        facts.measure("count.cost", pawns, &[&id]);
    }
    let (numbers, named) = printed(card.ability());
    // A loss of 2 power may be told as "-2" or as "2".
    for number in numbers.iter().copied().chain(numbers.iter().map(|number| number.abs())) {
        facts.measure("count.effect", number, &[&id]);
    }
    named.into_iter().for_each(|card| facts.give(Holder::Nobody, piece_id(card)));
}

/// The numbers and the cards that an ability's text gives.
fn printed(ability: Ability) -> (Vec<i16>, Vec<Card>) {
    let (numbers, cards) = match ability {
        Ability::Change(_, _, number)
        | Ability::Aura(_, number)
        | Ability::Scales(_, _, number)
        | Ability::GrowsOnPlay(_, number)
        | Ability::GrowsOnDestruction(_, number)
        | Ability::LaneBonus(number) => (vec![number], Vec::new()),
        Ability::MoodAura(by) => (vec![by, -by], Vec::new()),
        // The text sets it beside the usual one pawn.
        Ability::ExtraPawns(pawns) => (vec![pawns.into(), 1], Vec::new()),
        Ability::AddToHand(_, cards) => (Vec::new(), cards.to_vec()),
        Ability::Spawn(cards) => (Vec::new(), cards.to_vec()),
        Ability::Plain
        | Ability::Destroy(_)
        | Ability::PassOnPower(..)
        | Ability::ScoreTransfer => Default::default(),
    };
    let threshold = match ability.moment() {
        Some(Moment::FirstReaches(power)) => Some(power),
        _ => None,
    };
    (threshold.into_iter().chain(numbers).collect(), cards)
}

fn names(played: Move) -> Vec<String> {
    match played {
        Move::Play { card, tile } => vec![piece_id(card), tile_id(tile), lane_id(tile.lane())],
        Move::Pass => vec!["pass".into()],
    }
}

/// Each way that a move can be named: by its card, its place, or both.
fn placements(played: Move) -> Vec<String> {
    let names = names(played);
    let placed = names.iter().skip(1).map(|place| format!("{} {place}", names[0]));
    placed.chain(names.iter().cloned()).collect()
}

fn hand(holder: Holder, cards: &[Card], facts: &mut Facts) {
    for &card in cards {
        facts.give(holder, piece_id(card));
        for link in ["piece.hold", "piece.own", Truth::MAY_GET] {
            facts.state(holder, link, piece_id(card));
        }
        describe(card, facts);
    }
}

fn tiles(view: &View, facts: &mut Facts) {
    let board = &view.board;
    for tile in Tiles::ALL {
        let Some(owner) = board.owner(tile) else { continue };
        let holder = if owner == view.side { Holder::You } else { Holder::Them };
        facts.give(holder, tile_id(tile));
        facts.state(holder, "tile.own", tile_id(tile));
        let Some(card) = board.card(tile) else {
            facts.measure("count.pawns", board.rank(tile), &[&tile_id(tile)]);
            continue;
        };
        facts.give(holder, piece_id(card));
        facts.state(holder, "piece.own", piece_id(card));
        placements(Move::Play { card, tile })
            .into_iter()
            .for_each(|id| facts.state(holder, Truth::DID, id));
        facts.measure("count.power", board.power(tile), &[&piece_id(card)]);
        describe(card, facts);
    }
}

fn worth(ranked: &RankedMove, index: usize, best: i32, facts: &mut Facts) {
    let this = Figure::of_move(index);
    facts.measure("count.strength", ranked.strength(), &[&this]);
    facts.measure("count.reply", ranked.margin_after_reply, &[&this]);
    let left = if ranked.margin_after_reply < 0 { "count.deficit" } else { "count.lead" };
    facts.measure(left, ranked.margin_after_reply.abs(), &[&this, Figure::ALL_LANES]);
    let standings = ["game.behind", "game.level", "game.ahead"];
    for (holder, sign) in [(Holder::You, 1), (Holder::Them, -1)] {
        let thing = standings[(sign * ranked.margin_after_reply.signum() + 1) as usize].into();
        facts.truths.insert(Truth {
            holder,
            link: Truth::ONCE_ANSWERED,
            thing,
            after: Some(index),
        });
    }
    facts.measure("count.place", index as u32 + 1, &[&this, Figure::YOURS]);
    if index > 0 {
        let gap = f64::from(best - ranked.tenths) / 10.0;
        facts.measure("count.gap", gap, &[&this]);
        facts.measure("count.gap", gap, &[&Figure::of_move(0), &Figure::over_move(index)]);
    }
}

fn threats(findings: &Findings, facts: &mut Facts) {
    let prediction = &findings.prediction;
    if let Some(lane) = prediction.likely_lane {
        facts.state(Holder::Them, "lane.push", lane_id(lane));
        facts.state(Holder::Them, Truth::MAY_GET, lane_id(lane));
        facts.measure("share.threat", prediction.lane_percent[lane as usize], &[&lane_id(lane)]);
    }
    // The player may push any lane that they like.
    Lane::ALL.into_iter().for_each(|lane| facts.state(Holder::You, "lane.push", lane_id(lane)));
    for danger in &prediction.dangerous_tiles {
        let links: &[&'static str] = match danger.threat {
            Threat::Claimed => &["tile.claim"],
            Threat::Captured => &["tile.claim", "tile.capture"],
            Threat::Weakened => &["tile.lower"],
            Threat::Destroyed => &["tile.destroy"],
        };
        let tile: Tile = danger.tile;
        links
            .iter()
            .chain(&["tile.threat"])
            .for_each(|link| facts.state(Holder::Them, link, tile_id(tile)));
        facts.state(Holder::You, "tile.threat", tile_id(tile));
        facts.measure("share.threat", danger.percent, &[&tile_id(tile)]);
    }
    for play in &prediction.likely_plays {
        let named = play.card.map(|card| Move::Play { card, tile: play.tile });
        play.card.into_iter().for_each(|card| facts.give(Holder::Nobody, piece_id(card)));
        for id in named.into_iter().flat_map(placements).chain([tile_id(play.tile)]) {
            facts.state(Holder::Them, Truth::MAY_GET, id);
        }
    }
}

#[cfg(test)]
mod tests {
    use protocol::check::Role;
    use protocol::{Mode, Voice};

    use super::*;

    #[test]
    fn the_check_allows_exactly_what_it_would_read_on_each_card() {
        for card in Card::all() {
            let mut read = Facts::new(super::super::words::lexicon(), Mode::Learn, Voice::Strict);
            let text = card.ability().text().unwrap_or_default();
            read.measure_all_in(&text, "count.effect", &[]);
            let (numbers, named) = printed(card.ability());
            let values: Vec<i16> = read.figures.iter().map(|figure| figure.value as i16).collect();
            assert_eq!(numbers, values, "{card}");
            let named: Vec<String> = named.into_iter().map(piece_id).collect();
            assert_eq!(named, read.ids_in(&text, Role::Piece), "{card}");
        }
    }
}
