//! The notes on one player: what their card at the table shows.

use opponents::observation::{Mean, Tally};
use opponents::reads::evidence_for;
use opponents::{Archetype, Bot, Level, Observed, Read};

use super::Info;
use super::hints::{Hint, hints};
use crate::chair::{Chair, Player};
use crate::words::{counted, percent};

const EVIDENCE_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerNotes {
    pub name: String,
    pub is_you: bool,
    pub info: Info,
    pub hands: u32,
    /// From Hints up.
    pub hints: Vec<String>,
    /// From Stats up, and always for the person themselves.
    pub figures: Vec<Figure>,
    /// "52 / 7 · 47 hands", beside the seat. From Stats up.
    pub summary: Option<String>,
    /// From Stats up, once there are enough hands.
    pub inference: Option<Inference>,
    /// At Full reveal, or once the person has asked.
    pub truth: Option<Truth>,
    /// The type that the person has named.
    pub call: Option<Archetype>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub sample: String,
}

impl Figure {
    const NOT_SEEN: &str = "–";

    /// False until the player has had a chance to show it.
    pub fn is_known(&self) -> bool {
        self.value != Self::NOT_SEEN
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    /// The likeliest types, with their chances.
    pub likely: Vec<(Archetype, f32)>,
    pub evidence: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Truth {
    pub archetype: Archetype,
    pub level: Level,
    /// What had been on view that pointed to it.
    pub evidence: Vec<String>,
    /// The named mistakes made in this game.
    pub mistakes: Vec<String>,
}

impl PlayerNotes {
    pub fn of(chair: &Chair, info: Info) -> Self {
        let (observed, is_you) = (&chair.observed, chair.player == Player::Human);
        let shows_stats = info >= Info::Stats;
        let whole_percent = |tally: Tally| Some((100.0 * tally.rate()?).round() as u32);
        let rates = whole_percent(observed.stats.vpip).zip(whole_percent(observed.stats.pfr));
        Self {
            name: chair.name.clone(),
            is_you,
            info,
            hands: observed.hands,
            hints: hints(observed, info).into_iter().map(Hint::in_words).collect(),
            figures: if shows_stats || is_you { figures(observed) } else { Vec::new() },
            summary: rates.filter(|_| shows_stats).map(|(vpip, pfr)| {
                format!("{vpip} / {pfr} · {}", counted(observed.hands as usize, "hand"))
            }),
            inference: Inference::of(observed, info),
            truth: Truth::of(chair).filter(|_| chair.revealed || info == Info::FullReveal),
            call: chair.call,
        }
    }
}

impl Inference {
    /// Absent below Stats, and until there are enough hands.
    pub fn of(observed: &Observed, info: Info) -> Option<Self> {
        let read = Read::of(observed).filter(|_| info >= Info::Stats)?;
        let likely = read.ranked().into_iter().take(3).filter(|&(_, chance)| chance >= 0.02);
        Some(Self { likely: likely.collect(), evidence: evidence(read.top().0, observed) })
    }
}

impl Truth {
    fn of(chair: &Chair) -> Option<Self> {
        let Player::Bot(Bot::Character(archetype, level)) = chair.player else { return None };
        let made = archetype.personality().mistakes.iter().filter_map(|mistake| {
            let times = *chair.mistakes.get(mistake.id)?;
            Some(format!("{} {} ({}).", chair.name, mistake.did, counted(times as usize, "time")))
        });
        Some(Self {
            archetype,
            level,
            evidence: evidence(archetype, &chair.observed),
            mistakes: made.collect(),
        })
    }
}

fn evidence(archetype: Archetype, observed: &Observed) -> Vec<String> {
    let clues = evidence_for(archetype, observed).into_iter().take(EVIDENCE_SHOWN);
    clues
        .map(|(clue, tally)| format!("{}: {} of {}.", clue.in_words(), tally.count, tally.chances))
        .collect()
}

fn figures(observed: &Observed) -> Vec<Figure> {
    let (stats, tells) = (&observed.stats, &observed.tells);
    let figure = |name, value: Option<String>, sample| Figure {
        name,
        value: value.unwrap_or_else(|| Figure::NOT_SEEN.into()),
        sample,
    };
    let rate = |name, tally: Tally| {
        figure(name, tally.rate().map(percent), format!("{} of {}", tally.count, tally.chances))
    };
    let mean = |name, mean: Mean, unit, show: fn(f64) -> String| {
        figure(name, mean.value().map(show), counted(mean.samples as usize, unit))
    };
    let of_pot = |fraction| format!("{} pot", percent(fraction as f32));
    let seconds = |ms: f64| format!("{:.1} s", ms / 1000.0);
    vec![
        rate("VPIP", stats.vpip),
        rate("PFR", stats.pfr),
        rate("Limp", stats.limp),
        rate("3-bet", stats.three_bet),
        rate("C-bet", stats.cbet),
        rate("Fold to c-bet", stats.fold_to_cbet),
        rate("WTSD", stats.wtsd),
        figure(
            "AF",
            stats.af().map(|af| format!("{af:.1}")),
            format!("{} to {}", stats.aggressive_actions, counted(stats.calls as usize, "call")),
        ),
        mean("Opens to", tells.open_size, "raise", |blinds| format!("{blinds:.1} BB")),
        mean("Bets", tells.overall.bet_size, "bet", of_pot),
        mean("Bets, shown strong", tells.when_strong.bet_size, "bet", of_pot),
        mean("Bets, shown weak", tells.when_weak.bet_size, "bet", of_pot),
        mean("Thinks", tells.overall.think_ms, "decision", seconds),
        mean("Thinks, shown strong", tells.when_strong.think_ms, "decision", seconds),
        mean("Thinks, shown weak", tells.when_weak.think_ms, "decision", seconds),
    ]
}
