//! What a browser stored in each format must open whole. The fixtures are dumps of IndexedDB after real
//! play, a row for each value: store, key and text. They are never edited.
#![cfg(test)]

use cardcaddy::client::{Settings, Speed};
use coach::audit::audit;
use coach::driver::Session;
use coach::grading::{GRADER_VERSION, GradedDecision, grade_hand};
use coach::progress::{Event, Happening, Level, Logged, Progress};
use coach::scouting::Info;
use holdem::{Hand, HandRecord};
use serde::de::DeserializeOwned;

const FORMAT_1: &str = include_str!("fixtures/browser-storage-1.tsv");

/// The values of the rows that start with `prefix`.
fn stored<T: DeserializeOwned>(prefix: &str) -> Vec<T> {
    let rows = FORMAT_1.lines().filter(|row| row.starts_with(prefix));
    rows.map(|row| serde_json::from_str(row.splitn(3, '\t').last().unwrap()).unwrap()).collect()
}

#[test]
fn format_one_opens_whole() {
    let settings: Settings = stored("state\tsettings").remove(0);
    assert_eq!(
        (settings.speed, settings.plan.info, settings.plan.top_up),
        (Speed::Instant, Info::Stats, true)
    );

    let session = Session::resume(stored("state\tgame").remove(0)).unwrap();
    assert!(session.situation().is_some() && session.game().hands_dealt > 16);
    assert_eq!(session.game().chairs.iter().filter(|chair| chair.revealed).count(), 1);

    let hands: Vec<HandRecord> = stored("hands");
    assert!(hands.iter().all(|record| Hand::replay(record).unwrap().outcome().is_ok()));
    let progress = Progress::from_events(stored("events"));
    assert_eq!(
        (progress.level(), progress.hands() as usize, progress.read_calls().len()),
        (Some(Level::Experienced), hands.len(), 1)
    );
}

#[test]
fn the_grades_of_an_earlier_release_stand_unless_they_cannot_be_grades() {
    let events: Vec<Event> = stored("events");
    let mut graded_otherwise = 0;
    for record in stored::<HandRecord>("hands") {
        let event = events.iter().find(|event| event.id == record.context.id).unwrap();
        let audited = |event: &Event| {
            audit(Logged { event: event.clone(), record: Some(record.clone()) }).unwrap().event
        };
        assert_eq!(audited(event), *event);

        let Happening::Hand { grader: 1, outcomes: earlier } = &event.happening else { panic!() };
        let outcomes =
            GradedDecision::outcomes(&grade_hand(&record, record.context.hero.unwrap()).unwrap());
        graded_otherwise += usize::from(outcomes != *earlier);
        if !earlier.is_empty() {
            let padded = Happening::Hand { grader: 1, outcomes: vec![earlier[0].clone(); 50] };
            assert_eq!(
                audited(&Event { happening: padded, ..event.clone() }).happening,
                Happening::Hand { grader: GRADER_VERSION, outcomes }
            );
        }
    }
    assert!(graded_otherwise > 0);
}
