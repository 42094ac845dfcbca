//! The betting that each game allows. Its first street has several sizes, which differ from game to game, and the
//! later ones few, since they are most of the cost.

use holdem::{Rng, Street, Table};
use solver::{Betting, Sizes, Tree};

use crate::Outcome;
use crate::chance::spread;

fn percent(rng: &mut Rng, low: f32, high: f32) -> u32 {
    spread(rng, low, high) as u32
}

fn first_street(rng: &mut Rng, street: Street) -> Sizes {
    let bets = match street {
        Street::Flop if rng.chance(0.55) => vec![percent(rng, 28.0, 70.0)],
        Street::Flop => vec![percent(rng, 25.0, 45.0), percent(rng, 60.0, 115.0)],
        Street::Turn if rng.chance(0.5) => {
            vec![percent(rng, 28.0, 70.0), percent(rng, 85.0, 170.0)]
        }
        Street::Turn => {
            vec![percent(rng, 28.0, 45.0), percent(rng, 58.0, 90.0), percent(rng, 110.0, 170.0)]
        }
        _ => vec![
            percent(rng, 25.0, 48.0),
            percent(rng, 55.0, 78.0),
            percent(rng, 88.0, 115.0),
            percent(rng, 130.0, 200.0),
        ],
    };
    let all_in = if street == Street::River { 300 } else { 160 };
    Sizes {
        all_in,
        most_raises: 2 + u32::from(street == Street::River),
        ..Sizes::of(&bets, &[percent(rng, 45.0, 100.0)])
    }
}

/// For the street that has just been dealt.
pub fn tree(rng: &mut Rng, table: &Table) -> Outcome<Tree> {
    let (street, first) = (table.street(), table.choices().ok_or("nobody is to act")?.seat);
    let mut sizes = [first_street(rng, street), first_street(rng, street)];
    // A lead into the last street's bettor is rare, so one size of it is enough.
    if street < Street::River && table.previous_aggressor().is_some_and(|bettor| bettor != first) {
        let kept = if rng.chance(0.7) { 0 } else { rng.below(sizes[0].bets.len()) };
        sizes[0].bets = vec![sizes[0].bets[kept]];
    }
    let later = |betting: &Betting| {
        // With no raise at all, a strong hand could not get a deep stack in, and thin bets would be free.
        let may_raise = street == Street::Turn || betting.all_in() < 2 * betting.pot();
        Sizes { most_raises: u32::from(may_raise), ..Sizes::of(&[75], &[70]) }
    };
    let mut actions = |betting: &Betting| {
        let sizes =
            if betting.street == street { sizes[betting.player].clone() } else { later(betting) };
        Ok(Sizes { least: table.big_blind(), ..sizes }.actions(betting))
    };
    Ok(Tree::new(street, table.pot(), table.effective_reach(first), &mut actions)?)
}
