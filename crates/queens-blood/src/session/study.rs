//! Looking back over a match: analysis, its branches, and the decisions that a review weighs.

use protocol::{Refusal, SessionMode, Voice, payload};
use serde_json::Value;

use super::{Entry, Episode, FORMAT_VERSION, MOST_BRANCHES, Origin, Session, Snapshot, replay};
use crate::cards::plain_text;
use crate::{Board, Card, Code, Decision, Rules, Shown, Side, Turn, text_board};

impl Snapshot {
    /// A position known only by its board. The turns so far are reckoned from the cards on it.
    pub fn of_board(board: Board, to_move: Side) -> Self {
        let shown = Side::BOTH.map(|side| {
            let cards = board.cards_of(side).into_iter().filter_map(|tile| board.card(tile));
            Shown { played: cards.filter(|card| !card.is_token()).collect(), tokens: Vec::new() }
        });
        let taken = shown.iter().map(|shown| shown.played.len() as u16).sum::<u16>();
        let first = if taken.is_multiple_of(2) { to_move } else { to_move.other() };
        let turn = Turn { first, taken, passes: 0 };
        Self {
            version: FORMAT_VERSION,
            board,
            turn,
            shown,
            hands: [None, None],
            decks: [vec![], vec![]],
            unreported_draws: None,
        }
    }
}

impl Session {
    /// Any match, opened with everything visible.
    pub fn analysis_of(episode: Episode, voice: Voice) -> Result<Self, Refusal> {
        Self::try_from(Episode {
            session_mode: SessionMode::Analysis,
            coaching_mode: voice,
            ..episode
        })
    }

    pub fn analysis_from(
        snapshot: Snapshot,
        voice: Voice,
        profile: Vec<Card>,
    ) -> Result<Self, Refusal> {
        Self::try_from(Episode {
            version: FORMAT_VERSION,
            session_mode: SessionMode::Analysis,
            coaching_mode: voice,
            origin: Origin::Snapshot(Box::new(snapshot)),
            profile,
            human: None,
            branches: vec![Vec::new()],
            branch: 0,
            advice: Vec::new(),
        })
    }

    /// From an exported episode or snapshot, or a text board, which is played under `rules`.
    pub fn analysis_of_text(text: &str, voice: Voice, rules: Rules) -> Result<Self, Refusal> {
        Code::LimitExceeded.unless(text.len() <= 5_000_000, "An episode is at most 5 MB.")?;
        let text = plain_text(text);
        let Some(json) = text.find('{').map(|start| text[start..].trim_end().trim_end_matches('`'))
        else {
            let board = Board::opening(rules).corrected(&text_board::read(&text)?)?;
            return Self::analysis_from(Snapshot::of_board(board, Side::You), voice, Vec::new());
        };
        let value: Value = protocol::parse_json(json).map_err(|error| {
            Code::InvalidEpisode.because(format!("This is not whole JSON: {error}."))
        })?;
        // A line saved from the bridge has the export inside its reply.
        let value = value.get("result").unwrap_or(&value);
        match value.get("board") {
            Some(_) => Self::analysis_from(payload(value)?, voice, Vec::new()),
            None => Self::analysis_of(payload(value)?, voice),
        }
    }

    /// Applies the entry after the first `step` entries, on a new branch if there are later ones.
    pub fn apply_at(&mut self, step: usize, entry: Entry) -> Result<Vec<String>, Refusal> {
        if step < self.entries().len() {
            self.game_at(step).after(&entry)?;
            let branch = self.copy_branch(step)?;
            self.switch_branch(branch)?;
        }
        self.apply(entry)
    }

    pub(crate) fn check_analysis(&self) -> Result<(), Refusal> {
        Code::WrongSessionMode
            .unless(self.mode() == SessionMode::Analysis, "Only an analysis session can do that.")
    }

    /// Copies the current branch's first `step` entries to a new branch, and gives its number.
    pub fn copy_branch(&mut self, step: usize) -> Result<usize, Refusal> {
        self.check_analysis()?;
        let number = self.episode.branches.len();
        Code::LimitExceeded.unless(number < MOST_BRANCHES, "There are at most 50 branches.")?;
        let entries = self.entries().get(..step).ok_or_else(|| {
            let last = self.entries().len();
            Code::UnknownBranch.because(format!("This branch has steps 0 to {last}."))
        })?;
        self.episode.branches.push(entries.to_vec());
        Ok(number)
    }

    pub fn switch_branch(&mut self, branch: usize) -> Result<(), Refusal> {
        self.check_analysis()?;
        let entries = self.episode.branches.get(branch).ok_or_else(|| {
            let last = self.episode.branches.len() - 1;
            Code::UnknownBranch.because(format!("The branches are numbered 0 to {last}."))
        })?;
        self.games = replay(&self.episode.origin, entries)?;
        self.episode.branch = branch;
        Ok(())
    }

    /// The match before the entry at `step`, for `side` to choose again knowing only what it knew. The engine
    /// answers if it dealt the match, and otherwise the player enters both sides' moves.
    pub fn retry(&self, step: usize, side: Side) -> Result<Self, Refusal> {
        let entries = self.entries()[..step.min(self.entries().len())].to_vec();
        let is_dealt = matches!(&self.episode.origin, Origin::Dealt { decks, .. } if decks.iter().all(|deck| !deck.is_empty()))
            && entries.iter().all(|entry| entry.side().is_some());
        Self::try_from(Episode {
            session_mode: if is_dealt { SessionMode::SelfPlay } else { SessionMode::Analysis },
            human: if is_dealt { Some(side) } else { self.episode.human },
            branches: vec![entries],
            branch: 0,
            advice: Vec::new(),
            ..self.episode.clone()
        })
    }

    /// Each move that the side chose, with only what it knew then: a review has no hindsight.
    pub fn decisions(&self, side: Side, budget: u32) -> Vec<Decision> {
        let decision = |(step, entry): (usize, &Entry)| match *entry {
            Entry::Move { side: mover, played } if mover == side && !self.was_corrected(step) => {
                let mut request = self.request_at(step, side, budget);
                request.open_cards = None;
                let legal = request.view.legal_moves();
                (legal.len() > 1 && legal.contains(&played)).then_some(Decision {
                    step,
                    played,
                    request,
                })
            }
            _ => None,
        };
        self.entries().iter().enumerate().filter_map(decision).collect()
    }
}
