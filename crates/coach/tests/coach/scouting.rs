use coach::Situation;
use coach::driver::{Field, Plan, Player};
use coach::progress::{ReadCall, reading_trend};
use coach::scouting::{Info, teaching_moment};
use holdem::record::{Context, ReadInForce};
use holdem::{Action, Seat, notation};
use opponents::{Archetype, Bot};

use crate::session::Visitor;
use crate::six_max;

/// Sixty hands in, with stacks topped up so that everyone is still there.
fn seasoned(info: Info) -> Visitor {
    let mut visitor = Visitor::at(Plan { info, top_up: true, ..Plan::default() }, 1);
    let mut said = String::new();
    while visitor.reach_turn() && visitor.progress.hands() < 60 {
        said += &visitor.session.remark(&visitor.progress, visitor.timing).text;
        visitor.follow_advice();
        said += &visitor.session.remark(&visitor.progress, visitor.timing).text;
    }
    assert!(
        info >= Info::Stats
            || Archetype::all().iter().all(|archetype| !said.contains(archetype.name)),
        "{said}"
    );
    visitor
}

fn true_type(visitor: &Visitor, chair: usize) -> Archetype {
    let Player::Bot(Bot::Character(archetype, _)) = visitor.session.game().chairs[chair].player
    else {
        panic!("not a bot")
    };
    archetype
}

#[test]
fn each_info_level_shows_only_its_share() {
    let shown = Info::ALL.map(|info| {
        let notes = seasoned(info).session.player_notes();
        assert!(!notes[0].figures.is_empty(), "the person always sees their own stats");
        let any = |has: fn(&coach::scouting::PlayerNotes) -> bool| notes[1..].iter().any(has);
        [
            any(|card| !card.hints.is_empty()),
            any(|card| !card.figures.is_empty() || card.summary.is_some()),
            any(|card| card.inference.is_some()),
            any(|card| card.truth.is_some()),
        ]
    });
    assert_eq!(
        shown,
        [[false; 4], [true, false, false, false], [true, true, true, false], [true; 4]]
    );
}

#[test]
fn a_call_is_scored_once_and_cannot_be_changed_after() {
    let mut visitor = seasoned(Info::None);
    let truth = true_type(&visitor, 1);
    visitor.session.call_read(1, Some(truth));
    visitor.session.call_read(2, Some(truth));
    visitor.progress.apply(&visitor.session.reveal(1).unwrap().event);
    assert!(!visitor.session.player_notes()[1].truth.as_ref().unwrap().evidence.is_empty());
    visitor.session.call_read(1, None);
    assert_eq!(
        (visitor.session.player_notes()[1].call, visitor.session.reveal(1)),
        (Some(truth), None)
    );

    visitor
        .session
        .leave(&visitor.progress)
        .unwrap()
        .iter()
        .for_each(|logged| _ = visitor.progress.apply(&logged.event));
    assert_eq!(
        visitor.progress.read_calls().iter().map(ReadCall::is_right).collect::<Vec<_>>(),
        [true, false]
    );
    let known: Vec<bool> =
        visitor.session.player_notes().iter().map(|notes| notes.truth.is_some()).collect();
    assert_eq!(known, [false, true, true, false, false, false]);
    assert_eq!(
        visitor.session.game().rematch().chairs[3].observed.hands,
        61,
        "a rematch keeps the reads"
    );
}

#[test]
fn the_trend_compares_recent_calls_with_earlier_ones() {
    let call = |guess| ReadCall { guess, truth: Archetype::NIT, hands: 30, info: Info::Hints };
    let calls = [[call(Archetype::TAG); 4], [call(Archetype::NIT); 4]].concat();
    assert_eq!(
        reading_trend(&calls),
        "Lately you have read 4 of 4 opponents right, up from 0 of 4 before."
    );
}

/// The moment, if any, for taking the best action when everyone else is known to be of one type.
fn moment(line: &str, type_id: &str, hands_observed: u32, info: Info) -> Option<String> {
    let hand = notation::hand(line).unwrap();
    let view = hand.view_to_act().unwrap();
    let read = |seat: Seat| ReadInForce {
        seat,
        hands_observed,
        per_mille: [(type_id.into(), 950)].into(),
    };
    let context = Context {
        reads: hand.table().opponents_of(view.seat).map(read).collect(),
        ..Context::default()
    };
    let situation = Situation::assess(view, &context).unwrap();
    teaching_moment(&situation, situation.advice.best().action, &context, info)
}

#[test]
fn a_play_that_exploits_a_read_is_confirmed_without_giving_away_a_hidden_type() {
    let steal = six_max(5, "Js8d", "f f f");
    let hinted = moment(&steal, "nit", 80, Info::Hints).unwrap();
    assert!(
        hinted.starts_with(
            "p2 gives up the blinds too easily. So raising to 25 beats the usual play, folding"
        ),
        "{hinted}"
    );
    assert!(moment(&steal, "nit", 80, Info::Stats).unwrap().starts_with("p2 reads as Nit (95%)"));
    assert_eq!(moment(&steal, "nit", 80, Info::None), None);
    assert_eq!(moment(&steal, "nit", 12, Info::Stats), None, "too few hands");
    assert_eq!(
        moment(&six_max(5, "AsAd", "f f f"), "nit", 80, Info::Stats),
        None,
        "the read changed nothing"
    );
    let fold = moment(&six_max(5, "KsJs", "r25 f f"), "old-man", 80, Info::Hints).unwrap();
    assert!(fold.contains("bets only with a very strong hand. So folding"), "{fold}");
}

#[test]
fn a_timeout_and_a_click_cannot_both_act() {
    for click_first in [true, false] {
        let mut visitor = Visitor::new(7);
        assert!(visitor.reach_turn());
        let session = &mut visitor.session;
        let results = if click_first {
            [session.act(Action::Fold, None), session.time_out()]
        } else {
            [session.time_out(), session.act(Action::Fold, None)]
        };
        assert_eq!(
            (results.map(|result| result.is_ok()), session.decisions().len()),
            ([true, false], 1)
        );
        assert_eq!(session.decisions()[0].play.timed_out, !click_first);
    }
}

#[test]
fn an_invalid_plan_says_which_field_and_why() {
    let plan = Plan::default();
    assert!(plan.is_valid());
    assert_eq!(
        Plan { small_blind: 20, ..plan }.problem(Field::SmallBlind).unwrap(),
        "Choose from 1 to 10, the big blind."
    );
    assert_eq!(
        Plan { buy_in: 50, ..plan }.problem(Field::BuyIn).unwrap(),
        "Choose from 100 to 10,000, which is 10 to 1,000 big blinds."
    );
    assert_eq!(
        Plan { timer_seconds: 31, ..plan }.problem(Field::Timer).unwrap(),
        "Choose from 5 to 30 seconds."
    );
    let huge = Plan { big_blind: u64::MAX, ..plan };
    assert_eq!((huge.is_valid(), huge.problem(Field::BuyIn)), (false, None));
}
