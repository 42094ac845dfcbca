//! What a page asks of its worker. Every answer is short work, so that a page can show progress.
//!
//! Stored values travel beside a request as lines of JSON, which spares the page from parsing them.

use std::collections::{BTreeMap, BTreeSet};

use histories::phh;
use holdem::{Hand, HandRecord};
use serde::{Deserialize, Serialize};

use crate::analysis::{Filter, Ledger};
use crate::bundle::Bundle;
use crate::leaks::GRADED_HANDS;
use crate::search::Source;
use crate::{
    Found, Grading, Import, LeakReport, ROWS_FORMAT, Row, Rows, Search, Subject, Survey, Tally,
};

/// Storing this many holds a page for a few milliseconds.
const READ_AT_ONCE: usize = 200;
const GRADED_AT_ONCE: usize = 25;
const PLAYERS_OFFERED: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Takes stored [`Rows`]. Answers how many could not be read.
    List,
    /// Takes records of hands played here. Answers how many could not be read.
    ListPlayed,
    /// Answers a [`Page`] of what has been listed.
    Search { search: Search, skip: usize, take: usize },
    /// Answers the id of every hand found, with whether it was imported.
    Ids(Search),
    /// Takes records. Answers their PHH tables, numbered from `first`, and how many those are.
    Export { first: u64 },
    /// Takes a file or zip. Hands that have been listed are duplicates.
    Begin { name: String },
    /// For a file that the page would not read. Answers the [`Tally`].
    Refuse { name: String, cause: String },
    /// Answers the next [`Batch`].
    Read { now: u64 },
    /// Takes records, and surveys them. Answers how many could not be read.
    Survey(Subject),
    /// Answers a [`Graded`], on whatever has been read or surveyed.
    Grade { with_coach: bool },
    /// Answers the [packed](Ledger::packed) ledger of the grading that is done.
    Ledger,
    /// Takes a packed ledger. Answers whether it could be read.
    OpenLedger,
    /// Answers an [`Analysis`](crate::analysis::Analysis) of the ledger that is open.
    Analyse(Filter),
    /// Takes records. Answers their [`Bundle`].
    Pack,
    /// Answers a [`Batch`] of its hands that have not been listed, or nothing if it cannot be read.
    Unpack { bundle: Bundle, now: u64 },
    /// Takes bundles. Answers the ids of the imported hands that have been listed and are in none, the newest first.
    Unbundled,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub listed: u32,
    pub imported: u32,
    pub found: u32,
    /// Over those found that are the player's own, and for play money only if all are. Absent if none is.
    pub big_blinds_won: Option<f32>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub records: Vec<Stored>,
    /// The [`Rows`] of those records. Store both or neither.
    pub rows: Option<Stored>,
    pub tally: Tally,
    /// Of the upload. Absent when it is done.
    pub share: Option<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub key: String,
    pub json: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Graded {
    Underway {
        done: usize,
        total: usize,
    },
    /// `records` replace the stored ones; see [`Grading::finish`].
    Done {
        report: Box<LeakReport>,
        records: Vec<Stored>,
    },
    /// No hand has the subject. These players, with their numbers of hands, could be chosen.
    Nobody(Vec<(String, u32)>),
}

#[derive(Default)]
pub struct Worker {
    /// By id, as two tabs or a guest who signs in can store a hand's row twice.
    rows: BTreeMap<String, Row>,
    import: Option<Import>,
    survey: Option<Survey>,
    grading: Option<Grading>,
    ledger: Ledger,
}

impl Worker {
    /// JSON in and out. A request that cannot be read is answered with the reason, which is not JSON.
    pub fn answer(&mut self, request: &str, bytes: Vec<u8>) -> String {
        let request = match serde_json::from_str(request) {
            Ok(request) => request,
            Err(error) => return error.to_string(),
        };
        match request {
            Request::List => json(&self.list(&bytes)),
            Request::ListPlayed => json(&each_hand(&bytes, |hand| {
                self.rows.extend(Row::played(&hand).map(|row| (row.id.clone(), row)));
            })),
            Request::Search { search, skip, take } => json(&self.search(&search, skip, take)),
            Request::Ids(search) => {
                let found = search.run(self.rows.values());
                json(&found.iter().map(|row| (&row.id, row.site.is_some())).collect::<Vec<_>>())
            }
            Request::Export { first } => {
                let (mut text, mut count) = (String::new(), 0);
                each_hand(&bytes, |hand| {
                    text += &phh::write_numbered(&hand, first.saturating_add(count));
                    count += 1;
                });
                json(&(text, count))
            }
            Request::Begin { name } => json(&self.import().begin(&name, bytes)),
            Request::Refuse { name, cause } => {
                self.import().refuse(&name, cause);
                json(self.import().tally())
            }
            Request::Read { now } => json(&self.read(now)),
            Request::Survey(subject) => {
                let survey = self.survey(subject);
                json(&each_hand(&bytes, |hand| survey.add(hand)))
            }
            Request::Grade { with_coach } => json(&self.grade(with_coach)),
            Request::Ledger => json(&self.ledger.packed()),
            Request::OpenLedger => {
                json(&Ledger::unpacked(&bytes).map(|it| self.ledger = it).is_some())
            }
            Request::Analyse(filter) => json(&self.ledger.analyse(&filter)),
            Request::Pack => json(&Bundle::of(&bytes).ok()),
            Request::Unpack { bundle, now } => json(&self.unpack(&bundle, now)),
            Request::Unbundled => json(&self.unbundled(&bytes)),
        }
    }

