//! Reads a number however it is written: "62%", "nine", "2.5bb", "3 to 1", "two-thirds", "one in four".

use super::atoms::Atom;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    pub value: f64,
    pub second: f64,
    /// The family of the measures that it can be of.
    pub unit: &'static str,
    /// Half of its last written place.
    pub precision: f64,
    /// By a sign, a decimal point or an ending such as "th".
    pub is_marked: bool,
    /// In words, which often count nothing of the game: "one more card", "two ways".
    pub is_spelt: bool,
}

impl Number {
    pub fn is_fraction(self) -> bool {
        self.precision == FRACTION_PRECISION
    }
}

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
/// Before any other word, "a third" is more likely one more of something.
const AFTER_A_FRACTION: [&str; 8] = ["of", "pot", "the", "equity", "when", "if", ",", ""];
const PARTS: [(&str, f64); 7] = [
    ("half", 2.0),
    ("third", 3.0),
    ("quarter", 4.0),
    ("fourth", 4.0),
    ("fifth", 5.0),
    ("sixth", 6.0),
    ("tenth", 10.0),
];
/// In points. "A third" stands for 30% to 37%.
const FRACTION_PRECISION: f64 = 4.0;

/// The number that `atoms` begin with, and how many of them it takes.
pub(super) fn read(atoms: &[Atom]) -> Option<(Number, usize)> {
    let (number, used) = plain(atoms)?;
    // "Half a big blind"
    let rest: Vec<&str> = atoms.iter().skip(used).take(4).map(|atom| atom.text.as_str()).collect();
    let is_of = usize::from(rest.first() == Some(&"of"));
    let more = match rest[is_of..] {
        ["a", "big", "blind", ..] if number.is_fraction() => 3,
        ["a", "blind" | "bb", ..] if number.is_fraction() => 2,
        _ => return Some((number, used)),
    };
    let blinds = Number { value: number.value / 100.0, unit: "blinds", precision: 0.1, ..number };
    Some((blinds, used + is_of + more))
}

fn plain(atoms: &[Atom]) -> Option<(Number, usize)> {
    let words: Vec<String> = atoms.iter().take(8).map(|atom| atom.text.to_lowercase()).collect();
    let word = |index: usize| words.get(index).map_or("", String::as_str);
    let Some((first, used)) = single(&words) else {
        return match (word(0), part(word(1))) {
            ("a", _) if words.join(" ").starts_with("a big blind and a half") => {
                Some((Number { unit: "blinds", precision: 0.25, ..whole_number(1.5) }, 6))
            }
            ("half", _) => Some((fraction(1.0, 2.0), 1)),
            ("a", Some(parts)) if AFTER_A_FRACTION.contains(&word(2)) => {
                Some((fraction(1.0, parts), 2))
            }
            // "The weakest fifth of hands"
            (name, _)
                if word(1) == "of"
                    && !words
                        .iter()
                        .skip(2)
                        .take(2)
                        .any(|it| single(std::slice::from_ref(it)).is_some()) =>
            {
                Some((fraction(1.0, part(name)?), 1))
            }
            // "Ninth of ten"
            (name, _) if ["of", "out"].contains(&word(1)) => {
                let place = ORDINALS.split_whitespace().position(|it| it == name)?;
                Some((Number { is_marked: true, ..whole_number(place as f64 + 2.0) }, 1))
            }
            _ => None,
        };
    };
    if first.unit != "count" {
        return Some((first, used));
    }
    let after = |skipped: usize| {
        let (number, more) = single(words.get(used + skipped..)?)?;
        Some((number, used + skipped + more))
    };
    let pair = |(other, end): (Number, usize)| match other.unit {
        "count" => (Number { second: other.value, unit: "pair", is_spelt: false, ..first }, end),
        // The lower end of a span, as in "30 to 35%".
        unit => (Number { unit, precision: 5.0, ..first }, used),
    };
    let share = |(whole, end): (Number, usize)| (fraction(first.value, whole.value), end);
    let tie = atoms.get(used).and_then(|atom| atom.tie);
    let longer = match (word(used), word(used + 1)) {
        _ if tie == Some('/') && (word(0), word(1)) != ("50", "50") => after(0).map(share),
        // "From +6 to -1" is two margins, and no score.
        ("to", _) if word(0).starts_with(['+', '-']) => None,
        // Nor is "24.5 to 27.2", though "2.5 to 1" is a price.
        ("to", second)
            if second.contains('.') && after(1).is_some_and(|(it, _)| it.unit == "count") =>
        {
            None
        }
        ("to", "nothing" | "none") => Some(pair((whole_number(0.0), used + 2))),
        ("to", _) => after(1).map(pair),
        ("points" | "point", "to") if ["nothing", "none"].contains(&word(used + 2)) => {
            Some(pair((whole_number(0.0), used + 3)))
        }
        ("points" | "point", "to") if first.is_spelt => after(2).map(pair),
        ("and", "a") if word(used + 2) == "half" => {
            let is_blinds = ["big", "bb", "blinds"].contains(&word(used + 3));
            let unit = if is_blinds { "blinds" } else { "count" };
            Some((
                Number {
                    value: first.value + 0.5,
                    unit,
                    precision: 0.25,
                    is_spelt: false,
                    ..first
                },
                used + 3,
            ))
        }
        ("fifty" | "50", _) if first.value == 50.0 => Some((fraction(1.0, 2.0), used + 1)),
        ("apiece", _) => Some(pair((first, used + 1))),
        ("in", _) if first.value <= 9.0 && (first.is_spelt || first.value <= 3.0) => {
            after(1).map(share)
        }
        ("time" | "times" | "chance" | "hand", "in") => after(2).map(share),
        ("time" | "times", "out") => after(3).map(share),
        (name, _) if part(name).is_some() && first.is_spelt => {
            part(name).map(|parts| (fraction(first.value, parts), used + 1))
        }
        _ if tie.is_some() => after(0).map(pair),
        _ => None,
    };
    longer.or(Some((first, used)))
}

