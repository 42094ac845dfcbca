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
    term(
        "barrel",
        &["barrels", "double barrel"],
        "Another bet on the next street, by the player who bet the last.",
    ),
    term(
        "blinds",
        &[],
        "Two forced bets that start the pot, and move one seat to the left each hand.",
    ),
    term("bluff", &["bluffs"], "A bet with a weak hand, made to get a better hand to fold."),
    term(
        "board",
        &["community cards"],
        "The shared cards in the middle, which everyone combines with their own two.",
    ),
    term(
        "button",
        &["BTN", "dealer button", "dealer"],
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
    term(
        "gutshot",
        &["inside straight draw", "gut shot"],
        "A straight draw that only one rank completes, so it has four outs.",
    ),
    term("heads-up", &[], "Only two players."),
    term("hijack", &["HJ"], "The seat two before the button."),
    term(
        "kicker",
        &[],
        "Your unpaired card, which decides the winner when two players have the same pair.",
    ),
    term(
        "limp",
        &["limps", "limping", "limper"],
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
    term("re-raise", &["3-bet", "three-bet"], "Raising after someone else has raised."),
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
        &["junk"],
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
    term(
        "flush",
        &["flushes"],
        "Five cards of one suit. It beats a straight, and loses to a full house.",
    ),
    term(
        "flush draw",
        &["flush draws"],
        "Four cards of one suit, so that nine others would make a flush.",
    ),
    term(
        "straight",
        &["straights"],
        "Five ranks in a row, in any suits. It beats three of a kind, and loses to a flush.",
    ),
    term(
        "straight draw",
        &["straight draws", "open-ended straight draw", "open-ended", "open ender", "OESD"],
        "Four cards towards a straight. It is open-ended if two ranks complete it, which makes eight outs.",
    ),
    term(
        "set",
        &["sets"],
        "Three of a kind made with a pair in your hand and one shared card, which hides it well.",
    ),
    term("trips", &[], "Three of a kind made with one card in your hand and a pair on the board."),
    term(
        "full house",
        &["full houses", "boat"],
        "Three cards of one rank and two of another. It beats a flush.",
    ),
    term(
        "four of a kind",
        &["quads"],
        "All four cards of one rank. Only a straight flush beats it.",
    ),
    term(
        "straight flush",
        &["straight flushes"],
        "Five ranks in a row, all of one suit: the best hand there is.",
    ),
    term(
        "pocket pair",
        &["pocket pairs", "pockets"],
        "Two cards of the same rank in your own hand.",
    ),
    term(
        "middle pair",
        &["second pair"],
        "A pair made with one of your cards and the second highest shared card.",
    ),
    term("bottom pair", &[], "A pair made with one of your cards and the lowest shared card."),
    term(
        "suited connector",
        &["suited connectors", "connectors"],
        "Two cards of one suit that are close in rank, such as 8♥ 7♥.",
    ),
    term(
        "blocker",
        &["blockers", "blocks"],
        "A card in your hand that an opponent would need for a strong one, which makes that less likely.",
    ),
];

/// Terms that can be asked about, but are not marked in a text: they are too common there, or never in it.
static UNMARKED: &[Term] = &[
    term("action", &[], "A turn to act, or the betting in general."),
    term("aggressive", &["aggression"], "Betting and raising more than checking and calling."),
    term("ante", &[], "A small forced bet from every player. This table has only blinds."),
    term(
        "backdoor",
        &["backdoor draw", "backdoor flush draw", "runner runner"],
        "A draw that needs both the turn and the river to help.",
    ),
    term("bad beat", &["suck out"], "Losing to a hand that was far behind when the chips went in."),
    term("bankroll", &[], "The money that a player keeps only for poker."),
    term(
        "bet",
        &[],
        "Putting chips in when nobody has yet on this street. The others must match it or fold.",
    ),
    term("blank", &["brick"], "A shared card that is unlikely to have helped anyone."),
    term("bluff catcher", &[], "A hand that beats a bluff and nothing else."),
    term("broadway", &["broadways"], "The cards from ten to ace, or the straight that they make."),
    term("burn card", &["burn"], "The top card, which a live dealer discards before each street."),
    term("buy-in", &[], "The chips that a player sits down with."),
    term("call", &["flat call", "flat"], "Matching the bet in front of you, to stay in the hand."),
    term(
        "calling station",
        &["station"],
        "A player who calls far too often, and seldom bets or folds.",
    ),
    term(
        "check",
        &[],
        "Passing without betting, and staying in. You can only when there is no bet to match.",
    ),
    term("check-raise", &[], "Checking, and then raising when someone bets after you."),
    term("chips", &[], "What you bet with. Here they are not real money."),
    term(
        "cooler",
        &[],
        "A hand in which two very strong hands meet, and the loser could hardly have folded.",
    ),
    term(
        "dominated",
        &["domination"],
        "Sharing a card with an opponent whose other card is higher, as ace-five does with ace-king.",
    ),
    term(
        "donk bet",
        &["donk", "lead"],
        "A bet into the player who bet or raised last on the street before.",
    ),
    term("drawing dead", &[], "Behind, with no card left that could win."),
    term("dry board", &["dry", "dry flop"], "Shared cards that allow few draws, such as K♠ 7♦ 2♣."),
    term(
        "early position",
        &[],
        "The first seats to act, from which you should play the fewest hands.",
    ),
    term(
        "effective stack",
        &[],
        "The smaller of two stacks, which is all that can be won or lost between them.",
    ),
    term(
        "expected value",
        &["EV"],
        "What a move wins or loses on average, if it were made many times.",
    ),
    term("fish", &["donkey"], "A weak player, who plays too many hands and chases too much."),
    term("float", &[], "Calling with little, to take the pot with a bet later."),
    term("fold", &[], "Giving up the hand. You pay no more, and cannot win this pot."),
    term("fold equity", &[], "What a bet gains from the chance that everyone folds."),
    term("four-bet", &[], "A raise of a re-raise."),
    term(
        "GTO",
        &["game theory optimal", "solver"],
        "Play that no opponent could exploit, as a program called a solver works it out.",
    ),
    term("hand", &[], "Your best five cards, or one whole deal from the blinds to the pot."),
    term(
        "high card",
        &["ace high", "king high"],
        "A hand with no pair or better, which goes by its highest card. It is the weakest class.",
    ),
    term("hole cards", &["pocket cards"], "Your own two cards, which nobody else sees."),
    term(
        "implied odds",
        &[],
        "What you expect to win later if you hit, on top of the pot as it is.",
    ),
    term(
        "in position",
        &["out of position", "OOP"],
        "You are in position if you act after your opponent on each street, and out of position if before.",
    ),
    term("isolate", &["iso raise"], "Raising a limper, to play the pot against them alone."),
    term("LAG", &["loose aggressive"], "A player who plays many hands, and bets and raises them."),
    term(
        "late position",
        &[],
        "The cutoff and the button, from which you can play the most hands.",
    ),
    term("loose", &[], "Playing many starting hands."),
    term("maniac", &[], "A player who bets and raises with almost anything."),
    term(
        "min-raise",
        &["min bet"],
        "The smallest raise allowed: as much again as the last bet or raise.",
    ),
    term("monotone", &[], "A flop that is all of one suit."),
    term("muck", &[], "To throw a hand away without showing it."),
    term("multiway", &["multi-way"], "A pot with three or more players in it."),
    term("nit", &["rock"], "A player who plays only the very best hands."),
    term("no-limit", &[], "You may bet all your chips at any time."),
    term(
        "nuts",
        &["nut", "nut flush"],
        "The best hand that the shared cards allow. The nut flush is the highest possible flush.",
    ),
    term(
        "offsuit",
        &["off suit", "unsuited"],
        "Two cards of different suits, written with an o, as in AKo.",
    ),
    term("open", &["open raise"], "The first raise before the flop."),
    term("overbet", &[], "A bet of more than the pot."),
    term(
        "overcard",
        &["overcards", "over card"],
        "A card that is higher than any on the board, or than your pair.",
    ),
    term("pair", &["one pair"], "Two cards of one rank. It beats only a high card."),
    term("passive", &[], "Checking and calling more than betting and raising."),
    term("picture", &["face card", "picture card"], "A king, a queen or a jack."),
    term(
        "poker",
        &["hold em", "Texas hold em", "Texas poker"],
        "Here, Texas hold'em: two cards each and five shared, and the best five win unless all but one player folds.",
    ),
    term("pot", &[], "All the chips that have been bet in this hand. The winner takes them."),
    term(
        "pot committed",
        &["committed"],
        "Having so little left, beside the pot, that folding would be wrong.",
    ),
    term("pot control", &[], "Checking a middling hand to keep the pot small."),
    term("pre-flop", &[], "The first round of betting, before any shared card."),
    term("post-flop", &[], "All the play from the flop on."),
    term("rainbow", &[], "A flop of three different suits, which gives nobody a flush draw."),
    term(
        "raise",
        &[],
        "Putting in more than the bet in front of you. The others must match it or fold.",
    ),
    term("rake", &[], "A card room's cut of each pot. There is none here."),
    term("royal flush", &["royal"], "Ten to ace, all of one suit: the highest straight flush."),
    term(
        "short stack",
        &["short stacked"],
        "Few chips beside the blinds: about 20 big blinds or fewer.",
    ),
    term("shove", &["jam"], "To go all-in."),
    term(
        "side pot",
        &[],
        "What is bet beyond an all-in player's chips. Only those who put it in can win it.",
    ),
    term("six-max", &[], "A table of at most six players."),
    term(
        "slow-play",
        &["slowplay", "trap"],
        "Only checking or calling with a very strong hand, to hide it.",
    ),
    term("split pot", &["chop"], "A pot that is shared, because the best five cards are equal."),
    term("squeeze", &[], "A re-raise after one player has raised and another has called."),
    term("stack", &[], "The chips that a player has in front of them."),
    term(
        "stack to pot",
        &["SPR", "stack to pot ratio"],
        "The chips left to bet, over the pot. The lower it is, the less you need to go all-in.",
    ),
    term("steal", &[], "A raise from a late seat that hopes to win just the blinds."),
    term("straddle", &[], "An extra blind that some games allow. This table has none."),
    term("suit", &[], "Spades, hearts, diamonds or clubs. None ranks above another."),
    term("suited", &[], "Two cards of one suit, written with an s, as in AKs."),
    term("TAG", &["tight aggressive"], "A player who plays few hands, and bets and raises them."),
    term(
        "three of a kind",
        &[],
        "Three cards of one rank. It beats two pair, and loses to a straight.",
    ),
    term("tight", &[], "Playing few starting hands."),
    term("tilt", &[], "Playing badly out of anger or frustration."),
    term(
        "two pair",
        &[],
        "Two cards of one rank and two of another. It beats one pair, and loses to three of a kind.",
    ),
    term("underpair", &[], "A pair in your hand that is lower than every shared card."),
    term("variance", &[], "The swings that luck brings, even to good play."),
    term(
        "wet board",
        &["wet", "wet flop"],
        "Shared cards that allow many draws, such as J♥ 10♥ 8♣.",
    ),
    term("wheel", &[], "The lowest straight, from ace to five."),
];

impl Term {
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|term| term.is_spelled(name))
    }

    /// As [`Term::named`], among those that are marked in a text.
    pub fn marked(name: &str) -> Option<&'static Self> {
        TERMS.iter().find(|term| term.is_spelled(name))
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        TERMS.iter().chain(UNMARKED)
    }

    fn is_spelled(&self, name: &str) -> bool {
        self.spellings().any(|spelling| spelling.eq_ignore_ascii_case(name))
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &'static str> {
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
