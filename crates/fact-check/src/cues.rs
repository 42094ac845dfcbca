//! Which words of a sentence say what a number measures.

use super::Role;
use super::facts::family;
use super::figures::Said;
use super::number::Number;
use super::sentence::Token;

/// In tokens.
const NEAR: usize = 3;

/// The places of the words that name a number's measure.
pub(super) enum Cues {
    /// It must be of a measure that one of these names.
    Binding(Vec<usize>),
    /// These may name its measure, but nothing ties it to them.
    Loose(Vec<usize>),
}

impl Said<'_> {
    pub fn cues(self) -> Cues {
        let tokens = &self.sentence.tokens;
        let (before, after) = (self.cues_before(), self.cues_after());
        let anywhere =
            || (0..tokens.len()).filter(|&at| self.is_measured_by(&tokens[at])).collect();
        // A count with a decimal point is exact enough to say which figure it is.
        // So is a worth with its sign.
        let is_signed = self.number.unit == "blinds" && tokens[self.at].text.starts_with('+');
        let named = self.sentence.previous_past(self.at, &[Role::Filler, Role::Is]);
        // But a margin is whole, unless it is the one between two moves.
        let is_margin = named.is_some_and(|(_, it)| it.text == "margin")
            && tokens[self.at].text.starts_with(['+', '-']);
        if is_signed
            || self.number.unit == "count" && self.number.precision < 0.25 && !is_margin
            || self.sentence.is_elliptical(self.at)
        {
            return Cues::Loose(anywhere());
        }
        // "The margin is ..., and yours is +2"
        let is_of_margins = |cue: &usize| {
            tokens[*cue].ids(Role::Measure).any(|id| ["count.margin", "count.reply"].contains(&id))
        };
        let margins: Vec<usize> = (0..self.at).filter(is_of_margins).collect();
        let owner = self.sentence.previous_past(self.at, &[Role::Filler, Role::Is, Role::Now]);
        if !margins.is_empty() && owner.is_some_and(|(_, it)| it.text == "yours") {
            return Cues::Binding(margins);
        }
        // "From 0-3 to 4-3" gives two scores, and "from 0 to 3" one change.
        if self.number.unit == "pair"
            && !tokens[self.at].text.contains("to")
            && tokens[..self.at].last().is_some_and(|it| it.text == "from")
        {
            return Cues::Loose(anywhere());
        }
        // "A score of 5 to your 3" gives two of a kind.
        let to =
            self.sentence.previous_past(self.at, &[Role::Possessive, Role::Them, Role::Article]);
        if let Some((to, _)) = to.filter(|(to, it)| it.text == "to" && to + 1 < self.at)
            && let Some((at, first)) = self.sentence.previous_past(to, &[Role::Unit])
            && let Some(number) =
                first.number.filter(|it| it.unit == "count" && self.number.unit == "count")
        {
            return Said { at, number, ..self }.cues();
        }
        // "Bruno's 47", "your 7%": the owner says what it is.
        if after.is_empty() && tokens[..self.at].last().is_some_and(|it| it.is(Role::Possessive)) {
            return Cues::Loose(anywhere());
        }
        // "4 points ahead even after their best reply"
        let rest = self.sentence.clause(self.at).filter(|&(at, _)| at > self.at);
        let mut phrase =
            rest.take_while(|(_, it)| it.is_any(&[Role::Measure, Role::Unit, Role::Filler]));
        let is_reply = |it: &Token| {
            it.is(Role::Overrule) && it.ids(Role::Measure).any(|id| id == "count.reply")
        };
        if let Some((cue, _)) = phrase.find(|&(at, it)| is_reply(it) && self.trails(at, it)) {
            return Cues::Binding(vec![cue]);
        }
        let overrules = |cue: &&usize| tokens[**cue].is(Role::Overrule);
        let overruling: Vec<usize> =
            before.iter().chain(&after).filter(overrules).copied().collect();
        if !overruling.is_empty() {
            // "Into three opponents"
            let counted = after.into_iter().filter(|_| self.number.is_spelt);
            return Cues::Binding(overruling.into_iter().chain(counted).collect());
        }
        // "Ahead by 1" is a lead, whatever else "by" can measure.
        let is_lead = |it: &Token| {
            it.ids(Role::Measure).any(|id| ["count.lead", "count.deficit"].contains(&id))
        };
        if matches!(&tokens[..self.at], [.., lead, by] if by.text == "by" && is_lead(lead)) {
            return Cues::Binding(vec![self.at - 2]);
        }
        let skipped = [Role::Roughly, Role::Filler, Role::Open];
        let adjoins = |cue: usize| {
            let between = &tokens[cue.min(self.at) + 1..cue.max(self.at)];
            between.iter().all(|it| it.is_any(&skipped))
        };
        // A vague word binds only the number beside it, and a preposition not even that.
        let is_firm = |&cue: &usize| {
            let token = &tokens[cue];
            let is_equity = token.is(Role::Against) && cue > self.at && self.number.unit == "share";
            is_equity
                || !token.is_any(&[Role::Slight, Role::Unit])
                    && token.id(Role::Vague).is_none_or(|id| id.is_empty() && adjoins(cue))
        };
        let adjoining = before.iter().copied().find(|cue| adjoins(*cue) && is_firm(cue));
        if after.iter().any(is_firm) {
            // "Has a strong hand 30% against you"
            let yields = after.iter().all(|&cue| tokens[cue].is(Role::Against));
            let earlier = if yields { before } else { adjoining.into_iter().collect() };
            // "A 40% chance that they fold": what follows says what it is a chance of.
            let is_completed = after.last().and_then(|cue| tokens.get(cue + 1)).is_some_and(|it| {
                self.number.unit == "share"
                    && (it.is(Role::Them) || ["that", "of", "to"].contains(&it.text.as_str()))
            });
            let rest = if is_completed { self.cues_in_rest_of_clause() } else { Vec::new() };
            return Cues::Binding([after, earlier, rest].concat());
        }
        // "Cuts a margin of +13 to +1": the word is the first number's.
        let is_outcome = self.sentence.previous_past(self.at, &[Role::Roughly, Role::Filler]);
        if is_outcome.is_some_and(|(_, it)| ["to", "into"].contains(&it.text.as_str()))
            && self.sentence.clause(self.at).any(|(at, it)| at < self.at && it.number.is_some())
        {
            return Cues::Loose(anywhere());
        }
        // "A strong hand 77% of the time", "a margin of +9", "Otto's bet of 136".
        let is_exact = |&cue: &usize| match self.number.unit {
            "count" if tokens[cue].is(Role::Did) => true,
            "count" | "share" => !tokens[cue].is_any(&[Role::Vague, Role::Leading, Role::Slight]),
            // "Calling 10 gave up 1 big blind" is no price.
            "blinds" => {
                let is = |measure| tokens[cue].ids(Role::Measure).any(|id| id == measure);
                is("blinds.loss") && !is("blinds.call") && !tokens[cue].is(Role::Vague)
            }
            _ => false,
        };
        if let Some(cue) = adjoining.filter(is_exact) {
            // "Their best reply swings the margin to -2"
            let replies = before
                .into_iter()
                .filter(|&it| tokens[it].ids(Role::Measure).any(|id| id == "count.reply"));
            return Cues::Binding([cue].into_iter().chain(after).chain(replies).collect());
        }
        // Amounts are of so many kinds that a word at any distance is as likely to be about another.
        let binds = |cue: &usize| match self.number.unit {
            "count" if tokens[*cue].is(Role::Leading) => is_firm(cue) && adjoins(*cue),
            "count" | "blinds" => is_firm(cue) && cue + NEAR >= self.at,
            _ => is_firm(cue),
        };
        if before.iter().any(binds) {
            let reach = if self.number.unit == "count" { 2 * NEAR } else { usize::MAX };
            let near = before.into_iter().filter(|cue| self.at - cue <= reach);
            return Cues::Binding(near.chain(after).chain(self.cues_in_rest_of_clause()).collect());
        }
        Cues::Loose(anywhere())
    }

    fn is_measured_by(self, token: &Token) -> bool {
        token.ids(Role::Measure).any(|id| family(id) == self.number.unit)
    }

    /// In its clause and since the last number that could have used them, the nearest first.
    pub fn cues_before(self) -> Vec<usize> {
        let tokens = &self.sentence.tokens;
        let earlier = tokens.iter().enumerate().take(self.at).rev();
        let own = earlier.take_while(|(_, it)| {
            let is_like = |other: Number| other.unit == self.number.unit || other.unit != "count";
            it.number.is_none_or(|other| other.is_spelt || !is_like(other))
                && !it.is_any(&[Role::Break, Role::And])
        });
        // "If called, you have 8%": a condition reaches past its comma.
        let reaches = |token: &Token| {
            token.mood.clause == tokens[self.at].mood.clause
                || token.is(Role::Overrule) && token.is(Role::If)
        };
        // In "11 outs for 15" the word is the first number's.
        let is_taken = |cue: usize| {
            tokens[..cue].last().is_some_and(|it| it.number.is_some_and(|it| it.unit == "count"))
                && tokens.get(cue + 1).is_some_and(|it| it.text == "for")
        };
        let cues = own.filter(|(_, it)| self.is_measured_by(it) && reaches(it));
        cues.map(|(cue, _)| cue).filter(|&cue| !is_taken(cue)).collect()
    }

    /// "9 clean outs", "the 25% you need". A slight word yields to the next: "6 points stronger", "a
    /// quarter of her range is a draw".
    pub fn cues_after(self) -> Vec<usize> {
        let skipped =
            [Role::Filler, Role::Article, Role::You, Role::Them, Role::Unit, Role::Possessive];
        let mut cues = Vec::new();
        for (place, token) in self.sentence.clause(self.at).filter(|&(at, _)| at > self.at).take(6)
        {
            let trails = self.trails(place, token);
            if trails && !token.is_any(&[Role::Unit, Role::Slight]) {
                return vec![place];
            } else if trails {
                cues.push(place);
            } else if token.is(Role::Against)
                || !token.is_any(&skipped)
                    && !token.is(Role::Open)
                    && (cues.is_empty() || !token.is(Role::Is))
            {
                break;
            }
        }
        cues
    }

    fn cues_in_rest_of_clause(self) -> Vec<usize> {
        let rest = self.sentence.clause(self.at).filter(|&(at, _)| at > self.at);
        let own = rest.take_while(|(_, it)| it.number.is_none() && !it.is(Role::Against));
        own.filter(|&(place, it)| self.trails(place, it)).map(|(place, _)| place).collect()
    }

    /// In "for 20 call 60" the word belongs to the next number.
    fn trails(self, place: usize, token: &Token) -> bool {
        let next = self.sentence.next_past(place, &[Role::Filler, Role::Roughly, Role::Article]);
        self.is_measured_by(token)
            && !token.is_any(&[Role::Leading, Role::Onto])
            && (token.is(Role::Unit) || next.is_none_or(|(_, next)| next.number.is_none()))
    }
}
