//! The hold'em fact sheet. Its lines are sentences that the coach itself could say.

use coach::glossary::annotate;
use coach::numbers::Numbers;
use coach::skills::Skill;
use coach::words::{capitalized, counted, done_with, listed, percent, seated, signed_blinds};
use coach::{questions, voices};
use holdem::{Card, Street};
use protocol::check::{Facts, Role};
use protocol::{Consultation, Mode, Refusal, Voice};

use super::decision::Decision;
use super::{case, figures, holdings, scouting, standings, words};
use crate::prepared::Sheet;

const STREETS: [Street; 4] = [Street::Preflop, Street::Flop, Street::Turn, Street::River];
const MOST_TERMS: usize = 3;

pub(crate) fn sheet(consultation: &Consultation) -> Result<Sheet, Refusal> {
    let mut facts = Facts::new(words::lexicon(), consultation.mode, consultation.voice);
    let decision = Decision::read(consultation, &mut facts)?;
    let asked = consultation.task.words();
    facts.hear(asked);
    holdings::state(&decision, &mut facts);
    standings::state(&decision, &mut facts);
    figures::state(&decision, asked, &mut facts);
    let mut lines = [spot(&decision), history(&decision), odds(&decision)].concat();
    lines.extend(scouting::describe(&decision, &mut facts));
    scouting::state_folding(&decision, &mut facts);
    lines.extend(terms(asked, &mut facts));
    if consultation.mode != Mode::Compete {
        if let Some(skill) = decision.position.skill.as_deref().and_then(Skill::by_id) {
            facts.local.add(skill.name, Role::Topic, "");
            lines.push(format!("The skill at work is {}.", skill.name));
        }
        lines.extend(ranking(&decision));
        lines.extend(case::describe(&decision, &mut facts));
        if consultation.voice == Voice::Strategy {
            lines.push(voices::rule_of_thumb(&decision.situation));
        }
    }
    Ok(Sheet { lines, facts })
}

fn faces(cards: &[Card]) -> String {
    cards.iter().map(|card| card.face()).collect::<Vec<_>>().join(" ")
}

fn spot(Decision { situation, unit, .. }: &Decision) -> Vec<String> {
    let (table, seat) = (&situation.table, situation.seat());
    let held = format!(
        "You are {} and hold {}.",
        seated(table.position(seat)),
        faces(&situation.cards.cards())
    );
    let hand = match situation.postflop() {
        Some(postflop) => format!(
            "The board on the {} is {}. You have {}.",
            table.street().name(),
            faces(table.board().cards()),
            postflop.holding.in_prose()
        ),
        None => format!(
            "Before the flop, your hand is in the {} of hands.",
            Numbers::of(situation).hand
        ),
    };
    let chips = format!(
        "The pot is {}, your stack is {} and the big blind is {}.",
        unit.text(table.pot()),
        unit.text(table.player(seat).stack),
        unit.text(table.big_blind())
    );
    let opponents = situation.opponents.iter().map(|opponent| {
        let name = table.name(opponent.seat).trim_matches('"');
        format!("Your opponent \"{name}\" is {}.", seated(table.position(opponent.seat)))
    });
    [held, hand, chips].into_iter().chain(opponents).collect()
}

/// Folds before the flop are left out, to keep the prompt short.
fn history(Decision { situation, unit, .. }: &Decision) -> Vec<String> {
    let table = &situation.table;
    let on = |street: Street| {
        let steps = table
            .steps_on(street)
            .filter(|step| street != Street::Preflop || step.action != holdem::Action::Fold);
        let steps: Vec<String> = steps
            .map(|step| {
                format!(
                    "{} {}",
                    table.name(step.seat()),
                    done_with(step, &|chips| unit.text(chips))
                )
            })
            .collect();
        let when = if street == Street::Preflop {
            "Before the flop".into()
        } else {
            format!("On the {}", street.name())
        };
        (!steps.is_empty()).then(|| format!("{when}, {}.", listed(&steps)))
    };
    STREETS.into_iter().filter_map(on).collect()
}

fn odds(decision: &Decision) -> Vec<String> {
    let situation = &decision.situation;
    let numbers = Numbers::of(situation);
    let mut lines = vec![format!(
        "You have about {} equity against {}.",
        percent(situation.equity.share),
        numbers.against
    )];
    let to_call = decision.unit.text(situation.choices.to_call);
    lines.push(match numbers.needed_equity.zip(numbers.pot_odds) {
        Some((needed, odds)) => format!(
            "It costs {to_call} to call, which needs {} equity: pot odds of {odds:.1} to 1.",
            percent(needed)
        ),
        None if situation.choices.to_call > 0 => format!("It costs {to_call} to call."),
        None => "There is no bet to call.".into(),
    });
    lines.extend(numbers.outs.map(|outs| format!("You have {}.", counted(outs, "clean out"))));
    if (1..=2).contains(&situation.opponents.len()) {
        lines.push(questions::holdings(situation));
    }
    lines
}

fn terms(asked: &str, facts: &mut Facts) -> Vec<String> {
    let terms = annotate(asked).into_iter().filter_map(|(_, term)| term);
    let terms: Vec<_> = terms.take(if facts.asked.is_empty() { 0 } else { MOST_TERMS }).collect();
    terms.iter().for_each(|term| facts.explain(term.name, term.meaning));
    terms.iter().map(|term| format!("{}: {}", capitalized(term.name), term.meaning)).collect()
}

fn ranking(decision: &Decision) -> Vec<String> {
    let situation = &decision.situation;
    let ranked = situation.advice.ranked().iter().enumerate();
    let mut lines: Vec<String> = ranked
        .map(|(rank, candidate)| {
            let doing = situation.doing(candidate.action);
            let verdict = match rank {
                0 => format!(
                    "The top move is {doing}, worth {} big blinds.",
                    signed_blinds(candidate.value)
                ),
                _ => format!(
                    "{} is {:.1} big blinds worse.",
                    capitalized(&doing),
                    candidate.margin.max(0.1)
                ),
            };
            // A fold's own line gives no reason, so the runner-up's does.
            let explains =
                rank < figures::MOVES_EXPLAINED && candidate.action != holdem::Action::Fold;
            if explains { format!("{verdict} {}", candidate.lines.join(" ")) } else { verdict }
        })
        .collect();
    if let Some(played) = decision.position.played {
        let comparison = voices::comparison(situation, played);
        lines.push(format!("Your move was {}. {comparison}", situation.doing(played)));
    }
    lines
}
