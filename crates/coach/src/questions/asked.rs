//! What a question asks for.

use holdem::Category;

use super::classifier;
use super::hearing::Heard;
use super::topics::Topic;
use crate::glossary::Term;

/// Under this score the question is not understood.
const LEAST_SCORE: f32 = -0.75;
/// With less of a lead over the next topic, the answer says what it took the question to be.
const SURE_LEAD: f32 = 0.45;
/// These come into many a question about another word.
const EVERYDAY: &str = "poker hand bet pot chips call fold check raise action the turn open";

#[derive(Debug)]
pub(super) enum Asked {
    Meaning(Vec<&'static Term>),
    /// Which of two classes of hand wins.
    Comparison(Category, Category),
    Topic(&'static Topic),
    /// With a term that was in it, if any was.
    Unclear(Option<&'static Term>),
}

const CLASSES: [(&str, Category); 9] = [
    ("high card", Category::HighCard),
    ("pair", Category::Pair),
    ("two pair", Category::TwoPair),
    ("three of a kind", Category::ThreeOfAKind),
    ("straight", Category::Straight),
    ("flush", Category::Flush),
    ("full house", Category::FullHouse),
    ("four of a kind", Category::FourOfAKind),
    ("straight flush", Category::StraightFlush),
];

pub(super) fn class(term: &Term) -> Option<Category> {
    let name = match term.name {
        "set" | "trips" => "three of a kind",
        "royal flush" => "straight flush",
        "top pair" | "overpair" | "pocket pair" => "pair",
        name => name,
    };
    CLASSES.iter().find(|(listed, _)| *listed == name).map(|&(_, class)| class)
}

impl Asked {
    /// With whether it is sure.
    pub fn of(heard: &Heard) -> (Self, bool) {
        let terms: Vec<&'static Term> = heard.terms.iter().map(|&(_, term)| term).collect();
        let is_telling =
            |term: &&Term| !format!(" {EVERYDAY} ").contains(&format!(" {} ", term.name));
        let mut chief: Vec<&'static Term> = terms.iter().copied().filter(is_telling).collect();
        if chief.is_empty() || (chief.len() == 1 && heard.has("difference|same")) {
            chief = terms
                .iter()
                .copied()
                .filter(|term| term.name != "poker" || terms.len() == 1)
                .collect();
        }
        let classes: Vec<Category> = terms.iter().filter_map(|term| class(term)).collect();
        let asked = |label: &str| match (label, &classes[..]) {
            ("meaning", _) => (1..=3).contains(&chief.len()).then(|| Self::Meaning(chief.clone())),
            ("comparison", &[first, second, ..]) if first != second => {
                Some(Self::Comparison(first, second))
            }
            ("comparison", _) => Topic::by_id("rankings").map(Self::Topic),
            ("unclear", _) => Some(Self::Unclear(None)),
            _ => Topic::by_id(label).map(Self::Topic),
        };
        let mut possible = classifier::ranked(heard)
            .into_iter()
            .filter_map(|(label, score)| Some((asked(label)?, score)));
        match possible.next().zip(possible.next()) {
            Some(((asked, score), (_, next)))
                if score >= LEAST_SCORE && 2 * heard.strange < heard.stems.len() =>
            {
                (asked, score - next >= SURE_LEAD)
            }
            _ => (Self::Unclear(chief.first().copied()), true),
        }
    }

    /// What it was taken to be, for an answer that is not sure.
    pub fn hedge(&self) -> Option<String> {
        let gist = match self {
            Self::Meaning(_) => "what a word means",
            Self::Comparison(..) => "which hand wins",
            Self::Topic(topic) => topic.gist,
            Self::Unclear(_) => return None,
        };
        Some(format!("I am not sure that I understood. If you are asking {gist}:"))
    }

    /// "term:flush", "comparison", a topic's id, or "unclear".
    pub fn id(&self) -> String {
        match self {
            Self::Meaning(terms) => {
                format!("term:{}", terms.iter().map(|term| term.name).collect::<Vec<_>>().join("+"))
            }
            Self::Comparison(..) => "comparison".into(),
            Self::Topic(topic) => topic.id.into(),
            Self::Unclear(_) => "unclear".into(),
        }
    }
}
