//! What the replayer shows, and what can be done to it.

use client::{Persisted, Profile, StudyWorker};
use jobs::study::Task;
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::analysis::{Line, Review};
use study::view::{Sight, Waiting};
use study::{Analysis, Move, Refusal, Snapshot, TableView};

use super::Opened;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Seat(usize),
    Board,
    Branch,
    Share,
    DeepReview,
}

#[derive(Clone, Copy)]
pub struct Replay {
    pub persisted: Persisted<Opened>,
    pub line: Memo<Option<Line>>,
    pub table: Memo<Option<TableView>>,
    pub sight: Memo<Sight>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// Absent until the worker has answered for the line in view.
    pub review: RwSignal<Option<Result<Review, String>>>,
    profile: Profile,
}

impl Replay {
    pub fn new() -> Self {
        let persisted = Persisted::<Opened>::load(Opened::KEY);
        let sight = Memo::new(move |_| match persisted.with(|opened| Some(opened.hides_cards)) {
            Some(true) => Sight::Own,
            _ => Sight::Everything,
        });
        let line =
            Memo::new(move |_| persisted.with(|opened| opened.analysis.line().ok().cloned()));
        let table = Memo::new(move |_| line.read().as_ref()?.view(sight.get()).ok());
        let replay = Self {
            persisted,
            line,
            table,
            sight,
            sheet: RwSignal::new(None),
            review: RwSignal::new(None),
            profile: Profile::get(),
        };
        replay.keep_reviewed();
        replay
    }

    fn keep_reviewed(self) {
        let (worker, profile) = (StudyWorker::for_page(), self.profile);
        let whole = Memo::new(move |_| {
            self.line.read().as_ref().map(|line| Snapshot { at: line.events(), ..line.snapshot() })
        });
        Effect::new(move || {
            self.review.set(None);
            let Some(snapshot) = whole.get().filter(|_| profile.loaded.get()) else { return };
            spawn_local(async move {
                let review = worker.run(Task::Review(snapshot.clone().into())).await;
                if whole.try_get_untracked() == Some(Some(snapshot)) {
                    self.review.set(review);
                }
            });
        });
    }

    /// Reads the line in view, and follows its changes.
    pub fn of_line<R: Default>(self, read: impl FnOnce(&Line) -> R) -> R {
        self.line.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn change(self, change: impl FnOnce(&mut Analysis) -> Result<(), Refusal>) -> bool {
        self.change_opened(|opened| change(&mut opened.analysis))
    }

    fn change_opened(self, change: impl FnOnce(&mut Opened) -> Result<(), Refusal>) -> bool {
        let kept = |opened: &mut Opened| {
            change(opened)?;
            if opened.has_own_work() {
                opened.keep_draft(self.profile);
            }
            Ok(())
        };
        self.persisted.change(kept).is_some()
    }

    pub fn hide_cards(self, hides_cards: bool) {
        self.persisted.change(|opened| Ok(std::mem::replace(&mut opened.hides_cards, hides_cards)));
    }

    /// A change that the engine then answers, if it is set to.
    pub fn change_and_answer(
        self,
        change: impl FnOnce(&mut Analysis) -> Result<(), Refusal>,
    ) -> bool {
        let answered = |opened: &mut Opened| {
            change(&mut opened.analysis)
                .and_then(|()| if opened.answers { opened.analysis.respond() } else { Ok(()) })
        };
        self.change_opened(answered)
    }

    pub fn seek(self, at: usize) {
        let last = untrack(|| self.of_line(Line::events));
        // A draft holds whole lines, so a step leaves it as it is.
        self.persisted.change(|opened| opened.analysis.look(None, Some(at.min(last)), None));
    }

    pub fn seek_by(self, events: isize) {
        self.seek(untrack(|| self.of_line(Line::at)).saturating_add_signed(events));
    }

    /// For whoever is to act.
    pub fn play(self, play: Move) {
        let is_yours = self
            .table
            .read_untracked()
            .as_ref()
            .is_some_and(|table| table.waiting_for == Waiting::You);
        self.change_and_answer(|analysis| {
            if is_yours { analysis.play_yours(play) } else { analysis.play_theirs(None, play) }
        });
    }

    /// Closes the open dialog if the change was made, and otherwise gives its refusal to show there.
    pub fn close_if(self, is_done: bool) -> Option<Refusal> {
        if is_done {
            self.sheet.set(None);
        }
        self.persisted.refusal.write().take()
    }
}
