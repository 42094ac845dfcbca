//! "What if I bet 200?"

use advisor::Situation;
use holdem::{Action, Chips};

use super::hearing::Heard;
use crate::reasons::{Case, is_same_kind};
use crate::words::capitalized;

/// The moves that are named, in order.
fn named(heard: &Heard, situation: &Situation) -> Vec<Action> {
    let all_in = situation.table.player(situation.seat()).reach();
    let usual = situation
        .advice
        .ranked()
        .iter()
        .map(|each| each.action)
        .find(|action| action.is_aggressive());
    let raise =
        size(heard, situation).map(Action::RaiseTo).or(usual).unwrap_or(Action::RaiseTo(all_in));
    let moves = [
        ("fold|give_up", Action::Fold),
        ("check", Action::Check),
        ("call|limp|stay_in", Action::Call),
        ("all_in|shove|jam|everything|all_my_chips", Action::RaiseTo(all_in)),
        ("bet|raise|bluff|make_it|put_in|#|half|double", raise),
    ];
    // In "should I call his bet", the bet is not the player's.
    let is_theirs = |at: usize| at > 0 && ["they", "the", "a"].contains(&&*heard.stems[at - 1]);
    let mut named: Vec<(usize, Action)> = moves
        .into_iter()
        .filter_map(|(phrases, action)| Some((heard.place_of(phrases)?, action)))
        .collect();
    named.sort_by_key(|&(at, _)| (is_theirs(at), at));
    let is_choice = heard.has("or") && !heard.has("or_not");
    named.dedup_by(|later, earlier| is_same_kind(later.1, earlier.1));
    named.truncate(if is_choice { 2 } else { 1 });
    named.into_iter().map(|(_, action)| action).collect()
}

/// The total to bet or raise to.
fn size(heard: &Heard, situation: &Situation) -> Option<Chips> {
    let (table, choices) = (&situation.table, situation.choices);
    let of_pot = |share: f64| table.level() as f64 + share * (table.pot() + choices.to_call) as f64;
    let typed = heard.typed.iter().enumerate().find_map(|(at, word)| {
        let (digits, unit) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
        let unit = Some(unit)
            .filter(|unit| !unit.is_empty())
            .or(heard.typed.get(at + 1).map(String::as_str))
            .unwrap_or("");
        match (digits.split_once('/'), digits.parse::<f64>(), unit) {
            (Some((over, under)), ..) => {
                Some(of_pot(over.parse::<f64>().ok()? / under.parse::<f64>().ok()?))
            }
            (_, Ok(_), "bet") => None,
            (_, Ok(blinds), "bb" | "bbs" | "big") => Some(blinds * table.big_blind() as f64),
            (_, Ok(times), "x") => Some(times * table.level().max(table.big_blind()) as f64),
            (_, amount, _) => Some(amount.ok()? * situation.denomination().unit() as f64),
        }
    });
    let shares = [
        ("half", 0.5),
        ("third", 1.0 / 3.0),
        ("bet_pot|bet_the_pot|full_pot|whole_pot|pot_size", 1.0),
    ];
    let share =
        shares.into_iter().find(|(phrases, _)| heard.has(phrases)).map(|(_, share)| of_pot(share));
    let share = share.or(heard.has("double").then(|| 2.0 * table.level() as f64));
    let least = choices.raise.filter(|_| heard.has("min|minimum")).map(|limits| limits.min);
    typed.or(share).map(|to| to.round() as Chips).or(least)
}

/// Why `action` cannot be played, if it cannot.
fn refusal(situation: &Situation, action: Action) -> Option<String> {
    let (choices, amount) = (situation.choices, |chips| situation.denomination().text(chips));
    match (action, choices.raise) {
        (Action::Check, _) if choices.to_call > 0 => {
            Some(format!("You cannot check: there is {} to call.", amount(choices.to_call)))
        }
        (Action::Call, _) if choices.to_call == 0 => {
            Some("There is no bet to call, so you can check for free.".into())
        }
        (Action::RaiseTo(_), None) => Some("You cannot raise here.".into()),
        (Action::RaiseTo(to), Some(limits)) if choices.raise_near(to) != action => Some(format!(
            "You cannot make it {}: the least is {} and the most {}.",
            amount(to),
            amount(limits.min),
            amount(limits.max)
        )),
        _ => None,
    }
}

/// Absent unless one move is put forward. Between two, the advice itself is the answer.
pub(super) fn answer(heard: &Heard, situation: &Situation) -> Option<String> {
    let [action] = named(heard, situation)[..] else { return None };
    let best = situation.advice.best().action;
    if let Some(refusal) = refusal(situation, action) {
        return Some(format!("{refusal} The best move is {}.", situation.doing(best)));
    }
    let situation = &situation.clone().weighing(action);
    let (doing, better) = (capitalized(&situation.doing(action)), situation.doing(best));
    let cost = situation.advice.nearest(action)?.margin;
    let in_chips =
        situation.denomination().text(rounded(cost * situation.table.big_blind() as f32));
    let (verdict, case) = match situation.advice.clear_cost(action) {
        _ if action == best => (format!("{doing} is the best move."), Case::of(situation, action)),
        Some(_) => (
            format!("{doing} is a mistake: it costs about {in_chips} against {better}."),
            Case::against(situation, action),
        ),
        None if is_same_kind(action, best) => {
            (format!("{doing} is fine, and {better} is best."), Case::of(situation, action))
        }
        None => (
            format!("{doing} is no mistake, though {better} is better."),
            Case::against(situation, action),
        ),
    };
    Some(format!("{verdict} {}", case.in_words(situation)))
}

/// To two figures, and never to nothing.
fn rounded(chips: f32) -> Chips {
    crate::words::roughly(chips.round().max(1.0) as Chips)
}
