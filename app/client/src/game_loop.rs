//! Moves the game along in time. The rules, the bots and the coach are all in [`Session`].

use coach::driver::{Logged, Next, Purpose, RemarkKind, Session};
use coach::pace;
use coach::skills::Verdict;
use coach::words::chips;
use holdem::{Action, Event, RuleError};
use leptos::prelude::*;
use opponents::Archetype;

use super::browser;
use super::clock::{Clock, Span};
use super::profile::Profile;

const NEWS_SHOWN_MS: u32 = 6000;
const SAVE_MOVES_AFTER_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct GameLoop {
    profile: Profile,
    /// Whether the game has ended and its last hand has been seen.
    pub shows_result: RwSignal<bool>,
    /// The hand after which a round's card or a drill's score was asked for.
    card_after: RwSignal<Option<String>>,
    /// What the latest hand changed in the player's skills.
    pub news: RwSignal<Vec<String>>,
    is_held: StoredValue<Signal<bool>>,
    /// Counts the changes to the game. A save that finds it changed has been overtaken.
    changes: StoredValue<u32>,
    pub clock: Clock,
}

impl GameLoop {
    /// Runs for as long as the calling page is shown.
    pub fn start() -> Self {
        let profile = Profile::get();
        let game = Self {
            profile,
            shows_result: RwSignal::new(false),
            card_after: RwSignal::new(None),
            news: RwSignal::default(),
            is_held: StoredValue::new(Signal::stored(false)),
            changes: StoredValue::new(0),
            clock: Clock::new(),
        };
        Effect::new(move || {
            profile.session.track();
            profile.settings.track();
            let is_ready = profile.loaded.get()
                && !profile.is_dealing.get()
                && profile.progress.read().level().is_some();
            let is_paused = game.is_held.get_value().get() || profile.is_away.get();
            game.clock.stop();
            if is_ready {
                untrack(|| game.drive(is_paused));
            }
        });
        game
    }

    /// Holds the game still whenever `condition` is true.
    pub fn pause_while(self, condition: impl Fn() -> bool + Send + Sync + 'static) {
        self.is_held.set_value(Memo::new(move |_| condition()).into());
    }

    /// Does the one thing that the game needs next. Any change that it makes runs it again.
    fn drive(self, is_paused: bool) {
        let (settings, clock) = (self.profile.settings.get_untracked(), self.clock);
        let Some(next) = self.profile.session.write_untracked().as_mut().map(Session::peek) else {
            return self.profile.new_game();
        };
        let use_unit = |session: &mut Session| session.use_big_blinds(settings.in_big_blinds);
        if self.profile.session.write_untracked().as_mut().is_some_and(use_unit) {
            // An effect is not run again by a change that it makes to what it reads.
            browser::after(0, move || self.profile.session.notify());
        }
        self.profile.deal_ahead();
        let look = |session: &Session| {
            (
                session.has_human_folded(),
                session.game().plan,
                session.situation().is_some(),
                session.is_hand_settled(),
            )
        };
        let Some((has_folded, plan, is_deciding, is_settled)) =
            self.profile.session.read_untracked().as_ref().map(look)
        else {
            return;
        };
        let limit_ms = plan.time_limit_ms();
        let after_hand = || self.look(|session| settings.speed.after_hand(session.hand()));
        if !is_deciding {
            clock.reset();
        }
        if !self.has_ended() && self.shows_result.get_untracked() {
            self.shows_result.set(false);
        }
        match next {
            _ if is_paused && !is_settled => {}
            Next::Human if is_deciding => {
                let from_ms = clock.spent_ms();
                clock.run_for_person();
                if plan.human_timer {
                    let span = Span {
                        from_ms,
                        to_ms: limit_ms,
                        real_ms: limit_ms.saturating_sub(from_ms),
                        limit_ms,
                    };
                    clock.count_down(span, move || self.try_edit(Session::time_out));
                }
            }
            Next::Human => {
                let real_ms =
                    settings.speed.scale(self.look(|session| pace::before_turn(session.hand())));
                if !self.look(Session::has_foreseen_turn) {
                    self.foresee_within(real_ms);
                }
                clock.after(real_ms, move || self.step());
            }
            Next::Event(_) if settings.skip_after_fold && has_folded => {
                self.try_edit(Session::play_on)
            }
            Next::Event(event) => {
                let usual_ms = self.look(|session| pace::before(&event, session.hand()));
                let (real_ms, step) = (settings.speed.scale(usual_ms), move || self.step());
                self.foresee_within(real_ms);
                match event {
                    Event::Play(play) => clock.count_down(
                        Span { from_ms: 0, to_ms: play.think_ms.unwrap_or(0), real_ms, limit_ms },
                        step,
                    ),
                    _ => clock.after(real_ms, step),
                }
            }
            Next::Finished if !is_settled => {
                self.change(|session| session.settle(&self.profile.progress.read_untracked()));
                if self
                    .profile
                    .session
                    .read_untracked()
                    .as_ref()
                    .is_some_and(Session::is_hand_settled)
                {
                    self.profile.prune_subscribers();
                }
            }
            Next::Finished if self.has_ended() => {
                clock.after(after_hand(), move || self.shows_result.set(true))
            }
            Next::Finished if settings.auto_deal && !is_paused && !self.has_something_to_read() => {
                clock.after(after_hand(), move || self.go_on());
            }
            Next::Finished => {}
        }
    }

