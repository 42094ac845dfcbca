//! After the flop each action is valued one betting round deep: how the opponents' ranges answer it,
//! and the hand's equity against the part that goes on.

use holdem::{Action, Chips, Range, Rng, SeatView};
use opponents::postflop::Spot;
use opponents::{RangeBasis, Ranges, sizing};

use crate::equity::Equity;
use crate::reason::Reason;
use crate::stage::Postflop;
use crate::valuation::{Tag, Valuation};

/// All-in is weighed only up to this many pots: the model of a caller is not to be trusted beyond.
const LARGEST_SHOVE: f32 = 1.6;
/// People call more than a model says, and someone who has raised hardly folds at all. This much of its
/// predicted folding is believed, against a bet, a raise and a re-raise.
pub const FOLDS_BELIEVED: [f32; 3] = [0.9, 0.8, 0.35];

pub(super) fn value(
    view: SeatView,
    Postflop { spot, holding, .. }: &Postflop,
    ranges: &Ranges,
    equity: Equity,
    rng: &Rng,
) -> Vec<Valuation> {
    let draw = holding.draw.exists();
    let outs = ranges.draw_outs(view.cards);
    let valuer = Valuer { view, spot, ranges, equity, outs, draw, rng };
    let raises = raise_sizes(view, spot).into_iter().map(|to| valuer.raise(to));
    [valuer.check_or_call()].into_iter().chain(raises).collect()
}

fn raise_sizes(view: SeatView, spot: &Spot) -> Vec<Chips> {
    let (table, choices) = (view.table, spot.choices);
    let fractions: &[f32] = match spot.price {
        Some(_) => &[2.0 / 3.0],
        // A small bet here would give every draw its price.
        None if spot.texture.is_draw_heavy() && table.board().cards_to_come() > 0 => {
            &[2.0 / 3.0, 1.0]
        }
        None => &[0.4, 2.0 / 3.0, 1.0],
    };
    let shove = (spot.stack_to_pot <= LARGEST_SHOVE).then_some(LARGEST_SHOVE);
    let raise = |fraction| sizing::pot_raise(table, choices, fraction);
    let total = |fraction| if let Action::RaiseTo(to) = raise(fraction) { Some(to) } else { None };
    let mut totals: Vec<Chips> = fractions.iter().copied().chain(shove).filter_map(total).collect();
    totals.dedup();
    totals
}

struct Valuer<'a> {
    view: SeatView<'a>,
    spot: &'a Spot,
    ranges: &'a Ranges,
    equity: Equity,
    outs: f32,
    draw: bool,
    rng: &'a Rng,
}

impl Valuer<'_> {
    fn check_or_call(&self) -> Valuation {
        let (table, share) = (self.view.table, self.equity.share);
        let behind = table.effective_reach(self.view.seat).saturating_sub(table.level()) as f32;
        let Some(odds) = table.pot_odds(self.view.seat) else {
            let pot = table.pot() as f32;
            let reason = Reason::FreeCheck { equity: share, pot: table.pot() };
            return self.valuation(
                Action::Check,
                self.worth(pot, behind, share, true),
                pot,
                reason,
            );
        };
        let pot = (odds.call + odds.to_win) as f32;
        let reason = Reason::Price { needed: odds.needed_equity(), equity: share };
        let value = self.worth(pot, behind, share, false) - odds.call as f32;
        let mut call = self.valuation(Action::Call, value, pot, reason);
        match (share >= odds.needed_equity(), value > 0.0) {
            (true, false) => call.reasons.push(Reason::UnrealisedEquity),
            (false, true) => call.reasons.push(Reason::ImpliedOdds),
            _ => {}
        }
        call.tagged(Tag::Draw, self.draw).tagged(Tag::AllIn, self.spot.choices.call_is_all_in)
    }

    /// Opponents answer in turn. The first who goes on is taken to be the only one: a second caller
    /// lowers the equity by about as much as they add to the pot.
    fn raise(&self, to: Chips) -> Valuation {
        let (table, seat) = (self.view.table, self.view.seat);
        let action = Action::RaiseTo(to);
        let mut after = self.ranges.clone();
        after.observe(action);
        let all_in: Vec<&Range> = table
            .opponents_of(seat)
            .filter(|&other| table.player(other).is_all_in())
            .map(|other| self.ranges.of(other, RangeBasis::Read))
            .collect();
        let equity_with = |range: &Range| {
            let opponents: Vec<&Range> = all_in.iter().copied().chain([range]).collect();
            Equity::against(self.view, &opponents, self.rng).map_or(0.0, |equity| equity.share)
        };
        let pot = table.pot() as f32;
        let (mut all_fold, mut value, mut equity_when_called) = (1.0, 0.0, 0.0);
        while let Some((answerer, response)) = after
            .table()
            .choices()
            .filter(|_| after.table().street() == table.street())
            .zip(after.response())
        {
            let [folds, calls, raises] = [response.folds, response.calls, response.raises]
                .map(|part| part.without(self.view.cards.set()));
            let total = (folds.total() + calls.total() + raises.total()).max(1e-6);
            let (fold, reraise) = (
                FOLDS_BELIEVED[table.raises().min(2)] * folds.total() / total,
                raises.total() / total,
            );
            let call = 1.0 - fold - reraise;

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
        let uncontested =
            Equity::against(self.view, &all_in, self.rng).map_or(1.0, |equity| equity.share);
        value += all_fold * pot * uncontested;
        let equity_when_called = equity_when_called / (1.0 - all_fold).max(1e-6);

        let opponents = self.spot.opponents - all_in.len();
        let reason = Reason::FoldEquity { opponents, folds: all_fold, equity_when_called };
        let is_value = equity_when_called >= 0.5;
        let paid = (to - table.player(seat).bet) as f32;
        self.valuation(action, value, pot + 2.0 * paid, reason)
            .tagged(Tag::Value, is_value)
            .tagged(Tag::SemiBluff, !is_value && self.draw)
            .tagged(Tag::Bluff, !is_value && !self.draw && self.equity.share < 0.5)
            .tagged(Tag::AllIn, self.spot.choices.is_all_in(action))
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
        pot * (equity + play_left * (later_value - pushed_off + later_steal + 0.007 * self.outs))
    }

    fn valuation(&self, action: Action, value: f32, final_pot: f32, reason: Reason) -> Valuation {
        let big_blind = self.view.table.big_blind() as f32;
        let doubt = self.equity.standard_error + self.spot.by_street([0.05, 0.04, 0.03]);
        Valuation::new(action, value / big_blind, doubt * final_pot / big_blind, reason)
    }
}
