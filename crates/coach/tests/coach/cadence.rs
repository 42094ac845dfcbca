use coach::cadence::{Memory, feedback};
use coach::grading::GradedDecision;
use coach::progress::{Level, Progress};
use coach::review::review;
use holdem::{Action, Play};

use crate::progress::{Log, runs};
use crate::{situation, six_max};

fn after(history: &str) -> Progress {
    Log::new(Level::Beginner).then("fold_trash_hands", &runs(history)).progress()
}

fn decided(cards: &str, action: Action) -> GradedDecision {
    let situation = situation(&six_max(2, cards, ""));
    let play = Play::new(situation.seat(), action);
    GradedDecision::new(situation, play)
}

#[test]
fn three_explanations_are_followed_by_stat_lines() {
    let (trash, progress, mut memory) =
        (situation(&six_max(2, "7s2d", "")), after(""), Memory::default());
    let tips = [(); 4].map(|()| {
        memory.start_hand();
        memory.tip(&trash, &progress).unwrap()
    });
    assert_eq!(
        tips.each_ref().map(|tip| (tip.introduces, tip.answer.is_some())),
        [(true, true), (false, true), (false, true), (false, false)]
    );
    assert_eq!(
        tips[0].text,
        "Two low cards: they seldom make the best hand. Five players are still to act. Fold."
    );
    assert_eq!(
        tips[3].text,
        "You are under the gun. Nobody is in yet, with 5 players still to act. You hold two low cards."
    );
}

#[test]
fn the_coach_says_less_in_a_hand_as_a_skill_is_mastered() {
    let trash = situation(&six_max(2, "7s2d", ""));
    let tips_in_a_hand = |history| {
        let mut memory = Memory::default();
        (0..5).filter_map(|_| memory.tip(&trash, &after(history))).count()
    };
    assert_eq!(["", "3a", "12c", "36c"].map(tips_in_a_hand), [3, 1, 0, 0]);
    assert_eq!(
        Memory::default().tip(&trash, &after("6c")).unwrap().answer,
        None,
        "Compete only describes"
    );
}

#[test]
fn a_reliable_skill_is_mentioned_only_after_a_mistake_and_an_automatic_one_never() {
    let mentions = |history, action| {
        let (decision, progress) = (decided("7s2d", action), after(history));
        let is_trash = |id| id == "fold_trash_hands";
        let at_once = feedback(&decision, &progress).is_some_and(|grade| is_trash(grade.skill.id));
        (at_once, review(&[decision], &progress).iter().any(|note| is_trash(note.grade.skill.id)))
    };
    assert_eq!(mentions("3a", Action::Fold), (true, true));
    assert_eq!(mentions("12c", Action::Fold), (false, false));
    assert_eq!(mentions("12c", Action::RaiseTo(25)), (true, true));
    assert_eq!(mentions("24c", Action::RaiseTo(25)), (false, true));
    assert_eq!(mentions("36c", Action::RaiseTo(25)), (false, false));
}

#[test]
fn a_review_puts_mistakes_first() {
    let notes =
        review(&[decided("AsKd", Action::RaiseTo(25)), decided("AsKd", Action::Call)], &after(""));
    assert_eq!(
        notes.iter().map(|note| note.grade.skill.id).collect::<Vec<_>>(),
        ["raise_or_fold", "position_matters"]
    );
}
