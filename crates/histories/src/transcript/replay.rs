//! Plays a transcript through the engine, and holds the site's result against what it computes.

use holdem::rules::{Outcome, Rulebook};
use holdem::{Action, Chips, Event, Hand, HandRecord, Play, RuleError, Seat, Turn};

use super::payouts::{move_unmatched_chips, mucking, rake_left_by};
use super::seating::Seating;
use super::{StatedAction, Transcript, What};
use crate::error::Fault;
use crate::{Cause, Listed, Replayed, amount};

impl Transcript<'_> {
    /// Under the standard rules if they allow the hand, so that whatever is played on from it keeps to them.
    pub fn replay(&self) -> Result<Replayed, Fault> {
        self.check_length().map_err(|cause| cause.at(0))?;
        let seating = Seating::of(self);
        let (hand, outcome) = self
            .replay_under(&seating, Rulebook::Standard)
            .or_else(|_| self.replay_under(&seating, Rulebook::Recorded))?;
        let listed = self.players.iter().enumerate().map(|(index, player)| {
            if player.is_dealt_in {
                Listed::DealtIn(seating.seat(index))
            } else {
                Listed::SittingOut(player.name.into())
            }
        });
        Ok(Replayed { hand, outcome, contradicts_file: false, listed: listed.collect() })
    }

    fn replay_under(
        &self,
        seating: &Seating,
        rulebook: Rulebook,
    ) -> Result<(Hand, Outcome), Fault> {
        let in_words = |cause, at| self.by_name(cause, seating).at(at);
        let start = || Ok(Hand::start(self.record(seating, rulebook)?)?);
        let mut hand = start().map_err(|cause| in_words(cause, 0))?;
        let mut shown_early = Vec::new();
        for step in &self.moves {
            let applied = match step.what {
                What::Deal(ref cards) => {
                    hand.apply(Event::Deal(cards.clone())).map_err(Cause::Rule)
                }
                What::Act { player, stated, is_all_in } => {
                    act(&mut hand, seating.seat(player), stated, is_all_in, seating)
                }
                What::Show { player } => {
                    let seat = seating.seat(player);
                    if hand.table().is_betting_over() || hand.table().player(seat).folded {
                        show(&mut hand, seat)
                    } else {
                        shown_early.push(seat);
                        Ok(())
                    }
                }
            };
            applied.map_err(|cause| in_words(cause, step.at))?;
        }
        let outcome = self.settle(&mut hand, &shown_early, seating);
        Ok((hand, outcome.map_err(|cause| in_words(cause, self.result_at))?))
    }

    fn settle(&self, hand: &mut Hand, shown: &[Seat], seating: &Seating) -> Result<Outcome, Cause> {
        if hand.table().turn() != Turn::Over {
            return Err(RuleError::Unfinished(hand.table().turn()).into());
        }
        shown.iter().try_for_each(|&seat| show(hand, seat))?;
        let paid = |&player: &usize| seating.chips(self.players[player].paid);
        let mut payouts: Vec<Chips> = seating.order.iter().map(paid).collect();
        let losers = mucking(hand, &payouts);
        let (pot, paid) =
            (hand.table().pot(), payouts.iter().copied().fold(0, Chips::saturating_add));
        let in_unit = |chips| amount::format_chips(chips, seating.decimals);
        if self.is_rake_unstated {
            let wrong = || Cause::WrongPot { computed: in_unit(pot), stated: in_unit(paid) };
            let is_raked = self.origin.tournament.is_empty();
            let rake = rake_left_by(hand.table(), paid, is_raked).ok_or_else(wrong)?;
            *hand = Hand::replay(&HandRecord { rake, ..hand.record().clone() })?;
        }
        let rake = hand.record().rake;
        let stated = paid.saturating_add(rake);
        // Some trackers write the total with the rake already taken off.
        let total = seating.chips(self.total_pot);
        if total != stated && total != paid && !(self.is_rake_unstated && total == 0) {
            return Err(Cause::WrongPayouts { total: in_unit(total), paid: in_unit(stated) });
        }
        if !move_unmatched_chips(hand.table(), &mut payouts, stated) {
            return Err(Cause::WrongPot { computed: in_unit(pot), stated: in_unit(stated) });
        }
        losers.into_iter().try_for_each(|seat| hand.apply(Event::Muck { seat }))?;
        Ok(hand.settle_as_paid(&payouts)?)
    }

    /// The engine speaks of `p3`, which no site's file does.
    fn by_name(&self, cause: Cause, seating: &Seating) -> Cause {
        let name = |seat: Seat| match seating.order.get(seat.index()) {
            Some(&player) => self.players[player].name.to_string(),
            None => seat.to_string(),
        };
        match cause {
            Cause::Rule(RuleError::OutOfTurn(Turn::Player(seat)))
            | Cause::Rule(RuleError::Unfinished(Turn::Player(seat))) => Cause::YetToAct(name(seat)),
            Cause::Rule(RuleError::EmptyStack(seat)) => Cause::NoChips(name(seat)),
            Cause::Rule(RuleError::UnknownAtShowdown(seat)) => Cause::UnseenWinner(name(seat)),
            Cause::Rule(RuleError::Overpaid(seat)) => Cause::Overpaid(name(seat)),
            other => other,
        }
    }
}

