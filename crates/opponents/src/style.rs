//! The dials of the strategy.

/// Multipliers are 1, and shifts 0, in [`Style::BASE`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Multiplies the share of hands raised in an unraised pot.
    pub open: f32,
    /// The share of all hands limped with, on top of those raised.
    pub limp: f32,
    /// How much the seat matters to the hands played, from 0 to 1.
    pub positional: f32,
    /// Multiplies the share of hands that go on against a raise, outside the blinds.
    pub defend: f32,
    /// The same in the blinds.
    pub defend_blinds: f32,
    /// The same against a re-raise or an all-in.
    pub defend_reraise: f32,
    /// Multiplies the share of hands re-raised.
    pub reraise: f32,

    /// Shifts the equity needed to bet for value.
    pub value_bar: f32,
    /// Shifts the equity needed to raise a bet for value.
    pub raise_bar: f32,
    /// Multiplies bluffs on the flop.
    pub bluff: f32,
    /// Multiplies bluffs on the turn and river.
    pub late_bluff: f32,
    /// Multiplies raises made as a bluff.
    pub bluff_raise: f32,
    /// How often the last raiser before the flop bets it with a hand that has no other reason to.
    pub continuation: f32,
    /// How often a hand worth betting is bet into the last street's aggressor.
    pub lead: f32,
    /// Multiplies the equity needed to call on the flop.
    pub call_bar: f32,
    /// The same on the turn and river.
    pub late_call_bar: f32,
    /// Multiplies what a draw is thought to be worth beyond its equity.
    pub chase: f32,
}

impl Style {
    pub const BASE: Self = Self {
        open: 1.0,
        limp: 0.0,
        positional: 1.0,
        defend: 1.0,
        defend_blinds: 1.0,
        defend_reraise: 1.0,
        reraise: 1.0,
        value_bar: 0.0,
        raise_bar: 0.0,
        bluff: 1.0,
        late_bluff: 1.0,
        bluff_raise: 1.0,
        continuation: 0.2,
        lead: 0.2,
        call_bar: 1.0,
        late_call_bar: 1.0,
        chase: 1.0,
    };
}
