//! Counts over every hand, and picks those to grade.

use std::collections::BTreeMap;

use holdem::{Hand, Position, Seat, Street};
use opponents::Observed;
use opponents::observation::PublicHand;
use serde::{Deserialize, Serialize};

use super::regulars::{Regulars, scouting_report};
use super::{Figure, Grading, LeakReport, Money, REPORT_FORMAT, SeatResult};
use crate::analysis::Ledger;
use crate::row::net_of;
use crate::win_rate;

/// How many of the latest hands are graded unless more are asked for.
pub const GRADED_HANDS: usize = 2000;
/// So many of the biggest losses are graded too, however old, to look for the costliest hands.
const BIG_LOSSES: usize = 50;
const NAMES_COUNTED: usize = 10_000;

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

    /// The hand with any cards that are theirs to claim, and their seat. It comes back as it was if they have none.
    pub(crate) fn seated(&self, hand: Hand) -> Result<(Hand, Seat), Box<Hand>> {
        let table = hand.table();
        let seat = match self {
            Self::Hero => hand.context().hero,
            Self::Named(name) => table.seats().find(|&seat| table.name(seat) == name),
        };
        let Some(seat) = seat else { return Err(Box::new(hand)) };
        let claimed =
            hand.context().unclaimed_cards.map(|_| hand.record().clone().claimed_by(seat));
        Ok((claimed.and_then(|record| Hand::replay(&record).ok()).unwrap_or(hand), seat))
    }
}

/// When a hand was played, then its place in the ledger.
pub(super) type Moment = (Option<u64>, usize);

#[derive(Clone, Debug)]
pub struct Survey {
    subject: Subject,
    most_graded: usize,
    /// Those seen in hands without the subject.
    other_names: BTreeMap<String, u32>,
    ledger: Ledger,
    real: Counts,
    /// The report is on these only if there are no others.
    play_money: Counts,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    you: Observed,
    own_names: BTreeMap<String, u32>,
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
            other_names: BTreeMap::new(),
            ledger: Ledger::default(),
            real: Counts::default(),
            play_money: Counts::default(),
        }
    }

    /// A hand that lacks the subject, or their result, is passed over.
    pub fn add(&mut self, hand: Hand) {
        let (hand, seat) = match self.subject.seated(hand) {
            Ok(seated) => seated,
            Err(hand) => {
                return hand
                    .table()
                    .seats()
                    .for_each(|seat| count(&mut self.other_names, hand.table().name(seat)));
            }
        };
        let Ok(net) = net_of(&hand, seat) else { return };
        let moment = (hand.context().played_at, self.ledger.add(&hand, seat, net));
        let is_play_money = hand.context().origin.as_ref().is_some_and(|origin| origin.play_money);
        let counts = if is_play_money { &mut self.play_money } else { &mut self.real };
        count(&mut counts.own_names, hand.table().name(seat));
        let public_hand = PublicHand::of(&hand);
        counts.you.watch(&public_hand, seat);
        counts.regulars.watch(&hand, &public_hand, seat);
        let won = counts.add_result(&hand, seat, net);
        if hand.view(seat).is_none() {
            return;
        }
        let loss = ((-100.0 * won) as u64, moment);
        let least = counts.losses.keys().next().filter(|_| counts.losses.len() == BIG_LOSSES);
        if won < 0.0 && least.is_none_or(|&least| loss > least) {
            keep_greatest(&mut counts.losses, BIG_LOSSES, loss, (hand.clone(), seat));
        }
        keep_greatest(&mut counts.latest, self.most_graded, moment, (hand, seat));
    }

    /// Who could be chosen instead, with their numbers of hands, the most first.
    pub fn other_players(&self) -> Vec<(String, u32)> {
        let mut names: Vec<_> = self.other_names.clone().into_iter().collect();
        names.sort_by_key(|&(_, hands)| std::cmp::Reverse(hands));
        names
    }

    /// Absent if no hand had the subject.
    pub fn into_grading(self) -> Option<Grading> {
        if self.real.you.hands > 0 { self.real } else { self.play_money }.into_grading(self.ledger)
    }
}

impl Counts {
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
        if let Some(origin) = context
            .origin
            .as_ref()
            .filter(|origin| !origin.currency.is_empty() && !origin.play_money)
        {
            let cents = win_rate::cents(net.into(), context.decimals);
            let total = self.cents.entry(origin.currency.clone()).or_default();
            *total = total.saturating_add(cents as i64);
        }
        won
    }

    fn into_grading(self, ledger: Ledger) -> Option<Grading> {
        let (player, _) = self.own_names.iter().max_by_key(|&(_, hands)| hands)?;
        let won: f64 = self.positions.values().map(|result| result.big_blinds_won).sum();
        let figures =
            scouting_report(&self.you).figures.into_iter().filter(|figure| figure.value != "–");
        let report = LeakReport {
            format: REPORT_FORMAT,
            player: player.clone(),
            hands: self.you.hands,
            graded_hands: self.latest.len() as u32,
            big_blinds_won: to_hundredths(won),
            ci95: win_rate::interval(self.you.hands, won, self.sum_of_squares).map(to_hundredths),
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
        Some(Grading::new(report, ledger, older, self.latest))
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
