//! Practice deals: real hands, played by bots up to the moment that a skill is about.

use advisor::Situation;
use holdem::{Event, Play, Rng, RuleError, Seat};
use opponents::Bot;

use super::{Game, Next, Occasion, Player, Round};
use crate::skills::{Skill, Verdict};

/// How often the rule of thumb is the wrong answer, so that it cannot be followed blindly.
const FOIL_RATE: f32 = 0.3;
/// Hands watched before practice starts, so that there are reads to go on.
const WARM_UP_HANDS: usize = 40;
/// Only a deal in which the seat holds one of this share of hands is played on for a skill after the flop.
const PLAYABLE: f32 = 0.5;

impl Game {
    /// Tries one shuffle. Absent if it does not arrive at the skill's spot, with the answer that is wanted.
    pub(super) fn try_practice_deal(
        &mut self,
        skill: &Skill,
        wants_foil: bool,
        occasion: Occasion,
    ) -> Result<Option<Round>, RuleError> {
        let mut round = self.deal_afresh(occasion)?;
        let Some(hero) = round.hand().context().hero else { return Ok(None) };
        if skill.gate > 1
            && round
                .hand()
                .view(hero)
                .is_none_or(|view| view.cards.starting_hand().percentile() > PLAYABLE)
        {
            return Ok(None);
        }
        while !round.hand().table().player(hero).folded {
            match round.peek() {
                Next::Finished => break,
                Next::Event(event) => round.apply(event)?,
                Next::Human => {
                    let is_right_street = (skill.gate > 1)
                        == (round.hand().table().street() > holdem::Street::Preflop);
                    if is_right_street
                        && round
                            .situation()
                            .is_some_and(|situation| fits(skill, wants_foil, &situation))
                    {
                        return round.into_practice(skill.id).map(Some);
                    }
                    play_for(&mut round, hero)?;
                }
            }
        }
        Ok(None)
    }

    pub(super) fn warm_up(&mut self, rng: &mut Rng, now: u64) -> Result<(), RuleError> {
        for _ in 0..WARM_UP_HANDS {
            let mut round = self.deal_afresh(Occasion::seeded(rng, now))?;
            round.play_on()?;
            while let Some(choices) = round.hand().table().choices() {
                play_for(&mut round, choices.seat)?;
                round.play_on()?;
            }
            super::round::watch(
                round.hand(),
                self.chairs.iter_mut().map(|chair| &mut chair.observed),
            );
        }
        self.chairs
            .iter_mut()
            .filter(|chair| chair.player == Player::Human)
            .for_each(|chair| chair.observed = Default::default());
        Ok(())
    }

    /// With everyone back at the buy-in, and without counting as a hand of the game.
    fn deal_afresh(&mut self, occasion: Occasion) -> Result<Round, RuleError> {
        let buy_in = self.plan.buy_in;
        self.chairs.iter_mut().for_each(|chair| (chair.stack, chair.bought) = (buy_in, buy_in));
        let round = self.deal(occasion)?;
        self.hands_dealt -= 1;
        Ok(round)
    }
}

pub(super) fn wants_foil(rng: &mut Rng) -> bool {
    rng.chance(FOIL_RATE)
}

fn play_for(round: &mut Round, seat: Seat) -> Result<(), RuleError> {
    let action = round.ask(Bot::Base, seat).map_or(holdem::Action::Fold, |play| play.action);
    round.apply(Event::Play(Play::new(seat, action)))
}

/// A foil is the same spot with the other answer. Otherwise the best action must count as right.
fn fits(skill: &Skill, wants_foil: bool, situation: &Situation) -> bool {
    let best = situation.advice.best().action;
    let is_right = || {
        (skill.judge)(situation, best)
            .is_some_and(|judgement| judgement.verdict == Verdict::Correct)
    };
    let is_spot = !situation.is_forced() && (skill.drill.spot)(situation);
    is_spot
        && if wants_foil {
            !(skill.drill.usual)(best)
        } else {
            (skill.drill.usual)(best) && (skill.triggers)(situation) && is_right()
        }
}
