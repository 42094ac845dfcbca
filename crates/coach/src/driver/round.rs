//! One hand in play.

use std::str::FromStr;

use holdem::{Deal, Event, Hand, HandRecord, Play, Rng, RuleError, Seat, Turn};
use opponents::baseline::Baseline;
use opponents::{Bot, Ranges};
use serde::{Deserialize, Serialize};

use crate::situation::Situation;

/// Who decides for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Human,
    /// Takes the top recommendation.
    Coach,
    Bot(Bot),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{name}\" is not a kind of seat: choose from coach, base, {baselines}", name = .0, baselines = Baseline::ALL.map(Baseline::id).join(", "))]
pub struct UnknownPlayer(String);

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Self, UnknownPlayer> {
        match text.trim().to_lowercase().replace('_', "-").as_str() {
            "coach" => Ok(Self::Coach),
            "base" => Ok(Self::Bot(Bot::Base)),
            id => {
                let baseline = Baseline::ALL.into_iter().find(|baseline| baseline.id() == id);
                baseline
                    .map(|baseline| Self::Bot(Bot::Baseline(baseline)))
                    .ok_or_else(|| UnknownPlayer(text.trim().into()))
            }
        }
    }
}

/// What a hand needs in order to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// The dealer's or a bot's move, decided but not yet made.
    Event(Event),
    Human,
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedRound", into = "SavedRound")]
pub struct Round {
    hand: Hand,
    deal: Deal,
    /// By seat.
    players: Vec<Player>,
    /// Independent of the shuffle, so that no decision can depend on a hidden card.
    bot_seed: u64,
    ranges: Ranges,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    record: HandRecord,
    deal: Deal,
    players: Vec<Player>,
    bot_seed: u64,
}

impl TryFrom<SavedRound> for Round {
    type Error = RuleError;

    fn try_from(saved: SavedRound) -> Result<Self, RuleError> {
        Self::new(&saved.record, saved.deal, saved.players, saved.bot_seed)
    }
}

impl From<Round> for SavedRound {
    fn from(round: Round) -> Self {
        Self {
            record: round.hand.into_record(),
            deal: round.deal,
            players: round.players,
            bot_seed: round.bot_seed,
        }
    }
}

impl Round {
    /// Takes up `record`, new or part played, whose cards are those of `deal`.
    pub fn new(
        record: &HandRecord,
        deal: Deal,
        players: Vec<Player>,
        bot_seed: u64,
    ) -> Result<Self, RuleError> {
        let hand = Hand::replay(record)?;
        if players.len() != hand.table().seat_count() {
            return Err(RuleError::PlayerCount(players.len()));
        }
        Ok(Self { ranges: Ranges::assuming_base(hand.table()), hand, deal, players, bot_seed })
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Asking twice gives the same answer, so a reload or a pause cannot change a bot's mind.
    pub fn peek(&mut self) -> Next {
        if let Some(event) = self.deal.next_event(self.hand.table()) {
            return Next::Event(event);
        }
        let Turn::Player(seat) = self.hand.table().turn() else { return Next::Finished };
        self.decide(seat).map_or(Next::Human, |play| Next::Event(Event::Play(play)))
    }

    fn decide(&mut self, seat: Seat) -> Option<Play> {
        match self.players[seat.index()] {
            Player::Human => None,
            Player::Coach => Some(Play::new(seat, self.situation()?.advice.best().action)),
            Player::Bot(bot) => {
                let mut rng = Rng::stream(self.bot_seed, self.hand.table().steps().len() as u64);
                let decision = bot.decide(self.hand.view(seat)?, &mut self.ranges, &mut rng)?;
                Some(Play { think_ms: Some(decision.think_ms), ..Play::new(seat, decision.action) })
            }
        }
    }

    /// The coach's view of the decision at hand.
    pub fn situation(&mut self) -> Option<Situation> {
        self.ranges.follow(self.hand.table());
        Situation::assess_with(self.hand.view_to_act()?, self.hand.context(), &self.ranges)
    }

    pub fn apply(&mut self, event: Event) -> Result<(), RuleError> {
        self.hand.apply(event)
    }

    /// Plays on until the hand ends or a person must act.
    pub fn play_on(&mut self) -> Result<(), RuleError> {
        while let Next::Event(event) = self.peek() {
            self.apply(event)?;
        }
        Ok(())
    }
}
