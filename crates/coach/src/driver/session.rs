//! A person's game with the coach beside them. The browser adds only timers and storage.

use advisor::Situation;
use holdem::money::Denomination;
use holdem::{Action, Event, Hand, HandRecord, Play, Rng, RuleError, Seat, Street};
use opponents::Beliefs;
use opponents::habits::Timeout;
use serde::{Deserialize, Serialize};

use super::{DealInputs, Game, HandInPlay, Next, Plan, Purpose};
use crate::cadence::{Guidance, Memory, Timing, Tip};
use crate::classifier::Classification;
use crate::drills::DrillSet;
use crate::grading::{GradedDecision, grade_hand};
use crate::guide;
use crate::progress::{Progress, Usage};
use crate::round::Round;
use crate::scene::Scene;
use crate::scouting::teaching_moment;
use crate::summary::{GameTotals, Summary};

pub const SESSION_FORMAT: u32 = 1;

/// All that must be stored to take up a game again in the middle of a hand.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedSession {
    pub format: u32,
    pub game: Game,
    #[serde(rename = "round")]
    pub(super) in_play: HandInPlay,
    pub(super) memory: Memory,
    /// Present while the person is deciding.
    pub(super) prompt: Option<Prompt>,
    /// Whether the finished hand has been counted.
    pub(super) settled: bool,
    #[serde(rename = "ledger")]
    pub(super) totals: GameTotals,
    pub(super) purpose: Purpose,
    /// What was interrupted for practice or a retry.
    pub(super) parked: Option<Box<SavedSession>>,
    /// Of the hand in play.
    #[serde(default)]
    pub(super) usage: Usage,
    #[serde(default)]
    pub(super) this_round: Round,
    /// The set that this is a spot of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) drill: Option<DrillSet>,
}

