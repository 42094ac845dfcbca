use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "lag",
    name: "LAG",
    marks: "Loose and aggressive: opens and re-raises light, and keeps betting on later streets.",
    style: Style {
        open: 1.42,
        defend: 1.3,
        defend_blinds: 0.9,
        defend_reraise: 1.15,
        reraise: 1.7,
        value_bar: -0.05,
        raise_bar: -0.17,
        bluff: 1.5,
        late_bluff: 1.6,
        bluff_raise: 2.1,
        continuation: 0.5,
        stab: 0.15,
        lead: 0.35,
        call_bar: 1.29,
        late_call_bar: 0.95,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "hopeless-barrel",
            did: "fired another barrel with little chance of winning a showdown",
            rate: 0.5,
            instead: |m| m.bet_if(m.has_initiative() && m.is_late_street() && m.equity < 0.2, 0.9),
        },
        Mistake {
            id: "reraises-junk",
            did: "re-raised with a hand that should have folded",
            rate: 0.15,
            instead: |m| m.bet_if(m.faces_open() && m.meant_to_fold() && m.percentile() < 0.6, 1.0),
        },
        Mistake {
            id: "fights-back",
            did: "answered a re-raise with a bluff of its own",
            rate: 0.35,
            instead: |m| m.bet_if(m.faces_reraise() && m.meant_to_fold() && m.has_entered(), 0.8),
        },
        Mistake {
            id: "hero-call",
            did: "called late in the hand, hoping to catch a bluff",
            rate: 0.45,
            instead: |m| m.call_if(m.is_late_street() && m.meant_to_fold() && m.equity > 0.1),
        },
    ],
    sizing: Sizing { open: 1.0, jitter: 0.15, min_bets: 0.0, overbets: 0.06, tell: -0.3 },
    tempo: Tempo { usual_ms: 1100.0, tell: 0.55 },
    timeout: Timeout::CallIfCheap,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "Re-raise it more before the flop, and call it down lighter after.",
        style: Style {
            reraise: 1.5,
            defend_reraise: 1.35,
            call_bar: 0.92,
            late_call_bar: 0.75,
            defend: 1.15,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::Reraise, "raises with many hands that cannot stand a re-raise"),
            (Ploy::CallLighter, "keeps betting with weak hands"),
        ],
    },
    bands: Bands {
        vpip: 27.0..=35.0,
        pfr: 22.0..=30.0,
        fold_to_cbet: 33.0..=50.0,
        af: 3.0..=5.5,
        wtsd: 24.0..=34.0,
        three_bet: None,
    },
};
