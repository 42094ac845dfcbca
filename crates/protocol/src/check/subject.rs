//! Whom or what a number is said of. A figure fits unless the nearest words are about something else
//! of its kind.

use super::facts::family;
use super::mentions::Mention;
use super::sentence::{Sentence, Token};
use super::{Figure, Holder, Role};

pub(super) struct Subjects<'a> {
    pub sentence: &'a Sentence,
    pub mentions: &'a [Mention],
    /// The moves that the reply spoke of last.
    pub focus: &'a [usize],
    pub played: Option<usize>,
}

/// A token's place, and the ids that it could stand for.
type Named = (usize, Vec<String>);

impl Subjects<'_> {
    pub fn fit(&self, at: usize, figure: &Figure) -> bool {
        figure.about.iter().all(|id| match family(id) {
            "holder" => self.is_holder(at, id),
            "move" => self
                .is_nearest(at, id, &self.moves())
                .unwrap_or_else(|| self.is_in_focus(id, figure)),
            _ => self
                .is_nearest(at, id, &self.things(family(id)))
                .unwrap_or_else(|| !self.is_elsewhere(at, id)),
        })
    }

    fn is_holder(&self, at: usize, id: &str) -> bool {
        let mood = self.sentence.tokens[at].mood;
        let next =
            self.sentence.next_past(at, &[Role::Filler, Role::Article]).map(|(_, next)| next);
        let is_given = |role| next.is_some_and(|next| next.is(role) && !next.is(Role::Against));
        match mood.holder {
            _ if is_given(Role::You) => id == Figure::YOURS,
            _ if is_given(Role::Them) => id != Figure::ONLY_THEIRS || mood.holder != Holder::You,
            Holder::You => id == Figure::YOURS,
            Holder::Them if self.is_answered(at) => id != Figure::ONLY_THEIRS,
            Holder::Them if mood.resumes.is_none() => id != Figure::YOURS,
            _ => id != Figure::ONLY_THEIRS,
        }
    }

    /// In "she folds to a bet of 40" the bet is the player's.
    fn is_answered(&self, at: usize) -> bool {
        let mut earlier =
            self.sentence.clause(at).filter(|&(place, _)| place < at).map(|(_, it)| it);
        earlier.any(|it| it.is(Role::Does)) && earlier.any(|it| it.is(Role::Verb))
    }

    /// Absent if the sentence names nothing of the kind near the number.
    fn is_nearest(&self, at: usize, id: &str, named: &[Named]) -> Option<bool> {
        let clause = |place: usize| self.sentence.tokens[place].mood.clause;
        let reach = if family(id) == "move" { 8 } else { 3 };
        let before = named.iter().rfind(|&&(place, _)| place < at);
        let after = named
            .iter()
            .find(|&&(place, _)| place > at && place <= at + reach && clause(place) == clause(at));
        // In "+3 against +1" the second number is another's, who need not be named.
        let contrasts =
            self.sentence.previous_past(at, &[]).is_some_and(|(_, it)| it.is(Role::Against));
        if contrasts && after.is_none() && family(id) == "move" {
            return before.map(|(_, ids)| ids != &[id]);
        }
        let mut nearest = before.into_iter().chain(after).peekable();
        nearest
            .peek()
            .is_some()
            .then(|| nearest.any(|(_, ids)| ids.iter().any(|other| other == id)))
    }

    /// Those mentioned, "the top move" and "yours".
    fn moves(&self) -> Vec<Named> {
        let ids = |moves: &[usize]| moves.iter().copied().map(Figure::of_move).collect();
        let own =
            self.mentions.iter().filter(|mention| !mention.is_theirs && !mention.moves.is_empty());
        let mut named: Vec<Named> = own.map(|mention| (mention.at, ids(&mention.moves))).collect();
        for (place, pair) in self.sentence.tokens.windows(2).enumerate() {
            let is_yours = pair[0].is(Role::You)
                && pair[0].is(Role::Possessive)
                && (pair[1].is(Role::Choice) || pair[1].number.is_some());
            let is_top =
                pair[0].is(Role::Best) && (pair[0].is(Role::Choice) || pair[1].is(Role::Choice));
            let meant = if is_top { Some(0) } else { self.played.filter(|_| is_yours) };
            named.extend(meant.map(|index| (place, ids(&[index]))));
        }
        named.sort_by_key(|&(place, _)| place);
        named
    }

    /// How things would stand after a move is no fact of the board until that move is spoken of.
    fn is_in_focus(&self, id: &str, figure: &Figure) -> bool {
        let is_general = family(figure.measure) == "share"
            || self.focus.is_empty() && figure.about.len() == 1 && !self.sentence.has(Role::Now);
        is_general || self.focus.iter().any(|&index| Figure::of_move(index) == id)
    }

    fn things(&self, kind: &str) -> Vec<Named> {
        let ids = |token: &Token| {
            let senses = token
                .senses
                .iter()
                .filter(|sense| ![Role::Link, Role::Measure].contains(&sense.role));
            senses.map(|sense| sense.id.clone()).filter(|id| family(id) == kind).collect::<Vec<_>>()
        };
        let named = self.sentence.tokens.iter().map(ids).enumerate();
        named.filter(|(_, ids)| !ids.is_empty()).collect()
    }

    /// A lane's figure is not a tile's, nor a tile's a lane's.
    fn is_elsewhere(&self, at: usize, id: &str) -> bool {
        let is_played_on = |place| self.mentions.iter().any(|it| (it.at..=it.end).contains(&place));
        let other = match family(id) {
            "lane" if id != Figure::ALL_LANES => Role::Tile,
            "tile" => Role::Lane,
            _ => return false,
        };
        self.sentence.clause(at).any(|(place, token)| token.is(other) && !is_played_on(place))
    }
}
