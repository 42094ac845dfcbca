//! Sends each thing that a sentence names to its check, and checks types and standings.

use super::facts::family;
use super::mood::Mood;
use super::sentence::{Sentence, THINGS, Token, VERBS};
use super::{Checked, Facts, Fault, Holder, Role, Truth};

/// `focus` is the moves that the reply spoke of last, whose effects it may be describing.
pub(super) fn check(sentence: &Sentence, focus: &[usize], facts: &Facts) -> Checked {
    let mut confirmed = 0;
    for (at, token) in sentence.tokens.iter().enumerate() {
        let Some(role) = THINGS.into_iter().find(|&role| token.is(role)) else { continue };
        let claim = Claim { sentence, at, token, role, facts };
        let (verdict, fault) = match role {
            Role::Hand | Role::Class if claim.is_loosely_denied() => continue,
            Role::Card => (claim.of_cards(), Fault::Card),
            Role::Hand | Role::Class => (claim.of_cards(), Fault::Hand),
            Role::Type => (claim.of_type(), Fault::Type),
            Role::Standing => (claim.of_standing(focus), Fault::Position),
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
pub(super) struct Claim<'a> {
    pub sentence: &'a Sentence,
    pub at: usize,
    pub token: &'a Token,
    pub role: Role,
    pub facts: &'a Facts,
}

impl Claim<'_> {
    pub fn holds(&self, holder: Holder, link: &str) -> bool {
        self.token
            .ids(self.role)
            .any(|id| self.sentence.holds(self.at, holder, link, id, self.facts))
    }

    /// The mood, in which a denial does not reach past a move: "do not bluff a Maniac" says that there
    /// is one.
    pub fn mood(&self) -> Mood {
        let is_past_a_move = self
            .since_denial()
            .any(|it| it.is_any(&VERBS) || it.is(Role::Against) || it.text == "let");
        Mood { is_negated: self.token.mood.is_negated && !is_past_a_move, ..self.token.mood }
    }

    /// "It does not take a genius to like top pair" denies something else.
    fn is_loosely_denied(&self) -> bool {
        let unknown = self.since_denial().filter(|it| it.senses.is_empty() && it.number.is_none());
        self.mood().is_negated && unknown.count() > 1
    }

    fn since_denial(&self) -> impl Iterator<Item = &Token> {
        self.sentence.tokens[..self.at].iter().rev().take_while(|it| !it.is(Role::Not))
    }

    /// The tokens of the clause after this one and any listed with it.
    pub fn rest(&self) -> impl Iterator<Item = &Token> {
        let after = self.sentence.clause(self.at).filter(|&(at, _)| at > self.at).map(|(_, it)| it);
        after.skip_while(|token| {
            token.is_any(&THINGS) || token.is_any(&[Role::And, Role::Comma, Role::Article])
        })
    }

    /// Not even a guess may name a type that the player has not been shown.
    fn of_type(&self) -> Option<bool> {
        let mood = self.mood();
        let is_habit = self.token.ids(Role::Type).all(|id| family(id) == "habit");
        // "Limping behind Ruth feels cautious" describes the move.
        let is_of_a_move = is_habit
            && self.sentence.clause(self.at).next().is_some_and(|(_, it)| it.is(Role::Doing))
            && self
                .sentence
                .previous_past(self.at, &[Role::Filler])
                .is_some_and(|(_, it)| it.is(Role::Is));
        let is_of_them = mood.holder == Holder::Them && !is_of_a_move
            || self.rest().take(2).any(|it| it.is(Role::Them));
        let is_asked = self.token.terms().any(|term| self.facts.asked.contains(&term));
        if mood.is_definition
            || !is_of_them && (is_habit || is_asked)
            || self.sentence.has(Role::Unseen) && mood.is_supposed
        {
            return None;
        }
        Some(self.holds(Holder::Them, Truth::HAS) != mood.is_negated)
    }

    /// "You stay ahead even after their best reply."
    fn of_answered_standing(&self, focus: &[usize]) -> Option<bool> {
        let holder =
            if self.token.mood.holder == Holder::Them { Holder::Them } else { Holder::You };
        let truths =
            self.token.ids(self.role).flat_map(|id| self.facts.about(Truth::ONCE_ANSWERED, id));
        let mut moves = truths.filter(|it| it.holder == holder).filter_map(|it| it.after);
        let is_true = moves.any(|index| focus.is_empty() || focus.contains(&index));
        Some(is_true != self.token.mood.is_negated)
    }

    fn of_standing(&self, focus: &[usize]) -> Option<bool> {
        let mood = self.token.mood;
        let is_answer = |token: &Token| {
            token.is(Role::Overrule) && token.ids(Role::Measure).any(|id| id == "count.reply")
        };
        let after = self.sentence.clause(self.at).filter(|&(at, _)| at > self.at);
        let mut after = after.take_while(|(_, it)| !it.is_any(&[Role::Standing, Role::And]));
        if after.any(|(_, it)| is_answer(it)) && !self.sentence.has(Role::Lane) {
            return self.of_answered_standing(focus);
        }
        if mood.is_definition
            || mood.is_supposed
            || mood.is_prospect
            || self
                .sentence
                .previous_past(self.at, &[Role::Article])
                .is_some_and(|(_, it)| it.text.starts_with("need"))
            || self.holds(mood.holder, Truth::ARGUABLY)
            || self.sentence.is_later(self.at, self.facts)
        {
            return None;
        }
        // "You are ahead in the top lane" is about the lane.
        // What a move "puts you" is the whole game's, unless its own clause says otherwise.
        let is_result = self.token.is(Role::Gain);
        let joiner = self.sentence.tokens[..self.at].iter().rposition(|it| it.is(Role::And));
        let since = joiner.filter(|_| is_result).unwrap_or(0);
        let is_of_lane = self.sentence.tokens.iter().skip(since).any(|it| {
            let is_place = it.is(Role::Lane) || ["lane", "there"].contains(&it.text.as_str());
            let is_score = is_result && it.number.is_some_and(|it| it.unit == "pair");
            (is_place || is_score) && it.mood.clause == mood.clause
                || is_place && it.text != "there" && it.mood.clause < mood.clause && !is_result
        });
        let counts_lanes =
            self.rest().take(2).any(|it| it.ids(Role::Measure).any(|id| id == "count.lanes"));
        let is_of_moves =
            self.token.is(Role::Than) && self.rest().take(2).any(|it| it.is(Role::Choice));
        if self.token.is(Role::Link)
            && (is_of_moves || is_of_lane || counts_lanes || mood.holder == Holder::Nobody)
        {
            return None;
        }
        // "From the button, fold", and "folding from the hijack".
        let before = self.sentence.previous_past(self.at, &[]).map(|(_, it)| it);
        let sets_scene = self.token.ids(self.role).all(|id| family(id) == "seat")
            && !self.sentence.tokens[..self.at].iter().any(|it| it.is(Role::Them))
            && !self.sentence.clause(self.at).any(|(_, it)| it.is(Role::Them))
            && before.is_none_or(|it| {
                // "A raise from the button" is an opponent's, if one has raised.
                let was_theirs = |id| self.facts.holds(Holder::Them, Truth::DID, id);
                let sizes_own_move =
                    self.at > 1 && self.sentence.tokens[self.at - 2].is(Role::Doing);
                (it.number.is_none() || sizes_own_move || self.sentence.has(Role::Engine))
                    && !it.is_any(&[Role::Did, Role::Article])
                    && (!it.is(Role::Verb) || !mood.is_open && !it.ids(Role::Verb).any(was_theirs))
            });
        let is_denied =
            self.sentence.previous_past(self.at, &[Role::Is, Role::Filler, Role::Article]);
        let is_denied = is_denied.is_some_and(|(_, it)| it.is(Role::Not));
        // "Not in the cutoff's range" denies no seat.
        let owns = |next: &Token| next.text == "'s" || next.is(Role::Slight);
        let is_denied = is_denied && !self.sentence.tokens.get(self.at + 1).is_some_and(owns);
        // "Sami checked to you from the small blind"
        let is_past_object = self.token.text.starts_with("from")
            && mood.subject == Some(Holder::Them)
            && before.is_some_and(|it| it.is(Role::You));
        let is_true = match mood.holder {
            _ if is_past_object => self.holds(Holder::Them, Truth::HAS),
            Holder::You | Holder::Them => self.holds(mood.holder, Truth::HAS),
            _ if self.sentence.is_general(self.at) => return None,
            _ if sets_scene => self.holds(Holder::You, Truth::HAS),
            _ if !self.facts.asked.is_empty() => return None,
            _ => self.holds(Holder::Nobody, Truth::HAS),
        };
        let is_after_move = |link| {
            let mut truths = self.token.ids(self.role).flat_map(|id| self.facts.about(link, id));
            truths.any(|truth| {
                truth.holder == mood.holder
                    && truth.after.is_some_and(|index| focus.is_empty() || focus.contains(&index))
            })
        };
        // "It puts you ahead", "their reply leaves you behind".
        if is_result && !focus.is_empty() {
            let has_reply = self.sentence.tokens[..self.at]
                .iter()
                .any(|it| it.ids(Role::Measure).any(|id| id == "count.reply"));
            let is_true =
                is_after_move(Truth::HAS) || has_reply && is_after_move(Truth::ONCE_ANSWERED);
            return (!mood.is_negated).then_some(is_true);
        }
        Some(is_true != is_denied || mood.is_open && is_after_move(Truth::HAS))
    }
}
