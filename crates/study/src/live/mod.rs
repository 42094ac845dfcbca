//! Live coaching: a real game, as the player reports it. A refused report changes nothing.

mod book;
mod cents;
mod differences;
mod folds;
mod hands;
mod rebuild;
mod recollection;
mod resync;
mod said;

use std::collections::BTreeMap;

use holdem::cards::Dealt;
use holdem::{Chips, Event, Hand, HandRecord, Seat};
use opponents::Observed;
use protocol::{Refusal, SessionMode, Voice};
use serde::{Deserialize, Serialize};

pub use book::{Book, Page};
pub use hands::NextHand;
pub use recollection::Recollection;
pub use resync::Resync;

use crate::card_input::check_unused;
use crate::refusal::{bad_hand, check_format, nothing_to_undo};
use crate::seating::{Layout, seat_in};
use crate::view::Sight;
use crate::{
    CardInput, Code, Episode, FORMAT, HeroView, Move, Seating, Snapshot, TableView, moves,
};

/// Said once, as a session starts.
pub const NOTICE: &str = "Poker sites and card rooms forbid real-time help. Use this at a home game where everyone agrees, or to follow a stream.";
const MAX_UNDO: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Live {
    #[serde(deserialize_with = "crate::refusal::known_format")]
    format: u32,
    voice: Voice,
    game: Game,
    current: Reported,
    /// Holds those who are not at the table, and is out of date for those who are.
    book: Book,
    /// The latest finished hands, the oldest first.
    finished: Vec<HandRecord>,
    undo: Vec<Before>,
    /// Whether the smallest chip was stated, and not just gathered from the blinds and stacks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_fixed_unit: bool,
    /// Whether the hand is told from memory, which leaves out the folds and checks.
    #[serde(skip)]
    is_recalled: bool,
}

/// What changes only between hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    /// As the hand began.
    layout: Layout,
    /// By chair.
    observed: Vec<Observed>,
    hand_number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Reported {
    #[serde(with = "crate::snapshot::as_record")]
    hand: Hand,
    /// Whether a resync made up any of its betting, which then says nothing about the players.
    is_patched: bool,
    /// By chair, stacks that the player has seen and the hand does not explain: once the pot has been paid,
    /// or of someone who was not dealt in.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    stacks_seen: BTreeMap<usize, Chips>,
}

impl Reported {
    fn new(hand: Hand) -> Self {
        Self { hand, is_patched: false, stacks_seen: BTreeMap::new() }
    }
}

/// Enough to take one report back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Before {
    LastEvent,
    Hand(Box<Reported>),
    Game { game: Box<Game>, hand: Box<Reported>, was_kept: bool },
}

impl Live {
    pub fn new(seating: &Seating, voice: Voice, book: Book) -> Result<Self, Refusal> {
        check_format(book.format, "book of opponents")?;
        if !book.is_sound() {
            return Err(Code::InvalidPayload
                .because("The book of opponents is damaged: its counts do not add up."));
        }
        let layout = seating.layout()?;
        let observed =
            (0..layout.stacks.len()).map(|chair| book.observed(layout.given_name(chair))).collect();
        let game = Game { layout, observed, hand_number: 1 };
        Ok(Self {
            format: FORMAT,
            voice,
            current: game.deal()?,
            game,
            book,
            finished: Vec::new(),
            undo: Vec::new(),
            has_fixed_unit: seating.decimals.is_some(),
            is_recalled: false,
        })
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn hand_number(&self) -> u32 {
        self.game.hand_number
    }

    pub fn record(&self) -> &HandRecord {
        self.current.hand.record()
    }

    pub fn view(&self) -> TableView {
        let mut view = TableView::of(&self.current.hand, Sight::Own);
        for seat in &mut view.seats {
            let seen = self.current.stacks_seen.get(&seat.seat);
            seat.stack = seen.map(|&stack| self.game.layout.unit().amount(stack)).or(seat.stack);
        }
        view
    }

    pub fn hero_view(&self) -> Result<HeroView, Refusal> {
        HeroView::new(self.record(), usize::MAX, self.you(), self.voice)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.record())
    }

    pub fn episode(&self) -> Episode {
        Episode::new(
            SessionMode::LiveCoaching,
            self.voice,
            self.finished.iter().chain([self.record()]),
        )
    }

    fn you(&self) -> Seat {
        self.current.hand.context().hero.unwrap_or(Seat::new(0))
    }

