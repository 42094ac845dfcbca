//! Answers to typed questions, put together from the findings.

use protocol::Voice;

use super::{Briefing, GLOSSARY, MulliganAdvice, prediction_lines};
use crate::cards::{matching, words};
use crate::prose::{counted, listed};
use crate::{Card, Lane, Move, Tile};

const SCOPE: &str = "I can give the best move, compare a card or a pass with it, explain a card \
    or a rule, give the score, say what the enemy threatens, or look back at your last move.";

/// A question's words, with a space on each side of every one.
struct Question(String);

impl Question {
    fn new(text: &str) -> Self {
        let text: String = text.chars().take(Briefing::LONGEST_QUESTION).collect();
        Self(format!(" {} ", words(&text)))
    }

    /// Each of `starts` matches the start of a word or phrase.
    fn has(&self, starts: &[&str]) -> bool {
        starts.iter().any(|start| self.0.contains(&format!(" {start}")))
    }

    /// Cards named in full, or by a word that only one card in sight has.
    fn cards(&self, in_sight: &[Card]) -> Vec<Card> {
        let mut rest = self.0.clone();
        let mut longest_first: Vec<Card> = Card::all().collect();
        longest_first.sort_by_key(|card| std::cmp::Reverse(card.name().len()));
        let mut named = Vec::new();
        for card in longest_first {
            let name = format!(" {} ", words(card.name()));
            if rest.contains(&name) {
                rest = rest.replace(&name, " ");
                named.push(card);
            }
        }
        for word in rest.split(' ').filter(|word| word.len() > 2 && !["the", "and"].contains(word))
        {
            let fits = |card: &&Card| {
                card.id() == word || words(card.name()).split(' ').any(|part| part == word)
            };
            let mut fitting = in_sight.iter().filter(fits);
            if let Some(&card) = fitting.next().filter(|&first| fitting.all(|card| card == first))
                && !named.contains(&card)
            {
                named.push(card);
            }
        }
        named.truncate(3);
        named
    }

    /// Names that a long word is one or two letters away from.
    fn misspelt(&self) -> Vec<Card> {
        let long = self.0.split(' ').filter(|word| word.len() >= 7);
        let near = |word| {
            matching(word)
                .into_iter()
                .filter(move |card| strsim::osa_distance(word, &words(card.name())) <= 2)
        };
        long.flat_map(near).take(3).collect()
    }
}

