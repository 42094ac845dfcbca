//! Claims about cards, hands, opponents and the board.

use super::facts::family;
use super::sentence::{Sentence, THINGS, Token};
use super::{Checked, Facts, Fault, Holder, Role, Truth};

/// `focus` is the moves that the reply spoke of last, whose effects it may be describing.
pub(super) fn check(sentence: &Sentence, focus: &[usize], facts: &Facts) -> Checked {
    let mut confirmed = 0;
    for (at, token) in sentence.tokens.iter().enumerate() {
        let Some(role) = THINGS.into_iter().find(|&role| token.is(role)) else { continue };
        let claim = Claim { sentence, at, token, role, facts };
        let (verdict, fault) = match role {
            Role::Card => (claim.of_cards(), Fault::Card),
            Role::Hand | Role::Class => (claim.of_cards(), Fault::Hand),
            Role::Type => (claim.of_type(), Fault::Type),
            Role::Standing => (claim.of_standing(), Fault::Position),
            Role::Piece => (claim.of_board(focus), Fault::Card),
            _ => (claim.of_board(focus), Fault::Position),
        };
        if verdict == Some(false) {
            let (thing, text) = (&token.text, &sentence.text);
            return Err(
                fault.because(format!("The facts do not support \"{thing}\" in \"{text}\""))
            );
        }
        confirmed += usize::from(verdict.is_some());
    }
    Ok(confirmed)
}

/// Each judgement is absent where nothing is asserted.
struct Claim<'a> {
    sentence: &'a Sentence,
    at: usize,
    token: &'a Token,
    role: Role,
    facts: &'a Facts,
}

