//! Counts over every hand, and picks those to grade.

use std::collections::BTreeMap;

use holdem::{Hand, Position, Seat, Street};
use opponents::Observed;
use opponents::observation::PublicHand;
use serde::{Deserialize, Serialize};

use super::regulars::{Regulars, scouting_report};
use super::{Figure, Grading, LeakReport, Money, REPORT_FORMAT, SeatResult};

/// How many of the latest hands are graded unless more are asked for.
pub const GRADED_HANDS: usize = 2000;
/// So many of the biggest losses are graded too, however old, to look for the costliest hands.
const BIG_LOSSES: usize = 50;
const NAMES_COUNTED: usize = 10_000;
const LEAST_FOR_INTERVAL: u32 = 30;

/// Whose report it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// Whoever each hand was dealt to, under any name.
    Hero,
    Named(String),
}

impl Subject {
    /// One who is in no hand, since a name is a single line. A survey of them counts every player.
    pub fn nobody() -> Self {
        Self::Named("\n".into())
    }
}

/// When a hand was played, then the order in which it came.
pub(super) type Moment = (Option<u64>, u32);

#[derive(Clone, Debug)]
pub struct Survey {
    subject: Subject,
    most_graded: usize,
    you: Observed,
    own_names: BTreeMap<String, u32>,
    /// Those seen in hands without the subject.
    other_names: BTreeMap<String, u32>,
    positions: BTreeMap<Position, SeatResult>,
    /// Of each hand's result in big blinds.
    sum_of_squares: f64,
    cents: BTreeMap<String, i64>,
    regulars: Regulars,
    latest: BTreeMap<Moment, (Hand, Seat)>,
    /// By hundredths of a big blind lost.
    losses: BTreeMap<(u64, Moment), (Hand, Seat)>,
}

impl Survey {
    pub fn new(subject: Subject, most_graded: usize) -> Self {
        Self {
            subject,
            most_graded,
            you: Observed::default(),
            own_names: BTreeMap::new(),
            other_names: BTreeMap::new(),
            positions: BTreeMap::new(),
            sum_of_squares: 0.0,
            cents: BTreeMap::new(),
            regulars: Regulars::default(),
            latest: BTreeMap::new(),
            losses: BTreeMap::new(),
        }
    }

    /// A hand that is unfinished or lacks the subject is passed over.
    pub fn add(&mut self, hand: Hand) {
        let table = hand.table();
        let seat = match &self.subject {
            Subject::Hero => hand.context().hero,
            Subject::Named(name) => table.seats().find(|&seat| table.name(seat) == name),
        };
        let (Some(seat), Ok(outcome)) = (seat, hand.outcome()) else {
            return table.seats().for_each(|seat| count(&mut self.other_names, table.name(seat)));
        };
        count(&mut self.own_names, table.name(seat));
        let public_hand = PublicHand::of(&hand);
        let site = hand.context().origin.as_ref().map_or("", |origin| &origin.site);
        self.you.watch(&public_hand, seat);
        for other in table.seats().filter(|&other| other != seat) {
            self.regulars.watch(site, table.name(other), &public_hand, other);
        }
        let won = self.add_result(&hand, seat, outcome.nets[seat.index()]);
        if hand.view(seat).is_none() {
            return;
        }
        let moment = (hand.context().played_at, self.you.hands);
        let loss = ((-100.0 * won) as u64, moment);
        let least = self.losses.keys().next().filter(|_| self.losses.len() == BIG_LOSSES);
        if won < 0.0 && least.is_none_or(|&least| loss > least) {
            keep_greatest(&mut self.losses, BIG_LOSSES, loss, (hand.clone(), seat));
        }
        keep_greatest(&mut self.latest, self.most_graded, moment, (hand, seat));
    }

    /// Returns the result in big blinds.
    fn add_result(&mut self, hand: &Hand, seat: Seat, net: i64) -> f64 {
        let (table, context) = (hand.table(), hand.context());
        let won = net as f64 / table.big_blind() as f64;
        let position = table.position(seat);
        let empty = SeatResult { position, hands: 0, entered: 0, big_blinds_won: 0.0 };
        let result = self.positions.entry(position).or_insert(empty);
        let mut preflop = table.steps_on(Street::Preflop).filter(|step| step.seat() == seat);
        result.hands += 1;
        result.entered += u32::from(preflop.any(|step| step.action.is_voluntary()));
        result.big_blinds_won += won;
        self.sum_of_squares += won * won;
        if let Some(origin) = context.origin.as_ref().filter(|origin| !origin.currency.is_empty()) {
            let cents = i128::from(net) * 100 / 10i128.saturating_pow(context.decimals.into());
            let total = self.cents.entry(origin.currency.clone()).or_default();
            *total = total.saturating_add(cents as i64);
        }
        won
    }

    /// Who could be chosen instead, with their numbers of hands, the most first.
    pub fn other_players(&self) -> Vec<(String, u32)> {
        let mut names: Vec<_> = self.other_names.clone().into_iter().collect();
        names.sort_by_key(|&(_, hands)| std::cmp::Reverse(hands));
        names
    }

    /// Absent if no hand had the subject.
    pub fn into_grading(self) -> Option<Grading> {
        let (player, _) = self.own_names.iter().max_by_key(|&(_, hands)| hands)?;
        let won: f64 = self.positions.values().map(|result| result.big_blinds_won).sum();
        let hands = f64::from(self.you.hands);
        let variance = (self.sum_of_squares - won * won / hands).max(0.0) / (hands - 1.0);
        let figures =
            scouting_report(&self.you).figures.into_iter().filter(|figure| figure.value != "–");
        let report = LeakReport {
            format: REPORT_FORMAT,
            player: player.clone(),
            hands: self.you.hands,
            graded_hands: self.latest.len() as u32,
            big_blinds_won: to_hundredths(won),
            ci95: (self.you.hands >= LEAST_FOR_INTERVAL)
                .then(|| to_hundredths(196.0 * (variance / hands).sqrt())),
            money: self
                .cents
                .into_iter()
                .map(|(currency, cents)| Money { currency, cents })
                .collect(),
            stats: self.you.stats,
            figures: figures
                .map(|figure| Figure {
                    name: figure.name.into(),
                    value: figure.value,
                    sample: figure.sample,
                })
                .collect(),
            positions: self
                .positions
                .into_values()
                .map(|result| SeatResult {
                    big_blinds_won: to_hundredths(result.big_blinds_won),
                    ..result
                })
                .collect(),
            skills: Vec::new(),
            leaks: Vec::new(),
            costliest: Vec::new(),
            regulars: self.regulars.most_met(),
        };
        let mut older: BTreeMap<_, _> =
            self.losses.into_iter().map(|((_, moment), hand)| (moment, hand)).collect();
        older.retain(|moment, _| !self.latest.contains_key(moment));
        Some(Grading::new(
            report,
            older.into_values().collect(),
            self.latest.into_values().collect(),
        ))
    }
}

fn to_hundredths(value: f64) -> f64 {
    (100.0 * value).round() / 100.0
}

fn count(names: &mut BTreeMap<String, u32>, name: &str) {
    if let Some(hands) = names.get_mut(name) {
        *hands += 1;
    } else if names.len() < NAMES_COUNTED {
        names.insert(name.into(), 1);
    }
}

fn keep_greatest<K: Ord, V>(kept: &mut BTreeMap<K, V>, most: usize, key: K, value: V) {
    kept.insert(key, value);
    if kept.len() > most {
        kept.pop_first();
    }
}
