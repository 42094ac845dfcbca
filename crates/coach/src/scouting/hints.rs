//! Plain observations. Each waits until its whole 90% interval is on the telling side of a bar.

use opponents::Observed;
use opponents::observation::{Clue, Tally};
use opponents::reads::LEAST_HANDS;

enum Bar {
    Above(f32),
    Below(f32),
}

/// The most useful first, each with the sample behind it. None of them names a type.
pub(super) fn hints(observed: &Observed) -> Vec<String> {
    if observed.hands < LEAST_HANDS {
        return Vec::new();
    }
    let (stats, clues) = (&observed.stats, &observed.clues);
    // Short tables make everyone look loose.
    let at_full_table =
        |tally| if 3 * observed.short_handed > observed.hands { Tally::default() } else { tally };
    let aggression =
        Tally { count: stats.aggressive_actions, chances: stats.aggressive_actions + stats.calls };
    let (flop, later) = (clues.get(Clue::FoldsOnFlop), clues.get(Clue::FoldsLater));
    let folds = Tally { count: flop.count + later.count, chances: flop.chances + later.chances };
    let candidates = [
        ("Plays a lot of hands", at_full_table(stats.vpip), Bar::Above(0.3)),
        ("Plays very few hands", at_full_table(stats.vpip), Bar::Below(0.21)),
        ("Raises a lot before the flop", at_full_table(stats.pfr), Bar::Above(0.26)),
        ("Hardly ever raises before the flop", stats.pfr, Bar::Below(0.12)),
        ("Often limps in", at_full_table(stats.limp), Bar::Above(0.1)),
        ("Re-raises often", at_full_table(stats.three_bet), Bar::Above(0.09)),
        ("Seldom folds to a bet", folds, Bar::Below(0.38)),
        ("Usually folds to a bet", folds, Bar::Above(0.5)),
        ("Bets and raises far more than calls", aggression, Bar::Above(0.7)),
        ("Bets seldom, and prefers to call", aggression, Bar::Below(0.5)),
        ("Goes to showdown a lot", stats.wtsd, Bar::Above(0.35)),
        ("Rarely defends the big blind", clues.get(Clue::DefendsBigBlind), Bar::Below(0.22)),
        ("Often bets the pot or more", clues.get(Clue::BetsBig), Bar::Above(0.2)),
        ("Often makes tiny bets", clues.get(Clue::BetsTiny), Bar::Above(0.15)),
    ];
    let is_supported = |(_, tally, bar): &(&str, Tally, Bar)| {
        tally.chances >= 5
            && match *bar {
                Bar::Above(rate) => tally.bounds().0 > rate,
                Bar::Below(rate) => tally.bounds().1 < rate,
            }
    };
    let habits = candidates
        .into_iter()
        .filter(is_supported)
        .map(|(text, tally, _)| format!("{text}: {} of {}.", tally.count, tally.chances));

    let (strong, weak) = (observed.tells.when_strong, observed.tells.when_weak);
    let tells = [
        ("Takes longer with strong hands", strong.think_ms, weak.think_ms),
        ("Acts faster with strong hands", weak.think_ms, strong.think_ms),
        ("Bets bigger with strong hands", strong.bet_size, weak.bet_size),
        ("Bets bigger when bluffing", weak.bet_size, strong.bet_size),
    ];
    let tells = tells.into_iter().filter(|(_, more, less)| more.clearly_exceeds(*less));
    habits
        .chain(tells.map(|(text, more, less)| {
            format!("{text}: {} decisions with cards shown.", more.samples + less.samples)
        }))
        .collect()
}
