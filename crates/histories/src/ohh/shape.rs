//! The fields of Open Hand History that a hand is made from. Writers leave out, or null, most others.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// Also as `9.0` for a seat, or in quotes, as some writers have it.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Number(pub f64);

impl TryFrom<Value> for Number {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        number.map(Self).ok_or_else(|| format!("expected a number, not {value}"))
    }
}

#[derive(Deserialize)]
pub(super) struct Written<'a> {
    pub site_name: Option<String>,
    #[serde(default)]
    pub game_number: Value,
    pub game_type: String,
    pub bet_limit: BetLimit,
    pub table_name: Option<String>,
    pub start_date_utc: Option<String>,
    pub currency: Option<String>,
    pub tournament: Option<bool>,
    #[serde(default)]
    pub tournament_info: Value,
    pub big_blind_amount: Number,
    pub dealer_seat: Number,
    pub hero_player_id: Option<Number>,
    pub players: Vec<Player>,
    #[serde(borrow)]
    pub rounds: Vec<Round<'a>>,
    /// Unparsed, like actions, so that an error can say where it is.
    #[serde(borrow)]
    pub pots: &'a RawValue,
}

#[derive(Deserialize)]
pub(super) struct BetLimit {
    pub bet_type: String,
    pub bet_cap: Option<Number>,
}

#[derive(Deserialize)]
pub(super) struct Player {
    pub id: Number,
    pub seat: Number,
    pub name: String,
    pub starting_stack: Number,
}

#[derive(Deserialize)]
pub(super) struct Round<'a> {
    pub street: String,
    #[serde(borrow)]
    pub cards: Option<&'a RawValue>,
    #[serde(borrow)]
    pub actions: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
pub(super) struct Action {
    pub player_id: Option<Number>,
    pub action: String,
    pub amount: Option<Number>,
    pub cards: Option<Cards>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Cards {
    List(Vec<String>),
    /// What stands for no cards is `""`.
    Text(String),
}

#[derive(Deserialize)]
pub(super) struct Pot {
    pub amount: Number,
    pub rake: Option<Number>,
    pub jackpot: Option<Number>,
    pub player_wins: Vec<Win>,
}

#[derive(Deserialize)]
pub(super) struct Win {
    pub player_id: Number,
    pub win_amount: Number,
}
