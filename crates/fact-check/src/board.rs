//! Claims about pieces, tiles and lanes.

use super::facts::family;
use super::sentence::Token;
use super::things::Claim;
use super::{Holder, Role, Truth};

impl Claim<'_> {
    pub fn of_board(&self, focus: &[usize]) -> Option<bool> {
        if !self.holds(Holder::Nobody, Truth::HAS) {
            return Some(false);
        }
        let (mood, id) = (self.token.mood, self.token.id(self.role)?);
        // "The enemy's Crawler and Rictus" are both theirs.
        let ends_list = self.role == Role::Piece && self.rest().next().is_none();
        let owner = self
            .sentence
            .previous_past(self.at, if ends_list { &[Role::Piece, Role::And] } else { &[] })
            .filter(|(_, it)| it.is(Role::Possessive));
        if owner.is_some()
            && self.role != Role::Lane
            && mood.holder != Holder::Nobody
            && !self.holds(mood.holder, Truth::HAS)
        {
            return Some(false);
        }
        let is_place = self
            .sentence
            .previous_past(self.at, &[Role::Onto, Role::Article])
            .is_some_and(|(_, it)| it.is_any(&[Role::Piece, Role::Tile]))
            && mood.link.is_none_or(|(link, _)| {
                !self.sentence.tokens[link].ids(Role::Link).any(|id| id == "tile.destroy")
            });
        let applies = |token: &&Token| token.ids(Role::Link).any(|link| family(link) == family(id));
        // "Keeps the top lane level" is a claim of a tie.
        let is_relinked = self.role == Role::Lane
            && self.rest().next().is_some_and(|it| it.ids(Role::Link).any(|id| id == "lane.tie"));
        let is_near = |&(link, _): &(usize, Holder)| {
            let between = self.sentence.tokens.get(link..self.at).unwrap_or_default().iter();
            between.filter(|it| it.senses.is_empty() && it.number.is_none()).count() <= 1
        };
        let before = mood.link.filter(|link| is_near(link) && !is_relinked);
        let before = before.and_then(|(at, actor)| Some((self.sentence.tokens.get(at)?, actor)));
        // "MID-2 is at risk", "Ogre is in your hand".
        let after = self
            .rest()
            .skip_while(|it| it.is_any(&[Role::Is, Role::Can, Role::Not, Role::Filler]))
            .take(1)
            .find(applies);
        let is_passive = is_relinked
            || self.rest().next().is_some_and(|next| {
                next.is_any(&[Role::Is, Role::Can])
                    || next.is(Role::Link) && next.is_any(&[Role::You, Role::Them])
            });
        let passive = after.filter(|_| is_passive).map(|link| {
            (
                link,
                if link.is_any(&[Role::You, Role::Them]) {
                    link.mood.holder
                } else {
                    Holder::Nobody
                },
            )
        });
        let (link, actor) = match before.filter(|(link, _)| applies(link) && !is_place).or(passive)
        {
            Some(found) if !mood.is_supposed && !mood.is_definition => found,
            _ => return (self.role == Role::Piece).then_some(true),
        };
        let is_negated = mood.is_negated || link.mood.is_negated;
        let is_unnamed = focus.is_empty() && (mood.is_open || self.sentence.has(Role::Choice));
        let in_focus = |index: usize| {
            focus.contains(&index) || is_unnamed && (index == 0 || Some(index) == self.facts.played)
        };
        // With no move to have done it, "captures on BOT-3" may be either side's.
        let is_either = focus.is_empty() && self.role == Role::Tile;
        // "Ogre cancels the enemy's lead and claims BOT-2" goes back to Ogre.
        let opener = self.sentence.tokens.iter().find(|it| it.is_any(&[Role::Piece, Role::Them]));
        let is_resumed = opener
            .is_some_and(|it| it.is(Role::Piece) && it.mood.holder != Holder::Them)
            && link.text.ends_with('s')
            && mood.link.is_some_and(|(at, _)| {
                self.sentence.tokens[..at].last().is_some_and(|it| it.is(Role::And))
            });
        let actor = if is_resumed {
            Holder::You
        } else if actor == Holder::Them || passive.is_some() || is_either {
            actor
        } else {
            Holder::You
        };
        let mut truths = link.ids(Role::Link).flat_map(|link| self.facts.about(link, id));
        // "It keeps the lane tied" is about the board after the move, and not as it stands.
        let is_effect = self.role == Role::Lane
            && !focus.is_empty()
            && mood.link.is_some_and(|(at, actor)| {
                actor == Holder::Nobody
                    && self.sentence.tokens[at]
                        .text
                        .split(' ')
                        .next()
                        .is_some_and(|verb| verb.ends_with('s'))
            });
        let is_true = truths.any(|truth| {
            (truth.holder == actor || actor == Holder::Nobody)
                && truth.after.map_or(!is_effect, in_focus)
        });
        // With two moves in focus, one may do what the other does not.
        let is_aim = self.sentence.is_advice
            && (mood.is_open || link.is(Role::Gain))
            && self.role == Role::Lane;
        if is_aim || is_negated && focus.len() > 1 { None } else { Some(is_true != is_negated) }
    }
}
