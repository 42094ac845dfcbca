//! Spots that any good player knows, at 100 big blinds and with no reads unless they say otherwise.

use coach::grading::GradedDecision;
use coach::skills::Verdict;
use holdem::{Action, Play};

use crate::{situation, six_max, with_stacks};

const BUTTON_AND_BIG_BLIND: &str = "f f f r25 f c";

fn graded(line: &str, action: Action) -> GradedDecision {
    let situation = situation(line);
    let play = Play::new(situation.seat(), action);
    GradedDecision::new(situation, play)
}

fn after_flop(seat: usize, cards: &str, events: &str) -> String {
    six_max(seat, cards, &format!("{BUTTON_AND_BIG_BLIND} {events}"))
}

/// The lines for which `is_right` is false, so that one run shows them all.
fn wrong<T>(spots: Vec<(String, T)>, is_right: impl Fn(&str, T) -> bool) -> Vec<String> {
    let described = |line: String| format!("{line}: {}", situation(&line).instruction());
    spots
        .into_iter()
        .filter_map(|(line, expected)| (!is_right(&line, expected)).then(|| described(line)))
        .collect()
}

#[test]
fn the_top_move_is_the_standard_one() {
    let spots = vec![
        (six_max(2, "9s9d", ""), "Raise"),
        (six_max(2, "Qs8d", ""), "Fold"),
        (six_max(5, "7s6s", "f f f"), "Raise"),
        (six_max(5, "9s4d", "f f f"), "Fold"),
        (six_max(5, "KsKd", "r25 f f"), "Raise"),
        (six_max(5, "Ks9d", "r25 f f"), "Fold"),
        (six_max(1, "Qs9d", "f f f f r30"), "Call"),
        (six_max(1, "5s4s", "r25 f f f f"), "Call"),
        (six_max(5, "AsAd", "r25 c c"), "Raise"),
        (six_max(5, "AsQd", "c c f"), "Raise to 50"),
        (six_max(1, "AsAd", "f c c f f"), "Raise to 55"),
        (six_max(5, "AsKd", "r25 c c"), "Raise"),
        (six_max(2, "KsJd", "r25 r75 f f f f"), "Fold"),
        (six_max(5, "9s8s", "f f f r25 f r100"), "Call"),
        (six_max(1, "AsQs", "f f f r25 f r100 r240"), "Call"),
        (six_max(2, "KsKd", "r25 f f r75 f f r190 a"), "Call"),
        (six_max(5, "JsTs", "f f f r25 f r100"), "Call"),
        (six_max(5, "QsQd", "f f f r25 f r100 r240 a"), "Call"),
        (six_max(5, "AsKd", "f f f r25 f r100 r240 a"), "Call"),
        (six_max(5, "Ks9s", "f f f r25 f r100 r240 a"), "Fold"),
        (with_stacks(10, six_max(0, "Ks5d", "f f f f")), "All-in"),
        (with_stacks(10, six_max(5, "Js6d", "f f f")), "Fold"),
        (with_stacks(10, six_max(1, "As2d", "f f f f a")), "Call"),
        (with_stacks(10, six_max(1, "8s4d", "f f f f a")), "Fold"),
        (after_flop(1, "7s7c", "Kh7d2c"), "Check"),
        (after_flop(1, "Ks9s", "Kh7d2c x b20"), "Call"),
        (after_flop(1, "5s4d", "KhQd9c x b37"), "Fold"),
        (after_flop(5, "AsKd", "Kh7d2c x b20 c 4h x"), "Bet"),
        (after_flop(5, "8s8d", "Kh7d2c x b20 c Ah x"), "Check"),
        (after_flop(1, "6s5s", "Kh7d2c x x Qh x b55"), "Fold"),
        (after_flop(1, "AhJh", "Kh7h2c x b20 c 4s x x 9h x b60"), "Raise"),
        (after_flop(5, "Js9s", "Kh7d2c x x 4h x x 2d b55"), "Fold"),
    ];
    let wrong = wrong(spots, |line, top| situation(line).instruction().starts_with(top));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_standard_play_is_no_mistake_on_any_page() {
    let spots = vec![
        (after_flop(1, "7s7c", "Kh7d2c"), Action::Check),
        (after_flop(5, "QsJs", "Kh7d2c x"), Action::RaiseTo(18)),
        (after_flop(5, "As5s", "Kh7d2c x"), Action::Check),
        (after_flop(1, "8h6h", "9h7h2c x b20"), Action::RaiseTo(80)),
        (after_flop(1, "8h6h", "9h7h2c x b20"), Action::Call),
        (six_max(5, "KsQd", "f f r25"), Action::RaiseTo(75)),
        (six_max(0, "As5s", "f f f r25"), Action::RaiseTo(100)),
        (six_max(2, "AsKs", ""), Action::RaiseTo(30)),
        (six_max(0, "As9d", "f f f f"), Action::Call),
        (six_max(5, "QsQd", "f f f r25 f r100"), Action::Call),
        (six_max(2, "QsQd", "r25 r75 f f f f"), Action::RaiseTo(180)),
        (six_max(1, "JsJd", "f f f r25 f r100 r240"), Action::Call),
        (with_stacks(18, six_max(1, "As9d", "f f f r20 f")), Action::RaiseTo(180)),
    ];
    let wrong = wrong(spots, |line, action| {
        let graded = graded(line, action);
        !graded.is_mistake()
            && graded.grades.iter().all(|grade| grade.judgement.verdict != Verdict::Incorrect)
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_blunder_of_any_size_is_a_mistake_that_no_skill_excuses() {
    let spots = vec![
        (with_stacks(208, six_max(2, "5s5d", "")), Action::RaiseTo(2080)),
        (six_max(5, "7s2h", "r25 f f"), Action::Call),
        (six_max(1, "7s2h", "r30 f f f f"), Action::Call),
        (six_max(2, "AsAd", ""), Action::Fold),
        (six_max(2, "AsQd", ""), Action::Call),
        (after_flop(5, "QsJs", "Kh7d2c x"), Action::RaiseTo(975)),
        (after_flop(1, "7s7c", "Kh7d2c x b20"), Action::Fold),
        (after_flop(1, "6s5d", "KhQd9c x b55"), Action::Call),
        (after_flop(5, "AhQh", "Kh9h2c x x 4h x x 7s x"), Action::Check),
    ];
    let wrong = wrong(spots, |line, action| {
        let graded = graded(line, action);
        let excuses =
            graded.grades.iter().any(|grade| ["Right", "Close"].contains(&grade.judgement.name()));
        graded.is_mistake()
            && !excuses
            && graded.situation.advice.nearest(action).is_some_and(|played| played.action == action)
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn calling_a_raise_with_trash_is_graded() {
    let graded = graded(&six_max(5, "7s2h", "r25 f f"), Action::Call);
    let verdicts: Vec<_> =
        graded.grades.iter().map(|grade| (grade.skill.id, grade.judgement.verdict)).collect();
    assert_eq!(verdicts, [("fold_trash_hands", Verdict::Incorrect)]);
}

#[test]
fn a_set_and_a_miss_check_to_the_raiser_for_different_reasons() {
    let maxim = |cards| coach::voices::maxim(&situation(&after_flop(1, cards, "Kh7d2c")));
    assert!(maxim("7s7c").contains("room to bet"));
    assert!(maxim("Js9s").contains("keep the pot as it is"));
}
