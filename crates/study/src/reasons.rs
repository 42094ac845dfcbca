//! Lets the engine make the next move of a hand, and says why it did.

use coach::driver::{HandInPlay, Next, Player};
use coach::reasons::Case;
use coach::words::{self, percent};
use holdem::cards::COMBOS;
use holdem::holding::Holding;
use holdem::{Event, Hand, Play, Seat, SeatView};
use opponents::{Decision, Grounds, RangeBasis};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::Unit;
use crate::coaching::{Holdings, Responses, rounded};
use crate::refusal::bad_hand;
use crate::seating::chair_of;

/// How far a step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// One action, street or show.
    #[default]
    Event,
    /// The watched seat's next turn, or the end of the hand.
    You,
    #[serde(alias = "end")]
    Hand,
}

/// One line of a hand's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Told {
    /// Absent for the dealer.
    pub seat: Option<usize>,
    pub text: String,
    pub reason: Option<String>,
}

/// Why one play was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reason {
    /// The play's place among the hand's events.
    pub at: usize,
    /// As its player sees it, cards and all.
    pub own: String,
    /// As the rest of the table sees it. It does not depend on the cards.
    pub public: String,
}

/// False if the hand is over, or a person is to act. The reason for a play is added to `reasons`.
pub(crate) fn advance(
    in_play: &mut HandInPlay,
    reasons: &mut Vec<Reason>,
) -> Result<bool, Refusal> {
    let unit = Unit::of(in_play.hand().record());
    let to_act = in_play.hand().table().choices().map(|choices| choices.seat);
    let is_coach =
        to_act.is_some_and(|seat| in_play.participants().players[seat.index()] == Player::Coach);
    let (event, own) = match is_coach.then(|| in_play.situation()).flatten() {
        Some(situation) => {
            let situation = situation.worded_in(unit.denomination());
            let best = situation.advice.best();
            let own = format!(
                "With {} this was the top move: “{}”",
                situation.cards.faces(),
                Case::for_best(&situation).in_words(&situation)
            );
            (Event::Play(Play::new(situation.seat(), best.action)), Some(own))
        }
        None => match in_play.peek() {
            Next::Event(event) => (
                event,
                in_play
                    .hand()
                    .view_to_act()
                    .zip(in_play.pending_decision())
                    .map(|(view, decision)| own_reason(view, &decision)),
            ),
            Next::Human | Next::Finished => return Ok(false),
        },
    };
    let at = in_play.hand().record().events.len();
    let odds = to_act.and_then(|seat| in_play.hand().table().pot_odds(seat));
    let rule =
        in_play.pending_decision().and_then(|decision| rule(decision.grounds, odds.is_some()));
    in_play.apply(event).map_err(bad_hand)?;
    if let Some((own, seat)) = own.zip(to_act) {
        let range = in_play.ranges().of(seat, RangeBasis::Read).clone();
        let table = in_play.hand().table();
        let public = match (rule, Holdings::of(&range, table.board())) {
            (Some(rule), _) => rule,
            _ if table.player(seat).folded => odds
                .map_or("A check would have been free.".into(), |odds| {
                    format!("A call needed {} equity.", percent(odds.needed_equity()))
                }),
            (_, Some(holdings)) => format!("That suggests {}.", holdings.in_words()),
            (_, None) => format!(
                "That suggests a range of about {} of hands.",
                percent((range.total() / COMBOS as f32).max(0.01))
            ),
        };
        reasons.push(Reason { at, own, public });
    }
    Ok(true)
}

/// What the bot would have gone by with any cards.
fn rule(grounds: Grounds, faces_bet: bool) -> Option<String> {
    match grounds {
        Grounds::Rule(baseline) => Some(format!("Its rule is to {}.", baseline.rule())),
        Grounds::Chart(chart) if faces_bet && chart.play_width > chart.raise_width + 0.005 => {
            Some(format!(
                "Here it raises the top {}, and calls down to {}.",
                percent(chart.raise_width),
                percent(chart.play_width)
            ))
        }
        Grounds::Chart(chart) => Some(format!(
            "Here it raises the top {}, and {} the rest.",
            percent(chart.raise_width),
            if faces_bet { "folds" } else { "checks" }
        )),
        Grounds::Mix { .. } => None,
    }
}

fn own_reason(view: SeatView, decision: &Decision) -> String {
    let (cards, faces_bet) = (view.cards.faces(), view.table.to_call(view.seat) > 0);
    let rule = rule(decision.grounds, faces_bet).unwrap_or_default();
    let grounds = match decision.grounds {
        Grounds::Rule(_) => rule,
        Grounds::Chart(chart) => {
            let hand = view.cards.starting_hand();
            let bluff = if chart.is_bluff(hand) { " This is one of its few bluffs." } else { "" };
            format!(
                "{cards} is in {} of hands. {rule}{bluff}",
                words::standing(chart.percentile(hand))
            )
        }
        Grounds::Mix { equity, mix } => {
            let holding = Holding::of(view.cards, view.table.board())
                .map_or(String::new(), |holding| holding.in_prose());
            let fold = if faces_bet { mix.fold } else { 0.0 };
            let raise = if view.table.choices().is_some_and(|choices| choices.raise.is_some()) {
                mix.raise
            } else {
                0.0
            };
            let mix = Responses {
                fold: rounded(fold),
                call: rounded(1.0 - fold - raise),
                raise: rounded(raise),
                faces_bet,
            };
            let price = view.table.pot_odds(view.seat).map_or(String::new(), |odds| {
                format!(", where a call needs {}", percent(odds.needed_equity()))
            });
            format!(
                "With {cards}, {holding}, it reckons on {} equity{price}. It would {}.",
                percent(equity),
                mix.in_words()
            )
        }
    };
    match decision.mistake {
        Some(mistake) => format!("{grounds} But it slipped, and {}.", mistake.did),
        None => grounds,
    }
}

/// Pairs each sentence of `log` with the reason for its event.
pub(crate) fn tell(
    hand: &Hand,
    log: Vec<String>,
    reasons: &[Reason],
    is_open: impl Fn(Seat) -> bool,
) -> Vec<Told> {
    let told = |(at, (event, text)): (usize, (&Event, String))| {
        let seat = match *event {
            Event::Play(Play { seat, .. }) | Event::Show { seat, .. } | Event::Muck { seat } => {
                Some(seat)
            }
            Event::Deal(_) => None,
        };
        let reason = reasons.iter().find(|reason| reason.at == at);
        let reason = reason
            .map(|reason| if seat.is_some_and(&is_open) { &reason.own } else { &reason.public });
        Told { seat: seat.map(|seat| chair_of(hand.table(), seat)), text, reason: reason.cloned() }
    };
    hand.record().events.iter().zip(log).enumerate().map(told).collect()
}
