use coach::audit::audit;
use coach::cadence::Timing;
use coach::driver::simulation::Simulation;
use coach::driver::{
    Blinds, DealInputs, Game, HANDS_PER_LEVEL, Next, Plan, Player, ReadyTable, Session,
};
use coach::measure::games::hands_to_a_winner;
use coach::progress::Progress;
use holdem::Rng;
use opponents::lineup::Wanted;

fn sit_and_go_for_nine() -> Plan {
    Plan { more_seats: [Some(Wanted::default()); 3], ..ReadyTable::SitAndGo.plan(Plan::default()) }
}

#[test]
fn blinds_rise_by_hands_but_never_where_stacks_are_topped_up() {
    let plan = sit_and_go_for_nine();
    assert_eq!(plan.blinds_after(HANDS_PER_LEVEL - 1), Blinds { small: 10, big: 20, ante: 2 });
    assert_eq!(plan.blinds_after(HANDS_PER_LEVEL), Blinds { small: 15, big: 30, ante: 3 });
    assert_eq!(Plan { top_up: true, ..plan }.blinds_after(500), plan.blinds_after(0));
}

#[test]
fn a_nine_seat_sit_and_go_keeps_its_chips_and_the_server_takes_every_hand() {
    let (mut rng, progress) = (Rng::new(2), Progress::default());
    let mut session =
        Session::start_fresh(sit_and_go_for_nine(), DealInputs::seeded(&mut rng, 0)).unwrap();
    assert_eq!(session.hand().table().pot(), 9 * 2 + 10 + 20);
    while session.game().ending.is_none() {
        session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
        assert_eq!(session.scene().blinds.1, session.hand().table().big_blind());
        while session.peek() != Next::Finished {
            session.play_on().unwrap();
            session.begin_turn(&progress, Timing::RealTime);
            // Folding at first sees the blinds rise.
            let choose = |situation: &coach::Situation| match session.game().hands_dealt {
                ..=HANDS_PER_LEVEL => situation.choices.check_or_fold(),
                _ => situation.advice.best().action,
            };
            if let Some(action) = session.situation().map(choose) {
                session.act(action, None).unwrap();
            }
        }
        let logged = session.settle(&progress).unwrap().remove(0);
        assert_eq!(audit(logged.clone()), Ok(logged));
        assert_eq!(session.game().chairs.iter().map(|chair| chair.stack).sum::<u64>(), 9_000);
    }
    assert!(session.game().hands_dealt > HANDS_PER_LEVEL);
}

#[test]
fn a_sit_and_go_usually_ends_within_eighty_hands() {
    let plan = ReadyTable::SitAndGo.plan(Plan::default());
    let mut hands: Vec<u32> =
        (0..9).map(|seed| hands_to_a_winner(Player::Coach, plan, seed).unwrap()).collect();
    hands.sort_unstable();
    assert!((40..=80).contains(&hands[4]), "{hands:?}");
}

#[test]
fn the_home_game_limps_more_than_it_raises() {
    let game = Game::new(ReadyTable::HomeGame.plan(Plan::default()), &mut Rng::new(1));
    let mut simulation =
        Simulation::new(game.chairs[1..].iter().map(|chair| chair.player).collect(), 1);
    let first_in = |_| {
        simulation
            .play_hand()
            .unwrap()
            .table()
            .steps()
            .iter()
            .map(|step| step.action)
            .find(|action| action.is_voluntary())
    };
    let limped = (0..200).filter_map(first_in).filter(|action| !action.is_aggressive()).count();
    assert!(game.chairs.len() == 9 && limped > 120, "{limped}");
}

#[test]
fn each_ready_table_is_valid_and_is_known_again() {
    for table in ReadyTable::ALL {
        let plan = table.plan(Plan { timer_seconds: 20, buy_in: 7, ..sit_and_go_for_nine() });
        assert!(plan.is_valid() && plan.timer_seconds == 20);
        assert_eq!(ReadyTable::of(plan), Some(table));
    }
    assert_eq!(ReadyTable::of(sit_and_go_for_nine()), None);
}
