//! The fields of Open Hand History that a hand is made from. Writers leave out, or null, most others.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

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
    #[serde(default)]
    pub tournament_info: Value,
    pub big_blind_amount: f64,
    pub dealer_seat: u8,
    pub hero_player_id: Option<i64>,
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
    pub bet_cap: Option<f64>,
}

#[derive(Deserialize)]
pub(super) struct Player {
    pub id: i64,
    pub seat: u8,
    pub name: String,
    pub starting_stack: f64,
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
    pub player_id: Option<i64>,
    pub action: String,
    pub amount: Option<f64>,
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
    pub amount: f64,
    pub rake: Option<f64>,
    pub jackpot: Option<f64>,
    pub player_wins: Vec<Win>,
}

#[derive(Deserialize)]
pub(super) struct Win {
    pub player_id: i64,
    pub win_amount: f64,
}
