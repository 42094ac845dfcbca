//! The betting of one table before the flop.

use equilibrium::preflop::{ByHand, Choice, Options};
use holdem::{Action, Rng, StartingHand, Table};

use super::payoffs::Ending;
use crate::Outcome;
use crate::chance::spread;

pub enum Node {
    Ending(Ending),
    Decision(Box<Decision>),
}

pub struct Decision {
    pub table: Table,
    pub options: Options,
    pub branches: Vec<Branch>,
    pub visits: u32,
    /// By seat, what each hand was worth at the last visit.
    pub values: Vec<ByHand>,
}

pub struct Branch {
    pub choice: Choice,
    /// False for an overbet, and for a limp by the first player in. They are valued and answered, but not taught.
    pub is_played: bool,
    pub regrets: ByHand,
    /// In proportion, the average strategy.
    pub taken: ByHand,
    pub next: Node,
}

fn entrants(table: &Table) -> usize {
    table.seats().filter(|&seat| table.has_entered(seat)).count()
}

impl Node {
    /// Up to `newcomers` more players may put chips in, and the rest fold. Pots with more are rare, and would be most
    /// of the tree.
    pub fn new(rng: &mut Rng, table: Table, newcomers: usize) -> Outcome<Self> {
        let most = entrants(&table) + newcomers;
        Self::limited(rng, table, most)
    }

    fn limited(rng: &mut Rng, mut table: Table, most_entrants: usize) -> Outcome<Self> {
        while let Some(choices) = table
            .choices()
            .filter(|choices| !table.has_entered(choices.seat) && entrants(&table) >= most_entrants)
        {
            table.act(choices.seat, choices.check_or_fold())?;
        }
        let times = match table.raises() {
            _ if rng.chance(0.55) => 1.0,
            0 => spread(rng, 0.78, 2.0),
            _ => spread(rng, 0.72, 1.35),
        };
        let Some(options) = Options::sized(&table, times) else {
            return Ok(Self::Ending(Ending::of(&table)));
        };
        let mut branches = Vec::new();
        for (choice, action) in
            Choice::ALL.into_iter().filter_map(|choice| Some((choice, options.action(choice)?)))
        {
            let mut after = table.clone();
            after.act(options.choices.seat, action)?;
            let is_open_limp =
                action == Action::Call && entrants(&table) == 0 && options.all_in.is_some();
            let is_overbet = choice == Choice::AllIn && options.all_in_is_overbet();
            let (regrets, taken) = ([0.0; StartingHand::COUNT], [0.0; StartingHand::COUNT]);
            branches.push(Branch {
                choice,
                is_played: !(is_open_limp || is_overbet),
                regrets,
                taken,
                next: Self::limited(rng, after, most_entrants)?,
            });
        }
        Ok(Self::Decision(Box::new(Decision {
            table,
            options,
            branches,
            visits: 0,
            values: Vec::new(),
        })))
    }
}
