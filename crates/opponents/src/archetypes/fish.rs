use super::{Bands, Counter, Personality, Ploy};
use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

pub(super) static PERSONALITY: Personality = Personality {
    id: "fish",
    name: "Loose Fish",
    marks: "Limps in with too many hands, chases draws, and makes tiny bets.",
    style: Style {
        open: 0.68,
        limp: 0.2,
        positional: 0.4,
        defend: 1.9,
        defend_blinds: 1.1,
        defend_reraise: 1.5,
        reraise: 0.6,
        value_bar: -0.02,
        raise_bar: 0.02,
        bluff: 0.8,
        late_bluff: 0.6,
        bluff_raise: 0.4,
        lead: 0.7,
        call_bar: 1.06,
        late_call_bar: 1.01,
        chase: 2.5,
        size: 0.85,
        ..Style::BASE
    },
    mistakes: &[
        Mistake {
            id: "chases",
            did: "chased a draw without the price",
            rate: 1.0,
            instead: |m| m.call_if(m.meant_to_fold() && m.has_draw()),
        },
        Mistake {
            id: "any-ace",
            did: "called before the flop for the sake of an ace",
            rate: 0.8,
            instead: |m| {
                m.call_if(m.meant_to_fold() && m.is_preflop() && m.has_ace() && m.costs_under(12.0))
            },
        },
        Mistake {
            id: "min-bets-monster",
            did: "bet the minimum when well ahead",
            rate: 0.6,
            instead: |m| m.bet_if(m.meant_to_bet() && m.equity > 0.75, 0.0),
        },
        Mistake {
            id: "stacks-off-top-pair",
            did: "put the whole stack in with one pair",
            rate: 0.3,
            instead: |m| m.shove_if(m.faces_bet() && m.is_late_street() && m.has_top_pair()),
        },
        Mistake {
            id: "curious",
            did: "called the river just to see",
            rate: 0.4,
            instead: |m| m.call_if(m.meant_to_fold() && m.is_river() && m.has_pair()),
        },
    ],
    sizing: Sizing { open: 0.85, jitter: 0.3, min_bets: 0.25, overbets: 0.02, tell: 0.45 },
    tempo: Tempo { usual_ms: 1400.0, tell: -0.6 },
    timeout: Timeout::CallIfCheap,
    adapts_early: false,
    tilts: false,
    counter: Counter {
        advice: "Raise its limps to play it alone, and bet big with good hands to charge its draws.",
        style: Style {
            isolate: 1.4,
            size: 1.25,
            value_bar: -0.05,
            late_bluff: 0.3,
            lead: 0.7,
            bluff: 0.7,
            ..Style::BASE
        },
        ploys: &[
            (Ploy::Isolate, "limps in with weak hands"),
            (Ploy::BetForValue, "pays too much to chase"),
            (Ploy::SaveTheBluff, "is too curious to fold"),
        ],
    },
    bands: Bands {
        vpip: 30.0..=45.0,
        pfr: 8.0..=18.0,
        fold_to_cbet: 33.0..=52.0,
        af: 1.0..=2.0,
        wtsd: 27.0..=40.0,
        three_bet: None,
    },
};
