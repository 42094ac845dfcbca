//! One sentence for each term that a beginner may not know.

#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    /// Other ways that it is written.
    also: &'static [&'static str],
    pub meaning: &'static str,
}

const fn term(name: &'static str, also: &'static [&'static str], meaning: &'static str) -> Term {
    Term { name, also, meaning }
}

pub static TERMS: &[Term] = &[
    term(
        "AF",
        &[],
        "The aggression factor: bets and raises after the flop for each call. Under 1 is passive, over 3 aggressive.",
    ),
    term(
        "all-in",
        &[],
        "Betting every chip you have; you stay in to the end, and can win only as much from each player as you put in.",
    ),
    term(
        "big blind",
        &["big blinds", "BB"],
        "The larger forced bet, posted two seats left of the button, and the unit that stacks and raises are measured in.",
    ),
    term("barrel", &["barrels"], "Another bet on the next street, by the player who bet the last."),
    term(
        "blinds",
        &[],
        "Two forced bets that start the pot, and move one seat to the left each hand.",
    ),
    term("bluff", &["bluffs"], "A bet with a weak hand, made to get a better hand to fold."),
    term(
        "board",
        &[],
        "The shared cards in the middle, which everyone combines with their own two.",
    ),
    term(
        "button",
        &["BTN"],
        "The dealer's seat, and the best one: it acts last on every round after the flop.",
    ),
    term(
        "chart",
        &[],
        "A list of the starting hands worth playing from each seat, against each kind of action.",
    ),
    term(
        "continuation bet",
        &["c-bet"],
        "A bet on the flop by the player who raised before it, whether or not the flop helped.",
    ),
    term("combo draw", &[], "A flush draw and a straight draw at once."),
    term("cutoff", &["CO"], "The seat just before the button, and the second best."),
    term("draw", &["draws"], "A hand that is one card short of a straight or a flush."),
    term(
        "equity",
        &[],
        "Your share of the pot if the remaining cards were dealt with no more betting: your chance to win, with ties shared.",
    ),
    term(
        "first in",
        &[],
        "Everyone before you has folded, so you would be the first to put chips in by choice.",
    ),
    term("flop", &[], "The first three shared cards, dealt together."),
    term(
        "fold to c-bet",
        &[],
        "How often a player gives up when the raiser before the flop bets it.",
    ),
    term("gutshot", &[], "A straight draw that only one rank completes, so it has four outs."),
    term("heads-up", &[], "Only two players."),
    term("hijack", &["HJ"], "The seat two before the button."),
    term(
        "kicker",
        &[],
        "Your unpaired card, which decides the winner when two players have the same pair.",
    ),
    term(
        "limp",
        &["limps", "limping"],
        "Entering the pot by just calling the big blind, instead of raising.",
    ),
    term(
        "needed equity",
        &["needed"],
        "The share of the pot at which a call breaks even: the call, over the pot with that call in it.",
    ),
    term("outs", &[], "The unseen cards that would probably give you the best hand."),
    term("overpair", &[], "A pair in your hand that is higher than every shared card."),
    term("PFR", &[], "The share of hands in which a player raises before the flop."),
    term(
        "position",
        &[],
        "Where you sit in the order of play; acting later is better, because you have seen what others did.",
    ),
    term(
        "pot odds",
        &[],
        "What you can win against what it costs to call: at 3 to 1 you need to win one time in four.",
    ),
    term(
        "range",
        &["ranges"],
        "All the hands that a player might hold, given what they have done so far.",
    ),
    term("re-raise", &["3-bet"], "Raising after someone else has raised."),
    term("river", &[], "The fifth and last shared card."),
    term("semi-bluff", &[], "A bet with a draw, which can win at once or by hitting later."),
    term(
        "showdown",
        &[],
        "The end of a hand, when those still in turn up their cards and the best five win.",
    ),
    term(
        "small blind",
        &["SB"],
        "The smaller forced bet, posted just left of the button; this seat acts first after the flop.",
    ),
    term(
        "street",
        &["streets"],
        "One round of betting: before the flop, or on the flop, turn or river.",
    ),
    term("top pair", &[], "A pair made with one of your cards and the highest shared card."),
    term(
        "trash",
        &[],
        "The worst 30% of starting hands: mostly low, unconnected cards of different suits.",
    ),
    term("the turn", &[], "The fourth shared card."),
    term(
        "under the gun",
        &["UTG"],
        "The first seat to act before the flop, with everyone else still to come.",
    ),
    term("value bet", &["for value"], "A bet made in the hope that a worse hand calls."),
    term(
        "VPIP",
        &[],
        "The share of hands in which a player chooses to put chips in before the flop.",
    ),
    term("WTSD", &[], "Went to showdown: how often a player who sees the flop stays to the end."),
];

impl Term {
    pub fn named(name: &str) -> Option<&'static Self> {
        TERMS
            .iter()
            .find(|term| term.spellings().any(|spelling| spelling.eq_ignore_ascii_case(name)))
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.also.iter().copied())
    }
}

/// Cuts `text` into pieces, marking the first use of each term. The pieces join up to `text` again.
pub fn annotate(text: &str) -> Vec<(&str, Option<&'static Term>)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '-';
    let mut pieces: Vec<(&str, Option<&'static Term>)> = Vec::new();
    let mut done = 0;
    for (at, _) in text.char_indices().filter(|&(at, _)| !text[..at].ends_with(is_word)) {
        let starts_here = |spelling: &&str| {
            let end = at + spelling.len();
            text.get(at..end).is_some_and(|found| found.eq_ignore_ascii_case(spelling))
                && !text[end..].starts_with(is_word)
        };
        let matches = TERMS.iter().flat_map(|term| {
            term.spellings().filter(starts_here).map(move |spelling| (spelling.len(), term))
        });
        if let Some((length, term)) =
            matches.max_by_key(|&(length, _)| length).filter(|_| at >= done)
        {
            let is_first = pieces.iter().all(|&(_, marked)| marked != Some(term));
            pieces.extend([
                (&text[done..at], None),
                (&text[at..at + length], is_first.then_some(term)),
            ]);
            done = at + length;
        }
    }
    pieces.push((&text[done..], None));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_terms_are_marked_once_and_no_text_is_lost() {
        let text = "Big blinds: A♥ is no semi-bluff, a limp is a limp, and outside is not outs.";
        let pieces = annotate(text);
        let marked: Vec<_> = pieces.iter().filter_map(|&(_, term)| Some(term?.name)).collect();
        assert_eq!(marked, ["big blind", "semi-bluff", "limp", "outs"]);
        assert_eq!(pieces.iter().map(|&(piece, _)| piece).collect::<String>(), text);
    }
}
