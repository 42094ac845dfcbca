use queens_blood::{Ability, Event};

use super::*;

#[test]
fn an_on_play_change_touches_only_the_side_that_it_names() {
    shows(&you(board("mid-1 Y1, mid-2 E:Ogre"), "Archdragon mid-1").after, "mid-2 E:Ogre(2)");
    shows(&you(board("mid-1 Y1, mid-2 Y:Ogre"), "Archdragon mid-1").after, "mid-2 Y:Ogre(5)");
    let both = you(board("mid-1 Y1, top-1 Y:Ogre, bot-1 E:Ogre"), "Capparwire mid-1").after;
    shows(&both, "top-1 Y:Ogre(4), bot-1 E:Ogre(4)");
}

#[test]
fn a_lasting_change_outlives_its_source_and_an_empty_tile_forgets_it() {
    let blessed = you(board("mid-1 Y1, top-1 Y:Ogre, bot-1 Y1"), "Loveless mid-1").after;
    let after = you(you(blessed, "Gigantoad mid-1").after, "Levrikon bot-1").after;
    shows(&after, "top-1 Y:Ogre(6), bot-1 Y:Levrikon(2)");
}

#[test]
fn destroying_ignores_power_and_is_no_enfeeblement() {
    let before = board("mid-1 Y2, mid-2 E:Reapertail(30), top-1 Y:Ogre");
    shows(&you(before, "Cockatrice mid-1").after, "mid-2 Y1, top-1 Y:Ogre(5)");
}

#[test]
fn a_replacement_passes_on_the_old_cards_current_power() {
    shows(&you(board("mid-1 Y:Ogre(7), top-2 Y:Ogre"), "Griffon mid-1").after, "top-2 Y:Ogre(12)");
    shows(
        &you(board("top-1 Y:Ogre(3), mid-2 E:Ogre"), "Gi Specter top-1").after,
        "mid-2 E:Ogre(2)",
    );
}

#[test]
fn a_replaced_card_is_destroyed_with_all_that_follows() {
    let before = board("mid-1 Y:Sandhog Pie, top-1 Y:Ogre, bot-5 E:Death Claw");
    shows(&you(before, "Gigantoad mid-1").after, "top-1 Y:Ogre(8), bot-5 E:Death Claw(3)");
}

#[test]
fn extra_pawns_raise_ranks_but_not_a_captured_tiles() {
    shows(
        &you(board("mid-1 Y2, top-1 Y2, bot-1 E1"), "Titan mid-1").after,
        "mid-2 Y2, top-1 Y3, bot-1 Y1",
    );
}

#[test]
fn tokens_go_to_the_owners_hand_on_play_or_on_destruction() {
    let added = |side, name| Event::AddedToHand { side, card: card(name) };
    let trio = you(board("mid-1 Y2"), "Moogle Trio mid-1").events;
    assert_eq!(trio, [added(Side::You, "Moogle Mage"), added(Side::You, "Moogle Bard")]);
    let slain = you(board("mid-1 Y1, mid-2 E:Vincent"), "Archdragon mid-1").events;
    assert_eq!(slain.last(), Some(&added(Side::Enemy, "Galian Beast")));
}

#[test]
fn spawning_fills_own_empty_tiles_by_rank_and_is_not_playing() {
    let before = board("mid-1 Y2, top-1 Y1, top-2 Y2, top-3 Y3, top-4 E1, bot-1 Y:Sea Devil");
    shows(
        &you(before, "Shiva mid-1").after,
        "top-1 Y:Diamond Dust I(2), top-2 Y:Diamond Dust II(4), top-3 Y:Diamond Dust III(6), top-4 E1, bot-1 Y:Sea Devil(2)",
    );
}

#[test]
fn auras_add_up_reach_later_cards_and_end_with_their_source() {
    let placed =
        you(board("top-1 Y:Mu, bot-1 Y:Crystalline Crab, mid-1 Y1"), "Levrikon mid-1").after;
    shows(&placed, "mid-1 Y:Levrikon(5)");
    assert!(placed.is_enhanced(tile("mid-1")));
    shows(&you(placed, "Gigantoad bot-1").after, "mid-1 Y:Levrikon(3)");
}

#[test]
fn losing_a_helpful_aura_can_kill() {
    let before = board("bot-1 Y:Crystalline Crab, mid-1 Y:Ogre(2)");
    assert!(you(before, "Gigantoad bot-1").losses(Side::You).has(tile("mid-1")));
}

#[test]
fn changes_that_cancel_leave_no_status() {
    let after = you(board("top-1 Y:Mu, mid-1 Y:Ogre, bot-1 Y1"), "Capparwire bot-1").after;
    assert!(!after.is_enhanced(tile("mid-1")) && !after.is_enfeebled(tile("mid-1")));
}

