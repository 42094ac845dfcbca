//! Drives the worker through an import, stores what it gives, and ends in a report.

use std::cell::RefCell;

use client::archive::{Archive, ArchiveError, LEAK_LEDGER, LEAK_REPORT, LEAK_SUBJECT};
use client::storage::{Entry, ObjectStore};
use client::{self, Profile, Worker};
use coach::words::chips;
use histories::{FileError, MAX_FILE_BYTES};
use holdem::HandRecord;
use imports::leaks::REPORT_FORMAT;
use imports::money::counted;
use imports::worker::{Batch, Graded, Request, Stored};
use imports::{LeakReport, Subject, Tally};
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

thread_local! {
    /// Not in the page's state, which the server makes too and may drop on another thread.
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

pub fn cancel() {
    WORKER.take().iter().for_each(Worker::stop);
}

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub doing: String,
    pub share: f32,
}

#[derive(Clone, Copy)]
pub struct Run {
    profile: Profile,
    /// Present while work is under way.
    pub progress: RwSignal<Option<Progress>>,
    /// Of the last import. It counts a hand once that is stored.
    pub tally: RwSignal<Option<Tally>>,
    /// Why the work ended early.
    pub halt: RwSignal<Option<String>>,
    /// To choose from, when the hands name no hero.
    pub players: RwSignal<Vec<(String, u32)>>,
    pub report: RwSignal<Option<LeakReport>>,
    /// Whom the report is on.
    pub subject: RwSignal<Subject>,
    /// How many imported hands this browser holds.
    pub stored: RwSignal<u32>,
    /// Present while hands are exchanged with the account: whether that must go round again.
    is_aligning: StoredValue<Option<bool>>,
}

impl Run {
    pub fn new() -> Self {
        let run = Self {
            profile: Profile::get(),
            progress: RwSignal::default(),
            tally: RwSignal::default(),
            halt: RwSignal::default(),
            players: RwSignal::default(),
            report: RwSignal::default(),
            subject: RwSignal::new(Subject::Hero),
            stored: RwSignal::default(),
            is_aligning: StoredValue::new(None),
        };
        Effect::new(move || {
            if run.profile.loaded.get() {
                spawn_local(run.recall());
                // On leaving the page, or when the player changes.
                on_cleanup(cancel);
            }
        });
        let bundled = run.profile.bundles_arrived();
        Effect::new(move || {
            if run.profile.loaded.get() && bundled.get() > 0 {
                run.align();
            }
        });
        run
    }

    pub fn is_ready(self) -> bool {
        self.profile.loaded.get()
            && self.progress.try_read().is_some_and(|progress| progress.is_none())
    }

    /// A report that cannot be read is simply made again, so it is not set aside.
    async fn recall(self) {
        let json = self.profile.storage().get(ObjectStore::State, LEAK_REPORT).await.ok().flatten();
        let report = json.and_then(|json| serde_json::from_str::<LeakReport>(&json).ok());
        let json =
            self.profile.storage().get(ObjectStore::State, LEAK_SUBJECT).await.ok().flatten();
        self.subject.try_set(
            json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or(Subject::Hero),
        );
        self.report.try_set(report.filter(|report| report.format <= REPORT_FORMAT));
        self.count_stored().await;
    }

    async fn count_stored(self) {
        let stored = self.profile.storage().count(ObjectStore::Imported).await;
        self.stored.try_set(stored.unwrap_or(0) as u32);
    }

    /// Exchanges hands with the account, out of sight.
    pub fn align(self) {
        if self.is_aligning.try_update_value(|it| it.replace(true)) != Some(None) {
            return;
        }
        spawn_local(async move {
            while self.is_aligning.try_get_value() == Some(Some(true)) {
                self.is_aligning.set_value(Some(false));
                let Some(archive) = self.profile.or_report(Archive::open(self.profile)) else {
                    break;
                };
                self.profile.or_report(archive.align(self.profile).await);
                archive.worker.stop();
                self.count_stored().await;
            }
            self.is_aligning.try_set_value(None);
        });
    }

    pub fn import(self, files: Vec<File>) {
        if files.is_empty() {
            return;
        }
        self.start(async move |archive| {
            self.tally.try_set(None);
            self.report.try_set(None);
            self.players.try_set(Vec::new());
            archive.list().await?;
            let total = files.iter().map(|file| file.size()).sum::<f64>().max(1.0);
            let mut before = 0.0;
            for file in files {
                self.read(archive, &file, [before / total, file.size() / total]).await?;
                before += file.size();
            }
            if untrack(|| self.profile.imports_follow()) {
                self.align();
            }
            self.grade(archive, Subject::Hero).await?;
            // The player is asked who they are only once.
            let (players, subject) =
                (self.players.try_get_untracked(), self.subject.try_get_untracked());
            match subject {
                Some(Subject::Named(name))
                    if players.iter().flatten().any(|(other, _)| *other == name) =>
                {
                    self.survey(archive, Subject::Named(name)).await
                }
                _ => Ok(()),
            }
        });
    }

    /// Lists the players of the stored hands, as happens whenever a report finds nobody.
    pub fn offer_players(self) {
        self.report_on(Subject::nobody());
    }

    /// On every imported hand that is stored.
    pub fn report_on(self, subject: Subject) {
        self.start(async move |archive| self.survey(archive, subject).await);
    }

