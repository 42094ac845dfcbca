use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "tag",
    name: "TAG",
    marks: "Tight and aggressive: picks good hands, bets the flop once, and is honest after that.",
    style: Style {
        open: 0.98,
        defend: 1.0,
        defend_blinds: 0.7,
        reraise: 0.95,
        continuation: 0.6,
        late_bluff: 0.45,
        bluff_raise: 1.2,
        call_bar: 1.33,
        late_call_bar: 1.0,
        value_bar: -0.01,
        raise_bar: -0.14,
        lead: 0.35,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "bets-into-crowd",
            did: "bet the flop into several players, though probably behind",
            rate: 0.8,
            instead: |m| {
                m.bet_if(
                    m.has_initiative() && m.is_flop() && m.opponents() > 1 && m.equity < 0.3,
                    0.7,
                )
            },
        },
        Mistake {
            id: "overplays-top-pair",
            did: "raised with one pair, where mostly better hands call",
            rate: 0.35,
            instead: |m| m.bet_if(m.faces_bet() && m.has_top_pair() && m.equity < 0.7, 0.9),
        },
        Mistake {
            id: "pays-off-river",
            did: "paid off a river bet with a hand that should have folded",
            rate: 0.7,
            instead: |m| m.call_if(m.is_river() && m.meant_to_fold() && m.has_pair()),
        },
        Mistake {
            id: "calls-reraise-dominated",
            did: "called a re-raise with a hand that is usually dominated",
            rate: 0.6,
            instead: |m| {
                m.call_if(
                    m.faces_reraise()
                        && m.meant_to_fold()
                        && m.percentile() < 0.2
                        && m.costs_under(25.0),
                )
            },
        },
        Mistake {
            id: "slows-down",
            did: "checked when a bet would have paid",
            rate: 0.4,
            instead: |m| m.call_if(m.is_late_street() && m.meant_to_bet() && m.equity > 0.7),
        },
    ],
    sizing: Sizing { open: 1.0, jitter: 0.08, min_bets: 0.0, overbets: 0.0, tell: 0.25 },
    tempo: Tempo { usual_ms: 1300.0, tell: -0.5 },
    timeout: Timeout::Fold,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "Call its flop bet in position, and take the pot when it checks the turn. If it bets again, believe it.",
        style: Style { float: 0.3, stab: 0.55, late_call_bar: 1.2, ..Style::BASE },
        ploys: &[
            (Ploy::CallLighter, "bets most flops, whatever comes"),
            (Ploy::Bluff, "gives up after one bet"),
            (Ploy::Believe, "is honest after the flop"),
        ],
    },
    bands: Bands {
        vpip: 19.0..=25.0,
        pfr: 15.0..=22.0,
        fold_to_cbet: 40.0..=57.0,
        af: 2.0..=4.0,
        wtsd: 24.0..=33.0,
        three_bet: None,
    },
};
