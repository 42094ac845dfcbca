//! What a list shows of a hand, and all that a search needs.

use holdem::cards::Dealt;
use holdem::{Board, Chips, Hand, Position, RuleError, Seat, Street};
use serde::{Deserialize, Serialize};

use crate::{Subject, money};

pub const ROWS_FORMAT: u32 = 1;

/// Rows as they are stored, many to a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub format: u32,
    pub rows: Vec<Row>,
}

/// A hand from one seat: the hero's, or the biggest winner's if the file names no hero. The stored names
/// are short because there may be 100,000 rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub id: String,
    /// When it was played, or imported if the file does not say. Milliseconds since 1970.
    pub at: u64,
    /// Absent for a hand played here.
    #[serde(rename = "s")]
    pub site: Option<String>,
    #[serde(rename = "t")]
    pub table: String,
    /// The row's own player first.
    #[serde(rename = "p")]
    pub players: Vec<String>,
    #[serde(rename = "y")]
    pub is_yours: bool,
    #[serde(rename = "o")]
    pub position: Position,
    #[serde(rename = "c")]
    pub cards: Dealt,
    #[serde(rename = "b")]
    pub board: Board,
    #[serde(rename = "r")]
    pub reach: Reach,
    #[serde(rename = "n")]
    pub net: i64,
    pub pot: Chips,
    #[serde(rename = "bb")]
    pub big_blind: Chips,
    #[serde(rename = "d")]
    pub decimals: u8,
    #[serde(rename = "u")]
    pub currency: String,
    /// The money result, of a player who sold their share of the pot. `net` is their cards' result.
    #[serde(rename = "x", default, skip_serializing_if = "Option::is_none")]
    pub cashed_out: Option<i64>,
    #[serde(rename = "m", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_play_money: bool,
}

/// A player who has folded has their result even if the rest of the hand was never told.
pub(crate) fn net_of(hand: &Hand, seat: Seat) -> Result<i64, RuleError> {
    let (table, player) = (hand.table(), hand.table().player(seat));
    match hand.outcome() {
        Ok(outcome) => Ok(outcome.nets[seat.index()]),
        Err(_) if player.folded => {
            Ok(player.stack.cast_signed() - table.setup().seats[seat.index()].stack.cast_signed())
        }
        Err(error) => Err(error),
    }
}

/// How far a player went in a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    #[default]
    Dealt,
    /// Put chips in by choice.
    Entered,
    Flop,
    Showdown,
}

impl Rows {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { format: ROWS_FORMAT, rows }
    }
}

impl Row {
    pub fn played(hand: &Hand) -> Result<Self, RuleError> {
        Ok(Self { site: None, ..Self::imported(hand, 0)? })
    }

    pub fn imported(hand: &Hand, now: u64) -> Result<Self, RuleError> {
        if let Some(hero) = hand.context().hero {
            return Ok(Self::from_seat(hand, hero, net_of(hand, hero)?, now));
        }
        let nets = hand.outcome()?.nets;
        let winner =
            hand.table().seats().max_by_key(|seat| nets[seat.index()]).unwrap_or(Seat::new(0));
        Ok(Self::from_seat(hand, winner, nets[winner.index()], now))
    }

    /// From the subject's seat, if they have one.
    pub fn seen_by(subject: &Subject, hand: Hand) -> Option<Self> {
        let (hand, seat) = subject.seated(hand).ok()?;
        Some(Self::from_seat(&hand, seat, net_of(&hand, seat).ok()?, 0))
    }

    pub(crate) fn from_seat(hand: &Hand, seat: Seat, net: i64, now: u64) -> Self {
        let (table, context) = (hand.table(), hand.context());
        let origin = context.origin.clone().unwrap_or_default();
        let seats = [seat].into_iter().chain(table.seats().filter(|&other| other != seat));
        let folded_on =
            table.steps().iter().rfind(|step| step.seat() == seat).map(|step| step.street);
        let reach = match folded_on.filter(|_| table.player(seat).folded) {
            None if table.live_seats().count() > 1 => Reach::Showdown,
            street if street.unwrap_or(table.street()) > Street::Preflop => Reach::Flop,
            _ if table.has_entered(seat) => Reach::Entered,
            _ => Reach::Dealt,
        };
        Self {
            id: context.id.clone(),
            at: context.played_at.unwrap_or(now),
            site: Some(origin.site),
            table: origin.table,
            players: seats.map(|seat| table.name(seat).into()).collect(),
            is_yours: context.hero == Some(seat),
            position: table.position(seat),
            cards: hand.record().hole_cards[seat.index()],
            board: table.board(),
            reach,
            net,
            pot: table.pot(),
            big_blind: table.big_blind(),
            decimals: context.decimals,
            currency: origin.currency,
            cashed_out: context.cashed_out(seat, net),
            is_play_money: origin.play_money,
        }
    }

    pub fn net_in_big_blinds(&self) -> f32 {
        self.net as f32 / self.big_blind.max(1) as f32
    }

    pub fn pot_in_big_blinds(&self) -> f32 {
        self.pot as f32 / self.big_blind.max(1) as f32
    }

    /// `2025-08-09`, on a clock so far ahead of UTC.
    pub fn date(&self, minutes_ahead: i32) -> String {
        histories::date(self.at.saturating_add_signed(60_000 * i64::from(minutes_ahead)))
    }

    /// A row does not say which of a large table's early seats it is.
    pub fn position_label(&self) -> &'static str {
        match self.position {
            Position::UnderTheGun if self.players.len() > 6 => "EP",
            position => position.abbreviation(),
        }
    }

    /// "+$1.50"
    pub fn net_in_words(&self) -> String {
        money::signed(self.net, self.decimals, &self.currency)
    }

    /// "+$0.80 after cashing out"
    pub fn cash_out_in_words(&self) -> Option<String> {
        Some(format!(
            "{} after cashing out",
            money::signed(self.cashed_out?, self.decimals, &self.currency)
        ))
    }

    /// "PokerStars", "Imported" or "Cardcaddy"
    pub fn source(&self) -> &str {
        match self.site.as_deref() {
            None => "Cardcaddy",
            Some("") => "Imported",
            Some(site) => site,
        }
    }
}
