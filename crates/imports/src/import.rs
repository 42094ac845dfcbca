//! Reads uploads one hand at a time, setting aside duplicates and whatever is refused.

use std::collections::HashSet;
use std::fmt;

use histories::{HistoryFile, Replayed, Upload};
use holdem::Hand;
use serde::{Deserialize, Serialize};

use crate::identity::{earlier_ids, is_by_content, stable_id};

/// Of each cause, so that ten thousand Omaha hands do not hide the one that is broken.
const LISTED_PER_CAUSE: usize = 20;
pub const PROBLEMS_LISTED: usize = 500;

#[derive(Default)]
pub struct Import {
    /// Ids that were stored before this import.
    stored: HashSet<String>,
    has_ids_by_content: bool,
    seen: HashSet<String>,
    upload: Option<Upload>,
    file: Option<OpenFile>,
    tally: Tally,
}

struct OpenFile {
    name: String,
    file: HistoryFile,
    next: usize,
}

/// What one step came to.
pub enum Found {
    /// A hand that this import had not met. Its record has its [`stable_id`].
    Hand {
        hand: Box<Hand>,
        was_stored: bool,
    },
    Repeat,
    Refused(Problem),
    /// The next file was opened.
    File,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub files: u32,
    pub imported: u32,
    /// Hands that were already stored, or came twice.
    pub duplicates: u32,
    pub refused_hands: u32,
    pub refused_files: u32,
    /// The first few of each cause, and at most [`PROBLEMS_LISTED`].
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    /// Absent when the whole file is refused.
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}: line {line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl Import {
    pub fn new(stored: impl IntoIterator<Item = String>) -> Self {
        let stored: HashSet<String> = stored.into_iter().collect();
        Self {
            has_ids_by_content: stored.iter().any(|id| is_by_content(id)),
            stored,
            ..Self::default()
        }
    }

    /// Starts on a file or zip, leaving whatever was left of the one before.
    pub fn begin(&mut self, name: &str, bytes: Vec<u8>) {
        (self.upload, self.file) = (Some(Upload::new(name, bytes)), None);
    }

    /// Counts a file that the caller could not, or would not, read.
    pub fn refuse(&mut self, name: &str, cause: impl ToString) -> Problem {
        self.tally.files += 1;
        self.tally.refused_files += 1;
        self.tally.note(Problem { file: name.into(), line: None, cause: cause.to_string() })
    }

    /// Reads one hand or opens one file. Absent when the upload is done.
    pub fn step(&mut self) -> Option<Found> {
        if let Some(open) = &mut self.file
            && let Some(entry) = open.file.hand(open.next)
        {
            open.next += 1;
            return Some(match entry.result {
                Ok(replayed) => self.keep(replayed),
                Err(error) => {
                    let (file, cause) = (open.name.clone(), error.cause.to_string());
                    self.tally.refused_hands += 1;
                    Found::Refused(self.tally.note(Problem { file, line: Some(error.line), cause }))
                }
            });
        }
        self.file = None;
        Some(match self.upload.as_mut()?.next()? {
            (name, Err(error)) => Found::Refused(self.refuse(&name, error)),
            (name, Ok(file)) => {
                self.tally.files += 1;
                self.file = Some(OpenFile { name, file, next: 0 });
                Found::File
            }
        })
    }

    fn keep(&mut self, Replayed { mut hand, .. }: Replayed) -> Found {
        let mut id = stable_id(hand.record());
        if self.has_ids_by_content && !self.stored.contains(&id) {
            id = earlier_ids(hand.record())
                .into_iter()
                .find(|it| self.stored.contains(it))
                .unwrap_or(id);
        }
        let (was_stored, is_first) = (self.stored.contains(&id), self.seen.insert(id.clone()));
        let is_new = is_first && !was_stored;
        *(if is_new { &mut self.tally.imported } else { &mut self.tally.duplicates }) += 1;
        hand.rename(id);
        if is_first { Found::Hand { hand: Box::new(hand), was_stored } } else { Found::Repeat }
    }

    /// How much of the upload has been read, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let (before, own) = self.upload.as_ref().map_or((0.0, 0.0), Upload::place);
        let read = |open: &OpenFile| open.next as f32 / open.file.hand_count().max(1) as f32;
        before + own * self.file.as_ref().map_or(1.0, read)
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}

impl Tally {
    fn note(&mut self, problem: Problem) -> Problem {
        let alike = self.problems.iter().filter(|listed| listed.cause == problem.cause);
        if self.problems.len() < PROBLEMS_LISTED && alike.count() < LISTED_PER_CAUSE {
            self.problems.push(problem.clone());
        }
        problem
    }

    /// "Imported 412 hands from 3 files. Skipped 2 duplicates. Refused 1 hand and 1 file."
    pub fn in_words(&self) -> String {
        let counted = crate::money::counted;
        let mut words = format!(
            "Imported {} from {}.",
            counted(self.imported, "hand"),
            counted(self.files, "file")
        );
        if self.duplicates > 0 {
            words += &format!(" Skipped {}.", counted(self.duplicates, "duplicate"));
        }
        let refused = [(self.refused_hands, "hand"), (self.refused_files, "file")];
        let refused: Vec<String> = refused
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect();
        if !refused.is_empty() {
            words += &format!(" Refused {}.", refused.join(" and "));
        }
        words
    }
}
