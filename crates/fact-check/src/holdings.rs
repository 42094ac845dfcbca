//! Claims about playing cards and the hands that they make.

use super::facts::family;
use super::sentence::Token;
use super::things::Claim;
use super::{Holder, Role, Truth};

/// How the ids of unfinished hands end.
const DRAWS: [&str; 3] = ["draw", "gutshot", "open-ended"];

impl Claim<'_> {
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
                let is_set_beside = self.token.mood.holder == Holder::You
                    || self.role == Role::Card && is_under.is_some_and(|it| it.is(Role::With))
                    || self.rest().any(|it| it.is_any(&[Role::Card, Role::Standing]));
                let is_held = is_set_beside && self.holds(Holder::You, Truth::HAS);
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
        // "One rank, a ten, would complete it"
        let is_apposed = matches!(self.sentence.tokens.get(self.at + 1..self.at + 4), Some([comma, would, gain]) if comma.is(Role::Comma) && would.is(Role::Open) && gain.is(Role::Gain));
        // "Needs an eight for a straight"
        let is_needed = |at: usize| {
            let before = self.sentence.previous_past(at, &[Role::Article]);
            before.is_some_and(|(_, it)| it.text.starts_with("need"))
        };
        let purpose = self.sentence.previous_past(self.at, &[Role::Article]);
        let is_aim =
            purpose.is_some_and(|(at, it)| it.text == "for" && is_needed(at.saturating_sub(1)));
        mood.is_prospect
            || (0..=self.at).any(|at| self.is_brought_by(at))
            || is_aim
            || is_apposed
            || self.is_placed() && is_needed(self.at)
            || arrives && (mood.is_open || self.rest().take(3).any(|it| it.is(Role::Open)))
    }

    /// Whether the token at `at` is an out, and this is it or what it brings: "any ace or nine
    /// completes the straight", "a jack giving you a straight".
    fn is_brought_by(&self, at: usize) -> bool {
        let tokens = &self.sentence.tokens;
        let is_some = |it: &Token| {
            let first = it.text.split(' ').next().unwrap_or_default().to_lowercase();
            ["a", "an", "any", "another"].contains(&first.as_str())
        };
        let is_out = tokens[at].ids(Role::Hand).any(|id| ["rank", "suit"].contains(&family(id)))
            && !tokens[at].text.contains("draw")
            && tokens[at].mood.holder == Holder::Nobody
            && tokens[at.saturating_sub(1)..=at].iter().any(is_some);
        let mut after = tokens.iter().enumerate().skip(at + 1);
        let verb = after.find(|(_, it)| {
            it.number.is_none() && !it.is_any(&[Role::And, Role::Hand, Role::Article])
        });
        is_out
            && verb.is_some_and(|(place, verb)| {
                verb.is(Role::Gain)
                    && (verb.text.ends_with('s') || verb.text.ends_with("ing"))
                    && (self.at < place || verb.mood.clause == self.token.mood.clause)
            })
    }

    pub fn of_cards(&self) -> Option<bool> {
        let (mood, holder, is_card) = (self.mood(), self.holder(), self.role == Role::Card);
        let has = |holder| self.holds(holder, Truth::HAS);
        let is_share = self
            .sentence
            .clause(self.at)
            .any(|(_, it)| it.number.is_some_and(|number| number.unit == "share"));
        // The parts of a range are listed over several clauses.
        let is_part = self.holds(Holder::Them, Truth::MAY_GET);
        let is_of_range = self.sentence.tokens.iter().any(|it| {
            let is_near = it.mood.clause == mood.clause || is_part && it.mood.clause < mood.clause;
            is_near && it.is(Role::Slight) && it.mood.resumes.is_none()
        });
        let has_a_share =
            self.rest().next().and_then(|it| it.number).is_some_and(|it| it.unit == "share");
        let is_frequent =
            self.sentence.clause(self.at).any(|(at, it)| at < self.at && it.is(Role::Often));
        let is_range = mood.is_hedged
            || is_part && (has_a_share || is_frequent)
            || mood.is_supposed
            || mood.resumes.is_some()
            || is_of_range
            || is_share && holder == Holder::Them;
        let threatens =
            self.rest().take(3).any(|token| token.is_any(&[Role::Hedge, Role::Can, Role::Better]));
        let before = self.sentence.previous_past(self.at, &[Role::Article]);
        if !is_card
            && (mood.is_definition
                || before.is_some_and(|(_, it)| it.is(Role::Than) || it.text == "every"))
        {
            return None;
        }
        // In "an eight-high straight" the claim is the straight.
        let is_height = self.token.ids(Role::Hand).any(|id| family(id) == "high");
        if is_height && self.sentence.tokens.get(self.at + 1).is_some_and(|it| it.is(Role::Hand)) {
            return None;
        }
        let owner = self.sentence.previous_past(self.at, &[Role::Filler]);
        let is_owned = owner.is_some_and(|(_, it)| it.is(Role::Possessive));
        // "Behind Priya's pair of queens" takes it for granted, as does "it missed your ace".
        if is_owned
            && holder == Holder::Them
            && self.role == Role::Hand
            && !is_share
            && !mood.is_supposed
        {
            return Some(false);
        }
        if is_owned && holder == Holder::You && has(Holder::You) {
            return Some(true);
        }
        // "Chase your flush" hopes for one, but "chase your gutshot" says that there is one.
        let is_draw = self.token.ids(Role::Hand).any(|id| DRAWS.iter().any(|it| id.ends_with(it)));
        if is_owned && holder == Holder::You && is_draw && !mood.is_supposed {
            return Some(false);
        }
        if holder != Holder::Them && self.is_to_come() {
            let is_possible = has(Holder::Nobody) || self.holds(Holder::You, Truth::MAY_GET);
            return (!mood.is_negated && !is_possible).then_some(false);
        }
        let is_asked = self.token.terms().any(|term| self.facts.asked.contains(&term));
        if is_card && !self.was_dealt_by_then() {
            return Some(false);
        }
        let is_with = before.is_some_and(|(_, it)| it.is(Role::With));
        // "Position cannot rescue a weak hand" is true of any such hand.
        let is_indefinite = owner.is_some_and(|(_, it)| it.text.eq_ignore_ascii_case("a"))
            && before
                .is_some_and(|(_, it)| !it.is_any(&[Role::Is, Role::Colon, Role::Link, Role::And]));
        let is_of_any_hand =
            self.sentence.is_general(self.at) || (is_share || is_indefinite) && !is_with;
        let is_true = match holder {
            // A card in sight cannot be theirs, and nothing else about their cards is known.
            Holder::Them if is_card && mood.resumes.is_some() && has(Holder::Nobody) => true,
            Holder::Them if is_card && has(Holder::Nobody) => return Some(mood.is_negated),
            Holder::Them if is_card || self.is_guessed() && !is_share => return Some(false),
            Holder::Them if is_range || threatens => return mood.is_hedged.then_some(true),
            Holder::Them if self.role == Role::Class && !self.follows_having() => return None,
            Holder::Them if !self.follows_having() && self.holds(Holder::Them, Truth::MAY_GET) => {
                return None;
            }
            // "His bet gives the gutshot its price"
            Holder::Them if has(Holder::You) && !self.follows_having() => true,
            Holder::Them => return Some(false),
            Holder::You if self.role == Role::Class && !has(holder) && !self.follows_having() => {
                return None;
            }
            // "You beat a lesser pair"
            Holder::You
                if !is_card && !has(holder) && before.is_some_and(|(_, it)| it.is(Role::Hedge)) =>
            {
                return None;
            }
            Holder::You => has(Holder::You),
            Holder::Board if is_card || self.is_placed() && !is_range => has(Holder::Board),
            Holder::Board if is_range || self.role == Role::Class => return None,
            Holder::Board => has(Holder::Board) || !mood.is_negated && has(Holder::You),
            Holder::Nobody if is_card => has(Holder::Nobody),
            Holder::Nobody if is_of_any_hand && self.holds(Holder::Them, Truth::MAY_GET) => {
                return (has(Holder::You) && !mood.is_negated).then_some(true);
            }
            Holder::Nobody if mood.is_negated => has(Holder::You),
            Holder::Nobody if has(Holder::Nobody) => true,
            Holder::Nobody
                if is_range || threatens && !is_with || is_asked || self.role == Role::Class =>
            {
                return None;
            }
            Holder::Nobody => false,
        };
        Some(is_true != mood.is_negated)
    }

    /// "The river is the 3♦" names the street as well as the card.
    fn was_dealt_by_then(&self) -> bool {
        let between = [Role::Article, Role::Is, Role::Gain, Role::Filler, Role::Card];
        // "The 3♦ on the river"
        let is_dealt_on = self.holds(Holder::Board, Truth::HAS)
            && self.sentence.tokens.get(self.at + 1).is_some_and(|it| it.is(Role::Onto));
        let after = self.sentence.next_past(self.at, &[Role::Onto, Role::Article]);
        let street = after
            .filter(|(_, it)| is_dealt_on && it.is(Role::Street))
            .or(self.sentence.previous_past(self.at, &between))
            .and_then(|(_, it)| it.id(Role::Street).filter(|_| it.is(Role::Board)));
        street.zip(self.token.id(Role::Card)).is_none_or(|(street, card)| {
            self.facts.holds(Holder::Board, Truth::HAS, &format!("{card} {street}"))
        })
    }

    /// "She probably has a flush" names no range. The kinds of hand that the sheet gives shares of may
    /// be called likely.
    fn is_guessed(&self) -> bool {
        let mut earlier = self.sentence.clause(self.at).filter(|&(at, _)| at < self.at);
        let mood = self.token.mood;
        // "It was not safe when Ruth has pocket queens" supposes nothing.
        let is_exact =
            self.token.ids(Role::Hand).any(|id| ["pocket", "start"].contains(&family(id)));
        let is_asserted = if mood.is_supposed {
            is_exact && !mood.is_hedged && earlier.any(|(_, it)| it.text == "when")
        } else {
            earlier.any(|(_, it)| it.ids(Role::Hedge).any(|id| id == "sure"))
        };
        self.role == Role::Hand
            && self.follows_having()
            && is_asserted
            && !self.holds(Holder::Them, Truth::MAY_GET)
    }

    /// "You have kings", as against "you can fold out kings".
    fn follows_having(&self) -> bool {
        let skipped = [Role::Article, Role::Filler];
        // "You have two pair, aces and queens"
        let named = self
            .sentence
            .previous_past(self.at, &[Role::Comma, Role::Colon, Role::And, Role::Class]);
        let spells_out = self.token.ids(Role::Class).any(|id| family(id) == "several")
            && named.is_some_and(|(_, it)| it.is(Role::Hand) && it.mood.holder == Holder::You);
        spells_out
            || self.sentence.previous_past(self.at, &skipped).is_some_and(|(_, before)| {
                before.is_any(&[Role::You, Role::With, Role::Gain, Role::Onto])
                    || before.is(Role::And)
                        && !self.sentence.clause(self.at).any(|(_, it)| it.is(Role::Class))
                    || before.ids(Role::Link).any(|id| id == Truth::HAS)
            })
    }
}
