//! What is stored and printed. These shapes are a promise: add to them, and change nothing.

use holdem::{Position, Street};
use opponents::lineup::Wanted;
use opponents::observation::Stats;
use opponents::{Archetype, Level};
use serde::{Deserialize, Serialize};

use crate::Row;

pub const REPORT_FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeakReport {
    pub format: u32,
    /// The name that the player has most often.
    pub player: String,
    pub hands: u32,
    /// How many of the latest hands `skills` and `leaks` rest on.
    pub graded_hands: u32,
    pub big_blinds_won: f64,
    /// Half the 95% interval of the big blinds won in 100 hands. Absent under 30 hands.
    pub ci95: Option<f64>,
    /// In cash games, by currency.
    pub money: Vec<Money>,
    pub stats: Stats,
    /// The stats and bet sizes, in words.
    pub figures: Vec<Figure>,
    pub positions: Vec<SeatResult>,
    /// All eleven, in the order of their gates.
    pub skills: Vec<SkillLine>,
    /// The costliest first.
    pub leaks: Vec<Leak>,
    /// By what the decisions cost, not by what the hands lost.
    pub costliest: Vec<CostlyHand>,
    /// The most often met first.
    pub regulars: Vec<Regular>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub currency: String,
    pub cents: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub value: String,
    pub sample: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    pub position: Position,
    pub hands: u32,
    /// Hands with chips put in by choice before the flop.
    pub entered: u32,
    pub big_blinds_won: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SkillLine {
    pub id: String,
    pub correct: u32,
    pub incorrect: u32,
    pub marginal: u32,
}

/// A skill that goes wrong, and so the one to practise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leak {
    pub skill: String,
    pub mistakes: u32,
    /// Those that counted: right or wrong, and not close.
    pub decisions: u32,
    /// The model's estimate, in big blinds.
    pub cost: f32,
    /// Where most of the mistakes were made.
    pub position: Position,
    pub street: Street,
    pub examples: Vec<CostlyHand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostlyHand {
    pub hand: Row,
    /// Counted from 0 among the player's own in the hand.
    pub decision: u8,
    /// The model's estimate for that decision, in big blinds.
    pub cost: f32,
    pub words: String,
    /// The skill to practise, if one covers the decision.
    pub skill: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regular {
    pub name: String,
    pub site: String,
    pub hands: u32,
    pub stats: Stats,
    /// The nearest of the bots' types.
    pub archetype: Archetype,
    pub confidence: f32,
    /// Whether the read is sure enough to act on, and the player as loose as that type.
    pub is_established: bool,
    /// Plain observations, each with its sample.
    pub habits: Vec<String>,
    /// The level at which that type plays most like them. Absent in an earlier release's report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl LeakReport {
    pub fn per_100_hands(&self) -> f64 {
        100.0 * self.big_blinds_won / f64::from(self.hands.max(1))
    }

    /// Every hand that the report points to. One may come twice.
    pub fn cited(&self) -> impl Iterator<Item = &CostlyHand> {
        self.costliest.iter().chain(self.leaks.iter().flat_map(|leak| &leak.examples))
    }

    /// "412 hands at +6.0 big blinds per 100, give or take 95. Cash games: +$1.24."
    pub fn result_in_words(&self) -> String {
        let amounts: Vec<String> = self
            .money
            .iter()
            .map(|won| crate::money::signed(won.cents, 2, &won.currency))
            .collect();
        let hands = crate::money::counted(self.hands, "hand");
        crate::win_rate::in_words(&hands, self.per_100_hands(), self.ci95, &amounts)
    }
}

impl Regular {
    /// The bot that stands in for them.
    pub fn likeness(&self) -> Wanted {
        Wanted { archetype: Some(self.archetype), level: self.level.or(Some(Level::Medium)) }
    }

    /// "TAG, 87%" or "No clear type"
    pub fn read_in_words(&self) -> String {
        if self.is_established {
            format!("{}, {}", self.archetype.name, coach::words::percent(self.confidence))
        } else {
            "No clear type".into()
        }
    }
}

impl SkillLine {
    /// The share right, of the decisions that counted.
    pub fn accuracy(&self) -> Option<f32> {
        let counted = self.correct + self.incorrect;
        (counted > 0).then(|| self.correct as f32 / counted as f32)
    }
}

impl Leak {
    /// "12 mistakes in 40 decisions, about 18 big blinds. Most often before the flop, on the button."
    pub fn in_words(&self) -> String {
        let counted = crate::money::counted;
        let when = match self.street {
            Street::Preflop => "before the flop".into(),
            street => format!("on the {}", street.name()),
        };
        format!(
            "{} in {}, about {:.1} big blinds. Most often {when}, {}.",
            counted(self.mistakes, "mistake"),
            counted(self.decisions, "decision"),
            self.cost,
            coach::words::seated(self.position)
        )
    }
}
