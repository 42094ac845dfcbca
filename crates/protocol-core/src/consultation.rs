//! What a page sends when it wants a language model's wording. It holds a position and the player's
//! own words, never a prompt: the server works everything else out again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Refusal, Voice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consultation {
    pub game: Game,
    /// In the game's own shape, holding only what the player may know.
    pub position: Value,
    pub voice: Voice,
    pub mode: Mode,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    /// Hold'em at the practice table.
    Table,
    /// Hold'em in a live, self-play or analysis session.
    Holdem,
    QueensBlood,
}

impl Game {
    pub fn id(self) -> &'static str {
        ["table", "holdem", "queens_blood"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Before acting: says what to do, and why.
    Learn,
    /// Before acting: gives the facts, and never the answer.
    Compete,
    /// After acting.
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task {
    Tip,
    Question {
        text: String,
        /// About the same decision, the oldest first.
        #[serde(default)]
        earlier: Vec<Exchange>,
    },
    Review {
        /// The player's reasons for their move. May be empty.
        #[serde(default)]
        explanation: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub question: String,
    pub answer: String,
}

impl Task {
    /// Keeps as much of a long conversation as the limits allow: its latest exchanges.
    pub fn question(text: &str, earlier: &[Exchange]) -> Self {
        let cut = |text: &str, most| text.chars().take(most).collect();
        let latest = earlier.iter().skip(earlier.len().saturating_sub(Consultation::MOST_EARLIER));
        let earlier = latest.map(|exchange| Exchange {
            question: cut(&exchange.question, Consultation::LONGEST_TEXT),
            answer: cut(&exchange.answer, Consultation::LONGEST_ANSWER),
        });
        Self::Question { text: text.into(), earlier: earlier.collect() }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Tip => "tip",
            Self::Question { .. } => "question",
            Self::Review { .. } => "review",
        }
    }

    /// What the player typed this time.
    pub fn words(&self) -> &str {
        match self {
            Self::Tip => "",
            Self::Question { text, .. } | Self::Review { explanation: text } => text,
        }
    }

    pub fn earlier(&self) -> &[Exchange] {
        if let Self::Question { earlier, .. } = self { earlier } else { &[] }
    }
}

impl Consultation {
    /// Characters in a question or an explanation.
    pub const LONGEST_TEXT: usize = 1_000;
    /// Characters in an earlier answer, and in a reply that may be shown.
    pub const LONGEST_ANSWER: usize = 1_000;
    pub const MOST_EARLIER: usize = 4;
    /// Bytes of the position as JSON.
    pub const LARGEST_POSITION: usize = 32 * 1024;
    /// Bytes of JSON that no consultation within the other limits exceeds.
    pub const LARGEST: usize = 96 * 1024;

    /// Checks sizes only. Whether the position is legal is for its game to say.
    pub fn check_limits(&self) -> Result<(), Refusal> {
        let over = |message: &str| Err(Refusal::new("OverLimit", message));
        let exceeds = |text: &str, most: usize| text.chars().nth(most).is_some();
        let is_long = |exchange: &Exchange| {
            exceeds(&exchange.question, Self::LONGEST_TEXT)
                || exceeds(&exchange.answer, Self::LONGEST_ANSWER)
        };
        let (words, earlier) = (self.task.words(), self.task.earlier());
        if matches!(self.task, Task::Question { .. }) && words.trim().is_empty() {
            Err(Refusal::new("InvalidPayload", "The question is empty."))
        } else if exceeds(words, Self::LONGEST_TEXT) {
            over("A question or an explanation may have up to 1,000 characters.")
        } else if earlier.len() > Self::MOST_EARLIER || earlier.iter().any(is_long) {
            over("A question may follow up to 4 others, with 1,000 characters in each part.")
        } else if self.position.to_string().len() > Self::LARGEST_POSITION {
            over("A position may take up to 32 KB.")
        } else {
            Ok(())
        }
    }
}
