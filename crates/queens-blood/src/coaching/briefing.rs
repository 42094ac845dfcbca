//! A position and its findings, told in one of the three voices.

use protocol::{Plan, Recommendation, Voice};

use super::{TopMove, Verdict, heuristics};
use crate::prose::{counted, listed};
use crate::session::MISSING_DRAW;
use crate::{Findings, Move, OpenCards, Prediction, SearchRequest, View};

/// A gap in tenths of strength that another seed could reverse.
pub(super) const CLOSE: i32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Briefing<'a> {
    pub view: &'a View,
    /// Only in analysis.
    pub open_cards: Option<&'a OpenCards>,
    pub findings: &'a Findings,
    pub voice: Voice,
    /// The viewer's latest decision, which the reflective voice looks back on.
    pub last: Option<&'a Verdict>,
}

impl<'a> Briefing<'a> {
    pub fn new(
        request: &'a SearchRequest,
        findings: &'a Findings,
        voice: Voice,
        last: Option<&'a Verdict>,
    ) -> Self {
        Self { view: &request.view, open_cards: request.open_cards.as_ref(), findings, voice, last }
    }

    /// Any legal move, worded as a recommendation would be.
    pub fn describe(&self, played: Move) -> Option<TopMove> {
        let (rank, ranked) = self.findings.find(|other| other == played)?;
        let mut top = TopMove::of(self.view, rank, ranked)?;
        if self.voice == Voice::Strategy {
            top.reasoning.push(heuristics::kind_of(&top));
        }
        Some(top)
    }

    pub fn recommendation(&self, top_n: usize) -> Recommendation<TopMove> {
        let ranked = self.findings.moves.iter().take(top_n);
        Recommendation {
            coaching_mode: self.voice,
            top_moves: ranked.filter_map(|ranked| self.describe(ranked.played)).collect(),
            plan: Plan {
                next_turns: if self.voice == Voice::Strategy { self.plan() } else { Vec::new() },
            },
            notes: self.notes(),
        }
    }

    pub(super) fn plan(&self) -> Vec<String> {
        let Some(best) =
            self.findings.best().filter(|best| !self.view.turn.after(best.played).is_over())
        else {
            return Vec::new();
        };
        let sequel = self
            .findings
            .follow_up
            .map(|sequel| format!("The engine evaluation says the usual follow-up is {sequel}."));
        let general =
            self.describe(best.played).map(|top| heuristics::plan(self.view, &top, best.played));
        sequel.into_iter().chain(general.into_iter().flatten()).collect()
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.view.unreported_draws > 0 {
            notes.push(format!("{MISSING_DRAW} Until then, only your other cards are ranked."));
        }
        if self.voice == Voice::Reflective {
            notes.extend(self.last.into_iter().flat_map(|verdict| verdict.lines.clone()));
        }
        match &self.findings.moves[..] {
            [] => return notes,
            [_] => notes.push("No card can be played, so passing is forced.".into()),
            [best, second, ..] if best.tenths - second.tenths < CLOSE => notes.push(format!(
                "The top two are close: {:+.1} against {:+.1}.",
                best.strength(),
                second.strength()
            )),
            _ => {}
        }
        notes.push(self.basis());
        notes
    }

    fn basis(&self) -> String {
        let Findings { depth, deals, solved, .. } = *self.findings;
        let wins = self.findings.best().map_or(0, |best| best.deals_ahead);
        let ahead = counted(depth.into(), "turn");
        match (solved, deals) {
            (true, 1) => {
                let sign = self.findings.best().map_or(0, |best| best.tenths.signum());
                let result = ["loses", "draws", "wins"][(sign + 1) as usize];
                format!("Solved to the end with every card known: the top move {result}.")
            }
            (true, _) => format!(
                "Solved to the end in {deals} sampled deals: the top move wins {wins} of them."
            ),
            (false, 1) => format!("Searched {ahead} ahead with every card known."),
            (false, _) => format!("Searched {ahead} ahead in {deals} sampled deals."),
        }
    }

    /// The decision as the protocol lays it out in plain text.
    pub fn text(&self, top_n: usize) -> String {
        let Recommendation { top_moves, plan, notes, .. } = self.recommendation(top_n);
        let mut lines = Vec::new();
        for top in top_moves {
            lines.extend(
                ["=== Best Move ===", "\n=== Secondary Options ==="]
                    .get(top.rank - 1)
                    .map(|&it| it.into()),
            );
            lines.push(top.summary);
            lines.push(format!(
                "{:+} margin (after enemy best response: {:+})",
                top.margin, top.margin_after_reply
            ));
            lines.extend((!top.tags.is_empty()).then(|| format!("Tags: {}", top.tags.join(", "))));
        }
        lines.push(String::new());
        lines.extend(
            prediction_lines(&self.findings.prediction)
                .into_iter()
                .chain(plan.next_turns)
                .chain(notes),
        );
        lines.join("\n")
    }
}

pub fn prediction_lines(prediction: &Prediction) -> Vec<String> {
    let Some(lane) = prediction.likely_lane else {
        return vec!["The engine expects no enemy play on this board.".into()];
    };
    let percent = prediction.lane_percent[lane as usize];
    let mut lines = vec![format!("Likely enemy push lane: {} ({percent}%).", lane.name())];
    if !prediction.dangerous_tiles.is_empty() {
        let dangers = prediction.dangerous_tiles.iter();
        let dangers =
            dangers.map(|it| format!("{} ({} {}%)", it.tile, it.threat.name(), it.percent));
        lines.push(format!("Tiles of highest danger: {}.", listed(dangers, "and")));
    }
    let named = prediction
        .likely_plays
        .iter()
        .filter_map(|play| Some(format!("{} on {} ({}%)", play.card?, play.tile, play.percent)));
    let named = listed(named, "or");
    lines.extend((!named.is_empty()).then(|| format!("Likely enemy plays: {named}.")));
    lines
}
