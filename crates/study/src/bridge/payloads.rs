//! The payloads that are not already a session's own types.

use protocol::{Refusal, SessionMode, Voice};
use serde::Deserialize;

use crate::{CardInput, Code, Until};

#[derive(Deserialize)]
pub struct Start {
    pub session_mode: SessionMode,
    pub coaching_mode: Option<Voice>,
}

#[derive(Deserialize)]
pub struct Recommend {
    #[serde(default = "three")]
    pub top_n: usize,
}

fn three() -> usize {
    3
}

#[derive(Deserialize)]
pub struct Predict {
    #[serde(default)]
    pub mode: Scope,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Full,
    Ranges,
    Responses,
}

#[derive(Deserialize)]
pub struct Ask {
    pub question: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Share {
    pub anonymous: bool,
    pub puzzle: bool,
}

#[derive(Deserialize)]
pub struct Cards {
    #[serde(alias = "board")]
    pub cards: CardInput,
}

#[derive(Deserialize)]
pub struct AnySeat {
    pub seat: Option<usize>,
}

#[derive(Deserialize)]
pub struct OneSeat {
    #[serde(alias = "you")]
    pub seat: usize,
}

#[derive(Deserialize)]
pub struct Step {
    #[serde(default)]
    pub until: Until,
    pub count: Option<u32>,
}

/// One seat's cards, or a list of them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Showdown {
    seat: Option<usize>,
    cards: Option<CardInput>,
    mucked: bool,
    shown: Vec<Showdown>,
}

impl Showdown {
    pub fn reveals(self) -> Result<Vec<(usize, Option<CardInput>)>, Refusal> {
        let reveal = |one: Self| {
            match one.seat {
            Some(seat) if one.cards.is_some() != one.mucked => Ok((seat, one.cards)),
            _ => Err(Code::InvalidPayload.because("Give a `seat` with either its `cards` or `\"mucked\": true`, or a list of those as `shown`.")),
        }
        };
        if self.shown.is_empty() {
            reveal(self).map(|only| vec![only])
        } else {
            self.shown.into_iter().map(reveal).collect()
        }
    }
}
