use holdem::holding::Texture;
use holdem::{Choices, Street, Table};

/// Who made the last bet or raise of the street before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initiative {
    Mine,
    /// An opponent who has yet to act on this street.
    Behind,
    /// An opponent who has already acted on this street.
    Ceded,
    /// Nobody who can still bet.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price {
    pub needed_equity: f32,
    /// The call over the pot without the bet.
    pub pot_fraction: f32,
    /// Whether the bet faced is itself a raise.
    pub is_raise: bool,
    /// Opponents who have yet to answer the bet.
    pub yet_to_answer: usize,
}

/// The circumstances of a decision after the flop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub choices: Choices,
    pub street: Street,
    pub opponents: usize,
    /// Whether this seat acts last among those who can still bet.
    pub in_position: bool,
    pub initiative: Initiative,
    pub texture: Texture,
    pub price: Option<Price>,
    /// The effective stack over the pot, both after calling.
    pub stack_to_pot: f32,
}

impl Spot {
    /// Absent unless a player is to act after the flop.
    pub fn of(table: &Table) -> Option<Self> {
        let (choices, street) =
            (table.choices().filter(|_| table.street() > Street::Preflop)?, table.street());
        let seat = choices.seat;
        let initiative = match table.previous_aggressor() {
            Some(aggressor) if aggressor == seat => Initiative::Mine,
            Some(aggressor) if aggressor > seat && table.player(aggressor).can_bet() => {
                Initiative::Behind
            }
            Some(aggressor) if table.player(aggressor).can_bet() => Initiative::Ceded,
            _ => Initiative::Open,
        };
        let with_chips = table.opponents_of(seat).filter(|&other| table.player(other).can_bet());
        let price = table.pot_odds(seat).map(|odds| Price {
            needed_equity: odds.needed_equity(),
            pot_fraction: odds.call as f32 / odds.to_win.saturating_sub(odds.call).max(1) as f32,
            is_raise: table.raises() > 1,
            yet_to_answer: with_chips
                .clone()
                .filter(|&other| table.player(other).bet < table.level())
                .count(),
        });
        let behind = table.effective_reach(seat).saturating_sub(table.level());
        Some(Self {
            choices,
            street,
            opponents: table.opponents_of(seat).count(),
            in_position: with_chips.clone().all(|other| other < seat),
            initiative,
            texture: Texture::of(table.board()),
            price,
            stack_to_pot: behind as f32 / (table.pot() + choices.to_call) as f32,
        })
    }

    /// Picks the flop's, the turn's or the river's entry.
    pub fn by_street(&self, [flop, turn, river]: [f32; 3]) -> f32 {
        match self.street {
            Street::Preflop | Street::Flop => flop,
            Street::Turn => turn,
            Street::River => river,
        }
    }

    /// The base strategy's bet or raise, as a fraction of the pot. It depends on the board and never
    /// on the hand, so it gives nothing away.
    pub fn usual_size(&self) -> f32 {
        match self.street {
            _ if self.price.is_some() => 0.65,
            Street::Flop if self.texture.is_draw_heavy() => 0.66,
            Street::Flop if self.opponents == 1 => 0.4,
            Street::Flop => 0.5,
            _ => 0.7,
        }
    }
}
