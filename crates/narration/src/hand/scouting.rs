//! What the prompt may say of an opponent: no more than their card shows at the player's info level.

use advisor::words::whole_percent;
use coach::scouting::{Habit, Hint, Inference, Info, hints};
use coach::words::{counted, listed, percent};
use opponents::{Archetype, Observed};
use protocol::check::{Facts, Figure, Holder, Role, Truth};

use super::decision::Decision;
use super::words::name_id;

const MOST_HINTS: usize = 3;
/// The moves that a habit makes frequent, and those that it makes rare.
const TENDENCIES: [(&str, &[&str], &[&str]); 7] = [
    ("habit.loose", &["call", "continue"], &["fold"]),
    ("habit.tight", &["fold"], &["call", "continue", "raise"]),
    ("habit.aggressive", &["raise", "all-in"], &["call", "check"]),
    ("habit.passive", &["call", "check"], &["raise"]),
    ("habit.sticky", &["call", "continue"], &["fold"]),
    ("habit.yielding", &["fold"], &["call", "continue"]),
    ("habit.betting", &["raise"], &[]),
];

pub(super) fn describe(decision: &Decision, facts: &mut Facts) -> Vec<String> {
    let (situation, info) = (&decision.situation, decision.position.info);
    let Some(seat) = situation.main_opponent else { return Vec::new() };
    let (name, mut traits) = (situation.table.name(seat), Vec::new());
    let id = name_id(seat);
    let watched = decision.position.watched.as_ref();
    let observed = watched.and_then(|watched| watched.observed.as_ref());
    let mut lines = Vec::new();
    if let Some(observed) = observed {
        for Hint { habit, .. } in hints(observed, info).into_iter().take(MOST_HINTS) {
            traits.extend(trait_of(habit).map(String::from));
            lines.push(format!("{name} {}.", habit.in_words()));
        }
        if info >= Info::Stats {
            lines.extend(stats((name, &id), observed, facts));
        }
    }
    let inferred = match observed {
        Some(observed) => Inference::of(observed, info).and_then(|it| it.likely.first().copied()),
        None => situation.read.filter(|_| info >= Info::Stats).map(|read| read.top()),
    };
    if let Some(archetype) = watched.and_then(|watched| watched.revealed) {
        traits.extend(traits_of(archetype, facts));
        lines.push(format!("{name} is of the type {}.", archetype.name));
    } else if let Some((archetype, chance)) = inferred {
        traits.extend(traits_of(archetype, facts));
        facts.measure("share.read", 100.0 * chance, &[]);
        lines.push(format!(
            "{name} reads as {} with {} confidence.",
            archetype.name,
            percent(chance)
        ));
    } else if lines.is_empty() {
        lines.push(format!("There is no read on {name}."));
    }
    traits.iter().for_each(|id| decision.state(seat, Truth::HAS, id, facts));
    for (_, often, seldom) in TENDENCIES.iter().filter(|(id, ..)| traits.iter().any(|it| it == id))
    {
        often.iter().for_each(|verb| decision.state(seat, Truth::OFTEN, verb, facts));
        seldom.iter().for_each(|verb| decision.state(seat, Truth::SELDOM, verb, facts));
    }
    lines
}

/// A figure for how often the opponents fold supports saying so in words.
pub(super) fn state_folding(decision: &Decision, facts: &mut Facts) {
    let shares = facts.figures.iter().filter(|figure| figure.measure == "share.folds");
    for share in shares.map(|figure| figure.value).collect::<Vec<_>>() {
        let habits = [
            (Truth::OFTEN, "fold", share >= 33.0),
            (Truth::SELDOM, "fold", share < 40.0),
            (Truth::OFTEN, "call", share < 50.0),
            (Truth::SELDOM, "call", share > 60.0),
        ];
        for (link, verb, _) in habits.into_iter().filter(|&(.., holds)| holds) {
            match &decision.situation.opponents[..] {
                [opponent] => decision.state(opponent.seat, link, verb, facts),
                // How often they all fold says nothing of any one of them.
                _ => facts.state(Holder::Them, link, verb),
            }
        }
    }
}

/// The few figures that are worth the room. Absent if none has had a chance to show.
fn stats((name, id): (&str, &str), observed: &Observed, facts: &mut Facts) -> Option<String> {
    let listed_stats: [(_, _, _, &[&str]); 3] = [
        ("VPIP", observed.stats.vpip, "share.vpip", &[""]),
        ("PFR", observed.stats.pfr, "share.pfr", &[""]),
        // Folds to c-bets so far are not the chance of a fold to this bet.
        ("fold to c-bet", observed.stats.fold_to_cbet, "share.folds", &["c-bet", "continuation"]),
    ];
    let mut stats = Vec::new();
    for (stat, tally, measure, words) in listed_stats {
        let Some(rate) = tally.rate() else { continue };
        for word in words {
            facts.measure(
                measure,
                whole_percent(rate),
                &[Figure::THEIRS, id, &Figure::said_with(word)],
            );
        }
        stats.push(format!("{stat} {}", percent(rate)));
    }
    if stats.is_empty() {
        return None;
    }
    facts.measure("count.hands", observed.hands, &[]);
    Some(format!("In {}, {name} has {}.", counted(observed.hands as usize, "hand"), listed(&stats)))
}

/// A tell has none.
fn trait_of(habit: Habit) -> Option<&'static str> {
    Some(match habit {
        Habit::PlaysManyHands => "habit.loose",
        Habit::PlaysFewHands => "habit.tight",
        Habit::RaisesOften | Habit::ReRaises | Habit::PrefersBetting => "habit.aggressive",
        Habit::RaisesSeldom | Habit::PrefersCalling | Habit::Limps => "habit.passive",
        Habit::FoldsSeldom | Habit::ShowsDown => "habit.sticky",
        Habit::FoldsOften | Habit::GivesUpBigBlind => "habit.yielding",
        Habit::BetsBig | Habit::BetsTiny => "habit.betting",
        Habit::SlowWhenStrong
        | Habit::FastWhenStrong
        | Habit::BiggerWhenStrong
        | Habit::BiggerWhenBluffing => return None,
    })
}

fn traits_of(archetype: Archetype, facts: &Facts) -> Vec<String> {
    let named = facts.ids_in(archetype.name, Role::Type);
    let habits: &[&str] = match archetype.id {
        "nit" => &["tight"],
        "old-man" => &["tight", "passive"],
        "tag" | "monster-tag" => &["tight", "aggressive"],
        "lag" | "maniac" => &["loose", "aggressive"],
        "station" | "fish" => &["loose", "passive", "sticky"],
        _ => &[],
    };
    let habits = habits.iter().map(|habit| format!("habit.{habit}"));
    named.into_iter().chain(habits).collect()
}
