//! How long the table waits, in milliseconds.

use coach::scene::Scene;
use holdem::Event;

use super::settings::Speed;

impl Speed {
    fn scale(self, milliseconds: u32) -> u32 {
        milliseconds * [100, 60, 25, 0][self as usize] / 100
    }

    /// Before the dealer's or a bot's move is shown. A player who has folded is kept waiting less.
    pub(super) fn before(self, event: &Event, has_folded: bool) -> u32 {
        let full = match event {
            Event::Play(play) => play.think_ms.unwrap_or(0),
            Event::Deal(_) => 1300,
            Event::Show { .. } | Event::Muck { .. } => 1000,
        };
        self.scale(if has_folded { full * 2 / 3 } else { full })
    }

    /// How long a result stays up. Even at top speed it can be glimpsed.
    pub(super) fn after_hand(self, scene: &Scene) -> u32 {
        let showdown = scene.result.as_ref().is_some_and(|result| !result.winning_cards.is_empty());
        600 + self.scale(if showdown { 6000 } else { 2500 })
    }
}
