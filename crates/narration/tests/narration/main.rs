#![cfg(test)]

mod builders;
mod hostile;
mod prompts;
#[path = "../../examples/consultations/samples.rs"]
mod samples;

use holdem::{HandRecord, Seat};
use protocol::{Consultation, Task, Voice};
use study::HeroView;

/// The nut flush draw facing half the pot. The opponent's set is in the record, and is hidden.
fn flush_draw() -> HandRecord {
    let line = "5/10 | 1000:9s9d 1000:Ah5h | r30 c Kh9h2c b30";
    let mut record = holdem::notation::hand(line).unwrap().into_record();
    record.setup.seats[0].name = "Otto".into();
    record
}

fn consulting(record: &HandRecord, task: Task) -> Consultation {
    let hero_view =
        HeroView::new(record, record.events.len(), Seat::new(1), Voice::Strict).unwrap();
    narration::hand::of_hero_view(&hero_view, task).unwrap()
}
