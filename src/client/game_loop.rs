//! Moves the game along in time. The rules, the bots and the coach are all in [`Session`].

use std::fmt::Display;

use coach::driver::{Finished, Next, Occasion, Session, Stakes};
use coach::review::review;
use coach::skills::Verdict;
use holdem::{Action, RuleError};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser;
use super::profile::Profile;

const NEWS_SHOWN_MS: u32 = 6000;

#[derive(Clone, Copy)]
pub struct GameLoop {
    profile: Profile,
    /// Whether the game has ended and its last hand has been seen.
    pub shows_result: RwSignal<bool>,
    /// What the latest hand changed in the player's skills.
    pub news: RwSignal<Vec<String>>,
    is_held: StoredValue<Signal<bool>>,
    is_hidden: RwSignal<bool>,
    /// Only the latest wait may end in a move: each change to the game cancels the one before.
    wait: StoredValue<u32>,
    turn_began: StoredValue<Option<u64>>,
}

impl GameLoop {
    /// Runs for as long as the calling page is shown.
    pub fn provide() -> Self {
        let profile = Profile::get();
        let game = Self {
            profile,
            shows_result: RwSignal::new(false),
            news: RwSignal::default(),
            is_held: StoredValue::new(Signal::stored(false)),
            is_hidden: RwSignal::new(false),
            wait: StoredValue::new(0),
            turn_began: StoredValue::new(None),
        };
        provide_context(game);
        Effect::new(move || {
            game.is_hidden.set(document().hidden());
            let listener = window_event_listener_untyped("visibilitychange", move |_| {
                game.visibility_changed()
            });
            on_cleanup(move || listener.remove());
        });
        Effect::new(move || {
            profile.session.track();
            profile.settings.track();
            let is_ready = profile.loaded.get() && profile.progress.read().level().is_some();
            let is_paused = game.is_held.get_value().get() || game.is_hidden.get();
            *game.wait.write_value() += 1;
            if is_ready {
                untrack(|| game.drive(is_paused));
            }
        });
        game
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Holds the game still whenever `condition` is true.
    pub fn pause_while(self, condition: impl Fn() -> bool + Send + Sync + 'static) {
        self.is_held.set_value(Memo::new(move |_| condition()).into());
    }

    fn visibility_changed(self) {
        if document().hidden() {
            return self.is_hidden.set(true);
        }
        spawn_local(async move {
            self.profile.catch_up().await;
            self.is_hidden.try_set(document().hidden());
        });
    }

    /// Does the one thing that the game needs next. Any change that it makes runs it again.
    fn drive(self, is_paused: bool) {
        let settings = self.profile.settings.get_untracked();
        let look = |session: &mut Session| {
            (
                session.peek(),
                session.scene(),
                session.situation().is_some(),
                session.is_hand_settled(),
            )
        };
        let Some((next, scene, is_deciding, is_settled)) =
            self.profile.session.write_untracked().as_mut().map(look)
        else {
            return self.new_game();
        };
        match next {
            _ if is_paused && !is_settled => {}
            Next::Human if is_deciding => {}
            Next::Human => {
                self.turn_began.set_value(Some(browser::now()));
                self.edit(|session| {
                    session.begin_turn(&self.profile.progress.read_untracked(), settings.timing)
                });
            }
            Next::Event(_) if settings.skip_after_fold && scene.has_human_folded() => {
                self.try_edit(Session::play_on)
            }
            Next::Event(event) => self
                .after(settings.speed.before(&event, scene.has_human_folded()), move || {
                    self.try_edit(Session::step)
                }),
            Next::Finished if !is_settled => self.change(Session::settle),
            Next::Finished if self.has_ended() => {
                self.after(settings.speed.after_hand(&scene), move || self.shows_result.set(true))
            }
            Next::Finished
                if settings.auto_deal
                    && !settings.guided
                    && !is_paused
                    && !self.has_mistake_to_read() =>
            {
                self.after(settings.speed.after_hand(&scene), move || self.go_on());
            }
            Next::Finished => {}
        }
    }

    fn has_ended(self) -> bool {
        self.profile
            .session
            .read_untracked()
            .as_ref()
            .is_some_and(|session| session.game().ending.is_some())
    }

    fn has_mistake_to_read(self) -> bool {
        let (session, progress) =
            (self.profile.session.read_untracked(), self.profile.progress.read_untracked());
        let notes = session.iter().flat_map(|session| review(session.decisions(), &progress));
        self.profile.settings.get_untracked().timing.reviews()
            && notes.into_iter().any(|note| note.grade.judgement.verdict == Verdict::Incorrect)
    }

    fn after(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        let wait = self.wait.get_value();
        browser::after(milliseconds, move || {
            if self.wait.try_get_value() == Some(wait) {
                then();
            }
        });
    }

    pub fn act(self, action: Action) {
        if self
            .profile
            .session
            .read_untracked()
            .as_ref()
            .is_some_and(|session| session.situation().is_some())
        {
            let think_ms = self
                .turn_began
                .write_value()
                .take()
                .and_then(|began| u32::try_from(browser::now().checked_sub(began)?).ok());
            self.try_edit(|session| session.act(action, think_ms));
        }
    }

    /// Skips whatever the player is waiting for: the rest of the hand, the next one, or the result.
    pub fn go_on(self) {
        if !self.profile.session.read_untracked().as_ref().is_some_and(Session::is_hand_settled) {
            self.try_edit(Session::play_on);
        } else if self.has_ended() {
            self.shows_result.set(true);
        } else if let Some(occasion) = self.occasion() {
            if self.profile.settings.get_untracked().guided {
                self.profile.change_settings(|settings| settings.guided = false);
            }
            self.try_edit(|session| session.next_hand(occasion));
        }
    }

    pub fn reveal_answer(self) {
        self.edit(Session::reveal_answer);
    }

    pub fn dismiss_tip(self) {
        self.edit(Session::dismiss_tip);
    }

    pub fn leave(self) {
        self.change(Session::leave);
        self.shows_result.set(true);
    }

    pub fn new_game(self) {
        self.start(|occasion| Session::start_fresh(Stakes::default(), occasion));
    }

    pub fn rematch(self) {
        let game =
            self.profile.session.read_untracked().as_ref().map(|session| session.game().rematch());
        if let Some(game) = game {
            self.start(|occasion| Session::start(game, occasion));
        }
    }

    fn start(self, start: impl FnOnce(Occasion) -> Result<Session, RuleError>) {
        if let Some(session) = self.occasion().and_then(|occasion| self.or_report(start(occasion)))
        {
            self.shows_result.set(false);
            self.profile.session.set(Some(session));
            self.profile.save_game(None);
        }
    }

    fn occasion(self) -> Option<Occasion> {
        self.or_report(browser::occasion())
    }

    fn edit(self, edit: impl FnOnce(&mut Session)) {
        self.try_edit(|session| {
            edit(session);
            Ok(())
        });
    }

    fn try_edit(self, edit: impl FnOnce(&mut Session) -> Result<(), RuleError>) {
        self.change(|session| edit(session).map(|()| None));
    }

    /// Every change to the game goes through here, and is stored at once.
    fn change(self, change: impl FnOnce(&mut Session) -> Result<Option<Finished>, RuleError>) {
        let changed = self.profile.session.write_untracked().as_mut().map(change);
        let Some(finished) = changed.and_then(|result| self.or_report(result)) else { return };
        *self.wait.write_value() += 1;
        let changes = self.profile.save_game(finished);
        self.profile.session.notify();
        if !changes.is_empty() && self.profile.settings.get_untracked().timing.reviews() {
            self.announce(changes.into_iter().map(|change| change.in_words()).collect());
        }
    }

    fn announce(self, news: Vec<String>) {
        self.news.set(news.clone());
        browser::after(NEWS_SHOWN_MS, move || {
            _ = self.news.try_update(|shown| shown.retain(|item| !news.contains(item)))
        });
    }

    fn or_report<T>(self, result: Result<T, impl Display>) -> Option<T> {
        result
            .map_err(|error| self.profile.notice.set(Some(format!("That did not work: {error}."))))
            .ok()
    }
}
