use coach::audit::audit;
use coach::cadence::Timing;
use coach::charts::{Choice, HandChart};
use coach::drills::{DrillSet, SPOTS_PER_SET, Spot, Topic, todays_spots};
use coach::driver::{DealInputs, Next, Plan, RemarkKind, Session, SpotDealer};
use coach::grading::best_of_each_kind;
use coach::outcome::{Outcome, Verdict, Where};
use coach::progress::{Calendar, DAY_MS, Event, Level, Progress};
use coach::settings::Info;
use coach::skills::SKILLS;
use holdem::{Action, Position, Rng, Street};
use opponents::Archetype;

struct Driller {
    progress: Progress,
    calendar: Calendar,
    dealer: SpotDealer,
    rng: Rng,
}

impl Driller {
    fn new() -> Self {
        let calendar = Calendar { now: 100 * DAY_MS, minutes_east: 0 };
        let progress = Progress::starting_at(Level::Experienced);
        Self { progress, calendar, dealer: SpotDealer::default(), rng: Rng::new(1) }
    }

    fn set(&mut self, topic: Topic) -> DrillSet {
        DrillSet::new(topic, &self.progress, self.calendar, &mut self.rng)
    }

    fn deal(&mut self, set: &DrillSet, current: Option<&Session>) -> Session {
        let inputs = DealInputs::seeded(&mut self.rng, 0);
        let saved = self.dealer.deal(&set.spots_left()[0], Info::Hints, inputs).unwrap();
        let ready = Session::resume(saved).unwrap().into_ready_spot(&self.progress);
        ready.into_drill(set.clone(), current, self.calendar.now).unwrap()
    }

    /// The server must take the hand, and grade it as the browser did.
    fn answer(&mut self, session: &mut Session, is_right: bool) -> DrillSet {
        let situation = session.situation().unwrap();
        let wrong = best_of_each_kind(situation)
            .map(|each| each.action)
            .find(|&action| situation.advice.clear_cost(action).is_some());
        let action = if is_right { situation.advice.best().action } else { wrong.unwrap() };
        session.act(action, None).unwrap();
        assert_eq!(session.peek(), Next::Finished, "a spot ends at its decision");
        let logged = session.settle(&self.progress).unwrap().remove(0);
        assert_eq!(audit(logged.clone()).as_ref(), Ok(&logged));
        self.progress.apply(&logged.event);
        session.drill().unwrap().clone()
    }

    /// Gives each spot as it was asked.
    fn play(&mut self, topic: Topic, count: usize) -> Vec<Session> {
        let mut set = self.set(topic);
        let play_one = |_| {
            let mut session = self.deal(&set, None);
            let asked = session.clone();
            set = self.answer(&mut session, true);
            asked
        };
        (0..count).map(play_one).collect()
    }
}

#[test]
fn a_set_is_ten_decisions_with_a_verdict_each_and_a_score() {
    let mut driller = Driller::new();
    let mut set = driller.set(Topic::Skill("position_matters".into()));
    for spot in 0..SPOTS_PER_SET {
        let mut session = driller.deal(&set, None);
        let asked = session.remark(&driller.progress, Timing::RealTime);
        assert_eq!(asked.title, format!("Spot {} of 10", spot + 1));
        assert!(session.tip().is_none() && session.would_spoil(&driller.progress));
        set = driller.answer(&mut session, spot >= 3);
        let verdict = if spot >= 3 { Verdict::Correct } else { Verdict::Incorrect };
        let told = session.remark(&driller.progress, Timing::Off);
        assert_eq!((told.kind, told.title), (RemarkKind::Grade(verdict), asked.title));
        assert_eq!(session.scene().board, session.decisions()[0].situation.table.board());
    }
    assert_eq!((set.score(), set.misses().count(), set.spots_left().len()), (7, 3, 0));
    assert_eq!(driller.progress.track_record().rating().unwrap().decisions(), 10);
    assert_eq!(driller.progress.track_record().hands_with_results(), 0);
}

#[test]
fn every_skills_spots_are_its_own() {
    let mut driller = Driller::new();
    for skill in SKILLS {
        for session in driller.play(Topic::Skill(skill.id.into()), 2) {
            assert!((skill.drill.spot)(session.situation().unwrap()), "{}", skill.id);
        }
    }
}

#[test]
fn a_seat_a_leak_and_an_opponent_are_what_was_asked_for() {
    let mut driller = Driller::new();
    let place = |session: &Session| {
        let situation = session.situation().unwrap();
        (situation.table.position(situation.seat()), situation.table.street())
    };
    for position in [Position::UnderTheGun, Position::Button, Position::BigBlind] {
        assert!(
            driller.play(Topic::Seat(position), 3).iter().all(|spot| place(spot).0 == position)
        );
    }
    let (position, street) = (Position::Cutoff, Street::Turn);
    let leak = Topic::Leak { skill: "draws_need_price".into(), position, street };
    assert!(driller.play(leak, 2).iter().all(|spot| place(spot) == (position, street)));
    for spot in driller.play(Topic::Opponent(Archetype::STATION), 3) {
        assert_eq!(spot.situation().unwrap().read.unwrap().established(), Some(Archetype::STATION));
    }
}

