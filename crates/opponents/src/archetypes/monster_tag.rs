use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) const PERSONALITY: Personality = Personality {
    id: "monster-tag",
    name: "Monster TAG",
    marks: "A strong regular: sound everywhere, re-raises often, and adapts to you.",
    style: Style {
        open: 1.14,
        defend: 1.1,
        defend_blinds: 0.88,
        defend_reraise: 1.05,
        reraise: 1.75,
        value_bar: -0.04,
        raise_bar: -0.1,
        bluff: 1.1,
        bluff_raise: 1.7,
        continuation: 0.45,
        stab: 0.1,
        call_bar: 1.22,
        late_call_bar: 0.93,
        lead: 0.3,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "too-thin",
            did: "bet the river for value with too little",
            rate: 0.7,
            instead: |m| {
                m.bet_if(m.is_river() && !m.faces_bet() && (0.35..0.6).contains(&m.equity), 0.8)
            },
        },
        Mistake {
            id: "fancy-raise",
            did: "raised with a hand that should have folded",
            rate: 0.25,
            instead: |m| m.bet_if(m.faces_bet() && m.meant_to_fold() && m.is_late_street(), 0.8),
        },
        Mistake {
            id: "levels-itself",
            did: "talked itself into a call",
            rate: 0.5,
            instead: |m| m.call_if(m.is_river() && m.meant_to_fold() && m.equity > 0.05),
        },
        Mistake {
            id: "traps-too-long",
            did: "let the pot stay small when probably ahead",
            rate: 0.5,
            instead: |m| m.call_if(m.is_postflop() && m.equity > 0.8),
        },
        Mistake {
            id: "light-four-bet",
            did: "put in another raise with too weak a hand",
            rate: 0.3,
            instead: |m| m.bet_if(m.faces_reraise() && m.meant_to_fold() && m.has_entered(), 0.8),
        },
    ],
    sizing: Sizing { open: 0.95, jitter: 0.1, min_bets: 0.0, overbets: 0.04, tell: 0.2 },
    tempo: Tempo { usual_ms: 1300.0, tell: -0.5 },
    timeout: Timeout::Fold,
    adapts_early: true,
    tilts: false,
    counter: Counter {
        advice: "It has no cheap weakness. Stay out of close spots against it, and win your chips from the others.",
        style: Style { defend: 0.85, defend_blinds: 0.9, ..Style::BASE },
        ploys: &[(Ploy::Believe, "gives little away")],
    },
    bands: Bands {
        vpip: 23.0..=29.0,
        pfr: 20.0..=26.0,
        fold_to_cbet: 33.0..=50.0,
        af: 2.5..=4.5,
        wtsd: 24.0..=34.0,
        three_bet: Some(9.0..=13.0),
    },
};
