//! Every line of betting that a game allows. The same lines follow whichever cards are dealt.

use holdem::rules::MAX_CHIPS;
use holdem::{Action, Chips, Street};

use crate::betting::Next;
use crate::{Betting, GameError, Sizes};

pub(crate) const MOST_DECISIONS: usize = 100_000;
pub(crate) const MOST_ACTIONS: usize = 20;
/// Lines are followed by recursion.
const MOST_BETS: u32 = 50;

#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) street: Street,
    pub(crate) pot: Chips,
    pub(crate) first: Round,
}

/// One street's betting. A node comes before those that follow from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Round {
    pub choices: Vec<Choice>,
    pub folds: Vec<Ending>,
    pub showdowns: Vec<Ending>,
    /// The nodes at which a card is dealt, each with the betting that follows.
    pub deals: Vec<(usize, Round)>,
    /// For each node and player, the node just after their latest action. Their reach is the same at both.
    pub last_acted: Vec<[usize; 2]>,
    /// How many actions each player has in all.
    pub actions: [usize; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub node: usize,
    pub betting: Betting,
    pub actions: Vec<Action>,
    /// The node of the first action. The others follow it.
    pub first_child: usize,
    /// How many of the player's actions belong to earlier choices of the round.
    pub earlier_actions: usize,
    /// Whether its strategy has been given, and is not to be learned.
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending {
    pub node: usize,
    /// What each player gains: at a showdown, if they win.
    pub gains: [f32; 2],
}

struct Builder<'a> {
    actions_at: &'a mut dyn FnMut(&Betting) -> Result<Vec<Action>, GameError>,
    decisions: usize,
}

impl Tree {
    /// `stack` is what each player has behind.
    pub fn new(
        street: Street,
        pot: Chips,
        stack: Chips,
        actions_at: &mut dyn FnMut(&Betting) -> Result<Vec<Action>, GameError>,
    ) -> Result<Self, GameError> {
        if street == Street::Preflop {
            return Err(GameError::NoBoard);
        }
        if pot == 0 || pot.max(stack) > MAX_CHIPS {
            return Err(GameError::Amounts);
        }
        let first = Builder { actions_at, decisions: 0 }.round(Betting::new(street, pot, stack))?;
        Ok(Self { street, pot, first })
    }

    /// With the same sizes on every street.
    pub fn sized(
        street: Street,
        pot: Chips,
        stack: Chips,
        sizes: &Sizes,
    ) -> Result<Self, GameError> {
        Self::new(street, pot, stack, &mut |betting| Ok(sizes.actions(betting)))
    }

    /// After these actions of the first street. Absent if there is no decision there.
    pub fn actions_after(&self, line: &[Action]) -> Option<&[Action]> {
        Some(&self.first.choices[self.choice_after(line)?].actions)
    }

    /// The same, as a line writes them.
    pub fn words_after(&self, line: &[Action]) -> Vec<String> {
        let choice = self.choice_after(line).map(|place| &self.first.choices[place]);
        choice
            .iter()
            .flat_map(|choice| choice.actions.iter().map(|&action| choice.betting.word(action)))
            .collect()
    }

    /// The actions that lead to each decision of the first street, the shorter before the longer.
    pub fn lines(&self) -> Vec<Vec<Action>> {
        let mut lines = vec![Vec::new(); self.first.last_acted.len()];
        for choice in &self.first.choices {
            for (child, &action) in (choice.first_child..).zip(&choice.actions) {
                lines[child] = [&lines[choice.node][..], &[action]].concat();
            }
        }
        self.first.choices.iter().map(|choice| lines[choice.node].clone()).collect()
    }

    pub(crate) fn choice_after(&self, line: &[Action]) -> Option<usize> {
        let choices = &self.first.choices;
        let at = |node: usize| choices.iter().position(|choice| choice.node == node);
        line.iter().try_fold(at(0)?, |place, action| {
            at(choices[place].first_child
                + choices[place].actions.iter().position(|own| own == action)?)
        })
    }
}

impl Builder<'_> {
    fn round(&mut self, start: Betting) -> Result<Round, GameError> {
        let mut round = Round { last_acted: vec![[0; 2]], ..Round::default() };
        if start.all_in() == 0 {
            self.end_street(&mut round, 0, &start)?;
        } else {
            self.choose(&mut round, 0, start)?;
        }
        Ok(round)
    }

    fn choose(
        &mut self,
        round: &mut Round,
        node: usize,
        betting: Betting,
    ) -> Result<(), GameError> {
        let actions = self.checked_actions(&betting)?;
        let (player, first_child) = (betting.player, round.last_acted.len());
        for child in first_child..first_child + actions.len() {
            let mut last_acted = round.last_acted[node];
            last_acted[player] = child;
            round.last_acted.push(last_acted);
        }
        let earlier_actions = round.actions[player];
        round.actions[player] += actions.len();
        round.choices.push(Choice {
            node,
            betting: betting.clone(),
            actions: actions.clone(),
            first_child,
            earlier_actions,
            is_locked: false,
        });
        for (node, action) in (first_child..).zip(actions) {
            match betting.after(action) {
                Next::Decision(next) => self.choose(round, node, next)?,
                Next::StreetOver(next) => self.end_street(round, node, &next)?,
                Next::Fold => {
                    let mut gains = [betting.stake(); 2];
                    gains[player] *= -1.0;
                    round.folds.push(Ending { node, gains });
                }
            }
        }
        Ok(())
    }

    fn end_street(
        &mut self,
        round: &mut Round,
        node: usize,
        betting: &Betting,
    ) -> Result<(), GameError> {
        match betting.next_street() {
            Some(next) => round.deals.push((node, self.round(next)?)),
            None => round.showdowns.push(Ending { node, gains: [betting.stake(); 2] }),
        }
        Ok(())
    }

    fn checked_actions(&mut self, betting: &Betting) -> Result<Vec<Action>, GameError> {
        let actions = (self.actions_at)(betting)?;
        self.decisions += 1;
        if self.decisions > MOST_DECISIONS
            || actions.len() > MOST_ACTIONS
            || betting.bets > MOST_BETS
        {
            return Err(GameError::TooManyLines);
        }
        if actions.is_empty() {
            return Err(GameError::MissingLine(betting.line().into()));
        }
        for (place, &action) in actions.iter().enumerate() {
            let repeat = actions[..place].contains(&action).then(|| "is listed twice".into());
            if let Some(why) = betting.objection(action).or(repeat) {
                return Err(GameError::Illegal {
                    line: betting.line().into(),
                    action: betting.word(action),
                    why,
                });
            }
        }
        Ok(actions)
    }
}