impl Briefing<'_> {
    pub const LONGEST_QUESTION: usize = 1_000;

    pub fn answer(&self, question: &str) -> String {
        self.sentences(&Question::new(question)).join(" ")
    }

    fn sentences(&self, question: &Question) -> Vec<String> {
        let view = self.view;
        let on_board = view.board.spots().into_iter().filter_map(|spot| spot.card);
        let cards = question.cards(&view.hand.iter().copied().chain(on_board).collect::<Vec<_>>());
        let tile = Tile::mentioned(&question.0);
        let about_them = question.has(&["enemy", "opponent", "they ", "their ", "he ", "she "]);
        let defining = question.has(&[
            "what is",
            "what s",
            "what does",
            "what are",
            "how do",
            "how is",
            "explain",
            "mean",
        ]);
        let term = GLOSSARY.iter().find(|(term, _)| question.has(&[&term.to_lowercase()]));
        let misspelt = question.misspelt();
        if about_them && question.has(&["hand", "hold", "have ", "draw", "deck"]) {
            self.hidden_cards()
        } else if question.has(&["mulligan", "keep"]) && view.turn.taken == 0 && !defining {
            let advice = MulliganAdvice::of(view);
            [advice.summary].into_iter().chain(advice.reasons).chain([advice.if_kept]).collect()
        } else if question.has(&[
            "miss",
            "mistake",
            "last move",
            "last turn",
            "wrong",
            "should i have",
            "blunder",
        ]) {
            self.last.map_or(vec!["You have made no decision to look back on.".into()], |it| {
                it.lines.clone()
            })
        } else if !cards.is_empty() {
            cards.into_iter().flat_map(|card| self.about_card(card, tile)).collect()
        } else if !misspelt.is_empty() {
            vec![format!("I know no card of that name. Did you mean {}?", listed(misspelt, "or"))]
        } else if let Some((_, rule)) = term.filter(|_| defining && !question.has(&["my ", "best"]))
        {
            vec![rule.to_string()]
        } else if question.has(&["pass", "skip"]) {
            self.compared(|played| played == Move::Pass)
        } else if about_them || question.has(&["danger", "threat", "predict", "risk"]) {
            prediction_lines(&self.findings.prediction)
        } else if let Some(tile) = tile {
            self.compared(|played| played.tile() == Some(tile))
        } else if question
            .has(&["score", "winning", "losing", "ahead", "behind", "lane", "won", "margin"])
        {
            self.standing()
        } else if question.has(&["plan", "next turn", "follow"]) && self.voice == Voice::Strategy {
            [self.compared(|_| true), self.plan()].concat()
        } else if question.has(&[
            "best",
            "play",
            "move",
            "why",
            "should",
            "recommend",
            "plan",
            "do ",
        ]) {
            self.compared(|_| true)
        } else {
            vec![SCOPE.into()]
        }
    }

    fn hidden_cards(&self) -> Vec<String> {
        if let Some(open) = self.open_cards {
            let held = listed(&open.opponent_hand, "and");
            return vec![format!(
                "The enemy holds {}.",
                if held.is_empty() { "nothing" } else { &held }
            )];
        }
        let shown = &self.view.opponent;
        let unseen = counted(self.view.unseen_cards(), "card");
        let mut lines = vec![format!(
            "By the turns taken the enemy holds {unseen} from its deck, and I do not guess which."
        )];
        let expected = self.view.expected_cards();
        let lists = [
            ("It has played", &shown.played),
            ("Abilities gave it", &shown.tokens),
            ("The profile still lists", &expected),
        ];
        for (lead, cards) in lists.into_iter().filter(|(_, cards)| !cards.is_empty()) {
            lines.push(format!("{lead} {}.", listed(cards, "and")));
        }
        lines
    }

    fn standing(&self) -> Vec<String> {
        let (board, side) = (&self.view.board, self.view.side);
        let lanes = Lane::ALL.map(|lane| {
            let power = board.lane(lane).power;
            format!("{} {} to {}", lane.name(), power[side as usize], power[side.other() as usize])
        });
        let (own, theirs) = (board.score(side), board.score(side.other()));
        let outlook = self.findings.best().map(|best| {
            format!(
                "Looking ahead, the engine rates your top move {:+.1} on a scale of -100 to +100.",
                best.strength()
            )
        });
        [format!("You score {own} and the enemy {theirs}: {}.", listed(lanes, "and"))]
            .into_iter()
            .chain(outlook)
            .collect()
    }

    fn about_card(&self, card: Card, tile: Option<Tile>) -> Vec<String> {
        let view = self.view;
        let verdict = match tile.map(|tile| view.board.check(view.side, card, tile)) {
            _ if !view.is_to_move() => Vec::new(),
            _ if !view.hand.contains(&card) => vec!["It is not in your hand.".into()],
            Some(Err(refusal)) => vec![format!("That play is illegal. {refusal}")],
            _ => self.compared(|it| {
                it.card() == Some(card) && tile.is_none_or(|tile| it.tile() == Some(tile))
            }),
        };
        [vec![card.description()], verdict].concat()
    }

    /// The best of the moves that pass the test, set against the top move.
    fn compared(&self, test: impl Fn(Move) -> bool) -> Vec<String> {
        let Some(best) = self.findings.best() else {
            let reason = if self.view.turn.is_over() {
                "The game is over."
            } else {
                "It is the enemy's turn."
            };
            return [vec![reason.into()], self.standing()].concat();
        };
        let Some(top) = self.findings.find(test).and_then(|(_, it)| self.describe(it.played))
        else {
            return vec![format!(
                "There is no such legal play now. The top move is {}.",
                best.played
            )];
        };
        let (name, strength) = (&top.summary, top.engine_move_strength);
        let verdict = match top.rank {
            1 => format!("The engine ranks {name} first ({strength:+.1})."),
            rank => format!(
                "The engine ranks {name} {rank} of {} ({strength:+.1}), below {} ({:+.1}).",
                self.findings.moves.len(),
                best.played,
                best.strength()
            ),
        };
        [vec![verdict], top.reasoning].concat()
    }
}
