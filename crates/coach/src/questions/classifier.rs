//! What a question is most likely about: a linear classifier over its words and pairs of words, fitted by
//! `scripts/fit-questions`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::asked::class;
use super::hearing::Heard;

/// The known words, the labels, their biases, and then a line for each feature: its name, how rare it is, and pairs of a
/// label's place and a weight. Figures are in hundredths.
const WEIGHTS: &str = include_str!("weights.txt");
const MOVES: [&str; 8] = ["fold", "check", "cal", "bet", "rais", "shov", "jam", "limp"];

fn line(number: usize) -> impl Iterator<Item = &'static str> {
    WEIGHTS.lines().nth(number).unwrap_or_default().split_whitespace()
}

/// The commonest first.
pub(super) fn known_words() -> impl Iterator<Item = &'static str> {
    line(0)
}

pub(super) fn features(heard: &Heard) -> Vec<String> {
    let said: Vec<&str> = heard.stems.iter().map(String::as_str).collect();
    // With these, what is learned of one move or term holds for the others.
    let any_move =
        said.iter().map(|&word| if MOVES.contains(&word) { "MOVE" } else { word }).collect();
    let mut any_term = said.clone();
    heard.terms.iter().rev().for_each(|(span, _)| _ = any_term.splice(span.clone(), ["TERM"]));
    let mut features: Vec<String> = heard.stems.clone();
    for words in [said, any_move, any_term] {
        let words = [&["^"], &words[..], &["$"]].concat();
        let about_moves = words.windows(3).filter(|run| run.contains(&"MOVE"));
        features.extend(words.windows(2).chain(about_moves).map(|run| run.join("_")));
    }
    let classes = heard.terms.iter().filter(|(_, term)| class(term).is_some()).count();
    features.extend([
        format!("TERMS{}", heard.terms.len().min(3)),
        format!("CLASSES{}", classes.min(2)),
    ]);
    features.sort();
    features.dedup();
    features
}

/// The labels, the likeliest first, each with its score. Above 0 a label is more likely right than not.
pub(super) fn ranked(heard: &Heard) -> Vec<(&'static str, f32)> {
    static FEATURES: LazyLock<BTreeMap<&str, &str>> =
        LazyLock::new(|| WEIGHTS.lines().skip(3).filter_map(|line| line.split_once(' ')).collect());
    let figure =
        |text: &str| text.parse::<i16>().map_or(0.0, |hundredths| f32::from(hundredths) / 100.0);
    let (mut sums, mut squares) = (vec![0.0; line(1).count()], f32::MIN_POSITIVE);
    for entry in features(heard).iter().filter_map(|feature| FEATURES.get(feature.as_str())) {
        let mut parts = entry.split(' ');
        let rarity = parts.next().map_or(0.0, figure);
        squares += rarity * rarity;
        while let Some((place, weight)) = parts.next().zip(parts.next()) {
            place
                .parse()
                .ok()
                .and_then(|place: usize| sums.get_mut(place))
                .into_iter()
                .for_each(|sum| *sum += rarity * figure(weight));
        }
    }
    let scores =
        sums.into_iter().zip(line(2)).map(|(sum, bias)| sum / squares.sqrt() + figure(bias));
    let mut ranked: Vec<_> = line(1).zip(scores).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}
