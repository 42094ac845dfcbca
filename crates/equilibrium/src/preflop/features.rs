//! A decision before the flop, as the model is told of it.

use holdem::{Action, Chips, Seat, StartingHand, Street, Table};
use libm::logf;

use super::{Against, Choice, Options, StartingRanges, crowded_equity, width};
use crate::network::flag;

pub const SPOT_FEATURES: usize = 36;
pub const HAND_FEATURES: usize = 4;
/// In big blinds. Deeper stacks play as this one does.
const DEEPEST: f32 = 300.0;

#[derive(Clone, Debug)]
pub struct Features {
    pub spot: [f32; SPOT_FEATURES],
    /// By starting hand.
    pub hands: Vec<[f32; HAND_FEATURES]>,
    /// For each choice, the big blinds in which its value is counted.
    pub units: [f32; 4],
}

impl Features {
    pub fn of(table: &Table, options: &Options, ranges: &StartingRanges) -> Self {
        let (choices, seat, steps) = (options.choices, options.choices.seat, table.steps());
        let blinds = |chips: Chips| (chips as f32 / options.blind).clamp(0.1, DEEPEST);
        let entered: Vec<Seat> =
            table.opponents_of(seat).filter(|&other| table.has_entered(other)).collect();
        let raiser = table.last_raise_on(Street::Preflop).map(|step| step.seat());
        let main = raiser.or(entered.last().copied());
        let calls = |raises: usize| {
            let called = steps.iter().filter(|step| {
                step.action == Action::Call && usize::from(step.raises_before) == raises
            });
            called.count().min(3) as f32
        };
        let own_last = steps.iter().rev().find(|step| step.seat() == seat).map(|step| step.action);
        let waiting = table
            .opponents_of(seat)
            .filter(|&other| steps.iter().all(|step| step.seat() != other))
            .count() as f32;
        let behind_first_in = steps
            .iter()
            .position(|step| step.action.is_voluntary())
            .map_or(0, |first| table.seat_count().saturating_sub(first + 1));
        let reaches = table
            .opponents_of(seat)
            .map(|other| logf(blinds(table.player(other).reach().min(table.player(seat).reach()))));
        let forced: Chips = table.setup().seats.iter().map(|seat| seat.blind).sum();
        let (stack, level, raises) = (blinds(options.stack), blinds(table.level()), table.raises());
        let needed = table.pot_odds(seat).map_or(0.0, |odds| odds.needed_equity());
        let raise_to = options.raise_to.map(blinds);
        let to_answer = entered.iter().filter(|&&other| {
            table.player(other).can_bet() && table.player(other).bet < table.level()
        });
        let spot = [
            flag(table.seat_count() == 2),
            flag(table.position(seat) == holdem::Position::SmallBlind),
            flag(table.setup().seats[seat.index()].blind as f32 >= options.blind),
            flag(seat.index() + 1 == table.seat_count()),
            waiting / 4.0,
            1.0 / (1.0 + waiting),
            flag(main.is_none()),
            flag(raises == 1),
            flag(raises == 2),
            flag(raises >= 3),
            calls(0) / 2.0,
            if raises > 0 { calls(raises) } else { 0.0 },
            flag(own_last.is_some_and(Action::is_aggressive)),
            flag(own_last == Some(Action::Call)),
            flag(main.is_some_and(|main| main < seat)),
            flag(entered.iter().all(|&other| other < seat)),
            behind_first_in as f32 / 4.0,
            flag(main.is_some_and(|main| table.position(main).is_blind())),
            logf(stack) - 3.5,
            reaches.sum::<f32>() / table.opponents_of(seat).count() as f32 - logf(stack),
            logf(blinds(table.effective_reach(seat)) / stack),
            (8.0 / stack).min(3.0),
            3.0 * needed,
            logf(level) / 2.0,
            logf(blinds(table.pot())) / 2.0,
            (level / stack).min(1.0),
            flag(options.all_in.is_some()),
            flag(raise_to.is_some()),
            raise_to.map_or(0.0, |to| 2.0 * logf((to / level).min(8.0) / 3.0)),
            raise_to.map_or(0.0, |to| 3.0 * (to / stack).min(0.5)),
            (table.restarted().pot().saturating_sub(forced) as f32 / options.blind).min(2.0),
            main.map_or(0.0, |main| logf(width(ranges.of(main)).max(0.005)) / 2.0),
            logf(width(ranges.of(seat)).max(0.005)) / 2.0,
            entered.len().min(3) as f32 / 2.0,
            to_answer.count().min(2) as f32,
            flag(main.is_some_and(|main| table.player(main).is_all_in())),
        ];

        let against = ranges.against(main.or(table.opponents_of(seat).next()).unwrap_or(seat));
        let crowd: Vec<&Against> = entered.iter().map(|&other| ranges.against(other)).collect();
        let usually_met = against.met.iter().sum::<f32>() / StartingHand::COUNT as f32;
        let hand = |hand: usize| {
            let equity = against.equity[hand];
            let crowded = if crowd.len() > 1 {
                crowded_equity(crowd.iter().map(|against| against.equity[hand]))
            } else {
                equity
            };
            [
                5.0 * (equity - 0.4),
                5.0 * (crowded - needed),
                (12.0 * (crowded - needed)).clamp(-1.0, 1.0),
                5.0 * (against.met[hand] / usually_met - 1.0),
            ]
        };
        let unit = |choice| {
            let paid = match options.action(choice) {
                Some(Action::RaiseTo(to)) => to
                    .min(options.stack)
                    .saturating_sub(table.player(seat).bet)
                    .max(choices.to_call),
                _ => choices.to_call,
            };
            // A bet that cannot be matched is no part of the pot.
            let pot = table.pot_odds(seat).map_or(table.pot(), |odds| odds.to_win);
            (pot as f32 + 0.3 * paid as f32) / table.big_blind() as f32
        };
        Self {
            spot,
            hands: (0..StartingHand::COUNT).map(hand).collect(),
            units: Choice::ALL.map(unit),
        }
    }
}
