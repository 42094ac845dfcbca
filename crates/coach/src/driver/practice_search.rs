//! Finds a practice deal for a skill, and starts a session on it.

use holdem::{Rng, RuleError};

use super::{DealInputs, Game, Plan, Purpose, SavedSession, Session, practice};
use crate::skills::Skill;

/// After this many shuffles a practice deal takes either answer.
const PATIENCE: u32 = 1_500;

/// A search for a practice deal, made a few shuffles at a time so that a page stays responsive.
#[derive(Clone, Debug)]
pub struct PracticeSearch {
    game: Game,
    skill: &'static Skill,
    wants_foil: bool,
    rng: Rng,
    now: u64,
    shuffles: u32,
}

impl PracticeSearch {
    /// Carries on with the opponents of `current` if that is practice too.
    pub fn new(
        skill: &'static Skill,
        current: Option<&Session>,
        inputs: DealInputs,
    ) -> Result<Self, RuleError> {
        let mut rng = Rng::from_entropy(inputs.shuffle);
        let game = match current.filter(|session| session.practised().is_some()) {
            Some(session) => session.game().clone(),
            None => {
                let info = current.map_or(Plan::default().info, |session| session.game().plan.info);
                let mut game = Game::new(Plan { top_up: true, info, ..Plan::default() }, &mut rng);
                game.warm_up(&mut rng, inputs.now)?;
                game
            }
        };
        Ok(Self {
            game,
            skill,
            wants_foil: practice::wants_foil(&mut rng),
            rng,
            now: inputs.now,
            shuffles: 0,
        })
    }

    /// Tries one more shuffle, and gives the session that takes over from `current` if it fits.
    pub fn step(&mut self, current: Option<&Session>) -> Result<Option<Session>, RuleError> {
        self.shuffles += 1;
        let wants_foil =
            if self.shuffles > PATIENCE { self.rng.chance(0.5) } else { self.wants_foil };
        let Some(in_play) = self.game.try_practice_deal(
            self.skill,
            wants_foil,
            DealInputs::seeded(&mut self.rng, self.now),
        )?
        else {
            return Ok(None);
        };
        let mut saved =
            SavedSession::new(self.game.clone(), in_play, Purpose::Practice(self.skill.id.into()));
        saved.game.hands_dealt += 1;
        if let Some(practising) = current.filter(|session| session.practised().is_some()) {
            saved.memory = practising.saved.memory.clone();
            saved.memory.start_hand();
            saved.parked = practising.saved.parked.clone();
        } else {
            saved.parked = current.map(Session::to_park);
        }
        Session::resume(saved).map(Some)
    }
}
