use coach::driver::{DealInputs, Ending, Game, HandInPlay, Participants, Plan, Player};
use holdem::{Deal, Position, Rng, Seat, notation};

fn chair_of(game: &mut Game, rng: &mut Rng, position: Position) -> usize {
    let in_play = game.deal(DealInputs::seeded(rng, 0)).unwrap();
    let table = in_play.hand().table();
    let seat: Seat = table.seats().find(|&seat| table.position(seat) == position).unwrap();
    table.setup().seats[seat.index()].chair.into()
}

#[test]
fn the_button_moves_one_chair_each_hand() {
    let mut rng = Rng::new(1);
    let mut game = Game::new(Plan::default(), &mut rng);
    let buttons = [(); 7].map(|()| chair_of(&mut game, &mut rng, Position::Button));
    assert!(buttons.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 6), "{buttons:?}");
}

#[test]
fn nobody_posts_the_big_blind_twice_running_whoever_busts() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let mut game = Game::new(Plan::default(), &mut rng);
        let mut last = None;
        for _ in 0..20 {
            let big_blind = Some(chair_of(&mut game, &mut rng, Position::BigBlind));
            assert_ne!(big_blind, last, "seed {seed}");
            last = big_blind;
            for _ in 0..rng.below(3).min(game.players_left() - 2) {
                game.chairs[rng.below(6)].stack = 0;
            }
        }
    }
}

#[test]
fn the_game_ends_when_the_person_has_no_chips_or_all_of_them() {
    let ending = |line: &str| {
        let hand = notation::hand(&format!("5/10 | {line} 3h8d9c Jh 4s")).unwrap();
        let mut game = Game::new(Plan::default(), &mut Rng::new(1));
        for (index, chair) in game.chairs.iter_mut().enumerate() {
            chair.stack = hand.record().setup.seats.get(index).map_or(0, |seat| seat.stack);
        }
        let hole_cards = hand.record().hole_cards.iter().filter_map(|dealt| dealt.both()).collect();
        let participants = Participants {
            players: vec![Player::Human; hand.table().seat_count()],
            ..Participants::default()
        };
        game.settle(
            &HandInPlay::new(
                hand.record(),
                Deal { hole_cards, board: hand.table().board() },
                participants,
            )
            .unwrap(),
        )
        .unwrap();
        game.ending
    };
    assert_eq!(ending("500:AsAd 200:KsKd | a c"), Some(Ending::Won));
    assert_eq!(ending("200:AsAd 500:KsKd | a c"), None);
    assert_eq!(ending("200:KsKd 100:QsQd 500:AsAd | a c c"), Some(Ending::Busted { place: 2 }));
    assert_eq!(ending("100:KsKd 200:QsQd 500:AsAd | a c c"), Some(Ending::Busted { place: 3 }));
}
