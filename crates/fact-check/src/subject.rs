//! Whom or what a number is said of. A figure fits unless the nearest words are about something else
//! of its kind.

use super::facts::family;
use super::mentions::Mention;
use super::sentence::{Sentence, Token};
use super::{Facts, Figure, Holder, Ranked, Role};

/// How many tokens after a number its subject may come.
const MOVE_REACH: usize = 8;
const THING_REACH: usize = 3;

pub(super) struct Subjects<'a> {
    pub sentence: &'a Sentence,
    pub mentions: &'a [Mention],
    /// The moves that the reply spoke of last.
    pub focus: &'a [usize],
    pub facts: &'a Facts,
}

/// A token's place, and the ids that it could stand for.
type Named = (usize, Vec<String>);

impl Subjects<'_> {
    pub fn fit(&self, at: usize, figure: &Figure) -> bool {
        !self.is_outdated(at, figure)
            && !self.is_anothers_change(at, figure)
            && figure.about.iter().all(|id| match family(id) {
                "holder" => self.is_holder(at, id),
                "move" => self.is_move(at, id, figure),
                "word" => id
                    .strip_prefix("word.")
                    .is_some_and(|word| self.sentence.text.to_lowercase().contains(word)),
                "rival" => self.is_rival(id),
                // A card's power is not a lane's.
                "lane" if figure.measure == "count.lane" && self.is_of_a_piece(at) => false,
                "lane"
                    if self.sentence.has(Role::Lane)
                        && self.is_of_a_piece(at)
                        && self.is_boost(at) =>
                {
                    false
                }
                _ => self.is_thing(at, id),
            })
    }

    /// "It takes the lane 4 to 2" gives the score after the move, and not the one on the board.
    fn is_outdated(&self, at: usize, figure: &Figure) -> bool {
        let is_effect = self.sentence.tokens[at].mood.link.is_some_and(|(link, actor)| {
            let link = &self.sentence.tokens[link];
            actor == Holder::Nobody
                && link.text.ends_with('s')
                && !link.ids(Role::Measure).any(|id| family(id) == "pair")
        });
        // As does "it puts you ahead by 1".
        let is_result = self
            .sentence
            .clause(at)
            .any(|(place, it)| place < at && it.is(Role::Gain) && it.is(Role::Standing));
        (is_effect && figure.measure == "pair.score"
            || is_result && family(figure.measure) == "count")
            && !self.focus.is_empty()
            && figure.about.iter().all(|id| family(id) != "move")
    }

    /// "Raises Reno from 3 to 6" is Reno's change, and not the score's.
    fn is_anothers_change(&self, at: usize, figure: &Figure) -> bool {
        let owner = self.sentence.previous_past(at, &[Role::Leading, Role::Onto, Role::Tile]);
        figure.measure == "pair.change"
            && owner.is_some_and(|(_, it)| it.is(Role::Piece))
            && figure.about.iter().all(|id| family(id) != "piece")
    }

    /// "Gives Vincent +2 power", as against "Vincent adds 2 power".
    fn is_boost(&self, at: usize) -> bool {
        self.sentence.tokens[at].text.starts_with(['+', '-'])
    }

    fn is_of_a_piece(&self, at: usize) -> bool {
        let says_power = |(_, it): (usize, &Token)| it.text == "power";
        let follows_piece = self.sentence.tokens[..at].last().is_some_and(|it| it.is(Role::Piece));
        (follows_piece || self.sentence.has(Role::Piece) && !self.sentence.has(Role::Lane))
            && self.sentence.clause(at).any(says_power)
    }

    /// The top move's lead is over one other, which must be among any that are named.
    fn is_rival(&self, id: &str) -> bool {
        let named = self.moves();
        let mut others =
            named.iter().flat_map(|(_, ids)| ids).filter(|it| **it != Figure::of_move(0));
        others.clone().next().is_none() || others.any(|it| id.strip_prefix("rival.") == Some(it))
    }

    fn is_holder(&self, at: usize, id: &str) -> bool {
        let mood = self.sentence.tokens[at].mood;
        let next =
            self.sentence.next_past(at, &[Role::Filler, Role::Article]).map(|(_, next)| next);
        let is_given = |role| next.is_some_and(|next| next.is(role) && !next.is(Role::Against));
        match mood.holder {
            // "The top 21% that the chart raises"
            _ if is_given(Role::Engine) && id == Figure::THEIRS => true,
            _ if is_given(Role::You) => id == Figure::YOURS,
            _ if is_given(Role::Them) => id != Figure::ONLY_THEIRS || mood.holder != Holder::You,
            Holder::You => id == Figure::YOURS,
            Holder::Them if self.is_answered(at) || self.is_beaten(at) => id != Figure::ONLY_THEIRS,
            Holder::Them if mood.resumes.is_none() => id != Figure::YOURS,
            _ => id != Figure::ONLY_THEIRS,
        }
    }

    /// In "kings beat her range 90% of the time" the share is the player's.
    fn is_beaten(&self, at: usize) -> bool {
        let mut earlier = self.sentence.clause(at).filter(|&(place, _)| place < at);
        earlier.any(|(_, it)| {
            it.is_any(&[Role::Better, Role::Worse, Role::Standing])
                && it.mood.holder != Holder::Them
        })
    }

    /// In "she folds to a bet of 40" the bet is the player's.
    fn is_answered(&self, at: usize) -> bool {
        let mut earlier =
            self.sentence.clause(at).filter(|&(place, _)| place < at).map(|(_, it)| it);
        earlier.any(|it| it.is_any(&[Role::Does, Role::Verb]))
            && earlier.any(|it| it.is(Role::Verb))
    }

    /// A number belongs to the move before it, unless the words between turn to another.
    fn is_move(&self, at: usize, id: &str, figure: &Figure) -> bool {
        let (tokens, mut named) = (&self.sentence.tokens, self.moves());
        // Only a bet has a share of folds, so "gets them to fold 40%" is not about folding.
        let is_share = family(figure.measure) == "share";
        let has_one = |id: &String| {
            self.facts
                .figures
                .iter()
                .any(|it| it.measure == figure.measure && it.about.contains(id))
        };
        named.retain(|(_, ids)| !is_share || ids.iter().any(has_one));
        let is_it = |(_, ids): &Named| ids.iter().any(|other| other == id);
        let before = named.iter().rfind(|&&(place, _)| place < at);
        let after = named.iter().find(|&&(place, _)| {
            (at..=at + MOVE_REACH).contains(&place)
                && tokens[place].mood.clause == tokens[at].mood.clause
        });
        if before.into_iter().chain(after).any(is_it) {
            return true;
        }
        let between = &tokens[before.map_or(0, |&(place, _)| place + 1)..at];
        let previous = self.sentence.previous_past(at, &[Role::Roughly, Role::Filler]);
        // "+3 against +1", "2.5 and 2.7": the second number is another's, who need not be named.
        let contrasts = between.iter().any(|it| it.number.is_some())
            && previous.is_some_and(|(_, it)| {
                it.is_any(&[Role::Against, Role::Than, Role::Open])
                    || it.is(Role::And) && figure.measure != "count.reply"
            });
        // A move has one worth, so a second is of a move whose name is not known.
        let is_worth =
            |it: &Token| it.number.is_some_and(|it| it.unit == "blinds" || it.precision < 0.25);
        let is_second = is_worth(&tokens[at]) && between.iter().any(is_worth);
        if after.is_none()
            && (contrasts || is_second || between.iter().any(|it| it.is(Role::Other)))
        {
            return true;
        }
        let is_in_focus = self.focus.iter().any(|&index| Figure::of_move(index) == id);
        let Some(&(place, _)) = before else {
            // How things would stand after a move is no fact of the board until it is spoken of.
            let is_general = match family(figure.measure) {
                "blinds" => true,
                "share" => {
                    !self.focus.iter().any(|&index| has_one(&Figure::of_move(index)))
                        && (figure.about.len() == 1 || self.sentence.has(Role::Overrule))
                }
                _ => {
                    self.focus.is_empty()
                        && figure.about.len() == 1
                        && !self.sentence.has(Role::Now)
                }
            };
            return is_in_focus && !(is_share && after.is_some()) || is_general && after.is_none();
        };
        let is_compared = self.mentions.iter().any(|it| it.at == place && it.is_compared);
        let turns = between.iter().any(|it| it.is_any(&[Role::Anaphor, Role::Break]));
        (is_compared || turns) && (is_in_focus || named.iter().any(is_it))
    }

    /// Of a lane, a tile, a piece or an opponent.
    fn is_thing(&self, at: usize, id: &str) -> bool {
        let (tokens, named) = (&self.sentence.tokens, self.things(family(id)));
        let is_in_clause = |place: usize| tokens[place].mood.clause == tokens[at].mood.clause;
        let before = named.iter().rfind(|&&(place, _)| place < at);
        let after = named.iter().find(|&&(place, _)| {
            (at + 1..=at + THING_REACH).contains(&place) && is_in_clause(place)
        });
        if id == Figure::ALL_LANES {
            let is_its_score = |&(place, _): &Named| is_in_clause(place) || place + 2 == at;
            return !before.into_iter().chain(after).any(is_its_score);
        }
        // In "Ogre lifts Reno by 2" and "Theo and Cleo have 14% and 9%", either could own the figure.
        let is_paired = |place: usize| {
            tokens.get(place + 1).is_some_and(|it| it.is(Role::And))
                && before.is_some_and(|&(nearest, _)| nearest == place + 2)
        };
        // As could either in "Theo and Cleo ..., with draws at 14% and 9%".
        let is_listed = matches!(tokens.get(at + 1..at + 3), Some([and, next]) if and.is(Role::And) && next.number.is_some());
        let others = named.iter().filter(|&&(place, _)| {
            family(id) == "piece" || is_listed && family(id) == "name" || is_paired(place)
        });
        let mut near = before.into_iter().chain(after).chain(others).peekable();
        match near.peek() {
            Some(_) => near.any(|(_, ids)| ids.iter().any(|other| other == id)),
            // "Its aura" is that of the card just spoken of.
            None if family(id) == "piece" && !self.focus.is_empty() && tokens[0].text == "Its" => {
                let moves = self.focus.iter().filter_map(|&index| self.facts.moves.get(index));
                moves.flat_map(|it| &it.names).any(|name| name == id)
            }
            None => !self.is_elsewhere(at, id),
        }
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
            let meant = if is_top { Some(0) } else { self.facts.played.filter(|_| is_yours) };
            named.extend(meant.map(|index| (place, ids(&[index]))));
        }
        for (place, token) in self.sentence.tokens.iter().enumerate() {
            // "Betting 110 or 165"
            let size = token.number.filter(|it| it.unit == "count").map(|it| ("count", it.value));
            let has_size = |ranked: &Ranked| size.is_some_and(|size| ranked.sizes.contains(&size));
            let follows_and = place > 0 && self.sentence.tokens[place - 1].is(Role::And);
            let sized = self.facts.moves.iter().position(has_size).filter(|_| follows_and);
            let listed = named.iter().rfind(|(at, _)| *at < place).map(|(_, ids)| ids.clone());
            named.extend(
                sized.zip(listed).map(|(index, listed)| (place, [ids(&[index]), listed].concat())),
            );
        }
        named.sort_by_key(|&(place, _)| place);
        named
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
            "lane" => Role::Tile,
            "tile" => Role::Lane,
            _ => return false,
        };
        self.sentence.clause(at).any(|(place, token)| {
            let is_whole_game =
                other == Role::Tile && token.ids(Role::Topic).any(|id| id == "whole");
            let is_a_lane = other == Role::Lane && token.text == "lane";
            token.is(other) && !is_played_on(place) || is_whole_game || is_a_lane
        })
    }
}
