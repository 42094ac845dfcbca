//! Where a sentence tells the player to make a move, or not to, without a word that judges it.

use super::mentions::Mention;
use super::sentence::{THINGS, Token};
use super::stance::{JUDGEMENTS, Reader, Stance};
use super::{Holder, Role};

impl Reader<'_> {
    /// "Fold.", "you should not call", "raise rather than call".
    pub fn instruction(&self, index: usize, mention: &Mention) -> Option<Stance> {
        let token = &self.sentence.tokens[mention.at];
        let earlier = self.in_clause(mention.at).rfind(|&(other, _)| other < index);
        let since = earlier.map_or(0, |(_, earlier)| earlier.end + 1);
        let lead: Vec<&Token> = (self.sentence.clause(mention.at))
            .filter_map(|(at, token)| (since..mention.at).contains(&at).then_some(token))
            .collect();
        let has = |role| lead.iter().any(|token| token.is(role));
        let openers =
            [Role::Break, Role::Comma, Role::And, Role::Filler, Role::Not, Role::Now, Role::Mark];
        let mut since_colon = lead.iter().rev().take_while(|token| !token.is(Role::Colon));
        let is_bare = earlier.is_none() && since_colon.all(|it| it.is_any(&openers));
        let is_subject = self
            .sentence
            .next_past(mention.end, &[])
            .is_some_and(|(_, next)| is_said_of_a_move(next));
        let is_option = self.own().any(|(other, _)| other < index)
            && self.sentence.has(Role::Can)
            && !has(Role::Break);
        let is_order = mention.form == Role::Verb && is_bare && !is_subject && !is_option;
        // "The engine would have folded."
        let is_counsel = earlier.is_none()
            && token.mood.holder != Holder::You
            && matches!(mention.form, Role::Verb | Role::Did)
            && (lead.iter().any(|it| it.text == "would")
                || token.is(Role::Does) && lead.iter().any(|it| it.is(Role::Engine)));
        // "Bet 111 and you have 16%" says what would follow.
        let is_condition = self.sentence.is_general(mention.at)
            && matches!(self.sentence.tokens.get(mention.end + 1..mention.end + 3), Some([and, who]) if and.text == "and" && who.is_any(&[Role::You, Role::Them]));
        if token.mood.is_definition
            || is_condition
            || token.mood.is_supposed
            || has(Role::Than)
            || !has(Role::Not) && self.is_beside_the_top_move(mention)
        {
            None
        } else if is_order
            || is_counsel
            || self.is_predicate(mention)
            || has(Role::Should) && !has(Role::Second) && earlier.is_none()
        {
            Some(if has(Role::Not) { Stance::NotTop } else { Stance::Top })
        } else {
            // "There is no reason to stay in", but not "you did not raise" or "you cannot check".
            let is_discouraged = earlier.is_none()
                && mention.form == Role::Verb
                && has(Role::Open)
                && lead.iter().any(|it| it.id(Role::Not) == Some(""))
                && !lead.iter().any(|it| it.text == "did" || it.is_any(&THINGS));
            if is_discouraged {
                return Some(Stance::NotTop);
            }
            let is_offered = has(Role::Can) && !has(Role::Not) && mention.form == Role::Verb;
            (is_offered && self.own().count() == 1).then_some(Stance::Sound)
        }
    }

    /// "This is an easy fold."
    fn is_predicate(&self, mention: &Mention) -> bool {
        let before =
            self.sentence.previous_past(mention.at, &[Role::Article, Role::Filler, Role::Not]);
        let is_bare = |token: &Token| {
            !token.is_any(&JUDGEMENTS)
                && !token.is_any(&[Role::Choice, Role::Piece, Role::Tile])
                && token.id(Role::Filler) != Some("there")
        };
        mention.form == Role::Choice
            && before.is_some_and(|(_, before)| before.is(Role::Is))
            && self.sentence.clause(mention.at).all(|(_, token)| is_bare(token))
    }

    /// "Raise or fold" is fair advice if either is the top move.
    fn is_beside_the_top_move(&self, mention: &Mention) -> bool {
        let is_joined = |first: &Mention, second: &Mention| {
            second.at == first.end + 2 && self.sentence.tokens[first.end + 1].text == "or"
        };
        self.own().any(|(_, other)| {
            other.moves.contains(&0) && (is_joined(other, mention) || is_joined(mention, other))
        })
    }
}

/// "Call is worse", "call ranks second", "call loses a blind", "bet sizes".
fn is_said_of_a_move(next: &Token) -> bool {
    let is_worth = next.ids(Role::Measure).any(|id| ["blinds.value", "blinds.gap"].contains(&id));
    next.is_any(&[Role::Is, Role::Choice, Role::Second, Role::Last])
        || is_worth && next.text.ends_with('s')
}
