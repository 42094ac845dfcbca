//! A simulated learner on the daily course. It shows that the course reaches their leaks in time, and not that people learn.
//!
//! They start as a Novice fish and a Beginner. Each day they do today's ten, and then play the default game until ten minutes
//! are up. A kind of mistake is a street, what is faced, a class of hand, the move made and the better one. It is corrected
//! when the caddy calls it a mistake after the hand, when a round's card does, or in a drill. Each time, they drop it with
//! some chance, and from then on make the better move there. They take nothing from tips, and never forget.

use std::collections::{BTreeMap, BTreeSet};

use advisor::Situation;
use holdem::holding::Pressure;
use holdem::{Action, Event, HandRecord, Play, Rng, RuleError, Street};
use opponents::lineup::Preset;
use opponents::{Archetype, Level};

use super::character;
use super::games::{TimeSpent, move_of, play_hand};
use super::results::Run;
use crate::cadence::Timing;
use crate::drills::{DrillSet, Topic};
use crate::driver::simulation::Simulation;
use crate::driver::{DealInputs, Plan, Player, RemarkKind, Session, SpotDealer};
use crate::grading::GradedDecision;
use crate::progress::{self, Calendar, DAY_MS, Progress};
use crate::reasons::Family;
use crate::skills::Verdict;

const DAILY_MS: u64 = 10 * 60 * 1000;
/// To read one correction, right verdict or round's card.
const READING_MS: (u64, u64, u64) = (8_000, 3_000, 20_000);

/// The street, how many raises it has had up to two, the class of hand, and the kinds of the move made and of the best.
type Kind = (Street, usize, u8, [u8; 2]);

fn kind_of(situation: &Situation, played: Action) -> Kind {
    let class = match situation.postflop() {
        Some(postflop) => postflop.holding.strength(Pressure::None) as u8,
        None => Family::of(situation.cards.starting_hand()) as u8,
    };
    let kind = |action: Action| u8::from(action != Action::Fold) + u8::from(action.is_aggressive());
    let moves = [played, situation.advice.best().action].map(kind);
    (situation.table.street(), situation.table.raises().min(2), class, moves)
}

#[derive(Clone, Debug, Default)]
pub struct Habits {
    dropped: BTreeSet<Kind>,
}

impl Habits {
    pub fn kinds_dropped(&self) -> usize {
        self.dropped.len()
    }

    fn mend(&self, situation: &Situation, habit: Action) -> Action {
        let weighed = situation.clone().weighing(habit);
        let is_dropped = weighed.advice.clear_cost(habit).is_some()
            && self.dropped.contains(&kind_of(situation, habit));
        if is_dropped { situation.advice.best().action } else { habit }
    }

    /// At one Training Mix table, learning nothing more.
    pub fn play(&self, hands: u64, seed: u64) -> Result<Run, RuleError> {
        let mut rng = Rng::new(seed);
        let players = Simulation::filled(vec![Player::Human], Preset::TrainingMix, &mut rng);
        let mut simulation = Simulation::new(players, seed);
        let Player::Bot(fish) = fish() else { return Ok(Run::default()) };
        let play_hand = |_| {
            let mut in_play = simulation.deal()?;
            in_play.play_on()?;
            while let Some(situation) = in_play.situation() {
                let habit =
                    in_play.ask(fish, situation.seat()).map_or(Action::Fold, |play| play.action);
                in_play.apply(Event::Play(Play::new(
                    situation.seat(),
                    self.mend(&situation, habit),
                )))?;
                in_play.play_on()?;
            }
            let seat =
                in_play.hand().table().setup().seat_in(0).ok_or(RuleError::PlayerCount(0))?;
            Ok(simulation.count(in_play.hand())?[seat.index()])
        };
        (0..hands).map(play_hand).collect()
    }
}

fn fish() -> Player {
    character(Archetype::FISH, Level::Novice)
}

