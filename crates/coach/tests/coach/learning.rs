//! The whole path, practice and retries. The long runs are in `docs/coach.md`.

use std::collections::BTreeSet;

use coach::cadence::{MAX_TIPS_PER_HAND, Timing};
use coach::driver::{DealInputs, Plan, Player, PracticeSearch, Purpose, Session};
use coach::measure::learning::{walk, walk_with_practice};
use coach::progress::{Happening, Level, Progress, State};
use coach::skills::{SKILLS, Skill};
use holdem::{Action, Rng};

use crate::progress::Log;
use crate::session::Visitor;

#[test]
fn the_top_recommendation_opens_gates_and_mindless_play_does_not() {
    let gates = |player: &str, hands| {
        walk(player.parse::<Player>().unwrap(), Level::Beginner, hands, 1).unwrap().gate_opened_at
    };
    assert!(gates("coach", 400)[1] <= 300);
    for mindless in ["always-fold", "always-call", "always-shove", "random"] {
        assert_eq!(gates(mindless, 600), [0], "{mindless}");
    }
    assert_eq!(walk_with_practice(400, 1).unwrap().gate_opened_at.len(), 4);
}

#[test]
fn a_false_experienced_is_corrected() {
    let student = walk("station:novice".parse().unwrap(), Level::Experienced, 400, 1).unwrap();
    assert_eq!(
        (student.progress.effective_level(), student.progress.open_gate().number),
        (Level::Beginner, 1)
    );
}

#[test]
fn over_ten_thousand_decisions_no_tip_contradicts_the_ranking_or_breaks_the_cadence() {
    let mut rng = Rng::new(1);
    let (mut decisions, mut tipped) = (0, BTreeSet::new());
    let at_gate_four = walk_with_practice(400, 3).unwrap().progress;
    let core = SKILLS.iter().filter(|skill| skill.gate < 5);
    let at_gate_five = core
        .fold(Log::new(Level::Beginner), |log, skill| log.then(skill.id, &"c".repeat(20)))
        .progress();
    for game in 0..50 {
        let buy_in = if game == 0 { 120 } else { Plan::default().buy_in };
        let mut visitor = Visitor::at(Plan { top_up: true, buy_in, ..Plan::default() }, game);
        visitor.regrades = false;
        visitor.progress = match game % 8 {
            0 => at_gate_five.clone(),
            3 | 7 => at_gate_four.clone(),
            _ => Progress::starting_at(Level::ALL[game as usize % 3]),
        };
        let mut tips: Vec<(u32, String, bool)> = Vec::new();
        for _ in 0..200 {
            assert!(visitor.reach_turn());
            let (situation, hand) =
                (visitor.session.situation().unwrap().clone(), visitor.session.game().hands_dealt);
            if let Some(tip) = visitor.session.tip() {
                let state = visitor
                    .progress
                    .of(Skill::by_id(&tip.skill).unwrap())
                    .expect("a locked skill was coached")
                    .state();
                let this_hand = tips.iter().filter(|(tipped, ..)| *tipped == hand);
                assert!(this_hand.clone().count() < MAX_TIPS_PER_HAND && state < State::Reliable);
                assert!(
                    state == State::Introduced
                        || this_hand.clone().all(|(_, skill, _)| *skill != tip.skill)
                );
                let instruction = format!("{}.", situation.instruction());
                assert_eq!(tip.text.ends_with(&instruction), tip.answer.is_some(), "{}", tip.text);
                if let Some(answer) = tip.answer {
                    assert_eq!(answer, situation.advice.best().action);
                    situation.table.clone().act(situation.seat(), answer).unwrap();
                    assert!(
                        tips.iter()
                            .filter(|(_, skill, explained)| *explained && *skill == tip.skill)
                            .count()
                            < 3
                    );
                }
                tipped.insert(tip.skill.clone());
                tips.push((hand, tip.skill.clone(), tip.answer.is_some()));
            }
            let action = if rng.chance(0.2) {
                situation.choices.check_or_call()
            } else {
                situation.advice.best().action
            };
            visitor.session.act(action, None).unwrap();
            decisions += 1;
        }
    }
    assert_eq!((decisions, tipped.len()), (10_000, SKILLS.len()));
}

