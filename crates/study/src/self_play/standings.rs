//! Who is in each seat of a self-play session, and how they have done.

use coach::driver::Player;
use coach::words::capitalized;
use opponents::Bot;
use serde::Serialize;

use super::SelfPlay;
use crate::coaching::rounded;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub seat: usize,
    pub name: String,
    /// As the line-up writes it.
    pub player: String,
    pub hands: u64,
    pub net_bb: f64,
    pub bb_per_100: f64,
    /// Half the 95% interval of `bb_per_100`. Absent under two hands.
    pub ci95: Option<f64>,
}

pub fn player_name(player: Player) -> String {
    match player {
        Player::Bot(Bot::Character(archetype, _)) => archetype.name.into(),
        Player::Bot(Bot::Counter(archetype)) => format!("Anti-{}", archetype.name),
        other => capitalized(&other.to_string().replace('-', " ")),
    }
}

/// Players of one kind are told apart by a letter.
pub(super) fn names(players: &[Player]) -> Vec<String> {
    let plain: Vec<String> = players.iter().copied().map(player_name).collect();
    let count =
        |names: &[String], name: &String| names.iter().filter(|&other| other == name).count();
    let name = |(chair, name): (usize, &String)| match count(&plain, name) {
        1 => name.clone(),
        _ => format!("{name} {}", char::from(b'A' + count(&plain[..chair], name) as u8)),
    };
    plain.iter().enumerate().map(name).collect()
}

impl SelfPlay {
    /// By seat, over the finished hands.
    pub fn standings(&self) -> Vec<Standing> {
        let simulation = &self.state.simulation;
        let seats =
            simulation.players().iter().zip(simulation.results()).zip(names(simulation.players()));
        let standing = |(seat, ((player, result), name)): (
            usize,
            ((&Player, &coach::driver::simulation::WinRate), String),
        )| Standing {
            seat,
            name,
            player: player.to_string(),
            hands: result.hands(),
            net_bb: rounded(result.total_bb() as f32),
            bb_per_100: rounded(result.bb_per_100() as f32),
            ci95: result.ci95().map(|half| rounded(half as f32)),
        };
        seats.enumerate().map(standing).collect()
    }
}
