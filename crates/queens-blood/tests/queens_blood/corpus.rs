//! Checks against the reference data under `CARDCADDY_CORPUS`.

use queens_blood::{Ability, Cost, Moment, Tiles};
use serde_json::json;

use super::*;

fn corpus(file: &str) -> Vec<Value> {
    let corpus =
        std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS should name the corpus");
    let folder = std::path::Path::new(&corpus);
    let text = std::fs::read_to_string(folder.join("queens-blood").join(file)).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn every_recorded_play_is_legal() {
    let games = corpus("observed_games.json");
    let mut plays = 0;
    for game in games {
        let mut board = Board::opening(Rules::default());
        for seen in game["moves"].as_array().unwrap() {
            let side = serde_json::from_value(seen["side"].clone()).unwrap();
            let tile =
                Tile::at(seen["row"].as_i64().unwrap(), seen["col"].as_i64().unwrap()).unwrap();
            let card = card(&seen["card"].to_string());
            board = board.outcome(side, Move::Play { card, tile }).unwrap().after;
            plays += 1;
        }
    }
    assert_eq!(plays, 48);
}

/// An ability in the reference's terms.
fn spelt_out(ability: Ability) -> Value {
    let side = |whose: queens_blood::Whose| ["ally", "enemy", "both"][whose as usize];
    let numbers = |cards: &[Card]| {
        json!(cards.iter().map(|card| card.id().parse().unwrap()).collect::<Vec<u8>>())
    };
    let when = match ability.moment() {
        Some(Moment::Destroyed) => "on_destroyed",
        Some(Moment::FirstEnhanced) => "first_enhanced",
        Some(Moment::FirstEnfeebled) => "first_enfeebled",
        Some(Moment::FirstReaches(_)) => "power_first_reaches",
        _ => "on_play",
    };
    let of =
        |trigger: &str, target: &str, operation: &str, amount: Option<i16>, mut extra: Value| {
            (extra["trigger"], extra["target"]) = (json!(trigger), json!(target));
            (extra["operation"], extra["amount"]) = (json!(operation), json!(amount));
            extra
        };
    let (none, always, add) = (json!({}), "while_in_play", "add_power");
    match ability {
        Ability::Plain => Value::Null,
        Ability::Change(Moment::FirstReaches(power), whose, by) => {
            of(when, side(whose), add, Some(by), json!({ "threshold": power }))
        }
        Ability::Change(_, whose, by) => of(when, side(whose), add, Some(by), none),
        Ability::Destroy(whose) => of(when, side(whose), "destroy", None, none),
        Ability::PassOnPower(whose, by) => {
            of(when, side(whose), "add_replaced_power", Some(by), none)
        }
        Ability::ExtraPawns(pawns) => {
            of(when, "pawn_tiles", "raise_rank", Some(pawns.into()), none)
        }
        Ability::AddToHand(_, cards) => {
            of(when, "own_hand", "add_to_hand", None, json!({ "cards": numbers(cards) }))
        }
        Ability::Spawn(cards) => {
            of(when, "own_empty_tiles", "spawn", None, json!({ "cards": numbers(&cards) }))
        }
        Ability::Aura(whose, by) => of(always, side(whose), add, Some(by), none),
        Ability::MoodAura(by) => of(always, "both", "add_power_by_own_status", Some(by), none),
        Ability::Scales(whose, status, by) => {
            let counted = json!({ "count_side": side(whose), "count_status": format!("{status:?}").to_lowercase() });
            of(always, "self", "add_power_per_card", Some(by), counted)
        }
        Ability::GrowsOnPlay(whose, by) => {
            of("card_played", "self", add, Some(by), json!({ "watch": side(whose) }))
        }
        Ability::GrowsOnDestruction(whose, by) => {
            of("card_destroyed", "self", add, Some(by), json!({ "watch": side(whose) }))
        }
        Ability::LaneBonus(points) => of("lane_won", "own_lane", "score_bonus", Some(points), none),
        Ability::ScoreTransfer => of("game_end", "all_lanes", "score_transfer", None, none),
    }
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn every_card_matches_the_reference_on_every_tile_and_side() {
    let reference = corpus("cards.json");
    assert_eq!(reference.len(), Card::COUNT);
    for (card, facts) in Card::all().zip(reference) {
        let cost = match card.cost() {
            Cost::Pawns(pawns) => json!(pawns),
            other => json!(format!("{other:?}").to_lowercase()),
        };
        let rarity = format!("{:?}", card.rarity()).to_lowercase();
        let ours = json!([card.name(), rarity, cost, card.power(), spelt_out(card.ability())]);
        assert_eq!(
            ours,
            json!(["name", "rarity", "cost", "power", "ability"].map(|key| &facts[key]))
        );
        for from in Tiles::ALL {
            for (side, forward) in [(Side::You, 1), (Side::Enemy, -1)] {
                let reached = |key: &str| -> Tiles {
                    let offsets: Vec<[i64; 2]> =
                        serde_json::from_value(facts[key].clone()).unwrap();
                    let at = |[down, on]: [i64; 2]| {
                        Tile::at(from.lane() as i64 + down, from.column() as i64 + forward * on)
                            .ok()
                    };
                    offsets.into_iter().filter_map(at).collect()
                };
                assert_eq!(card.pattern().pawn_tiles(from, side), reached("pawns"), "{card}");
                assert_eq!(
                    card.pattern().ability_tiles(from, side),
                    reached("ability_tiles"),
                    "{card}"
                );
            }
        }
    }
}
