//! The Queen's Blood fact sheet. Its lines are sentences that the coach itself could say.

use coach::words::listed;
use protocol::check::{Facts, Holder, Role};
use protocol::{Consultation, Mode, Refusal, Voice};
use queens_blood::{
    Briefing, Card, DEFAULT_BUDGET, Findings, GLOSSARY, Lane, Move, SearchRequest, View,
};

use super::words::{self, piece_id};
use super::{MatchPosition, truths};
use crate::prepared::{Sheet, check_mode, invalid, position};

const MOST_ASKED: usize = 3;

pub(crate) fn sheet(
    consultation: &Consultation,
    search: impl FnOnce(&SearchRequest) -> Result<Findings, Refusal>,
) -> Result<Sheet, Refusal> {
    let MatchPosition { request, played } = position(consultation)?;
    check_mode(consultation, played.is_some())?;
    if request.budget > DEFAULT_BUDGET {
        return Err(Refusal::new(
            "OverLimit",
            "The server searches no further than the default budget.",
        ));
    }
    request.validate()?;
    let legal = request.view.legal_moves();
    if legal.is_empty() || played.is_some_and(|played| !legal.contains(&played)) {
        return Err(invalid("It is not that side's turn, or the move cannot be made."));
    }
    let findings = search(&request)?;
    let asked = consultation.task.words();
    let mut facts = Facts::new(words::lexicon(), consultation.mode, consultation.voice);
    facts.hear(asked);
    let named = facts.ids_in(asked, Role::Piece);
    let named: Vec<Card> =
        Card::all().filter(|&card| named.contains(&piece_id(card))).take(MOST_ASKED).collect();
    let shown = match consultation.mode {
        Mode::Compete => Vec::new(),
        _ => worth_showing(&findings, played, &named, asked, &facts),
    };
    truths::state(&request, &findings, played, &shown, &mut facts);

    let mut lines = [board(&request.view), hands(&request), threats(&findings)].concat();
    let best = shown
        .first()
        .and_then(|_| findings.best()?.played.card())
        .filter(|card| !named.contains(card));
    for &card in named.iter().chain(&best) {
        truths::describe(card, &mut facts);
        facts.give(Holder::Nobody, piece_id(card));
        lines.push(card.description());
    }
    let is_asked =
        |term: &str| !facts.asked.is_empty() && asked.to_lowercase().contains(&term.to_lowercase());
    let terms: Vec<_> =
        GLOSSARY.iter().filter(|(term, _)| is_asked(term)).take(MOST_ASKED).collect();
    for (term, rule) in terms {
        facts.explain(term, rule);
        lines.push((*rule).into());
    }
    lines.extend(ranking(&request, &findings, played, &shown, consultation.voice));
    words::add_short_names(&lines.join(" "), &mut facts);
    Ok(Sheet { lines, facts })
}

/// By rank from 0: the best few, the one played, and the best of each kind that the player names.
fn worth_showing(
    findings: &Findings,
    played: Option<Move>,
    named: &[Card],
    asked: &str,
    facts: &Facts,
) -> Vec<usize> {
    let first =
        |test: &dyn Fn(Move) -> bool| findings.moves.iter().position(|ranked| test(ranked.played));
    let tiles = facts.ids_in(asked, Role::Tile);
    let is_on_named =
        |it: Move| it.tile().is_some_and(|tile| tiles.contains(&words::tile_id(tile)));
    let mut shown: Vec<usize> = (0..truths::TOP_MOVES.min(findings.moves.len())).collect();
    shown.extend(first(&|it| Some(it) == played));
    for &card in named {
        let exact = first(&|it| it.card() == Some(card) && is_on_named(it));
        shown.extend(exact.or(first(&|it| it.card() == Some(card))));
    }
    shown.extend(first(&|it| it == Move::Pass && asked.to_lowercase().contains("pass")));
    shown.sort_unstable();
    shown.dedup();
    shown
}

fn names(cards: &[Card]) -> String {
    let mut names: Vec<&str> = cards.iter().map(|card| card.name()).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() { "no cards".into() } else { listed(&names) }
}

fn board(view: &View) -> Vec<String> {
    let (board, side) = (&view.board, view.side);
    let mut lines = vec![format!(
        "It is turn {}. You score {} and the enemy scores {}.",
        view.turn.number(),
        board.score(side),
        board.score(side.other())
    )];
    let lanes = Lane::ALL.map(|lane| {
        let (name, power) = (lane.name(), board.lane(lane).power);
        let (own, theirs) = (power[side as usize], power[side.other() as usize]);
        match own.cmp(&theirs) {
            std::cmp::Ordering::Greater => format!("You lead the {name} lane {own} to {theirs}."),
            std::cmp::Ordering::Less => {
                format!("The enemy leads the {name} lane {theirs} to {own}.")
            }
            std::cmp::Ordering::Equal => format!("The {name} lane is tied {own} to {theirs}."),
        }
    });
    lines.push(lanes.join(" "));
    for (who, side) in [("You have", side), ("The enemy has", side.other())] {
        let placed = board
            .cards_of(side)
            .into_iter()
            .filter_map(|tile| Some(format!("{} on {tile}", board.card(tile)?)));
        let placed: Vec<String> = placed.collect();
        lines.extend((!placed.is_empty()).then(|| format!("{who} {}.", listed(&placed))));
    }
    lines
}

fn hands(request: &SearchRequest) -> Vec<String> {
    let theirs = match &request.open_cards {
        Some(open) => format!("The enemy holds {}.", names(&open.opponent_hand)),
        None => "The enemy's hand is hidden.".into(),
    };
    vec![format!("You hold {}. {theirs}", names(&request.view.hand))]
}

fn threats(findings: &Findings) -> Vec<String> {
    let prediction = &findings.prediction;
    let lane = prediction.likely_lane.map(|lane| {
        format!(
            "The enemy is likely to push the {} lane ({}%).",
            lane.name(),
            prediction.lane_percent[lane as usize]
        )
    });
    let dangers = prediction.dangerous_tiles.iter().take(truths::DANGERS_SHOWN);
    let dangers =
        dangers.map(|it| format!("{} could be {} ({}%).", it.tile, it.threat.name(), it.percent));
    lane.into_iter().chain(dangers).collect()
}

fn ranking(
    request: &SearchRequest,
    findings: &Findings,
    played: Option<Move>,
    shown: &[usize],
    voice: Voice,
) -> Vec<String> {
    let briefing = Briefing::new(request, findings, voice, None);
    let (mut lines, mut advice) = (Vec::new(), None);
    for ranked in shown.iter().filter_map(|&rank| findings.moves.get(rank)) {
        let Some(mut top) = briefing.describe(ranked.played) else { continue };
        // The strategy voice adds one line of advice to a move's effects.
        if voice == Voice::Strategy {
            advice = advice.or(top.reasoning.pop());
        }
        let name = if top.pass { "Passing" } else { &top.summary };
        let strength = top.engine_move_strength;
        let verdict = match top.rank {
            1 => format!(
                "The top move is {}, with strength {strength:+.1}.",
                if top.pass { "passing" } else { name }
            ),
            rank => format!(
                "{name} ranks {rank} of {}, with strength {strength:+.1}.",
                findings.moves.len()
            ),
        };
        let (effects, is_played) = (top.reasoning.join(" "), played == Some(ranked.played));
        let did = if top.pass { "You passed. ".into() } else { format!("You played {name}. ") };
        lines.push(match top.rank {
            _ if is_played => format!("{did}{verdict} {effects}"),
            1 => format!("{verdict} {effects}"),
            _ => verdict,
        });
    }
    lines.extend(advice);
    lines
}
