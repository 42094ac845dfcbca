//! Many hands between computer players, each from full stacks.

use holdem::{Chips, Deal, Hand, Rng, RuleError, Setup};
use opponents::Observed;
use opponents::lineup::{OPPONENT_SEATS, Preset};
use serde::{Deserialize, Serialize};

use super::hand_in_play::{reads_in_force, watch};
use super::{HandInPlay, Next, Participants, Player};

/// Bots bet in tenths of a big blind, which here is 60 chips. Every pot then splits evenly among up to
/// six winners, so other programs agree with the results whatever they do with odd chips.
pub const BIG_BLIND: Chips = 600;

/// What every hand starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub small_blind: Chips,
    pub big_blind: Chips,
    /// By chair. A chair past the end has 100 big blinds.
    pub stacks: Vec<Chips>,
    /// How many chairs clockwise of the last one the button starts.
    pub button_offset: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Simulation {
    stakes: Stakes,
    /// By chair.
    players: Vec<Player>,
    seed: u64,
    hands_played: u64,
    keeps_reads: bool,
    /// By chair.
    results: Vec<WinRate>,
    /// By chair.
    observed: Vec<Observed>,
}

impl Simulation {
    pub fn new(players: Vec<Player>, seed: u64) -> Self {
        let stakes = Stakes {
            small_blind: BIG_BLIND / 2,
            big_blind: BIG_BLIND,
            stacks: Vec::new(),
            button_offset: 0,
        };
        Self::for_stakes(players, seed, stakes)
    }

    pub fn for_stakes(players: Vec<Player>, seed: u64, stakes: Stakes) -> Self {
        Self {
            stakes,
            results: vec![WinRate::default(); players.len()],
            observed: vec![Observed::default(); players.len()],
            keeps_reads: players.iter().any(|player| player.uses_reads()),
            players,
            seed,
            hands_played: 0,
        }
    }

    /// Notes the reads in every record, as grading needs, even if no player uses them.
    pub fn always_keep_reads(&mut self) {
        self.keeps_reads = true;
    }

    /// `listed`, and then bots from the preset up to six seats.
    pub fn filled(mut listed: Vec<Player>, preset: Preset, rng: &mut Rng) -> Vec<Player> {
        let bots = std::iter::repeat_with(|| preset.lineup().draw(rng)).flatten().flatten();
        listed
            .extend(bots.map(Player::Bot).take((OPPONENT_SEATS + 1).saturating_sub(listed.len())));
        listed
    }

    /// `seat1` for chair 0.
    pub fn name(chair: usize) -> String {
        format!("seat{}", chair + 1)
    }

    pub fn play_hand(&mut self) -> Result<Hand, RuleError> {
        let mut in_play = self.deal()?;
        in_play.play_on()?;
        self.count(in_play.hand())?;
        Ok(in_play.hand().clone())
    }

    /// Plays a hand for the first chair's result alone, in big blinds. If nobody at the table learns from
    /// what they see, a fold settles that, and the rest of the hand is not played.
    pub fn play_for_first_chair(&mut self) -> Result<f64, RuleError> {
        let mut in_play = self.deal()?;
        let seat = in_play.hand().table().setup().seat_in(0).ok_or(RuleError::PlayerCount(0))?;
        let can_stop = self
            .players
            .iter()
            .all(|&player| matches!(player, Player::Bot(bot) if !bot.remembers()));
        while let Next::Event(event) = in_play.peek() {
            in_play.apply(event)?;
            let player = in_play.hand().table().player(seat);
            if can_stop && player.folded {
                return Ok(-(player.committed as f64) / self.stakes.big_blind as f64);
            }
        }
        Ok(self.count(in_play.hand())?[seat.index()])
    }

    /// The cards depend only on the seed and the hand's number, so line-ups can be compared on the same deals.
    pub fn deal(&mut self) -> Result<HandInPlay, RuleError> {
        let count = self.players.len();
        let mut rng = Rng::stream(self.seed, self.hands_played);
        let Stakes { small_blind, big_blind, ref stacks, button_offset } = self.stakes;
        let mut setup =
            Setup::new(small_blind, big_blind, &vec![big_blind.saturating_mul(100); count]);
        let turned = self.hands_played + u64::from(button_offset);
        for (seat, player) in setup.seats.iter_mut().enumerate() {
            let chair = ((seat as u64 + turned) % count as u64) as usize;
            (player.chair, player.name) = (chair as u8, Self::name(chair));
            player.stack = stacks.get(chair).copied().unwrap_or(player.stack);
        }
        let players =
            setup.seats.iter().map(|seat| self.players[usize::from(seat.chair)]).collect();
        let deal = Deal::shuffled(count, &mut rng);
        let mut record = deal.record(setup);
        record.context.id = format!("{}-{}", self.seed, self.hands_played + 1);
        record.context.equity_seed = rng.next_u64() as u32;
        let observed: Vec<&Observed> =
            record.setup.seats.iter().map(|seat| &self.observed[usize::from(seat.chair)]).collect();
        if self.keeps_reads {
            record.context.reads = reads_in_force(&observed);
        }
        let participants = Participants::new(players, &observed, rng.next_u64());
        self.hands_played += 1;
        HandInPlay::new(&record, deal, participants)
    }

    /// Takes in a finished hand from [`Simulation::deal`], and gives each seat's result in big blinds.
    pub fn count(&mut self, hand: &Hand) -> Result<Vec<f64>, RuleError> {
        let nets: Vec<f64> = hand
            .outcome()?
            .nets
            .into_iter()
            .map(|net| net as f64 / self.stakes.big_blind as f64)
            .collect();
        for (seat, &net) in hand.record().setup.seats.iter().zip(&nets) {
            self.results[usize::from(seat.chair)].add(net);
        }
        watch(hand, self.observed.iter_mut());
        Ok(nets)
    }

    /// By chair.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn hands_dealt(&self) -> u64 {
        self.hands_played
    }

    /// By chair.
    pub fn observed(&self) -> &[Observed] {
        &self.observed
    }

    /// By chair.
    pub fn results(&self) -> &[WinRate] {
        &self.results
    }
}

/// Results in big blinds, one for each hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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

    pub fn hands(&self) -> u64 {
        self.hands as u64
    }

    pub fn total_bb(&self) -> f64 {
        self.sum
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

impl FromIterator<f64> for WinRate {
    fn from_iter<I: IntoIterator<Item = f64>>(results: I) -> Self {
        let mut rate = Self::default();
        results.into_iter().for_each(|big_blinds| rate.add(big_blinds));
        rate
    }
}