    /// The default if there is no session.
    fn look<T: Default>(self, look: impl FnOnce(&Session) -> T) -> T {
        self.profile.session.read_untracked().as_ref().map(look).unwrap_or_default()
    }

    /// Early in a wait of this length, works out the turn that may follow it.
    fn foresee_within(self, real_ms: u32) {
        self.clock.after(real_ms / 4, move || {
            if let Some(session) = self.profile.session.write_untracked().as_mut() {
                let timing = untrack(|| self.profile.timing());
                session.foresee_tip(&self.profile.progress.read_untracked(), timing);
            }
        });
    }

    /// The dealer's or a bot's move, or the start of the player's turn. A reload would make the same one again, so it
    /// is stored only once it has been drawn, and the table is still.
    fn step(self) {
        let (progress, timing) = (self.profile.progress, untrack(|| self.profile.timing()));
        let step = |session: &mut Session| {
            session.begin_turn(&progress.read_untracked(), timing);
            session.step()
        };
        let stepped = self.profile.session.write().as_mut().map(step);
        stepped.and_then(|result| self.profile.or_report(result));
        self.clock.reset();
        *self.changes.write_value() += 1;
        let changes = self.changes.get_value();
        browser::after(SAVE_MOVES_AFTER_MS, move || {
            if self.changes.try_get_value() == Some(changes) {
                self.profile.save_game(Vec::new());
            }
        });
    }

    fn has_ended(self) -> bool {
        self.look(|session| session.game().ending.is_some())
    }

    /// Whether a round's card or a drill's score is up.
    pub fn shows_card(self) -> bool {
        let (session, after) = (self.profile.session.read(), self.card_after.read());
        session.as_ref().is_some_and(|session| after.as_ref() == Some(&session.record().context.id))
    }

    /// A mistake, a costly hand, a card, a drill's verdict, a retry or the teaching hand waits to be read.
    fn has_something_to_read(self) -> bool {
        let (session, progress) =
            (self.profile.session.read_untracked(), self.profile.progress.read_untracked());
        let timing = self.profile.timing();
        session.as_ref().is_some_and(|session| {
            let is_mistake =
                session.remark(&progress, timing).kind == RemarkKind::Grade(Verdict::Incorrect);
            is_mistake
                || self.shows_card()
                || session.drill().is_some()
                || session.is_retry_solved().is_some()
                || session.is_first_hand()
                || (timing.reviews() && session.big_loss().is_some())
        })
    }

