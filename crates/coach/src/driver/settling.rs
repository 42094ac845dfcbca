//! Counting a hand once it is over, and going on from it.

use holdem::{Action, Event, HandRecord, Play, RuleError};

use super::{DealInputs, Ending, HandInPlay, Next, Purpose, Session};
use crate::all_in;
use crate::grading::GradedDecision;
use crate::progress::{self, Logged, Progress, Takings, Tally};
use crate::round::{KeyHand, RoundCard};

impl Session {
    /// Counts a finished hand. It gives the hand once, and nothing before the end or afterwards.
    pub fn settle(&mut self, progress: &Progress) -> Result<Vec<Logged>, RuleError> {
        if self.saved.settled || self.peek() != Next::Finished {
            return Ok(Vec::new());
        }
        // A spot stays on the screen as it was left, while its record is played to an end.
        let finished = walked_away_from(self.saved.in_play.clone())?;
        let hand = finished.hand();
        self.saved.game.settle(&finished)?;
        self.saved.settled = true;
        if self.is_first_hand() {
            return Ok(Vec::new());
        }
        let (id, at) = (hand.context().id.clone(), hand.context().played_at.unwrap_or(0));
        let first = self.decisions.first();
        let solved = first.is_some_and(|made| !made.is_mistake() && !made.play.answer_shown);
        let mut tally = Tally::default();
        if let Some((set, made)) = self.saved.drill.as_mut().zip(first) {
            tally.daily = set.is_daily.then_some(solved);
            let (hand, decision) = match &self.saved.purpose {
                Purpose::Retry { hand, decision } => (hand, *decision),
                _ => (&id, 0),
            };
            set.answer(solved, KeyHand::of(hand, decision, made));
        }
        if let Purpose::Retry { hand, decision } = &self.saved.purpose {
            let retry = progress::Event::retry(id, at, hand.clone(), *decision, solved);
            let event = progress::Event { tally: tally.daily.is_some().then_some(tally), ..retry };
            return Ok(vec![Logged { event, record: None }]);
        }
        tally.unaided = GradedDecision::unaided(&self.decisions);
        let hero = hand.context().hero.filter(|_| self.saved.purpose == Purpose::Game);
        let luck = hero.and_then(|hero| all_in::luck(hand, hero));
        if let Some(hero) = hero {
            let net = hand.outcome()?.nets[hero.index()];
            let hundredths =
                |chips: f64| (100.0 * chips / hand.table().big_blind() as f64).round() as i32;
            tally.result = Some(Takings {
                net: hundredths(net as f64),
                luck: hundredths(luck.unwrap_or(0.0)),
            });
            self.saved.this_round.add(hand, &self.decisions, (net, luck), &self.moments, progress);
        }
        self.saved.totals.add(hand, &self.decisions, luck, progress);
        if self.saved.usage.game.is_empty() {
            self.saved.usage.game.clone_from(&id);
        }
        let event = progress::Event {
            usage: hero.map(|_| self.saved.usage.clone()),
            tally: Some(tally),
            ..progress::Event::hand(id, at, GradedDecision::outcomes(&self.decisions))
        };
        (self.saved.usage.tips, self.saved.usage.dismissed) = (0, 0);
        let mut logged = vec![Logged { event, record: Some(hand.record().clone()) }];
        if self.saved.game.ending.is_some() {
            logged.extend(self.reveal_calls());
        }
        Ok(logged)
    }

    /// Whether a retried decision was got right, unaided. Absent until it is made, and in any other session.
    pub fn is_retry_solved(&self) -> Option<bool> {
        let first = self
            .decisions
            .first()
            .filter(|_| matches!(self.saved.purpose, Purpose::Retry { .. }))?;
        Some(!first.is_mistake() && !first.play.answer_shown)
    }

    /// Whether the hand just settled was the last of a round, in a game that goes on.
    pub fn is_round_over(&self) -> bool {
        self.saved.this_round.is_over() && self.saved.game.ending.is_none()
    }

    /// Starts the next round, if this one is over. Dealing on does so too.
    pub fn close_round(&mut self) {
        if self.saved.this_round.is_over() {
            self.saved.this_round = self.saved.this_round.next();
        }
    }

    /// How many of the round's hands have been finished.
    pub fn hands_this_round(&self) -> u32 {
        self.saved.this_round.hands()
    }

    /// For the round so far.
    pub fn round_card(&self, progress: &Progress) -> RoundCard {
        self.saved.this_round.card(progress, self.unit())
    }

    /// Does nothing until the hand is settled, once the game has ended, or in practice or a retry.
    pub fn next_hand(&mut self, inputs: DealInputs) -> Result<(), RuleError> {
        if self.saved.settled
            && self.saved.game.ending.is_none()
            && self.saved.purpose == Purpose::Game
        {
            let last_hand = self.worth_noticing();
            let next = self.saved.game.deal(inputs)?;
            self.close_round();
            (self.previous_record, self.last_hand) = (Some(self.record().clone()), last_hand);
            (self.saved.in_play, self.foreseen) = (next, None);
            self.saved.memory.start_hand();
            self.saved.settled = false;
            self.moments.clear();
            self.previous_decisions = std::mem::take(&mut self.decisions);
        }
        Ok(())
    }

    /// One line on the hand before, which may have gone by unwatched. It is not stored.
    pub fn last_hand(&self) -> Option<&str> {
        self.last_hand.as_deref()
    }

    /// An opponent's slip if one was shown, or else who won, and with which cards.
    fn worth_noticing(&self) -> Option<String> {
        let hand = self.saved.in_play.hand();
        let (table, outcome) = (hand.table(), hand.outcome().ok()?);
        let won = || {
            let (seat, amount) =
                (outcome.awards.first()?.shares.first()?.0, outcome.awards[0].amount());
            let verb = if outcome.awards[0].shares.len() > 1 { "shared" } else { "won" };
            let with = table
                .player(seat)
                .shown
                .map_or(String::new(), |cards| format!(" with {}", cards.faces()));
            Some(format!("{} {verb} {}{with}.", table.name(seat), self.unit().text(amount)))
        };
        self.opponents_slips().into_iter().next().or_else(won)
    }

    /// Ends the game early. A hand in play is folded or played out, and comes back to be stored.
    pub fn leave(&mut self, progress: &Progress) -> Result<Vec<Logged>, RuleError> {
        self.saved.in_play = walked_away_from(self.saved.in_play.clone())?;
        (self.saved.prompt, self.situation) = (None, None);
        let mut logged = self.settle(progress)?;
        self.saved.game.ending.get_or_insert(Ending::Left);
        logged.extend(self.reveal_calls());
        Ok(logged)
    }
}

/// Played to its end, with a fold at the person's next turn. That is no verdict on the cards, so it is not graded.
fn walked_away_from(mut in_play: HandInPlay) -> Result<HandInPlay, RuleError> {
    in_play.play_on()?;
    if let Some(choices) = in_play.hand().table().choices() {
        in_play = in_play.relabelled(|record: &mut HandRecord| {
            record.context.ungraded.push(record.plays().count() as u32);
        })?;
        in_play.apply(Event::Play(Play::new(choices.seat, Action::Fold)))?;
        in_play.play_on()?;
    }
    Ok(in_play)
}
