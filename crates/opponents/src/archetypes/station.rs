use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "station",
    name: "Calling Station",
    marks: "Calls with almost anything, takes any pair to the river, and hardly ever raises.",
    style: Style {
        open: 0.4,
        limp: 0.42,
        positional: 0.3,
        defend: 2.6,
        defend_blinds: 1.45,
        defend_reraise: 2.0,
        reraise: 0.35,
        value_bar: 0.1,
        raise_bar: 0.1,
        bluff: 0.15,
        late_bluff: 0.1,
        bluff_raise: 0.0,
        continuation: 0.1,
        lead: 0.3,
        call_bar: 0.7,
        late_call_bar: 0.72,
        chase: 2.0,
        size: 0.8,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "any-pair",
            did: "called with a hand that was probably beaten",
            rate: 1.0,
            instead: |m| m.call_if(m.meant_to_fold() && m.has_pair()),
        },
        Mistake {
            id: "ace-high",
            did: "called for the sake of an ace",
            rate: 0.5,
            instead: |m| m.call_if(m.meant_to_fold() && m.is_postflop() && m.has_ace()),
        },
        Mistake {
            id: "any-draw",
            did: "called for a draw at any price",
            rate: 1.0,
            instead: |m| m.call_if(m.meant_to_fold() && m.has_draw()),
        },
        Mistake {
            id: "never-raises",
            did: "only called when well ahead",
            rate: 0.8,
            instead: |m| m.call_if(m.faces_bet() && m.equity > 0.85),
        },
        Mistake {
            id: "suited-is-enough",
            did: "called because the cards were suited",
            rate: 0.5,
            instead: |m| {
                m.call_if(
                    m.meant_to_fold() && m.is_preflop() && m.is_suited() && m.costs_under(12.0),
                )
            },
        },
    ],
    sizing: Sizing { open: 0.9, jitter: 0.2, min_bets: 0.1, overbets: 0.0, tell: 0.4 },
    tempo: Tempo { usual_ms: 900.0, tell: 0.6 },
    timeout: Timeout::Call,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "Bet for value with more hands, and bet bigger. Never bluff it.",
        style: Style {
            value_bar: -0.07,
            size: 1.35,
            bluff: 0.15,
            late_bluff: 0.0,
            bluff_raise: 0.0,
            continuation: 0.0,
            lead: 0.8,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::BetForValue, "calls with weak hands"),
            (Ploy::SaveTheBluff, "hardly ever folds"),
            (Ploy::Isolate, "limps and calls with weak hands"),
            (Ploy::Believe, "bets only with a strong hand"),
        ],
    },
    bands: Bands {
        vpip: 42.0..=60.0,
        pfr: 3.0..=12.0,
        fold_to_cbet: 15.0..=32.0,
        af: 0.0..=1.0,
        wtsd: 36.0..=58.0,
        three_bet: None,
    },
};