    fn list(&mut self, bytes: &[u8]) -> usize {
        let mut unread = 0;
        for line in lines(bytes) {
            match serde_json::from_slice::<Rows>(line).ok().filter(|it| it.format <= ROWS_FORMAT) {
                Some(Rows { rows, .. }) => {
                    self.rows.extend(rows.into_iter().map(|row| (row.id.clone(), row)));
                }
                None => unread += 1,
            }
        }
        unread
    }

    fn search(&self, search: &Search, skip: usize, take: usize) -> Page {
        let found = search.run(self.rows.values());
        let has_real = found.iter().any(|row| row.is_yours && !row.is_play_money);
        let own = found.iter().filter(|row| row.is_yours && row.is_play_money != has_real);
        let own = own.map(|row| f64::from(row.net_in_big_blinds()));
        Page {
            listed: self.rows.len() as u32,
            imported: self.rows.values().filter(|row| row.site.is_some()).count() as u32,
            found: found.len() as u32,
            big_blinds_won: own.reduce(|sum, won| sum + won).map(|won| won as f32),
            rows: found.into_iter().skip(skip).take(take).cloned().collect(),
        }
    }

    fn import(&mut self) -> &mut Import {
        self.import.get_or_insert_with(|| Import::new(std::mem::take(&mut self.rows).into_keys()))
    }

    fn survey(&mut self, subject: Subject) -> &mut Survey {
        self.survey.get_or_insert_with(|| Survey::new(subject, GRADED_HANDS))
    }

    fn read(&mut self, now: u64) -> Batch {
        let (mut records, mut rows) = (Vec::new(), Vec::new());
        let is_unfinished = (0..READ_AT_ONCE).all(|_| {
            let Some(found) = self.import().step() else { return false };
            if let Found::Hand { hand, was_stored } = found {
                if !was_stored {
                    records.push(stored(hand.record()));
                    rows.extend(Row::imported(&hand, now));
                }
                self.survey(Subject::Hero).add(*hand);
            }
            true
        });
        let key = rows.first().map(|first| format!("{now}-{}", first.id));
        Batch {
            records,
            rows: key.map(|key| Stored { key, json: json(&Rows::new(rows)) }),
            tally: self.import().tally().clone(),
            share: is_unfinished.then(|| self.import().share_done()),
        }
    }

    fn unpack(&mut self, bundle: &Bundle, now: u64) -> Option<Batch> {
        let (mut records, mut rows) = (Vec::new(), Vec::new());
        each_hand(&bundle.lines()?, |hand| {
            if let Some(row) =
                Row::imported(&hand, now).ok().filter(|row| !self.rows.contains_key(&row.id))
            {
                records.push(stored(hand.record()));
                self.rows.insert(row.id.clone(), row.clone());
                rows.push(row);
            }
        });
        let rows = Some(Stored { key: String::new(), json: json(&Rows::new(rows)) });
        Some(Batch { records, rows, tally: Tally::default(), share: None })
    }

    fn unbundled(&self, bundles: &[u8]) -> Vec<String> {
        let mut bundled = BTreeSet::new();
        for records in
            lines(bundles).filter_map(|line| serde_json::from_slice::<Bundle>(line).ok()?.lines())
        {
            let records =
                lines(&records).filter_map(|line| serde_json::from_slice::<HandRecord>(line).ok());
            bundled.extend(records.map(|record| record.context.id));
        }
        let imported =
            Search { source: Some(Source::Imported), ..Search::default() }.run(self.rows.values());
        imported.into_iter().map(|row| row.id.clone()).filter(|id| !bundled.contains(id)).collect()
    }

    fn grade(&mut self, with_coach: bool) -> Graded {
        let mut others = Vec::new();
        if let Some(survey) = self.survey.take() {
            others = survey.other_players();
            self.grading = survey.into_grading();
        }
        let Some(mut grading) = self.grading.take() else {
            return Graded::Nobody(others.into_iter().take(PLAYERS_OFFERED).collect());
        };
        if with_coach && (0..GRADED_AT_ONCE).all(|_| grading.step()) {
            let (done, total) = grading.progress();
            self.grading = Some(grading);
            return Graded::Underway { done, total };
        }
        let (report, ledger, records) = grading.finish_with_ledger();
        self.ledger = ledger;
        Graded::Done { report: Box::new(report), records: records.iter().map(stored).collect() }
    }
}

pub(crate) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty())
}

/// Returns how many lines were not records that replay.
fn each_hand(bytes: &[u8], mut visit: impl FnMut(Hand)) -> usize {
    let replay = |line| Hand::replay(&serde_json::from_slice(line).ok()?).ok();
    lines(bytes).filter(|line| replay(line).map(&mut visit).is_none()).count()
}

fn stored(record: &HandRecord) -> Stored {
    Stored { key: record.context.id.clone(), json: json(record) }
}

/// Only a map whose keys are not text could fail, and none is written here.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
