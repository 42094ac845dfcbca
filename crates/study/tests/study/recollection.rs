use holdem::Hand;
use study::live::Recollection;

fn told(seat: &str, action: &str) -> Recollection {
    Recollection {
        seat: seat.into(),
        cards: "ah kd".into(),
        action: action.into(),
        ..Recollection::default()
    }
}

/// The player's chips after it, of 200.
fn stack(recollection: &Recollection) -> u64 {
    let hand = Hand::replay(&recollection.record().unwrap()).unwrap();
    let you = hand.context().hero.unwrap();
    hand.outcome()
        .map_or(hand.table().player(you).stack, |outcome| outcome.finishing_stacks[you.index()])
}

#[test]
fn folds_checks_and_stacks_are_assumed() {
    for (seat, action, left) in [
        (
            "BTN",
            "CO raises to 6, I call\nflop Qh 7h 2c, he bets 8, I call\nturn 9d, he bets 25, I fold",
            186,
        ),
        ("BTN", "I open 6, big blind calls. Flop Ks 7h 2c I bet 8", 207),
        ("BTN", "btn r6 bb c\nKs 7h 2c\nx b8 c\n9d\n3s\nvillain shows Qs Qd", 215),
        ("BB", "utg limps, flop Qh 7h 2c, turn 9d, river 3s, she bets 4, I call, I muck", 194),
        ("UTG", "I raise 6, HJ 3-bets to 20, sb calls, I fold", 194),
        ("SB", "I shove, bb calls, flop Qh 7h 2c turn 9d river As, bb has Js Jd", 400),
    ] {
        assert_eq!(stack(&told(seat, action)), left, "{action}");
    }
}

#[test]
fn every_table_size_has_its_seats_and_cents_are_understood() {
    for players in 2..=10 {
        for seat in Recollection::seats(players).into_iter().filter(|&seat| seat != "BB") {
            let recollection = Recollection {
                players,
                blinds: "$0.25 / $0.50".into(),
                ..told(seat, "I raise to 1.50")
            };
            let blinds = if seat == "SB" || players == 2 { 50 } else { 75 };
            assert_eq!(stack(&recollection), 5000 + blinds, "{players} {seat}");
        }
    }
}

#[test]
fn what_is_missing_is_asked_for() {
    for (recollection, asked) in [
        (told("BTN", ""), "Say what you did"),
        (told("BTN", "I raise 6, bb raises 20"), "You are to act"),
        (told("BTN", "co raises 6, bb calls"), "You are to act"),
        (told("BTN", "I raise 6, bb calls"), "The flop comes next"),
        (
            told("BTN", "I raise 6, bb calls, flop Qh 7h 2c turn 9d river 3s"),
            "how the showdown went",
        ),
        (Recollection { blinds: "2".into(), ..told("BTN", "I fold") }, "both blinds"),
        (Recollection { cards: " ".into(), ..told("BTN", "I fold") }, "your two cards"),
    ] {
        let message = recollection.record().unwrap_err().message;
        assert!(message.contains(asked), "{message}");
    }
}