fn act(
    hand: &mut Hand,
    seat: Seat,
    stated: StatedAction,
    is_all_in: bool,
    seating: &Seating,
) -> Result<(), Cause> {
    let table = hand.table();
    let player = *table.player(seat);
    let added = match stated {
        StatedAction::Fold => return Ok(hand.apply(Event::Play(Play::new(seat, Action::Fold)))?),
        StatedAction::Check => 0,
        StatedAction::Call(amount) | StatedAction::PutIn(amount) => seating.chips(amount),
        StatedAction::RaiseTo(to) => seating.chips(to).saturating_sub(player.bet),
    };
    let in_unit = |chips| amount::format_chips(chips, seating.decimals);
    let is_raise = matches!(stated, StatedAction::PutIn(_) | StatedAction::RaiseTo(_))
        && added.saturating_add(player.bet) > table.level();
    if table.turn() != Turn::Player(seat) {
        // A site can ask the last player with chips to check, or to fill a blind that nobody can match.
        let is_idle = table.is_betting_over() && player.can_bet() && !is_raise;
        let is_idle = is_idle && added <= table.level() && table.live_seats().count() > 1;
        return if is_idle { Ok(()) } else { Err(RuleError::OutOfTurn(table.turn()).into()) };
    }
    if added > player.stack || (is_all_in && added > 0 && added < player.stack) {
        let is_over = added > player.stack;
        let (name, added, stack) = (table.name(seat).into(), in_unit(added), in_unit(player.stack));
        return Err(if is_over {
            Cause::OverStack { name, added, stack }
        } else {
            Cause::NotAllIn { name, added, stack }
        });
    }
    let due = table.to_call(seat);
    let full_call = table.level().saturating_sub(player.bet).min(player.stack);
    let action = match added {
        _ if is_raise => Action::RaiseTo(player.bet + added),
        _ if added != due && added != full_call => {
            let name = table.name(seat).into();
            return Err(Cause::WrongCall { name, added: in_unit(added), due: in_unit(due) });
        }
        _ if due == 0 => Action::Check,
        _ => Action::Call,
    };
    Ok(hand.apply(Event::Play(Play::new(seat, action)))?)
}

/// One card alone stays known, but is no show.
fn show(hand: &mut Hand, seat: Seat) -> Result<(), Cause> {
    match hand.view(seat).filter(|view| view.table.player(seat).shown.is_none()) {
        Some(view) => Ok(hand.apply(Event::Show { seat, cards: view.cards })?),
        None => Ok(()),
    }
}
