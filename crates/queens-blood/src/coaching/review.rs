//! What was played against what the engine ranks first.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::briefing::CLOSE;
use crate::prose::counted;
use crate::{Findings, Lane, Move, Outcome, SearchRequest};

/// A move that was made, and the search that would judge it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// How many entries came before it.
    pub step: usize,
    pub played: Move,
    pub request: SearchRequest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub step: usize,
    pub turn: u16,
    pub played: Move,
    pub best: Move,
    pub rank: usize,
    /// The strength given up against the top move.
    pub cost: f64,
    pub lines: Vec<String>,
}

impl Decision {
    pub fn verdict(&self, findings: &Findings) -> Option<Verdict> {
        let (view, played) = (&self.request.view, self.played);
        let (best, (rank, chosen)) = (findings.best()?, findings.find(|other| other == played)?);
        let (turn, gap) = (view.turn.number(), best.tenths - chosen.tenths);
        let did = match played {
            Move::Pass => format!("On turn {turn} you passed"),
            _ => format!("On turn {turn} you played {played}"),
        };
        let mut lines = vec![match rank {
            1 => format!("{did}, the engine's top move."),
            _ => format!(
                "{did} ({:+.1}), ranked {rank} of {}. The top move was {} ({:+.1}){}.",
                chosen.strength(),
                findings.moves.len(),
                best.played,
                best.strength(),
                if gap < CLOSE { ", which is barely better" } else { "" }
            ),
        }];
        if gap >= CLOSE {
            let outcome = |played| view.board.outcome(view.side, played).ok();
            let swing = best.margin_after_reply - chosen.margin_after_reply;
            lines.push(lesson(&outcome(best.played)?, &outcome(played)?, swing));
        }
        let cost = f64::from(gap) / 10.0;
        Some(Verdict { step: self.step, turn, played, best: best.played, rank, cost, lines })
    }
}

/// The plainest difference between what the two moves do.
fn lesson(best: &Outcome, chosen: &Outcome, swing: i32) -> String {
    let side = best.side;
    let room = |outcome: &Outcome, side| outcome.after.pawns_of(side).size();
    let kills = |outcome: &Outcome| outcome.losses(side.other()).size();
    let leads = |outcome: &Outcome, lane| outcome.after.lane(lane).lead(side) > 0;
    let lane = Lane::ALL.into_iter().find(|&lane| leads(best, lane) && !leads(chosen, lane));
    if best.played == Move::Pass {
        "Passing kept more. Next time, check whether a card helps before you spend it.".into()
    } else if kills(best) > kills(chosen) {
        "It destroys a card that your move left standing. Next time, check each ability tile for a target.".into()
    } else if room(best, side.other()) < room(chosen, side.other()) {
        format!(
            "It leaves the enemy {}, not {}. Next time, look for a capture first.",
            counted(room(best, side.other()), "empty tile"),
            room(chosen, side.other())
        )
    } else if room(best, side) > room(chosen, side) {
        format!(
            "It leaves you {}, not {}. Next time, count where you can play afterwards.",
            counted(room(best, side), "empty tile"),
            room(chosen, side)
        )
    } else if let Some(lane) = lane {
        format!(
            "It leads the {} lane and your move does not. Next time, put power where it turns a lane.",
            lane.name()
        )
    } else if swing > 0 {
        format!(
            "Its margin is {swing} better after the enemy's best reply. Next time, picture that reply first."
        )
    } else {
        "Its gain comes on later turns, not in this turn's margin. Next time, weigh which cards and tiles a move leaves you.".into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub summary: String,
    /// Up to three, the dearest first. Close calls are left out.
    pub costliest: Vec<Verdict>,
    pub turns: Vec<Verdict>,
}

impl Review {
    pub fn of(turns: Vec<Verdict>) -> Self {
        let tenths = |verdict: &Verdict| (verdict.cost * 10.0).round() as i32;
        let mut costliest: Vec<_> =
            turns.iter().filter(|&it| tenths(it) >= CLOSE).cloned().collect();
        let sound = turns.len() - costliest.len();
        costliest.sort_by_key(|verdict| Reverse(tenths(verdict)));
        costliest.truncate(3);
        let tally = format!(
            "{sound} of {} matched the top move or came close.",
            counted(turns.len(), "decision")
        );
        let summary = match costliest.first() {
            _ if turns.is_empty() => "There is no decision to review yet.".into(),
            None => tally,
            Some(worst) => format!("{tally} Turn {} cost most.", worst.turn),
        };
        Self { summary, costliest, turns }
    }
}
