//! The one truth about a hand: its set-up and ordered events. All else derives from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cards::{Board, Card, Dealt, HoleCards};
use crate::rules::{Action, Chips, Seat, Setup};

pub const RECORD_FORMAT: u32 = 1;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandRecord {
    pub format: u32,
    pub setup: Setup,
    /// By seat.
    pub hole_cards: Vec<Dealt>,
    pub events: Vec<Event>,
    /// All five cards of the second run, when the hand was run twice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_board: Option<Board>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub third_board: Option<Board>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rake: Chips,
    /// By seat, what a site paid from the pot. Empty unless it placed the rake or an odd chip otherwise
    /// than the engine would.
    #[serde(default, skip_serializing_if = "is_default")]
    pub payouts: Vec<Chips>,
    #[serde(default)]
    pub context: Context,
}

impl HandRecord {
    pub fn new(setup: Setup, hole_cards: Vec<Dealt>) -> Self {
        let context = Context::default();
        Self {
            format: RECORD_FORMAT,
            setup,
            hole_cards,
            events: Vec::new(),
            second_board: None,
            third_board: None,
            rake: 0,
            payouts: Vec::new(),
            context,
        }
    }

    /// With the [unclaimed cards](Context::unclaimed_cards) as those of `seat`, unless it is known to have had others.
    pub fn claimed_by(mut self, seat: Seat) -> Self {
        if let Some(cards) = self.context.unclaimed_cards
            && let Some(own) = self.hole_cards.get(seat.index())
            && self
                .hole_cards
                .iter()
                .all(|other| other == own || (other.known() & cards.set()).is_empty())
            && (own.known() - cards.set()).is_empty()
        {
            self.hole_cards[seat.index()] = Dealt::Both(cards);
            (self.context.hero, self.context.unclaimed_cards) = (Some(seat), None);
        }
        self
    }

    /// The hand after its first `events`, without what belonged to the way that it ended.
    pub fn cut_short(&self, events: usize) -> Self {
        let mut short = Self {
            events: self.events.iter().take(events).cloned().collect(),
            context: self.context.clone(),
            ..Self::new(self.setup.clone(), self.hole_cards.clone())
        };
        let plays = short.plays().count() as u32;
        short.context.ungraded.retain(|&play| play < plays);
        short
    }

    /// The event after the first `events`, if it is a play that can be given a verdict.
    pub fn graded_play(&self, events: usize) -> Option<Play> {
        let &Event::Play(play) = self.events.get(events)? else { return None };
        let earlier = || self.events[..events].iter().filter(|it| matches!(it, Event::Play(_)));
        let ungraded = &self.context.ungraded;
        (ungraded.is_empty() || !ungraded.contains(&(earlier().count() as u32))).then_some(play)
    }

    /// The boards after the first, when the hand was run more than once.
    pub fn later_boards(&self) -> impl Iterator<Item = Board> + use<> {
        self.second_board.into_iter().chain(self.third_board)
    }

    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.events.iter().filter_map(|event| match event {
            Event::Play(play) => Some(play),
            _ => None,
        })
    }
}

/// What the rules do not need, but showing and grading the hand do. It gains fields, so build one from its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    pub id: String,
    /// Milliseconds since 1970, UTC.
    #[serde(skip_serializing_if = "is_default")]
    pub played_at: Option<u64>,
    /// A chip is 10^-`decimals` of the hand's own unit: 2 when chips are cents of a dollar.
    #[serde(skip_serializing_if = "is_default")]
    pub decimals: u8,
    /// The seat being coached.
    #[serde(skip_serializing_if = "is_default")]
    pub hero: Option<Seat>,
    /// Seeds the coach's sampled equity, so that the hand always grades the same.
    pub equity_seed: u32,
    /// The skill that the deal was arranged to practise.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: Option<String>,
    /// How many plays were made for the hero, or before them, to arrive at the spot. They are not graded.
    #[serde(skip_serializing_if = "is_default")]
    pub practice_from: u32,
    /// What had been observed of the players when the hand began.
    #[serde(skip_serializing_if = "is_default")]
    pub reads: Vec<ReadInForce>,
    /// Where an imported hand was played.
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// Plays, counted from 0, that the player is not known to have chosen with these cards: one that a resync
    /// assumed, say, or the fold of someone who left. They get no verdict.
    #[serde(skip_serializing_if = "is_default")]
    pub ungraded: Vec<u32>,
    /// The seats whose cards were never seen, and were drawn at random to play the hand on.
    #[serde(skip_serializing_if = "is_default")]
    pub drawn: Vec<Seat>,
    /// For each player who sold their share of the pot, the chips that they got beyond what their cards won.
    #[serde(skip_serializing_if = "is_default")]
    pub cash_outs: Vec<(Seat, i64)>,
    /// The cards of whoever saved the history, where it does not say who that is.
    #[serde(skip_serializing_if = "is_default")]
    pub unclaimed_cards: Option<HoleCards>,
}

impl Context {
    /// What `seat` really won or lost, if they cashed out of a hand in which their cards came to `net`.
    pub fn cashed_out(&self, seat: Seat, net: i64) -> Option<i64> {
        let (_, gain) = self.cash_outs.iter().find(|(own, _)| *own == seat)?;
        Some(net.saturating_add(*gain))
    }
}

/// Each part is empty where the file does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub site: String,
    /// The site's own number for the hand.
    #[serde(skip_serializing_if = "is_default")]
    pub number: String,
    #[serde(skip_serializing_if = "is_default")]
    pub table: String,
    /// The tournament's number.
    #[serde(skip_serializing_if = "is_default")]
    pub tournament: String,
    /// Such as `USD`. Empty for chips.
    #[serde(skip_serializing_if = "is_default")]
    pub currency: String,
    /// Whether the file shows that the chips were worth nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub play_money: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadInForce {
    pub seat: Seat,
    pub hands_observed: u32,
    /// The chance of each kind of player, by its id, in thousandths.
    pub per_mille: BTreeMap<String, u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Play(Play),
    /// One street's cards.
    Deal(Vec<Card>),
    Show {
        seat: Seat,
        cards: HoleCards,
    },
    Muck {
        seat: Seat,
    },
}

/// A player's action and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub seat: Seat,
    pub action: Action,
    #[serde(default, skip_serializing_if = "is_default")]
    pub think_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timed_out: bool,
    /// Whether the coach's answer was on screen before the player acted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answer_shown: bool,
}

impl Play {
    pub fn new(seat: Seat, action: Action) -> Self {
        Self { seat, action, think_ms: None, timed_out: false, answer_shown: false }
    }
}
