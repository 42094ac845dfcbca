//! Claims about moves: who made which, what may be played, and how they rank.

use protocol_core::{Mode, Voice};

use super::mentions::Mention;
use super::sentence::Sentence;
use super::stance::{Judgement, Stance, judgements};
use super::{Checked, Facts, Fault, Figure, Holder, Rejection, Role, Truth, compete, history};

/// What a reply has said of the ranking so far.
#[derive(Default)]
pub(super) struct Verdict {
    /// Whether it has firmly and rightly judged the top move, or the one played.
    pub is_given: bool,
    /// A judgement that would be wrong if it is of the move that it seems to be. Beside a firm and
    /// right verdict it is more likely to be about something else.
    pub doubt: Option<Rejection>,
}

pub(super) fn check(
    sentence: &Sentence,
    mentions: &[Mention],
    verdict: &mut Verdict,
    facts: &Facts,
) -> Checked {
    let refuse =
        |fault: Fault, why: &str| Err(fault.because(format!("{why}: \"{}\"", sentence.text)));
    let judgements = judgements(sentence, mentions);
    let mut confirmed = 0;
    // "Crawler, MID-3: ..." gives the top move by leading with it.
    verdict.is_given |=
        facts.played.is_none() && mentions.first().is_some_and(|it| it.at == 0 && it.moves == [0]);
    for (index, mention) in mentions.iter().enumerate() {
        let stances = || judgements.iter().filter(|it| it.on == Some(index)).map(|it| it.stance);
        let is_urged = stances().any(|stance| {
            matches!(stance, Stance::Top | Stance::Sound | Stance::Gainful | Stance::Better(_))
        });
        match is_possible(sentence, mention, mentions, is_urged, facts) {
            Some(Err(Fault::History)) => return refuse(Fault::History, "That was not played"),
            Some(Err(fault)) => return refuse(fault, "The engine lists no such move"),
            Some(Ok(())) => confirmed += 1,
            None => {}
        }
    }
    if history::faces_a_folded_player(sentence, facts) || history::invents_a_range(sentence, facts)
    {
        return refuse(Fault::History, "That player is not in the pot");
    }
    if facts.mode == Mode::Compete && compete::prescribes(sentence, mentions, facts) {
        return refuse(Fault::Prescribes, "The player is to decide alone");
    }
    if equates_unequals(sentence, mentions, facts) {
        return refuse(Fault::Ranking, "The ranking says otherwise");
    }
    if mentions.is_empty() && names_a_top_move(sentence) {
        return refuse(Fault::IllegalMove, "The engine lists no such move");
    }
    for &Judgement { on, stance, is_firm } in &judgements {
        let mention = on.and_then(|index| mentions.get(index));
        if mention.is_some_and(|mention| sentence.is_later(mention.at, facts)) {
            let is_known =
                mention.is_some_and(|it| facts.holds(Holder::You, Truth::MAY_GET, &it.id));
            let may_plan = facts.voice == Voice::Reflective || sentence.is_advice;
            if !may_plan
                && !is_known
                && is_firm
                && !matches!(stance, Stance::NotTop | Stance::Worse(_))
            {
                return refuse(Fault::Voice, "A plan is advice, and not the engine's");
            }
            continue;
        }
        let played: Vec<usize> = facts.played.into_iter().collect();
        let moves = match mention {
            Some(mention) if is_as_played(sentence, mention, facts) => &played,
            Some(mention) => &mention.moves,
            None if played.is_empty() => continue,
            None => &played,
        };
        // "A pot-sized bet is 2 big blinds worse" is about one size of several.
        let is_one_of_several = stance == Stance::NotTop
            && moves.len() > 1
            && mention.is_some_and(|it| {
                sentence.clause(it.at).any(|(_, it)| it.number.is_some() || it.is(Role::Other))
            });
        if is_one_of_several || agrees(stance, moves, mentions, facts) {
            let is_main = stance == Stance::Top || played.iter().any(|it| moves.contains(it));
            verdict.is_given |= is_firm && is_main;
            confirmed += 1;
        } else if let Err(rejection) = refuse(Fault::Ranking, "The ranking says otherwise") {
            if is_firm {
                return Err(rejection);
            }
            // A lesson speaks of such moves in general.
            if !mention.is_some_and(|it| sentence.is_general(it.at)) {
                verdict.doubt = Some(rejection);
            }
        }
    }
    Ok(confirmed)
}

