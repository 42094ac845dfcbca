use coach::classifier::Classification;
use coach::progress::{Level, Progress};
use coach::questions::answer;
use holdem::Action;

use crate::{situation, six_max};

#[test]
fn each_kind_of_question_is_answered_from_the_numbers() {
    let draw = situation(&six_max(1, "8h7h", "f f f r25 f c Kd9h4h x b15"));
    for (question, expected, gives_answer) in [
        ("What should I do?", draw.instruction().as_str(), true),
        ("why", draw.instruction().as_str(), true),
        ("WHAT ARE MY ODDS", "Calling 15 needs 18%. You have 9 clean outs.", false),
        ("what might they hold?", "p6 might hold a strong hand ", false),
        ("What does VPIP mean?", "VPIP: The share of hands", false),
        ("what are pot odds", "Pot odds: What you can win", false),
        ("<b>sing</b> 🎵", "I can tell you what to do", false),
    ] {
        let answer = answer(question, Some(&draw), None);
        assert!(
            answer.text.contains(expected) && answer.gives_answer == gives_answer,
            "{question}: {answer:?}"
        );
    }
    assert!(answer("what should I do", None, None).text.starts_with("There is no decision"));
}

#[test]
fn an_explanation_is_checked_against_the_numbers() {
    let missed = situation(&six_max(1, "6d4d", "f f f r25 f c Kh9h2c x b55"));
    let reply = answer(
        "I thought he was bluffing, and I had already put chips in",
        Some(&missed),
        Some(Action::Call),
    )
    .text;
    assert!(
        reply.starts_with("p6 might hold a strong hand")
            && reply.contains("no longer yours")
            && reply.contains("So folding was better than calling 55"),
        "{reply}"
    );
    assert!(
        answer("because the price was bad", Some(&missed), Some(Action::Fold))
            .text
            .ends_with("So the numbers agree with folding.")
    );
}

#[test]
fn the_classifier_leaves_out_locked_skills_and_puts_the_newest_gate_first() {
    let missed = situation(&six_max(1, "6d4d", "f f f r25 f c Kh9h2c x b55"));
    let classify = |situation, level| Classification::of(situation, &Progress::starting_at(level));
    assert_eq!(classify(&missed, Level::Beginner).primary(), None);
    let open = classify(&missed, Level::Intermediate);
    assert_eq!(
        (open.primary().unwrap().id, &open.tags[..3]),
        ("flop_connection", &["flop", "big blind", "facing a bet"][..])
    );
    assert!(open.confidence > 0.5);
    let turn = situation(&six_max(5, "AsKd", "f f f r25 f c Kh9h2c x b25 c 3s x"));
    assert_eq!(
        classify(&turn, Level::Experienced)
            .relevant
            .iter()
            .map(|skill| skill.id)
            .collect::<Vec<_>>(),
        ["have_a_plan", "bet_when_strong"]
    );
}
