//! What a beginner hears, and what they are left to do alone.

use std::collections::BTreeMap;

use coach::cadence::Timing;
use coach::driver::{DealInputs, Plan, Player, PracticeSearch, RemarkKind, Session};
use coach::grading::grade_hand;
use coach::measure::rules_of_thumb::RuleFollower;
use coach::progress::{Event, Level, Outcome, Progress, State};
use coach::review::{after_big_loss, by_street, key_decision, where_the_money_went};
use coach::skills::{GATES, SKILLS, Skill, Verdict};
use holdem::{Action, Rng, Seat, Street, notation};
use opponents::lineup::Preset;
use regex::Regex;

use crate::session::Visitor;
use crate::{situation, six_max};

/// What is said before and after each decision of a player who calls too much, with the street.
fn heard(seed: u64, hands: u32) -> Vec<(Street, String)> {
    let (mut visitor, mut rng) =
        (Visitor::at(Plan { top_up: true, ..Plan::default() }, seed), Rng::new(seed));
    visitor.regrades = false;
    let mut heard = Vec::new();
    while visitor.reach_turn() && visitor.session.game().hands_dealt <= hands {
        let situation = visitor.session.situation().unwrap();
        let street = situation.table.street();
        let action = if rng.chance(0.4) {
            situation.choices.check_or_call()
        } else {
            situation.advice.best().action
        };
        heard.push((street, visitor.session.remark(&visitor.progress, visitor.timing).text));
        visitor.session.act(action, None).unwrap();
        heard.push((street, visitor.session.remark(&visitor.progress, visitor.timing).text));
    }
    heard.retain(|(_, text)| !text.is_empty());
    heard
}

#[test]
fn a_beginner_hears_no_pattern_too_often_and_no_percentile() {
    // A pattern is a sentence without its hands, cards, names and figures.
    let hand = r"(?:an? )?(?:(?:top|middle|bottom|two|pocket|better|weaker|bigger|smaller|higher|lower|low|missed|unpaired|flush|straight|full|three) )*(?:pairs? of \w+|pairs?|overpairs?|\w+ high|draws?|hands|sets?|trips|straights?|flush(?:es)?|houses?|(?:two|three|four|five|sixe?|seven|eight|nine|ten|jack|queen|king|ace|heart|spade|club|diamond)s?)\b(?: with a \w+ kicker)?";
    let masks = [
        (r"[\dAKQJ]+[♠♥♦♣]|[\d,]+%?", "_"),
        (&*format!("(?i){hand}"), "_"),
        (r"_(?:(?:,| and| or)? _)+", "_"),
    ]
    .map(|(pattern, with)| (Regex::new(pattern).unwrap(), with));
    let percentile = Regex::new(r"(?i)(top|bottom|best|worst) \d+%").unwrap();
    for seed in 1..=3 {
        let heard = heard(seed, 100);
        let names = Visitor::at(Plan { top_up: true, ..Plan::default() }, seed)
            .session
            .game()
            .chairs
            .clone();
        let mut patterns: BTreeMap<String, usize> = BTreeMap::new();
        for (_, text) in heard.iter().filter(|(street, _)| *street > Street::Preflop) {
            let text = names
                .iter()
                .skip(1)
                .fold(text.clone(), |text, chair| text.replace(&chair.name, "_"));
            let text = masks
                .iter()
                .fold(text, |text, (mask, with)| mask.replace_all(&text, *with).into_owned());
            text.split_inclusive(". ")
                .for_each(|sentence| *patterns.entry(sentence.trim().into()).or_default() += 1);
        }
        let (total, (commonest, times)) = (
            patterns.values().sum::<usize>(),
            patterns.iter().max_by_key(|(_, times)| **times).unwrap(),
        );
        println!("{times} of {total}: {commonest}");
        assert!(total > 150 && 100 * times <= 15 * total, "{times} of {total}: {commonest}");
        assert_eq!(heard.iter().find(|(_, text)| percentile.is_match(text)), None);
    }
}

#[test]
fn a_review_opens_with_where_the_money_went_and_not_the_small_call_before_it() {
    let line = six_max(1, "9d5c", "r30 f f f f c Kh9h2c x b50 c Qs x b140 c 3d x b390 c");
    let hand = notation::hand(&line).unwrap();
    let decisions = grade_hand(hand.record(), Seat::new(1)).unwrap();
    assert!(decisions[0].is_mistake());
    let key = &decisions[key_decision(&decisions).unwrap()];
    assert_eq!((key.situation.table.street(), key.play.action), (Street::River, Action::Call));
    assert_eq!(where_the_money_went(&decisions).unwrap(), "The money went in on the river.");
    assert!(!after_big_loss(&decisions, -610, false).unwrap().contains("flop"));
    let streets = by_street(hand.table(), &decisions);
    assert_eq!(
        streets.iter().map(|street| street.decisions.len()).collect::<Vec<_>>(),
        [1, 2, 2, 2]
    );
}

#[test]
fn a_large_pot_gets_the_answer_in_gate_one_and_no_decision_counts_with_equity_on_screen() {
    let (mut visitor, mut guided, mut kept_back) =
        (Visitor::at(Plan { top_up: true, ..Plan::default() }, 5), 0, 0);
    visitor.regrades = false;
    while visitor.reach_turn() && visitor.session.game().hands_dealt <= 60 {
        let (session, progress) = (&visitor.session, &visitor.progress);
        let (situation, remark) =
            (session.situation().unwrap(), session.remark(progress, visitor.timing));
        let shows_equity = session.numbers(progress, false).unwrap().equity.is_some();
        assert_eq!(shows_equity, !session.would_spoil(progress));
        kept_back += usize::from(!shows_equity);
        if situation.postflop().is_some()
            && situation.table.pot() >= 200
            && progress.open_gate().number == 1
        {
            assert_eq!(remark.kind, RemarkKind::Nudge);
            assert!(
                session.is_answer_shown()
                    && session.told_move() == Some(situation.advice.best().action)
            );
            guided += 1;
        }
        let action = situation.choices.check_or_call();
        visitor.session.act(action, None).unwrap();
        assert!(visitor.session.numbers(&visitor.progress, false).unwrap().equity.is_some());
    }
    assert!(guided > 10 && kept_back > 10, "{guided} {kept_back}");
}

