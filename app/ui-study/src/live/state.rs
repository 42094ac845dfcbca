//! The live game on the page, and the reports that can be made to it.

use client::{Persisted, Profile};
use holdem::HandRecord;
use imports::Told;
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::live::NextHand;
use study::view::Waiting;
use study::{Code, Live, Move, Refusal, TableView};

use super::book;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Seat(usize),
    Show(usize),
    Resync,
    NextTable,
    Menu,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub persisted: Persisted<Live>,
    pub table: Memo<Option<TableView>>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// What the last report had to correct or assume.
    pub notes: RwSignal<Vec<String>>,
    /// The line being typed.
    pub typed: RwSignal<String>,
    pub profile: Profile,
}

impl Game {
    pub fn new() -> Self {
        let persisted = Persisted::<Live>::load_shared("live");
        let table = Memo::new(move |_| persisted.with(|live| Some(live.view())));
        Self {
            persisted,
            table,
            sheet: RwSignal::new(None),
            notes: RwSignal::default(),
            typed: RwSignal::default(),
            profile: Profile::get(),
        }
    }

    pub fn open(self, sheet: Sheet) {
        self.persisted.refusal.set(None);
        self.sheet.set(Some(sheet));
    }

    pub fn waiting(self) -> Option<Waiting> {
        self.table.read().as_ref().map(|table| table.waiting_for)
    }

    /// Says whether it was taken. If so, any dialog closes and the panel goes back to its top.
    pub fn report_noting(
        self,
        report: impl FnOnce(&mut Live) -> Result<Vec<String>, Refusal>,
    ) -> bool {
        let notes = self.persisted.change(report);
        document()
            .query_selector(".study-side")
            .into_iter()
            .flatten()
            .for_each(|side| side.set_scroll_top(0));
        notes.map(|notes| (self.notes.set(notes), self.sheet.set(None))).is_some()
    }

    pub fn report(self, report: impl FnOnce(&mut Live) -> Result<(), Refusal>) -> bool {
        self.report_noting(|live| report(live).map(|()| Vec::new()))
    }

    /// For a dialog that shows the refusal itself.
    pub fn refusal_of(
        self,
        report: impl FnOnce(&mut Live) -> Result<(), Refusal>,
    ) -> Option<Refusal> {
        self.report(report);
        self.persisted.refusal.write().take()
    }

    /// For whoever is to act.
    pub fn play(self, play: Move) {
        let is_yours = untrack(|| self.waiting()) == Some(Waiting::You);
        self.report(
            |live| if is_yours { live.play_yours(play) } else { live.play_theirs(None, play) },
        );
    }

    pub fn submit_typed(self) {
        if self.report(|live| live.report(&self.typed.read_untracked())) {
            self.typed.set(String::new());
        }
    }

    pub fn record(self) -> Option<HandRecord> {
        self.persisted.peek(|live| Some(live.record().clone()))
    }

    pub fn add_to_history(self, record: Option<HandRecord>) {
        if let Some(record) = record {
            spawn_local(async move { _ = self.profile.add_to_history(Told::Live, record).await });
        }
    }

    pub fn next_hand(self, changes: &NextHand) {
        let record = self.record();
        if self.report_noting(|live| live.next_hand(changes)) {
            self.add_to_history(record);
            self.persisted
                .peek(|live| Some(live.book()))
                .iter()
                .for_each(|pages| book::keep(self.profile, pages));
        } else if self
            .persisted
            .refusal
            .read_untracked()
            .as_ref()
            .is_some_and(|refusal| refusal.code == Code::InvalidTable.name())
        {
            // Someone has run out of chips, which only a change of stacks can mend.
            self.sheet.set(Some(Sheet::NextTable));
        }
    }
}
