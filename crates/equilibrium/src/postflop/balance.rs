//! A solver mixes, and advice is one move. If every hand took its likeliest action, a range that bets 60% of the time
//! with each hand would always bet. So the bar for each action is moved until the range takes it as often as a solver's.

/// In logits. A hand that is surer than this keeps its action.
const MOST_SHIFT: f32 = 0.75;

/// One hand of a range.
#[derive(Clone, Copy)]
pub(super) struct Leaning {
    pub weight: f32,
    /// Bets for value and bluffs are balanced apart, or there would be no bluffs.
    pub is_ahead: bool,
    /// The logits of folding and of raising, against going on quietly. Minus infinity if that is not open.
    pub logits: [f32; 2],
    /// How often a solver does each.
    pub frequencies: [f32; 2],
}

/// What to add to the logits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shifts {
    fold: f32,
    /// For a hand that is behind, and one that is ahead.
    raise: [f32; 2],
}

impl Shifts {
    pub fn of(hands: &[Leaning]) -> Self {
        let raise = [false, true].map(|is_ahead| {
            let group = hands.iter().filter(|hand| hand.is_ahead == is_ahead);
            shift(group.map(|hand| {
                (hand.logits[1] - hand.logits[0].max(0.0), hand.weight, hand.frequencies[1])
            }))
        });
        let lead = |hand: &Leaning| {
            hand.logits[0] - (hand.logits[1] + raise[usize::from(hand.is_ahead)]).max(0.0)
        };
        Self {
            fold: shift(hands.iter().map(|hand| (lead(hand), hand.weight, hand.frequencies[0]))),
            raise,
        }
    }

    pub fn to(self, is_ahead: bool) -> [f32; 2] {
        [self.fold, self.raise[usize::from(is_ahead)]]
    }
}

/// Each hand is its lead for the action, its weight and its frequency.
fn shift(hands: impl Iterator<Item = (f32, f32, f32)>) -> f32 {
    let mut hands: Vec<_> = hands.filter(|(lead, ..)| lead.is_finite()).collect();
    hands.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut wanted: f32 = hands.iter().map(|(_, weight, frequency)| weight * frequency).sum();
    let taken = hands.iter().take_while(|(_, weight, _)| {
        wanted -= weight;
        wanted > -weight / 2.0
    });
    let taken = taken.count();
    let last = taken.checked_sub(1).map_or(f32::INFINITY, |last| hands[last].0);
    let next = hands.get(taken).map_or(f32::NEG_INFINITY, |hand| hand.0);
    // As little as puts the bar between the two.
    -(0.0f32.min(last - 1e-3).max(next + 1e-3)).clamp(-MOST_SHIFT, MOST_SHIFT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_that_leans_to_betting_bets_only_as_often_as_it_should() {
        let hand = |place: u8| Leaning {
            weight: 0.1,
            is_ahead: true,
            logits: [f32::NEG_INFINITY, 0.1 + 0.05 * f32::from(place)],
            frequencies: [0.0, 0.6],
        };
        let hands: Vec<Leaning> = (0..10).map(hand).collect();
        let [_, raise] = Shifts::of(&hands).to(true);
        assert_eq!(hands.iter().filter(|hand| hand.logits[1] + raise > 0.0).count(), 6);
    }
}
