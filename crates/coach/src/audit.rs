//! Checks what a browser says was played, and grades it afresh.
//!
//! The browser deals, so an invented hand that obeys the rules cannot be told from a real one.

use holdem::record::ReadInForce;
use holdem::rules::{MAX_SEATS, Rulebook};
use holdem::{Hand, HandRecord, RuleError, Seat};

use crate::drills::NO_SKILL;
use crate::grading::{GRADER_VERSION, GradedDecision, grade_hand};
use crate::outcome::Outcome;
use crate::progress::{Event, Happening, Logged, Tally};
use crate::skills::{GATES, Skill};

const MOST_ID_CHARS: usize = 100;
/// Far more than two bots can min-raise through the deepest stacks on offer.
const MOST_EVENTS: usize = 2_000;
/// Each is graded, which takes milliseconds.
const MOST_DECISIONS: usize = 250;
/// Far more skills than a gate has, and more kinds of player than there are.
const MOST_NAMED: usize = 50;
const MOST_TAGS: usize = 5;
/// The year 9999, in milliseconds.
const LATEST_TIME: u64 = 253_402_300_800_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("an id must be 1 to {MOST_ID_CHARS} letters, digits, dashes or underscores")]
    Id,
    #[error("its time is not a date")]
    Time,
    #[error("a hand must come with its record, and nothing else may")]
    Record,
    #[error("its id or time differs from its record's")]
    Mismatch,
    #[error("the hand has over {MOST_EVENTS} events or {MOST_DECISIONS} decisions by the player")]
    TooLong,
    #[error("the hand was not dealt at the practice table: {0}")]
    Foreign(&'static str),
    #[error("the hand breaks the rules: {0}")]
    Illegal(#[from] RuleError),
    #[error("there is no such gate, or it names no hand that passed it")]
    Gate,
}

pub fn is_id(text: &str) -> bool {
    (1..=MOST_ID_CHARS).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The hand that a [`Happening::GatePassed`] follows.
pub fn passing_hand(event: &Event) -> Option<&str> {
    let Happening::GatePassed { gate, .. } = event.happening else { return None };
    event.id.strip_suffix(&format!("-gate-{gate}"))
}

/// Gives the entry back with this grader's outcomes in place of those that it claims. Those of an earlier grader stand,
/// since the player was shown them.
pub fn audit(logged: Logged) -> Result<Logged, Flaw> {
    audit_trusting(logged, GRADER_VERSION - 1)
}

/// As [`audit`], but this grader's outcomes stand too. Grading is nearly all of the work, and an honest browser's
/// outcomes are the ones that it would give.
pub fn audit_quickly(logged: Logged) -> Result<Logged, Flaw> {
    audit_trusting(logged, GRADER_VERSION)
}

fn audit_trusting(Logged { mut event, record }: Logged, latest: u32) -> Result<Logged, Flaw> {
    if !is_id(&event.id) || event.usage.as_ref().is_some_and(|usage| !is_id(&usage.game)) {
        return Err(Flaw::Id);
    }
    if event.at > LATEST_TIME {
        return Err(Flaw::Time);
    }
    if event.tally.as_ref().is_some_and(|tally| tally.unaided.len() > MOST_DECISIONS) {
        return Err(Flaw::TooLong);
    }
    match (&event.happening, &record) {
        (Happening::Hand { grader, outcomes }, Some(record)) => {
            // An event is dated after its hand when the log is ahead of the device's clock.
            if record.context.id != event.id
                || record.context.played_at.is_none_or(|dealt| dealt > event.at)
            {
                return Err(Flaw::Mismatch);
            }
            let (hero, decisions) = check_played(record)?;
            if !((1..=latest).contains(grader) && could_be_graded(outcomes, decisions)) {
                let graded = grade_hand(record, hero)?;
                let unaided = GradedDecision::unaided(&graded);
                event = Event {
                    usage: event.usage,
                    tally: event.tally.map(|tally| Tally { unaided, ..tally }),
                    ..Event::hand(event.id, event.at, GradedDecision::outcomes(&graded))
                };
            }
        }
        (Happening::Hand { .. }, None) | (_, Some(_)) => return Err(Flaw::Record),
        (Happening::Retry { hand, .. }, None) if !is_id(hand) => return Err(Flaw::Id),
        (Happening::GatePassed { gate, skills }, None)
            if !GATES.iter().any(|known| known.number == *gate)
                || skills.len() > MOST_NAMED
                || !skills.iter().all(|id| is_id(id))
                || passing_hand(&event).is_none() =>
        {
            return Err(Flaw::Gate);
        }
        _ => {}
    }
    Ok(Logged { event, record })
}

/// At most one for each skill and decision, with a few short tags.
fn could_be_graded(outcomes: &[Outcome], decisions: usize) -> bool {
    let is_plain = |outcome: &Outcome| {
        Skill::by_id(&outcome.skill).is_some()
            && outcome.tags.len() <= MOST_TAGS
            && outcome.tags.iter().all(|tag| is_id(tag))
    };
    let skills = outcomes.iter().map(|outcome| &outcome.skill);
    outcomes.iter().all(is_plain)
        && skills
            .clone()
            .all(|skill| skills.clone().filter(|other| *other == skill).count() <= decisions)
}

/// The player, and how many decisions they made.
fn check_played(record: &HandRecord) -> Result<(Seat, usize), Flaw> {
    let hero = record.context.hero.ok_or(Flaw::Foreign("it has no player"))?;
    let decisions = record.plays().filter(|play| play.seat == hero).count();
    if record.events.len() > MOST_EVENTS || decisions > MOST_DECISIONS {
        return Err(Flaw::TooLong);
    }
    if let Some(why) = foreign_mark(record) {
        return Err(Flaw::Foreign(why));
    }
    Hand::replay(record)?.outcome()?;
    Ok((hero, decisions))
}

fn foreign_mark(record: &HandRecord) -> Option<&'static str> {
    let context = &record.context;
    let is_overgrown = |read: &ReadInForce| {
        read.per_mille.len() > MOST_NAMED || !read.per_mille.keys().all(|id| is_id(id))
    };
    let marks = [
        (record.setup.rulebook != Rulebook::Standard, "it follows other rules"),
        (record.rake > 0 || record.second_board.is_some(), "it has rake or two boards"),
        (record.hole_cards.iter().any(|dealt| dealt.both().is_none()), "some cards are unknown"),
        (context.reads.len() > MAX_SEATS, "it has more reads than seats"),
        (context.reads.iter().any(is_overgrown), "a read is of unknown kinds of player"),
        (context.origin.is_some() || !context.drawn.is_empty(), "it was imported"),
        (context.ungraded.len() > 1, "it skips some decisions"),
        (record.setup.seats.iter().any(|seat| seat.name.len() > 400), "a name is over 400 bytes"),
        (
            context
                .practice
                .as_deref()
                .is_some_and(|id| id != NO_SKILL && Skill::by_id(id).is_none()),
            "it practises an unknown skill",
        ),
        (context.practice.is_none() && context.practice_from > 0, "it skips some decisions"),
    ];
    marks.into_iter().find_map(|(is_marked, why)| is_marked.then_some(why))
}
