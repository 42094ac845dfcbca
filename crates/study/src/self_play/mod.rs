//! Self-play: a line-up of bots plays from a seed, and is watched through one seat's eyes.

mod lineup;
mod standings;

use coach::driver::HandInPlay;
use coach::driver::simulation::{Simulation, Stakes};
use holdem::{Hand, HandRecord, Seat, Turn};
use protocol::{Refusal, SessionMode, Voice};
use serde::{Deserialize, Serialize};

pub use lineup::Lineup;
pub use standings::{Standing, player_name};

use crate::coaching::known_to;
use crate::reasons::{Reason, Told, Until, advance, tell};
use crate::refusal::{bad_hand, nothing_to_undo};
use crate::seating::seat_in;
use crate::view::Sight;
use crate::{
    Amount, Code, Episode, FORMAT, HeroView, MAX_EPISODE_HANDS, Seating, Snapshot, TableView,
};

pub const MAX_HANDS_A_STEP: u32 = 1000;
const MAX_UNDO: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SelfPlay {
    #[serde(deserialize_with = "crate::refusal::known_format")]
    format: u32,
    voice: Voice,
    /// The chair whose cards are seen.
    #[serde(rename = "eyes")]
    watched: usize,
    decimals: u8,
    #[serde(rename = "stage")]
    state: State,
    #[serde(skip)]
    undo: Vec<State>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    simulation: Simulation,
    #[serde(rename = "round")]
    in_play: HandInPlay,
    reasons: Vec<Reason>,
    /// The latest hands before this one. Shared, since every undo step holds a copy.
    finished: Vec<std::sync::Arc<HandRecord>>,
}