fn part(word: &str) -> Option<f64> {
    let word = word.strip_suffix('s').unwrap_or(word);
    PARTS.iter().find(|(name, _)| *name == word).map(|&(_, parts)| parts)
}

fn fraction(some: f64, whole: f64) -> Number {
    Number { unit: "share", precision: FRACTION_PRECISION, ..whole_number(100.0 * some / whole) }
}

fn whole_number(value: f64) -> Number {
    Number { value, second: 0.0, unit: "count", precision: 0.5, is_marked: false, is_spelt: false }
}

/// One figure and its unit.
fn single(words: &[String]) -> Option<(Number, usize)> {
    let word = |index: usize| words.get(index).map_or("", String::as_str);
    let (number, used) =
        in_digits(word(0)).map(|number| (number, 1)).or_else(|| in_words(words))?;
    let (unit, more) = match (word(used), word(used + 1)) {
        ("%" | "percent", _) => ("share", 1),
        ("per", "cent") => ("share", 2),
        ("bb" | "bbs" | "blinds", _) => ("blinds", 1),
        ("big", "blind" | "blinds") => ("blinds", 2),
        _ => return Some((number, used)),
    };
    Some((Number { unit, is_spelt: false, ..number }, used + more))
}

/// Anything else that starts with a digit, such as "3rd" or "10k", is read as its digits, so that it
/// is still held to a figure.
fn in_digits(word: &str) -> Option<Number> {
    let end = word.find(char::is_alphabetic).unwrap_or(word.len());
    let (digits, suffix) = (word[..end].replace(',', ""), &word[end..]);
    let value: f64 =
        digits.parse().ok().or(word.starts_with(char::is_numeric).then_some(f64::NAN))?;
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len().min(6));
    Some(Number {
        unit: if suffix.starts_with("bb") { "blinds" } else { "count" },
        precision: (0..places).fold(0.5, |half, _| half / 10.0),
        is_marked: digits.contains(['+', '-', '.']) || ["st", "nd", "rd", "th"].contains(&suffix),
        ..whole_number(if suffix == "k" { 1000.0 * value } else { value })
    })
}

fn in_words(words: &[String]) -> Option<(Number, usize)> {
    let place = |list: &str, index: usize| {
        let word = words.get(index)?;
        list.split_whitespace().position(|name| name == word)
    };
    let (value, used) = match (place(SMALL, 0), place(TENS, 0), place(SMALL, 1)) {
        (Some(small), ..) => (small, 1),
        (_, Some(tens), Some(units @ 1..=9)) => (20 + 10 * tens + units, 2),
        (_, Some(tens), _) => (20 + 10 * tens, 1),
        _ if words.first()? == "nil" => (0, 1),
        _ if words.first()? == "hundred" => (100, 1),
        _ if words.first()? == "thousand" => (1000, 1),
        _ => return None,
    };
    let (value, used) = match words.get(used).map(String::as_str) {
        Some("hundred") => (100 * value, used + 1),
        Some("thousand") => (1000 * value, used + 1),
        _ => (value, used),
    };
    Some((Number { is_spelt: value <= 10, ..whole_number(value as f64) }, used))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::atoms::atoms;

    #[test]
    fn numbers_are_read_in_every_common_form() {
        let forms = [
            ("62%", "share", 62.0),
            ("twenty-five per cent", "share", 25.0),
            ("one in four", "share", 25.0),
            ("three-quarters", "share", 75.0),
            ("3/4", "share", 75.0),
            ("half a big blind", "blinds", 0.5),
            ("a big blind and a half", "blinds", 1.5),
            ("one hand in five", "share", 20.0),
            ("2.5bb", "blinds", 2.5),
            ("−1.2 big blinds", "blinds", -1.2),
            ("1,180", "count", 1180.0),
            ("two hundred", "count", 200.0),
            ("3:1", "pair", 3.0),
            ("5 to 3", "pair", 5.0),
        ];
        for (text, unit, value) in forms {
            let (number, used) = read(&atoms(text)).unwrap();
            assert_eq!(
                (number.unit, number.value, used),
                (unit, value, atoms(text).len()),
                "{text}"
            );
        }
    }
}
