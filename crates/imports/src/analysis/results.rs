//! What the hands won: in all, over time, by seat and by starting hand.

use std::collections::BTreeMap;

use holdem::{Position, StartingHand};
use serde::{Deserialize, Serialize};

use super::Stat;
use super::ledger::{Entry, Game};
use crate::{money, win_rate};

const MOST_POINTS: usize = 200;
const MOST_ACCURACY_POINTS: usize = 20;
/// Fewer would draw mostly noise.
const LEAST_HANDS_PER_ACCURACY: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub all: Takings,
    /// Half the 95% interval of the big blinds won in 100 hands.
    pub ci95: Option<f64>,
    pub is_play_money: bool,
    pub cash: Vec<Cash>,
    /// When the first and the last were played, of those that say.
    pub span: Option<[u64; 2]>,
    pub curves: Curves,
    /// The share of decisions that were no mistake, in equal runs of the graded hands.
    pub accuracy: Vec<f32>,
    pub positions: Vec<(Position, Takings)>,
    /// In the order of [`StartingHand::all`].
    pub starting_hands: Vec<Takings>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Takings {
    pub hands: u32,
    /// Those with chips put in by choice before the flop.
    pub entered: u32,
    pub big_blinds: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cash {
    pub currency: String,
    /// As the cards fell.
    pub cents: i64,
    pub cents_with_cash_outs: i64,
}

/// Running totals in big blinds, from 0 and at even steps of hands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    pub result: Vec<f32>,
    pub all_in_adjusted: Vec<f32>,
    pub showdown: Vec<f32>,
    pub non_showdown: Vec<f32>,
}

impl Takings {
    fn add(&mut self, entry: &Entry) {
        self.hands += 1;
        self.entered += u32::from(entry.counts[Stat::Vpip as usize][0]);
        self.big_blinds += f64::from(entry.won);
    }

    pub fn per_100_hands(self) -> f64 {
        100.0 * self.big_blinds / f64::from(self.hands.max(1))
    }
}

impl Results {
    pub(super) fn of(entries: &[&Entry], games: &[Game]) -> Self {
        let (mut all, mut positions) = (Takings::default(), BTreeMap::<_, Takings>::new());
        let mut starting_hands = vec![Takings::default(); StartingHand::COUNT];
        for entry in entries {
            all.add(entry);
            positions.entry(entry.position).or_default().add(entry);
            let own =
                entry.starting_hand.and_then(|hand| starting_hands.get_mut(usize::from(hand)));
            own.into_iter().for_each(|takings| takings.add(entry));
        }
        let squares = entries.iter().map(|entry| f64::from(entry.won).powi(2)).sum();
        let mut times = entries.iter().filter_map(|entry| entry.at);
        Self {
            all,
            ci95: win_rate::interval(all.hands, all.big_blinds, squares),
            is_play_money: entries
                .first()
                .is_some_and(|entry| games[entry.game as usize].is_play_money),
            cash: cash(entries, games),
            span: times.next().map(|first| [first, times.next_back().unwrap_or(first)]),
            curves: Curves::of(entries),
            accuracy: accuracy(entries),
            positions: positions.into_iter().collect(),
            starting_hands,
        }
    }

    /// "412 hands at +6.0 big blinds per 100, give or take 95. Cash games: +$1.24 (+$3.10 with cash-outs)."
    pub fn in_words(&self) -> String {
        let amount = |cash: &Cash| {
            let [cards, money] = [cash.cents, cash.cents_with_cash_outs]
                .map(|cents| money::signed(cents, 2, &cash.currency));
            if cards == money { cards } else { format!("{cards} ({money} with cash-outs)") }
        };
        let amounts: Vec<String> = self.cash.iter().map(amount).collect();
        let hands = money::counted(
            self.all.hands,
            if self.is_play_money { "play-money hand" } else { "hand" },
        );
        win_rate::in_words(&hands, self.all.per_100_hands(), self.ci95, &amounts)
    }
}

fn cash(entries: &[&Entry], games: &[Game]) -> Vec<Cash> {
    let mut chips: Vec<Option<[i128; 2]>> = vec![None; games.len()];
    for entry in entries {
        let [net, gain] = chips[entry.game as usize].get_or_insert_default();
        (*net, *gain) = (*net + i128::from(entry.net), *gain + i128::from(entry.cash_out_gain));
    }
    let mut cents: BTreeMap<&String, [i128; 2]> = BTreeMap::new();
    for (game, chips) in games.iter().zip(chips) {
        if let Some(chips) = chips.filter(|_| !game.currency.is_empty() && !game.is_play_money) {
            for (sum, chips) in cents.entry(&game.currency).or_default().iter_mut().zip(chips) {
                *sum += win_rate::cents(chips, game.decimals);
            }
        }
    }
    let cash = |(currency, [net, gain]): (&String, [i128; 2])| Cash {
        currency: currency.clone(),
        cents: net as i64,
        cents_with_cash_outs: (net + gain) as i64,
    };
    cents.into_iter().map(cash).collect()
}

/// `entries` in `count` runs, whose lengths differ by one at most.
fn runs<'a>(entries: &'a [&'a Entry], count: usize) -> impl Iterator<Item = &'a [&'a Entry]> {
    let end = move |run: usize| run * entries.len() / count;
    (0..count).map(move |run| &entries[end(run)..end(run + 1)])
}

impl Curves {
    fn of(entries: &[&Entry]) -> Self {
        let curve = |part: fn(&Entry) -> f32| {
            let totals = runs(entries, entries.len().min(MOST_POINTS)).scan(0.0, |total, run| {
                *total += run.iter().map(|entry| f64::from(part(entry))).sum::<f64>();
                Some(*total as f32)
            });
            [0.0].into_iter().chain(totals).collect()
        };
        fn at_showdown(entry: &Entry) -> f32 {
            entry.won * f32::from(entry.counts[Stat::Wtsd as usize][0])
        }
        Self {
            result: curve(|entry| entry.won),
            all_in_adjusted: curve(|entry| entry.won - entry.luck),
            showdown: curve(at_showdown),
            non_showdown: curve(|entry| entry.won - at_showdown(entry)),
        }
    }
}

fn accuracy(entries: &[&Entry]) -> Vec<f32> {
    let graded: Vec<&Entry> = entries.iter().copied().filter(|it| it.decisions > Some(0)).collect();
    let share = |run: &[&Entry]| {
        let decisions: usize =
            run.iter().map(|entry| usize::from(entry.decisions.unwrap_or(0))).sum();
        1.0 - run.iter().map(|entry| entry.mistakes.len()).sum::<usize>() as f32 / decisions as f32
    };
    runs(&graded, (graded.len() / LEAST_HANDS_PER_ACCURACY).min(MOST_ACCURACY_POINTS))
        .map(share)
        .collect()
}
