//! One open match: what is stored, what is being pointed at, and what the engine has said.

use std::sync::Arc;

use client::queens_blood::{Library, SavedMatch};
use leptos::prelude::*;
use protocol_core::{Consultation, Refusal, SessionMode, Task};
use queens_blood::{
    Briefing, Card, DEFAULT_BUDGET, Entry, Game, Move, Outcome, Phase, SearchRequest, Session,
    Side, Tile,
};

use super::advice::{self, Advice};

/// A move that is being put together. Nothing is played until it is confirmed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub card: Option<Card>,
    pub tile: Option<Tile>,
    pub passing: bool,
}

impl Choice {
    pub fn of(played: Move) -> Self {
        Self { card: played.card(), tile: played.tile(), passing: played == Move::Pass }
    }

    pub fn played(self) -> Option<Move> {
        if self.passing {
            Some(Move::Pass)
        } else {
            Some(Move::Play { card: self.card?, tile: self.tile? })
        }
    }
}

#[derive(Clone, Copy)]
pub struct Match {
    pub mode: SessionMode,
    /// The side that is drawn as the player's own.
    pub player: Side,
    /// Whether the engine plays both sides.
    pub is_watched: bool,
    pub session: RwSignal<Session>,
    /// How far analysis has been wound back. `None` is the latest point.
    pub cursor: RwSignal<Option<usize>>,
    pub game: Memo<Game>,
    pub choice: RwSignal<Choice>,
    pub preview: Memo<Option<Result<Outcome, Refusal>>>,
    /// Warnings and refusals from the latest entry.
    pub notices: RwSignal<Vec<String>>,
    /// Whose hand a watcher looks at.
    pub persona: RwSignal<Side>,
    pub shows_advice: RwSignal<bool>,
    /// `None` while the search runs.
    pub advice: RwSignal<Option<Arc<Advice>>>,
    save: Callback<()>,
}