#[derive(Clone, Debug)]
pub struct Learner {
    pub habits: Habits,
    pub progress: Progress,
    /// Of dropping a kind of mistake, each time that it is corrected.
    chance: f32,
    rng: Rng,
    days: u64,
    game: Session,
    /// Each hand in which they made a mistake, with the kind of each decision.
    hands: BTreeMap<String, (HandRecord, Vec<Kind>)>,
}

impl Learner {
    pub fn new(chance: f32, seed: u64) -> Result<Self, RuleError> {
        let mut rng = Rng::new(seed);
        Ok(Self {
            habits: Habits::default(),
            progress: Progress::starting_at(progress::Level::Beginner),
            chance,
            days: 0,
            game: Session::start_fresh(Plan::default(), DealInputs::seeded(&mut rng, 0))?,
            hands: BTreeMap::new(),
            rng,
        })
    }

    /// Ten minutes, of which six days make an hour.
    pub fn spend_day(&mut self) -> Result<(), RuleError> {
        self.days += 1;
        let mut time = TimeSpent::default();
        self.do_todays_ten(&mut time)?;
        while time.total() < DAILY_MS {
            let mut game = self.game.clone();
            self.play(&mut game, &mut time)?;
            if game.is_round_over() {
                time.waiting += READING_MS.2;
                for key in game.round_card(&self.progress).key_hands {
                    let kinds =
                        self.hands.get(&key.hand).filter(|_| key.verdict == Verdict::Incorrect);
                    self.correct(kinds.map(|(_, kinds)| kinds[usize::from(key.decision)]));
                }
            }
            let inputs = self.inputs(time);
            self.game = match game.game().ending {
                Some(_) => Session::start_fresh(Plan::default(), inputs)?,
                None => game.next_hand(inputs).map(|()| game)?,
            };
        }
        Ok(())
    }

    fn inputs(&mut self, time: TimeSpent) -> DealInputs {
        DealInputs::seeded(&mut self.rng, self.days * DAY_MS + time.total())
    }

    fn do_todays_ten(&mut self, time: &mut TimeSpent) -> Result<(), RuleError> {
        let calendar = Calendar { now: self.days * DAY_MS, minutes_east: 0 };
        let mut set = DrillSet::new(Topic::Today, &self.progress, calendar, &mut self.rng);
        let mut dealer = SpotDealer::default();
        while let Some(spot) = set.spots_left().first() {
            let inputs = self.inputs(*time);
            let retried =
                spot.retry.as_ref().and_then(|(id, at)| Some((&self.hands.get(id)?.0, *at)));
            let dealt = match retried {
                Some((record, decision)) => Session::retry(record, decision, true, None, inputs)?,
                None => Session::resume(dealer.deal(spot, Plan::default().info, inputs)?)?,
            };
            let mut session = dealt.into_drill(set.clone(), None, inputs.now)?;
            self.play(&mut session, time)?;
            time.waiting += READING_MS.1;
            set = session.drill().cloned().unwrap_or(set);
        }
        Ok(())
    }

    fn play(&mut self, session: &mut Session, time: &mut TimeSpent) -> Result<(), RuleError> {
        play_hand(session, &self.progress, Timing::PostHand, time, |now| {
            Some(self.habits.mend(now.situation()?, move_of(fish(), now, &mut self.rng)?))
        })?;
        let kind = |made: &GradedDecision| kind_of(&made.situation, made.play.action);
        for logged in session.settle(&self.progress)? {
            self.progress.apply(&logged.event);
            if let Some(record) =
                logged.record.filter(|_| session.decisions().iter().any(GradedDecision::is_mistake))
            {
                self.hands.insert(
                    logged.event.id,
                    (record, session.decisions().iter().map(kind).collect()),
                );
            }
        }
        let remark = session.remark(&self.progress, Timing::PostHand);
        if remark.kind == RemarkKind::Grade(Verdict::Incorrect) {
            time.waiting += READING_MS.0;
            self.correct(remark.reviews.and_then(|index| session.decisions().get(index)).map(kind));
        }
        Ok(())
    }

    fn correct(&mut self, kind: Option<Kind>) {
        self.habits.dropped.extend(kind.filter(|_| self.rng.chance(self.chance)));
    }
}
