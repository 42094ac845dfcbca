//! One hand at one point, to save, send or load.

use holdem::cards::Dealt;
use holdem::{Hand, HandRecord, Seat};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::amount::MAX_DECIMALS;
use crate::refusal::{bad_hand, check_format};
use crate::seating::YOU;
use crate::{Code, FORMAT};

/// Several times the longest hand that ten players could play with sensible raises.
pub(crate) const MAX_EVENTS: usize = 500;

/// Keeps a hold'em file from being taken for another game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Holdem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub format: u32,
    pub game: Game,
    pub record: HandRecord,
    /// How many of the record's events have been played.
    pub at: usize,
}

impl Snapshot {
    /// At the record's end.
    pub fn of(record: &HandRecord) -> Self {
        Self { format: FORMAT, game: Game::Holdem, record: record.clone(), at: record.events.len() }
    }

    /// The whole hand, checked.
    pub fn hand(&self) -> Result<Hand, Refusal> {
        check_format(self.format, "snapshot")?;
        if self.record.events.len() > MAX_EVENTS {
            return Err(
                Code::OverLimit.because(format!("A hand may have up to {MAX_EVENTS} events."))
            );
        }
        if self.record.context.decimals > MAX_DECIMALS {
            return Err(Code::InvalidHand
                .because(format!("Amounts may have up to {MAX_DECIMALS} decimals.")));
        }
        let mut record = self.record.clone();
        // Seats are addressed by their chairs, so no two may share one.
        if (0..record.setup.seats.len()).any(|index| {
            record.setup.seat_in(record.setup.seats[index].chair.into()) != Some(Seat::new(index))
        }) {
            record
                .setup
                .seats
                .iter_mut()
                .zip(0..=u8::MAX)
                .for_each(|(seat, chair)| seat.chair = chair);
        }
        Hand::replay(&record).map_err(bad_hand)
    }

    /// The hand as a `.phh` document.
    pub fn phh(&self) -> Result<String, Refusal> {
        Ok(histories::phh::write(&self.hand()?))
    }

    /// With positions for names, and no word of where or when it was played.
    pub fn anonymous(&self) -> Result<Self, Refusal> {
        let (hand, mut shared) = (self.hand()?, self.clone());
        for (seat, setup) in hand.table().seats().zip(&mut shared.record.setup.seats) {
            let is_you = hand.context().hero == Some(seat);
            setup.name = if is_you { YOU } else { hand.table().position_label(seat) }.into();
        }
        let context = &mut shared.record.context;
        (context.id, context.played_at, context.origin) = (String::new(), None, None);
        Ok(shared)
    }

    /// Ends at this point with only the hero's cards, to ask "what would you do?"
    pub fn as_puzzle(&self) -> Self {
        let mut record = self.record.cut_short(self.at);
        for (seat, dealt) in record.hole_cards.iter_mut().enumerate() {
            if record.context.hero != Some(Seat::new(seat)) {
                *dealt = Dealt::Unknown;
            }
        }
        record.context.drawn.retain(|&seat| record.context.hero == Some(seat));
        Self::of(&record)
    }
}

/// Stores a hand as its record, and checks it when it is read.
pub(crate) mod as_record {
    use holdem::{Hand, HandRecord};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(hand: &Hand, serializer: S) -> Result<S::Ok, S::Error> {
        hand.record().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        Hand::replay(&HandRecord::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
