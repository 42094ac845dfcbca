//! Validates a hold'em position and assesses it again.

use advisor::Situation;
use coach::driver::HandPosition;
use holdem::{Chips, Event, Hand, HandRecord, Seat};
use protocol::check::{Facts, Holder, Role};
use protocol::{Consultation, Refusal};
use serde_json::Value;
use study::Unit;

use super::words::name_id;
use crate::prepared::{check_mode, invalid, position};

/// Each action narrows a range, so this bounds the engine's work.
const MOST_EVENTS: usize = 120;
const LONGEST_NAME: usize = 24;
/// Far above any count of hands watched, and small enough to add and multiply.
const MOST_OBSERVED: u64 = 100_000_000;

pub(super) struct Decision {
    pub position: HandPosition,
    pub situation: Situation,
    pub unit: Unit,
}

impl Decision {
    /// Teaches `facts` the opponents' names too.
    pub fn read(consultation: &Consultation, facts: &mut Facts) -> Result<Self, Refusal> {
        let sent: HandPosition = position(consultation)?;
        check_mode(consultation, sent.played.is_some())?;
        if sent.record.events.len() > MOST_EVENTS {
            return Err(Refusal::new("OverLimit", "A hand may have up to 120 events."));
        }
        if consultation.position.get("watched").is_some_and(has_huge_count) {
            return Err(invalid("It counts more hands watched than can be."));
        }
        if sent.record.events.iter().any(|event| matches!(event, Event::Show { .. })) {
            return Err(invalid("No decision comes after a showdown."));
        }
        let hero = sent.record.context.hero.ok_or_else(|| invalid("It has no hero."))?;
        // Whatever other cards were sent, none goes further than this.
        let mut record = HandPosition::new(&sent.record, MOST_EVENTS, hero, None).record;
        rename(&mut record, hero, facts);
        let hand = Hand::replay(&record)
            .map_err(|error| invalid(format!("The hand cannot be replayed: {error}.")))?;
        let situation = (hand.view(hero).and_then(|view| Situation::assess(view, hand.context())))
            .ok_or_else(|| invalid("It is not the turn of a hero whose cards are known."))?;
        if let Some(action) = sent.played {
            hand.clone()
                .act(action)
                .map_err(|error| invalid(format!("The move cannot be made: {error}.")))?;
        }
        let unit = Unit::of(&record);
        let situation = sent
            .played
            .into_iter()
            .fold(situation.worded_in(unit.denomination()), Situation::weighing);
        Ok(Self { unit, position: HandPosition { record, ..sent }, situation })
    }

    /// States a truth of a seat's player, and of which opponent it is.
    pub fn state(&self, seat: Seat, link: &'static str, thing: &str, facts: &mut Facts) {
        let holder = if seat == self.situation.seat() { Holder::You } else { Holder::Them };
        facts.state(Holder::Nobody, link, thing);
        facts.state(holder, link, thing);
        facts.state(holder, link, format!("{thing} {}", name_id(seat)));
    }

    pub fn amount(&self, chips: Chips) -> f64 {
        (0..self.unit.decimals()).fold(chips as f64, |amount, _| amount / 10.0)
    }

    pub fn blinds(&self, chips: Chips) -> f64 {
        chips as f64 / self.situation.table.big_blind() as f64
    }
}

fn has_huge_count(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_huge_count),
        // A browser writes a whole sum of squares as an integer, but it is read as a float.
        Value::Object(fields) => {
            fields.iter().any(|(name, it)| !name.starts_with("sum") && has_huge_count(it))
        }
        _ => value.as_u64().is_some_and(|count| count > MOST_OBSERVED),
    }
}

/// Names are typed by people. One word stays as it is, and anything longer is always quoted. A name
/// that is not plain, or that the check would read as a claim, gives way to the seat's number.
fn rename(record: &mut HandRecord, hero: Seat, facts: &mut Facts) {
    let mut taken = Vec::new();
    for (index, seat) in record.setup.seats.iter_mut().enumerate() {
        let name = seat.name.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_plain = |letter: char| {
            letter.is_ascii_alphanumeric()
                || ('À'..='ž').contains(&letter)
                || " _-".contains(letter)
        };
        let is_usable = name.chars().count() <= LONGEST_NAME
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(is_plain)
            && !facts.gives_meaning_to(&name)
            && !taken.contains(&name);
        let name = if is_usable { name } else { format!("Seat {}", u32::from(seat.chair) + 1) };
        seat.name = match name.contains([' ', '_', '-']) && is_usable {
            _ if index == hero.index() => "you".into(),
            true => format!("\"{name}\""),
            false => name.clone(),
        };
        if index != hero.index() {
            facts.local.add(&name, Role::Them, &name_id(Seat::new(index)));
            taken.push(name);
        }
    }
}