    pub fn act(self, action: Action) {
        if self.look(|session| session.situation().is_some()) {
            self.try_edit(|session| session.act(action, Some(self.clock.spent_ms())));
        } else if action == Action::Fold && self.look(Session::can_fold_ahead) {
            self.try_edit(|session| session.fold_ahead(None));
        }
    }

    /// Skips whatever the player is waiting for: the rest of the hand, the next one, or the result.
    pub fn go_on(self) {
        let spots_left = self.look(|session| session.drill().map(|set| set.spots_left().len()));
        let has_card = self.profile.settings.read_untracked().rounds
            && untrack(|| self.profile.has_coach())
            && self.look(Session::is_round_over);
        if !self.look(Session::is_hand_settled) {
            self.try_edit(Session::play_on);
        } else if has_card || spots_left == Some(0) {
            self.clock.stop();
            self.card_after.set(self.look(|session| Some(session.record().context.id.clone())));
        } else if spots_left.is_some() {
            self.profile.next_spot();
        } else if let Some(skill) = self.look(Session::practised) {
            self.profile.practise(skill);
        } else if self.look(|session| *session.purpose() != Purpose::Game) {
            self.profile.end_practice();
        } else if self.has_ended() {
            self.shows_result.set(true);
        } else if let Some(inputs) = self.profile.or_report(browser::deal_inputs()) {
            let blinds = || self.look(|session| Some(session.game().blinds()));
            let before = blinds();
            self.try_edit(|session| session.next_hand(inputs));
            if let Some(now) = blinds().filter(|&now| Some(now) != before) {
                self.announce(vec![format!("Blinds up: {}/{}", chips(now.small), chips(now.big))]);
            }
            if self.profile.is_outdated() {
                self.profile.reload("/play", "", "");
            }
        }
    }

    /// Puts a round's card away. The next hand is not dealt.
    pub fn close_round(self) {
        self.card_after.set(None);
        self.edit(Session::close_round);
    }

    pub fn reveal_answer(self) {
        self.edit(Session::reveal_answer);
    }

    pub fn dismiss_tip(self) {
        self.edit(Session::dismiss_tip);
    }

    pub fn leave(self) {
        self.change(|session| session.leave(&self.profile.progress.read_untracked()));
        self.shows_result.set(true);
    }

    pub fn call_read(self, chair: usize, guess: Option<Archetype>) {
        self.edit(|session| session.call_read(chair, guess));
    }

    pub fn reveal(self, chair: usize) {
        self.change(|session| Ok(session.reveal(chair).into_iter().collect()));
    }

    fn edit(self, edit: impl FnOnce(&mut Session)) {
        self.try_edit(|session| {
            edit(session);
            Ok(())
        });
    }

    fn try_edit(self, edit: impl FnOnce(&mut Session) -> Result<(), RuleError>) {
        self.change(|session| edit(session).map(|()| Vec::new()));
    }

    /// Every other change to the game goes through here, and is stored at once.
    fn change(self, change: impl FnOnce(&mut Session) -> Result<Vec<Logged>, RuleError>) {
        let changed = self.profile.session.write_untracked().as_mut().map(change);
        let Some(logged) = changed.and_then(|result| self.profile.or_report(result)) else {
            return;
        };
        self.clock.stop();
        *self.changes.write_value() += 1;
        let changes = self.profile.save_game(logged);
        self.profile.session.notify();
        if !changes.is_empty() && untrack(|| self.profile.timing()).reviews() {
            self.announce(changes.into_iter().map(|change| change.in_words()).collect());
        }
    }

    fn announce(self, news: Vec<String>) {
        self.news.set(news.clone());
        browser::after(NEWS_SHOWN_MS, move || {
            _ = self.news.try_update(|shown| shown.retain(|item| !news.contains(item)))
        });
    }
}