/// "Folding and checking are worth the same", where one is the top move and the other is not near it.
fn equates_unequals(sentence: &Sentence, mentions: &[Mention], facts: &Facts) -> bool {
    let own = || mentions.iter().filter(|it| !it.is_theirs && !it.moves.is_empty());
    let is_close = |it: &Mention| it.moves.iter().any(|&index| facts.moves[index].is_close);
    sentence.tokens.iter().any(|it| it.is(Role::Equal) && !it.mood.is_negated)
        && own().count() == 2
        && own().any(|it| it.moves.contains(&0))
        && !own().all(is_close)
}

/// "The best move is to ..."
fn names_a_top_move(sentence: &Sentence) -> bool {
    let tokens = &sentence.tokens;
    tokens.windows(3).enumerate().any(|(at, words)| {
        let is_best = tokens[at.saturating_sub(1)..=at].iter().any(|it| it.is(Role::Best));
        is_best && words[0].is(Role::Choice) && words[1].is(Role::Is) && words[2].text == "to"
    })
}

/// "Your raise" is the one that was made, and not whichever size is best.
fn is_as_played(sentence: &Sentence, mention: &Mention, facts: &Facts) -> bool {
    let is_yours = sentence.tokens[mention.at].mood.holder == Holder::You
        && matches!(mention.form, Role::Choice | Role::Did)
        && !sentence.clause(mention.at).any(|(_, it)| it.is_any(&[Role::Should, Role::Best]));
    facts.played.is_some_and(|played| is_yours && mention.moves.contains(&played))
}

