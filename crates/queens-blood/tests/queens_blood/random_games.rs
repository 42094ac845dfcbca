use std::collections::BTreeSet;

use protocol::SessionMode;
use queens_blood::decks::random_deck;
use queens_blood::{DestroyedTile, Entry, Game, Origin, Rng, Setup, Tiles};

use super::*;

/// Plays at random, passing rarely, and shows each position to `look`.
fn play_out(seed: u64, mut look: impl FnMut(&Game)) {
    let mut rng = Rng::new(seed, 9);
    let rules = Rules {
        destroyed_tile: DestroyedTile::ALL[rng.below(4)],
        second_player_draws: rng.below(2) == 0,
        scaling_enhances: rng.below(2) == 0,
    };
    let decks = [false, seed.is_multiple_of(2)].map(|playable| random_deck(&mut rng, playable));
    let mut game =
        Game::new(&Origin::Dealt { rules, first: Side::BOTH[rng.below(2)], seed, decks }).unwrap();
    while !game.turn().is_over() {
        let side = game.turn().side();
        let legal = game.view(side, &[]).legal_moves();
        let choices = if rng.below(10) == 0 { legal.len() } else { (legal.len() - 1).max(1) };
        game = game.after(&Entry::Move { side, played: legal[rng.below(choices)] }).unwrap().0;
        assert!(game.turn().taken < 100, "seed {seed} does not end");
        look(&game);
    }
}

#[test]
fn ten_thousand_games_end_and_use_every_card() {
    let mut used = BTreeSet::new();
    for seed in 0..10_000 {
        play_out(seed, |game| {
            used.extend(game.last_move().unwrap().played.card());
            for spot in game.board().spots() {
                assert_eq!(spot.owner.is_some(), (1..=3).contains(&spot.rank), "seed {seed}");
                assert!(spot.power.is_none_or(|power| power > 0), "seed {seed}");
                used.extend(spot.card.filter(|card| card.cost() == queens_blood::Cost::Spawned));
            }
        });
    }
    assert_eq!(used.len(), Card::COUNT);
}

#[test]
fn every_board_survives_storage_and_the_text_board() {
    for seed in 0..500 {
        play_out(seed, |game| {
            let board = *game.board();
            assert_eq!(
                serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(),
                board
            );
            let spots = text_board::read(&text_board::write(&board)).unwrap();
            assert_eq!(board.corrected(&spots), Ok(board));
            let afresh = Board::opening(board.rules()).corrected(&spots).unwrap();
            assert!(Tiles::ALL.into_iter().all(|tile| afresh.spot(tile) == board.spot(tile)));
        });
    }
}

#[test]
fn a_view_counts_the_opponents_cards_from_the_turns_alone() {
    for seed in 0..300 {
        play_out(seed, |game| {
            for side in Side::BOTH.into_iter().filter(|_| !game.turn().is_over()) {
                let view = game.view(side, &[]);
                let held = game.view(side.other(), &[]).hand.len();
                assert_eq!(view.unseen_cards() + view.opponent.tokens.len(), held, "seed {seed}");
            }
        });
    }
}

#[test]
fn a_seed_fixes_the_deal() {
    let hand = |seed| {
        let deck = random_deck(&mut Rng::new(1, 0), true);
        let setup =
            Setup { enemy_deck: deck.clone(), seed, ..Setup::new(SessionMode::SelfPlay, deck) };
        setup.begin().unwrap().view(Side::You).hand
    };
    assert_eq!((hand(1).len(), hand(1)), (5, hand(1)));
    assert_ne!(hand(1), hand(2));
}
