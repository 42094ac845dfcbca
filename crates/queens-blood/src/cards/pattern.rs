use crate::rules::{Side, Tile, Tiles};

/// What a card does to one cell of the 5 by 5 grid around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub pawn: bool,
    pub ability: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    pawns: Reach,
    ability: Reach,
}

/// For each side, 25 bits in reading order. The enemy's is the mirror image.
#[derive(Clone, Copy, Debug)]
struct Reach([u32; 2]);

impl Reach {
    const fn drawn(rows: &[u8], mark: u8) -> Self {
        let mut sides = [0; 2];
        let mut cell = 0;
        while cell < 25 {
            let (row, column) = (cell / 5, cell % 5);
            let drawn = rows[row * 6 + column];
            if drawn == mark || drawn == b'X' {
                sides[0] |= 1 << cell;
                sides[1] |= 1 << (row * 5 + 4 - column);
            }
            cell += 1;
        }
        Self(sides)
    }

    fn from(self, tile: Tile, side: Side) -> Tiles {
        // The columns within two of each column, in all three lanes: a shift must not wrap.
        const NEAR: [u32; 5] = [0x1CE7, 0x3DEF, 0x7FFF, 0x7BDE, 0x739C];
        let lanes = (self.0[side as usize] >> (10 - 5 * tile.lane() as usize)) & 0x7FFF;
        Tiles((((lanes << tile.column()) >> 2) & NEAR[tile.column()]) as u16)
    }
}

impl Pattern {
    pub(super) const fn drawn(rows: &str) -> Self {
        let rows = rows.as_bytes();
        Self { pawns: Reach::drawn(rows, b'P'), ability: Reach::drawn(rows, b'E') }
    }

    pub fn pawn_tiles(&self, tile: Tile, side: Side) -> Tiles {
        self.pawns.from(tile, side)
    }

    pub fn ability_tiles(&self, tile: Tile, side: Side) -> Tiles {
        self.ability.from(tile, side)
    }

    /// The grid in reading order, as that side's card lies on the board.
    pub fn cells(&self, side: Side) -> [Cell; 25] {
        let has = |reach: Reach, cell: usize| reach.0[side as usize] >> cell & 1 == 1;
        std::array::from_fn(|cell| Cell {
            pawn: has(self.pawns, cell),
            ability: has(self.ability, cell),
        })
    }

    /// How many pawn tiles lie toward the opponent.
    pub fn forward_pawns(&self) -> u32 {
        (self.pawns.0[0] & 0b11000_11000_11000_11000_11000).count_ones()
    }

    /// The protocol's form, such as `B3P,C2P,C4P,D3P`.
    pub fn notation(&self) -> String {
        let mut marks = Vec::new();
        for (index, cell) in self.cells(Side::You).into_iter().enumerate() {
            let kind = match (cell.pawn, cell.ability) {
                (true, true) => 'X',
                (true, false) => 'P',
                (false, true) => 'E',
                (false, false) => continue,
            };
            marks.push(format!("{}{}{kind}", ['E', 'D', 'C', 'B', 'A'][index % 5], index / 5 + 1));
        }
        marks.sort();
        marks.join(",")
    }
}
