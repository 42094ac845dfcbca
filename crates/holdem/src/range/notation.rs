//! The usual range notation: `QQ+, AKs, A5s-A2s, KQ:0.5, AhKh, 20%, any`, and how other tools write it.

use std::str::FromStr;

use super::Range;
use crate::cards::{CardError, HoleCards, Rank, StartingHand, Suit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("the range holds no hands")]
    Empty,
    #[error(
        "\"{0}\" is not a hand or range: write, for example, AhKh, QQ+, AKs, A5s-A2s, 20% or any"
    )]
    NotARange(String),
    #[error(
        "\"{0}\" does not span one kind of hand: write, for example, 99-55, A5s-A2s or T9s-65s"
    )]
    BadSpan(String),
    #[error("\"{0}\" is not a weight: write a number from 0 to 1, or a percentage, as in AKs:0.5")]
    BadWeight(String),
    #[error(transparent)]
    Card(#[from] CardError),
}

impl FromStr for Range {
    type Err = RangeError;

    /// A later term overrides an earlier one, so `22+, AA:0` is every pair but aces.
    fn from_str(text: &str) -> Result<Self, RangeError> {
        if let Ok(cards) = text.parse() {
            return Ok(Self::only(cards));
        }
        let mut range = Self::empty();
        // GTO+ and Flopzilla weigh a run of terms: `[50.0]JJ,AQs[/50.0]`.
        let mut in_force = 1.0;
        for term in terms(text) {
            let percent = |weight: &str| {
                share(&format!("{}%", weight.trim_end_matches('%')))
                    .ok_or_else(|| RangeError::BadWeight(weight.into()))
            };
            let (hands, weight) =
                match (term.strip_prefix('['), term.split_once(':'), term.split_once('@')) {
                    (Some(tag), ..) => {
                        in_force = if tag.starts_with('/') {
                            1.0
                        } else {
                            percent(tag.trim_end_matches(']'))?
                        };
                        continue;
                    }
                    (_, Some((hands, weight)), _) => {
                        (hands, share(weight).ok_or_else(|| RangeError::BadWeight(weight.into()))?)
                    }
                    (_, _, Some((hands, weight))) => (hands, percent(weight)?),
                    _ => (term.as_str(), in_force),
                };
            combos(hands)?.into_iter().for_each(|cards| range.set(cards, weight));
        }
        if range.total() > 0.0 { Ok(range) } else { Err(RangeError::Empty) }
    }
}

/// Splits on commas, semicolons and spaces, except spaces inside a term (`99 - 55`, `AA : 0.5`, `Ah Kh`).
fn terms(text: &str) -> Vec<String> {
    let text = text.replace(['‐', '‑', '–', '—', '−'], "-").replace(['{', '}', '"'], " ");
    let text = text.replace('[', ",[").replace(']', "],");
    let mut terms: Vec<String> = Vec::new();
    for part in text.split([',', ';']) {
        let first_of_part = terms.len();
        for word in part.split_whitespace() {
            match terms[first_of_part..].last_mut() {
                Some(last)
                    if last.ends_with(['-', ':', '@'])
                        || word.starts_with(['-', ':', '+', '%', '@'])
                        || last.parse::<crate::Card>().is_ok() =>
                {
                    last.push_str(word);
                }
                _ => terms.push(word.into()),
            }
        }
    }
    terms
}

/// `0.5` or `50%`.
fn share(text: &str) -> Option<f32> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse::<f32>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    (0.0..=1.0).contains(&share).then_some(share)
}

fn combos(term: &str) -> Result<Vec<HoleCards>, RangeError> {
    let not_a_range = || RangeError::NotARange(term.into());
    let shape = |text: &str| Shape::parse(text).ok_or_else(not_a_range);
    let hands = if ["any", "random", "*", "xx"].contains(&term.to_lowercase().as_str()) {
        StartingHand::all().collect()
    } else if term.ends_with('%') {
        let (from, to) = term.split_once('-').unwrap_or(("0", term));
        let [from, to] = [&format!("{}%", from.trim_end_matches('%')), to]
            .map(|end| share(end).ok_or_else(not_a_range));
        let (from, to) = (from?, to?);
        StartingHand::all()
            .filter(|hand| (from == 0.0 || from < hand.percentile()) && hand.percentile() <= to)
            .collect()
    } else if let Some(hands) = with_any_card(term) {
        hands
    } else if let Some(highest) = term.strip_suffix('-') {
        let highest = shape(highest)?;
        let worst = Shape {
            high: if highest.high == highest.low { 0 } else { highest.high },
            low: 0,
            ..highest
        };
        highest.span_to(worst).ok_or_else(not_a_range)?
    } else if let Some(lowest) = term.strip_suffix('+') {
        let lowest = shape(lowest)?;
        lowest.span_to(lowest.best_of_its_kind()).ok_or_else(not_a_range)?
    } else if let Some((from, to)) = term.split_once('-') {
        shape(from)?.span_to(shape(to)?).ok_or_else(|| RangeError::BadSpan(term.into()))?
    } else if let Some(shape) = Shape::parse(term) {
        shape.hands().collect()
    } else if looks_like_cards(term) {
        return Ok(vec![term.parse()?]);
    } else {
        return Err(not_a_range());
    };
    Ok(hands.into_iter().flat_map(StartingHand::combos).collect())
}

