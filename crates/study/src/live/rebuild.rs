//! Plays a hand again under corrected facts, keeping every reported action that still fits.

use holdem::cards::Dealt;
use holdem::{Action, Board, Chips, Event, Hand, HandRecord, RuleError, Seat, Street, Turn};

/// The reported actions, and the facts that they must now fit.
#[derive(Clone)]
pub(super) struct Script {
    /// With no events.
    pub record: HandRecord,
    pub board: Board,
    pub folded: Vec<Seat>,
    plays: Vec<(Street, Seat, Action)>,
    reveals: Vec<Event>,
}

impl Script {
    pub fn new(hand: &Hand, board: Board, folded: Vec<Seat>) -> Self {
        let mut record = hand.record().cut_short(0);
        for seat in hand.table().seats().filter(|&seat| hand.context().hero != Some(seat)) {
            record.hole_cards[seat.index()] = Dealt::Unknown;
        }
        let steps = hand.table().steps().iter().filter(|step| step.street <= board.street());
        let reveals = hand
            .record()
            .events
            .iter()
            .filter(|event| matches!(event, Event::Show { .. } | Event::Muck { .. }));
        Self {
            record,
            board,
            folded,
            plays: steps.map(|step| (step.street, step.seat(), step.action)).collect(),
            reveals: reveals.cloned().collect(),
        }
    }

    /// Where nothing was reported, those who have folded fold and the others check or call.
    pub fn play(&self) -> Result<Hand, RuleError> {
        let mut hand = Hand::before_events(&self.record)?;
        let mut plays = self.plays.clone();
        loop {
            let table = hand.table();
            match (table.turn(), table.choices()) {
                (Turn::Deal(street), _) if street <= self.board.street() => {
                    hand.apply(Event::Deal(self.board.dealt_on(street).to_vec()))?;
                }
                (_, Some(choices)) => {
                    let (street, is_out) = (table.street(), self.folded.contains(&choices.seat));
                    let reported = plays
                        .iter()
                        .position(|&(on, seat, _)| (on, seat) == (street, choices.seat));
                    let is_passed = street < self.board.street()
                        || plays
                            .iter()
                            .any(|&(on, seat, _)| on == street && table.player(seat).can_bet());
                    let action = match reported.map(|index| plays.remove(index).2) {
                        Some(Action::Fold) if is_out => Action::Fold,
                        Some(Action::RaiseTo(to)) if to > table.level() => choices.raise_near(to),
                        Some(_) => choices.check_or_call(),
                        None if is_out && (is_passed || choices.to_call > 0) => Action::Fold,
                        None if is_passed => choices.check_or_call(),
                        None => break,
                    };
                    hand.act(action)?;
                }
                _ => break,
            }
        }
        // A show that the betting no longer allows is dropped.
        self.reveals.iter().for_each(|event| _ = hand.apply(event.clone()));
        Ok(hand)
    }

    /// Whoever has folded, but gets no turn to, is taken to have folded at their last one.
    pub fn place_folds(&mut self) -> Result<(), RuleError> {
        for seat in self.folded.clone() {
            let hand = self.play()?;
            let last = hand.table().steps().iter().rposition(|step| step.seat() == seat);
            if let Some(last) = last.filter(|_| !hand.table().player(seat).folded) {
                self.plays = hand
                    .table()
                    .steps()
                    .iter()
                    .map(|step| (step.street, step.seat(), step.action))
                    .collect();
                self.plays[last].2 = Action::Fold;
            }
        }
        Ok(())
    }

    /// Makes the latest bets smaller, or takes them out, until the pot is no more than `pot`.
    pub fn shrink_bets(&mut self, pot: Chips) -> Result<(), RuleError> {
        for index in (0..self.plays.len()).rev() {
            let Action::RaiseTo(reported) = self.plays[index].2 else { continue };
            let (mut fits, mut too_large) = (0, reported + 1);
            while too_large - fits > 1 {
                let tried = fits.midpoint(too_large);
                self.plays[index].2 = Action::RaiseTo(tried);
                *(if self.play()?.table().pot() <= pot { &mut fits } else { &mut too_large }) =
                    tried;
            }
            self.plays[index].2 = Action::RaiseTo(fits);
            if self.play()?.table().pot() <= pot {
                break;
            }
        }
        Ok(())
    }
}
