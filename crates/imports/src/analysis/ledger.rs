//! What a report needs of each hand, from its subject's seat.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use coach::grading::GradedDecision;
use coach::skills::{SKILLS, Verdict};
use holdem::{Chips, Hand, Position, Seat, Street};
use opponents::observation::Stats;
use serde::{Deserialize, Serialize};

use super::{Habit, Stat};
use crate::money;

/// Postcard names no fields, so any change to these types or to the order of the skills needs a new one. A ledger in
/// another is made again from the hands.
const LEDGER_FORMAT: u8 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub(super) games: Vec<Game>,
    /// The oldest first, once it is closed.
    pub(super) entries: Vec<Entry>,
    #[serde(skip)]
    places: BTreeMap<Game, u32>,
}

/// What many hands have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Game {
    pub site: String,
    pub stake: String,
    pub currency: String,
    pub decimals: u8,
    pub big_blind: Chips,
    pub is_play_money: bool,
}

/// By the raises before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PotType {
    Limped,
    Raised,
    ThreeBet,
    FourBet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: String,
    pub at: Option<u64>,
    pub game: u32,
    pub players: u8,
    pub position: Position,
    /// Its index among the 169.
    pub starting_hand: Option<u8>,
    pub pot: PotType,
    /// In chips, as the cards fell.
    pub net: i64,
    /// The chips that a cash-out added to that.
    pub cash_out_gain: i64,
    /// `net` in big blinds.
    pub won: f32,
    /// The big blinds won beyond their equity in an all-in.
    pub luck: f32,
    /// For each of [`Stat::ALL`]: how often it happened, and how often it could have.
    pub counts: [[u8; 2]; Stat::ALL.len()],
    /// Absent if the hand was not graded.
    pub decisions: Option<u8>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub decision: u8,
    pub habit: Habit,
    /// In big blinds.
    pub cost: f32,
    /// Its place among the skills.
    pub skill: Option<u8>,
}

impl PotType {
    pub const ALL: [Self; 4] = [Self::Limped, Self::Raised, Self::ThreeBet, Self::FourBet];

    pub fn name(self) -> &'static str {
        ["Limped pots", "Raised pots", "3-bet pots", "4-bet pots"][self as usize]
    }
}

impl Game {
    fn of(hand: &Hand) -> Self {
        let (context, big_blind) = (hand.context(), hand.table().big_blind());
        let origin = context.origin.clone().unwrap_or_default();
        let stake = match origin.tournament.is_empty() {
            true => {
                format!("{} blind", money::amount(big_blind, context.decimals, &origin.currency))
            }
            false => "Tournaments".into(),
        };
        Self {
            site: if origin.site.is_empty() { "Imported".into() } else { origin.site },
            stake,
            currency: origin.currency,
            decimals: context.decimals,
            big_blind,
            is_play_money: origin.play_money,
        }
    }
}

impl Ledger {
    /// Gives the hand's place, by which to [`grade`](Self::grade) it.
    pub(crate) fn add(&mut self, hand: &Hand, seat: Seat, net: i64) -> usize {
        let (table, context) = (hand.table(), hand.context());
        let game = *self.places.entry(Game::of(hand)).or_insert_with_key(|game| {
            self.games.push(game.clone());
            self.games.len() as u32 - 1
        });
        let stats = Stats::of(table, seat);
        let raises = table.steps_on(Street::Preflop).filter(|step| step.action.is_aggressive());
        let in_blinds = |chips: f64| (chips / table.big_blind() as f64) as f32;
        self.entries.push(Entry {
            id: context.id.clone(),
            at: context.played_at,
            game,
            players: table.seat_count() as u8,
            position: table.position(seat),
            starting_hand: hand.view(seat).map(|view| view.cards.starting_hand().index() as u8),
            pot: PotType::ALL[raises.count().min(PotType::ALL.len() - 1)],
            net,
            cash_out_gain: context.cashed_out(seat, 0).unwrap_or(0),
            won: in_blinds(net as f64),
            luck: coach::all_in::luck(hand, seat).map_or(0.0, in_blinds),
            counts: Stat::ALL.map(|stat| stat.tally(&stats)).map(|tally| {
                [tally.count, tally.chances].map(|count| count.min(u8::MAX.into()) as u8)
            }),
            decisions: None,
            mistakes: Vec::new(),
        });
        self.entries.len() - 1
    }

    pub(crate) fn grade(&mut self, place: usize, decisions: &[GradedDecision]) {
        let mistake = |(decision, graded): (u8, &GradedDecision)| {
            let missed = graded.grades.iter().find(|it| it.judgement.verdict == Verdict::Incorrect);
            let skill =
                missed.and_then(|missed| SKILLS.iter().position(|it| it.id == missed.skill.id));
            Some(Mistake {
                decision,
                cost: graded.clear_cost()?,
                habit: Habit::behind(graded),
                skill: skill.map(|place| place as u8),
            })
        };
        let entry = &mut self.entries[place];
        entry.mistakes = (0..u8::MAX).zip(decisions).filter_map(mistake).collect();
        entry.decisions = Some(decisions.len().min(u8::MAX.into()) as u8);
    }

    /// No more can be added or graded.
    pub(crate) fn closed(mut self) -> Self {
        self.entries.sort_by_key(|entry| entry.at);
        self.places.clear();
        self
    }

    /// As text to store. JSON would take too long to read at 100,000 hands.
    pub fn packed(&self) -> String {
        STANDARD.encode(postcard::to_extend(self, vec![LEDGER_FORMAT]).unwrap_or_default())
    }

    /// Absent if it is damaged, or another release's.
    pub fn unpacked(text: &[u8]) -> Option<Self> {
        let bytes = STANDARD.decode(text).ok()?;
        let ledger: Self = postcard::from_bytes(bytes.strip_prefix(&[LEDGER_FORMAT])?).ok()?;
        ledger
            .entries
            .iter()
            .all(|entry| (entry.game as usize) < ledger.games.len())
            .then_some(ledger)
    }
}
