use coach::classifier::Classification;
use coach::grading::grade_hand;
use coach::progress::{Level, Progress};
use coach::questions::{HandSoFar, Subject, answer, topic_of};
use holdem::money::Denomination;
use holdem::{Action, Seat, notation};
use protocol::Voice;

use crate::{situation, six_max};

#[test]
fn each_kind_of_question_is_answered_on_its_subject() {
    let draw = situation(&six_max(1, "8h7h", "f f f r25 f c Kd9h4h x b15"));
    for (question, expected, gives_answer) in [
        ("What should I do?", draw.instruction().as_str(), true),
        ("why", draw.instruction().as_str(), true),
        ("WHAT ARE MY ODDS", "Calling 15 needs 18%. You have 9 clean outs.", true),
        ("how do I count outs", "Here you have 9 clean outs", true),
        ("how do i work out pot odds", "15 out of 85 is 18%", false),
        ("what might they hold?", "p6 might hold a strong hand ", false),
        ("wat beats me", "On this board you lose to", false),
        ("What calls if I bet?", "Better hands stay: top pair", true),
        ("what if I raise to 2,000?", "You cannot make it 2,000", true),
        ("what if i rasie to 20bb", "Raising to 200 is", true),
        ("what if I check", "You cannot check: there is 15 to call.", true),
        ("What does VPIP mean?", "VPIP: The share of hands", false),
        ("whats a flsuh", "Flush: Five cards of one suit.", false),
        ("what is a set", "Set: Three of a kind", false),
        ("what does check mean", "Check: Passing", false),
        ("does a straight beat a flush", "A flush beats a straight", false),
        ("What beats what?", "From the best down", false),
        ("my friends call everything", "Stop bluffing", false),
        ("how do i play 72o", "Usually fold it.", false),
        ("<b>sing</b> 🎵 qwerty", "I did not understand", false),
        ("", "I did not understand", false),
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
fn a_question_is_about_the_decision_beside_it_or_the_street_that_it_names() {
    let mut played =
        notation::hand(&six_max(2, "Kd4c", "c f f f f x Kh9s2c x b20 c 5d x x 7s b40 c")).unwrap();
    for (seat, cards) in [(1, "KsQd"), (2, "Kd4c")] {
        played
            .apply(holdem::Event::Show { seat: Seat::new(seat), cards: cards.parse().unwrap() })
            .unwrap();
    }
    let mut record = played.into_record();
    record.context.hero = Some(Seat::new(2));
    let played = holdem::Hand::replay(&record).unwrap();
    let fresh = notation::hand(&six_max(2, "AsAd", "")).unwrap();
    let decisions = grade_hand(played.record(), Seat::new(2)).unwrap();
    let (finished, now) =
        (HandSoFar { hand: &played, decisions: &decisions }, situation(&six_max(2, "AsAd", "")));
    let after = Subject {
        at_hand: None,
        this_hand: finished,
        last_hand: None,
        beside: Some(0),
        denomination: Denomination::CHIPS,
    };
    let next = Subject {
        at_hand: Some(&now),
        this_hand: HandSoFar { hand: &fresh, decisions: &[] },
        last_hand: Some(finished),
        beside: None,
        ..after
    };
    for (subject, question, expected) in [
        (after, "Why was that a mistake?", "Your call before the flop: Calling 10 was a mistake"),
        (after, "was my river call a mistake", "Your call on the river: "),
        (after, "wat beat me", "p2 wins"),
        (next, "What should I do?", "Raise to 25. Pocket aces"),
        (next, "What are my odds?", "You win about 85%"),
        (next, "what did i do wrong last hand", "Your call before the flop, last hand: "),
    ] {
        let text = subject.answer(Voice::Strict, question).text;
        assert!(text.starts_with(expected), "{question}: {text}");
    }
    assert_eq!(after.likely_questions()[0], "Why was that a mistake?");
    assert_eq!(next.in_words().unwrap(), "your decision now, before the flop");
}

#[test]
fn every_question_that_is_offered_is_understood_for_sure() {
    for (question, topic) in [
        ("What should I do?", "advice"),
        ("What are my odds?", "odds"),
        ("What might they hold?", "their-hands"),
        ("What beats what?", "rankings"),
        ("Which hands should I play?", "starting-hands"),
        ("When should I bluff?", "when-to-bluff"),
        ("Why was that a mistake?", "mistake"),
        ("Was that a good play?", "mistake"),
        ("What is my position?", "seat"),
        ("How do I count my outs?", "outs"),
        ("What beats me?", "beats-me"),
        ("What calls if I bet?", "what-calls"),
    ] {
        assert_eq!(topic_of(question, &[]), (topic.into(), true), "{question}");
    }
}

/// They were written and model-labelled after the classifier was fitted. Never add one to its examples.
#[test]
fn held_out_questions_are_answered_on_their_subjects() {
    let names = ["otto", "uma", "ruth"].map(String::from);
    let (mut right, mut hedged, mut surely_wrong) = (0, 0, 0);
    let lines: Vec<_> =
        include_str!("questions.tsv").lines().map(|line| line.split_once('\t').unwrap()).collect();
    for (labels, question) in &lines {
        let (topic, is_sure) = topic_of(question, &names);
        let terms = topic.strip_prefix("term:").into_iter().flat_map(|terms| terms.split('+'));
        let mut answered = terms.map(|term| format!("term:{term}")).chain([topic.clone()]);
        let is_right = answered.any(|id| labels.split(',').any(|label| label == id));
        right += usize::from(is_right);
        hedged += usize::from(is_right && !is_sure);
        surely_wrong += usize::from(!is_right && is_sure && topic != "unclear");
    }
    println!("{right} right, {hedged} of them hedged; {surely_wrong} wrong and sure");
    assert!(lines.len() == 150 && 100 * right >= 85 * 150 && 100 * surely_wrong <= 3 * 150);
}

#[test]
fn an_explanation_is_checked_against_the_hand() {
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
            && reply.contains("Calling 55 was a mistake: folding was better."),
        "{reply}"
    );
    assert!(
        answer("because the price was bad", Some(&missed), Some(Action::Fold))
            .text
            .contains("Folding was right.")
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
