//! What each opponent might hold, and how they are expected to answer.

use advisor::FOLDS_BELIEVED;
use coach::range_summary::HandKind;
use coach::words::{listed_with, percent};
use equilibrium::Tracker;
use holdem::cards::COMBOS;
use holdem::holding::Holding;
use holdem::{Action, Board, CardSet, Choices, Range, Seat, StartingHand, Street, Table};
use opponents::{Beliefs, Ranges};
use serde::{Deserialize, Serialize};

use super::{HeroView, rounded};
use crate::seating::chair_of;

const HANDS_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    /// The move of yours that the responses answer: the best that is not a fold. Absent out of turn.
    pub after: Option<String>,
    /// Those still in the hand, whoever has put chips in first.
    pub opponents: Vec<Forecast>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub seat: usize,
    pub name: String,
    /// Their range, as a share of all hands.
    pub range_share: f64,
    pub likely_hands: Vec<String>,
    /// After the flop.
    pub holdings: Option<Holdings>,
    /// If those before them give way. Absent if they have no decision left on this street.
    pub response: Option<Responses>,
    /// The likeliest type, once enough hands have been seen.
    pub read: Option<String>,
    pub text: String,
    /// The weight of each starting hand, by its place in the grid.
    #[serde(skip)]
    pub grid: Vec<f32>,
}

/// Shares of a range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    pub strong: f64,
    pub pair: f64,
    pub draw: f64,
    pub nothing: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Responses {
    pub fold: f64,
    /// Or check.
    pub call: f64,
    /// Or bet.
    pub raise: f64,
    pub faces_bet: bool,
}

impl HeroView {
    /// The best move that is not a fold. Absent out of turn.
    fn supposed_move(&self) -> Option<(Action, Choices)> {
        let situation = self.situation().ok()?;
        let mut actions = situation.advice.ranked().iter().map(|candidate| candidate.action);
        Some((actions.find(|&action| action != Action::Fold)?, situation.choices))
    }

    /// "If you raise to 1.25": the move that the predicted responses answer.
    pub fn supposition(&self) -> Option<String> {
        Some(match self.supposed_move()? {
            (action @ Action::RaiseTo(to), choices) if choices.is_all_in(action) => {
                format!("If you go all-in {}", self.unit().text(to))
            }
            (action, choices) => {
                format!("If you {}", self.unit().label(action, choices).to_lowercase())
            }
        })
    }

    pub fn predict(&self) -> Prediction {
        let table = self.hand.table();
        let mut beliefs = Beliefs::new(&self.hand.context().reads);
        let own = self.record().hole_cards[self.seat.index()].known();
        let supposed = self.supposed_move();
        let is_read =
            beliefs.has_read(table, self.seat) && beliefs.unsoundness(table, self.seat).is_likely();
        let model = match beliefs.both(table) {
            (tracker, _) if !is_read && table.street() > Street::Preflop => {
                Answering::Soundly(Box::new(tracker.clone()))
            }
            (_, ranges) => Answering::AsRead(Box::new(ranges.clone())),
        };
        let responses = responses(model, supposed.map(|(action, _)| action), self.seat, own);
        let forecast = |seat: Seat| {
            let range = table
                .player(seat)
                .shown
                .map_or_else(|| beliefs.range(table, seat).without(own), Range::only);
            let response = responses
                .iter()
                .find(|(answerer, _)| *answerer == seat)
                .map(|&(_, response)| response);
            let grid = range.grid(own | table.board().set());
            Forecast {
                seat: chair_of(table, seat),
                name: table.name(seat).into(),
                range_share: rounded((range.total() / COMBOS as f32).max(0.01)),
                likely_hands: likeliest(&grid),
                holdings: Holdings::of(&range, table.board()),
                response,
                read: beliefs.read(seat).map(|read| read.top().0.name.into()),
                text: String::new(),
                grid: grid.to_vec(),
            }
            .worded(table.steps().iter().any(|step| step.seat() == seat))
        };
        let mut seats: Vec<Seat> = table.opponents_of(self.seat).collect();
        seats.sort_by_key(|&seat| !table.has_entered(seat));
        Prediction {
            after: supposed.map(|(action, choices)| self.unit().label(action, choices)),
            opponents: seats.into_iter().map(forecast).collect(),
        }
    }
}

/// As in the advice's reasons, so that the two give the same figures.
enum Answering {
    Soundly(Box<Tracker>),
    AsRead(Box<Ranges>),
}

impl Answering {
    fn table(&self) -> &Table {
        match self {
            Self::Soundly(tracker) => tracker.table(),
            Self::AsRead(ranges) => ranges.table(),
        }
    }

