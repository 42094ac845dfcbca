//! The protocol's text board, written and read.

use protocol::Refusal;

use crate::cards::{plain_text, resolve, words};
use crate::prose::quoted;
use crate::{Board, Card, Code, Lane, Side, Spot, Tile, Tiles};

const LONGEST_TEXT: usize = 20_000;

fn cell(board: &Board, tile: Tile) -> String {
    let owner = board.owner(tile).map_or('N', |side| ['Y', 'E'][side as usize]);
    let card =
        board.card(tile).map(|card| format!(":{}({})", card.abbreviation(), board.power(tile)));
    let star = if board.under_auras().has(tile) { "★" } else { "" };
    format!("[{owner}{}{}{star}]", board.rank(tile), card.unwrap_or_default())
}

/// The grid with each lane's totals, the score, and a legend of the cards on it.
pub fn write(board: &Board) -> String {
    let cells: Vec<String> = Tiles::ALL.into_iter().map(|tile| cell(board, tile)).collect();
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0) + 1;
    let heading: String = (1..=5).map(|column| format!("{column:<width$}")).collect();
    let mut lines = vec![format!("      {}", heading.trim_end())];
    for (lane, cells) in Lane::ALL.into_iter().zip(cells.chunks(5)) {
        let row: String = cells.iter().map(|cell| format!("{cell:<width$}")).collect();
        let [yours, theirs] = board.lane(lane).power;
        lines.push(format!("{}  {row} {yours}-{theirs}", lane.label()));
    }
    lines.push(format!("Score: Y {}, E {}", board.score(Side::You), board.score(Side::Enemy)));
    let mut cards: Vec<Card> = Tiles::ALL.into_iter().filter_map(|tile| board.card(tile)).collect();
    cards.sort();
    cards.dedup();
    lines.extend(cards.iter().map(|card| format!("{} = {card}", card.abbreviation())));
    lines.join("\n")
}

/// Reads the fifteen bracketed tiles, in board order, and ignores everything around them.
pub fn read(text: &str) -> Result<[Spot; Tile::COUNT], Refusal> {
    Code::LimitExceeded.unless(text.len() <= LONGEST_TEXT, "A text board is at most 20 KB.")?;
    let text = plain_text(text);
    let bracketed = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    // A pasted coaching reply may have headings such as [SESSION].
    let is_heading = |cell: &&str| {
        cell.len() > 3 && cell.chars().all(|letter| letter.is_ascii_uppercase() || letter == '_')
    };
    let cells: Vec<&str> = bracketed.filter(|cell| !is_heading(cell)).collect();
    read_tiles(&cells, |cell| read_spot(cell))
}

pub(crate) fn read_tiles<T>(
    cells: &[T],
    read_spot: impl Fn(&T) -> Result<Spot, Refusal>,
) -> Result<[Spot; Tile::COUNT], Refusal> {
    if cells.len() != Tile::COUNT {
        return Err(Code::InvalidBoard.because(format!(
            "A board has 15 tiles, such as [Y1], [N0] or [E2:Mu(3)], and this has {}.",
            cells.len()
        )));
    }
    let mut spots = [Spot::default(); Tile::COUNT];
    for (tile, cell) in Tiles::ALL.into_iter().zip(cells) {
        spots[tile.index()] = read_spot(cell).map_err(|refusal| Refusal {
            message: format!("{tile}: {}", refusal.message),
            ..refusal
        })?;
    }
    Ok(spots)
}

fn unreadable(cell: &str) -> Refusal {
    Code::InvalidBoard
        .because(format!("{} is not a tile such as Y1, N0 or E2:Mu(3).", quoted(cell)))
}

/// One tile, with or without its brackets.
pub(crate) fn read_spot(cell: &str) -> Result<Spot, Refusal> {
    let bare = plain_text(cell).replace(['★', '*', '[', ']'], "");
    let (pawns, card) = bare.split_once(':').map_or((&*bare, None), |(a, b)| (a, Some(b.trim())));
    let pawns = pawns.replace(char::is_whitespace, "").to_uppercase();
    let mut letters = pawns.chars();
    let owner = match letters.next() {
        None | Some('N') => None,
        Some('Y') => Some(Side::You),
        Some('E' | 'O') => Some(Side::Enemy),
        _ => return Err(unreadable(cell)),
    };
    let rank = match letters.as_str() {
        "" => 0,
        digits => digits.parse().map_err(|_| unreadable(cell))?,
    };
    let Some(card) = card else { return Ok(Spot { owner, rank, ..Spot::default() }) };
    let (name, power) = match card.strip_suffix(')').and_then(|card| card.rsplit_once('(')) {
        Some(parts) => parts,
        None if resolve(card).is_ok() => (card, ""),
        None => card.split_at(card.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()),
    };
    let power = match power.trim() {
        "" => None,
        digits => Some(digits.parse().map_err(|_| unreadable(cell))?),
    };
    Ok(Spot { owner, rank, card: Some(read_card(name.trim())?), power })
}

/// Boards also name cards by abbreviation (`AD`), or by the start of each word (`SecOff`).
fn read_card(name: &str) -> Result<Card, Refusal> {
    if let Some(card) = Card::all().find(|card| card.abbreviation().eq_ignore_ascii_case(name)) {
        return Ok(card);
    }
    resolve(name).or_else(|refusal| {
        let spaced: String = name
            .chars()
            .flat_map(|letter| letter.is_uppercase().then_some(' ').into_iter().chain([letter]))
            .collect();
        let starts = words(&spaced);
        let fits = |card: &Card| {
            let full = words(card.name());
            full.split(' ').count() == starts.split(' ').count()
                && full
                    .split(' ')
                    .zip(starts.split(' '))
                    .all(|(word, start)| word.starts_with(start))
        };
        match Card::all().filter(fits).collect::<Vec<_>>()[..] {
            [card] if starts.contains(' ') => Ok(card),
            _ => Err(refusal),
        }
    })
}
