//! Checks what the coach says against the cards and the ranges. It reads the sentences, and has its own idea of what
//! each word means: nothing here comes from `coach::reasons` or `holdem::holding`.

mod reading;
mod sentences;

use reading::*;
use sentences::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use coach::driver::simulation::{Simulation, Stakes};
use coach::grading::{GradedDecision, grade_hand};
use coach::reasons;
use coach::review::Lesson;
use holdem::{Action, HoleCards};
use regex::Regex;

/// At loose tables, deep and short, so that the spots are of every kind.
fn decisions(wanted: usize, seed: u64) -> Vec<GradedDecision> {
    let tables = [
        ("fish:novice,station,maniac,lag,tag,nit", 1000),
        ("maniac,lag,fish,tag,station,base", 150),
        ("lag,station,base", 2000),
    ];
    let mut all = Vec::new();
    for (place, (seats, stack)) in tables.into_iter().enumerate() {
        let players = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        let stakes =
            Stakes { small_blind: 5, big_blind: 10, stacks: vec![stack; 6], button_offset: 0 };
        let mut simulation = Simulation::for_stakes(players, seed, stakes);
        simulation.always_keep_reads();
        while all.len() < wanted * [6, 7, 10][place] / 10 {
            let hand = simulation.play_hand().unwrap();
            let seat = hand.table().setup().seat_in(simulation.hands_dealt() as usize % 2).unwrap();
            all.extend(grade_hand(hand.record(), seat).unwrap());
        }
    }
    all
}

/// The place of the claim that the sentence makes, and whether it holds. Absent if it makes none that is known.
fn read(spot: &Spot, sentence: &str) -> Option<(usize, bool)> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        CLAIMS.iter().map(|(pattern, _)| Regex::new(&format!("^(?:{pattern})$")).unwrap()).collect()
    });
    let (place, said) = PATTERNS
        .iter()
        .enumerate()
        .find_map(|(place, pattern)| Some((place, pattern.captures(sentence)?)))?;
    Some((place, CLAIMS[place].1(spot, &said)))
}

#[test]
fn nothing_that_is_said_of_ten_thousand_decisions_is_false() {
    let check = |seed| {
        let (mut used, mut faults) = (Vec::new(), Vec::new());
        for GradedDecision { situation, play, .. } in decisions(5_000, seed) {
            let (tip, verdict) =
                (reasons::tip(&situation), reasons::verdict(&situation, play.action));
            assert!(
                tip.chars().count().max(verdict.chars().count()) <= reasons::MOST_CHARS + 10,
                "{tip} {verdict}"
            );
            let in_full = [
                Lesson::of(&situation, play.action).reasons,
                reasons::Case::for_best(&situation).in_words(&situation),
            ];
            let said = format!("{tip} {verdict} {} ", in_full.join(" ")).to_lowercase();
            for sentence in said.split_terminator(". ").collect::<BTreeSet<_>>() {
                match read(&Spot::new(&situation, play.action), sentence) {
                    Some((place, true)) => used.push(place),
                    other => faults.push(format!(
                        "{} on {}: {sentence} ({other:?})",
                        situation.cards,
                        situation.table.board()
                    )),
                }
            }
        }
        (used, faults)
    };
    let [first, second] = std::thread::scope(|scope| {
        [1, 2].map(|seed| scope.spawn(move || check(seed))).map(|half| half.join().unwrap())
    });
    let (used, faults) = ([first.0, second.0].concat(), [first.1, second.1].concat());
    assert!(
        faults.is_empty(),
        "{} are false or unread:\n{}",
        faults.len(),
        faults[..faults.len().min(60)].join("\n")
    );
    println!("{} sentences", used.len());
    // A draw that has the price is hardly ever a fold, so one claim may go unsaid.
    assert!(used.into_iter().collect::<BTreeSet<_>>().len() + 1 >= CLAIMS.len());
}

#[test]
fn the_check_refuses_what_is_false() {
    let situation = crate::situation(&crate::six_max(5, "KsJd", "f f f r25 f c Kh9h2c x"));
    let holds =
        |sentence| read(&Spot::new(&situation, Action::Check), sentence).map(|(_, holds)| holds);
    assert_eq!(holds("worse hands call: a pair of nines and flush draws"), Some(true));
    assert_eq!(holds("they are surely bluffing"), None);
    for sentence in [
        "worse hands call: sets",
        "worse hands call: unpaired hands",
        "better hands fold to a bet: two pair",
        "top pair, with the best kicker",
        "top pair, but three hearts make a flush possible",
        "any heart gives you a flush",
        "you have two pair",
        "your k♠ blocks the best flush",
    ] {
        assert_eq!(holds(sentence), Some(false), "{sentence}");
    }
}

#[test]
fn the_check_refuses_the_names_that_players_would_not_use() {
    for (cards, board, wrong, right) in [
        ("Jd5d", "AsTs3c", "ace high", "jack high"),
        ("7h3h", "4d4sJh3s", "middle pair", "pair of threes"),
    ] {
        let (cards, board): (HoleCards, holdem::Board) =
            (cards.parse().unwrap(), board.parse().unwrap());
        let held = Held { own: cards.cards(), board: board.cards() };
        assert!(!held.is(wrong) && held.is(right));
        assert_eq!(holdem::holding::Holding::of(cards, board).unwrap().in_words(), right);
    }
}
