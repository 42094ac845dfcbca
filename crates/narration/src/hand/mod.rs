//! Hold'em. The practice table builds its consultations itself, in `coach`.

mod case;
mod decision;
mod figures;
mod holdings;
mod lines;
mod reasons;
mod scouting;
mod spellings;
mod standings;
mod words;

use coach::driver::HandPosition;
use coach::scouting::Info;
use holdem::Event;
pub(crate) use lines::sheet;
use protocol::{Consultation, Game, Mode, Refusal, Task};
use study::{HeroView, Session};

#[doc(hidden)]
pub use self::of_hero_view as of_vantage;
use crate::prepared::looks_back;

/// About the decision at hand. Out of turn, for a review, or if the question looks back, it is about
/// the seat's last decision in the hand.
pub fn of_hero_view(view: &HeroView, task: Task) -> Result<Consultation, Refusal> {
    let record = view.record();
    let nothing = || Refusal::new("NoDecision", "There is no decision to look at yet.");
    let hero = record.context.hero.ok_or_else(nothing)?;
    let knows_cards = record.hole_cards.get(hero.index()).and_then(|dealt| dealt.both()).is_some();
    let last = record.events.iter().enumerate().rev().find_map(|(at, event)| match event {
        Event::Play(play) if play.seat == hero && knows_cards => Some((at, play.action)),
        _ => None,
    });
    let last = last.filter(|&(at, _)| record.graded_play(at).is_some());
    let is_at_hand = view.situation().is_ok() && !matches!(task, Task::Review { .. });
    let (events, played, mode) = match last.filter(|_| !is_at_hand || looks_back(&task)) {
        Some((at, action)) => (at, Some(action), Mode::Review),
        None if is_at_hand => (record.events.len(), None, Mode::Learn),
        None => return Err(nothing()),
    };
    let position =
        HandPosition { info: Info::Stats, ..HandPosition::new(record, events, hero, played) };
    let position = protocol::result(position)?;
    let consultation =
        Consultation { game: Game::Holdem, position, voice: view.voice(), mode, task };
    consultation.check_limits().map(|()| consultation)
}

pub fn of_session(session: &Session, task: Task) -> Result<Consultation, Refusal> {
    of_hero_view(&session.hero_view()?, task)
}
