//! Before the flop the chart decides. Values say how far inside or outside it a hand lies: 0 at its
//! edge, rising to what aces win. Only a call with no betting to come is valued from equity.

use holdem::{Action, SeatView};
use libm::powf;
use opponents::preflop::{Chart, Facing, Move, Spot};

use crate::equity::Equity;
use crate::reason::Reason;
use crate::standing::Standing;
use crate::valuation::{Tag, Valuation};

/// What aces win in an empty pot, in big blinds, and what each big blind already in it adds.
const BEST_HAND_VALUE: f32 = 6.5;
const BEST_HAND_PER_POT: f32 = 1.3;
const BEST_HAND_PERCENTILE: f32 = 0.002;
/// The part of its cost that the worst hand loses by calling, or by raising, which can win at once.
const CALL_LOSS: f32 = 0.55;
const RAISE_LOSS: f32 = 0.3;

pub(super) fn value(view: SeatView, spot: &Spot, chart: &Chart, equity: Equity) -> Vec<Valuation> {
    let (table, choices) = (view.table, spot.choices);
    let big_blind = table.big_blind() as f32;
    if let Some(odds) =
        table.pot_odds(view.seat).filter(|_| choices.raise.is_none() && spot.is_for_stacks())
    {
        let pot = (odds.call + odds.to_win) as f32 / big_blind;
        let value =
            (equity.share - 0.012 * spot.yet_to_act as f32) * pot - odds.call as f32 / big_blind;
        let reason = Reason::Price { needed: odds.needed_equity(), equity: equity.share };
        let call =
            Valuation::new(Action::Call, value, (equity.standard_error + 0.03) * pot, reason);
        return vec![call.tagged(Tag::AllIn, choices.call_is_all_in)];
    }

    let hand = view.cards.starting_hand();
    let (percentile, charted) = (chart.order.percentile(hand), chart.move_for(hand));
    let pot = table.pot() as f32 / big_blind;
    let best_value =
        (BEST_HAND_VALUE + BEST_HAND_PER_POT * pot).min(0.65 * spot.effective_stack + pot);
    let inside = |width: f32| {
        let lead = |percentile: f32| powf(width / percentile, 0.6) - 1.0;
        (best_value * lead(percentile) / lead(BEST_HAND_PERCENTILE)).max(0.01)
    };
    let outside = |width: f32| (1.0 - width / percentile).max(0.02);
    let raise = chart.action(table, spot, Move::Raise);
    let raise_cost = if let Action::RaiseTo(to) = raise {
        (to - table.player(view.seat).bet) as f32 / big_blind
    } else {
        0.0
    };
    let is_limp = spot.is_unraised() && choices.to_call > 0;

    let passive_value = match charted {
        _ if choices.to_call == 0 => pot * equity.share * 0.75,
        Move::Call => inside(chart.play_width),
        _ if percentile <= chart.play_width => {
            0.6 * inside(chart.play_width) - if is_limp { 0.1 } else { 0.0 }
        }
        _ => {
            -CALL_LOSS * outside(chart.play_width) * choices.to_call as f32 / big_blind
                - if is_limp { 0.1 } else { 0.0 }
        }
    };
    let raise_value = match charted {
        Move::Raise if chart.is_bluff(hand) => passive_value.max(0.0) + 0.05,
        Move::Raise if choices.to_call == 0 => passive_value + inside(chart.raise_width),
        Move::Raise => inside(chart.play_width),
        _ => passive_value.max(0.0) - RAISE_LOSS * raise_cost * outside(chart.raise_width),
    };

    let standing = Standing::of(percentile);
    let passive_reason = match spot.facing {
        _ if choices.to_call == 0 => Reason::FreeFlop,
        Facing::Unopened => Reason::OpenLimp,
        _ if chart.play_width <= chart.raise_width => Reason::RaiseOrFold,
        _ => Reason::ChartPlays { standing, width: chart.play_width },
    };
    let raise_reason = if chart.is_bluff(hand) {
        Reason::ChartBluff
    } else {
        Reason::ChartRaises { standing, width: chart.raise_width }
    };
    let valuation =
        |action, value: f32, reason| Valuation::new(action, value, 0.1 + 0.3 * value.abs(), reason);
    let passive = valuation(choices.check_or_call(), passive_value, passive_reason)
        .tagged(Tag::Chart, charted == Move::Call)
        .tagged(Tag::Limp, is_limp);
    let aggressive = raise.is_aggressive().then(|| {
        valuation(raise, raise_value, raise_reason)
            .tagged(Tag::Chart, charted == Move::Raise)
            .tagged(Tag::Bluff, chart.is_bluff(hand))
            .tagged(Tag::AllIn, choices.is_all_in(raise))
    });
    [passive].into_iter().chain(aggressive).collect()
}
