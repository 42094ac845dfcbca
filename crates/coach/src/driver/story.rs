use holdem::{Action, Street};

use super::Session;
use crate::words::{self, capitalized};

impl Session {
    /// How the hand came to the person's turn, for someone who was not watching.
    pub fn story(&self) -> String {
        let hand = self.saved.in_play.hand();
        let (table, unit) = (hand.table(), self.unit());
        let streets = std::iter::successors(Some(Street::Preflop), |street| street.next());
        let told = |street: Street| {
            let is_latest = street == table.street();
            let moves: Vec<String> = table
                .steps_on(street)
                .filter(|step| {
                    step.action.is_aggressive()
                        || is_latest && step.action != Action::Fold
                        || step.action == Action::Call && step.raises_before == 0
                })
                .map(|step| {
                    format!(
                        "{} {}",
                        table.name(step.seat()),
                        words::done_with(step, &|chips| unit.text(chips))
                    )
                })
                .collect();
            let moves = match moves.is_empty() {
                true if !is_latest => "all checked".into(),
                true if table.steps_on(street).next().is_some() => "folded to you".into(),
                true => "you are first".into(),
                false => moves.join(", ").replace("You ", "you "),
            };
            format!("{}: {moves}.", capitalized(street.name()))
        };
        let seat = hand
            .context()
            .hero
            .map(|seat| format!("You are {}.", words::seated(table.position(seat))));
        let streets = streets.take_while(|&street| street <= table.street()).map(told);
        seat.into_iter().chain(streets).collect::<Vec<_>>().join(" ")
    }
}
