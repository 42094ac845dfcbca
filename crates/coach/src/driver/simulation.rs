//! Many hands between computer players, each from full stacks.

use holdem::{Chips, Deal, Hand, Rng, RuleError, Setup};

use super::{Player, Round};

/// Bots bet in tenths of a big blind, which here is 60 chips. Every pot then splits evenly among up to
/// six winners, so other programs agree with the results whatever they do with odd chips.
pub const BIG_BLIND: Chips = 600;
const STACK: Chips = 100 * BIG_BLIND;

#[derive(Clone, Debug)]
pub struct Simulation {
    /// By chair.
    players: Vec<Player>,
    seed: u64,
    hands_played: u64,
    /// By chair.
    results: Vec<WinRate>,
}

impl Simulation {
    pub fn new(players: Vec<Player>, seed: u64) -> Self {
        Self { results: vec![WinRate::default(); players.len()], players, seed, hands_played: 0 }
    }

    /// `seat1` for chair 0.
    pub fn name(chair: usize) -> String {
        format!("seat{}", chair + 1)
    }

    /// The cards depend only on the seed and the hand's number, so line-ups can be compared on the same deals.
    pub fn play_hand(&mut self) -> Result<Hand, RuleError> {
        let count = self.players.len();
        let mut rng = Rng::stream(self.seed, self.hands_played);
        let mut setup = Setup::new(BIG_BLIND / 2, BIG_BLIND, &vec![STACK; count]);
        for (seat, player) in setup.seats.iter_mut().enumerate() {
            let chair = ((seat as u64 + self.hands_played) % count as u64) as usize;
            (player.chair, player.name) = (chair as u8, Self::name(chair));
        }
        let players =
            setup.seats.iter().map(|seat| self.players[usize::from(seat.chair)]).collect();
        let deal = Deal::shuffled(count, &mut rng);
        let mut record = deal.record(setup);
        record.context.id = format!("{}-{}", self.seed, self.hands_played + 1);
        record.context.equity_seed = rng.next_u64() as u32;
        let mut round = Round::new(&record, deal, players, rng.next_u64())?;
        round.play_on()?;
        for (seat, net) in record.setup.seats.iter().zip(round.hand().outcome()?.nets) {
            self.results[usize::from(seat.chair)].add(net as f64 / BIG_BLIND as f64);
        }
        self.hands_played += 1;
        Ok(round.hand().clone())
    }

    /// By chair.
    pub fn results(&self) -> &[WinRate] {
        &self.results
    }
}

/// Results in big blinds, one for each hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WinRate {
    hands: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl WinRate {
    pub fn add(&mut self, big_blinds: f64) {
        self.hands += 1.0;
        self.sum += big_blinds;
        self.sum_of_squares += big_blinds * big_blinds;
    }

    pub fn bb_per_100(&self) -> f64 {
        100.0 * self.sum / self.hands.max(1.0)
    }

    /// Half the width of the 95% interval around [`WinRate::bb_per_100`]. Absent under two hands.
    pub fn ci95(&self) -> Option<f64> {
        let variance =
            (self.sum_of_squares - self.sum * self.sum / self.hands) / (self.hands - 1.0);
        (self.hands > 1.0).then(|| 196.0 * (variance.max(0.0) / self.hands).sqrt())
    }
}
