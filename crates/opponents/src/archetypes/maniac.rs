use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "maniac",
    name: "Maniac",
    marks: "Raises with almost anything, overbets, and gets wilder after losing a big pot.",
    style: Style {
        open: 2.2,
        limp: 0.04,
        positional: 0.55,
        defend: 2.6,
        defend_blinds: 1.35,
        defend_reraise: 3.0,
        reraise: 5.2,
        value_bar: -0.11,
        raise_bar: -0.36,
        bluff: 1.5,
        late_bluff: 1.15,
        bluff_raise: 2.1,
        continuation: 0.65,
        stab: 0.12,
        lead: 0.55,
        call_bar: 1.07,
        late_call_bar: 0.2,
        size: 1.05,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "tilts",
            did: "raised out of anger after losing a big pot",
            rate: 1.0,
            instead: |m| {
                m.bet_if(
                    m.is_tilted && m.meant_to_fold() && m.is_preflop() && m.costs_under(12.0),
                    1.3,
                )
            },
        },
        Mistake {
            id: "overbet-bluff",
            did: "bet big with little chance of being ahead",
            rate: 0.4,
            instead: |m| m.bet_if(m.is_postflop() && !m.faces_bet() && m.equity < 0.25, 2.0),
        },
        Mistake {
            id: "shoves-draw",
            did: "went all-in with a draw",
            rate: 0.4,
            instead: |m| m.shove_if(m.faces_bet() && m.has_draw()),
        },
        Mistake {
            id: "will-not-back-down",
            did: "went all-in rather than fold to a re-raise",
            rate: 0.6,
            instead: |m| m.shove_if(m.faces_reraise() && m.has_entered() && m.percentile() > 0.06),
        },
    ],
    sizing: Sizing { open: 1.35, jitter: 0.3, min_bets: 0.0, overbets: 0.2, tell: -0.35 },
    tempo: Tempo { usual_ms: 800.0, tell: 0.6 },
    timeout: Timeout::Call,
    adapts_early: false,
    tilts: true,
    counter: Counter {
        advice: "Let it bluff: check your good hands to it, call down lighter, and do not bluff it.",
        style: Style {
            defend_reraise: 2.2,
            reraise: 1.2,
            bluff: 0.2,
            late_bluff: 0.1,
            bluff_raise: 0.0,
            continuation: 0.0,
            lead: 0.05,
            call_bar: 0.7,
            late_call_bar: 0.55,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::CallLighter, "bets and raises with anything"),
            (Ploy::Trap, "bets whenever checked to"),
            (Ploy::SaveTheBluff, "hates to fold"),
            (Ploy::Reraise, "raises with far too many hands"),
        ],
    },
    bands: Bands {
        vpip: 45.0..=70.0,
        pfr: 35.0..=55.0,
        fold_to_cbet: 20.0..=40.0,
        af: 4.5..=f32::INFINITY,
        wtsd: 28.0..=45.0,
        three_bet: None,
    },
};
