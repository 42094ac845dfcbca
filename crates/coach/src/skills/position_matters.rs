use advisor::{Preflop, Situation, Standing};
use holdem::{Action, Position};
use opponents::preflop::{Facing, Move};

use super::preflop_words::{self, place, standing};
use super::{Drill, Evidence, Judgement, Skill, Verdict};
use crate::outcome::Outcome;
use crate::words::{capitalized, counted, percent};

pub(super) static SKILL: Skill = Skill {
    id: "position_matters",
    name: "Position matters",
    gate: 1,
    depends_on: &[],
    target: "Play few hands from early seats and more from late ones.",
    lesson: "The later you act, the more hands you can play. Early, five players may still wake up with \
             something better; on the button only two can, and you act last on every later street. A raise \
             in front of you calls for a better hand still.",
    evidence: Evidence { unmet, ..Evidence::frequent(20, 0.75, 0.60) },
    triggers,
    nudge,
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill { spot: triggers, usual: Action::is_voluntary },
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

fn nudge(situation: &Situation) -> String {
    let Some(preflop) = situation.preflop() else { return String::new() };
    let (cards, instruction) = (situation.cards.faces(), situation.instruction());
    let (spot, chart) = (&preflop.spot, &preflop.chart);
    let (place, standing) = (capitalized(&place(situation, preflop)), standing(situation, preflop));
    if spot.choices.to_call == 0 {
        return format!(
            "{place}, raise the top {} of hands and check the rest. {cards} is in {standing}. {instruction}.",
            percent(chart.raise_width)
        );
    }
    if chart.is_bluff(situation.cards.starting_hand()) {
        return format!(
            "{place}, {cards} is one of the few hands worth a re-raise as a bluff. {instruction}."
        );
    }
    let behind = match spot.facing {
        Facing::Unopened => format!(" with {} left to act", counted(spot.yet_to_act, "player")),
        _ => String::new(),
    };
    format!(
        "{place}{behind}, play the top {} of hands. {} {instruction}.",
        percent(chart.play_width),
        measured_up(situation, preflop)
    )
}

/// "The top 56%" alone sounds good, even where only the top 45% will do.
fn measured_up(situation: &Situation, preflop: &Preflop) -> String {
    let percentile = preflop.chart.percentile(situation.cards.starting_hand());
    let (cards, standing) = (situation.cards.faces(), Standing::of(percentile));
    match (percentile <= preflop.chart.play_width, standing) {
        (true, _) => format!("{cards} is one of them, in the {standing}."),
        (false, Standing::Top(_)) => format!("{cards} is only in the {standing}."),
        (false, Standing::Bottom(_)) => format!("{cards} is down in the {standing}."),
    }
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| triggers(situation))?;
    let charted = preflop.chart.move_for(situation.cards.starting_hand());
    let (verdict, note) = if situation.choices.to_call == 0 {
        judge_free_option(situation, preflop, charted, action)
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
        verdict,
        note,
        tags: tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect(),
    })
}

fn judge_free_option(
    situation: &Situation,
    preflop: &Preflop,
    charted: Move,
    action: Action,
) -> (Verdict, String) {
    let cards = situation.cards.faces();
    let chart = format!(
        "From the big blind, the top {} of hands are worth a raise here. {cards} is in {}.",
        percent(preflop.chart.raise_width),
        standing(situation, preflop)
    );
    match (action, charted == Move::Raise) {
        (Action::Fold, _) => (
            Verdict::Incorrect,
            format!("Checking was free, so there was no need to give up {cards}."),
        ),
        (Action::Check, false) => {
            (Verdict::Correct, format!("Good check. {cards} is happy to see a free flop."))
        }
        (Action::RaiseTo(_), true) if !is_wild(situation, action) => {
            (Verdict::Correct, format!("Good raise. {chart}"))
        }
        _ => (Verdict::Marginal, chart),
    }
}

fn judge_entry(
    situation: &Situation,
    preflop: &Preflop,
    charted: Move,
    action: Action,
) -> (Verdict, String) {
    let (chart, hand) = (&preflop.chart, situation.cards.starting_hand());
    let (cards, place, width) =
        (situation.cards.faces(), place(situation, preflop), percent(chart.play_width));
    let facts = format!(
        "{}, the top {width} of hands are worth playing. {}",
        capitalized(&place),
        measured_up(situation, preflop)
    );
    let best = situation.doing(situation.advice.best().action);
    let played = match action {
        Action::Fold | Action::Check => Move::Fold,
        Action::Call => Move::Call,
        Action::RaiseTo(_) => Move::Raise,
    };
    let percentile = chart.percentile(hand);
    let completes = played == Move::Call
        && preflop.spot.is_unraised()
        && preflop.spot.position == Position::SmallBlind;
    match (charted, played) {
        _ if is_wild(situation, action) && charted != Move::Fold => (
            Verdict::Marginal,
            format!("{cards} is worth playing, but {best} risks far less for the same reward."),
        ),
        _ if is_near_edge(percentile, chart.play_width)
            && situation.advice.clear_cost(action).is_none() =>
        {
            (
                Verdict::Marginal,
                format!("{cards} is borderline {place}, so playing and folding are both fine."),
            )
        }
        _ if (charted == Move::Fold) != (played == Move::Fold)
            && (preflop.plain_chart.move_for(hand) == Move::Fold) == (played == Move::Fold) =>
        {
            (
                Verdict::Marginal,
                format!(
                    "That is the usual play with {cards} {place}, though against these players {best} does better."
                ),
            )
        }
        (Move::Fold, Move::Fold) => (Verdict::Correct, format!("Good fold. {facts}")),
        (Move::Raise, Move::Call) if chart.is_bluff(hand) => {
            (Verdict::Correct, format!("Good call. {facts}"))
        }
        (Move::Call, Move::Call) => (Verdict::Correct, format!("Good call. {facts}")),
        (Move::Raise, Move::Raise) => (Verdict::Correct, format!("Good raise. {facts}")),
        (Move::Fold, _) if completes => (
            Verdict::Marginal,
            format!("Calling from the small blind is cheap, but {cards} is better folded."),
        ),
        (Move::Fold, _) => (Verdict::Incorrect, format!("Too loose. {facts}")),
        (Move::Call, Move::Fold) if preflop.spot.is_unraised() => (
            Verdict::Marginal,
            format!("{cards} could have seen a cheap flop, but folding it loses little."),
        ),
        (_, Move::Fold) => (Verdict::Incorrect, format!("Too tight. {facts}")),
        _ => (
            Verdict::Marginal,
            format!("{cards} is worth playing {place}, though {best} does better."),
        ),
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
