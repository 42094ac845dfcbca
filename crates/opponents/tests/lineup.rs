#![cfg(test)]

use std::collections::BTreeSet;

use holdem::{Action, Rng, notation};
use opponents::lineup::{Lineup, Preset, Wanted};
use opponents::{Archetype, Bot, Level};

fn characters(lineup: &Lineup, seed: u64) -> Vec<(Archetype, Level)> {
    let character = |bot| {
        if let Bot::Character(archetype, level) = bot {
            (archetype, level)
        } else {
            panic!("{bot}")
        }
    };
    lineup.draw(&mut Rng::new(seed)).into_iter().flatten().map(character).collect()
}

#[test]
fn the_training_mix_is_five_different_types_from_beginner_to_medium() {
    for seed in 0..50 {
        let drawn = characters(&Preset::TrainingMix.lineup(), seed);
        assert_eq!(drawn.iter().map(|(archetype, _)| archetype).collect::<BTreeSet<_>>().len(), 5);
        assert!(drawn.iter().all(|(_, level)| (Level::Beginner..=Level::Medium).contains(level)));
    }
}

#[test]
fn a_presets_seat_order_says_nothing() {
    let seat_of_maniac = |seed| {
        characters(&Preset::FishTable.lineup(), seed)
            .iter()
            .position(|&(archetype, _)| archetype == Archetype::MANIAC)
    };
    for seat in 0..5 {
        assert!(
            (70..130)
                .contains(&(0..500).filter(|&seed| seat_of_maniac(seed) == Some(seat)).count())
        );
    }
}

#[test]
fn empty_seats_stay_empty_and_chosen_ones_are_known() {
    let nit = Some(Wanted { archetype: Some(Archetype::NIT), level: Some(Level::Hard) });
    let lineup =
        Lineup { seats: [None, nit, None, Some(Wanted::default()), None], shuffled: false };
    let drawn = lineup.draw(&mut Rng::new(1));
    assert_eq!(drawn.map(|bot| bot.is_some()), [false, true, false, true, false]);
    assert_eq!(drawn[1], Some(Bot::Character(Archetype::NIT, Level::Hard)));
    assert_eq!(
        [
            lineup.gives_away(1),
            lineup.gives_away(3),
            Lineup { shuffled: true, ..lineup }.gives_away(1)
        ],
        [true, false, false]
    );
}

#[test]
fn names_are_read_as_people_type_them() {
    assert_eq!(
        ["Fish Table", "fish_table", "fish"].map(|name| name.parse()),
        [const { Ok(Preset::FishTable) }; 3]
    );
    assert_eq!(" Old_Man:ULTRA".parse::<Bot>().unwrap().to_string(), "old-man:ultra");
    assert!(
        "tag:expert"
            .parse::<Bot>()
            .unwrap_err()
            .to_string()
            .starts_with("\"expert\" is not a level")
    );
    assert!(
        "shark:hard"
            .parse::<Bot>()
            .unwrap_err()
            .to_string()
            .starts_with("\"shark\" is not a type of player")
    );
}

#[test]
fn each_type_has_its_own_timeout_and_checks_when_that_is_free() {
    let defaults = |events: &str| {
        let hand = notation::hand(&format!("5/10 | 1000 1000 | r50 c Kd9h4c {events}")).unwrap();
        Archetype::all().map(|archetype| match archetype.timeout.action(hand.table()).unwrap() {
            Action::Fold => 'f',
            Action::Call => 'c',
            _ => 'x',
        })
    };
    assert_eq!(
        [defaults("x"), defaults("b20"), defaults("b100")].map(String::from_iter),
        ["xxxxxxxx", "ffccccff", "fffccfff"]
    );
}
