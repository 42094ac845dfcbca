use coach::audit::{audit, audit_quickly};
use coach::cadence::Timing;
use coach::driver::{DealInputs, Ending, Next, Plan, RemarkKind, Session};
use coach::grading::{GRADER_VERSION, GradedDecision, grade_hand};
use coach::progress::{Event, Happening, Level, Progress};
use coach::scene::Cards;
use coach::skills::GATES;
use holdem::{Action, Rng};

/// A person at the table, as the browser would drive them.
pub struct Visitor {
    pub session: Session,
    pub progress: Progress,
    pub timing: Timing,
    /// Whether each finished hand is checked to grade the same from its record alone.
    pub regrades: bool,
    rng: Rng,
}

impl Visitor {
    pub fn new(seed: u64) -> Self {
        Self::at(Plan::default(), seed)
    }

    pub fn at(plan: Plan, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let session = Session::start_fresh(plan, DealInputs::seeded(&mut rng, 0)).unwrap();
        Self {
            session,
            progress: Progress::from_events(vec![Event::starting_level(Level::Beginner, 0)]),
            timing: Timing::RealTime,
            regrades: true,
            rng,
        }
    }

    /// Plays on, through as many hands as it takes. False if the game ends first.
    pub fn reach_turn(&mut self) -> bool {
        loop {
            self.session.play_on().unwrap();
            self.session.begin_turn(&self.progress, self.timing);
            if self.session.situation().is_some() {
                return true;
            }
            if let Some(finished) = self.session.settle(&self.progress).unwrap().first() {
                let record = finished.record.as_ref().unwrap();
                let Happening::Hand { outcomes, .. } = &finished.event.happening else {
                    panic!("not a hand")
                };
                let regraded = || {
                    GradedDecision::outcomes(
                        &grade_hand(record, record.context.hero.unwrap()).unwrap(),
                    )
                };
                assert!(!self.regrades || regraded() == *outcomes);
                self.progress.apply(&finished.event);
            }
            assert_eq!(self.session.game().chairs.iter().map(|chair| chair.net()).sum::<i64>(), 0);
            if self.session.game().ending.is_some() {
                return false;
            }
            self.session.next_hand(DealInputs::seeded(&mut self.rng, 0)).unwrap();
        }
    }

    pub fn follow_advice(&mut self) {
        let best = self.session.situation().unwrap().advice.best().action;
        self.session.act(best, None).unwrap();
    }

    fn reloaded(&self) -> Session {
        Session::resume(
            serde_json::from_str(&serde_json::to_string(self.session.saved()).unwrap()).unwrap(),
        )
        .unwrap()
    }
}

#[test]
fn following_the_advice_passes_the_first_gate() {
    let mut visitor = Visitor::new(1);
    while !visitor.progress.has_passed(&GATES[0]) {
        assert!(visitor.progress.hands() < 400);
        if visitor.reach_turn() {
            visitor.follow_advice();
        } else {
            visitor.session = Visitor::new(visitor.progress.hands().into()).session;
        }
    }
}

#[test]
fn games_play_down_to_heads_up_and_end_either_way() {
    let mut endings = Vec::new();
    let mut three_handed = Plan::default();
    three_handed.lineup.seats[1..4].fill(None);
    for seed in 0..120 {
        let mut visitor = Visitor::at(three_handed, seed);
        while visitor.reach_turn() {
            let choices = visitor.session.situation().unwrap().choices;
            visitor.session.act(choices.raise_near(u64::MAX), None).unwrap();
        }
        endings.extend(visitor.session.game().ending);
    }
    assert!(
        [Ending::Won, Ending::Busted { place: 2 }, Ending::Busted { place: 3 }]
            .iter()
            .all(|ending| endings.contains(ending)),
        "{endings:?}"
    );
}

#[test]
fn a_reload_resumes_the_same_hand_with_the_same_tip_and_the_same_future() {
    let mut visitor = Visitor::at(Plan { top_up: true, ..Plan::default() }, 2);
    for _ in 0..40 {
        assert!(visitor.reach_turn());
        let mut reloaded = visitor.reloaded();
        reloaded.begin_turn(&visitor.progress, visitor.timing);
        let state = |session: &Session| {
            (
                session.scene(),
                session.tip().cloned(),
                session.situation().cloned(),
                session.decisions().to_vec(),
            )
        };
        assert_eq!(state(&reloaded), state(&visitor.session));
        visitor.follow_advice();
        reloaded.act(visitor.session.last_decision().unwrap().play.action, None).unwrap();
        assert_eq!(reloaded.peek(), visitor.session.peek());
    }
}

#[test]
fn an_opponents_cards_are_in_the_scene_only_once_shown() {
    let mut visitor = Visitor::new(3);
    for _ in 0..40 {
        if !visitor.reach_turn() {
            visitor = Visitor::new(visitor.progress.hands().into());
            continue;
        }
        let face_up: Vec<bool> = visitor
            .session
            .scene()
            .chairs
            .iter()
            .map(|chair| matches!(chair.cards, Cards::FaceUp(_)))
            .collect();
        assert_eq!(face_up, [true, false, false, false, false, false]);
        visitor.follow_advice();
    }
}

