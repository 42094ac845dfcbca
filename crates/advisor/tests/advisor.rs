#![cfg(test)]

use advisor::{Advisor, Query, Reason, Situation, Standing, Valuation};
use holdem::money::Denomination;
use holdem::{Action, Hand, notation};
use opponents::Beliefs;

fn checked_to() -> Hand {
    notation::hand("50/100 | 10000 10000 10000:9s9d | r600 f c 2c9c6c x").unwrap()
}

/// Values a check and the smallest bet alike.
struct Indifferent;

impl Advisor for Indifferent {
    fn value(&self, query: Query) -> Vec<Valuation> {
        let reason = Reason::FreeCheck { equity: query.equity.share, pot: query.view.table.pot() };
        vec![
            Valuation::new(Action::RaiseTo(5000), -1.0, 0.1, Reason::ChartBluff),
            Valuation::new(Action::Check, 2.0, 0.1, reason),
            Valuation::new(Action::RaiseTo(100), 2.0, 0.1, Reason::ImpliedOdds),
        ]
    }
}

#[test]
fn any_advisors_values_are_ranked_with_a_fold_and_keep_their_reasons() {
    let hand = checked_to();
    let (view, beliefs) = (hand.view_to_act().unwrap(), &mut Beliefs::default());
    let advice = Situation::assess_by(&Indifferent, view, hand.context(), beliefs).unwrap().advice;
    let ranked: Vec<_> = advice.ranked().iter().map(|it| (it.action, it.margin)).collect();
    assert_eq!(
        ranked,
        [
            (Action::Check, 0.0),
            (Action::RaiseTo(100), 0.0),
            (Action::Fold, 2.0),
            (Action::RaiseTo(5000), 3.0)
        ]
    );
    assert_eq!(advice.reasons(Action::RaiseTo(5000)), [Reason::ChartBluff]);
    assert_eq!(advice.reasons(Action::Fold), [Reason::NeedlessFold]);
    assert_eq!(advice.reasons(Action::Call), []);
}

#[test]
fn a_denomination_changes_the_words_and_no_reason() {
    let hand = checked_to();
    let chips = Situation::assess(hand.view_to_act().unwrap(), hand.context()).unwrap();
    let dollars = chips.clone().worded_in(Denomination::money(2, "USD"));
    let line = |it: &Situation| it.advice.nearest(Action::Check).unwrap().lines.concat();
    assert!(
        line(&chips).contains("a pot of 1,250,") && line(&dollars).contains("a pot of $12.50,")
    );
    assert_eq!(dollars.doing(Action::RaiseTo(800)), "betting $8.00");
    assert_eq!(chips.advice.reasons(Action::Check), dollars.advice.reasons(Action::Check));
}

#[test]
fn a_standing_is_counted_from_the_nearer_end_and_is_never_nought() {
    assert_eq!(
        [0.0, 0.125, 0.5, 0.75, 1.0].map(Standing::of),
        [
            Standing::Top(1),
            Standing::Top(13),
            Standing::Top(50),
            Standing::Bottom(25),
            Standing::Bottom(1)
        ]
    );
}
