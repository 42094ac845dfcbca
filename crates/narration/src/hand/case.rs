//! The coach's reasons for the top move, or against the one that was played.

use coach::reasons::{Case, Kind};
use protocol::check::{Facts, Holder, Truth};

use super::decision::Decision;

/// Only the sentences that the check can follow, since a model that repeats one must not be refused for it.
pub(super) fn describe(decision: &Decision, facts: &mut Facts) -> Vec<String> {
    let situation = &decision.situation;
    let mistake =
        decision.position.played.filter(|&played| situation.advice.clear_cost(played).is_some());
    let case = mistake
        .map_or_else(|| Case::for_best(situation), |played| Case::against(situation, played));
    for group in case.points.iter().flat_map(|point| point.groups()) {
        facts.state(Holder::Them, Truth::MAY_GET, format!("hand.{}", id(group.kind)));
    }
    let mut sentences = case.sentences(situation);
    facts.show(&sentences);
    sentences.retain(|sentence| facts.check(sentence).is_ok());
    sentences
}

fn id(kind: Kind) -> &'static str {
    match kind {
        Kind::NoPair | Kind::High(_) => "nothing",
        Kind::MissedDraw => "draw",
        Kind::StraightDraw => "straight-draw",
        Kind::FlushDraw => "flush-draw",
        Kind::PocketPair => "pocket-pair",
        Kind::Paired(_) => "pair",
        Kind::TopPair => "top-pair",
        Kind::Overpair => "overpair",
        Kind::TwoPair => "two-pair",
        Kind::Trips => "trips",
        Kind::Set => "set",
        Kind::Straight => "straight",
        Kind::Flush => "flush",
        Kind::FullHouse => "full-house",
        Kind::Quads => "quads",
        Kind::StraightFlush => "straight-flush",
    }
}
