//! Values an action after the flop one betting round deep: how the bots' cheap policy answers it, and the hand's equity
//! against the part that goes on. Alone it is far from a solver. What it knows is how much a read changes a value.

use equilibrium::postflop::Versus;
use holdem::{Action, Chips, Range, SeatView};
use opponents::postflop::Spot;
use opponents::{RangeBasis, Ranges};

use crate::reason::Reason;
use crate::reply::Reply;

/// People call more than a model says, and someone who has raised hardly folds at all. This much of its
/// predicted folding is believed, against a bet, a raise and a re-raise.
pub const FOLDS_BELIEVED: [f32; 3] = [0.9, 0.8, 0.35];

#[derive(Clone, Copy)]
pub(crate) struct OneRound<'a> {
    pub view: SeatView<'a>,
    pub spot: &'a Spot,
    pub ranges: &'a Ranges,
    pub versus: &'a Versus,
}

impl OneRound<'_> {
    /// In chips over folding. A bet or a raise comes with its reason and its reply.
    pub fn value(&self, action: Action) -> (f32, Option<(Reason, Reply)>) {
        match action {
            Action::Fold => (0.0, None),
            Action::Check | Action::Call => (self.check_or_call(), None),
            Action::RaiseTo(to) => self.raise(to),
        }
    }

    fn equity<'r>(&self, opponents: impl Iterator<Item = &'r Range>) -> f32 {
        opponents.filter_map(|range| self.versus.equity(range)).product()
    }

    fn check_or_call(&self) -> f32 {
        let (table, seat) = (self.view.table, self.view.seat);
        let share = self
            .equity(table.opponents_of(seat).map(|other| self.ranges.of(other, RangeBasis::Read)));
        let behind = table.effective_reach(seat).saturating_sub(table.level()) as f32;
        match table.pot_odds(seat) {
            None => self.worth(table.pot() as f32, behind, share, true),
            Some(odds) => {
                self.worth((odds.call + odds.to_win) as f32, behind, share, false)
                    - odds.call as f32
            }
        }
    }

    /// Opponents answer in turn. The first who goes on is taken to be the only one: a second caller
    /// lowers the equity by about as much as they add to the pot.
    fn raise(&self, to: Chips) -> (f32, Option<(Reason, Reply)>) {
        let (table, seat) = (self.view.table, self.view.seat);
        let action = Action::RaiseTo(to);
        let mut after = self.ranges.clone();
        after.observe(action);
        let all_in: Vec<&Range> = table
            .opponents_of(seat)
            .filter(|&other| table.player(other).is_all_in())
            .map(|other| self.ranges.of(other, RangeBasis::Read))
            .collect();
        let uncontested = self.equity(all_in.iter().copied());
        let equity_with = |range: &Range| uncontested * self.versus.equity(range).unwrap_or(0.0);
        let pot = table.pot() as f32;
        let (mut all_fold, mut value, mut equity_when_called) = (1.0, 0.0, 0.0);
        let (mut reply, believed) = (Reply::new(), FOLDS_BELIEVED[table.raises().min(2)]);
        while let Some((answerer, response)) = after
            .table()
            .choices()
            .filter(|_| after.table().street() == table.street())
            .zip(after.response())
        {
            let [folds, calls, raises] = [response.folds, response.calls, response.raises]
                .map(|part| part.without(self.view.cards.set()));
            let total = (folds.total() + calls.total() + raises.total()).max(1e-6);
            let (fold, reraise) = (believed * folds.total() / total, raises.total() / total);
            let call = 1.0 - fold - reraise;
            reply.add([&folds, &calls, &raises], believed);

            let opponent = table.player(answerer.seat);
            let reach = opponent.reach().min(table.player(seat).reach());
            let matched = |level: Chips| {
                let level = level.min(reach);
                let paid = level.saturating_sub(table.player(seat).bet) as f32;
                (
                    paid,
                    pot + paid + level.saturating_sub(opponent.bet) as f32,
                    (reach - level) as f32,
                )
            };
            let (paid, called_pot, behind) = matched(to);
            let against_calls = equity_with(if calls.total() > 0.0 { &calls } else { &folds });
            value +=
                all_fold * call * (self.worth(called_pot, behind, against_calls, false) - paid);
            equity_when_called += all_fold * (1.0 - fold) * against_calls;
            if reraise > 0.0 {
                let (paid_again, raised_pot, behind) = matched(to.saturating_mul(3));
                let going_on =
                    self.worth(raised_pot, behind, equity_with(&raises), false) - paid_again;
                value += all_fold * reraise * going_on.max(-paid);
            }
            all_fold *= fold;
            after.observe(Action::Fold);
        }
        value += all_fold * pot * uncontested;
        let equity_when_called = equity_when_called / (1.0 - all_fold).max(1e-6);

        let opponents = self.spot.opponents - all_in.len();
        let reason = Reason::FoldEquity { opponents, folds: all_fold, equity_when_called };
        (value, Some((reason, reply)))
    }

    /// The chips that a hand expects to take from `pot` once later betting is allowed for: very strong
    /// hands and draws win more than their share, and middling ones are pushed off part of theirs.
    fn worth(&self, pot: f32, behind: f32, equity: f32, checked: bool) -> f32 {
        let street_still_open = checked && !self.spot.in_position;
        let streets = if street_still_open {
            self.spot.by_street([1.05, 0.8, 0.3])
        } else {
            self.spot.by_street([1.0, 0.65, 0.0])
        };
        let play_left = streets * (behind / pot).min(1.0);
        let lead = ((equity - 0.62) / 0.38).max(0.0);
        let later_value = 0.9 * lead * lead * (0.5 + behind / pot / 8.0).min(1.0);
        let pushed_off = equity * (1.0 - equity) * if self.spot.in_position { 0.25 } else { 0.5 };
        // Checking keeps the chance to take the pot with a bet on a later street.
        let later_steal = if checked {
            (1.0 - equity) * self.spot.by_street([0.1, 0.1, 0.0]) / self.spot.opponents as f32
        } else {
            0.0
        };
        pot * (equity
            + play_left
                * (later_value - pushed_off
                    + later_steal
                    + 0.007 * self.ranges.draw_outs(self.view.cards)))
    }
}
