//! How the fitted model's top moves fare on flops that are solved only to check it.

use std::collections::BTreeMap;

use equilibrium::Tracker;
use holdem::{Action, Chips, Rng, Street};
use solver::{Game, Sizes, Solver, Tree};

use super::openings::{Kind, Opening, played};
use super::rows::track;
use super::solving::{Detail, HANDS, Node, SolvedFlop, UNLIKELY_HANDS, solve_after};
use crate::Outcome;
use crate::folder::Folder;

/// A name, the stack in big blinds, and the play before the flop if it is of one kind.
const GROUPS: [(&str, Chips, Option<Kind>); 4] = [
    ("25 big blinds", 25, None),
    ("100 big blinds", 100, None),
    ("200 big blinds", 200, None),
    ("limped", 100, Some(Kind::Limped)),
];
/// In pots.
const BLUNDER: f32 = 0.05;

/// The mean of each of several figures, by group.
#[derive(Default)]
struct Means(BTreeMap<String, (u32, Vec<f32>)>);

impl Means {
    fn add(&mut self, group: String, figures: &[f32]) {
        let (count, sums) = self.0.entry(group).or_insert_with(|| (0, vec![0.0; figures.len()]));
        *count += 1;
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }

    fn print(&self, titles: &[&str]) {
        println!("\n| In percent | Count | {} |", titles.join(" | "));
        for (group, (count, sums)) in &self.0 {
            let means: Vec<String> =
                sums.iter().map(|sum| format!("{:.2}", 100.0 * sum / *count as f32)).collect();
            println!("| {group} | {count} | {} |", means.join(" | "));
        }
    }
}

pub fn check(fresh: &Folder, count: u64) -> Outcome<()> {
    let group_of = |seed: u64| GROUPS[seed as usize % GROUPS.len()];
    fresh.fill(count, |seed| {
        let (rng, (_, blinds, kind)) = (&mut Rng::stream(seed, 3), group_of(seed));
        let opening = Opening::draw_at(rng, blinds, kind);
        Ok(postcard::to_allocvec(&solve_after(rng, opening, Detail::Full)?)?)
    })?;
    let [mut losses, mut rates, mut errors, mut exploited] = [(); 4].map(|()| Means::default());
    let share = |is_so: bool| f32::from(u8::from(is_so));
    for seed in 0..count {
        let solved: SolvedFlop = fresh.read(seed)?;
        let groups = ["all", group_of(seed).0].into_iter();
        track(&solved, &mut |node, tracker| {
            let (table, decision) =
                (tracker.table(), tracker.decision().ok_or("nobody is to act")?);
            let (street, pot) = (table.street().name(), table.pot() as f32);
            let node_kind = match table.raises() {
                0 if node.line.is_empty()
                    && table.previous_aggressor()
                        == table.choices().map(|choices| choices.seat) =>
                {
                    "first, having bet last"
                }
                0 if node.line.is_empty() => "first",
                0 => "facing a check",
                1 => "facing a bet",
                _ => "facing a raise",
            };
            for hand in node.rows.iter().flat_map(|row| &row[..HANDS - UNLIKELY_HANDS]) {
                let appraisal = decision.appraise_among(hand.cards, &node.actions);
                let top = appraisal.top_move();
                let taken = node
                    .actions
                    .iter()
                    .position(|&action| action == top)
                    .ok_or("the top move is not in the tree")?;
                let loss = (hand.values.iter().copied().fold(f32::MIN, f32::max)
                    - hand.values[taken])
                    / pot;
                groups.clone().for_each(|group| {
                    losses.add(format!("{group}, {street}"), &[loss, share(loss > BLUNDER)])
                });
                let solvers = |is: fn(Action) -> bool| {
                    node.actions
                        .iter()
                        .zip(&hand.frequencies)
                        .map(|(&action, frequency)| share(is(action)) * frequency)
                        .sum()
                };
                let figures = [
                    share(top == Action::Fold),
                    solvers(|action| action == Action::Fold),
                    share(top.is_aggressive()),
                    solvers(Action::is_aggressive),
                ];
                rates.add(format!("{street}, {node_kind}"), &figures);
                for (place, each) in appraisal.actions.iter().enumerate() {
                    let said =
                        (100.0 * (each.regret - appraisal.actions[taken].regret) / pot) as u8;
                    if (1..=6).contains(&said) {
                        let cost = (hand.values[taken] - hand.values[place]) / pot;
                        errors.add(
                            format!("{street}, said to cost {said}%"),
                            &[cost, share(cost <= 0.0)],
                        );
                    }
                }
            }
            if table.street() == Street::River && node.line.is_empty() {
                exploited.add("river".into(), &[exploitability(node, tracker)?]);
            }
            Ok(())
        })?;
    }
    losses.print(&["Loss", "Blunders"]);
    rates.print(&["Folds", "The solver's", "Bets and raises", "The solver's"]);
    errors.print(&["True cost", "No worse than the top move"]);
    exploited.print(&["What a best response gains, averaged over the two seats"]);
    Ok(())
}

/// In pots, of playing the top move at every decision of a river.
fn exploitability(root: &Node, tracker: &Tracker) -> Outcome<f32> {
    let table = tracker.table();
    let stack = table.effective_reach(table.choices().ok_or("nobody is to act")?.seat);
    let sizes =
        Sizes { all_in: 300, least: table.big_blind(), ..Sizes::of(&[33, 67, 100, 150], &[67]) };
    let game = Game {
        board: table.board(),
        ranges: root.ranges(),
        tree: Tree::sized(Street::River, table.pot(), stack, &sizes)?,
    };
    let mut solvers = [Solver::new(&game)?, Solver::new(&game)?];
    for line in game.tree.lines() {
        let mut tracker = tracker.clone();
        tracker.follow(&played(table, &line)?);
        let (decision, actions) =
            tracker.decision().zip(game.tree.actions_after(&line)).ok_or("nobody is to act")?;
        solvers[line.len() % 2].lock(&line, &|cards, action| {
            f32::from(u8::from(decision.appraise_among(cards, actions).top_move() == action))
        });
    }
    let taken = solvers[0].assess().best_response[1] + solvers[1].assess().best_response[0];
    Ok((taken as f32 / table.pot() as f32 - 1.0) / 2.0)
}