fn practice_deal(skill: &'static Skill, current: Option<&Session>, rng: &mut Rng) -> Session {
    let mut search = PracticeSearch::new(skill, current, DealInputs::seeded(rng, 0)).unwrap();
    let mut session = (0..20_000).find_map(|_| search.step(current).unwrap()).unwrap();
    session.begin_turn(&Progress::default(), Timing::Off);
    session
}

#[test]
fn every_practice_deal_arrives_at_its_spot_and_both_answers_occur() {
    let mut rng = Rng::new(1);
    let game = Visitor::new(1).session;
    for &skill in SKILLS {
        let mut session = game.clone();
        let mut answers = BTreeSet::new();
        for dealt in 0..14 {
            if dealt >= 4 && answers.len() == 2 {
                break;
            }
            session = practice_deal(skill, Some(&session), &mut rng);
            let situation = session.situation().unwrap();
            assert!(
                (skill.drill.spot)(situation)
                    && situation.is_practice
                    && session.decisions().is_empty()
            );
            answers.insert((skill.drill.usual)(situation.advice.best().action));
        }
        assert_eq!(answers.len(), 2, "{}", skill.id);
        assert_eq!(session.parked().unwrap().scene(), game.scene());
    }
}

#[test]
fn a_mistake_is_offered_again_on_a_later_day_with_other_suits_and_moves_no_skill() {
    const DAY: u64 = 86_400_000;
    let mut visitor = Visitor::at(Plan { top_up: true, ..Plan::default() }, 1);
    let record = loop {
        assert!(visitor.reach_turn());
        let choices = visitor.session.situation().unwrap().choices;
        visitor.session.act(choices.check_or_call(), None).unwrap();
        if visitor.session.decisions()[0].is_mistake() {
            break visitor.session.record().clone();
        }
    };
    let first = visitor.session.decisions()[0].situation.clone();
    visitor
        .session
        .leave(&visitor.progress)
        .unwrap()
        .iter()
        .for_each(|logged| _ = visitor.progress.apply(&logged.event));
    let is_due = |progress: &Progress, now| {
        progress
            .history()
            .retries_due(now)
            .iter()
            .any(|due| due.hand == record.context.id && due.at.decision == 0)
    };
    assert_eq!([is_due(&visitor.progress, 1000), is_due(&visitor.progress, DAY)], [false, true]);
    assert!(
        visitor
            .progress
            .history()
            .leaks()
            .iter()
            .any(|leak| leak.mistakes[0].at.cards == first.cards)
    );

    let mut retry =
        Session::retry(&record, 0, true, None, DealInputs::seeded(&mut Rng::new(2), DAY)).unwrap();
    retry.begin_turn(&visitor.progress, Timing::RealTime);
    let again = retry.situation().unwrap().clone();
    assert_eq!(
        (again.cards.starting_hand(), again.choices, retry.tip()),
        (first.cards.starting_hand(), first.choices, None)
    );
    assert_ne!(again.cards, first.cards);
    assert!(matches!(retry.purpose(), Purpose::Retry { .. }));
    retry.act(again.advice.best().action, None).unwrap();
    let logged = retry.leave(&visitor.progress).unwrap().remove(0);
    assert!(matches!(logged.event.happening, Happening::Retry { solved: true, .. }));
    let before = visitor.progress.clone();
    visitor.progress.apply(&logged.event);
    assert!(visitor.progress.skills().eq(before.skills()) && !is_due(&visitor.progress, 3 * DAY));
}

#[test]
fn a_bust_gets_a_review_and_the_summary_separates_luck() {
    let mut visitor = (0..).map(Visitor::new).find_map(|mut visitor| {
        while visitor.reach_turn() {
            let choices = visitor.session.situation()?.choices;
            visitor
                .session
                .act(
                    if choices.to_call > 0 { choices.raise_near(u64::MAX) } else { Action::Check },
                    None,
                )
                .ok()?;
        }
        (visitor.session.game().human_stack() == 0).then_some(visitor)
    });
    let visitor = visitor.as_mut().unwrap();
    assert!(visitor.session.big_loss().is_some());
    let summary = visitor.session.summary(&visitor.progress);
    assert!(
        summary.luck.starts_with("Your result was −1,000. With average luck in ")
            && !summary.luck.ends_with("−1,000."),
        "{}",
        summary.luck
    );
    assert!(summary.work_on.is_some() && !summary.costliest.is_empty());
}
