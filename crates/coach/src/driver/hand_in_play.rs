//! One hand in play.

use advisor::Situation;
use holdem::record::ReadInForce;
use holdem::{Deal, Event, Hand, HandRecord, Play, Rng, RuleError, Seat, Turn};
use opponents::observation::PublicHand;
use opponents::{Beliefs, Bot, Decision, Observed, Ranges, Read};
use serde::{Deserialize, Serialize};

use crate::chair::Player;

/// Everything about a hand's players that its record does not hold, because they must not see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Participants {
    /// By seat.
    pub players: Vec<Player>,
    /// Those who have just lost a big pot.
    pub tilted: Vec<Seat>,
    /// Independent of the shuffle, so that no decision can depend on a hidden card.
    pub seed: u64,
    /// A bot that would think for longer times out.
    pub time_limit_ms: Option<u32>,
    /// The named mistakes that bots have made in this hand.
    pub slips: Vec<Slip>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub seat: Seat,
    /// Its id in the bot's library.
    pub mistake: String,
}

impl Participants {
    /// `players` and `observed` are by seat.
    pub fn new(players: Vec<Player>, observed: &[&Observed], seed: u64) -> Self {
        let tilted =
            (0..observed.len()).filter(|&seat| observed[seat].is_tilted()).map(Seat::new).collect();
        Self { players, tilted, seed, ..Self::default() }
    }
}

/// `observed` is by seat.
pub(super) fn reads_in_force(observed: &[&Observed]) -> Vec<ReadInForce> {
    observed
        .iter()
        .enumerate()
        .filter_map(|(seat, observed)| Some(Read::of(observed)?.to_record(Seat::new(seat))))
        .collect()
}

/// Adds a finished hand to what has been seen of each of its players, who are listed by chair.
pub(super) fn watch<'a>(hand: &Hand, by_chair: impl Iterator<Item = &'a mut Observed>) {
    let public = PublicHand::of(hand);
    for (chair, observed) in by_chair.enumerate() {
        if let Some(seat) = hand.table().setup().seat_in(chair) {
            observed.watch(&public, seat);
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
#[serde(try_from = "SavedHand", into = "SavedHand")]
pub struct HandInPlay {
    hand: Hand,
    deal: Deal,
    participants: Participants,
    pub(super) beliefs: Beliefs,
    /// The mistake in the move that was last peeked at, if it had one.
    pending_slip: Option<Slip>,
    pending_decision: Option<Decision>,
}

#[derive(Serialize, Deserialize)]
struct SavedHand {
    record: HandRecord,
    deal: Deal,
    #[serde(rename = "cast")]
    participants: Participants,
}

impl TryFrom<SavedHand> for HandInPlay {
    type Error = RuleError;

    fn try_from(saved: SavedHand) -> Result<Self, RuleError> {
        Self::new(&saved.record, saved.deal, saved.participants)
    }
}

impl From<HandInPlay> for SavedHand {
    fn from(in_play: HandInPlay) -> Self {
        Self {
            record: in_play.hand.into_record(),
            deal: in_play.deal,
            participants: in_play.participants,
        }
    }
}

impl HandInPlay {
    /// Takes up `record`, new or part played, whose cards are those of `deal`.
    pub fn new(
        record: &HandRecord,
        deal: Deal,
        participants: Participants,
    ) -> Result<Self, RuleError> {
        let hand = Hand::replay(record)?;
        if participants.players.len() != hand.table().seat_count() {
            return Err(RuleError::PlayerCount(participants.players.len()));
        }
        Ok(Self {
            beliefs: Beliefs::new(&record.context.reads),
            hand,
            deal,
            participants,
            pending_slip: None,
            pending_decision: None,
        })
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn participants(&self) -> &Participants {
        &self.participants
    }

    /// The bot's decision that was last peeked at, until it is applied.
    pub fn pending_decision(&self) -> Option<Decision> {
        self.pending_decision
    }

    /// What the actions so far say of everyone's cards.
    pub fn ranges(&mut self) -> &Ranges {
        self.beliefs.ranges(self.hand.table())
    }

    pub fn slips(&self) -> &[Slip] {
        &self.participants.slips
    }

    pub fn is_human_to_act(&self) -> bool {
        matches!(self.hand.table().turn(), Turn::Player(seat) if self.participants.players[seat.index()] == Player::Human)
    }

    /// Asking twice gives the same answer, so a reload or a pause cannot change a bot's mind.
    pub fn peek(&mut self) -> Next {
        if let Some(event) = self.deal.next_event(self.hand.table()) {
            return Next::Event(event);
        }
        let Turn::Player(seat) = self.hand.table().turn() else { return Next::Finished };
        let play = match self.participants.players[seat.index()] {
            Player::Human => None,
            Player::Coach => {
                self.situation().map(|situation| Play::new(seat, situation.advice.best().action))
            }
            Player::Bot(bot) => self.ask(bot, seat),
        };
        play.map_or(Next::Human, |play| Next::Event(Event::Play(play)))
    }

    pub(crate) fn ask(&mut self, bot: Bot, seat: Seat) -> Option<Play> {
        let table = self.hand.table();
        let mut rng = Rng::stream(self.participants.seed, table.steps().len() as u64);
        let decision = bot.decide(
            self.hand.view(seat)?,
            &mut self.beliefs,
            self.participants.tilted.contains(&seat),
            &mut rng,
        )?;
        if let Some(limit) =
            self.participants.time_limit_ms.filter(|&limit| decision.think_ms > limit)
        {
            return Some(Play {
                think_ms: Some(limit),
                timed_out: true,
                ..Play::new(seat, bot.timeout().action(table)?)
            });
        }
        self.pending_decision = Some(decision);
        self.pending_slip =
            decision.mistake.map(|mistake| Slip { seat, mistake: mistake.id.into() });
        Some(Play { think_ms: Some(decision.think_ms), ..Play::new(seat, decision.action) })
    }

    /// Marks the hand as practice from here on.
    pub(super) fn into_practice(self, skill: &str) -> Result<Self, RuleError> {
        let mut record = self.hand.into_record();
        (record.context.practice, record.context.practice_from) =
            (Some(skill.into()), record.plays().count() as u32);
        Self::new(&record, self.deal, self.participants)
    }

    /// For changing names and other things that the deal does not depend on.
    pub fn relabelled(self, change: impl FnOnce(&mut HandRecord)) -> Result<Self, RuleError> {
        let mut record = self.hand.into_record();
        change(&mut record);
        Self::new(&record, self.deal, self.participants)
    }

    /// The coach's view of the decision at hand.
    pub fn situation(&mut self) -> Option<Situation> {
        Situation::assess_with(self.hand.view_to_act()?, self.hand.context(), &mut self.beliefs)
    }

    pub fn apply(&mut self, event: Event) -> Result<(), RuleError> {
        self.hand.apply(event)?;
        self.participants.slips.extend(self.pending_slip.take());
        self.pending_decision = None;
        Ok(())
    }

    /// Plays on until the hand ends or a person must act.
    pub fn play_on(&mut self) -> Result<(), RuleError> {
        while let Next::Event(event) = self.peek() {
            self.apply(event)?;
        }
        Ok(())
    }
}
