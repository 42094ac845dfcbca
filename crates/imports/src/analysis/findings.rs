//! What costs most, by the verdicts and by the stats.

use std::collections::BTreeMap;

use coach::skills::SKILLS;
use coach::words::percent;
use opponents::observation::Tally;
use serde::{Deserialize, Serialize};

use super::ledger::{Entry, Mistake};
use super::{Habit, Side, Stat};
use crate::money::counted;

const FINDINGS: usize = 3;
const EXAMPLES: usize = 5;
/// With fewer, no stat is flagged however far out it is.
const LEAST_CHANCES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub habit: Habit,
    /// Big blinds in 100 hands.
    pub cost: f32,
    /// A sentence for the verdicts, and one for each stat.
    pub evidence: Vec<String>,
    /// The id of the skill to drill.
    pub skill: String,
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatLine {
    pub stat: Stat,
    pub tally: Tally,
    /// For the mix of table sizes that the chances came at. Absent where the filter leaves nothing to hold it against.
    pub band: Option<[f32; 2]>,
    /// Present if the sample shows that it is out of its band.
    pub flag: Option<(Side, Habit)>,
    pub skill: String,
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub id: String,
    /// Counted from 0 among the player's own.
    pub decision: Option<u8>,
}

impl StatLine {
    /// "You play 35% of your hands."
    pub fn in_words(&self) -> String {
        format!("You {}.", self.stat.doing().replace("{}", &percent(self.rate())))
    }

    pub fn rate(&self) -> f32 {
        self.tally.rate().unwrap_or(0.0)
    }

    /// "18% to 30%"
    pub fn band_in_words(&self) -> Option<String> {
        self.band.map(|[least, most]| format!("{} to {}", percent(least), percent(most)))
    }

    /// "Too high", "Sound" or "Not clear yet"
    pub fn standing(&self) -> Option<&'static str> {
        let [least, most] = self.band?;
        Some(match self.flag {
            Some((Side::High, _)) => "Too high",
            Some((Side::Low, _)) => "Too low",
            None if self.side().is_some() => "From your own bets",
            None if self.tally.chances >= LEAST_CHANCES
                && (least..=most).contains(&self.rate()) =>
            {
                "Sound"
            }
            None => "Not clear yet",
        })
    }

    fn side(&self) -> Option<Side> {
        let [least, most] = self.band.filter(|_| self.tally.chances >= LEAST_CHANCES)?;
        match self.tally.bounds() {
            (lower, _) if lower > most => Some(Side::High),
            (_, upper) if upper < least => Some(Side::Low),
            _ => None,
        }
    }

    /// In big blinds, over the whole sample. It counts from the middle of the band, where a sound player would be.
    fn cost(&self) -> f32 {
        let excess =
            self.band.map_or(0.0, |[least, most]| (self.rate() - least.midpoint(most)).abs());
        excess * self.tally.chances as f32 * self.stat.price()
    }
}

/// Those that had any chance.
pub(super) fn stat_lines(entries: &[&Entry], is_fair_sample: bool) -> Vec<StatLine> {
    let counted = |stat: Stat| {
        let (mut tally, mut band) = (Tally::default(), [0_u64; 2]);
        for entry in entries {
            let [count, chances] = entry.counts[stat as usize].map(u32::from);
            (tally.count, tally.chances) = (tally.count + count, tally.chances + chances);
            for (sum, edge) in band.iter_mut().zip(stat.band(entry.players.into())) {
                *sum += u64::from(chances * u32::from(edge));
            }
        }
        let band =
            is_fair_sample.then(|| band.map(|sum| sum as f32 / (100.0 * tally.chances as f32)));
        StatLine { stat, tally, band, flag: None, skill: String::new(), examples: Vec::new() }
    };
    let lines = Stat::ALL.map(counted);
    let mut sides = lines.each_ref().map(StatLine::side);
    // Against players who never fold, whoever does the betting reaches showdown often, and is right to.
    let aggression = &lines[Stat::Aggression as usize];
    let does_the_betting =
        aggression.band.is_some_and(|[least, most]| aggression.rate() > least.midpoint(most));
    sides[Stat::Wtsd as usize].take_if(|side| *side == Side::High && does_the_betting);
    let judged = |line: StatLine| {
        let (stat, flagged) = (line.stat, sides[line.stat as usize]);
        let side = flagged.unwrap_or(Side::High);
        let habit = stat.habit(side, |other| sides[other as usize]);
        let shows_it = |entry: &&Entry| match (side, entry.counts[stat as usize]) {
            (Side::High, [count, _]) => count > 0,
            (Side::Low, [count, chances]) => count < chances,
        };
        let showing: Vec<&Entry> = entries.iter().copied().filter(shows_it).collect();
        StatLine {
            flag: flagged.map(|side| (side, habit)),
            skill: skill_to_drill(&showing, habit),
            examples: examples(showing, habit),
            ..line
        }
    };
    lines.into_iter().filter(|line| line.tally.chances > 0).map(judged).collect()
}

