use coach::Situation;
use coach::driver::Player;
use coach::driver::simulation::Simulation;
use coach::grading::grade_hand;
use coach::numbers::Numbers;
use coach::skills::{SKILLS, Verdict};
use holdem::Action;
use opponents::preflop::Move;

use crate::{situation, six_max};

#[test]
fn the_best_action_is_the_one_a_good_player_expects() {
    for (line, best) in [
        (six_max(2, "AsKd", ""), "Raise to 25"),
        (six_max(2, "Ks7d", ""), "Fold"),
        (six_max(5, "Ks9d", "f f f"), "Raise to 25"),
        (six_max(5, "AsQd", "c c f"), "Raise to 50"),
        (six_max(1, "9s8s", "f f f r25 f"), "Call 15"),
        (six_max(1, "7s2d", "f f f r20 f"), "Fold"),
        (six_max(1, "7s2d", "f f f c f"), "Check"),
        (six_max(1, "KsKd", "a f f f f"), "Call 990 all-in"),
        (six_max(1, "KsJd", "a f f f f"), "Fold"),
        (six_max(1, "6d4d", "f f f r25 f c Kh9h2c x b55"), "Fold"),
        (six_max(1, "JsTs", "r25 f f f f c Kh9d2c x x 4h x b55"), "Fold"),
        (six_max(5, "6c5c", "f f f r25 f c KdQs9s x b25 c 4h x x 2d x b50 r200"), "Fold"),
        (six_max(5, "AhQh", "f f f r25 f c Kh9h2c x x 4h x x 7s x"), "Bet"),
    ] {
        let instruction = situation(&line).instruction();
        assert!(instruction.starts_with(best), "{line}: {instruction}");
    }
}

#[test]
fn a_nut_flush_draw_goes_on_against_two_thirds_of_the_pot() {
    let draw = situation(&six_max(1, "Ah5h", "f f f r25 f c Kh9h2c x b37"));
    assert!(draw.advice.nearest(Action::Call).unwrap().value > 0.0);
}

#[test]
fn the_price_is_shown_only_where_it_decides() {
    let needed = |line: String| {
        Numbers::of(&situation(&line)).needed_equity.map(|share| (share * 100.0).round())
    };
    assert_eq!(needed(six_max(1, "7s2d", "f f f r25 f")), None);
    assert_eq!(needed(six_max(1, "7s2d", "a f f f f")), Some(49.0));
    assert_eq!(needed(six_max(1, "7s2d", "f f f r25 f c Kh9h2c")), None);
    let draw = Numbers::of(&situation(&six_max(1, "8h7h", "f f f r25 f c Kd9h4h x b15")));
    assert_eq!(
        (draw.hand.as_str(), draw.outs, draw.against.as_str()),
        ("flush draw", Some(9), "p6's range")
    );
    assert_eq!((draw.needed_equity, draw.pot_odds), (Some(15.0 / 85.0), Some(70.0 / 15.0)));
}

fn check_ranking(situation: &Situation) {
    let ranked = situation.advice.ranked();
    assert!(ranked.is_sorted_by(|a, b| a.value >= b.value) && ranked[0].margin == 0.0);
    assert!(situation.choices.to_call > 0 || ranked[0].action != Action::Fold);
    for candidate in ranked {
        assert!(
            candidate.value.is_finite()
                && candidate.uncertainty >= 0.0
                && !candidate.lines.is_empty()
        );
        situation.table.clone().act(situation.seat(), candidate.action).unwrap();
    }
    if let Some(preflop) = situation.preflop().filter(|_| !situation.is_forced()) {
        let charted: Move = preflop.chart.move_for(situation.cards.starting_hand());
        // A chart has one size, and the tables shove some of the hands that it raises.
        let by_chart = preflop.chart.action(&situation.table, &preflop.spot, charted);
        assert_eq!(std::mem::discriminant(&ranked[0].action), std::mem::discriminant(&by_chart));
    }
    for skill in SKILLS.iter().filter(|skill| !situation.is_forced() && (skill.triggers)(situation))
    {
        let instruction = format!("{}.", situation.instruction());
        assert!((skill.nudge)(situation).ends_with(&instruction), "{}", (skill.nudge)(situation));
        assert!(!(skill.stat_line)(situation).contains(&instruction));
        let verdict = (skill.judge)(situation, ranked[0].action).map(|judgement| judgement.verdict);
        assert_ne!(
            verdict,
            Some(Verdict::Incorrect),
            "{}: {:?}",
            skill.id,
            situation.table.steps()
        );
    }
}

#[test]
fn every_ranking_is_legal_and_no_tip_or_grade_contradicts_it() {
    for seats in [
        "random,random,base,always-call,always-bet,base",
        "random,base,always-shove",
        "base,random",
    ] {
        let mut simulation = Simulation::new(
            seats.split(',').map(|seat| seat.parse::<Player>().unwrap()).collect(),
            3,
        );
        for _ in 0..150 {
            let hand = simulation.play_hand().unwrap();
            for seat in hand.table().seats() {
                grade_hand(hand.record(), seat)
                    .unwrap()
                    .iter()
                    .for_each(|decision| check_ranking(&decision.situation));
            }
        }
    }
}
