//! Practice deals: real hands, played by bots up to the moment that a skill is about.

use advisor::Situation;
use holdem::{Event, Play, Rng, RuleError, Seat, Street};
use opponents::Bot;

use super::{DealInputs, Game, HandInPlay, Next, Plan, Player};
use crate::skills::{Setting, Skill, Verdict};

/// How often the rule of thumb is the wrong answer, so that it cannot be followed blindly.
const FOIL_RATE: f32 = 0.3;
/// Hands watched before practice starts, so that there are reads to go on.
const WARM_UP_HANDS: usize = 40;
/// Only a deal in which the seat holds one of this share of hands is played on for a skill after the flop.
const PLAYABLE: f32 = 0.5;
/// In big blinds, the shortest stack that is practised.
const SHORTEST: u64 = 7;

/// The decision that a deal should arrive at.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub setting: Setting,
    pub street: Option<Street>,
    pub fits: &'a dyn Fn(&Situation) -> bool,
}

impl Game {
    /// Tries one shuffle. Absent if it does not arrive at the skill's spot, with the answer that is wanted.
    pub(super) fn try_practice_deal(
        &mut self,
        skill: &Skill,
        wants_foil: bool,
        inputs: DealInputs,
    ) -> Result<Option<HandInPlay>, RuleError> {
        let fits = |situation: &Situation| fits(skill, wants_foil, situation);
        let search = Search { setting: skill.drill.setting, street: None, fits: &fits };
        self.try_deal(search, inputs)?.map(|in_play| in_play.into_practice(skill.id)).transpose()
    }

    pub(super) fn try_deal(
        &mut self,
        search: Search,
        inputs: DealInputs,
    ) -> Result<Option<HandInPlay>, RuleError> {
        let is_after_flop = search.setting == Setting::AfterFlop;
        self.plan.buy_in = match search.setting {
            Setting::ShortStacks => {
                self.plan.big_blind * (SHORTEST + Rng::from_entropy(inputs.chance).below(8) as u64)
            }
            _ => Plan::default().buy_in,
        };
        let mut in_play = self.deal_afresh(inputs)?;
        let Some(hero) = in_play.hand().context().hero else { return Ok(None) };
        if is_after_flop
            && in_play
                .hand()
                .view(hero)
                .is_none_or(|view| view.cards.starting_hand().percentile() > PLAYABLE)
        {
            return Ok(None);
        }
        while !in_play.hand().table().player(hero).folded {
            match in_play.peek() {
                Next::Finished => break,
                Next::Event(Event::Deal(_)) if !is_after_flop => break,
                Next::Event(event) => in_play.apply(event)?,
                Next::Human => {
                    let street = in_play.hand().table().street();
                    let is_right_street = is_after_flop == (street > Street::Preflop)
                        && search.street.is_none_or(|wanted| wanted == street);
                    if is_right_street && in_play.situation().as_ref().is_some_and(search.fits) {
                        return Ok(Some(in_play));
                    }
                    play_for(&mut in_play, hero)?;
                }
            }
        }
        Ok(None)
    }

    pub(super) fn warm_up(&mut self, rng: &mut Rng, now: u64) -> Result<(), RuleError> {
        for _ in 0..WARM_UP_HANDS {
            let mut in_play = self.deal_afresh(DealInputs::seeded(rng, now))?;
            in_play.play_on()?;
            while let Some(choices) = in_play.hand().table().choices() {
                play_for(&mut in_play, choices.seat)?;
                in_play.play_on()?;
            }
            super::hand_in_play::watch(
                in_play.hand(),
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
    fn deal_afresh(&mut self, inputs: DealInputs) -> Result<HandInPlay, RuleError> {
        let buy_in = self.plan.buy_in;
        self.chairs.iter_mut().for_each(|chair| (chair.stack, chair.bought) = (buy_in, buy_in));
        let in_play = self.deal(inputs)?;
        self.hands_dealt -= 1;
        Ok(in_play)
    }
}

pub(super) fn wants_foil(rng: &mut Rng) -> bool {
    rng.chance(FOIL_RATE)
}

fn play_for(in_play: &mut HandInPlay, seat: Seat) -> Result<(), RuleError> {
    let action = in_play.ask(Bot::Base, seat).map_or(holdem::Action::Fold, |play| play.action);
    in_play.apply(Event::Play(Play::new(seat, action)))
}

/// A foil is the same spot with the other answer. Otherwise the best action must count as right.
pub(super) fn fits(skill: &Skill, wants_foil: bool, situation: &Situation) -> bool {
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