impl SelfPlay {
    pub fn new(lineup: &Lineup, voice: Voice) -> Result<Self, Refusal> {
        let players = lineup.players()?;
        let blinds = lineup.blinds.unwrap_or([5.into(), 10.into()]);
        let deep = Amount { digits: blinds[1].digits.saturating_mul(100), ..blinds[1] };
        let seating = Seating {
            blinds,
            stacks: lineup.stacks.clone().unwrap_or_else(|| vec![deep; players.len()]),
            button: lineup.button.unwrap_or(players.len().saturating_sub(1)),
            you: lineup.you,
            ..Seating::default()
        };
        let layout = seating.layout()?;
        if layout.stacks.len() != players.len() || layout.stacks.contains(&0) {
            return Err(Code::InvalidTable
                .because(format!("Each of the {} players needs a stack above 0.", players.len())));
        }
        let button_offset = ((layout.button + 1) % players.len()) as u8;
        let stakes = Stakes {
            small_blind: layout.blinds[0],
            big_blind: layout.blinds[1],
            stacks: layout.stacks,
            button_offset,
        };
        let mut simulation = Simulation::for_stakes(players, lineup.seed, stakes);
        simulation.always_keep_reads();
        let in_play = deal(&mut simulation, layout.decimals)?;
        let state = State { simulation, in_play, reasons: Vec::new(), finished: Vec::new() };
        Ok(Self {
            format: FORMAT,
            voice,
            watched: lineup.you,
            decimals: layout.decimals,
            state,
            undo: Vec::new(),
        })
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn seed(&self) -> u64 {
        self.state.simulation.seed()
    }

    pub fn hand_number(&self) -> u64 {
        self.state.simulation.hands_dealt()
    }

    /// Looks through another seat's eyes.
    pub fn watch(&mut self, chair: usize) -> Result<(), Refusal> {
        seat_in(self.state.in_play.hand().table(), chair).map(|_| self.watched = chair)
    }

    pub fn is_hand_over(&self) -> bool {
        let table = self.state.in_play.hand().table();
        let all_shown = table.live_seats().all(|seat| table.player(seat).shown.is_some());
        table.turn() == Turn::Over && (all_shown || table.live_seats().count() == 1)
    }

    /// Goes `until` so many times. After a finished hand, the first thing done is to deal the next.
    pub fn step(&mut self, until: Until, times: u32) -> Result<(), Refusal> {
        if !(1..=MAX_HANDS_A_STEP).contains(&times) {
            return Err(Code::OverLimit
                .because(format!("A step may be taken 1 to {MAX_HANDS_A_STEP} times at once.")));
        }
        self.undo.push(self.state.clone());
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
        for _ in 0..times {
            loop {
                self.step_once()?;
                let is_your_turn =
                    self.state.in_play.hand().table().turn() == Turn::Player(self.seat());
                if until == Until::Event
                    || self.is_hand_over()
                    || (until == Until::You && is_your_turn)
                {
                    break;
                }
            }
        }
        Ok(())
    }

    fn step_once(&mut self) -> Result<(), Refusal> {
        if self.is_hand_over() {
            let state = &mut self.state;
            let last =
                std::mem::replace(&mut state.in_play, deal(&mut state.simulation, self.decimals)?);
            state.finished.push(last.hand().record().clone().into());
            state.finished.drain(..state.finished.len().saturating_sub(MAX_EPISODE_HANDS - 1));
            state.reasons.clear();
        } else if !advance(&mut self.state.in_play, &mut self.state.reasons)? {
            return Err(Code::InvalidHand.because("The hand cannot go on: a seat has no bot."));
        } else if self.is_hand_over() {
            self.state.simulation.count(self.state.in_play.hand()).map_err(bad_hand)?;
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.state = self.undo.pop().ok_or_else(nothing_to_undo)?;
        Ok(())
    }

    fn seat(&self) -> Seat {
        self.state.in_play.hand().record().setup.seat_in(self.watched).unwrap_or(Seat::new(0))
    }

    /// The hand without any card that the watched seat has not seen.
    fn seen(&self) -> HandRecord {
        known_to(self.state.in_play.hand().record(), self.seat())
    }

    pub fn view(&self) -> Result<TableView, Refusal> {
        let hand = Hand::replay(&self.seen()).map_err(bad_hand)?;
        Ok(TableView::showing(
            &hand,
            Sight::Own,
            hand.outcome().ok().filter(|_| self.is_hand_over()),
        ))
    }

    pub fn hero_view(&self) -> Result<HeroView, Refusal> {
        HeroView::new(self.state.in_play.hand().record(), usize::MAX, self.seat(), self.voice)
    }

    /// The hand so far. Another seat's own reason is told only once its cards have been shown.
    pub fn told(&self) -> Result<Vec<Told>, Refusal> {
        let hand = self.state.in_play.hand();
        let is_open = |seat: Seat| seat == self.seat() || hand.table().player(seat).shown.is_some();
        Ok(tell(hand, self.view()?.log, &self.state.reasons, is_open))
    }

    /// With every card once the hand is over, since it is then for analysis.
    fn exported(&self) -> HandRecord {
        let mut record = if self.is_hand_over() {
            self.state.in_play.hand().record().clone()
        } else {
            self.seen()
        };
        record.context.hero = Some(self.seat());
        record
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.exported())
    }

    pub fn episode(&self) -> Episode {
        let current = self.exported();
        let mut episode = Episode::new(
            SessionMode::SelfPlay,
            self.voice,
            self.state.finished.iter().map(AsRef::as_ref).chain([&current]),
        );
        episode
            .hands
            .iter_mut()
            .for_each(|hand| hand.record.context.hero = hand.record.setup.seat_in(self.watched));
        episode
    }
}

fn deal(simulation: &mut Simulation, decimals: u8) -> Result<HandInPlay, Refusal> {
    let names = standings::names(simulation.players());
    let in_play = simulation.deal().map_err(bad_hand)?;
    let relabel = |record: &mut HandRecord| {
        record.context.decimals = decimals;
        record
            .setup
            .seats
            .iter_mut()
            .for_each(|seat| seat.name.clone_from(&names[usize::from(seat.chair)]));
    };
    in_play.relabelled(relabel).map_err(bad_hand)
}
