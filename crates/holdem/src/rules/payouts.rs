//! Sites take the rake from the pots, and place odd chips, each in their own way.

use super::{Award, Chips, RuleError, Table};

impl Table {
    /// Scales each winner's unraked shares to what they were paid. The cards still decide who wins: nobody
    /// may have more than their shares and some odd chips, which are taken to be under a big blind.
    pub(super) fn pay_as_recorded(
        &self,
        awards: &mut [Award],
        payouts: &[Chips],
        rake: Chips,
    ) -> Result<(), RuleError> {
        let total = payouts.iter().try_fold(rake, |total, &paid| total.checked_add(paid));
        if payouts.len() != self.seat_count() || total != Some(self.pot()) {
            return Err(RuleError::PayoutsUnbalanced);
        }
        for (seat, &paid) in self.seats().zip(payouts) {
            let all = awards.iter_mut().flat_map(|award| &mut award.shares);
            let shares: Vec<&mut Chips> =
                all.filter(|(winner, _)| *winner == seat).map(|(_, share)| share).collect();
            let mut won: Chips = shares.iter().map(|share| **share).sum();
            let odd_chips = if shares.is_empty() { 0 } else { self.big_blind() };
            if paid > won + odd_chips {
                return Err(RuleError::Overpaid(seat));
            }
            let mut left = paid;
            for share in shares {
                let part = (u128::from(left) * u128::from(*share)).checked_div(won.into());
                won -= *share;
                *share = part.map_or(left, |part| part as Chips);
                left -= *share;
            }
        }
        Ok(())
    }
}