/// Whether a move said to have been made was, and whether one spoken of can be. Absent if the words
/// claim neither.
fn is_possible(
    sentence: &Sentence,
    mention: &Mention,
    mentions: &[Mention],
    is_urged: bool,
    facts: &Facts,
) -> Option<Result<(), Fault>> {
    let mood = sentence.tokens[mention.at].mood;
    let unless = |holds: bool, fault| Some(if holds { Ok(()) } else { Err(fault) });
    let deed = history::deed(sentence, mention, mentions);
    let did = |holder| sentence.holds(mention.at, holder, Truth::DID, &deed, facts);
    let is_placement =
        sentence.tokens[mention.at..=mention.end].iter().any(|it| it.is(Role::Piece));
    // "Has folded to half of c-bets"
    let share = sentence.next_past(mention.at, &[Role::Roughly, Role::Open, Role::Filler]);
    let is_habit = mention.is_theirs
        && share.is_some_and(|(at, it)| {
            let is_of_some =
                sentence.tokens.get(at + 1).is_some_and(|it| it.text.starts_with("of"));
            it.text.ends_with('%') || is_of_some && it.number.is_some_and(|it| it.unit == "share")
        });
    let is_told = history::is_told(sentence, mention);
    let is_imagined = !is_told && (is_habit || mood.is_supposed || mood.is_open || mood.is_hedged);
    if mood.is_definition {
        return None;
    }
    if history::is_wrongly_yours(sentence, mention, facts) {
        return Some(Err(Fault::History));
    }
    if mention.form == Role::Did && !is_imagined {
        let was_made = match mood.holder {
            // A verdict is on the decision under review, not on a like move earlier in the game.
            Holder::You if is_urged => facts.played.is_some_and(|it| mention.moves.contains(&it)),
            Holder::You | Holder::Them => did(mood.holder),
            _ => did(Holder::You) || did(Holder::Them),
        };
        return unless(was_made != mood.is_negated, Fault::History);
    }
    if mention.is_theirs {
        let before =
            sentence.previous_past(mention.at, &[Role::Street, Role::Article, Role::Topic]);
        let is_owned = before.is_some_and(|(_, it)| {
            it.is(Role::Possessive) || it.id(Role::Against) == Some("faces")
        });
        let is_real = !mood.is_supposed && !mood.is_negated && !sentence.is_general(mention.at);
        let is_foreseen = is_imagined && facts.holds(Holder::Them, Truth::MAY_GET, &mention.id);
        let is_asserted = is_placement || is_owned && is_real;
        return unless(did(Holder::Them) || is_foreseen, Fault::History).filter(|_| is_asserted);
    }
    if history::is_recalled_as_yours(sentence, mention) {
        return unless(did(Holder::You), Fault::History);
    }
    let is_legal = !mention.moves.is_empty();
    if sentence.is_later(mention.at, facts) {
        let is_foreseen = is_legal || facts.holds(Holder::You, Truth::MAY_GET, &mention.id);
        return unless(is_foreseen, Fault::IllegalMove).filter(|_| is_placement);
    }
    let is_ruled_out = sentence.clause(mention.at).any(|(_, it)| it.is(Role::Not));
    let is_said_impossible = sentence.clause(mention.at).any(|(at, it)| {
        it.ids(Role::Not).any(|id| id == "impossible" || id == "cannot" && at + 1 == mention.at)
    });
    if is_said_impossible && !sentence.is_advice {
        return unless(!is_legal || mention.is_unlisted_size, Fault::IllegalMove);
    }
    let is_valued = sentence.clause(mention.at).any(|(at, it)| {
        at > mention.end && it.number.is_some_and(|number| number.unit == "blinds")
    });
    if mention.is_unlisted_size && mention.form == Role::Doing && is_valued {
        return Some(Err(Fault::IllegalMove));
    }
    let is_general = (sentence.is_general(mention.at) || !facts.asked.is_empty()) && !is_placement;
    let is_recalled = mention.form != Role::Verb
        && (did(Holder::You) || mention.form == Role::Choice && did(Holder::Them));
    if !is_urged
        && !is_legal
        && (is_ruled_out || is_general || is_recalled || mention.is_unlisted_size)
    {
        return None;
    }
    // That a move exists confirms too little to carry a reply.
    unless(is_legal, Fault::IllegalMove).filter(|_| !is_legal || is_placement)
}

fn agrees(stance: Stance, moves: &[usize], mentions: &[Mention], facts: &Facts) -> bool {
    let rank = moves.first().copied().unwrap_or(usize::MAX);
    let rank_of = |index: usize| {
        let others = mentions.get(index).into_iter().flat_map(|mention| &mention.moves);
        // "A smaller raise" beside "raising to 60" means the other sizes.
        others.copied().find(|&other| other != rank).unwrap_or(usize::MAX)
    };
    let kind = |index: usize| facts.moves.get(index).and_then(|ranked| ranked.names.first());
    match stance {
        Stance::Top => rank == 0,
        Stance::NotTop => {
            rank != 0
                || moves.len() > 1
                    && facts.played.is_some_and(|played| played != 0 && moves.contains(&played))
        }
        Stance::Sound => facts.moves.get(rank).is_some_and(|ranked| ranked.is_close),
        Stance::Gainful => {
            let wins = |it: &Figure| {
                it.measure == "blinds.value"
                    && it.value > 0.0
                    && it.about == [Figure::of_move(rank)]
            };
            rank == 0 || facts.figures.iter().any(wins)
        }
        Stance::Last => moves.contains(&facts.moves.len().saturating_sub(1)),
        Stance::Second => {
            let other_kind = (1..facts.moves.len()).find(|&index| kind(index) != kind(0));
            moves.contains(&1) || other_kind == Some(rank)
        }
        Stance::Better(Some(other)) => rank < rank_of(other),
        Stance::Better(None) => rank == 0 || facts.played.is_some_and(|played| rank < played),
        Stance::Worse(other) => moves.last().is_none_or(|&worst| worst > rank_of(other)),
    }
}
