//! Solved decisions, as the rows that `train/postflop.py` reads.

use std::collections::HashMap;
use std::sync::Arc;

use equilibrium::Tracker;
use equilibrium::postflop::{Features, MOST_ACTIONS, Runouts, SLOTS, slots};
use equilibrium::preflop::range;
use holdem::{Action, Table};

use super::openings::played;
use super::solving::{HANDS, Node, SolvedFlop, SolvedStreet, UNLIKELY_HANDS};
use crate::Outcome;
use crate::folder::bytes;

#[derive(Clone, Copy)]
pub enum Ranges {
    Exact,
    Tracked,
}

pub fn rows(solved: &SolvedFlop, ranges: Ranges) -> Outcome<Vec<u8>> {
    let mut rows = Vec::new();
    match ranges {
        Ranges::Exact => exact(solved, &solved.flop, solved.opening.table()?, &mut rows)?,
        Ranges::Tracked => track(solved, &mut |node, tracker| {
            write(
                node,
                tracker.table(),
                tracker.decision().ok_or("nobody is to act")?.features(),
                &mut rows,
            )
        })?,
    }
    Ok(bytes(&rows))
}

fn exact(
    solved: &SolvedFlop,
    street: &SolvedStreet,
    mut table: Table,
    rows: &mut Vec<f32>,
) -> Outcome<()> {
    table.deal(&street.cards)?;
    let runouts = Arc::new(Runouts::new(table.board()));
    for node in &street.nodes {
        let (table, ranges) = (played(&table, &node.line)?, solved.opening.by_seat(node.ranges()));
        write(
            node,
            &table,
            &Features::of(&table, &ranges, runouts.clone()).ok_or("nobody is to act")?,
            rows,
        )?;
    }
    street.next.iter().try_for_each(|(line, next)| exact(solved, next, played(&table, line)?, rows))
}

type Visit<'a> = dyn FnMut(&Node, &Tracker) -> Outcome<()> + 'a;

/// Visits each solved decision with a tracker that has come there from the believed ranges.
pub(super) fn track(solved: &SolvedFlop, visit: &mut Visit) -> Outcome<()> {
    let ranges =
        solved.opening.by_seat(solved.opening.believed.each_ref().map(|weights| range(weights)));
    track_street(&solved.flop, Tracker::resumed(&solved.opening.table()?, ranges), visit)
}

fn track_street(street: &SolvedStreet, mut tracker: Tracker, visit: &mut Visit) -> Outcome<()> {
    let mut table = tracker.table().clone();
    table.deal(&street.cards)?;
    tracker.follow(&table);
    let mut by_line: HashMap<Vec<Action>, Tracker> = HashMap::from([(Vec::new(), tracker)]);
    let mut after = |line: &[Action]| -> Outcome<Tracker> {
        for length in 0..=line.len() {
            if !by_line.contains_key(&line[..length]) {
                let mut tracker = by_line[&line[..length - 1]].clone();
                tracker.follow(&played(&table, &line[..length])?);
                by_line.insert(line[..length].to_vec(), tracker);
            }
            // Worked out before any copy is made, it is shared by them all.
            by_line[&line[..length]].decision();
        }
        Ok(by_line[line].clone())
    };
    street.nodes.iter().try_for_each(|node| visit(node, &after(&node.line)?))?;
    street.next.iter().try_for_each(|(line, next)| track_street(next, after(line)?, visit))
}

fn write(node: &Node, table: &Table, features: &Features, rows: &mut Vec<f32>) -> Outcome<()> {
    let choices = table.choices().ok_or("nobody is to act")?;
    let pot = table.pot() as f32;
    let padded = |numbers: &[f32]| -> [f32; MOST_ACTIONS] {
        std::array::from_fn(|place| numbers.get(place).copied().unwrap_or(0.0))
    };
    for hands in &node.rows {
        rows.extend(features.spot);
        rows.extend((0..MOST_ACTIONS).flat_map(|place| {
            node.actions.get(place).map_or([0.0; SLOTS], |&action| slots(table, choices, action))
        }));
        for (place, hand) in hands.iter().enumerate() {
            let best = hand.values.iter().copied().fold(f32::MIN, f32::max);
            rows.extend(features.hand(hand.cards));
            rows.extend(padded(&hand.frequencies));
            rows.extend(padded(
                &hand.values.iter().map(|value| (best - value) / pot).collect::<Vec<_>>(),
            ));
            rows.extend([best / pot, f32::from(u8::from(place < HANDS - UNLIKELY_HANDS))]);
        }
    }
    Ok(())
}
