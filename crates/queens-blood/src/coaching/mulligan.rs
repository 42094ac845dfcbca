//! Which opening cards to send back. Every tile starts at rank 1, so a hand lives on its cheap cards.

use std::cmp::Reverse;

use serde::Serialize;

use crate::prose::{counted, listed};
use crate::{Ability, Card, Cost, Side, Status, View, Whose};

/// With this many cards of cost 1, the first turns are safe.
const ENOUGH_CHEAP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Keep,
    Marginal,
    Return,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CardAdvice {
    pub card_id: Card,
    pub card_name: &'static str,
    pub tier: Tier,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MulliganAdvice {
    pub summary: String,
    /// In the hand's order.
    pub cards: Vec<CardAdvice>,
    /// The curve, early pressure, synergy and the match-up.
    pub reasons: Vec<String>,
    pub if_kept: String,
}

fn is_cheap(card: Card) -> bool {
    card.cost() == Cost::Pawns(1)
}

fn is_opener(card: Card) -> bool {
    is_cheap(card) && card.pattern().forward_pawns() > 0
}

fn count(cards: &[Card], test: fn(Card) -> bool) -> usize {
    cards.iter().filter(|&&card| test(card)).count()
}

impl MulliganAdvice {
    pub fn of(view: &View) -> Self {
        let cards: Vec<CardAdvice> = (view.hand.iter().enumerate())
            .map(|(place, &card)| {
                let (tier, reason) = judge(view, place, card);
                CardAdvice { card_id: card, card_name: card.name(), tier, reason: reason.into() }
            })
            .collect();
        let mut advice =
            Self { summary: String::new(), cards, reasons: Vec::new(), if_kept: plan(view) };
        let returned = advice.returned();
        advice.summary = match &returned[..] {
            [] => "Keep this hand.".into(),
            cards => format!("Return {}.", listed(cards, "and")),
        };
        advice.reasons = reasons(view, returned.len());
        advice
    }

    pub fn returned(&self) -> Vec<Card> {
        self.cards.iter().filter(|it| it.tier == Tier::Return).map(|it| it.card_id).collect()
    }
}

fn judge(view: &View, place: usize, card: Card) -> (Tier, &'static str) {
    let hand = &view.hand;
    let (cheap, openers) = (count(hand, is_cheap), count(hand, is_opener));
    let strongest_of_cost = (hand.iter().enumerate())
        .filter(|(_, held)| held.cost() == card.cost())
        .min_by_key(|(_, held)| Reverse((held.pattern().forward_pawns().min(1), held.power())))
        .is_some_and(|(strongest, _)| strongest == place);
    match card.cost() {
        _ if is_opener(card) => (Tier::Keep, "Playable at once, and it claims ground ahead."),
        Cost::Pawns(1)
            if openers == 0 && count(&view.deck, is_opener) >= 3 && !strongest_of_cost =>
        {
            (Tier::Return, "It claims nothing ahead, and neither do your other cheap cards.")
        }
        Cost::Pawns(1) => (Tier::Marginal, "Playable at once, but it claims nothing ahead."),
        _ if count(&view.deck, is_cheap) == 0 && card.cost() == Cost::Pawns(2) => {
            (Tier::Marginal, "It must wait for rank 2, but the deck holds nothing cheaper.")
        }
        Cost::Pawns(2) if cheap >= 2 && strongest_of_cost => {
            (Tier::Keep, "Your cheap cards can raise a tile to rank 2 for it.")
        }
        Cost::Pawns(2) if cheap >= ENOUGH_CHEAP => {
            (Tier::Marginal, "It waits for a second tile of rank 2, which this hand can afford.")
        }
        Cost::Pawns(2) => (Tier::Return, "It needs rank 2, and the hand is short of cheap cards."),
        Cost::Replace => (Tier::Return, "It needs a card to replace, so it is dead early."),
        _ => (Tier::Return, "It needs rank 3, so it is dead early."),
    }
}

fn reasons(view: &View, returned: usize) -> Vec<String> {
    let (hand, deck) = (&view.hand, &view.deck);
    let costing = |cost| hand.iter().filter(|card| card.cost() == Cost::Pawns(cost)).count();
    let dear = hand.len() - costing(1) - costing(2);
    let mut lines = vec![
        format!("Curve: {} at cost 1, {} at cost 2, {dear} dearer.", costing(1), costing(2)),
        format!(
            "Early pressure: {} can claim ground from the first turn.",
            counted(count(hand, is_opener), "card")
        ),
    ];
    if returned > 0 {
        let others = deck.len() - count(deck, is_cheap);
        let miss = |drawn| {
            others.saturating_sub(drawn) as f64 / deck.len().saturating_sub(drawn).max(1) as f64
        };
        let chance = 100.0 * (1.0 - (0..returned).map(miss).product::<f64>());
        lines.push(format!("Drawing {returned} finds a card of cost 1 {chance:.0}% of the time."));
    }
    lines.extend(synergy(hand));
    if !view.profile.is_empty() {
        let quick = count(&view.profile, is_opener);
        let harmful = count(&view.profile, |card| card.ability().harms_enemies());
        lines.push(format!(
            "Match-up: of {} in the profile, {quick} can race you from the first turn and {harmful} can weaken or destroy yours.",
            counted(view.profile.len(), "card")
        ));
    }
    lines
}

fn synergy(hand: &[Card]) -> Option<String> {
    use crate::Moment::{FirstEnhanced, FirstReaches};
    let wants_enhancing = |card: &&Card| {
        matches!(
            card.ability(),
            Ability::Change(FirstEnhanced | FirstReaches(_), ..)
                | Ability::MoodAura(_)
                | Ability::Scales(
                    Whose::Allies | Whose::Both,
                    Status::Enhanced | Status::Either,
                    _
                )
        )
    };
    hand.iter().filter(wants_enhancing).find_map(|&payoff| {
        let source =
            hand.iter().find(|&&card| card != payoff && card.ability().enhances_allies())?;
        Some(format!("Synergy: {source} enhances cards, which {payoff} turns to account."))
    })
}

fn plan(view: &View) -> String {
    let home = crate::Board::opening(view.board.rules());
    let side: Side = view.side;
    let plays = home.legal_moves(side, &view.hand).into_iter().filter(|it| it.card().is_some());
    let outcomes = plays.filter_map(|played| home.outcome(side, played).ok());
    let widest = outcomes
        .max_by_key(|it| (it.claimed().size(), it.ranked_up().size(), it.after.margin(side)));
    let Some(first) = widest else {
        return "If you keep this hand, you must pass until you draw a card of cost 1.".into();
    };
    let rest = crate::cards::without(&view.hand, first.played.card().as_slice());
    let playable = rest.into_iter().filter(|&card| !first.after.legal_tiles(side, card).is_empty());
    let then = playable.max_by_key(|card| card.power());
    let then =
        then.map_or("you then depend on your draws".into(), |card| format!("{card} can follow"));
    format!("If you keep this hand, {} claims the most ground, and {then}.", first.played)
}
