use coach::driver::{DealInputs, HandPosition, Plan, RemarkKind, Session};
use coach::scouting::Info;
use coach::{Situation, voices};
use holdem::{Hand, Rng};
use protocol::{Mode, Task, Voice};

use crate::session::Visitor;

fn speaking(voice: Voice, seed: u64) -> Visitor {
    Visitor::at(Plan { voice, top_up: true, ..Plan::default() }, seed)
}

/// At the first decision whose tip gives the answer.
fn nudged(voice: Voice) -> Visitor {
    let mut visitor = speaking(voice, 4);
    while visitor.reach_turn() && !visitor.session.is_answer_shown() {
        visitor.follow_advice();
    }
    visitor
}

#[test]
fn a_plan_stored_without_a_voice_speaks_strategy() {
    assert_eq!(
        serde_json::from_str::<Plan>(r#"{"big_blind": 20}"#).unwrap().voice,
        Voice::Strategy
    );
}

#[test]
fn strict_gives_the_ranking_and_only_strategy_adds_advice() {
    let [strict, strategy, reflective] = Voice::ALL.map(nudged);
    let remark = |it: &Visitor| it.session.remark(&it.progress, it.timing);
    assert_eq!(remark(&strict).text, voices::ranking(strict.session.situation().unwrap()));
    assert_eq!(remark(&strategy).text, strategy.session.tip().unwrap().text);
    assert_eq!(remark(&strategy).advice, strategy.session.situation().map(voices::maxim));
    assert!(strategy.session.ask("What should I do?", None).advice.is_some());
    assert_eq!(strategy.session.ask("What are my odds?", None).advice, None);
    for plain in [&strict, &reflective] {
        assert_eq!((remark(plain).advice, plain.session.ask("Why?", None).advice), (None, None));
    }
}

#[test]
fn reflective_sets_the_play_beside_the_top_move() {
    let mut visitor = nudged(Voice::Reflective);
    let situation = visitor.session.situation().unwrap().clone();
    let worst = situation.advice.ranked().last().unwrap().action;
    visitor.session.act(worst, None).unwrap();
    let remark = visitor.session.remark(&visitor.progress, visitor.timing);
    let comparison = voices::comparison(&situation, worst);
    assert!(matches!(remark.kind, RemarkKind::Grade(_)) && remark.text.ends_with(&comparison));
    assert!(
        comparison
            .contains(&coach::words::doing(situation.advice.best().action, situation.choices))
    );
    assert!(visitor.session.ask("Why?", remark.reviews).text.contains(&comparison));
}

#[test]
fn the_voice_lasts_through_a_retry_whose_answer_is_kept_back() {
    let mut visitor = nudged(Voice::Strict);
    visitor.follow_advice();
    let (session, inputs) = (&visitor.session, DealInputs::seeded(&mut Rng::new(1), 0));
    let mut retry = Session::retry(session.record(), 0, false, Some(session), inputs).unwrap();
    retry.begin_turn(&visitor.progress, visitor.timing);
    let asked = retry.consultation(Task::question("Why?", &[]), None, &visitor.progress).unwrap();
    assert_eq!((asked.voice, asked.mode), (Voice::Strict, Mode::Compete));
}

#[test]
fn a_consultation_gives_the_same_advice_again_and_holds_nothing_hidden() {
    let mut visitor = speaking(Voice::Strategy, 9);
    let (mut modes, mut of_earlier_hands) = (Vec::new(), 0);
    for _ in 0..60 {
        assert!(visitor.reach_turn());
        let (session, progress) = (&visitor.session, &visitor.progress);
        let review = Task::Review { explanation: String::new() };
        let made = session.last_decision().map(|made| &made.situation);
        of_earlier_hands += usize::from(made.is_some() && session.decisions().is_empty());
        for (task, situation) in
            [(Task::question("Why?", &[]), session.situation()), (review, made)]
        {
            let consultation = session.consultation(task, None, progress);
            assert_eq!(consultation.is_some(), situation.is_some());
            let Some(consultation) = consultation else { continue };
            let position: HandPosition = serde_json::from_value(consultation.position).unwrap();
            let hand = Hand::replay(&position.record).unwrap();
            let again = Situation::assess(hand.view_to_act().unwrap(), hand.context()).unwrap();
            assert_eq!(again.advice, situation.unwrap().advice);
            assert_eq!(
                position.record.hole_cards.iter().filter(|it| !it.known().is_empty()).count(),
                1
            );
            assert_eq!((position.info, position.watched.unwrap().revealed), (Info::Hints, None));
            if position.played.is_none() {
                assert_eq!(consultation.mode == Mode::Compete, session.would_spoil(progress));
            }
            modes.push(consultation.mode);
        }
        visitor.follow_advice();
    }
    assert!([Mode::Learn, Mode::Compete, Mode::Review].iter().all(|mode| modes.contains(mode)));
    assert!(of_earlier_hands > 10);
}

#[test]
fn a_rule_of_thumb_follows_a_mistake_but_not_a_good_play() {
    let advice_after = |is_sound: bool| {
        let mut visitor = nudged(Voice::Strategy);
        let ranked = visitor.session.situation().unwrap().advice.ranked();
        let action = if is_sound { ranked[0].action } else { ranked.last().unwrap().action };
        visitor.session.act(action, None).unwrap();
        let remark = visitor.session.remark(&visitor.progress, visitor.timing);
        assert!(matches!(remark.kind, RemarkKind::Grade(_)));
        remark.advice
    };
    assert!(advice_after(false).is_some() && advice_after(true).is_none());
}
