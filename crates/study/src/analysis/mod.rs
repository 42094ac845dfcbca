//! Analysis: every known card is in view. It holds lines, each a hand and a place in it. A loaded hand is
//! never overwritten: a change in the middle of one starts a branch.

mod deep_review;
mod edits;
mod line;
mod play_out;
mod review;
mod solution;
mod spot;

use protocol::{Refusal, SessionMode, Voice};
use serde::{Deserialize, Serialize};

pub use deep_review::DeepReview;
pub use line::{Line, Origin};
pub use play_out::Branch;
pub use review::{Review, Share, StreetEquity};
pub use solution::{Solution, SolvedMove, Strategy};
pub use spot::Spot;

use crate::refusal::{check_format, nothing_to_undo};

use crate::{Code, Episode, FORMAT, HeroView, MAX_EPISODE_HANDS, Snapshot};

pub const MAX_LINES: usize = 2 * MAX_EPISODE_HANDS;
const MAX_UNDO: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    #[serde(deserialize_with = "crate::refusal::known_format")]
    format: u32,
    voice: Voice,
    #[serde(rename = "shelf")]
    variations: Variations,
    #[serde(skip)]
    undo: Vec<Variations>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Variations {
    /// Shared, since every undo step holds a copy.
    lines: Vec<std::sync::Arc<Line>>,
    current: usize,
}

impl Analysis {
    pub fn new(voice: Voice) -> Self {
        Self { format: FORMAT, voice, variations: Variations::default(), undo: Vec::new() }
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = &Line> {
        self.variations.lines.iter().map(AsRef::as_ref)
    }

    /// The number of the line in view.
    pub fn current(&self) -> usize {
        self.variations.current
    }

    pub fn line(&self) -> Result<&Line, Refusal> {
        self.lines().nth(self.variations.current).ok_or_else(|| {
            Code::NothingLoaded.because("No hand is loaded yet. Load one, or build a spot.")
        })
    }

    /// Replaces every line, and shows the first.
    pub fn load(&mut self, snapshots: &[Snapshot]) -> Result<(), Refusal> {
        if !(1..=MAX_LINES).contains(&snapshots.len()) {
            return Err(Code::OverLimit.because(format!(
                "1 to {MAX_LINES} hands can be loaded at once, not {}.",
                snapshots.len()
            )));
        }
        let lines = snapshots
            .iter()
            .map(|snapshot| Line::new(snapshot).map(Into::into))
            .collect::<Result<_, _>>()?;
        self.commit(Variations { lines, current: 0 });
        Ok(())
    }

    /// Each hand opens at its end.
    pub fn load_episode(&mut self, episode: &Episode) -> Result<(), Refusal> {
        check_format(episode.format, "episode")?;
        self.load(&episode.hands.iter().map(|hand| Snapshot::of(&hand.record)).collect::<Vec<_>>())
    }

    /// Any hand history that `cardcaddy replay` reads.
    pub fn load_history(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let file =
            histories::HistoryFile::open(bytes).map_err(|error| Code::InvalidHand.citing(error))?;
        let snapshot = |entry: histories::Entry| {
            entry
                .result
                .map(|replayed| Snapshot::of(replayed.hand.record()))
                .map_err(|error| Code::InvalidHand.citing(error))
        };
        let snapshots: Vec<Snapshot> =
            file.hands().take(MAX_LINES + 1).map(snapshot).collect::<Result<_, _>>()?;
        self.load(&snapshots)
    }

    pub fn episode(&self) -> Episode {
        Episode::new(
            SessionMode::Analysis,
            self.voice,
            self.lines().map(|line| line.snapshot().record),
        )
    }

    /// Shows a line, at a point, from a seat. Whatever is absent stays. Looking is not a change to undo.
    pub fn look(
        &mut self,
        number: Option<usize>,
        at: Option<usize>,
        you: Option<usize>,
    ) -> Result<(), Refusal> {
        let (last, number) = (
            self.line().map(|_| self.variations.lines.len() - 1)?,
            number.unwrap_or(self.variations.current),
        );
        let line = self.lines().nth(number).ok_or_else(|| {
            Code::OutOfRange
                .because(format!("There is no line {number}: the lines are 0 to {last}."))
        })?;
        self.variations.lines[number] = line.seen(at, you)?.into();
        self.variations.current = number;
        Ok(())
    }

    /// For whoever is to act, or else for the coached seat.
    pub fn hero_view(&self) -> Result<HeroView, Refusal> {
        let line = self.line()?;
        let to_act = line.hand_now()?.table().choices().map(|choices| choices.seat);
        HeroView::new(line.record(), line.at(), to_act.unwrap_or(line.you()), self.voice)
    }

    /// A copy of the line in view becomes the line in view.
    pub fn clone_line(&mut self) -> Result<(), Refusal> {
        let line = self.line()?.copy_of(self.variations.current);
        self.add(line)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.variations = self.undo.pop().ok_or_else(nothing_to_undo)?;
        Ok(())
    }

    fn replace(&mut self, line: Line) {
        let mut variations = self.variations.clone();
        variations.lines[variations.current] = line.into();
        self.commit(variations);
    }

    fn add(&mut self, line: Line) -> Result<(), Refusal> {
        let mut lines = self.variations.lines.clone();
        if lines.len() >= MAX_LINES {
            return Err(
                Code::OverLimit.because(format!("A session holds up to {MAX_LINES} lines."))
            );
        }
        lines.push(line.into());
        self.commit(Variations { current: lines.len() - 1, lines });
        Ok(())
    }

    fn commit(&mut self, variations: Variations) {
        let before = std::mem::replace(&mut self.variations, variations);
        self.undo.extend((!before.lines.is_empty()).then_some(before));
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
    }
}
