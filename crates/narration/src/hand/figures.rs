//! The moves and numbers of a hold'em decision, each with what it measures.

use advisor::Candidate;
use advisor::words::whole_percent;
use coach::numbers::Numbers;
use coach::range_summary::{HandKind, RangeSummary};
use holdem::{Action, Chips, Seat};
use protocol::Mode;
use protocol::check::{Facts, Figure, Holder, Ranked, Role, Truth};

use super::decision::Decision;
use super::reasons;
use super::words::{name_id, street_id};

const YOURS: &[&str] = &[Figure::YOURS];
const RE_RAISE: &str = "re-raise";
const CHECK_RAISE: &str = "check-raise";
/// In big blinds: a move this near the best may be called almost as good.
const CLOSE: f32 = 0.25;
/// How many of the best moves the sheet gives reasons for.
pub(super) const MOVES_EXPLAINED: usize = 2;

pub(super) fn state(decision: &Decision, asked: &str, facts: &mut Facts) {
    chips(decision, facts);
    history(decision, facts);
    odds(decision, facts);
    moves(decision, facts);
    // "What if I raise to 80?" may be answered in its own terms, though never recommended.
    if facts.ids_in(asked, Role::Verb).iter().any(|id| id == "raise") {
        facts.measure_all_in(asked, "count.raise", YOURS);
    }
}

fn amount(
    decision: &Decision,
    [count, blinds]: [&'static str; 2],
    chips: Chips,
    about: &[&str],
    facts: &mut Facts,
) {
    facts.measure(count, decision.amount(chips), about);
    facts.measure(blinds, decision.blinds(chips), about);
}

fn whose(decision: &Decision, seat: Seat) -> Vec<String> {
    if seat == decision.situation.seat() {
        vec![Figure::YOURS.into()]
    } else {
        vec![Figure::THEIRS.into(), name_id(seat)]
    }
}

fn chips(decision: &Decision, facts: &mut Facts) {
    let (table, seat) = (&decision.situation.table, decision.situation.seat());
    amount(decision, ["count.pot", "blinds.pot"], table.pot(), &[], facts);
    amount(decision, ["count.call", "blinds.call"], decision.situation.choices.to_call, &[], facts);
    if let Some(bet) = table.last_raise_on(table.street()) {
        amount(decision, ["count.earlier-pot", "blinds.earlier-pot"], bet.pot_before, &[], facts);
    }
    for live in table.live_seats() {
        let about = whose(decision, live);
        let about: &[&str] = &about.iter().map(String::as_str).collect::<Vec<_>>();
        amount(decision, ["count.stack", "blinds.stack"], table.player(live).stack, about, facts);
    }
    facts.measure("count.blind", decision.amount(table.big_blind()), &[]);
    let opponents = table.opponents_of(seat).count() as u32;
    let waiting = decision.situation.preflop().map(|preflop| preflop.spot.yet_to_act as u32);
    let callers =
        table.steps_on(table.street()).filter(|step| step.action == Action::Call).count() as u32;
    let entered = decision.situation.opponents.len() as u32;
    for players in [opponents, opponents + 1, entered, callers].into_iter().chain(waiting) {
        facts.measure("count.players", players, &[]);
    }
}

fn verbs(action: Action, is_all_in: bool) -> Vec<String> {
    let own: &[&str] = match action {
        Action::Fold => &["fold"],
        Action::Check => &["check", "continue"],
        Action::Call => &["call", "continue"],
        Action::RaiseTo(_) => &["raise", "continue", RE_RAISE, CHECK_RAISE],
    };
    own.iter().copied().chain(is_all_in.then_some("all-in")).map(String::from).collect()
}

fn history(decision: &Decision, facts: &mut Facts) {
    let situation = &decision.situation;
    let mut after = situation.table.clone();
    let is_played =
        decision.position.played.is_some_and(|played| after.act(situation.seat(), played).is_ok());
    let table = if is_played { &after } else { &situation.table };
    for (index, step) in table.steps().iter().enumerate() {
        let about = whose(decision, step.seat());
        let about: &[&str] = &about.iter().map(String::as_str).collect::<Vec<_>>();
        let earlier = || table.steps().iter().take(index).filter(|it| it.street == step.street);
        let is_raised = earlier().any(|it| it.action.is_aggressive());
        let has_checked =
            earlier().any(|it| it.seat() == step.seat() && it.action == Action::Check);
        let fits = |verb: &String| match verb.as_str() {
            RE_RAISE => is_raised,
            CHECK_RAISE => has_checked,
            _ => true,
        };
        verbs(step.action, step.is_all_in()).into_iter().filter(fits).for_each(|verb| {
            decision.state(step.seat(), Truth::DID, &verb, facts);
            decision.state(
                step.seat(),
                Truth::DID,
                &format!("{verb} {}", street_id(step.street)),
                facts,
            );
            let is_alike =
                |seat, action| seat != step.seat() && verbs(action, false).contains(&verb);
            if earlier().any(|it| {
                is_alike(it.seat(), it.action)
                    && ![it.seat(), step.seat()].contains(&situation.seat())
            }) {
                facts.state(Holder::Them, Truth::DID, Truth::shared(&verb));
            }
            for bet in earlier() {
                if let Action::RaiseTo(to) = bet.action {
                    let answer = Truth::answer(&verb, decision.amount(to));
                    decision.state(step.seat(), Truth::DID, &answer, facts);
                }
            }
        });
        match step.action {
            Action::Call => {
                amount(decision, ["count.called", "blinds.called"], step.paid, about, facts)
            }
            Action::RaiseTo(to) => {
                amount(decision, ["count.raise", "blinds.raise"], to, about, facts);
                facts.measure("share.raise", 100.0 * step.pot_fraction(), about);
            }
            Action::Fold | Action::Check => {}
        }
    }
}

fn odds(decision: &Decision, facts: &mut Facts) {
    let situation = &decision.situation;
    let (numbers, equity) = (Numbers::of(situation), 100.0 * situation.equity.share);
    facts.measure("share.equity", equity, YOURS);
    let odds = f64::from(equity / (100.0 - equity));
    facts.measure_pair("pair.favourite", (odds, 1.0), YOURS);
    facts.measure_pair("pair.underdog", (1.0 / odds, 1.0), YOURS);
    facts.measure("share.losing", 100.0 - equity, YOURS);
    facts.measure("share.equity", 100.0 - equity, &[Figure::ONLY_THEIRS]);
    if let Some((needed, odds)) = numbers.needed_equity.zip(numbers.pot_odds) {
        facts.measure("share.needed", 100.0 * needed, &[]);
        facts.measure_pair("pair.odds", (odds.into(), 1.0), &[]);
    }
    if let Some(outs) = situation.postflop().and_then(|postflop| postflop.outs) {
        facts.measure("count.outs", outs.count() as u32, YOURS);
        for cards in 1..=situation.table.board().cards_to_come() {
            facts.measure("share.improves", 100.0 * outs.chance_within(cards), YOURS);
        }
    }
    facts.measure("count.to-come", situation.table.board().cards_to_come() as u32, &[]);
    facts.measure("count.ranges", situation.opponents.len() as u32, &[]);
    if let Some(preflop) = situation.preflop() {
        reasons::state_standing(preflop.standing(situation.cards), facts);
    }
    for opponent in &situation.opponents {
        let about = [Figure::THEIRS, &name_id(opponent.seat)];
        match RangeSummary::of(&opponent.range, situation.table.board()) {
            RangeSummary::Width(width) => {
                facts.measure("share.width", whole_percent(width), &about)
            }
            RangeSummary::Kinds(kinds) => {
                for (kind, share) in kinds {
                    facts.measure(measure_of(kind), whole_percent(share), &about);
                }
            }
        }
    }
}

fn measure_of(kind: HandKind) -> &'static str {
    match kind {
        HandKind::Strong => "share.strong",
        HandKind::LesserPair => "share.lesser",
        HandKind::Draw => "share.draw",
        HandKind::Nothing => "share.nothing",
    }
}

