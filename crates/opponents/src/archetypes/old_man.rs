use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "old-man",
    name: "Old Man",
    marks: "Waits for good cards and limps with them. A raise means the best hand there is.",
    style: Style {
        open: 0.13,
        limp: 0.1,
        positional: 0.3,
        defend: 0.95,
        defend_blinds: 0.35,
        defend_reraise: 0.8,
        reraise: 0.25,
        value_bar: 0.15,
        raise_bar: 0.12,
        bluff: 0.05,
        late_bluff: 0.0,
        bluff_raise: 0.0,
        continuation: 0.05,
        lead: 0.25,
        call_bar: 2.0,
        late_call_bar: 1.2,
        chase: 0.5,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "limps-aces",
            did: "limped with a premium hand",
            rate: 0.5,
            instead: |m| m.call_if(m.is_preflop() && m.is_unraised() && m.percentile() < 0.03),
        },
        Mistake {
            id: "folds-draw",
            did: "folded a draw",
            rate: 0.7,
            instead: |m| m.fold_if(m.faces_bet() && m.has_draw() && !m.has_pair()),
        },
        Mistake {
            id: "checks-it-down",
            did: "checked when a bet would have paid",
            rate: 0.6,
            instead: |m| m.call_if(m.is_late_street() && m.meant_to_bet()),
        },
        Mistake {
            id: "trusts-good-cards",
            did: "paid off with a good starting hand after waiting so long for it",
            rate: 0.9,
            instead: |m| m.call_if(m.meant_to_fold() && m.is_postflop() && m.percentile() < 0.09),
        },
        Mistake {
            id: "sees-a-flop",
            did: "called a raise just to see the flop",
            rate: 0.7,
            instead: |m| {
                m.call_if(
                    m.meant_to_fold() && m.is_preflop() && m.has_entered() && m.costs_under(30.0),
                )
            },
        },
    ],
    sizing: Sizing { open: 1.6, jitter: 0.1, min_bets: 0.0, overbets: 0.0, tell: 0.4 },
    tempo: Tempo { usual_ms: 2000.0, tell: -0.6 },
    timeout: Timeout::Fold,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "When it bets or raises, fold all but your very best hands.",
        style: Style {
            defend: 0.3,
            defend_blinds: 0.3,
            defend_reraise: 0.35,
            reraise: 0.35,
            raise_bar: 0.12,
            bluff_raise: 0.0,
            call_bar: 1.6,
            late_call_bar: 1.9,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::Believe, "bets only with a very strong hand"),
            (Ploy::Steal, "waits for good cards and folds the rest"),
            (Ploy::Bluff, "folds without a good hand"),
        ],
    },
    bands: Bands {
        vpip: 9.0..=16.0,
        pfr: 1.0..=5.0,
        fold_to_cbet: 52.0..=75.0,
        af: 0.0..=1.3,
        wtsd: 22.0..=38.0,
        three_bet: None,
    },
};
