//! What the table's components read: the game as the player sees it, and the page's own small state.

use client::{GameLoop, Profile, prune};
use coach::bet_sizes::BetSizes;
use coach::cadence::Timing;
use coach::driver::{Chair, Session};
use coach::scene::Scene;
use coach::scouting::{Info, PlayerNotes};
use coach::{Situation, all_in};
use holdem::money::Denomination;
use holdem::{Action, CardSet, Chips, Choices};
use leptos::prelude::*;
use protocol_core::{Consultation, Task};
use ui_kit::form::{tenths, whole_number};
use ui_kit::table::MoveKind;

use super::next_frame::NextFrame;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Rankings,
    Settings,
    Why,
    /// Questions, beside this one among the reviewed decisions if there is one.
    Ask(Option<usize>),
    /// The player's explanation of that decision.
    Explain(usize),
    /// The card of whoever is in this chair.
    Player(usize),
    /// The review, and on a phone what the side of a wide screen shows.
    More,
}

#[derive(Clone, Copy)]
pub struct TableState {
    pub profile: Profile,
    pub game: GameLoop,
    pub next_frame: NextFrame,
    /// Whether it is the player's turn, as of the [`NextFrame`].
    pub is_turn_shown: Memo<bool>,
    pub scene: Memo<Option<Scene>>,
    /// By chair.
    pub player_notes: Memo<Vec<PlayerNotes>>,
    /// Present on the player's turn.
    pub situation: Memo<Option<Situation>>,
    pub sizes: Memo<Option<BetSizes>>,
    /// Those on the buttons.
    pub offered_sizes: Memo<Option<[(&'static str, Chips); 5]>>,
    pub can_fold_ahead: Memo<bool>,
    pub unit: Memo<Denomination<'static>>,
    /// In an all-in with cards to come, each chair's share of the pot.
    pub chances: Memo<Vec<(usize, f32)>>,
    /// Whether seeing the answer now would keep the decision from counting.
    pub would_spoil: Memo<bool>,
    /// The five that won a showdown. Each card reads it, so it is a signal that can be pruned.
    pub winning_cards: RwSignal<CardSet>,
    /// The raise as typed.
    pub amount: RwSignal<String>,
    /// The last that was set and not typed. In big blinds, what is shown of it is rounded.
    exact_amount: RwSignal<Chips>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// How many of the guide's opening steps have been read.
    pub guide_step: RwSignal<usize>,
}

impl TableState {
    pub fn provide() -> Self {
        let profile = Profile::get();
        let situation = Memo::new(move |_| {
            profile.session.read().as_ref().and_then(Session::situation).cloned()
        });
        // The chairs change only between hands, and notes are slow to write.
        let chairs = Memo::new_owning(move |kept: Option<Option<(Vec<Chair>, Info)>>| {
            let session = profile.session.read();
            let now =
                session.as_ref().map(Session::game).map(|game| (&game.chairs, game.plan.info));
            match kept {
                Some(kept) if kept.as_ref().map(|(chairs, info)| (chairs, *info)) == now => {
                    (kept, false)
                }
                _ => (now.map(|(chairs, info)| (chairs.clone(), info)), true),
            }
        });
        let sizes = Memo::new(move |_| situation.read().as_ref().and_then(BetSizes::of));
        let (amount, game) = (RwSignal::default(), GameLoop::start());
        let next_frame = NextFrame::after(move || {
            profile.session.track();
            amount.track();
        });
        let table = Self {
            profile,
            game,
            next_frame,
            is_turn_shown: next_frame.memo(move || situation.read().is_some()),
            scene: Memo::new(move |_| profile.session.read().as_ref().map(Session::scene)),
            player_notes: Memo::new(move |_| {
                chairs.with(|_| ());
                profile
                    .session
                    .read_untracked()
                    .as_ref()
                    .map(Session::player_notes)
                    .unwrap_or_default()
            }),
            situation,
            sizes,
            offered_sizes: Memo::new(move |_| {
                Some(sizes.get()?.offered(situation.read().as_ref()?))
            }),
            can_fold_ahead: Memo::new(move |_| {
                profile.session.read().as_ref().is_some_and(Session::can_fold_ahead)
                    && !profile.is_dealing.get()
            }),
            unit: Memo::new(move |_| {
                profile.session.read().as_ref().map(Session::unit).unwrap_or_default()
            }),
            chances: Memo::new(move |_| {
                let session = profile.session.read();
                let Some(hand) = session.as_ref().map(Session::hand) else { return Vec::new() };
                let chair = |seat: holdem::Seat| {
                    usize::from(hand.table().setup().seats[seat.index()].chair)
                };
                all_in::chances(hand)
                    .into_iter()
                    .map(|(seat, share)| (chair(seat), share))
                    .collect()
            }),
            exact_amount: RwSignal::new(0),
            would_spoil: Memo::new(move |_| {
                profile
                    .session
                    .read()
                    .as_ref()
                    .is_some_and(|session| session.would_spoil(&profile.progress.read()))
            }),
            winning_cards: RwSignal::default(),
            amount,
            sheet: RwSignal::new(None),
            guide_step: RwSignal::new(0),
        };
        provide_context(table);
        Effect::new(move || {
            let winning = table
                .scene
                .read()
                .as_ref()
                .and_then(|scene| Some(scene.result.as_ref()?.winning_cards))
                .unwrap_or_default();
            if winning != table.winning_cards.get_untracked() {
                *table.winning_cards.write_untracked() = winning;
                prune(table.winning_cards);
            }
        });
        Effect::new(move || {
            situation.track();
            match table.starting_amount() {
                Some(amount) => table.set_amount(amount),
                None => table.amount.set(String::new()),
            }
        });
        table
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The size that the tip names, so that following it takes one tap, or else the usual one.
    fn starting_amount(self) -> Option<Chips> {
        match self.profile.session.read_untracked().as_ref()?.told_move() {
            Some(Action::RaiseTo(to)) => Some(to),
            _ => self.sizes.get_untracked().map(|sizes| sizes.usual),
        }
    }

    /// Goes back to one of the player's decisions in this hand.
    pub fn retry(self, decision: u8) {
        self.sheet.set(None);
        if let Some(scene) = self.scene.get_untracked() {
            self.profile.retry(scene.hand_id, decision, false);
        }
    }

    /// Opens Ask beside the decision that the caddy is speaking of.
    pub fn ask(self) {
        let beside =
            untrack(|| super::caddy::current_remark(self)).and_then(|remark| remark.reviews);
        self.sheet.set(Some(Sheet::Ask(beside)));
    }

    pub fn is_first_hand(self) -> bool {
        self.profile.session.read().as_ref().is_some_and(Session::is_first_hand)
    }

    pub fn is_drill(self) -> bool {
        self.profile.session.read().as_ref().is_some_and(|session| session.drill().is_some())
    }

    /// About one of the reviewed decisions, or else the one at hand.
    pub fn consultation(self, task: Task, reviewed: Option<usize>) -> Option<Consultation> {
        self.profile.session.read().as_ref()?.consultation(
            task,
            reviewed,
            &self.profile.progress.read(),
        )
    }

    pub fn timing(self) -> Timing {
        self.profile.timing()
    }

    pub fn choices(self) -> Option<Choices> {
        self.situation
            .read()
            .as_ref()
            .filter(|_| !self.profile.is_dealing.get())
            .map(|situation| situation.choices)
    }

    pub fn typed_amount(self) -> Option<Chips> {
        let (typed, unit, exact) = (self.amount.read(), self.unit.get(), self.exact_amount.get());
        if *typed == unit.figure(exact) {
            Some(exact)
        } else if unit == Denomination::CHIPS {
            whole_number(&typed)
        } else {
            tenths(&typed).map(|tenths| tenths.saturating_mul(unit.unit()).div_ceil(10))
        }
    }

    pub fn set_amount(self, amount: Chips) {
        if let Some(sizes) = self.sizes.get_untracked() {
            let amount = amount.clamp(sizes.min(), sizes.max());
            self.exact_amount.set(amount);
            self.amount.set(self.unit.get_untracked().figure(amount));
        }
    }

    /// Absent while that move is not available.
    pub fn action(self, kind: MoveKind) -> Option<Action> {
        match kind {
            MoveKind::Fold => self.fold(),
            MoveKind::Call => self.check_or_call(),
            MoveKind::Raise => self.raise(),
        }
    }

    /// Plays that move, if it is available.
    pub fn play(self, kind: MoveKind) {
        if let Some(action) = untrack(|| self.action(kind)) {
            self.game.act(action);
        }
    }

    /// Folding is not offered when checking is free.
    pub fn fold(self) -> Option<Action> {
        let is_asked = self.choices().is_some_and(|choices| choices.to_call > 0);
        (is_asked || self.can_fold_ahead.get()).then_some(Action::Fold)
    }

    pub fn check_or_call(self) -> Option<Action> {
        self.choices().map(Choices::check_or_call)
    }

    /// Absent unless exactly the typed amount is legal: a slip of the finger must not become an all-in.
    pub fn raise(self) -> Option<Action> {
        let (choices, amount) = (self.choices()?, self.typed_amount()?);
        Some(choices.raise_near(amount)).filter(|&raise| raise == Action::RaiseTo(amount))
    }

    /// The label of the button that skips ahead, when there is something to skip.
    pub fn go_on_label(self) -> Option<&'static str> {
        let session = self.profile.session.read();
        let session = session.as_ref()?;
        let has_card = || {
            session.is_round_over()
                && self.profile.settings.read().rounds
                && self.profile.has_coach()
        };
        match session.drill().map(|set| set.spots_left().is_empty()) {
            _ if self.profile.is_dealing.get() => Some("Dealing…"),
            Some(_) if !session.is_hand_settled() => None,
            Some(true) => Some("See your score"),
            Some(false) => Some("Next spot"),
            _ if session.game().ending.is_some() => Some("See result"),
            _ if !session.is_hand_settled() => {
                session.has_human_folded().then_some("Skip to the end")
            }
            _ if session.is_retry_solved().is_some() => Some("Go back"),
            _ if session.is_first_hand() => Some("Play for real"),
            _ if has_card() => Some("See your round"),
            _ => Some("Next hand"),
        }
    }
}
