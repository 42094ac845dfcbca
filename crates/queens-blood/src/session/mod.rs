//! A match in one of the three session modes. The pages and the bridge both drive this.

mod game;
mod observed;
mod record;
mod resync;
mod seat;
mod setup;
mod study;

pub(crate) use game::MISSING_DRAW;
pub use game::{Game, Phase};
#[doc(hidden)]
pub use observed::CardRef as Sighting;
pub use observed::{CardRef, DESYNC, Observed, differences, differences_in_words};
use protocol::{Refusal, SessionMode, Voice};
pub use record::{AdviceRecord, Entry, Episode, FORMAT_VERSION, Origin, Snapshot};
use serde::{Deserialize, Serialize};
pub use setup::Setup;

use crate::decks::check_partial;
use crate::{Card, Code, Findings, MulliganAdvice, SearchRequest, Side, View};

const MOST_ENTRIES: usize = 500;
const MOST_BRANCHES: usize = 50;

/// It is stored as its [`Episode`], and replayed, and so checked, as it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Episode", try_from = "Episode")]
pub struct Session {
    episode: Episode,
    /// The current branch before its first entry, and after each.
    games: Vec<Game>,
}

fn check_version(version: u32) -> Result<(), Refusal> {
    Code::InvalidEpisode.unless(
        version == FORMAT_VERSION,
        &format!("This is in format {version}, and this Cardcaddy reads format {FORMAT_VERSION}."),
    )
}

fn check_length(entries: usize) -> Result<(), Refusal> {
    Code::LimitExceeded.unless(entries <= MOST_ENTRIES, "A match holds at most 500 entries.")
}

fn replay(origin: &Origin, entries: &[Entry]) -> Result<Vec<Game>, Refusal> {
    check_length(entries.len())?;
    let mut games = vec![Game::new(origin)?];
    for (step, entry) in entries.iter().enumerate() {
        let (game, _) = games[step].after_stored(entry).map_err(|refusal| {
            Code::InvalidEpisode
                .because(format!("Entry {} cannot be replayed: {refusal}", step + 1))
        })?;
        games.push(game);
    }
    Ok(games)
}

impl TryFrom<Episode> for Session {
    type Error = Refusal;

    fn try_from(episode: Episode) -> Result<Self, Refusal> {
        check_version(episode.version)?;
        check_partial(&episode.profile)?;
        let branches = episode.branches.len();
        Code::LimitExceeded.unless(branches <= MOST_BRANCHES, "There are at most 50 branches.")?;
        Code::InvalidEpisode.unless(episode.branch < branches, "The current branch is missing.")?;
        let suits_mode = match (episode.session_mode, &episode.origin) {
            (SessionMode::LiveCoaching, Origin::Reported { .. }) => episode.human.is_none(),
            (SessionMode::SelfPlay, Origin::Dealt { decks, .. }) => {
                decks.iter().all(|deck| !deck.is_empty())
            }
            (mode, _) => mode == SessionMode::Analysis,
        };
        Code::InvalidEpisode
            .unless(suits_mode, "The session mode does not fit how the match began.")?;
        for branch in &episode.branches {
            replay(&episode.origin, branch)?;
        }
        Ok(Self { games: replay(&episode.origin, &episode.branches[episode.branch])?, episode })
    }
}

impl From<Session> for Episode {
    fn from(session: Session) -> Self {
        session.episode
    }
}

impl Session {
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn mode(&self) -> SessionMode {
        self.episode.session_mode
    }

    pub fn voice(&self) -> Voice {
        self.episode.coaching_mode
    }

    pub fn entries(&self) -> &[Entry] {
        &self.episode.branches[self.episode.branch]
    }

    pub fn game(&self) -> &Game {
        self.game_at(usize::MAX)
    }

    /// The game after that many entries, or after all of them.
    pub fn game_at(&self, step: usize) -> &Game {
        &self.games[step.min(self.games.len() - 1)]
    }

    /// The side that the player sits on.
    pub fn player(&self) -> Side {
        self.episode.human.unwrap_or_default()
    }