impl SavedSession {
    pub(super) fn new(game: Game, in_play: HandInPlay, purpose: Purpose) -> Self {
        let (memory, totals) = (Memory::default(), GameTotals::default());
        Self {
            format: SESSION_FORMAT,
            game,
            in_play,
            memory,
            prompt: None,
            settled: false,
            totals,
            purpose,
            parked: None,
            usage: Usage::default(),
            this_round: Round::default(),
            drill: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Prompt {
    tip: Option<Tip>,
    answer_shown: bool,
    /// What is said where no open skill applies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) guidance: Option<Guidance>,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) saved: SavedSession,
    pub(super) situation: Option<Situation>,
    /// See [`Session::foresee_turn`].
    pub(super) foreseen: Option<(Situation, Beliefs)>,
    /// For `foreseen`, under that timing.
    foreseen_prompt: Option<(Timing, (Prompt, Memory))>,
    /// The person's decisions in this hand.
    pub(super) decisions: Vec<GradedDecision>,
    pub(super) moments: Vec<Option<String>>,
    pub(super) previous_decisions: Vec<GradedDecision>,
    /// The hand that `previous_decisions` were made in.
    pub(super) previous_record: Option<HandRecord>,
    pub(super) last_hand: Option<String>,
    in_big_blinds: bool,
}

impl Session {
    pub fn start(mut game: Game, inputs: DealInputs) -> Result<Self, RuleError> {
        let in_play = game.deal(inputs)?;
        Self::resume(SavedSession::new(game, in_play, Purpose::Game))
    }

    /// A new table of opponents.
    pub fn start_fresh(plan: Plan, inputs: DealInputs) -> Result<Self, RuleError> {
        let seed = Rng::from_entropy(inputs.chance).next_u64();
        Self::start(Game::new(plan, &mut Rng::new(seed)), inputs)
    }

    pub fn resume(mut saved: SavedSession) -> Result<Self, RuleError> {
        if saved.format > SESSION_FORMAT {
            return Err(RuleError::NewerFormat(saved.format));
        }
        let record = saved.in_play.hand().record();
        let decisions =
            grade_hand(record, record.context.hero.ok_or(RuleError::NoSuchSeat(Seat::new(0)))?)?;
        let situation = saved.prompt.as_ref().and_then(|_| saved.in_play.situation());
        let mut session = Self {
            saved,
            situation,
            foreseen: None,
            foreseen_prompt: None,
            decisions,
            moments: Vec::new(),
            previous_decisions: Vec::new(),
            previous_record: None,
            last_hand: None,
            in_big_blinds: false,
        };
        session.find_moments();
        Ok(session)
    }

    pub fn saved(&self) -> &SavedSession {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn record(&self) -> &HandRecord {
        self.saved.in_play.hand().record()
    }

    pub fn hand(&self) -> &Hand {
        self.saved.in_play.hand()
    }

    /// The table as the person sees it.
    pub fn scene(&self) -> Scene {
        let (game, is_spot) = (self.game(), self.saved.drill.is_some());
        let (blinds, shows_result) = (game.blinds(), self.saved.settled && !is_spot);
        let blinds = (blinds.small, blinds.big);
        let mut scene = Scene::new(
            &game.chairs,
            blinds,
            game.hands_dealt,
            self.hand(),
            shows_result,
            self.unit(),
        );
        if self.is_spot_answered() {
            scene.chairs.iter_mut().for_each(|chair| chair.is_to_act = false);
        }
        scene
    }

    /// What amounts are given in.
    pub fn unit(&self) -> Denomination<'static> {
        match self.in_big_blinds {
            true => Denomination::big_blinds(self.hand().table().big_blind()),
            false => Denomination::CHIPS,
        }
    }

    /// Has amounts given in big blinds or in chips, and says whether that is a change. A tip already given stays as it is.
    pub fn use_big_blinds(&mut self, in_big_blinds: bool) -> bool {
        if std::mem::replace(&mut self.in_big_blinds, in_big_blinds) == in_big_blinds {
            return false;
        }
        let unit = self.unit();
        (self.foreseen, self.situation) =
            (None, self.situation.take().map(|it| it.worded_in(unit)));
        for made in &mut self.decisions {
            *made = GradedDecision::new(made.situation.clone().worded_in(unit), made.play);
        }
        true
    }

    fn assess(&self, in_play: &mut HandInPlay) -> Option<Situation> {
        let situation = in_play.situation()?;
        Some(if self.in_big_blinds { situation.worded_in(self.unit()) } else { situation })
    }

    /// Present while the person is deciding.
    pub fn situation(&self) -> Option<&Situation> {
        self.situation.as_ref()
    }

    pub fn tip(&self) -> Option<&Tip> {
        self.saved.prompt.as_ref()?.tip.as_ref()
    }

    /// Whether seeing the answer now would keep the decision at hand from counting towards a skill.
    pub fn would_spoil(&self, progress: &Progress) -> bool {
        !self.is_answer_shown()
            && !self.is_first_hand()
            && self.situation().is_some_and(|situation| {
                self.saved.drill.is_some()
                    || Classification::of(situation, progress).primary().is_some()
            })
    }

    pub fn is_answer_shown(&self) -> bool {
        self.saved.prompt.as_ref().is_some_and(|prompt| prompt.answer_shown)
    }

    pub fn decisions(&self) -> &[GradedDecision] {
        &self.decisions
    }

    /// Those of the hand before. They are not stored, so a reload forgets them.
    pub fn previous_decisions(&self) -> &[GradedDecision] {
        &self.previous_decisions
    }

    /// This hand's, or the last hand's until the person has acted in this one.
    pub fn reviewed_decisions(&self) -> &[GradedDecision] {
        if self.decisions.is_empty() && !self.saved.settled {
            &self.previous_decisions
        } else {
            &self.decisions
        }
    }

    pub fn last_decision(&self) -> Option<&GradedDecision> {
        self.decisions.last().or(self.previous_decisions.last())
    }

    pub fn summary(&self, progress: &Progress) -> Summary {
        self.saved.totals.summary(self.game().chairs.first().map_or(0, super::Chair::net), progress)
    }

    pub fn is_hand_settled(&self) -> bool {
        self.saved.settled
    }

    pub fn peek(&mut self) -> Next {
        if self.is_spot_answered() { Next::Finished } else { self.saved.in_play.peek() }
    }

    /// Makes the dealer's or a bot's next move, if there is one.
    pub fn step(&mut self) -> Result<(), RuleError> {
        match self.peek() {
            Next::Event(event) => self.saved.in_play.apply(event),
            Next::Human | Next::Finished => Ok(()),
        }
    }

    /// Plays on without pause, to the person's turn or the end of the hand.
    pub fn play_on(&mut self) -> Result<(), RuleError> {
        if self.is_spot_answered() { Ok(()) } else { self.saved.in_play.play_on() }
    }

    /// Before the flop, until the person's first turn, while it would cost something to stay in.
    pub fn can_fold_ahead(&self) -> bool {
        let table = self.hand().table();
        let is_waiting = |seat: Seat| table.player(seat).can_bet() && table.to_call(seat) > 0;
        self.saved.purpose == Purpose::Game
            && self.saved.prompt.is_none()
            && self.decisions.is_empty()
            && table.street() == Street::Preflop
            && table.choices().is_some()
            && self.hand().context().hero.is_some_and(is_waiting)
    }

    /// Plays on to the person's turn, and folds. It is graded as any fold is, with no tip before it.
    pub fn fold_ahead(&mut self, think_ms: Option<u32>) -> Result<(), RuleError> {
        if !self.can_fold_ahead() {
            return Err(RuleError::OutOfTurn(self.hand().table().turn()));
        }
        let mut ahead = self.saved.in_play.clone();
        ahead.play_on()?;
        (self.situation, self.saved.in_play) = (self.assess(&mut ahead), ahead);
        if self.situation.is_some() { self.act(Action::Fold, think_ms) } else { Ok(()) }
    }

    pub fn has_human_folded(&self) -> bool {
        let hand = self.saved.in_play.hand();
        hand.context().hero.is_none_or(|seat| hand.table().player(seat).folded)
    }

    /// If it is the person's turn, or the next move will bring it, works out their situation now, while they are waiting
    /// anyway. Nothing of it shows until [`Session::begin_turn`].
    pub fn foresee_turn(&mut self) {
        let next = self.peek();
        let mut ahead = self.saved.in_play.clone();
        let is_made = match next {
            Next::Event(event) => ahead.apply(event).is_ok(),
            Next::Human => true,
            Next::Finished => false,
        };
        let situation =
            (is_made && ahead.is_human_to_act()).then(|| self.assess(&mut ahead)).flatten();
        self.foreseen = situation.map(|situation| (situation, ahead.beliefs));
        self.foreseen_prompt = None;
    }

    pub fn has_foreseen_turn(&self) -> bool {
        self.foreseen.as_ref().is_some_and(|(situation, _)| situation.table == *self.hand().table())
    }

    /// As [`Session::foresee_turn`], and words the tip too.
    pub fn foresee_tip(&mut self, progress: &Progress, timing: Timing) {
        self.foresee_turn();
        self.foreseen_prompt = self
            .foreseen
            .as_ref()
            .map(|(situation, _)| (timing, self.prompt(situation, progress, timing)));
    }

    /// Works out the situation and the tip, once, if it is the person's turn.
    pub fn begin_turn(&mut self, progress: &Progress, timing: Timing) {
        if self.saved.prompt.is_some()
            || !self.saved.in_play.is_human_to_act()
            || self.is_spot_answered()
        {
            return;
        }
        let table = self.saved.in_play.hand().table();
        let mut worded = self.foreseen_prompt.take().filter(|(then, _)| *then == timing);
        self.situation = match self.foreseen.take() {
            Some((situation, beliefs)) if situation.table == *table => {
                // Or the next turn would track the ranges from the flop again.
                self.saved.in_play.beliefs = beliefs;
                Some(situation)
            }
            _ => {
                worded = None;
                let mut in_play = self.saved.in_play.clone();
                let situation = self.assess(&mut in_play);
                self.saved.in_play = in_play;
                situation
            }
        };
        let Some(situation) = &self.situation else { return };
        let (prompt, memory) =
            worded.map_or_else(|| self.prompt(situation, progress, timing), |(_, worded)| worded);
        self.saved.usage.timing = timing;
        self.saved.usage.tips += u8::from(prompt.tip.is_some());
        (self.saved.prompt, self.saved.memory) = (Some(prompt), memory);
    }

    /// With the memory as it is once that has been said.
    fn prompt(
        &self,
        situation: &Situation,
        progress: &Progress,
        timing: Timing,
    ) -> (Prompt, Memory) {
        let is_retry = matches!(self.saved.purpose, Purpose::Retry { .. });
        let speaks = timing == Timing::RealTime
            && !is_retry
            && self.saved.drill.is_none()
            && !self.is_first_hand();
        let mut memory = self.saved.memory.clone();
        let mut tip = speaks.then(|| memory.tip(situation, progress)).flatten();
        let mut guidance =
            (speaks && tip.is_none()).then(|| Guidance::of(situation, progress)).flatten();
        let answered = tip.as_mut().filter(|tip| tip.answer.is_some()).map(|tip| &mut tip.text);
        let answered =
            answered.or(guidance.as_mut().filter(|it| it.gives_answer).map(|it| &mut it.text));
        let answer_shown = answered.is_some();
        if let Some(text) = answered
            && let Some(read) = self.read_behind(situation)
        {
            *text = format!("{read} {}.", situation.instruction());
        }
        (Prompt { tip, answer_shown, guidance }, memory)
    }

    /// The move that the caddy is telling the person to make, if it is.
    pub fn told_move(&self) -> Option<Action> {
        let (prompt, situation) = self.saved.prompt.as_ref().zip(self.situation())?;
        match &prompt.guidance {
            _ if self.is_first_hand() => Some(guide::told_move(situation)),
            Some(guidance) => guidance.gives_answer.then(|| situation.advice.best().action),
            None => prompt.tip.as_ref()?.answer,
        }
    }

    /// Notes that the person has asked to see the ranking before acting.
    pub fn reveal_answer(&mut self) {
        self.saved.prompt.iter_mut().for_each(|prompt| prompt.answer_shown = true);
    }

    /// An answer that was shown stays shown.
    pub fn dismiss_tip(&mut self) {
        let tip = self.saved.prompt.as_mut().and_then(|prompt| prompt.tip.take());
        self.saved.prompt.iter_mut().for_each(|prompt| prompt.guidance = None);
        self.saved.usage.dismissed += u8::from(tip.is_some());
    }

    /// Refused unless [`Session::begin_turn`] has opened a decision. Acting closes it, so a second click,
    /// or a timeout after a click, acts for nobody.
    pub fn act(&mut self, action: Action, think_ms: Option<u32>) -> Result<(), RuleError> {
        self.decide(action, think_ms, false)
    }

    /// Checks if that is free, and otherwise folds. Refused as [`Session::act`] is.
    pub fn time_out(&mut self) -> Result<(), RuleError> {
        let action =
            Timeout::Fold.action(self.saved.in_play.hand().table()).unwrap_or(Action::Fold);
        self.decide(action, Some(self.game().plan.time_limit_ms()), true)
    }

    fn decide(
        &mut self,
        action: Action,
        think_ms: Option<u32>,
        timed_out: bool,
    ) -> Result<(), RuleError> {
        let out_of_turn = RuleError::OutOfTurn(self.saved.in_play.hand().table().turn());
        let seat = self.situation.as_ref().map(Situation::seat).ok_or(out_of_turn)?;
        let play = Play { seat, action, think_ms, timed_out, answer_shown: self.is_answer_shown() };
        self.saved.in_play.apply(Event::Play(play))?;
        self.saved.prompt = None;
        self.decisions
            .extend(self.situation.take().map(|situation| GradedDecision::new(situation, play)));
        self.find_moments();
        Ok(())
    }

    fn find_moments(&mut self) {
        let (context, info) = (self.saved.in_play.hand().context(), self.saved.game.plan.info);
        let unseen = self.decisions.iter().skip(self.moments.len());
        let found: Vec<_> = unseen
            .map(|GradedDecision { situation, play, .. }| {
                teaching_moment(situation, play.action, context, info).filter(|_| !play.timed_out)
            })
            .collect();
        self.moments.extend(found);
    }

    /// For each of [`Session::decisions`], the words for it if it exploited a read.
    pub fn moments(&self) -> &[Option<String>] {
        &self.moments
    }
}
