use coach::grading::GradedDecision;
use coach::skills::Verdict::{self, Correct, Incorrect, Marginal};
use holdem::Action::{self, Call, Check, Fold, RaiseTo};
use holdem::Play;

use crate::{situation, six_max};

#[track_caller]
pub fn assert_grades(skill: &str, cases: &[(String, Action, Option<Verdict>)]) {
    for (line, action, expected) in cases {
        let situation = situation(line);
        let play = Play::new(situation.seat(), *action);
        let grades = GradedDecision::new(situation, play).grades;
        let judgement =
            grades.iter().find(|grade| grade.skill.id == skill).map(|grade| &grade.judgement);
        assert_eq!(
            judgement.map(|judgement| judgement.verdict),
            *expected,
            "{line} then {action:?}: {judgement:?}"
        );
    }
}

#[test]
fn fold_trash_hands() {
    assert_grades(
        "fold_trash_hands",
        &[
            (six_max(2, "7s2d", ""), Fold, Some(Correct)),
            (six_max(5, "9s3d", "c f c"), Fold, Some(Correct)),
            (six_max(1, "7s2d", "c f f f f"), Check, Some(Correct)),
            (six_max(2, "7s2d", ""), Call, Some(Incorrect)),
            (six_max(2, "7s2d", ""), RaiseTo(1000), Some(Incorrect)),
            (six_max(1, "7s2d", "c f f f f"), Fold, Some(Incorrect)),
            (six_max(0, "7s2d", "c f f f"), Call, Some(Incorrect)),
            ("5/10 | 1000 1000:Ts6d |".into(), RaiseTo(25), Some(Marginal)),
            ("5/10 | 1000 1000 150:7s2d |".into(), Fold, Some(Marginal)),
            (six_max(3, "7s2d", "r25"), Fold, Some(Correct)),
            (six_max(2, "AsTd", ""), Fold, None),
        ],
    );
}

#[test]
fn position_matters() {
    assert_grades(
        "position_matters",
        &[
            (six_max(2, "Ks9d", ""), Fold, Some(Correct)),
            (six_max(5, "Ks9d", "f f f"), RaiseTo(25), Some(Correct)),
            (six_max(5, "Ks9d", "r25 f f"), Fold, Some(Correct)),
            (six_max(1, "8s7s", "f f f r25 f"), Call, Some(Correct)),
            (six_max(2, "Ks9d", ""), RaiseTo(25), Some(Incorrect)),
            (six_max(5, "Ks9d", "f f f"), Fold, Some(Incorrect)),
            (six_max(5, "Ks9d", "r25 f f"), Call, Some(Incorrect)),
            (six_max(3, "QsQd", "r25"), Fold, Some(Incorrect)),
            (six_max(1, "Ks9d", "c f f f f"), Fold, Some(Incorrect)),
            (six_max(2, "QsJd", ""), RaiseTo(25), Some(Marginal)),
            (six_max(2, "As2s", ""), Fold, Some(Marginal)),
            (six_max(2, "AsKd", ""), Call, None),
            (six_max(2, "AsKd", ""), RaiseTo(1000), None),
            (six_max(2, "7s2d", ""), Fold, None),
            (six_max(3, "AsAd", "a"), Fold, None),
        ],
    );
}

#[test]
fn raise_or_fold() {
    assert_grades(
        "raise_or_fold",
        &[
            (six_max(2, "AsKd", ""), RaiseTo(30), Some(Correct)),
            (six_max(2, "AsKd", ""), Call, Some(Incorrect)),
            (six_max(4, "7s2d", "f f"), Call, Some(Incorrect)),
            (six_max(0, "As9d", "f f f f"), Call, Some(Marginal)),
            (six_max(2, "7s2d", ""), RaiseTo(25), None),
            (six_max(2, "AsKd", ""), RaiseTo(1000), None),
            (six_max(2, "AsKd", ""), Fold, None),
            (six_max(3, "AsKd", "c"), Call, None),
        ],
    );
}

#[test]
fn a_timeout_is_not_graded() {
    let situation = situation(&six_max(2, "7s2d", ""));
    let play = Play { timed_out: true, ..Play::new(situation.seat(), Fold) };
    assert_eq!(GradedDecision::new(situation, play).grades, []);
}
