use queens_blood::{Card, DestroyedTile, Rarity, Tiles};

use super::*;

#[test]
fn each_side_starts_with_one_pawn_on_each_tile_of_its_own_column() {
    let expected = board("top-1 Y1, mid-1 Y1, bot-1 Y1, top-5 E1, mid-5 E1, bot-5 E1");
    assert_eq!(Board::opening(Rules::default()), expected);
    assert_eq!(expected.neutral().size(), 9);
}

#[test]
fn there_are_85_standard_cards_60_legendary_and_21_tokens() {
    let count = |rarity| Card::all().filter(|card| card.rarity() == rarity).count();
    assert_eq!([Rarity::Standard, Rarity::Legendary, Rarity::Token].map(count), [85, 60, 21]);
    assert_eq!(card("Security Officer").pattern().notation(), "B3P,C2P,C4P,D3P");
}

#[test]
fn the_enemys_pattern_is_mirrored_not_rotated() {
    shows(&you(board("mid-3 Y1"), "Levrikon mid-3").after, "mid-4 Y1, bot-3 Y1, mid-2 N0");
    shows(&enemy(board("mid-3 E1"), "Levrikon mid-3").after, "mid-2 E1, bot-3 E1, top-3 N0");
}

#[test]
fn patterns_do_not_wrap_and_nothing_blocks_them() {
    let corner = you(board("top-5 Y1"), "Security Officer top-5").after;
    assert_eq!(corner.pawns_of(Side::You), Tiles::from_iter([tile("top-4"), tile("mid-5")]));
    shows(&you(board("top-1 Y1, mid-1 E:Mu"), "Queen Bee top-1").after, "bot-1 Y1");
}

#[test]
fn an_illegal_play_gets_its_own_reason() {
    let board = board("top-1 Y1, mid-1 Y:Mu, bot-1 E3, bot-2 E:Mu");
    for (side, text, code) in [
        (Side::You, "Levrikon top-2", "TileNotOwnedByYou"),
        (Side::You, "Levrikon bot-1", "TileNotOwnedByYou"),
        (Side::Enemy, "Levrikon top-1", "TileNotOwnedByEnemy"),
        (Side::You, "Levrikon mid-1", "TileOccupied"),
        (Side::You, "Elphadunk top-1", "RankTooLow"),
        (Side::You, "Gigantoad top-1", "NothingToReplace"),
        (Side::You, "Gigantoad bot-2", "TileNotOwnedByYou"),
        (Side::You, "164 top-1", "CardNotPlayable"),
    ] {
        assert_eq!(board.outcome(side, play(text)).unwrap_err().code, code, "{text}");
    }
}

#[test]
fn surplus_pawns_give_nothing() {
    shows(&you(board("mid-1 Y3"), "Levrikon mid-1").after, "mid-1 Y:Levrikon(2), mid-2 Y1");
}

#[test]
fn a_pawn_claims_ranks_up_to_three_or_captures_at_the_same_rank() {
    let before = board("mid-2 Y1, mid-1 Y3, top-2 Y1, mid-3 E2");
    shows(&you(before, "Security Officer mid-2").after, "mid-1 Y3, top-2 Y2, mid-3 Y2, bot-2 Y1");
}

#[test]
fn a_pawn_does_nothing_to_an_occupied_tile() {
    let after = you(board("mid-1 Y1, mid-2 E1:Mu"), "Levrikon mid-1").after;
    shows(&after, "mid-2 E:Mu(1)");
    assert_eq!(after.rank(tile("mid-2")), 1);
}

#[test]
fn a_card_that_kills_on_its_pawn_tile_takes_that_tile() {
    shows(&you(board("mid-1 Y1, mid-2 E2:Levrikon"), "Archdragon mid-1").after, "mid-2 Y1");
}

#[test]
fn what_a_destroyed_card_leaves_is_a_setting() {
    for (destroyed_tile, left) in DestroyedTile::ALL.into_iter().zip(["N0", "E3", "E1", "Y3"]) {
        let before =
            board_under(Rules { destroyed_tile, ..Rules::default() }, "mid-1 Y2, mid-3 E3:Mu");
        let outcome = you(before, "Grenadier mid-1");
        shows(&outcome.after, &format!("mid-3 {left}"));
        assert!(outcome.emptied().has(tile("mid-3")));
    }
}

#[test]
fn a_card_placed_under_a_deadly_aura_still_acts() {
    let before = board("top-2 E:Resurrected Amalgam, mid-2 Y2, mid-4 E:Ogre");
    shows(&you(before, "Grenadier mid-2").after, "mid-2 N0, mid-4 E:Ogre(1)");
    shows(&you(before, "Levrikon mid-2").after, "mid-2 N0, mid-3 Y1, bot-2 Y1");
}

#[test]
fn a_replacement_ignores_rank_and_inherits_no_lasting_change() {
    shows(&you(board("mid-1 Y1:Mu(9)"), "Gigantoad mid-1").after, "mid-1 Y:Gigantoad(3)");
}

const LANES: &str = "top-1 Y:Mu(6), top-5 E:Ogre(3), mid-1 Y:Ogre(2), mid-5 E:Ogre(9), bot-1 Y:Ogre(4), bot-5 E:Ogre(4)";

fn scores(tiles: &str) -> [i32; 2] {
    Side::BOTH.map(|side| board(&format!("{LANES}, {tiles}")).score(side))
}

#[test]
fn only_a_lanes_winner_scores_and_a_tie_scores_for_nobody() {
    assert_eq!(scores("top-2 Y:Queen Bee"), [7, 9]);
}

#[test]
fn the_higher_sum_wins_however_many_lanes_are_won() {
    assert_eq!(board("top-1 Y:Ogre, mid-1 Y:Ogre, bot-5 E:Ogre(11)").leader(), Some(Side::Enemy));
    assert_eq!(board("top-1 Y:Ogre, bot-5 E:Ogre").leader(), None);
}

#[test]
fn a_lane_bonus_counts_only_for_the_winner_and_does_not_decide_the_lane() {
    assert_eq!(scores("top-2 Y:Tifa"), [12, 9]);
    assert_eq!(scores("mid-2 Y:Maloceros"), [6, 9]);
}

#[test]
fn a_score_transfer_applies_once_to_both_sides_and_not_to_a_tie() {
    let one = "top-2 Y:Tifa, bot-2 Y:Ultimate Party Animal, bot-4 E:Queen Bee";
    assert_eq!(scores(one), [15, 11]);
    assert_eq!(scores(&one.replace("Queen Bee", "Ultimate Party Animal")), [15, 11]);
}
