//! Branching a hand, and letting the engine play it on.

use coach::driver::{HandInPlay, Participants, Player};
use holdem::cards::Dealt;
use holdem::{Board, Card, CardSet, Deal, Hand, HoleCards, Rng, Seat, Turn};
use opponents::{Beliefs, Bot, Level};
use protocol::Refusal;
use serde::Deserialize;

use super::{Analysis, Line};
use crate::reasons::{Until, advance};
use crate::refusal::bad_hand;
use crate::seating::chair_of;
use crate::{Amount, Code, Move, Verb};

/// Where a branch starts, and how it differs. Whatever is absent is as in the line in view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Branch {
    pub at: Option<usize>,
    pub you: Option<usize>,
    /// Played at once, for whoever is to act.
    pub action: Option<Verb>,
    pub to: Option<Amount>,
    /// Shuffles the cards to come, and any that were drawn, instead of dealing those that really came.
    pub seed: Option<u64>,
    /// Who plays every opponent, as self-play names them.
    pub opponents: Option<String>,
}

impl Analysis {
    pub fn branch(&mut self, branch: &Branch) -> Result<(), Refusal> {
        let mut line =
            self.line()?.seen(branch.at, branch.you)?.branched(self.variations.current)?;
        if line.hand.table().turn() == Turn::Over {
            return Err(Code::HandOver
                .because("The hand is over at that point. Branch from an earlier one."));
        }
        if let Some(seed) = branch.seed {
            let mut record = line.record().clone();
            let unshown = line.hand.table().seats().filter(|&seat| {
                seat != line.you() && line.hand.table().player(seat).shown.is_none()
            });
            unshown
                .filter(|seat| line.drawn.contains(seat))
                .for_each(|seat| record.hole_cards[seat.index()] = Dealt::Unknown);
            line.change(|hand| {
                Hand::replay(&record).map(|redealt| *hand = redealt).map_err(bad_hand)
            })?;
            (line.seed, line.runout) = (seed, Vec::new());
        }
        if let Some(opponents) = &branch.opponents {
            line.players =
                vec![
                    opponents.parse().map_err(|error| Code::UnknownPlayer.citing(error))?;
                    line.hand.table().seat_count()
                ];
        }
        if let Some(action) = branch.action {
            let seat = line.hand.table().choices().map_or(line.you(), |choices| choices.seat);
            line.change(|hand| Move { action, to: branch.to }.play(hand, seat))?;
        }
        self.add(line)
    }

    /// Moves on through a recorded hand. At the end of an unfinished one the engine plays on, with the
    /// coach in your seat if the step goes past your turn.
    pub fn step(&mut self, until: Until) -> Result<(), Refusal> {
        let line = self.line()?;
        if line.at < line.events() {
            let next_turn =
                (0..).map_while(|number| line.before_decision(number)).find(|&at| at > line.at);
            let at = match until {
                Until::Event => line.at + 1,
                Until::You => next_turn.unwrap_or(line.events()),
                Until::Hand => line.events(),
            };
            return self.look(None, Some(at), None);
        }
        if !line.can_play_on() {
            return Err(Code::HandOver.because(
                "The hand is over. Branch from an earlier point to play it differently.",
            ));
        }
        let mut line = line.clone();
        line.play_on(until)?;
        self.replace(line);
        Ok(())
    }

    /// Like a step, but it never acts for you, and one undo takes it back along with the move before it.
    pub fn respond(&mut self) -> Result<(), Refusal> {
        let mut line = self.line()?.clone();
        let is_your_turn = line.hand.table().turn() == Turn::Player(line.you());
        if line.is_open() && line.can_play_on() {
            if is_your_turn {
                line.deal_unknown().map(drop)?
            } else {
                line.play_on(Until::You)?
            }
            self.variations.lines[self.variations.current] = line.into();
        }
        Ok(())
    }
}

impl Line {
    /// Whether the hand has yet to reach a result.
    pub fn can_play_on(&self) -> bool {
        self.hand.outcome().is_err()
    }

    fn play_on(&mut self, until: Until) -> Result<(), Refusal> {
        let deal = self.deal_unknown()?;
        let beliefs = Beliefs::new(&self.hand.context().reads);
        let player = |seat: Seat| match (
            self.players.get(seat.index()),
            beliefs.read(seat).and_then(|read| read.established()),
        ) {
            _ if seat == self.you() => Player::Coach,
            (Some(&chosen), _) => chosen,
            (None, Some(archetype)) => Player::Bot(Bot::Character(archetype, Level::Medium)),
            (None, None) => Player::Bot(Bot::Base),
        };
        let participants = Participants::new(
            self.hand.table().seats().map(player).collect(),
            &[],
            Rng::stream(self.seed, 1).next_u64(),
        );
        let mut in_play = HandInPlay::new(self.record(), deal, participants).map_err(bad_hand)?;
        while advance(&mut in_play, &mut self.reasons)? {
            let is_your_turn = in_play.hand().table().turn() == Turn::Player(self.you());
            let is_showdown = in_play.hand().table().turn() == Turn::Over;
            if !is_showdown && (until == Until::Event || (until == Until::You && is_your_turn)) {
                break;
            }
        }
        self.hand = in_play.hand().clone();
        self.at = self.events();
        Ok(())
    }

    /// Gives cards to whoever is still in with unknown ones, drawn from what their actions suggest.
    fn deal_unknown(&mut self) -> Result<Deal, Refusal> {
        let (table, mut record) = (self.hand.table(), self.record().clone());
        let held =
            record.hole_cards.iter().fold(CardSet::EMPTY, |held, dealt| held | dealt.known());
        let mut board = table.board().cards().to_vec();
        let real = self
            .runout
            .iter()
            .skip(board.len())
            .filter(|&&card| !(held | table.board().set()).contains(card));
        board.extend(real.take(5 - board.len()));
        let mut used = held | board.iter().copied().collect();
        let (mut beliefs, mut rng) =
            (Beliefs::new(&record.context.reads), Rng::stream(self.seed, 2));
        for seat in table.live_seats().filter(|&seat| self.hand.view(seat).is_none()) {
            let own = record.hole_cards[seat.index()].known();
            let range = beliefs.range(table, seat);
            let cards = range.draw(own, used - own, &mut rng).ok_or_else(|| {
                Code::InvalidHand
                    .because(format!("No cards are left for seat {}.", chair_of(table, seat)))
            })?;
            (record.hole_cards[seat.index()], used) = (Dealt::Both(cards), used | cards.set());
            self.drawn.push(seat);
            let earlier = (0..).zip(table.steps()).filter(|(_, step)| step.seat() == seat);
            record.context.ungraded.extend(earlier.map(|(play, _)| play));
        }
        record.context.ungraded.sort_unstable();
        record.context.ungraded.dedup();
        // The same order at every step, so that the cards to come do not depend on how they are reached.
        let mut deck: Vec<Card> = Card::all().collect();
        Rng::stream(self.seed, 3).shuffle(&mut deck);
        board.extend(deck.into_iter().filter(|&card| !used.contains(card)).take(5 - board.len()));
        self.hand = Hand::replay(&record).map_err(bad_hand)?;
        // A folded seat is never asked for its cards.
        let hole_cards = record
            .hole_cards
            .iter()
            .map(|dealt| dealt.both().unwrap_or(HoleCards::all()[0]))
            .collect();
        Ok(Deal { hole_cards, board: Board::new(&board).map_err(|error| bad_hand(error.into()))? })
    }
}
