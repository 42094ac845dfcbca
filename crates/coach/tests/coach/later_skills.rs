//! Gates 2 to 4.

use coach::Situation;
use coach::grading::GradedDecision;
use coach::skills::Verdict::{self, Correct, Incorrect, Marginal};
use holdem::Action::{self, Call, Check, Fold, RaiseTo};
use holdem::record::{Context, ReadInForce};
use holdem::{Play, notation};

use crate::grading::assert_grades;
use crate::six_max;

/// In the big blind, having called the button's raise.
fn defending(cards: &str, events: &str) -> String {
    six_max(1, cards, &format!("f f f r25 f c {events}"))
}

/// On the button, called by the big blind.
fn raising(cards: &str, events: &str) -> String {
    six_max(5, cards, &format!("f f f r25 f c {events}"))
}

#[test]
fn flop_connection() {
    assert_grades(
        "flop_connection",
        &[
            (defending("6d4d", "Kh9h2c x b40"), Fold, Some(Correct)),
            (defending("6d4d", "Kh9h2c x b40"), Call, Some(Incorrect)),
            (defending("AdJs", "7h7s2c x b10"), Call, Some(Marginal)),
            (defending("6h4h", "Kh9h2c x b40"), Call, None),
            (defending("6d4d", "Kh9h2c"), Check, None),
        ],
    );
}

#[test]
fn bet_when_strong() {
    assert_grades(
        "bet_when_strong",
        &[
            (raising("9s9d", "Kh9h8c x"), RaiseTo(37), Some(Correct)),
            (raising("AhQh", "Kh9h2c x x 4h x x 7s x"), Check, Some(Incorrect)),
            (defending("9s9d", "Kh9h2c"), Check, Some(Marginal)),
            (raising("Ks5s", "Kh9h2c x b25 c 4d x"), Check, Some(Marginal)),
            (defending("KsQd", "Kh9h2c x b25"), Call, None),
        ],
    );
}

#[test]
fn checking_is_allowed() {
    assert_grades(
        "checking_is_allowed",
        &[
            (raising("9s8s", "Kh9h2c x b25 c Qd x b70 c Js x"), Check, Some(Correct)),
            (raising("9s8s", "Kh9h2c x b25 c 4d x b70 c 4s x"), RaiseTo(245), Some(Incorrect)),
            (raising("6s5s", "Kh9h2c x"), Fold, Some(Incorrect)),
            (raising("6s5s", "Kh9h2c x"), RaiseTo(25), Some(Marginal)),
            (defending("6h5h", "Kh9h2c"), RaiseTo(25), Some(Marginal)),
            (defending("6s5s", "Kh9h2c"), Check, None),
        ],
    );
}

#[test]
fn draws_need_price() {
    let gutshot = six_max(1, "6s5s", "r25 f f f f c Kh9d2c x b20 c 8h x b95");
    assert_grades(
        "draws_need_price",
        &[
            (defending("Ah5h", "Kh9h2c x b37"), Call, Some(Correct)),
            (gutshot.clone(), Fold, Some(Correct)),
            (defending("Ah5h", "Kh9h2c x b37"), Fold, Some(Incorrect)),
            (gutshot, Call, Some(Incorrect)),
            (defending("Ah5h", "Kh9h2c x b37"), RaiseTo(130), Some(Marginal)),
            (defending("As6c", "Kh9h2h x x Qh x b37"), Fold, None),
        ],
    );
}

#[test]
fn have_a_plan() {
    assert_grades(
        "have_a_plan",
        &[
            (raising("AsKd", "Kh9h2c x b25 c 3s x"), RaiseTo(70), Some(Correct)),
            (raising("AsKd", "Kh9h2c x b25 c 3s b35"), Fold, Some(Incorrect)),
            (raising("6s5d", "Kh9h2c x b25 c Qs b70"), Fold, Some(Marginal)),
            (raising("AsKd", "Kh9h2c x x 3s x"), RaiseTo(40), None),
        ],
    );
}

#[test]
fn size_bets_with_purpose() {
    assert_grades(
        "size_bets_with_purpose",
        &[
            (six_max(2, "AsKd", ""), RaiseTo(30), Some(Correct)),
            (six_max(4, "AsKd", "c c"), RaiseTo(55), Some(Correct)),
            (six_max(3, "AsKd", "r25"), RaiseTo(80), Some(Correct)),
            (raising("AsKd", "Kh8d2c x"), RaiseTo(19), Some(Correct)),
            (six_max(2, "AsKd", ""), RaiseTo(1000), Some(Incorrect)),
            (raising("AsKd", "Kh8d2c x"), RaiseTo(10), Some(Marginal)),
            (raising("AsKd", "Kh8d2c x"), RaiseTo(200), Some(Incorrect)),
            (raising("AsKd", "KhTh9c x"), RaiseTo(19), Some(Marginal)),
            (raising("AsKd", "Kh8d2c x"), RaiseTo(75), Some(Marginal)),
            (raising("AsKd", "Kh8d2c x"), Check, None),
        ],
    );
}

/// The verdict when every opponent has been read as `archetype`, or not at all.
fn verdict_against(
    archetype: Option<&str>,
    skill: &str,
    line: &str,
    action: Action,
) -> Option<Verdict> {
    let hand = notation::hand(line).unwrap();
    let view = hand.view_to_act().unwrap();
    let read = |seat| {
        Some(ReadInForce {
            seat,
            hands_observed: 120,
            per_mille: [(archetype?.into(), 980)].into(),
        })
    };
    let context = Context {
        reads: hand.table().opponents_of(view.seat).filter_map(read).collect(),
        ..Context::default()
    };
    let decision = GradedDecision::new(
        Situation::assess(view, &context).unwrap(),
        Play::new(view.seat, action),
    );
    decision
        .grades
        .iter()
        .find(|grade| grade.skill.id == skill)
        .map(|grade| grade.judgement.verdict)
}

#[test]
fn a_read_decides_big_bets_and_double_barrels() {
    let line = defending("9s8s", "Kh9d2c x b25 c 4s x b80");
    for skill in ["respect_big_bets", "dont_pay_double_barrels"] {
        for (archetype, fold, call) in [
            // Both are sound play, so a read decides which is right, and the other is no mistake.
            (Some("nit"), Correct, Marginal),
            (Some("maniac"), Marginal, Correct),
            (None, Marginal, Marginal),
        ] {
            let verdicts =
                [Fold, Call].map(|action| verdict_against(archetype, skill, &line, action));
            assert_eq!(verdicts, [Some(fold), Some(call)], "{skill} against {archetype:?}");
        }
    }
    let small_bet = defending("9s8s", "Kh9d2c x x 4s x b20");
    assert_eq!(
        ["respect_big_bets", "dont_pay_double_barrels"].map(|skill| verdict_against(
            Some("nit"),
            skill,
            &small_bet,
            Fold
        )),
        [None; 2]
    );
    let river_raise = raising("Kc5c", "KdQs9s x b25 c 4h x x 2d x b50 r200");
    assert_eq!(verdict_against(Some("nit"), "respect_big_bets", &river_raise, Fold), Some(Correct));
}
