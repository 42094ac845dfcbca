use holdem::holding::Made;

use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "nit",
    name: "Nit",
    marks: "Plays very few hands, gives up its blinds, and rarely bluffs.",
    style: Style {
        open: 0.66,
        positional: 0.8,
        defend: 0.6,
        defend_blinds: 0.35,
        defend_reraise: 0.75,
        reraise: 0.65,
        value_bar: 0.02,
        bluff: 0.6,
        late_bluff: 0.25,
        bluff_raise: 0.2,
        call_bar: 1.85,
        late_call_bar: 1.15,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "surrenders-blind",
            did: "gave up a blind that was worth defending",
            rate: 0.6,
            instead: |m| m.fold_if(m.is_blind_facing_raise() && m.percentile() > 0.06),
        },
        Mistake {
            id: "folds-to-reraise",
            did: "folded to one re-raise",
            rate: 0.6,
            instead: |m| m.fold_if(m.faces_reraise() && m.percentile() > 0.012),
        },
        Mistake {
            id: "fears-monsters",
            did: "folded top pair",
            rate: 0.35,
            instead: |m| m.fold_if(m.faces_bet() && m.has_top_pair()),
        },
        Mistake {
            id: "misses-value",
            did: "checked when a bet would have paid",
            rate: 0.6,
            instead: |m| m.call_if(m.is_late_street() && m.meant_to_bet() && m.equity > 0.65),
        },
        Mistake {
            id: "marries-overpair",
            did: "could not let go of a big pair",
            rate: 0.8,
            instead: |m| {
                m.shove_if(m.faces_bet() && m.made() == Some(Made::Overpair) && m.equity < 0.7)
            },
        },
        Mistake {
            id: "waits-for-better",
            did: "threw away a good hand to wait for a better one",
            rate: 0.35,
            instead: |m| {
                m.fold_if(m.is_preflop() && m.percentile() > 0.02 && m.percentile() < 0.07)
            },
        },
        Mistake {
            id: "ace-king-to-the-end",
            did: "stayed in for the sake of a good starting hand",
            rate: 0.7,
            instead: |m| m.call_if(m.meant_to_fold() && m.is_postflop() && m.percentile() < 0.06),
        },
    ],
    sizing: Sizing { open: 1.15, jitter: 0.08, min_bets: 0.0, overbets: 0.0, tell: 0.3 },
    tempo: Tempo { usual_ms: 1500.0, tell: -0.55 },
    timeout: Timeout::Fold,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "Steal its blinds and bet when it checks, but believe it when it raises.",
        style: Style {
            open: 1.6,
            defend: 0.6,
            defend_blinds: 0.75,
            defend_reraise: 0.6,
            continuation: 0.7,
            bluff: 1.5,
            call_bar: 1.15,
            late_call_bar: 1.3,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::Steal, "gives up the blinds too easily"),
            (Ploy::Bluff, "folds unless holding something good"),
            (Ploy::Believe, "rarely bets without a strong hand"),
        ],
    },
    bands: Bands {
        vpip: 11.0..=17.0,
        pfr: 9.0..=15.0,
        fold_to_cbet: 55.0..=75.0,
        af: 1.5..=4.0,
        wtsd: 20.0..=32.0,
        three_bet: None,
    },
};