    async fn survey(self, archive: &Archive, subject: Subject) -> Result<(), ArchiveError> {
        self.players.try_set(Vec::new());
        let total = archive.storage.count(ObjectStore::Imported).await?;
        let show = |sent| self.show("Counting", sent, total);
        archive.send_store(ObjectStore::Imported, &Request::Survey(subject.clone()), &show).await?;
        self.grade(archive, subject).await
    }

    fn start(self, work: impl AsyncFnOnce(&Archive) -> Result<(), ArchiveError> + 'static) {
        if !untrack(|| self.is_ready()) {
            return;
        }
        self.progress.set(Some(Progress { doing: "Starting".into(), share: 0.0 }));
        self.halt.set(None);
        spawn_local(async move {
            let worked = async {
                let archive = Archive::open(self.profile)?;
                WORKER.set(Some(archive.worker.clone()));
                let worked = work(&archive).await;
                archive.worker.stop();
                worked
            };
            self.halt.try_set(worked.await.err().map(|error| match error.is_cancellation() {
                true => "Cancelled. The hands imported so far are kept.".into(),
                false => {
                    format!("That stopped early: {error}. The hands imported so far are kept.")
                }
            }));
            self.count_stored().await;
            self.progress.try_set(None);
        });
    }

    /// `[before, own]` are the shares of the whole import that came before this file and that are in it.
    async fn read(
        self,
        archive: &Archive,
        file: &File,
        [before, own]: [f64; 2],
    ) -> Result<(), ArchiveError> {
        let name = file.name();
        let buffer = match file.size() as u64 > MAX_FILE_BYTES {
            true => Err(FileError::TooLarge.to_string()),
            false => JsFuture::from(file.array_buffer())
                .await
                .map_err(|_| "the browser would not read it".into()),
        };
        match buffer {
            Ok(buffer) => {
                archive
                    .worker
                    .call_with::<()>(&Request::Begin { name }, Uint8Array::new(&buffer))
                    .await?
            }
            Err(cause) => {
                self.tally
                    .try_set(Some(archive.worker.call(&Request::Refuse { name, cause }).await?));
                return Ok(());
            }
        }
        loop {
            let Batch { records, rows, tally, share } =
                archive.worker.call(&Request::Read { now: client::now() }).await?;
            if let Some(rows) = rows {
                let mut entries = entries_of(records);
                entries.push(Entry::text(ObjectStore::Summaries, &rows.key, rows.json));
                archive.keep(&entries).await?;
            }
            let doing = format!("Reading: {}", counted(tally.imported + tally.duplicates, "hand"));
            self.tally.try_set(Some(tally));
            self.advance(doing, (before + own * f64::from(share.unwrap_or(1.0))) as f32);
            if share.is_none() {
                return Ok(());
            }
        }
    }

    async fn grade(self, archive: &Archive, subject: Subject) -> Result<(), ArchiveError> {
        let request = Request::Grade { with_coach: untrack(|| self.profile.has_coach()) };
        loop {
            match archive.worker.call(&request).await? {
                Graded::Underway { done, total } => self.show("Grading", done, total),
                Graded::Nobody(players) => {
                    self.players.try_set(players);
                    return Ok(());
                }
                Graded::Done { report, records } => {
                    let mut entries = vec![Entry::new(ObjectStore::State, LEAK_SUBJECT, &subject)];
                    for Stored { key, json } in records {
                        let stored = archive.storage.get(ObjectStore::Imported, &key).await?;
                        let record = stored.and_then(|stored| with_reads_of(&json, &stored));
                        entries.extend(
                            record.map(|record| Entry::new(ObjectStore::Imported, &key, &record)),
                        );
                    }
                    self.subject.try_set(subject);
                    entries.push(Entry::new(ObjectStore::State, LEAK_REPORT, &report));
                    let ledger: String = archive.worker.call(&Request::Ledger).await?;
                    entries.push(Entry::new(ObjectStore::State, LEAK_LEDGER, &ledger));
                    let stored = archive.storage.put_or_drop(&entries).await;
                    self.report.try_set(Some(*report));
                    return Ok(stored?);
                }
            }
        }
    }

    fn show(self, doing: &str, done: usize, total: usize) {
        let doing = format!("{doing}: {} of {}", chips(done as u64), counted(total as u32, "hand"));
        self.advance(doing, done as f32 / total.max(1) as f32);
    }

    fn advance(self, doing: String, share: f32) {
        self.progress.try_set(Some(Progress { doing, share }));
    }
}

/// The stored record with the reads that it was graded under, and nothing else changed. Absent if they are
/// different hands, as they are when a file reuses an id.
fn with_reads_of(graded: &str, stored: &str) -> Option<HandRecord> {
    let [graded, mut stored]: [HandRecord; 2] =
        [serde_json::from_str(graded).ok()?, serde_json::from_str(stored).ok()?];
    let is_same = (&graded.setup, &graded.events) == (&stored.setup, &stored.events);
    (stored.context.reads, stored.context.equity_seed) =
        (graded.context.reads, graded.context.equity_seed);
    is_same.then_some(stored)
}

fn entries_of(records: Vec<Stored>) -> Vec<Entry> {
    records
        .into_iter()
        .map(|record| Entry::text(ObjectStore::Imported, &record.key, record.json))
        .collect()
}
