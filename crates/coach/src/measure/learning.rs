//! Walks the skill path with computer players, unaided.

use holdem::{Event, Rng, RuleError};
use opponents::lineup::Preset;

use crate::cadence::Timing;
use crate::driver::simulation::Simulation;
use crate::driver::{DealInputs, Ending, Game, Next, Plan, Player, PracticeSearch, Session};
use crate::grading::{GradedDecision, grade_hand};
use crate::progress::{self, Level, Progress};

/// The table is drawn again this often, so that reads start over as they do between games.
const HANDS_PER_TABLE: u64 = 200;

/// Someone whose hands are graded in order.
#[derive(Clone, Debug)]
pub struct Student {
    pub progress: Progress,
    /// For each gate that has opened, how many hands had been played by then.
    pub gate_opened_at: Vec<u32>,
    pub graduated_at: Option<u32>,
}

impl Student {
    pub fn new(level: Level) -> Self {
        let progress = Progress::starting_at(level);
        Self {
            gate_opened_at: vec![0; progress.open_gate().number.into()],
            progress,
            graduated_at: None,
        }
    }

    pub fn take(&mut self, outcomes: Vec<progress::Outcome>) {
        self.progress.apply(&progress::Event::hand(self.progress.hands().to_string(), 0, outcomes));
        // A gate that only the self-reported level had opened can close again.
        self.gate_opened_at.resize(self.progress.open_gate().number.into(), self.progress.hands());
        self.graduated_at =
            self.graduated_at.or(self.progress.has_graduated().then_some(self.progress.hands()));
    }
}

/// Plays at Training Mix tables until graduation, or for `most_hands`.
pub fn walk(
    player: Player,
    level: Level,
    most_hands: u64,
    seed: u64,
) -> Result<Student, RuleError> {
    let mut student = Student::new(level);
    let mut rng = Rng::new(seed);
    for _ in 0..most_hands.div_ceil(HANDS_PER_TABLE) {
        let mut simulation = Simulation::new(
            Simulation::filled(vec![player], Preset::TrainingMix, &mut rng),
            rng.next_u64(),
        );
        simulation.always_keep_reads();
        for _ in 0..HANDS_PER_TABLE {
            let hand = simulation.play_hand()?;
            let seat = hand.table().setup().seat_in(0).ok_or(RuleError::PlayerCount(0))?;
            student.take(GradedDecision::outcomes(&grade_hand(hand.record(), seat)?));
            if student.graduated_at.is_some() {
                return Ok(student);
            }
        }
    }
    Ok(student)
}

/// Takes the top recommendation on practice deals for the weakest skill, until the last core gate opens.
pub fn walk_with_practice(most_hands: u32, seed: u64) -> Result<Student, RuleError> {
    let mut student = Student::new(Level::Beginner);
    let mut rng = Rng::new(seed);
    let mut current: Option<Session> = None;
    while let Some(skill) = student.progress.weakest().filter(|_| {
        student.gate_opened_at.len() < crate::skills::LAST_CORE_GATE.into()
            && student.progress.hands() < most_hands
    }) {
        let mut search =
            PracticeSearch::new(skill, current.as_ref(), DealInputs::seeded(&mut rng, 0))?;
        let mut session = loop {
            if let Some(session) = search.step(current.as_ref())? {
                break session;
            }
        };
        while session.peek() != Next::Finished {
            session.play_on()?;
            session.begin_turn(&student.progress, Timing::Off);
            if let Some(best) = session.situation().map(|situation| situation.advice.best().action)
            {
                session.act(best, None)?;
            }
        }
        session.settle(&student.progress)?;
        student.take(GradedDecision::outcomes(session.decisions()));
        current = Some(session);
    }
    Ok(student)
}

/// Whether the top recommendation wins one default game: one buy-in each, and the winner takes all.
pub fn wins_default_game(seed: u64) -> Result<bool, RuleError> {
    let mut rng = Rng::new(seed);
    let mut game = Game::new(Plan::default(), &mut rng);
    while game.ending.is_none() {
        let mut in_play = game.deal(DealInputs::seeded(&mut rng, 0))?;
        in_play.play_on()?;
        while let Some(situation) = in_play.situation() {
            in_play.apply(Event::Play(holdem::Play::new(
                situation.seat(),
                situation.advice.best().action,
            )))?;
            in_play.play_on()?;
        }
        game.settle(&in_play)?;
    }
    Ok(game.ending == Some(Ending::Won))
}
