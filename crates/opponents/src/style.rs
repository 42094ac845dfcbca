//! The dials of the strategy.

/// Multipliers are 1, and shifts 0, in [`Style::BASE`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Multiplies the share of hands raised in an unraised pot.
    pub open: f32,
    /// Multiplies that again when others have limped.
    pub isolate: f32,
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
    /// How often any hand bets the turn once the flop's aggressor has checked it.
    pub stab: f32,
    /// How often a hand worth betting is bet into the last street's aggressor.
    pub lead: f32,
    /// Multiplies the equity needed to call on the flop.
    pub call_bar: f32,
    /// The same on the turn and river.
    pub late_call_bar: f32,
    /// Lowers the equity needed to call the flop in position, by this share.
    pub float: f32,
    /// Multiplies what a draw is thought to be worth beyond its equity.
    pub chase: f32,
    /// Multiplies bets after the flop.
    pub size: f32,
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
        isolate: 1.0,
        stab: 0.0,
        float: 0.0,
        size: 1.0,
    };

    /// Moves each dial by `share` of the way that `other` differs from the base strategy.
    pub fn shifted(&self, other: &Self, share: f32) -> Self {
        let shift = |dial: fn(&Self) -> f32| dial(self) + share * (dial(other) - dial(&Self::BASE));
        let scale = |dial: fn(&Self) -> f32| shift(dial).max(0.0);
        Self {
            open: scale(|style| style.open),
            isolate: scale(|style| style.isolate),
            limp: scale(|style| style.limp),
            positional: scale(|style| style.positional),
            defend: scale(|style| style.defend),
            defend_blinds: scale(|style| style.defend_blinds),
            defend_reraise: scale(|style| style.defend_reraise),
            reraise: scale(|style| style.reraise),
            value_bar: shift(|style| style.value_bar),
            raise_bar: shift(|style| style.raise_bar),
            bluff: scale(|style| style.bluff),
            late_bluff: scale(|style| style.late_bluff),
            bluff_raise: scale(|style| style.bluff_raise),
            continuation: scale(|style| style.continuation),
            stab: scale(|style| style.stab),
            lead: scale(|style| style.lead),
            call_bar: scale(|style| style.call_bar),
            late_call_bar: scale(|style| style.late_call_bar),
            float: scale(|style| style.float),
            chase: scale(|style| style.chase),
            size: scale(|style| style.size),
        }
    }

    /// Plays as `self` before the flop, and as `later` after it.
    pub fn then(&self, later: &Self) -> Self {
        let Self {
            open,
            isolate,
            limp,
            positional,
            defend,
            defend_blinds,
            defend_reraise,
            reraise,
            ..
        } = *self;
        Self {
            open,
            isolate,
            limp,
            positional,
            defend,
            defend_blinds,
            defend_reraise,
            reraise,
            ..*later
        }
    }

    /// The dials that start betting, with those that answer it put back to the base strategy's.
    pub fn betting_only(&self) -> Self {
        let Self {
            open,
            isolate,
            value_bar,
            bluff,
            late_bluff,
            bluff_raise,
            continuation,
            stab,
            lead,
            size,
            ..
        } = *self;
        Self {
            open,
            isolate,
            value_bar,
            bluff,
            late_bluff,
            bluff_raise,
            continuation,
            stab,
            lead,
            size,
            ..Self::BASE
        }
    }
}