/// The verdicts and a stat see much the same mistakes, so a habit costs the greater of what they say, and not the sum.
pub(super) fn costliest(entries: &[&Entry], stats: &[StatLine]) -> Vec<Finding> {
    let graded: Vec<&Entry> = entries.iter().copied().filter(|it| it.decisions.is_some()).collect();
    let per_100 = |cost: f32, hands: usize| 100.0 * cost / hands.max(1) as f32;
    let finding = |habit: Habit| {
        let erring: Vec<&Entry> =
            graded.iter().copied().filter(|it| of(it, habit).next().is_some()).collect();
        let mistakes = erring.iter().flat_map(|entry| of(entry, habit));
        let (count, lost) = (mistakes.clone().count(), mistakes.map(|it| it.cost).sum::<f32>());
        let led_to =
            erring.iter().flat_map(|entry| led_to(entry, habit)).map(|it| it.cost).sum::<f32>();
        let flagged = stats.iter().filter(|line| line.flag.is_some_and(|(_, own)| own == habit));
        let by_stats = flagged.clone().map(|line| per_100(line.cost(), entries.len()));
        let against_band = |line: &StatLine| {
            format!(
                "{} Sound play is {}.",
                line.in_words(),
                line.band_in_words().unwrap_or_default()
            )
        };
        let verdicts = (count > 0).then(|| {
            let [mistakes, hands] = [
                counted(count as u32, "such mistake"),
                counted(graded.len() as u32, "graded hand"),
            ];
            let more = if led_to >= 1.0 {
                format!(", and led to others that cost {led_to:.1} more")
            } else {
                String::new()
            };
            format!("{mistakes} in {hands} cost about {lost:.1} big blinds{more}.")
        });
        let evidence: Vec<String> = flagged.clone().map(against_band).chain(verdicts).collect();
        (!evidence.is_empty()).then(|| Finding {
            habit,
            cost: by_stats.fold(per_100(lost + led_to, graded.len()), f32::max),
            evidence,
            skill: skill_to_drill(&erring, habit),
            examples: match flagged.clone().next() {
                Some(line) if erring.is_empty() => line.examples.clone(),
                _ => examples(erring, habit),
            },
        })
    };
    let mut findings: Vec<Finding> = Habit::ALL.into_iter().filter_map(finding).collect();
    findings.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    findings.truncate(FINDINGS);
    findings
}

fn of(entry: &Entry, habit: Habit) -> impl Iterator<Item = &Mistake> + Clone {
    entry.mistakes.iter().filter(move |mistake| mistake.habit == habit)
}

/// The mistakes of other habits that folding in time would have spared.
fn led_to(entry: &Entry, habit: Habit) -> impl Iterator<Item = &Mistake> {
    let since = entry
        .mistakes
        .iter()
        .skip_while(move |it| it.habit != habit || !habit.is_cured_by_folding());
    since.filter(move |it| it.habit != habit)
}

/// The one whose rule those mistakes broke at the greatest cost.
fn skill_to_drill(entries: &[&Entry], habit: Habit) -> String {
    let mut costs: BTreeMap<u8, f32> = BTreeMap::new();
    for mistake in entries.iter().flat_map(|entry| of(entry, habit)) {
        if let Some(skill) = mistake.skill {
            *costs.entry(skill).or_default() += mistake.cost;
        }
    }
    let costliest = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let skill = costliest.and_then(|(place, _)| SKILLS.get(usize::from(place)));
    skill.map_or(habit.skill(), |skill| skill.id).into()
}

/// The costliest mistakes of the habit, and then the biggest losses.
fn examples(entries: Vec<&Entry>, habit: Habit) -> Vec<Example> {
    let worst = |entry| of(entry, habit).max_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut ranked: Vec<_> = entries.into_iter().map(|entry| (entry, worst(entry))).collect();
    let order = |a: &(&Entry, Option<&Mistake>), b: &(&Entry, Option<&Mistake>)| {
        let [cost_a, cost_b] = [a.1, b.1].map(|mistake| mistake.map_or(0.0, |it| it.cost));
        cost_b.total_cmp(&cost_a).then(a.0.won.total_cmp(&b.0.won))
    };
    if ranked.len() > EXAMPLES {
        ranked.select_nth_unstable_by(EXAMPLES, order);
        ranked.truncate(EXAMPLES);
    }
    ranked.sort_by(order);
    let example = |(entry, mistake): (&Entry, Option<&Mistake>)| Example {
        id: entry.id.clone(),
        decision: mistake.map(|mistake| mistake.decision),
    };
    ranked.into_iter().map(example).collect()
}
