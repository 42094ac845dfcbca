//! Who plays in a self-play session, and for what.

use coach::driver::Player;
use coach::driver::simulation::Simulation;
use holdem::Rng;
use holdem::rules::MAX_SEATS;
use opponents::lineup::Preset;
use protocol::Refusal;
use serde::Deserialize;

use crate::{Amount, Code};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Lineup {
    /// As `cardcaddy simulate` names them: `coach`, `tag:hard`, `always-call`.
    #[serde(alias = "players")]
    pub seats: Vec<String>,
    /// Fills the seats that are not listed.
    pub preset: Option<String>,
    pub seed: u64,
    /// The seat that is watched.
    pub you: usize,
    pub blinds: Option<[Amount; 2]>,
    pub stacks: Option<Vec<Amount>>,
    pub button: Option<usize>,
}

impl Lineup {
    pub(super) fn players(&self) -> Result<Vec<Player>, Refusal> {
        if self.seats.len() > MAX_SEATS {
            return Err(Code::InvalidTable.because(format!(
                "A table has 2 to {MAX_SEATS} seats, not {}.",
                self.seats.len()
            )));
        }
        let listed = self
            .seats
            .iter()
            .map(|seat| seat.parse().map_err(|error| Code::UnknownPlayer.citing(error)));
        let mut players = listed.collect::<Result<Vec<Player>, _>>()?;
        let preset = self
            .preset
            .as_ref()
            .map(|preset| {
                preset.parse::<Preset>().map_err(|error| Code::UnknownPlayer.citing(error))
            })
            .transpose()?;
        if players.is_empty() {
            // The coach sits in the watched seat.
            players = self.filled(Vec::new(), preset);
            players.get_mut(self.you).into_iter().for_each(|player| *player = Player::Coach);
        } else if preset.is_some() || players.len() == 1 || self.stacks.is_some() {
            players = self.filled(players, preset);
        }
        Ok(players)
    }

    /// To six seats, or to as many as there are stacks.
    fn filled(&self, listed: Vec<Player>, preset: Option<Preset>) -> Vec<Player> {
        let (preset, mut rng, given) =
            (preset.unwrap_or(Preset::TrainingMix), Rng::new(self.seed), listed.len());
        let mut players = Simulation::filled(listed, preset, &mut rng);
        let seats =
            self.stacks.as_ref().map_or(players.len(), |stacks| stacks.len().min(MAX_SEATS));
        players.extend(Simulation::filled(Vec::new(), preset, &mut rng));
        players.truncate(seats.max(given));
        players
    }
}
