//! A computer player: the base strategy, then its personality, then its skill.

use std::fmt;
use std::str::FromStr;

use holdem::holding::Holding;
use holdem::{Action, Choices, Rng, SeatView};
use serde::{Deserialize, Serialize};

use crate::archetypes::{Archetype, UnknownArchetype};
use crate::baseline::Baseline;
use crate::beliefs::Beliefs;
use crate::habits::{Tempo, Timeout};
use crate::level::Level;
use crate::mistakes::{Mistake, Moment};
use crate::ranges::RangeBasis;
use crate::sound;
use crate::strategy::{Approach, Choice, Grounds};
use crate::style::Style;

/// How much an archetype that adapts early does so at Medium.
const EARLY_ADAPTATION: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    Character(Archetype, Level),
    Base,
    /// The base strategy, changed as the advice against this type says.
    Counter(Archetype),
    Baseline(Baseline),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    /// Part of the decision, and recorded. The speed setting scales only the wait.
    pub think_ms: u32,
    pub mistake: Option<&'static Mistake>,
    pub grounds: Grounds,
}

impl Bot {
    /// The fitted strategy with its frequencies, and no reads. An equilibrium is its own counter.
    pub const SOLVER: Self = Self::Counter(Archetype::SOLVER);

    /// Absent unless it is this seat's turn. A tilted player has just lost a big pot.
    pub fn decide(
        self,
        view: SeatView,
        beliefs: &mut Beliefs,
        is_tilted: bool,
        rng: &mut Rng,
    ) -> Option<Decision> {
        let choices = view.table.choices().filter(|choices| choices.seat == view.seat)?;
        let explained = |choice: Choice| (choice.action, choice.grounds);
        let (action, grounds) = match self {
            Self::Character(archetype, level) => {
                let choice = if self.plays_soundly() {
                    sound::choose(view, beliefs, self.adaptation(), rng)?
                } else {
                    self.approach(archetype, level, view, beliefs).choose(
                        view,
                        beliefs.ranges(view.table),
                        rng,
                    )
                };
                return Some(spoil(
                    archetype,
                    level,
                    &moment(view, choices, choice, is_tilted && archetype.tilts),
                    choice.grounds,
                    rng,
                ));
            }
            Self::Base => explained(Approach::BASE.choose(view, beliefs.ranges(view.table), rng)),
            Self::SOLVER => explained(sound::choose(view, beliefs, 0.0, rng)?),
            Self::Counter(archetype) => {
                explained(Approach::flawless(archetype.counter.style).choose(
                    view,
                    beliefs.ranges(view.table),
                    rng,
                ))
            }
            Self::Baseline(baseline) => {
                (baseline.choose(view, choices, beliefs, rng), Grounds::Rule(baseline))
            }
        };
        Some(Decision {
            action,
            think_ms: Tempo::PLAIN.think_ms(0.5, 0.0, rng),
            mistake: None,
            grounds,
        })
    }

    fn approach(
        self,
        archetype: Archetype,
        level: Level,
        view: SeatView,
        beliefs: &Beliefs,
    ) -> Approach {
        let skill = level.skill();
        let [preflop, postflop] =
            skill.personality.map(|share| Style::BASE.shifted(&archetype.style, share));
        let own = preflop.then(&postflop);
        let style = if self.adapts() {
            beliefs.exploiting(own, view.table, view.seat, self.adaptation())
        } else {
            own
        };
        let basis = if self.adapts() { RangeBasis::Read } else { RangeBasis::Plain };
        Approach {
            style,
            lens: basis,
            sizing: archetype.sizing,
            blindness: skill.blindness,
            leak: skill.leak,
        }
    }

    fn plays_soundly(self) -> bool {
        matches!(self, Self::Character(archetype, Level::Ultra) if archetype.id == "monster-tag")
    }

    fn adaptation(self) -> f32 {
        match self {
            Self::Character(archetype, Level::Medium) if archetype.adapts_early => EARLY_ADAPTATION,
            Self::Character(_, level) => level.skill().adaptation,
            _ => 0.0,
        }
    }

    /// Whether what it has seen of its opponents changes how it plays.
    pub fn adapts(self) -> bool {
        self.adaptation() > 0.0
    }

    /// Whether earlier hands can change how it plays, through reads or through its temper.
    pub fn remembers(self) -> bool {
        self.adapts() || matches!(self, Self::Character(archetype, _) if archetype.tilts)
    }

    pub fn timeout(self) -> Timeout {
        if let Self::Character(archetype, _) = self { archetype.timeout } else { Timeout::Fold }
    }
}

fn moment(view: SeatView, choices: Choices, choice: Choice, is_tilted: bool) -> Moment {
    let holding = Holding::of(view.cards, view.table.board());
    Moment { view, choices, intended: choice.action, holding, equity: choice.strength, is_tilted }
}

/// Lets at most one mistake from the archetype's library replace the intended action.
fn spoil(
    archetype: Archetype,
    level: Level,
    moment: &Moment,
    grounds: Grounds,
    rng: &mut Rng,
) -> Decision {
    let skill = level.skill();
    let slip = archetype.personality().mistakes.iter().find_map(|mistake| {
        let action = (mistake.instead)(moment).filter(|&action| action != moment.intended)?;
        rng.chance(mistake.rate * skill.mistakes).then_some((action, mistake))
    });
    Decision {
        action: slip.map_or(moment.intended, |(action, _)| action),
        think_ms: archetype.tempo.think_ms(moment.equity, skill.leak, rng),
        mistake: slip.map(|(_, mistake)| mistake),
        grounds,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownBot {
    #[error(
        "\"{name}\" is not a kind of seat: write TYPE:LEVEL as in tag:hard, counter:TYPE, coach, base, solver, {baselines}",
        name = .0,
        baselines = Baseline::ALL.map(Baseline::id).join(", ")
    )]
    Kind(String),
    #[error(transparent)]
    Archetype(#[from] UnknownArchetype),
    #[error("\"{name}\" is not a level: choose from {levels}", name = .0, levels = Level::ALL.map(Level::id).join(", "))]
    Level(String),
}

impl FromStr for Bot {
    type Err = UnknownBot;

    /// A type without a level is Medium.
    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let id = text.trim().to_lowercase().replace('_', "-");
        match id.split_once(':') {
            Some(("counter", archetype)) => Ok(Self::Counter(archetype.to_string().try_into()?)),
            Some(("solver", _)) => Err(UnknownBot::Kind(text.trim().into())),
            Some((archetype, level)) => Ok(Self::Character(
                archetype.to_string().try_into()?,
                Level::by_id(level).ok_or_else(|| UnknownBot::Level(level.into()))?,
            )),
            None if id == "base" => Ok(Self::Base),
            None if id == "solver" => Ok(Self::SOLVER),
            None => {
                let baseline = Baseline::ALL
                    .into_iter()
                    .find(|baseline| baseline.id() == id)
                    .map(Self::Baseline);
                let character = Archetype::by_id(&id)
                    .map(|archetype| Self::Character(archetype, Level::Medium));
                baseline.or(character).ok_or_else(|| UnknownBot::Kind(text.trim().into()))
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Character(archetype, level) => write!(f, "{}:{}", archetype.id, level.id()),
            Self::Base => f.write_str("base"),
            Self::SOLVER => f.write_str("solver"),
            Self::Counter(archetype) => write!(f, "counter:{}", archetype.id),
            Self::Baseline(baseline) => f.write_str(baseline.id()),
        }
    }
}
