//! Where each player sits, and whether the player is ahead or has the price.

use coach::numbers::Numbers;
use holdem::{Position, Seat};
use protocol::check::{Facts, Holder, Truth};

use super::decision::Decision;

pub(super) fn state(decision: &Decision, facts: &mut Facts) {
    let situation = &decision.situation;
    let (table, hero) = (&situation.table, situation.seat());
    let is_last = |seat: Seat| table.live_seats().all(|other| other <= seat);
    for seat in table.live_seats() {
        let position = table.position(seat);
        let leads = |other: Seat| situation.main_opponent == Some(other) || other == hero;
        let mut rivals = table.live_seats().filter(|&other| other != seat && leads(other));
        let seats = [
            (position.name(), true),
            ("small blind", position == Position::Button && table.seat_count() == 2),
            ("blinds", matches!(position, Position::SmallBlind | Position::BigBlind)),
            ("early", matches!(position, Position::UnderTheGun | Position::Hijack)),
            ("late", matches!(position, Position::Cutoff | Position::Button)),
            ("in position", rivals.all(|other| other < seat)),
            ("out of position", !is_last(seat)),
        ];
        for (name, _) in seats.into_iter().filter(|&(_, holds)| holds) {
            decision.state(seat, Truth::HAS, &format!("seat.{}", name.replace(' ', "-")), facts);
        }
    }
    let (share, fair) =
        (situation.equity.share, 1.0 / (situation.opponents.len().max(1) + 1) as f32);
    let priced = Numbers::of(situation).needed_equity.map(|needed| share >= needed);
    let claims = [
        ("odds.ahead", "odds.behind", share >= fair - 0.03),
        ("odds.behind", "odds.ahead", share <= 0.53),
        ("odds.priced", "", priced == Some(true)),
        ("odds.overpriced", "", priced == Some(false)),
    ];
    if (fair - 0.03..=0.53).contains(&share) {
        for holder in [Holder::You, Holder::Them] {
            ["odds.ahead", "odds.behind"]
                .into_iter()
                .for_each(|id| facts.state(holder, Truth::ARGUABLY, id));
        }
    }
    for (yours, theirs, _) in claims.into_iter().filter(|&(.., holds)| holds) {
        facts.give(Holder::You, yours);
        facts.state(Holder::Them, Truth::HAS, if theirs.is_empty() { yours } else { theirs });
    }
}