    fn observe(&mut self, action: Action) -> bool {
        match self {
            Self::Soundly(tracker) => tracker
                .table()
                .choices()
                .is_some_and(|choices| tracker.observe(choices.seat, action)),
            Self::AsRead(ranges) => ranges.observe(action),
        }
    }

    /// The hands that fold, that check or call, and that bet or raise.
    fn response(&self) -> Option<[Range; 3]> {
        match self {
            Self::Soundly(tracker) => Some(tracker.decision()?.response()),
            Self::AsRead(ranges) => {
                let response = ranges.response().or_else(|| ranges.preflop_response())?;
                Some([response.folds, response.calls, response.raises])
            }
        }
    }
}

fn responses(
    mut ranges: Answering,
    supposed: Option<Action>,
    you: Seat,
    own: CardSet,
) -> Vec<(Seat, Responses)> {
    let raises_before = ranges.table().raises();
    let is_priced = matches!(ranges, Answering::AsRead(_))
        && ranges.table().street() > Street::Preflop
        && supposed.is_some_and(Action::is_aggressive);
    let believed = if is_priced { FOLDS_BELIEVED[raises_before.min(2)] } else { 1.0 };
    supposed.into_iter().for_each(|action| _ = ranges.observe(action));
    let mut responses = Vec::new();
    while let Some(choices) = ranges.table().choices().filter(|choices| choices.seat != you)
        && let Some(response) = ranges.response()
    {
        let [folds, calls, raises] = response.map(|part| part.without(own).total());
        let total = (folds + calls + raises).max(1e-6);
        let fold = if choices.to_call > 0 { believed * folds / total } else { 0.0 };
        let raise = if choices.raise.is_some() { raises / total } else { 0.0 };
        let shares = Responses {
            fold: rounded(fold),
            call: rounded(1.0 - fold - raise),
            raise: rounded(raise),
            faces_bet: choices.to_call > 0,
        };
        responses.push((choices.seat, shares));
        if !ranges.observe(choices.check_or_fold()) {
            break;
        }
    }
    responses
}

/// Nothing, while most hands are about as likely as each other.
fn likeliest(grid: &[f32; StartingHand::COUNT]) -> Vec<String> {
    // In steps of a tenth, so that among hands about as likely the better known comes first.
    let step = |hand: &StartingHand| (grid[hand.index()] * 10.0).round() as u8;
    let mut hands = StartingHand::ranked().to_vec();
    hands.sort_by_key(|hand| std::cmp::Reverse(step(hand)));
    let is_flat = step(&hands[0]) == step(&hands[StartingHand::COUNT * 3 / 4]);
    hands
        .iter()
        .take(HANDS_NAMED)
        .filter(|hand| !is_flat && step(hand) > 0)
        .map(StartingHand::to_string)
        .collect()
}

impl Forecast {
    fn worded(self, has_acted: bool) -> Self {
        let holds = match self.holdings {
            Some(holdings) => format!("might hold {}", holdings.in_words()),
            None if has_acted => {
                format!("plays about {} of hands this way", percent(self.range_share as f32))
            }
            None => "has not acted, and could hold anything".into(),
        };
        let expected = self
            .response
            .map_or(String::new(), |response| format!(" Expect them to {}.", response.in_words()));
        Self { text: format!("{} {holds}.{expected}", self.name), ..self }
    }
}

impl Holdings {
    /// Absent before the flop.
    pub(crate) fn of(range: &Range, board: Board) -> Option<Self> {
        let mut weights = [0.0; 4];
        for (cards, weight) in range.combos() {
            weights[HandKind::of(&Holding::of(cards, board)?) as usize] += weight;
        }
        let [strong, pair, draw, nothing] =
            weights.map(|weight: f32| rounded(weight / range.total().max(1e-6)));
        Some(Self { strong, pair, draw, nothing })
    }

    pub fn in_words(self) -> String {
        let shares = [self.strong, self.pair, self.draw, self.nothing];
        shares_in_words(HandKind::ALL.map(|kind| (kind.name(), shares[kind as usize])))
    }
}

impl Responses {
    /// Each action's name and share.
    pub fn named(self) -> [(&'static str, f64); 3] {
        let (call, raise) = if self.faces_bet { ("call", "raise") } else { ("check", "bet") };
        [("fold", self.fold), (call, self.call), (raise, self.raise)]
    }

    pub fn in_words(self) -> String {
        shares_in_words(self.named())
    }
}

fn shares_in_words<const N: usize>(shares: [(&str, f64); N]) -> String {
    let seen = shares.into_iter().filter(|&(_, share)| share > 0.0);
    let parts = seen.map(|(name, share)| format!("{name} ({})", percent(share as f32)));
    listed_with(&parts.collect::<Vec<_>>(), "or")
}
