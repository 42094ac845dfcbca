//! The strategy before the flop, laid out to be read. It is what the advice says against strangers.

mod shorthand;
mod spot;

use equilibrium::Tracker;
pub use equilibrium::preflop::Choice;
use holdem::cards::COMBOS;
use holdem::money::Denomination;
use holdem::{Action, StartingHand, Table};
pub use shorthand::shorthand;
pub use spot::{ChartSpot, Faced};

use crate::reasons::Family;

/// The boldest first, as charts are read.
pub const CHOICES: [Choice; 4] = [Choice::AllIn, Choice::Raise, Choice::Call, Choice::Fold];

#[derive(Clone, Debug, PartialEq)]
pub struct HandChart {
    /// By starting hand. Absent for one that would not have raised its way here.
    moves: Vec<Option<Choice>>,
    /// By starting hand, and then by choice.
    frequencies: Vec<[f32; 4]>,
    /// By choice. Absent for one that is not open.
    actions: [Option<Action>; 4],
}

impl HandChart {
    /// Absent if the spot cannot arise.
    pub fn of(spot: ChartSpot) -> Option<Self> {
        let table = spot.table()?;
        let mut chart = Self::at(&table)?;
        if let Some(own) = table.steps().iter().position(|step| step.seat() == spot.seat) {
            let mut earlier = table.restarted();
            for step in &table.steps()[..own] {
                earlier.act(step.seat(), step.action).ok()?;
            }
            for (now, then) in chart.moves.iter_mut().zip(Self::at(&earlier)?.moves) {
                *now = now.filter(|_| then == Some(Choice::Raise));
            }
        }
        Some(chart)
    }

    fn at(table: &Table) -> Option<Self> {
        let mut tracker = Tracker::new(table);
        tracker.follow(table);
        let strategy = tracker.strategy()?;
        let actions = Choice::ALL.map(|choice| strategy.options.action(choice));
        let top = |hand| match strategy.top_choice(hand) {
            choice if actions[choice as usize].is_none() => Choice::Call,
            choice => choice,
        };
        let mix = |hand: StartingHand| strategy.frequencies.each_ref().map(|of| of[hand.index()]);
        Some(Self {
            moves: StartingHand::all().map(|hand| Some(top(hand))).collect(),
            frequencies: StartingHand::all().map(mix).collect(),
            actions,
        })
    }

    pub fn move_for(&self, hand: StartingHand) -> Option<Choice> {
        self.moves[hand.index()]
    }

    /// How often a solver takes it with this hand.
    pub fn frequency(&self, hand: StartingHand, choice: Choice) -> f32 {
        self.frequencies[hand.index()][choice as usize]
    }

    pub fn hands(&self, choice: Choice) -> Vec<StartingHand> {
        StartingHand::all().filter(|&hand| self.move_for(hand) == Some(choice)).collect()
    }

    /// Of all deals.
    pub fn share(&self, choice: Choice) -> f32 {
        let combos: usize = self.hands(choice).into_iter().map(StartingHand::combo_count).sum();
        combos as f32 / COMBOS as f32
    }

    /// "Raise", "Check"
    pub fn verb(&self, choice: Choice) -> &'static str {
        match choice {
            Choice::Call if self.actions[choice as usize] == Some(Action::Check) => "Check",
            _ => ["Fold", "Call", "Raise", "All-in"][choice as usize],
        }
    }

    /// "Raise to 2.5 bb"
    pub fn instruction(&self, choice: Choice) -> String {
        match self.actions[choice as usize] {
            Some(Action::RaiseTo(to)) if choice == Choice::Raise => {
                format!("Raise to {}", Denomination::big_blinds(spot::BIG_BLIND).text(to))
            }
            _ => self.verb(choice).into(),
        }
    }

    /// Each move that the family makes, with its hands: "all", a list, or for the last of several "the rest".
    pub fn for_family(&self, family: Family) -> Vec<(Choice, String)> {
        let own = |choice| {
            let mut hands = self.hands(choice);
            hands.retain(|&hand| Family::of(hand) == family);
            (!hands.is_empty()).then_some((choice, hands))
        };
        let moves: Vec<(Choice, Vec<StartingHand>)> = CHOICES.into_iter().filter_map(own).collect();
        let is_whole = StartingHand::all()
            .all(|hand| Family::of(hand) != family || self.move_for(hand).is_some());
        let in_words = |(place, (choice, hands)): (usize, &(Choice, Vec<StartingHand>))| {
            let words = match place {
                _ if place + 1 < moves.len() || !is_whole => shorthand(hands),
                0 => "all".into(),
                _ => "the rest".into(),
            };
            (*choice, words)
        };
        moves.iter().enumerate().map(in_words).collect()
    }
}