#[test]
fn a_scaling_bonus_counts_other_cards_and_follows_the_board() {
    let before = board(
        "top-1 Y:Ifrit, top-2 Y:Ogre(6), top-3 Y:Ogre(4), top-5 E:Ogre(6), bot-1 Y:Adjudicator",
    );
    shows(&before, "top-1 Y:Ifrit(7), bot-1 Y:Adjudicator(4)");
    shows(&you(before, "Gigantoad top-2").after, "top-1 Y:Ifrit(5), bot-1 Y:Adjudicator(3)");
}

#[test]
fn whether_scaling_enhances_is_a_setting() {
    let tiles = "top-1 Y:Ifrit, top-2 Y:Ogre(6), bot-1 Y:Dio";
    shows(&board(tiles), "top-1 Y:Ifrit(7), bot-1 Y:Dio(5)");
    let rules = Rules { scaling_enhances: true, ..Rules::default() };
    shows(&board_under(rules, tiles), "top-1 Y:Ifrit(9), bot-1 Y:Dio(6)");
}

#[test]
fn two_faces_aura_follows_its_own_status() {
    for (power, neighbour) in [(3, 5), (4, 9), (2, 1)] {
        let board = board(&format!("mid-1 Y:Two Face({power}), top-1 E:Ogre"));
        shows(&board, &format!("top-1 E:Ogre({neighbour})"));
    }
}

#[test]
fn two_faces_that_never_agree_still_settle() {
    let before = board("top-1 Y:Two Face(4), mid-1 Y2, bot-1 E:Resurrected Amalgam");
    shows(&you(before, "Two Face mid-1").after, "top-1 Y1, mid-1 Y:Two Face(3), bot-1 Y1");
}

#[test]
fn a_first_enhanced_ability_fires_once_even_from_an_aura_at_placement() {
    let placed =
        you(board("bot-1 Y:Crystalline Crab, mid-1 Y1, top-1 Y:Ogre, bot-2 Y1"), "Amphidex mid-1")
            .after;
    shows(&placed, "top-1 Y:Ogre(8)");
    let stored: Board = serde_json::from_value(serde_json::json!(placed)).unwrap();
    shows(&you(stored, "Loveless bot-2").after, "mid-1 Y:Amphidex(5), top-1 Y:Ogre(8)");
}

#[test]
fn a_first_enfeebled_ability_needs_its_card_to_survive() {
    let before = board("mid-1 Y:Reapertail, top-2 E:Ogre, bot-1 E1, mid-2 E1");
    shows(&enemy(before, "Capparwire bot-1").after, "top-2 E:Ogre(3)");
    shows(&enemy(before, "Archdragon mid-2").after, "top-2 E:Ogre(5), mid-1 E1");
}

#[test]
fn a_threshold_ability_fires_when_the_power_is_reached() {
    for (cloud, ogre) in [(4, 5), (5, 7)] {
        let before = board(&format!("mid-1 Y:Cloud({cloud}), top-2 Y:Ogre, bot-1 Y1"));
        shows(&you(before, "Crystalline Crab bot-1").after, &format!("top-2 Y:Ogre({ogre})"));
    }
}

#[test]
fn play_watchers_count_later_cards_of_their_side() {
    let placed =
        you(board("top-1 Y3, bot-1 Y1, top-5 E:Bagnadrana, bot-5 E1"), "Sea Devil top-1").after;
    shows(&placed, "top-1 Y:Sea Devil(1), top-5 E:Bagnadrana(3)");
    let after = enemy(you(placed, "Levrikon bot-1").after, "Levrikon bot-5").after;
    shows(&after, "top-1 Y:Sea Devil(2), top-5 E:Bagnadrana(4)");
}

#[test]
fn a_destruction_chains_and_watchers_count_each_card() {
    let before = board(
        "mid-1 Y1, mid-2 E:Bomb, top-3 E:Levrikon, bot-3 Y:Ogre, top-5 E:Tonberry King, bot-5 E:Joker",
    );
    shows(
        &you(before, "Archdragon mid-1").after,
        "mid-1 N0, top-3 N0, bot-3 Y:Ogre(1), top-5 E:Tonberry King(5), bot-5 E:Joker(5)",
    );
}

#[test]
fn every_ability_has_text_made_from_its_data() {
    assert!(
        Card::all()
            .all(|card| card.ability().text().is_none() == (card.ability() == Ability::Plain))
    );
    assert_eq!(
        card("Archdragon").description(),
        "Archdragon: cost 1, power 3. On play: -3 power to enemies on its ability tiles."
    );
}