#[test]
fn a_charts_drill_never_blames_the_charts_move() {
    let mut driller = Driller::new();
    let spots = [(6, 100), (9, 25), (2, 50), (6, 10)]
        .map(|(players, stack)| crate::charts::every_spot(players, stack));
    for spot in spots.into_iter().flatten().step_by(3) {
        let session = driller.play(Topic::Chart(spot), 1).remove(0);
        let situation = session.situation().unwrap();
        assert_eq!(situation.table.steps(), spot.table().unwrap().steps());
        let charted =
            HandChart::of(spot).unwrap().move_for(situation.cards.starting_hand()).unwrap();
        let is_charted = |action: Action| match charted {
            Choice::Fold => action == Action::Fold,
            Choice::Call => action == situation.choices.check_or_call(),
            Choice::Raise | Choice::AllIn => action.is_aggressive(),
        };
        let best = best_of_each_kind(situation).find(|each| is_charted(each.action)).unwrap();
        assert_eq!(situation.advice.clear_cost(best.action), None, "{spot:?} {}", situation.cards);
    }
}

#[test]
fn a_drill_parks_the_game_and_survives_a_reload_and_a_retry() {
    let mut driller = Driller::new();
    let game =
        Session::start_fresh(Plan::default(), DealInputs::seeded(&mut driller.rng, 0)).unwrap();
    let set = driller.set(Topic::Today);
    let mut first = driller.deal(&set, Some(&game));
    let set = driller.answer(&mut first, false);
    let inputs = DealInputs::seeded(&mut driller.rng, 0);
    let retry = Session::retry(first.record(), 0, false, Some(&first), inputs).unwrap();
    assert_eq!(retry.parked().unwrap().drill(), Some(&set));

    let stored = serde_json::to_string(driller.deal(&set, Some(&first)).saved()).unwrap();
    let second = Session::resume(serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(second.drill().unwrap().marks(), [false]);
    assert!(second.situation().is_some());
    assert_eq!(second.parked().unwrap().record(), game.record());
}

#[test]
fn todays_ten_goes_on_where_it_was_left_and_starts_over_at_local_midnight() {
    let mut driller = Driller::new();
    driller.play(Topic::Today, 4);
    assert_eq!(driller.set(Topic::Today).spots_left().len(), 6);
    driller.play(Topic::Today, 6);
    assert!(!driller.set(Topic::Today).is_daily);

    // They were played at midnight in Greenwich, which is seven in the evening in New York.
    let hours_later =
        |hours: u64| Calendar { now: driller.calendar.now + hours * 3_600_000, minutes_east: -300 };
    let record = driller.progress.track_record();
    assert_eq!([4, 6].map(|hours| record.daily_answers(hours_later(hours)).len()), [10, 0]);
    assert_eq!(record.days_played(hours_later(6)), [1]);
}

fn drilled(skill: &str, verdict: Verdict, day: u64) -> Event {
    let at = Where {
        decision: 0,
        position: Position::Button,
        street: Street::Preflop,
        cards: "7s2h".parse().unwrap(),
        cost: 50,
    };
    let outcome = Outcome {
        skill: skill.into(),
        verdict,
        aided: false,
        tags: Vec::new(),
        practice: true,
        at: Some(at),
    };
    Event::hand(format!("{skill}-{day}"), day * DAY_MS, vec![outcome])
}

#[test]
fn an_older_skill_comes_back_at_growing_intervals_until_it_is_missed() {
    let mut progress = Progress::starting_at(Level::Experienced);
    progress.apply(&drilled("raise_or_fold", Verdict::Correct, 0));
    let mut days = Vec::new();
    for day in 1..=33 {
        if todays_spots(&progress, day * DAY_MS)
            .iter()
            .any(|spot| spot.skill.as_deref() == Some("raise_or_fold"))
        {
            days.push(day);
            let verdict = if day == 31 { Verdict::Incorrect } else { Verdict::Correct };
            progress.apply(&drilled("raise_or_fold", verdict, day));
        }
    }
    assert_eq!(days[..6], [1, 3, 7, 15, 31, 32]);
}

#[test]
fn todays_ten_mixes_retries_older_skills_and_the_one_to_work_on() {
    let events = [("raise_or_fold", Verdict::Incorrect), ("fold_trash_hands", Verdict::Correct)];
    let mut progress = Progress::starting_at(Level::Experienced);
    for event in events.map(|(skill, verdict)| drilled(skill, verdict, 0)) {
        progress.apply(&event);
    }
    let count = |test: &dyn Fn(&Spot) -> bool| {
        todays_spots(&progress, DAY_MS).iter().filter(|spot| test(spot)).count()
    };
    assert_eq!(count(&|spot| spot.retry == Some(("raise_or_fold-0".into(), 0))), 1);
    assert_eq!(count(&|spot| spot.skill.as_deref() == Some("fold_trash_hands")), 1);
    assert_eq!(count(&|spot| spot.skill.as_deref() == Some(progress.focus().id)), 7);
}
