//! The advice against other people's solvers. `--nocapture` prints the figures.

use holdem::{Action, StartingHand};
use serde_json::Value;

use crate::{situation, six_max, with_stacks};

/// In pots.
const BLUNDER: f64 = 0.05;

fn solved(file: &str) -> String {
    let corpus = std::env::var_os("CARDCADDY_CORPUS").unwrap();
    std::fs::read_to_string(std::path::Path::new(&corpus).join("solved").join(file)).unwrap()
}

/// What the top move loses in pots, and whether it was called clear.
fn score(row: &str) -> (f64, bool) {
    let row: Value = serde_json::from_str(row).unwrap();
    let event = |event: &str| match event.split(' ').collect::<Vec<_>>()[..] {
        ["deal", cards] => cards.to_string(),
        [_, "check"] => "x".into(),
        [_, action] => action[..1].into(),
        [_, action, to] => format!("{}{to}", &action[..1]),
        _ => panic!("{event}"),
    };
    let events: Vec<String> = row["history"].as_str().unwrap().split(", ").map(event).collect();
    // The file counts seats from the button.
    let seat = (row["you"].as_u64().unwrap() as usize + 5) % 6;
    let advice =
        situation(&six_max(seat, row["cards"].as_str().unwrap(), &events.join(" "))).advice;

    let distance = |listed: &Value| match (advice.best().action, listed["to"].as_f64()) {
        (Action::RaiseTo(to), Some(listed)) => (listed / to as f64).ln().abs(),
        (top, None) if (top == Action::Fold) == (listed["action"] == "fold") => 10.0,
        _ => 100.0,
    };
    let actions = row["actions"].as_array().unwrap();
    let taken = actions.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
    let value = |listed: &Value| listed["ev"].as_f64().unwrap() / row["pot"].as_f64().unwrap();
    let best = actions.iter().map(value).fold(f64::MIN, f64::max);
    (best - value(taken), advice.clear_cost(advice.ranked()[1].action).is_some())
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_top_move_loses_little_and_a_clear_one_is_seldom_a_blunder() {
    for (file, most_loss) in [("flop-decisions.jsonl", 0.0025), ("decisions.jsonl", 0.003)] {
        let scores: Vec<(f64, bool)> = solved(file).lines().map(score).collect();
        let loss = scores.iter().map(|(loss, _)| loss).sum::<f64>() / scores.len() as f64;
        let clear = || scores.iter().filter(|&&(_, is_clear)| is_clear);
        let (clear, blunders) =
            (clear().count(), clear().filter(|(loss, _)| *loss > BLUNDER).count());
        println!(
            "{file}: loses {:.2}%; {blunders} of {clear} clear moves are blunders",
            100.0 * loss
        );
        assert!(loss <= most_loss && 100 * blunders < clear);
    }
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn shoves_and_calls_lose_next_to_nothing_against_the_equilibrium() {
    let table = solved("push-fold.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let mut losses = Vec::new();
    for rows in rows.chunk_by(|a, b| a[..2] == b[..2]) {
        let (blinds, is_button) = (rows[0][0].parse().unwrap(), rows[0][1] == "2");
        let [shover, caller] = if is_button {
            [(5, "f f f"), (1, "f f f a f")]
        } else {
            [(0, "f f f f"), (1, "f f f f a")]
        };
        // Over 12 big blinds a smaller raise is better than either choice that the table has.
        for (column, (seat, events)) in
            [(3, shover), (4, caller)].into_iter().skip(usize::from(blinds > 12))
        {
            let loss = |row: &Vec<&str>| {
                let (hand, value) =
                    (StartingHand::from_name(row[2]).unwrap(), row[column].parse::<f32>().unwrap());
                let line = with_stacks(
                    blinds,
                    six_max(seat, &hand.combos().next().unwrap().to_string(), events),
                );
                let goes_on = situation(&line).advice.best().action != Action::Fold;
                (if goes_on { -value } else { value }).max(0.0) * hand.combo_count() as f32 / 1326.0
            };
            losses.push((blinds, events, rows.iter().map(loss).sum::<f32>()));
        }
    }
    println!("{losses:?}");
    assert!(losses.len() == 5 && losses.iter().all(|&(.., loss)| loss <= 0.005), "{losses:?}");
}