    /// Whether the player may see that side's cards and act with them.
    pub fn check_access(&self, side: Side) -> Result<(), Refusal> {
        let open = side == self.player()
            || match self.mode() {
                SessionMode::LiveCoaching => false,
                SessionMode::SelfPlay => self.episode.human.is_none(),
                SessionMode::Analysis => true,
            };
        Code::HiddenInformation.unless(open, "The other side's cards are hidden in this session.")
    }

    pub fn view(&self, side: Side) -> View {
        self.view_at(usize::MAX, side)
    }

    pub fn view_at(&self, step: usize, side: Side) -> View {
        let profile: &[Card] = if side == self.player() { &self.episode.profile } else { &[] };
        self.game_at(step).view(side, profile)
    }

    /// The seed is the turn's number, so it says nothing about the shuffle.
    pub fn request_at(&self, step: usize, side: Side, budget: u32) -> SearchRequest {
        let game = self.game_at(step);
        let open_cards = game.open_cards(side).filter(|_| self.mode() == SessionMode::Analysis);
        SearchRequest {
            view: self.view_at(step, side),
            seed: game.turn().taken.into(),
            budget,
            open_cards,
        }
    }

    pub fn request(&self, side: Side, budget: u32) -> SearchRequest {
        self.request_at(usize::MAX, side, budget)
    }

    /// Returns warnings. A refused entry changes nothing.
    pub fn apply(&mut self, entry: Entry) -> Result<Vec<String>, Refusal> {
        let is_report =
            matches!(entry, Entry::Hand { .. } | Entry::Draw { .. } | Entry::Resync { .. });
        Code::WrongSessionMode.unless(
            !is_report || self.mode() != SessionMode::SelfPlay,
            "In self-play the engine deals the cards and keeps the board.",
        )?;
        check_length(self.entries().len() + 1)?;
        if self.mode() == SessionMode::LiveCoaching && self.unmakes_last_move(&entry) {
            let mut before = self.clone();
            before.undo()?;
            let mut warnings = before.apply_last(entry)?;
            warnings.push("The last reported move was taken back.".into());
            *self = before;
            return Ok(warnings);
        }
        self.apply_last(entry)
    }

    fn apply_last(&mut self, entry: Entry) -> Result<Vec<String>, Refusal> {
        let (game, warnings) = self.game().after(&entry)?;
        self.games.push(game);
        self.episode.branches[self.episode.branch].push(entry);
        Ok(warnings)
    }

    /// The engine takes the mulligan that it would advise, for each side that it plays.
    pub fn take_engine_mulligans(&mut self) -> Result<(), Refusal> {
        for side in Side::BOTH {
            if self.episode.human != Some(side) && self.game().may_mulligan(side) {
                let returned = MulliganAdvice::of(&self.view(side)).returned();
                self.apply(Entry::Mulligan { side, returned, drawn: Vec::new() })?;
            }
        }
        Ok(())
    }

    /// How many entries an undo would leave. Against the engine it goes back to the person's turn.
    fn undo_point(&self) -> Option<usize> {
        let human = self.episode.human.filter(|_| self.mode() == SessionMode::SelfPlay);
        self.entries().iter().rposition(|entry| human.is_none() || entry.side() == human)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let kept = self.undo_point();
        let kept = kept.ok_or_else(|| Code::NothingToUndo.because("There is nothing to undo."))?;
        let branch = self.episode.branch;
        self.games.truncate(kept + 1);
        self.episode.branches[branch].truncate(kept);
        self.episode.advice.retain(|advice| advice.branch != branch || advice.step <= kept);
        Ok(())
    }

    /// Keeps what was advised at this point, for the exported episode.
    pub fn log_advice(&mut self, side: Side, findings: &Findings) {
        let (branch, step) = (self.episode.branch, self.entries().len());
        let log = &mut self.episode.advice;
        log.retain(|advice| (advice.branch, advice.step, advice.side) != (branch, step, side));
        log.push(AdviceRecord {
            branch,
            step,
            side,
            top_moves: findings.moves.iter().take(3).map(|ranked| ranked.played).collect(),
            likely_lane: findings.prediction.likely_lane,
            dangerous_tiles: findings.prediction.dangerous_tiles.iter().map(|it| it.tile).collect(),
        });
    }
}
