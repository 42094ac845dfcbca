//! Which cards a game deals.

use holdem::{Card, CardSet};

/// After each turn card, the rivers this far along the flop's deck. Each card is then a river as often as any
/// other, and each turn's rivers are spread over the ranks and the suits.
const SAMPLED_RIVERS: [usize; 8] = [3, 9, 15, 21, 28, 34, 40, 46];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Dealing {
    Every,
    SampledRivers { flop: CardSet },
}

impl Dealing {
    pub fn cards(self, board: CardSet) -> Vec<Card> {
        match self {
            Self::SampledRivers { flop } if board != flop => {
                let deck: Vec<Card> = (CardSet::DECK - flop).iter().collect();
                let turn = deck.iter().position(|&card| board.contains(card)).unwrap_or(0);
                SAMPLED_RIVERS.map(|along| deck[(turn + along) % deck.len()]).to_vec()
            }
            _ => (CardSet::DECK - board).iter().collect(),
        }
    }
}
