//! What the prompt may say of an opponent: no more than their card shows at the player's info level.

use coach::driver::{Chair, Player};
use coach::scouting::{Dossier, Info};
use coach::words::percent;
use opponents::{Archetype, Bot, Observed};
use protocol::check::{Facts, Figure, Holder, Role, Truth};

use super::decision::Decision;
use super::figures::percents;
use super::words::name_id;

const MOST_HINTS: usize = 3;
/// The figures of a player's card that are worth the room, with their measures.
const STATS: [(&str, &str); 3] =
    [("VPIP", "share.vpip"), ("PFR", "share.pfr"), ("Fold to c-bet", "share.folds")];
/// The habits that the start of a hint shows.
const HINTED: [(&str, &str); 14] = [
    ("Plays a lot", "loose"),
    ("Plays very few", "tight"),
    ("Raises a lot", "aggressive"),
    ("Re-raises often", "aggressive"),
    ("Bets and raises", "aggressive"),
    ("Hardly ever raises", "passive"),
    ("Bets seldom", "passive"),
    ("Often limps", "passive"),
    ("Seldom folds", "sticky"),
    ("Goes to showdown", "sticky"),
    ("Usually folds", "yielding"),
    ("Rarely defends", "yielding"),
    ("Often bets", "betting"),
    ("Often makes", "betting"),
];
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
    let dossier = watched.and_then(|watched| Some(card_of(watched.observed.as_ref()?, info)));
    let mut lines = dossier
        .as_ref()
        .map_or(Vec::new(), |dossier| habits((name, &id), dossier, &mut traits, facts));
    let inferred = match &dossier {
        Some(dossier) => dossier.inference.as_ref().and_then(|it| it.likely.first().copied()),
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

/// The true type is no part of it, so any bot stands in.
fn card_of(observed: &Observed, info: Info) -> Dossier {
    let chair = Chair {
        name: String::new(),
        place: 0,
        player: Player::Bot(Bot::Base),
        stack: 0,
        bought: 0,
        observed: observed.clone(),
        mistakes: Default::default(),
        call: None,
        revealed: false,
    };
    Dossier::of(&chair, info)
}

fn habits(
    (name, id): (&str, &str),
    dossier: &Dossier,
    traits: &mut Vec<String>,
    facts: &mut Facts,
) -> Vec<String> {
    let mut lines = Vec::new();
    for hint in dossier.hints.iter().take(MOST_HINTS) {
        let shown = HINTED.iter().filter(|(start, _)| hint.starts_with(start));
        traits.extend(shown.map(|(_, habit)| format!("habit.{habit}")));
        let habit = hint.split_once(':').map_or(hint.as_str(), |(habit, _)| habit);
        lines.push(format!("{name} {}.", habit.to_lowercase().replace(", and", " and")));
    }
    let mut stats = Vec::new();
    for (stat, measure) in STATS {
        let figure = dossier.figures.iter().find(|figure| figure.name == stat);
        if let Some(&value) =
            figure.map(|figure| percents(&figure.value)).unwrap_or_default().first()
        {
            // Folds to c-bets so far are not the chance of a fold to this bet.
            let words: &[&str] =
                if measure == "share.folds" { &["c-bet", "continuation"] } else { &[""] };
            for word in words {
                facts.measure(measure, value, &[Figure::THEIRS, id, &Figure::said_with(word)]);
            }
            stats.push(format!("{} {value}%", stat.replace("Fold", "fold")));
        }
    }
    if !stats.is_empty() {
        facts.measure("count.hands", dossier.hands, &[]);
        lines.push(format!(
            "In {}, {name} has {}.",
            coach::words::counted(dossier.hands as usize, "hand"),
            coach::words::listed(&stats)
        ));
    }
    lines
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
