use serde::{Deserialize, Serialize};

/// The rules on which the sources disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub destroyed_tile: DestroyedTile,
    pub second_player_draws: bool,
    /// Whether a card's own scaling bonus makes it enhanced.
    pub scaling_enhances: bool,
}

/// What a destroyed card leaves on its tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DestroyedTile {
    #[default]
    Neutral,
    OwnerKeepsRank,
    OwnerKeepsOnePawn,
    /// The side whose play it was takes the tile at its rank.
    DestroyerTakesRank,
}

impl DestroyedTile {
    pub const ALL: [Self; 4] =
        [Self::Neutral, Self::OwnerKeepsRank, Self::OwnerKeepsOnePawn, Self::DestroyerTakesRank];

    pub fn name(self) -> &'static str {
        [
            "Becomes neutral",
            "Its owner keeps the pawns",
            "Its owner keeps one pawn",
            "The destroyer takes the pawns",
        ][self as usize]
    }
}