/// `AXs`: an ace with any lower card, suited.
fn with_any_card(term: &str) -> Option<Vec<StartingHand>> {
    let (high, rest) = term.split_once(['x', 'X', '*'])?;
    let worst = Shape::parse(&format!("{high}2{rest}")).filter(|worst| worst.high > worst.low)?;
    worst.span_to(worst.best_of_its_kind())
}

/// Whether a mistake is better explained as a bad card than as a bad range.
fn looks_like_cards(term: &str) -> bool {
    let letters: Vec<char> = term.replace("10", "T").chars().collect();
    let is_suit = |at: usize| letters.get(at).copied().and_then(Suit::from_letter).is_some();
    is_suit(1) || (letters.len() == 4 && is_suit(3))
}

/// `AK`, `AKs` or `AKo`, with ranks as indices.
#[derive(Clone, Copy)]
struct Shape {
    high: usize,
    low: usize,
    suited: Option<bool>,
}

impl Shape {
    fn parse(text: &str) -> Option<Self> {
        let text = text.replace("10", "T").to_lowercase();
        let mut letters = text.chars();
        let first = Rank::from_letter(letters.next()?)?.index();
        let second = Rank::from_letter(letters.next()?)?.index();
        let suited = match letters.as_str() {
            "" => None,
            "s" if first != second => Some(true),
            "o" if first != second => Some(false),
            _ => return None,
        };
        Some(Self { high: first.max(second), low: first.min(second), suited })
    }

    /// Where `+` stops: at aces for a pair, and otherwise at the best kicker.
    fn best_of_its_kind(self) -> Self {
        let ace = Rank::ACE.index();
        if self.high == self.low {
            Self { high: ace, low: ace, ..self }
        } else {
            Self { low: self.high - 1, ..self }
        }
    }

    /// Both ends share either the high card or the gap between the cards.
    fn span_to(self, other: Self) -> Option<Vec<StartingHand>> {
        let (gap, other_gap) = (self.high - self.low, other.high - other.low);
        let same_high = self.high == other.high && gap > 0 && other_gap > 0;
        if self.suited != other.suited || !(same_high || gap == other_gap) {
            return None;
        }
        let lows = self.low.min(other.low)..=self.low.max(other.low);
        let at = |low| Self { high: if same_high { self.high } else { low + gap }, low, ..self };
        Some(lows.flat_map(|low| at(low).hands()).collect())
    }

    fn hands(self) -> impl Iterator<Item = StartingHand> {
        [true, false]
            .into_iter()
            .filter(move |&suited| self.suited.is_none_or(|only| only == suited))
            .filter_map(move |suited| {
                Some(StartingHand::new(
                    Rank::from_index(self.high)?,
                    Rank::from_index(self.low)?,
                    suited,
                ))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn range(text: &str) -> Range {
        text.parse().unwrap()
    }

    #[test]
    fn each_form_holds_its_known_number_of_combinations() {
        for (text, combos) in [
            ("AhKh", 1.0),
            ("AA", 6.0),
            ("AK", 16.0),
            ("QQ+,AKs", 22.0),
            ("A2s+", 48.0),
            ("KTo+", 36.0),
            ("99-55", 30.0),
            ("T9s-65s", 20.0),
            ("AA:0.5,KK:25%", 4.5),
            ("22+,AA:0", 72.0),
            ("any", 1326.0),
            ("100%", 1326.0),
        ] {
            assert_eq!(range(text).total(), combos, "{text}");
        }
        assert!((range("20%").total() / 1326.0 - 0.2).abs() < 0.005);
    }

    #[test]
    fn a_range_reads_the_same_however_it_is_typed() {
        let plain = range("QQ+,A5s-A2s,ATo:0.5,KhQh");
        for typed in ["qq+ a2s-a5s ato:50% khqh", "QQ +; A5S – A2S; A10o : .5; Q♥ K♥,"] {
            assert_eq!(range(typed), plain, "{typed}");
        }
    }

    #[test]
    fn other_tools_ranges_mean_the_same() {
        for (theirs, ours) in [
            ("QQ,[50.0]JJ,AQs[/50.0],T8s", "QQ,JJ:0.5,AQs:0.5,T8s"),
            ("[25]AhKh[/25], [75] 99-77 [/75]", "AhKh:0.25,99-77:0.75"),
            ("QQ@50,JTs @ 25%", "QQ:0.5,JTs:0.25"),
            ("AXs, Kxo, Q*", "A2s+,K2o+,Q2+"),
            ("{ TT+, AKs }", "TT+,AKs"),
            ("55-, A4s-", "55-22,A4s-A2s"),
            ("5%-20%", "20%,5%:0"),
        ] {
            assert_eq!(range(theirs), range(ours), "{theirs}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        let error = |text: &str| text.parse::<Range>().unwrap_err();
        assert_eq!(error(" "), RangeError::Empty);
        assert_eq!(error("QQ+,AZs"), RangeError::NotARange("AZs".into()));
        assert_eq!(error("AAs"), RangeError::NotARange("AAs".into()));
        assert_eq!(error("AKs-72o"), RangeError::BadSpan("AKs-72o".into()));
        assert_eq!(error("AA-AK"), RangeError::BadSpan("AA-AK".into()));
        assert_eq!(error("AA:2"), RangeError::BadWeight("2".into()));
        assert_eq!(error("AA:NaN"), RangeError::BadWeight("NaN".into()));
        assert_eq!(error("AhKx"), CardError::NotACard("Kx".into()).into());
        assert_eq!(error("AhAh").to_string(), "Ah appears twice");
    }
}
