use protocol::{Refusal, SessionMode, Voice};

use super::{Episode, FORMAT_VERSION, Origin, Session};
use crate::decks::check_whole;
use crate::{Card, Code, Rules, Side};

/// The choices made before a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: SessionMode,
    pub voice: Voice,
    pub rules: Rules,
    pub first: Side,
    /// Analysis may leave either deck empty.
    pub you_deck: Vec<Card>,
    /// Live coaching has none.
    pub enemy_deck: Vec<Card>,
    pub profile: Vec<Card>,
    pub seed: u64,
    pub human: Option<Side>,
}

impl Setup {
    pub fn new(mode: SessionMode, you_deck: Vec<Card>) -> Self {
        Self {
            mode,
            voice: Voice::default(),
            rules: Rules::default(),
            first: Side::You,
            you_deck,
            enemy_deck: Vec::new(),
            profile: Vec::new(),
            seed: 0,
            human: None,
        }
    }

    pub fn begin(self) -> Result<Session, Refusal> {
        let Self { mode, voice, rules, first, you_deck, enemy_deck, profile, seed, human } = self;
        Code::WrongSessionMode.unless(
            human.is_none() || mode == SessionMode::SelfPlay,
            "A person takes a side only in self-play.",
        )?;
        if mode == SessionMode::SelfPlay {
            for (deck, whose) in [(&you_deck, "Your deck"), (&enemy_deck, "The enemy's deck")] {
                check_whole(deck)
                    .map_err(|it| Refusal { message: format!("{whose}: {it}"), ..it })?;
            }
        }
        let origin = match mode {
            SessionMode::LiveCoaching => Origin::Reported { rules, first, deck: you_deck },
            _ => Origin::Dealt { rules, first, seed, decks: [you_deck, enemy_deck] },
        };
        let mut session = Session::try_from(Episode {
            version: FORMAT_VERSION,
            session_mode: mode,
            coaching_mode: voice,
            origin,
            profile,
            human,
            branches: vec![Vec::new()],
            branch: 0,
            advice: Vec::new(),
        })?;
        if human.is_some() {
            session.take_engine_mulligans()?;
        }
        Ok(session)
    }
}
