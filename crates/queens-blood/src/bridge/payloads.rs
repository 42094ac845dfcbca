//! What ops take, and how the looser forms of it are read.

use std::collections::BTreeMap;

use protocol::{Refusal, SessionMode, Voice};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::cards::{CardName, resolve_all};
use crate::decks::{known_deck, read_list};
use crate::{Card, CardRef, Code, Move, Observed, Rules, Side, Spot, Tile, text_board};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of card names or ids, or a pasted list")]
pub enum CardList {
    Names(Vec<CardName>),
    Pasted(String),
}

impl Default for CardList {
    fn default() -> Self {
        Self::Names(Vec::new())
    }
}

impl CardList {
    pub fn cards(&self) -> Result<Vec<Card>, Refusal> {
        match self {
            Self::Names(names) => resolve_all(names),
            Self::Pasted(text) => read_list(text)?.complete(),
        }
    }

    /// A deck may also be given by a known deck's name.
    pub fn deck(&self) -> Result<Vec<Card>, Refusal> {
        match self {
            Self::Pasted(name) if !name.contains([',', ';', '\n', '\r', '\t', ':']) => {
                self.cards().or_else(|_| Ok(known_deck(name)?.cards))
            }
            _ => self.cards(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    #[serde(default, rename = "game")]
    _game: IgnoredAny,
    pub session_mode: SessionMode,
    pub coaching_mode: Option<Voice>,
    #[serde(default)]
    pub you_deck: CardList,
    #[serde(default)]
    pub enemy_deck: CardList,
    #[serde(default)]
    pub enemy_profile: CardList,
    #[serde(default)]
    pub first: Side,
    #[serde(default)]
    pub seed: u64,
    pub human: Option<Side>,
    #[serde(default)]
    pub rules: Rules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    #[serde(alias = "card", alias = "card_name")]
    card_id: Option<CardName>,
    hand_index: Option<usize>,
    lane_index: Option<i64>,
    col_index: Option<i64>,
    tile: Option<String>,
    #[serde(default, alias = "observed_effects", alias = "effects")]
    pub observed: Effects,
}

impl Play {
    pub fn to_move(&self, hand: &[Card]) -> Result<Move, Refusal> {
        let named = self.card_id.as_ref().map(CardName::resolve).transpose()?;
        let card = match (named, self.hand_index.map(|index| held_at(hand, index)).transpose()?) {
            (Some(named), Some(held)) if named != held => {
                let message = format!("That place in the hand holds {held}, not {named}.");
                return Err(Code::CardNotInHand.because(message));
            }
            (named, held) => named.or(held),
        };
        let card =
            card.ok_or_else(|| Code::InvalidPayload.because("Give card_id, card or hand_index."))?;
        let tile = match (self.lane_index, self.col_index, &self.tile) {
            (Some(lane), Some(column), None) => Tile::at(lane, column)?,
            (None, None, Some(tile)) => tile.parse()?,
            _ => {
                return Err(Code::InvalidPayload.because("Give lane_index and col_index, or tile."));
            }
        };
        Ok(Move::Play { card, tile })
    }
}

pub fn held_at(hand: &[Card], index: usize) -> Result<Card, Refusal> {
    hand.get(index).copied().ok_or_else(|| {
        let message = format!("No card is known at hand_index {index}. It counts from 0.");
        Code::CardNotInHand.because(message)
    })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    destroyed: Option<Vec<CardName>>,
    spawned: Option<Vec<CardName>>,
    added_to_hand: Option<CardList>,
    powers: BTreeMap<Tile, i16>,
}

impl Effects {
    pub fn observed(&self) -> Result<Observed, Refusal> {
        let card_ref = |name: &CardName| match name {
            CardName::Text(text) => CardRef::read(text),
            _ => name.resolve().map(CardRef::Named),
        };
        let card_refs = |names: &Vec<CardName>| names.iter().map(card_ref).collect();
        Ok(Observed {
            destroyed: self.destroyed.as_ref().map(card_refs).transpose()?,
            spawned: self.spawned.as_ref().map(card_refs).transpose()?,
            added_to_hand: self.added_to_hand.as_ref().map(CardList::cards).transpose()?,
            powers: self.powers.clone().into_iter().collect(),
        })
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text board, or three rows of five tiles")]
pub enum VisibleBoard {
    Text(String),
    Lines([String; 3]),
    Rows(Box<[[VisibleTile; 5]; 3]>),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum VisibleTile {
    Text(String),
    /// As `get_state` gives it.
    Fields {
        owner: Option<Side>,
        #[serde(default)]
        rank: u8,
        #[serde(alias = "card")]
        card_id: Option<CardName>,
        power: Option<i16>,
    },
}

impl VisibleTile {
    pub fn spot(&self) -> Result<Spot, Refusal> {
        match self {
            Self::Text(text) => text_board::read_spot(text),
            Self::Fields { owner, rank, card_id, power } => {
                let card = card_id.as_ref().map(CardName::resolve).transpose()?;
                Ok(Spot { owner: *owner, rank: *rank, card, power: *power })
            }
        }
    }
}

impl VisibleBoard {
    pub fn spots(&self) -> Result<[Spot; Tile::COUNT], Refusal> {
        match self {
            Self::Text(text) => text_board::read(text),
            Self::Lines(lines) => text_board::read(&lines.join("\n")),
            Self::Rows(rows) => text_board::read_tiles(rows.as_flattened(), VisibleTile::spot),
        }
    }
}