#[test]
fn the_teaching_hand_reaches_a_showdown_whatever_is_played_and_counts_for_nothing() {
    let ways: [fn(&Session) -> Action; 4] = [
        |session| session.told_move().unwrap(),
        |session| session.situation().unwrap().choices.check_or_call(),
        |session| session.situation().unwrap().choices.raise_near(u64::MAX),
        |_| Action::Fold,
    ];
    for (place, way) in ways.into_iter().enumerate() {
        let progress = Progress::starting_at(Level::Beginner);
        let mut session =
            Session::first_hand(None, DealInputs::seeded(&mut Rng::new(1), 0)).unwrap();
        loop {
            session.play_on().unwrap();
            session.begin_turn(&progress, Timing::RealTime);
            if session.situation().is_none() {
                break;
            }
            session.act(way(&session), None).unwrap();
        }
        assert!(session.settle(&progress).unwrap().is_empty());
        assert_eq!(session.scene().result.unwrap().winning_cards.len(), 5);
        assert!(session.remark(&progress, Timing::RealTime).text.starts_with("The showdown"));
        assert!(
            place > 0
                || (session.decisions().len() == 4
                    && session.decisions().iter().all(|made| !made.is_mistake()))
        );
    }
}

#[test]
fn gate_five_grades_its_textbook_spots() {
    let short = |seat, cards, events| six_max(seat, cards, events).replace("1000", "100");
    for (line, action, skill, verdict) in [
        (
            six_max(5, "KsKd", "r25 f f"),
            Action::RaiseTo(75),
            "reraise_and_defend",
            Verdict::Correct,
        ),
        (six_max(1, "Ks9s", "f f f r25 f"), Action::Fold, "reraise_and_defend", Verdict::Incorrect),
        (
            six_max(5, "AsKd", "f f f r25 f c Kh7d2c x"),
            Action::RaiseTo(18),
            "continuation_bet",
            Verdict::Correct,
        ),
        (
            six_max(5, "6s5s", "f f f r25 c c KhQd2c x x b25 c c Jh x x x 9d x x"),
            Action::Check,
            "bluff_with_a_reason",
            Verdict::Correct,
        ),
        (short(5, "As9d", "f f f"), Action::RaiseTo(100), "short_stack", Verdict::Correct),
        (short(5, "As9d", "f f f"), Action::Fold, "short_stack", Verdict::Incorrect),
    ] {
        let situation = situation(&line);
        let graded = coach::grading::GradedDecision::new(
            situation.clone(),
            holdem::Play::new(situation.seat(), action),
        );
        let grade = graded.grades.iter().find(|grade| grade.skill.id == skill);
        assert_eq!(grade.map(|grade| grade.judgement.verdict), Some(verdict), "{line}: {grade:?}");
    }
}

#[test]
fn short_stacks_are_practised_with_short_stacks() {
    let skill = Skill::by_id("short_stack").unwrap();
    let mut search =
        PracticeSearch::new(skill, None, DealInputs::seeded(&mut Rng::new(1), 0)).unwrap();
    let session = std::iter::repeat_with(|| search.step(None).unwrap()).flatten().next().unwrap();
    assert!(session.record().setup.seats.iter().all(|seat| (70..=150).contains(&seat.stack)));
}

fn right(skill: &Skill, tags: &[&str]) -> Outcome {
    let tags = tags.iter().map(|&tag| tag.into()).collect();
    Outcome {
        skill: skill.id.into(),
        verdict: Verdict::Correct,
        aided: false,
        tags,
        practice: false,
        at: None,
    }
}

#[test]
fn a_graduate_stays_one_and_must_take_the_initiative_to_pass_gate_five() {
    let mut progress = Progress::starting_at(Level::Beginner);
    let mut play = |gates: std::ops::RangeInclusive<u8>, tags: &[&str]| {
        for _ in 0..200 {
            let outcomes = SKILLS
                .iter()
                .filter(|skill| gates.contains(&skill.gate))
                .map(|skill| right(skill, tags));
            progress.apply(&Event::hand(progress.hands().to_string(), 0, outcomes.collect()));
        }
        progress.clone()
    };
    let graduate = play(1..=4, &["playable", "played"]);
    assert!(graduate.has_graduated() && graduate.open_gate().number == 5);
    let waiting = play(5..=5, &[]);
    assert!(
        waiting.has_graduated()
            && GATES[4]
                .skills()
                .all(|skill| waiting.of(skill).unwrap().state() == State::Practicing)
    );
    assert!(play(5..=5, &["raised", "called"]).has_passed(&GATES[4]));
}

#[test]
fn a_follower_of_the_lessons_plays_legally_and_otherwise_with_more_gates() {
    let players = coach::driver::simulation::Simulation::filled(
        vec![Player::Human],
        Preset::FishTable,
        &mut Rng::new(1),
    );
    let runs = [1, 5].map(|gate| RuleFollower { gate }.play(players.clone(), 300, 1).unwrap());
    assert_eq!(runs[0].rate().hands(), 300);
    assert_ne!(runs[1].lead_over(&runs[0]).total_bb(), 0.0);
}