    /// At any point of the hand, so that it also corrects a wrong card.
    pub fn set_cards(&mut self, cards: &CardInput) -> Result<(), Refusal> {
        let (cards, you) = (cards.hole_cards()?, self.you());
        check_unused(&self.current.hand, &cards.cards(), Some(you))?;
        let mut record = self.record().clone();
        record.events.retain(|event| !matches!(*event, Event::Show { seat, .. } if seat == you));
        record.hole_cards[you.index()] = Dealt::Both(cards);
        self.replace(Hand::replay(&record).map_err(bad_hand)?);
        Ok(())
    }

    pub fn play_yours(&mut self, play: Move) -> Result<(), Refusal> {
        self.in_cents_if_need_be(|live| live.play(live.you(), play))
    }

    /// Without a `seat`, for the opponent who is to act.
    pub fn play_theirs(&mut self, seat: Option<usize>, play: Move) -> Result<(), Refusal> {
        self.in_cents_if_need_be(|live| live.play(moves::opponent(&live.current.hand, seat)?, play))
    }

    fn play(&mut self, seat: Seat, play: Move) -> Result<(), Refusal> {
        play.play(&mut self.current.hand, seat)?;
        self.remember(Before::LastEvent);
        Ok(())
    }

    /// Folds every opponent before `chair`, or checks for them if that is free. One undo takes it all back.
    pub fn skip_to(&mut self, chair: usize) -> Result<(), Refusal> {
        self.skipped_to(chair).map(|hand| self.replace(hand))
    }

    pub fn can_skip_to(&self, chair: usize) -> bool {
        self.skipped_to(chair).is_ok()
    }

    fn skipped_to(&self, chair: usize) -> Result<Hand, Refusal> {
        let mut hand = self.current.hand.clone();
        let target = seat_in(hand.table(), chair)?;
        while let Some(choices) =
            hand.table().choices().filter(|choices| ![target, self.you()].contains(&choices.seat))
        {
            hand.act(choices.check_or_fold()).map_err(bad_hand)?;
        }
        if hand.table().choices().is_none_or(|choices| choices.seat != target) {
            return Err(Code::OutOfTurn.because(
                "Folds and checks by your opponents would not bring the turn to that seat.",
            ));
        }
        Ok(hand)
    }

    /// The next street's cards.
    pub fn deal(&mut self, cards: &CardInput) -> Result<(), Refusal> {
        moves::deal(&mut self.current.hand, &cards.cards()?)?;
        self.remember(Before::LastEvent);
        Ok(())
    }

    /// Each seat with the cards that it showed, or with none if it mucked. It replaces an earlier report.
    pub fn show(&mut self, reveals: &[(usize, Option<CardInput>)]) -> Result<(), Refusal> {
        let mut hand = self.current.hand.clone();
        for (chair, cards) in reveals {
            let seat = seat_in(hand.table(), *chair)?;
            let mut record = hand.into_record();
            record.events.retain(|event| !matches!(*event, Event::Show { seat: other, .. } | Event::Muck { seat: other } if other == seat));
            if seat != self.you() || cards.is_some() {
                record.hole_cards[seat.index()] = Dealt::Unknown;
            }
            hand = Hand::replay(&record).map_err(bad_hand)?;
            moves::reveal(&mut hand, seat, cards.as_ref())?;
        }
        self.replace(hand);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self.undo.pop().ok_or_else(nothing_to_undo)? {
            Before::LastEvent => {
                let shorter = self.record().cut_short(self.record().events.len().saturating_sub(1));
                self.current.hand = Hand::replay(&shorter).map_err(bad_hand)?;
            }
            Before::Hand(hand) => self.current = *hand,
            Before::Game { game, hand, was_kept } => {
                (self.game, self.current) = (*game, *hand);
                self.finished.truncate(self.finished.len().saturating_sub(was_kept.into()));
            }
        }
        Ok(())
    }

    fn replace(&mut self, hand: Hand) {
        self.replace_reported(Reported { hand, ..self.current.clone() });
    }

    fn replace_reported(&mut self, reported: Reported) {
        let before = std::mem::replace(&mut self.current, reported);
        if before != self.current {
            self.remember(Before::Hand(Box::new(before)));
        }
    }

    fn replace_game(&mut self, game: Game, current: Reported, was_kept: bool) {
        let game = Box::new(std::mem::replace(&mut self.game, game));
        let hand = Box::new(std::mem::replace(&mut self.current, current));
        self.remember(Before::Game { game, hand, was_kept });
    }

    fn remember(&mut self, before: Before) {
        self.undo.push(before);
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
    }
}
