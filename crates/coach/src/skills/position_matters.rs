use advisor::{Preflop, Situation};
use holdem::{Action, Position};
use opponents::preflop::Move;

use super::preflop_words;
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::outcome::Outcome;
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "position_matters",
    name: "Position matters",
    gate: 1,
    depends_on: &[],
    target: "Play few hands from early seats and more from late ones.",
    lesson: "Early, play pairs, suited aces and two big cards. In the last seats add any ace, suited pictures and \
             suited connectors. Against a raise, play only pairs, big aces and two big cards of one suit.",
    evidence: Evidence { unmet, ..Evidence::frequent(20, 0.75, 0.60) },
    triggers,
    nudge: reasons::tip,
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill { spot: triggers, usual: Action::is_voluntary, setting: Setting::BeforeFlop },
};

/// Good charts differ over the hands this near the edge: a fifth of the width, plus one point.
fn is_near_edge(percentile: f32, width: f32) -> bool {
    (percentile - width).abs() <= 0.2 * width + 0.01
}

const PLAYABLE: &str = "playable";
const PLAYED: &str = "played";
const EARLY: &str = "early";
const LATE: &str = "late";

fn triggers(situation: &Situation) -> bool {
    situation.preflop().is_some() && !situation.cards.starting_hand().is_trash()
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| triggers(situation))?;
    let charted = preflop.chart.move_for(situation.cards.starting_hand());
    let verdict = if situation.choices.to_call == 0 {
        judge_free_option(situation, charted, action)
    } else {
        judge_entry(situation, preflop, charted, action)
    };
    let unraised = preflop.spot.is_unraised();
    let tags = [
        (PLAYABLE, charted != Move::Fold),
        (PLAYED, action.is_voluntary()),
        (
            EARLY,
            unraised && matches!(preflop.spot.position, Position::UnderTheGun | Position::Hijack),
        ),
        (LATE, unraised && matches!(preflop.spot.position, Position::Cutoff | Position::Button)),
    ];
    Some(Judgement {
        tags: tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect(),
        ..verdict.on(situation, action)?
    })
}

fn judge_free_option(situation: &Situation, charted: Move, action: Action) -> Verdict {
    match (action, charted == Move::Raise) {
        (Action::Fold, _) => Verdict::Incorrect,
        (Action::Check, false) => Verdict::Correct,
        (Action::RaiseTo(_), true) if !is_wild(situation, action) => Verdict::Correct,
        _ => Verdict::Marginal,
    }
}

fn judge_entry(situation: &Situation, preflop: &Preflop, charted: Move, action: Action) -> Verdict {
    let (chart, hand) = (&preflop.chart, situation.cards.starting_hand());
    let played = match action {
        Action::Fold | Action::Check => Move::Fold,
        Action::Call => Move::Call,
        Action::RaiseTo(_) => Move::Raise,
    };
    let is_unraised = preflop.spot.is_unraised();
    let completes =
        played == Move::Call && is_unraised && preflop.spot.position == Position::SmallBlind;
    let is_borderline = is_near_edge(chart.percentile(hand), chart.play_width)
        && situation.advice.clear_cost(action).is_none();
    let only_a_read_differs = (charted == Move::Fold) != (played == Move::Fold)
        && (preflop.plain_chart.move_for(hand) == Move::Fold) == (played == Move::Fold);
    match (charted, played) {
        _ if is_wild(situation, action) && charted != Move::Fold => Verdict::Marginal,
        _ if is_borderline || only_a_read_differs => Verdict::Marginal,
        _ if charted == played => Verdict::Correct,
        (Move::Raise, Move::Call) if chart.is_bluff(hand) => Verdict::Correct,
        (Move::Fold, _) if completes => Verdict::Marginal,
        (Move::Call, Move::Fold) if is_unraised => Verdict::Marginal,
        (Move::Fold, _) | (_, Move::Fold) => Verdict::Incorrect,
        _ => Verdict::Marginal,
    }
}

/// A raise of over three times the chart's size, which says nothing good about choosing hands.
pub(super) fn is_wild(situation: &Situation, action: Action) -> bool {
    let usual = situation
        .preflop()
        .map_or(0.0, |preflop| preflop.chart.raise_to * situation.table.big_blind() as f32);
    matches!(action, Action::RaiseTo(to) if to as f32 > 3.0 * usual)
}

/// Folding everything gets most decisions right, so the playable hands have to be played too.
fn unmet(window: &[&Outcome]) -> Option<&'static str> {
    let tagged = |tag: &'static str| window.iter().filter(move |outcome| outcome.has(tag));
    let played_share = |tag| {
        let count = tagged(tag).count();
        (count > 0).then(|| {
            tagged(tag).filter(|outcome| outcome.has(PLAYED)).count() as f32 / count as f32
        })
    };
    // Being dealt better cards early than late is luck, not looseness.
    let strayed_early = tagged(EARLY).any(|outcome| outcome.has(PLAYED) && !outcome.has(PLAYABLE));
    if played_share(PLAYABLE).is_none_or(|share| share <= 0.5) {
        Some("Play more of the hands that are worth playing.")
    } else if strayed_early && played_share(EARLY) > played_share(LATE) {
        Some("Play fewer hands from early seats than from late ones.")
    } else {
        None
    }
}