fn moves(decision: &Decision, facts: &mut Facts) {
    let situation = &decision.situation;
    let (advice, table, choices) = (&situation.advice, &situation.table, situation.choices);
    let nearest = decision.position.played.and_then(|played| advice.nearest(played));
    facts.played = advice.ranked().iter().position(|candidate| Some(candidate) == nearest);
    facts.measure("count.options", advice.ranked().len() as u32, &[]);
    for (index, candidate) in advice.ranked().iter().enumerate() {
        let sizes = |action| {
            let chips = match action {
                Action::RaiseTo(to) => to,
                Action::Call => choices.to_call,
                Action::Fold | Action::Check => return Vec::new(),
            };
            let share = 100.0 * chips.saturating_sub(table.level()) as f64
                / (table.pot() + choices.to_call) as f64;
            let of_pot = action.is_aggressive().then_some(("share", share));
            [("count", decision.amount(chips)), ("blinds", decision.blinds(chips))]
                .into_iter()
                .chain(of_pot)
                .collect()
        };
        let played = decision.position.played.filter(|_| facts.played == Some(index));
        let is_all_in = choices.is_all_in(candidate.action)
            || played.is_some_and(|played| choices.is_all_in(played));
        facts.moves.push(Ranked {
            names: verbs(candidate.action, is_all_in),
            sizes: [sizes(candidate.action), played.map(sizes).unwrap_or_default()].concat(),
            is_close: candidate.margin
                <= candidate.uncertainty.max(advice.best().uncertainty).max(CLOSE),
        });
        if facts.mode != Mode::Compete {
            if candidate.action.is_aggressive() {
                let measures = ["count.raise", "blinds.raise", "share.raise"];
                for (measure, (_, size)) in measures.into_iter().zip(sizes(candidate.action)) {
                    facts.measure(measure, size, YOURS);
                }
            }
            worth(candidate, index, facts);
            for &reason in
                advice.reasons(candidate.action).iter().filter(|_| index < MOVES_EXPLAINED)
            {
                reasons::state(reason, index, facts);
            }
        }
    }
}

fn worth(candidate: &Candidate, index: usize, facts: &mut Facts) {
    let (this, best) = (Figure::of_move(index), Figure::of_move(0));
    facts.measure("blinds.value", candidate.value, &[&this]);
    facts.measure("count.place", index as u32 + 1, &[&this]);
    if candidate.value < 0.0 {
        facts.measure("blinds.loss", -candidate.value, &[&this]);
    }
    if index > 0 {
        let gap = candidate.margin.max(0.1);
        facts.measure("blinds.gap", gap, &[&this]);
        if index == 1 || facts.played == Some(index) {
            facts.measure("blinds.gap", gap, &[&best, &Figure::over_move(index)]);
        }
    }
}
