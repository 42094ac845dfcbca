//! A hand told from memory, in Live's shorthand. Whoever is not mentioned folded, or checked if that was free.

use holdem::rules::MAX_SEATS;
use holdem::{HandRecord, Turn};
use protocol::{Refusal, Voice};
use serde::{Deserialize, Serialize};

use super::{Book, Live};
use crate::refusal::bad_hand;
use crate::seating::{chair_of, seat_in};
use crate::{Amount, CardInput, Code, Seating};

const MAX_LINES: usize = 100;
const USUAL_STACK: u64 = 100;
/// From the big blind backwards, each with its other name.
const LATE_SEATS: [(&str, &str); 6] = [
    ("BB", "big blind"),
    ("SB", "small blind"),
    ("BTN", "button"),
    ("CO", "cutoff"),
    ("HJ", "hijack"),
    ("LJ", "lojack"),
];

/// As it is typed, so that a draft can be kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recollection {
    pub players: usize,
    /// One of [`Recollection::seats`].
    pub seat: String,
    /// "1/2"
    pub blinds: String,
    /// Everyone's. Empty for 100 big blinds.
    pub stack: String,
    pub cards: String,
    pub action: String,
}

impl Default for Recollection {
    fn default() -> Self {
        let [stack, cards, action] = Default::default();
        Self { players: 6, seat: "BTN".into(), blinds: "1/2".into(), stack, cards, action }
    }
}

impl Recollection {
    /// In the order that they act before the flop.
    pub fn seats(players: usize) -> Vec<&'static str> {
        let early = ["UTG", "UTG+1", "UTG+2", "UTG+3"];
        let late = LATE_SEATS.iter().rev().map(|&(name, _)| name);
        match players.clamp(2, MAX_SEATS) {
            2 => vec!["BTN", "BB"],
            players @ ..6 => late.skip(6 - players).collect(),
            6 => ["UTG"].into_iter().chain(late.skip(1)).collect(),
            players => early.into_iter().take(players - 6).chain(late).collect(),
        }
    }

    fn seating(&self) -> Result<Seating, Refusal> {
        let seats = Self::seats(self.players);
        let place = |name: &str| seats.iter().position(|&seat| seat == name);
        let blinds: Vec<&str> =
            self.blinds.split(['/', '-', '–', ' ']).filter(|it| !it.is_empty()).collect();
        let [small, big] = blinds[..] else {
            return Err(Code::InvalidTable.because("Write both blinds, as in 1/2 or 0.25/0.50."));
        };
        let blinds: [Amount; 2] = [small.parse()?, big.parse()?];
        let stack = match self.stack.trim() {
            "" => {
                let unit = crate::Unit::fitting(blinds.into_iter());
                unit.amount(unit.chips(blinds[1])?.saturating_mul(USUAL_STACK))
            }
            stack => stack.parse()?,
        };
        Ok(Seating {
            blinds,
            stacks: vec![stack; seats.len()],
            button: place("BTN").unwrap_or(0),
            you: place(&self.seat)
                .ok_or_else(|| Code::InvalidTable.because("Choose your seat."))?,
            names: seats.iter().map(|&seat| Some(seat.into())).collect(),
            ..Seating::default()
        })
    }

    /// It goes as far as the player's fold or the result. The refusal says what is missing.
    pub fn record(&self) -> Result<HandRecord, Refusal> {
        let mut live = Live::new(&self.seating()?, Voice::Reflective, Book::default())?;
        live.is_recalled = true;
        if self.cards.trim().is_empty() {
            return Err(Code::HandNotFinished.because("Give your two cards, as in Ah Kd."));
        }
        live.set_cards(&CardInput::from(&*self.cards))?;
        let lines: Vec<&str> = self.action.lines().filter(|line| !line.trim().is_empty()).collect();
        if lines.len() > MAX_LINES {
            return Err(
                Code::OverLimit.because(format!("A hand may have up to {MAX_LINES} lines."))
            );
        }
        lines.into_iter().try_for_each(|line| live.report(line))?;
        if !live.current.hand.table().steps().iter().any(|step| step.seat() == live.you())
            && !live.is_done_with_hand()
        {
            return Err(Code::HandNotFinished.because("Say what you did, as in \"I raise to 6\"."));
        }
        live.assume_until(None)?;
        let missing = match live.current.hand.table().turn() {
            _ if live.is_done_with_hand() => return Ok(live.record().clone()),
            Turn::Player(_) => "You are to act. Say whether you folded, called or raised.".into(),
            Turn::Deal(street) => {
                format!("The {} comes next. Give its cards after the word \"{0}\".", street.name())
            }
            Turn::Over => {
                "Say how the showdown went, as in \"he shows Qs Qd\", \"he mucks\" or \"I muck\"."
                    .into()
            }
        };
        Err(Code::HandNotFinished.because(missing))
    }
}

impl Live {
    /// In a recalled hand, folds or checks for everyone before `chair`, or to the end of the street. The player's own fold
    /// is never assumed.
    pub(super) fn assume_until(&mut self, chair: Option<usize>) -> Result<(), Refusal> {
        let (you, hand) = (self.you(), &mut self.current.hand);
        let target = chair
            .filter(|_| self.is_recalled)
            .map(|chair| seat_in(hand.table(), chair))
            .transpose()?;
        while let Some(choices) = hand.table().choices().filter(|_| self.is_recalled)
            && Some(choices.seat) != target
            && (choices.seat != you || choices.to_call == 0)
        {
            hand.act(choices.check_or_fold()).map_err(bad_hand)?;
        }
        Ok(())
    }

    /// What else the chairs of a recalled hand go by. A pronoun stands for the only opponent who is in the pot.
    pub(super) fn other_names(&self) -> Vec<(usize, String)> {
        let (layout, table) = (&self.game.layout, self.current.hand.table());
        let mut names = Vec::new();
        if !self.is_recalled {
            return names;
        }
        for (chair, name) in layout.names.iter().enumerate() {
            let long = LATE_SEATS.iter().find(|(short, _)| short == name).map(|&(_, long)| long);
            names.extend(
                [Some(&**name), long].into_iter().flatten().map(|name| (chair, name.into())),
            );
        }
        names.push((layout.you, "hero".into()));
        let others = || table.live_seats().filter(|&seat| seat != self.you());
        let in_pot: Vec<_> =
            others().filter(|&seat| others().count() == 1 || table.has_entered(seat)).collect();
        if let [seat] = in_pot[..] {
            names.extend(
                ["he", "she", "they", "villain"].map(|name| (chair_of(table, seat), name.into())),
            );
        }
        names
    }
}