#[test]
fn an_answer_seen_first_marks_the_decision_even_if_dismissed_or_reloaded() {
    let mut visitor = Visitor::new(4);
    visitor.timing = Timing::OnRequest;
    assert!(visitor.reach_turn());
    assert_eq!(visitor.session.remark(&visitor.progress, visitor.timing).kind, RemarkKind::Quiet);
    assert!(!visitor.session.is_answer_shown());
    visitor.session.reveal_answer();
    visitor.session.dismiss_tip();
    visitor.session = visitor.reloaded();
    visitor.follow_advice();
    assert!(visitor.session.last_decision().unwrap().play.answer_shown);
}

#[test]
fn a_second_click_acts_for_nobody() {
    let mut visitor = Visitor::new(5);
    assert!(visitor.reach_turn());
    visitor.session.act(Action::Fold, None).unwrap();
    let scene = visitor.session.scene();
    assert!(visitor.session.act(Action::Fold, None).is_err());
    assert_eq!(visitor.session.scene(), scene);
}

#[test]
fn leaving_finishes_the_hand_without_grading_the_fold() {
    let mut visitor = Visitor::new(6);
    assert!(visitor.reach_turn());
    let finished = visitor.session.leave(&visitor.progress).unwrap().remove(0);
    let record = finished.record.clone().unwrap();
    assert!(record.plays().all(|play| !play.timed_out));
    assert_eq!(audit(finished.clone()).unwrap().event, finished.event);
    assert_eq!(
        finished.event.happening,
        Happening::Hand { grader: GRADER_VERSION, outcomes: Vec::new() }
    );
    assert_eq!(
        (visitor.session.game().ending, visitor.session.settle(&visitor.progress)),
        (Some(Ending::Left), Ok(Vec::new()))
    );
}

#[test]
fn foreseeing_a_turn_shows_nothing_early_and_changes_nothing() {
    let mut visitor = Visitor::new(6);
    for _ in 0..40 {
        assert!(visitor.reach_turn());
        visitor.follow_advice();
        let (mut plain, mut foreseeing) = (visitor.session.clone(), visitor.session.clone());
        while let Next::Event(_) = plain.peek() {
            foreseeing.foresee_tip(&visitor.progress, visitor.timing);
            assert_eq!((foreseeing.situation(), foreseeing.scene()), (None, plain.scene()));
            for session in [&mut plain, &mut foreseeing] {
                session.step().unwrap();
                session.begin_turn(&visitor.progress, visitor.timing);
            }
        }
        assert_eq!((foreseeing.situation(), foreseeing.tip()), (plain.situation(), plain.tip()));
    }
}

#[test]
fn a_beginner_is_given_reasons_but_no_answer_in_a_small_pot_after_the_flop() {
    let mut visitor = Visitor::new(6);
    while visitor.reach_turn() && visitor.session.situation().unwrap().preflop().is_some() {
        visitor.follow_advice();
    }
    let reasons = coach::reasons::hint(visitor.session.situation().unwrap());
    let says = |timing| visitor.session.remark(&visitor.progress, timing).text;
    assert_eq!(says(Timing::RealTime), reasons);
    assert!(says(Timing::OnRequest).is_empty() && !visitor.session.is_answer_shown());
}

#[test]
fn a_retry_in_mid_hand_owes_nothing_to_the_cards_that_are_still_in_play() {
    let mut visitor = Visitor::at(Plan { top_up: true, ..Plan::default() }, 3);
    let (mut same, mut seats) = (0, 0);
    while seats < 100 {
        assert!(visitor.reach_turn());
        let call = visitor.session.situation().unwrap().choices.check_or_call();
        visitor.session.act(call, None).unwrap();
        let real = visitor.session.record();
        if holdem::Hand::replay(real).unwrap().outcome().is_ok() {
            continue;
        }
        let inputs = DealInputs::seeded(&mut Rng::new(seats), 0);
        let retry = Session::retry(real, 0, false, Some(&visitor.session), inputs).unwrap();
        let hero = real.context.hero.unwrap().index();
        for (seat, (real, again)) in
            real.hole_cards.iter().zip(&retry.record().hole_cards).enumerate()
        {
            assert!(seat != hero || real == again);
            (same, seats) = (same + u64::from(seat != hero && real == again), seats + 1);
        }
    }
    assert!(same <= 3, "{same}");
}

#[test]
fn a_quick_audit_trusts_this_graders_outcomes_but_not_the_hand() {
    let mut visitor = Visitor::new(6);
    while visitor.session.decisions().iter().all(|decision| decision.grades.is_empty()) {
        assert!(visitor.reach_turn());
        let call = visitor.session.situation().unwrap().choices.check_or_call();
        visitor.session.act(call, None).unwrap();
    }
    let honest = visitor.session.leave(&visitor.progress).unwrap().remove(0);
    let claiming = |grader| {
        let mut claimed = honest.clone();
        claimed.event.happening = Happening::Hand { grader, outcomes: Vec::new() };
        claimed
    };
    let mut claimed = claiming(GRADER_VERSION);
    assert_ne!(claimed.event, honest.event);
    assert_eq!(audit(claimed.clone()).unwrap().event, honest.event);
    assert_eq!(audit_quickly(claimed.clone()).unwrap().event, claimed.event);
    assert_eq!(audit_quickly(claiming(GRADER_VERSION + 1)).unwrap().event, honest.event);
    claimed.record.as_mut().unwrap().events.truncate(1);
    assert!(audit_quickly(claimed).is_err());
}
