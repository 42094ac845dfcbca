//! What comes after the top move. Each line is the engine's own answer to that future.

use advisor::Situation;
use coach::words::{self, counted, percent};
use holdem::{Action, Card, Hand, Seat, Suit};
use opponents::sizing;

use super::HeroView;

pub(super) fn next_turns(hero_view: &HeroView, situation: &Situation) -> Vec<String> {
    let best = situation.advice.best().action;
    if best == Action::Fold {
        return vec!["After the fold, watch how the others play: it sharpens your reads.".into()];
    }
    let lines: Vec<String> =
        against_aggression(hero_view, situation).into_iter().chain(next_card(situation)).collect();
    match lines.is_empty() {
        false => lines,
        true if situation.choices.is_all_in(best) => {
            vec!["That puts you all-in, with no decision left.".into()]
        }
        true => vec!["That is your last decision in this hand.".into()],
    }
}

/// Supposes that one opponent bets or raises the usual size after the top move, and the rest give way.
fn against_aggression(hero_view: &HeroView, situation: &Situation) -> Option<String> {
    let mut hand = hero_view.hand.clone();
    hand.act(situation.advice.best().action).ok()?;
    let raiser = situation.main_opponent.filter(|&seat| reaching(&hand, seat).is_some());
    let raiser = raiser.or(hand.table().choices().map(|choices| choices.seat))?;
    let mut hand = reaching(&hand, raiser)?;
    let (table, choices) = (hand.table(), hand.table().choices()?);
    let raise = match choices.opens_betting {
        true => sizing::pot_raise(table, choices, 2.0 / 3.0),
        false => sizing::committed_raise(table, choices, 3.0 * table.level() as f32),
    };
    let Action::RaiseTo(to) = raise else { return None };
    hand.act(raise).ok()?;
    let hand = reaching(&hand, hero_view.seat)?;
    let then = Situation::assess(hand.view(hero_view.seat)?, hand.context())?;
    let unit = hero_view.unit();
    Some(format!(
        "If {} {} {}, the top move becomes {}.",
        hand.table().name(raiser),
        if choices.opens_betting { "bets" } else { "raises to" },
        unit.text(to),
        unit.doing(then.advice.best().action, then.choices)
    ))
}

/// The hand once everyone before `seat` has checked or folded. Absent if the street ends first.
fn reaching(hand: &Hand, seat: Seat) -> Option<Hand> {
    let mut hand = hand.clone();
    loop {
        let choices = hand.table().choices()?;
        if choices.seat == seat {
            return Some(hand);
        }
        hand.act(choices.check_or_fold()).ok()?;
    }
}

fn next_card(situation: &Situation) -> Option<String> {
    if situation.choices.is_all_in(situation.advice.best().action) {
        return None;
    }
    let Some(postflop) = situation.postflop() else {
        let table = &situation.table;
        let is_last = situation.main_opponent.is_some_and(|other| other < situation.seat());
        let other = table.name(situation.main_opponent?);
        return Some(format!(
            "After the flop you would act {} {other}.",
            if is_last { "after" } else { "before" }
        ));
    };
    let (outs, street) = (postflop.outs?, situation.table.street().next()?.name());
    if outs.count() == 0 {
        return Some(format!("No {street} card is a clean out, so judge the hand as it stands."));
    }
    let flush = Suit::ALL.into_iter().find(|&suit| outs.cards.in_suit(suit).count_ones() >= 7);
    let mut others: Vec<Card> =
        outs.cards.iter().filter(|card| Some(card.suit()) != flush).collect();
    others.sort_by(|a, b| b.cmp(a));
    let mut kinds: Vec<String> = flush
        .map(|suit| suit.name().into())
        .into_iter()
        .chain(others.iter().map(|card| card.rank().plural()))
        .collect();
    kinds.dedup();
    Some(format!(
        "You have {} on the {street}, {} to come: {}.",
        counted(outs.count(), "clean out"),
        percent(outs.chance_within(1)),
        words::listed(&kinds)
    ))
}