impl Claim<'_> {
    fn holds(&self, holder: Holder, link: &str) -> bool {
        self.token
            .ids(self.role)
            .any(|id| self.sentence.holds(self.at, holder, link, id, self.facts))
    }

    /// The tokens of the clause after this one and any listed with it.
    fn rest(&self) -> impl Iterator<Item = &Token> {
        let after = self.sentence.clause(self.at).filter(|&(at, _)| at > self.at).map(|(_, it)| it);
        after.skip_while(|token| {
            token.is_any(&THINGS) || token.is_any(&[Role::And, Role::Comma, Role::Article])
        })
    }

    /// Whether it lies in one place, unlike a hand that is made of both the player's cards and the board's.
    fn is_placed(&self) -> bool {
        let is_counted = self.token.ids(Role::Hand).any(|id| {
            ["rank", "suit"].contains(&family(id)) && !id.contains("draw") && !id.contains("flush")
        });
        self.role == Role::Card || is_counted
    }

    /// A holder named straight afterwards comes first: "the K♠ on the board", "a K-9-4 flop".
    fn holder(&self) -> Holder {
        let next =
            self.rest().find(|token| !token.is_any(&[Role::Onto, Role::Article, Role::Filler]));
        let is_placed = self.is_placed();
        let is_under = self.sentence.tokens[..self.at]
            .iter()
            .rfind(|it| !it.is_any(&[Role::Card, Role::Article, Role::Comma]));
        match self.token.mood.holder {
            _ if is_placed && next.is_some_and(|next| next.is(Role::Board)) => {
                // "You hold A♠K♠ on this flop" is still about the hand.
                let is_held =
                    self.token.mood.holder == Holder::You && self.holds(Holder::You, Truth::HAS);
                if is_held { Holder::You } else { Holder::Board }
            }
            _ if is_placed && is_under.is_some_and(|before| before.is(Role::Onto)) => Holder::Board,
            holder => holder,
        }
    }

    fn is_to_come(&self) -> bool {
        let mood = self.token.mood;
        // "Any heart completes it", "if a king comes".
        let arrives = self.rest().take(4).any(|token| token.is_any(&[Role::Gain, Role::Prospect]));
        mood.is_prospect
            || arrives && (mood.is_open || self.rest().take(3).any(|it| it.is(Role::Open)))
    }

    fn of_cards(&self) -> Option<bool> {
        let (mood, holder, is_card) = (self.token.mood, self.holder(), self.role == Role::Card);
        let has = |holder| self.holds(holder, Truth::HAS);
        let is_share = self
            .sentence
            .clause(self.at)
            .any(|(_, it)| it.number.is_some_and(|number| number.unit == "share"));
        let is_of_range = self.sentence.clause(self.at).any(|(_, it)| it.is(Role::Slight));
        let is_range = mood.is_hedged
            || mood.is_supposed
            || mood.resumes.is_some()
            || is_of_range
            || is_share && holder == Holder::Them;
        let threatens =
            self.rest().take(3).any(|token| token.is_any(&[Role::Hedge, Role::Can, Role::Better]));
        let before = self.sentence.previous_past(self.at, &[Role::Article]);
        if !is_card && (mood.is_definition || before.is_some_and(|(_, it)| it.is(Role::Than))) {
            return None;
        }
        if holder != Holder::Them && self.is_to_come() {
            let is_possible = has(Holder::Nobody) || self.holds(Holder::You, Truth::MAY_GET);
            return (!mood.is_negated && !is_possible).then_some(false);
        }
        let is_asked = self.token.terms().any(|term| self.facts.asked.contains(&term));
        if is_card && !self.was_dealt_by_then() {
            return Some(false);
        }
        let is_true = match holder {
            // A card in sight cannot be theirs, and nothing else about their cards is known.
            Holder::Them if is_card && mood.resumes.is_some() && has(Holder::Nobody) => true,
            Holder::Them if is_card && has(Holder::Nobody) => return Some(mood.is_negated),
            Holder::Them if is_range || threatens => return mood.is_hedged.then_some(true),
            Holder::Them if self.role == Role::Class && !self.follows_having() => return None,
            Holder::Them => return Some(false),
            Holder::You if self.role == Role::Class && !has(holder) && !self.follows_having() => {
                return None;
            }
            Holder::You => has(Holder::You),
            Holder::Board if is_card || self.is_placed() && !is_range => has(Holder::Board),
            Holder::Board if is_range || self.role == Role::Class => return None,
            Holder::Board => has(Holder::Board) || !mood.is_negated && has(Holder::You),
            Holder::Nobody if is_card => has(Holder::Nobody),
            Holder::Nobody if mood.is_negated => has(Holder::You),
            Holder::Nobody if has(Holder::Nobody) => true,
            Holder::Nobody if is_range || threatens || is_asked || self.role == Role::Class => {
                return None;
            }
            Holder::Nobody => false,
        };
        Some(is_true != mood.is_negated)
    }

    /// "The river is the 3♦" names the street as well as the card.
    fn was_dealt_by_then(&self) -> bool {
        let between = [Role::Article, Role::Is, Role::Gain, Role::Filler, Role::Card];
        let street = self
            .sentence
            .previous_past(self.at, &between)
            .and_then(|(_, it)| it.id(Role::Street).filter(|_| it.is(Role::Board)));
        street.zip(self.token.id(Role::Card)).is_none_or(|(street, card)| {
            self.facts.holds(Holder::Board, Truth::HAS, &format!("{card} {street}"))
        })
    }

    /// "You have kings", as against "you can fold out kings".
    fn follows_having(&self) -> bool {
        let skipped = [Role::Article, Role::Filler];
        self.sentence.previous_past(self.at, &skipped).is_some_and(|(_, before)| {
            before.is_any(&[Role::You, Role::With, Role::Gain])
                || before.ids(Role::Link).any(|id| id == Truth::HAS)
        })
    }

    /// Not even a guess may name a type that the player has not been shown.
    fn of_type(&self) -> Option<bool> {
        let mood = self.token.mood;
        let is_habit = self.token.ids(Role::Type).all(|id| family(id) == "habit");
        let is_of_them =
            mood.holder == Holder::Them || self.rest().take(2).any(|it| it.is(Role::Them));
        let is_asked = self.token.terms().any(|term| self.facts.asked.contains(&term));
        if mood.is_definition
            || !is_of_them && (is_habit || is_asked)
            || self.sentence.has(Role::Unseen) && mood.is_supposed
        {
            return None;
        }
        Some(self.holds(Holder::Them, Truth::HAS) != mood.is_negated)
    }

    fn of_standing(&self) -> Option<bool> {
        let mood = self.token.mood;
        if mood.is_definition
            || mood.is_supposed
            || mood.is_prospect
            || self.sentence.is_later(self.at, self.facts)
        {
            return None;
        }
        // "You are ahead in the top lane" is about the lane.
        let is_of_lane = self
            .sentence
            .tokens
            .iter()
            .any(|it| it.is(Role::Lane) && it.mood.clause <= mood.clause);
        if self.token.is(Role::Link) && (is_of_lane || mood.holder == Holder::Nobody) {
            return None;
        }
        // "From the button, fold."
        let sets_scene = self.at == 0
            && !self.sentence.has(Role::Them)
            && self.sentence.tokens.get(1).is_some_and(|it| it.is(Role::Comma));
        let is_true = match mood.holder {
            Holder::You | Holder::Them => self.holds(mood.holder, Truth::HAS),
            _ if sets_scene => self.holds(Holder::You, Truth::HAS),
            _ if self.sentence.is_advice || !self.facts.asked.is_empty() => return None,
            _ => self.holds(Holder::Nobody, Truth::HAS),
        };
        let is_after_move = || {
            self.token.ids(self.role).any(|id| {
                self.facts.about(Truth::HAS, id).any(|truth| truth.after.is_some() && mood.is_open)
            })
        };
        Some(is_true != mood.is_negated || is_after_move())
    }

    fn of_board(&self, focus: &[usize]) -> Option<bool> {
        if !self.holds(Holder::Nobody, Truth::HAS) {
            return Some(false);
        }
        let (mood, id) = (self.token.mood, self.token.id(self.role)?);
        let owner =
            self.sentence.previous_past(self.at, &[]).filter(|(_, it)| it.is(Role::Possessive));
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
            .is_some_and(|(_, it)| it.is_any(&[Role::Piece, Role::Tile]));
        let applies = |token: &&Token| token.ids(Role::Link).any(|link| family(link) == family(id));
        let before = mood.link.and_then(|(at, actor)| Some((self.sentence.tokens.get(at)?, actor)));
        // "MID-2 is at risk", "Ogre is in your hand".
        let after = self
            .rest()
            .skip_while(|it| it.is_any(&[Role::Is, Role::Can, Role::Not, Role::Filler]))
            .take(1)
            .find(applies);
        let is_passive = self.rest().next().is_some_and(|next| {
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
        let actor = if actor == Holder::Them || passive.is_some() { actor } else { Holder::You };
        let mut truths = link.ids(Role::Link).flat_map(|link| self.facts.about(link, id));
        let is_true = truths.any(|truth| {
            (truth.holder == actor || actor == Holder::Nobody) && truth.after.is_none_or(in_focus)
        });
        // With two moves in focus, one may do what the other does not.
        let is_aim = self.sentence.is_advice
            && (mood.is_open || link.is(Role::Gain))
            && self.role == Role::Lane;
        if is_aim || is_negated && focus.len() > 1 { None } else { Some(is_true != is_negated) }
    }
}
