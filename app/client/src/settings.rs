use coach::cadence::Timing;
use coach::driver::Plan;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const SETTINGS_FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub format: u32,
    pub speed: Speed,
    pub timing: Timing,
    /// Whether the rest of a hand is played at once after the player folds.
    pub skip_after_fold: bool,
    /// Whether the next hand comes without being asked for.
    pub auto_deal: bool,
    /// Nothing reads it: a session knows whether it is the teaching hand.
    #[doc(hidden)]
    pub guided: bool,
    /// Whether equity waits until after every decision, and not only those that count towards a skill.
    pub equity_after_acting: bool,
    /// Whether amounts are given in big blinds, and not in chips.
    pub in_big_blinds: bool,
    /// Whether the game pauses on a card after each round.
    pub rounds: bool,
    pub sound: bool,
    /// Whether a language model may word the coach's advice, on a server that has one.
    pub model_words: bool,
    /// The last table that was set up.
    pub plan: Plan,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: SETTINGS_FORMAT,
            speed: Speed::Normal,
            timing: Timing::RealTime,
            skip_after_fold: true,
            auto_deal: true,
            guided: false,
            equity_after_acting: false,
            in_big_blinds: false,
            rounds: true,
            sound: true,
            model_words: true,
            plan: Plan::default(),
        }
    }
}

impl Settings {
    /// These do not follow the account.
    const LOCAL: [&str; 2] = ["format", "guided"];

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }

    /// The fields that differ, of those that follow the account.
    pub(super) fn shared_changes_from(&self, before: &Self) -> Vec<(String, Value)> {
        let before = before.fields();
        let is_change = |(name, value): &(String, Value)| {
            !Self::LOCAL.contains(&name.as_str()) && before.get(name) != Some(value)
        };
        self.fields().into_iter().filter(is_change).collect()
    }

    /// Unchanged if the value does not fit, as one from a later release may not.
    pub(super) fn with(self, name: &str, value: Option<Value>) -> Self {
        let mut fields = self.fields();
        fields.extend(value.map(|value| (name.into(), value)));
        serde_json::from_value(Value::Object(fields)).unwrap_or(self)
    }
}
