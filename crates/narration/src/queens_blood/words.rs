//! Queen's Blood's words: those listed in `words.txt`, and every card, tile and lane.

use std::sync::LazyLock;

use protocol::check::{Facts, Lexicon, Role};
use queens_blood::{Card, Lane, Tile};

const LIST: &str = include_str!("words.txt");
/// Cards whose names are common words, and count only with their capital.
const COMMON_WORDS: [&str; 6] = ["Bomb", "Cloud", "Ironclad", "Joker", "Rude", "Thug"];
/// Columns off the board are read too, so that they are refused.
const COLUMNS: std::ops::RangeInclusive<usize> = 0..=9;
const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

pub(super) fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
        let mut lexicon = Lexicon::english_and(LIST);
        for card in Card::all() {
            let name = card.name();
            let name = if COMMON_WORDS.contains(&name) { name.into() } else { name.to_lowercase() };
            for spelling in [name.replace('&', "and"), format!("{name}s"), name] {
                lexicon.add(&spelling, Role::Piece, &piece_id(card));
            }
        }
        Lane::ALL.into_iter().for_each(|lane| add_lane(lane, &mut lexicon));
        lexicon
    });
    &LEXICON
}

/// "Wolf" for Grasslands Wolf, where one card on the sheet has that word and it means nothing else.
pub(super) fn add_short_names(sheet: &str, facts: &mut Facts) {
    let named: Vec<Card> = Card::all().filter(|card| sheet.contains(card.name())).collect();
    for card in &named {
        for word in card.name().split(' ').filter(|word| word.len() > 2) {
            let is_shared = named.iter().any(|other| other != card && other.name().contains(word));
            if !is_shared && !facts.gives_meaning_to(word) {
                facts.local.add(word, Role::Piece, &piece_id(*card));
            }
        }
    }
}

pub(super) fn piece_id(card: Card) -> String {
    format!("piece.{}", card.id())
}

pub(super) fn lane_id(lane: Lane) -> String {
    format!("lane.{}", lane.label())
}

pub(super) fn tile_id(tile: Tile) -> String {
    format!("tile.{tile}")
}

fn add_lane(lane: Lane, lexicon: &mut Lexicon) {
    // "The top" alone names a lane, so each longer name must outrun it.
    let mut add = |name: &str, role, id: &str| {
        [name, &format!("the {name}")].into_iter().for_each(|name| lexicon.add(name, role, id));
    };
    let other = ["upper", "centre", "lower"][lane as usize];
    for name in [&lane.label().to_lowercase(), lane.name(), other] {
        for row in [format!("{name} lane"), format!("{name} row")] {
            add(&row, Role::Lane, &lane_id(lane));
        }
        for column in COLUMNS {
            let mut spellings = vec![format!("{name} {column}"), format!("{name}{column}")];
            let ordinal = column.checked_sub(1).and_then(|index| ORDINALS.get(index));
            let columns = [format!("column {column}"), format!("tile {column}")].into_iter();
            let ordinals =
                ordinal.into_iter().flat_map(|it| [format!("{it} column"), format!("{it} tile")]);
            for place in columns.chain(ordinals) {
                for row in [format!("{name} lane"), format!("{name} row")] {
                    spellings.extend(
                        [", ", " ", " at ", " in "].map(|joint| format!("{row}{joint}{place}")),
                    );
                    spellings
                        .extend(["of", "in"].map(|joint| format!("{place} {joint} the {row}")));
                }
            }
            let id = format!("tile.{}-{column}", lane.label());
            spellings.iter().for_each(|spelling| add(spelling, Role::Tile, &id));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_list_is_read() {
        assert_eq!(Lexicon::unreadable(LIST), [""; 0]);
    }
}
