//! Earlier names and functions, which other programs may still use. Nothing in this crate does.

use coach::scouting::PlayerNotes;
use protocol::Refusal;

use crate::live::Page;
use crate::{Analysis, HeroView, Live, SelfPlay, Session, Unit};

macro_rules! vantage {
    ($($session:ty),*) => {$(
        #[doc(hidden)]
        impl $session {
            pub fn vantage(&self) -> Result<HeroView, Refusal> {
                self.hero_view()
            }
        }
    )*};
}

vantage!(Analysis, Live, SelfPlay, Session);

#[doc(hidden)]
impl Page {
    pub fn dossier(&self) -> PlayerNotes {
        self.notes()
    }
}

/// The words that the coach puts before a number of chips, and before no other number.
const AMOUNT_CUES: [&str; 15] = [
    "call",
    "calling",
    "called",
    "bet",
    "betting",
    "raise to",
    "raising to",
    "raised to",
    "re-raised to",
    "all-in",
    "all-in for",
    "pot of",
    "bets",
    "raises to",
    "calls",
];

impl Unit {
    /// Guesses which numbers in a sentence are chips, and rewrites them in this unit. Wording the
    /// sentence in [`Unit::denomination`] needs no guess.
    #[doc(hidden)]
    pub fn restate(self, text: &str) -> String {
        if self.decimals() == 0 {
            return text.into();
        }
        let mut restated = String::new();
        let mut rest = text;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let (before, from) = rest.split_at(start);
            let end =
                from.find(|c: char| !c.is_ascii_digit() && !",.".contains(c)).unwrap_or(from.len());
            let (number, after) = from.split_at(from[..end].trim_end_matches([',', '.']).len());
            let said = before.to_lowercase();
            let is_cued = AMOUNT_CUES
                .iter()
                .any(|cue| said.strip_suffix(' ').is_some_and(|said| said.ends_with(cue)));
            let is_counted = after.starts_with(|c: char| c.is_alphabetic() || "%♣♦♥♠".contains(c))
                || after.starts_with(" big blind");
            let chips = number.replace(',', "").parse().ok().filter(|_| is_cued && !is_counted);
            restated += before;
            restated += &chips.map_or(number.into(), |chips| self.text(chips));
            rest = after;
        }
        restated + rest
    }
}