impl Match {
    pub fn provide(id: String, started: u64, opened: Session, step: Option<usize>) -> Self {
        let (mode, player) = (opened.mode(), opened.player());
        let is_watched = mode == SessionMode::SelfPlay && opened.episode().human.is_none();
        let cursor = RwSignal::new(step.filter(|_| mode == SessionMode::Analysis));
        let (session, choice) = (RwSignal::new(opened), RwSignal::new(Choice::default()));
        let game =
            Memo::new(move |_| session.read().game_at(cursor.get().unwrap_or(usize::MAX)).clone());
        let preview = Memo::new(move |_| {
            let (played, game) = (choice.get().played()?, game.read());
            let side = game.turn().side();
            // The hand and the turn may forbid what the board allows.
            let outcome = game.board().outcome(side, played);
            Some(
                outcome
                    .and_then(|outcome| game.after(&Entry::Move { side, played }).map(|_| outcome)),
            )
        });
        let library = Library::get();
        let own_id = id.clone();
        // The match may be carried on from another tab or device.
        Effect::new(move || {
            let saved = library.saved_match(&own_id).map(|saved| saved.episode);
            let newer = saved.filter(|saved| saved != session.read_untracked().episode());
            if let Some(newer) = newer.and_then(|episode| Session::try_from(episode).ok()) {
                choice.set(Choice::default());
                session.set(newer);
            }
        });
        let save = Callback::new(move |()| {
            _ = library.save_match(&id, &SavedMatch::new(started, &session.read_untracked()))
        });
        let table = Self {
            mode,
            player,
            is_watched,
            session,
            cursor,
            game,
            choice,
            preview,
            save,
            notices: RwSignal::default(),
            persona: RwSignal::new(player),
            shows_advice: RwSignal::new(true),
            advice: RwSignal::default(),
        };
        advice::keep_current(table);
        provide_context(table);
        table
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn step(self) -> usize {
        self.cursor.get().unwrap_or(usize::MAX).min(self.session.read().entries().len())
    }

    pub fn mover(self) -> Side {
        self.game.read().turn().side()
    }

    /// Whose hand is shown and advised.
    pub fn viewer(self) -> Side {
        let follows =
            self.mode == SessionMode::Analysis && self.game.read().knows_hand(self.mover());
        if follows { self.mover() } else { self.persona.get() }
    }

    pub fn phase(self) -> Phase {
        match self.game.read().phase(self.viewer()) {
            // Only a live player owes reports, and the engine takes a watched game's mulligans.
            Phase::Mulligan | Phase::Draw if self.is_watched || self.cursor.get().is_some() => {
                if self.mover() == self.viewer() {
                    Phase::YourMove
                } else {
                    Phase::OpponentMove
                }
            }
            phase => phase,
        }
    }

    /// Whether the person enters the next move.
    pub fn takes_input(self) -> bool {
        let is_engines =
            self.mode == SessionMode::SelfPlay && (self.is_watched || self.mover() != self.player);
        !is_engines && matches!(self.phase(), Phase::YourMove | Phase::OpponentMove)
    }

    /// Changes the session and stores it, or shows why not. Says whether it worked.
    pub fn change(self, change: impl FnOnce(&mut Session) -> Result<Vec<String>, Refusal>) -> bool {
        let mut session = self.session.get_untracked();
        let outcome = change(&mut session);
        let worked = outcome.is_ok();
        self.notices.set(outcome.unwrap_or_else(|refusal| vec![refusal.message]));
        if worked {
            self.session.set(session);
            self.wind_to(None);
            self.save.run(());
        }
        worked
    }

    pub fn wind_to(self, step: Option<usize>) {
        self.cursor.set(step.filter(|&step| step < self.session.read_untracked().entries().len()));
        self.choice.set(Choice::default());
    }

    pub fn apply(self, entry: Entry) -> bool {
        let (step, advice) = (untrack(|| self.step()), self.advice.get_untracked());
        self.change(|session| {
            let is_latest_move =
                matches!(entry, Entry::Move { .. }) && step == session.entries().len();
            if let Some(advice) = advice.filter(|_| is_latest_move) {
                session.log_advice(advice.request.view.side, &advice.findings);
            }
            session.apply_at(step, entry)
        })
    }

    pub fn confirm(self) {
        if let Some(Ok(Outcome { side, played, .. })) = self.preview.get_untracked() {
            self.apply(Entry::Move { side, played });
        }
    }

    pub fn choose_card(self, card: Card) {
        let legal = untrack(|| self.game.read().board().legal_tiles(self.mover(), card));
        let is_placing = untrack(|| self.takes_input());
        self.choice.update(|choice| {
            let tile = choice.tile.filter(|&tile| is_placing && legal.has(tile));
            *choice = if choice.card == Some(card) {
                Choice::default()
            } else {
                Choice { card: Some(card), tile, passing: false }
            };
        });
    }

    /// A second tap on a previewed play confirms it.
    pub fn choose_tile(self, tile: Tile) {
        let Choice { card, tile: before, .. } = self.choice.get_untracked();
        let card = card.filter(|_| untrack(|| self.takes_input()));
        if before == Some(tile)
            && card.is_some()
            && matches!(*self.preview.read_untracked(), Some(Ok(_)))
        {
            return self.confirm();
        }
        self.choice.set(Choice {
            card,
            tile: (before != Some(tile)).then_some(tile),
            passing: false,
        });
    }

    pub fn briefing<T>(self, read: impl FnOnce(Briefing) -> T) -> Option<T> {
        let advice = self.advice.get()?;
        let voice = self.session.read_untracked().voice();
        Some(read(Briefing::new(&advice.request, &advice.findings, voice, advice.last.as_ref())))
    }

    /// For a language model. Absent while analysis is wound back, or a report is owed.
    pub fn consultation(self, task: Task) -> Option<Consultation> {
        let is_ready =
            self.cursor.get().is_none() && self.shows_advice.get() && self.phase() != Phase::Draw;
        is_ready.then(|| {
            narration::queens_blood::of_session(&self.session.read(), self.viewer(), task).ok()
        })?
    }

    pub fn request(self, side: Side) -> SearchRequest {
        self.session.read().request_at(self.step(), side, DEFAULT_BUDGET)
    }
}
