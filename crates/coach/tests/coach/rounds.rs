use coach::cadence::Timing;
use coach::cues::Cue;
use coach::driver::{DealInputs, Next, Plan, Player, Session};
use coach::measure::games::time_spent;
use coach::outcome::Verdict;
use coach::progress::{Level, Progress};
use coach::round::HANDS_PER_ROUND;
use coach::{Situation, all_in};
use holdem::{Action, Rng, notation};

fn start(rng: &mut Rng) -> Session {
    Session::start_fresh(Plan { top_up: true, ..Plan::default() }, DealInputs::seeded(rng, 0))
        .unwrap()
}

/// Gives the cues on the way.
fn play_hand(
    session: &mut Session,
    progress: &mut Progress,
    choose: fn(&Situation) -> Action,
) -> Vec<Cue> {
    let mut cues = Vec::new();
    while !session.is_hand_settled() {
        let before = session.scene();
        session.begin_turn(progress, Timing::PostHand);
        match session.peek() {
            Next::Human => session.act(choose(session.situation().unwrap()), None).unwrap(),
            Next::Event(_) => session.step().unwrap(),
            Next::Finished => _ = progress.apply(&session.settle(progress).unwrap()[0].event),
        }
        cues.extend(Cue::between(&before, &session.scene()));
    }
    cues
}

fn call(situation: &Situation) -> Action {
    situation.choices.check_or_call()
}

#[test]
fn a_round_ends_on_a_card_that_adds_up() {
    let (mut rng, mut progress) = (Rng::new(3), Progress::starting_at(Level::Beginner));
    let (mut session, mut records, mut made) = (start(&mut rng), Vec::new(), Vec::new());
    for hand in 1..=HANDS_PER_ROUND {
        session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
        play_hand(&mut session, &mut progress, call);
        records.push(session.record().clone());
        made.extend(session.decisions().iter().map(|made| made.is_mistake()));
        assert_eq!(session.is_round_over(), hand == HANDS_PER_ROUND);
    }
    let stored = serde_json::to_string(session.saved()).unwrap();
    let card =
        Session::resume(serde_json::from_str(&stored).unwrap()).unwrap().round_card(&progress);
    assert_eq!(
        card.accuracy,
        (made.iter().filter(|&&wrong| !wrong).count() as u32, made.len() as u32)
    );
    assert_eq!((card.number, card.net), (1, session.game().chairs[0].net()));
    assert_eq!(progress.track_record().results().last().unwrap()[0], card.net as f32 / 10.0);
    assert_eq!(
        (card.work_on, session.summary(&progress).work_on),
        (progress.focus(), Some(progress.focus()))
    );
    assert!(!card.movements.is_empty() && card.rating.unwrap().0.value() < 1_200);
    assert_eq!(
        card.key_hands.iter().map(|key| key.verdict).collect::<Vec<_>>(),
        [Verdict::Incorrect; 3]
    );
    for key in card.key_hands {
        let record = records.iter().find(|record| record.context.id == key.hand).unwrap();
        let retry =
            Session::retry(record, key.decision, false, None, DealInputs::seeded(&mut rng, 0))
                .unwrap();
        let view = retry.hand().view_to_act().unwrap();
        assert_eq!((view.cards, view.table.board()), (key.cards, key.board));
    }
    session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
    assert_eq!((session.hands_this_round(), session.round_card(&progress).number), (0, 2));
    assert!(session.last_hand().is_some());
}

#[test]
fn folding_ahead_is_the_same_fold_and_is_never_offered_for_a_free_look() {
    let (mut rng, mut progress) = (Rng::new(5), Progress::starting_at(Level::Beginner));
    let (mut session, mut refused) = (start(&mut rng), 0);
    for _ in 0..12 {
        session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
        let (mut ahead, is_big_blind) =
            (session.clone(), session.record().context.hero.unwrap().index() == 1);
        assert_eq!(ahead.fold_ahead(None).is_err(), is_big_blind);
        refused += u32::from(is_big_blind);
        play_hand(&mut session, &mut progress, |situation| situation.choices.check_or_fold());
        if !is_big_blind {
            ahead.play_on().unwrap();
            assert_eq!(
                (ahead.record(), ahead.decisions()),
                (session.record(), session.decisions())
            );
        }
    }
    assert_eq!(refused, 2);
}

#[test]
fn chips_go_to_the_pot_and_then_to_the_winner() {
    let (mut rng, mut progress) = (Rng::new(3), Progress::default());
    let mut session = start(&mut rng);
    let cues = play_hand(&mut session, &mut progress, call);
    let (scene, place) = (session.scene(), |cue| cues.iter().position(|&own| own == cue).unwrap());
    let winner = scene.chairs.iter().position(|chair| chair.won > 0).unwrap();
    assert!(
        place(Cue::Bet) < place(Cue::Collect(0))
            && place(Cue::Collect(0)) < place(Cue::Award(winner))
    );
    session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
    assert_eq!(Cue::between(&scene, &session.scene()), (0..6).map(Cue::Deal).collect::<Vec<_>>());
}

#[test]
fn an_all_ins_chances_are_shown_only_once_every_card_is() {
    let mut hand = notation::hand("5/10 | 1000:AsAh 1000:KsKh | r1000 c").unwrap();
    for (seat, cards) in [(1, "KsKh"), (0, "AsAh")] {
        assert_eq!(all_in::chances(&hand), []);
        hand.apply(holdem::Event::Show {
            seat: holdem::Seat::new(seat),
            cards: cards.parse().unwrap(),
        })
        .unwrap();
    }
    assert!((all_in::chances(&hand)[0].1 - 0.826).abs() < 0.01);
}

#[test]
fn in_big_blinds_the_coach_and_the_log_say_so_and_the_grades_are_the_same() {
    let (mut rng, progress) = (Rng::new(3), Progress::default());
    let mut chips = start(&mut rng);
    let mut blinds = chips.clone();
    assert!(blinds.use_big_blinds(true) && !blinds.use_big_blinds(true));
    let mut after = [progress.clone(), progress];
    play_hand(&mut chips, &mut after[0], call);
    play_hand(&mut blinds, &mut after[1], call);
    assert_eq!(after[0], after[1]);
    assert!(blinds.scene().log.last().unwrap().contains(" bb"));
    assert!(blinds.decisions()[0].situation.doing(Action::RaiseTo(25)).ends_with("2.5 bb"));
}

#[test]
fn most_of_the_time_is_the_players_turn() {
    let time = time_spent(Player::Coach, Plan::default(), 100, 1).unwrap();
    assert!(10 * time.deciding >= 6 * time.total(), "{time:?}");
}
