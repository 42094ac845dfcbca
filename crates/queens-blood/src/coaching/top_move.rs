//! One ranked move in the shape that the protocol gives it.

use serde::{Deserialize, Serialize};

use crate::{Card, Lane, Move, Outcome, RankedMove, Side, TileChange, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopMove {
    pub rank: usize,
    /// "Archdragon on MID-2", or "Pass".
    pub summary: String,
    pub pass: bool,
    pub card_id: Option<Card>,
    pub card_name: Option<String>,
    pub row: Option<Lane>,
    /// From 1, as the board shows it.
    pub col: Option<usize>,
    pub hand_index: Option<usize>,
    pub lane_index: Option<usize>,
    pub col_index: Option<usize>,
    pub engine_move_strength: f64,
    pub margin: i32,
    pub margin_after_reply: i32,
    pub lane_delta: LaneDelta,
    pub projection_summary: Projection,
    pub tags: Vec<String>,
    pub reasoning: Vec<String>,
    pub risk_profile: Vec<String>,
}

/// The change in the mover's lead in each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneDelta {
    pub top: i32,
    pub mid: i32,
    pub bot: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Projection {
    pub tile_deltas: Vec<TileChange>,
}

impl TopMove {
    pub(super) fn of(view: &View, rank: usize, ranked: &RankedMove) -> Option<Self> {
        let RankedMove { played, margin, margin_after_reply, .. } = *ranked;
        let outcome = view.board.outcome(view.side, played).ok()?;
        let (card, tile) = (played.card(), played.tile());
        let [top, mid, bot] = Lane::ALL.map(|lane| outcome.lane_gain(lane));
        Some(Self {
            rank,
            summary: played.to_string(),
            pass: played == Move::Pass,
            card_id: card,
            card_name: card.map(|card| card.name().into()),
            row: tile.map(|tile| tile.lane()),
            col: tile.map(|tile| tile.column() + 1),
            hand_index: view.hand.iter().position(|&held| Some(held) == card),
            lane_index: tile.map(|tile| tile.lane() as usize),
            col_index: tile.map(|tile| tile.column()),
            engine_move_strength: ranked.strength(),
            margin,
            margin_after_reply,
            lane_delta: LaneDelta { top, mid, bot },
            projection_summary: Projection {
                tile_deltas: outcome.before.changes_to(&outcome.after),
            },
            tags: tags(view, &outcome),
            reasoning: reasoning(view, &outcome, ranked),
            risk_profile: risks(view, &outcome, ranked),
        })
    }
}

fn ends_game(view: &View, played: Move) -> bool {
    view.turn.after(played).is_over()
}

fn chosen<const N: usize>(labels: [(&str, bool); N]) -> Vec<String> {
    labels.into_iter().filter(|&(_, holds)| holds).map(|(label, _)| label.into()).collect()
}

fn tags(view: &View, outcome: &Outcome) -> Vec<String> {
    let (side, before, after) = (view.side, &outcome.before, &outcome.after);
    let newly_won =
        |&lane: &Lane| after.lane(lane).lead(side) > 0 && before.lane(lane).lead(side) <= 0;
    let won = Lane::ALL.into_iter().filter(newly_won);
    let mut tags: Vec<_> =
        won.map(|lane| format!("wins_lane_{}", lane.label().to_lowercase())).collect();
    let gained = outcome.claimed() | outcome.captured();
    let past_home = |column| if side == Side::You { column >= 2 } else { column <= 2 };
    let advances = gained.into_iter().any(|tile| past_home(tile.column()));
    let enhances =
        after.cards_of(side).into_iter().any(|it| after.is_enhanced(it) && !before.is_enhanced(it));
    tags.extend(chosen([
        ("destroys_card", !outcome.losses(side.other()).is_empty()),
        ("captures_tiles", !outcome.captured().is_empty()),
        ("early_pressure", advances && view.turn.number() <= 3),
        ("expands", !outcome.claimed().is_empty()),
        ("ranks_up", !outcome.ranked_up().is_empty()),
        ("enhances", enhances),
        ("ends_game", ends_game(view, outcome.played)),
    ]));
    tags
}

fn risks(view: &View, outcome: &Outcome, ranked: &RankedMove) -> Vec<String> {
    let side = view.side;
    let gain = ranked.margin - outcome.before.margin(side);
    let plays = outcome.played != Move::Pass;
    chosen([
        ("high_reward", gain >= 6),
        ("tempo_negative", gain <= 0 && !ends_game(view, outcome.played)),
        ("exposed_to_reply", ranked.margin - ranked.margin_after_reply >= 6),
        ("loses_own_card", !outcome.losses(side).is_empty()),
        ("last_tile", plays && outcome.after.pawns_of(side).is_empty()),
    ])
}

fn reasoning(view: &View, outcome: &Outcome, ranked: &RankedMove) -> Vec<String> {
    let (side, after) = (view.side, &outcome.after);
    if ends_game(view, outcome.played) {
        return vec![format!(
            "Ends the game, {} to {}.",
            after.score(side),
            after.score(side.other())
        )];
    }
    let mut lines = Vec::new();
    for lane in Lane::ALL.into_iter().filter(|&lane| outcome.lane_gain(lane) != 0) {
        let (was, now) = (outcome.before.lane(lane).lead(side), after.lane(lane));
        let verb = match (was.signum(), now.lead(side).signum()) {
            (1, 1) => "Holds",
            (_, 1) => "Takes",
            (_, 0) => "Ties",
            (-1, _) => "Still trails in",
            _ => "Falls behind in",
        };
        let (own, theirs) = (now.power[side as usize], now.power[side.other() as usize]);
        lines.push(format!("{verb} the {} lane, {own} to {theirs}.", lane.name()));
    }
    lines.extend(outcome.lines(side));
    if outcome.played == Move::Pass {
        lines.push("Keeps the hand. If the enemy passes too, the game ends.".into());
    }
    lines.push(format!(
        "Margin {:+}, and {:+} after the enemy's best reply.",
        ranked.margin, ranked.margin_after_reply
    ));
    lines
}
