//! Teaching moments: a play that fits the read, and was better for it, whatever the cards then did.

use advisor::Situation;
use holdem::record::Context;
use holdem::{Action, SeatView};
use opponents::archetypes::Ploy;
use opponents::preflop::Facing;

use super::Info;
use crate::words::percent;

/// In big blinds. Anything less is not worth a remark.
const LEAST_GAIN: f32 = 0.04;

/// Absent unless the read is established, the play is one that beats that type, and the advice would
/// have been something worse without the read.
pub fn teaching_moment(
    situation: &Situation,
    action: Action,
    context: &Context,
    info: Info,
) -> Option<String> {
    let read = situation.read.filter(|_| info > Info::None)?;
    let archetype = read.established()?;
    let ploy = ploy(situation, action);
    let &(_, habit) = archetype.counter.ploys.iter().find(|(listed, _)| *listed == ploy)?;

    let view = SeatView { table: &situation.table, seat: situation.seat(), cards: situation.cards };
    let usual = Situation::assess(view, &Context { reads: Vec::new(), ..context.clone() })?
        .advice
        .best()
        .action;
    let played =
        situation.advice.nearest(action).filter(|played| played.margin <= played.uncertainty)?;
    let gain = played.value - situation.advice.nearest(usual)?.value;
    if gain < LEAST_GAIN || is_oversized(action, played.action) {
        return None;
    }
    let name = situation.table.name(situation.main_opponent?);
    let who = if info >= Info::Stats {
        format!("{name} reads as {} ({}) and", archetype.name, percent(read.top().1))
    } else {
        name.into()
    };
    let (played, usual) = (situation.doing(action), situation.doing(usual));
    let by = if gain < 0.2 { "a little".into() } else { format!("about {gain:.1} big blinds") };
    Some(format!("{who} {habit}. So {played} beats the usual play, {usual}, by {by}."))
}

/// A bet far larger than any that was valued earns no praise on their account.
fn is_oversized(action: Action, valued: Action) -> bool {
    matches!((action, valued), (Action::RaiseTo(played), Action::RaiseTo(valued)) if played > 2 * valued)
}

pub(crate) fn ploy(situation: &Situation, action: Action) -> Ploy {
    let is_ahead = situation.equity.share >= 0.5;
    match (action, situation.preflop().map(|preflop| preflop.spot.facing)) {
        (Action::Fold, _) => Ploy::Believe,
        (Action::Call, _) => Ploy::CallLighter,
        (Action::Check, _) if is_ahead => Ploy::Trap,
        (Action::Check, _) => Ploy::SaveTheBluff,
        (_, Some(Facing::Unopened)) => Ploy::Steal,
        (_, Some(Facing::Limps(_))) => Ploy::Isolate,
        (_, Some(Facing::Raise { .. })) => Ploy::Reraise,
        (_, None) if is_ahead => Ploy::BetForValue,
        (_, None) => Ploy::Bluff,
    }
}
