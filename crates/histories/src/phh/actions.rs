//! PHH's action notation: `d dh p1 AhKd`, `d db Qh7h2c`, `p1 f`, `p1 cc`, `p1 cbr 300`, `p1 sm AhKd`.

use holdem::cards::{Dealt, parse_cards};
use holdem::{Action, Card, Event, Hand, Play, RuleError, Seat};

use crate::{Cause, amount};

pub(super) enum Line {
    /// Empty, or only a comment.
    Blank,
    /// The cards stay as text because they may be dealt one at a time.
    HoleCards(Seat, String),
    Board(Vec<Card>),
    Fold(Seat),
    CheckOrCall(Seat),
    RaiseTo(Seat, String),
    /// `sm -` shows whatever was dealt.
    ShowDealt(Seat),
    Show(Seat, Dealt),
    Muck(Seat),
}

impl Line {
    pub fn parse(text: &str, players: usize) -> Result<Self, Cause> {
        let text = text.split('#').next().unwrap_or_default();
        let seat = |word: &str| {
            let number = word.strip_prefix('p').and_then(|number| number.parse::<usize>().ok());
            let seat = Seat::new(
                number.and_then(|number| number.checked_sub(1)).ok_or(Cause::UnknownAction)?,
            );
            if seat.index() < players {
                Ok(seat)
            } else {
                Err(Cause::Rule(RuleError::NoSuchSeat(seat)))
            }
        };
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Blank,
            ["d", "dh", player, ref cards @ ..] => {
                let cards = cards.concat();
                parse_cards(&cards.replace("??", ""))?;
                Self::HoleCards(seat(player)?, cards)
            }
            ["d", "db", ref cards @ ..] => Self::Board(parse_cards(&cards.concat())?),
            [player, "f"] => Self::Fold(seat(player)?),
            [player, "cc"] => Self::CheckOrCall(seat(player)?),
            [player, "cbr", to] => Self::RaiseTo(seat(player)?, amount::without_float_noise(to)),
            [player, "sm"] => Self::Muck(seat(player)?),
            [player, "sm", "-"] => Self::ShowDealt(seat(player)?),
            [player, "sm", ref cards @ ..] => Self::Show(seat(player)?, cards.concat().parse()?),
            _ => return Err(Cause::UnknownAction),
        })
    }

    /// What this line does to `hand`, if anything.
    pub fn event(&self, hand: &Hand) -> Result<Option<Event>, Cause> {
        let table = hand.table();
        let play = |seat, action| Some(Event::Play(Play::new(seat, action)));
        // Unknown cards are neither shown nor mucked: the player may yet turn them up.
        let show = |seat: Seat, shown: Dealt| {
            let cards = shown.both().filter(|&cards| table.player(seat).shown != Some(cards))?;
            Some(Event::Show { seat, cards })
        };
        Ok(match *self {
            Self::Blank | Self::HoleCards(..) => None,
            Self::Board(ref cards) => Some(Event::Deal(cards.clone())),
            Self::Fold(seat) => play(seat, Action::Fold),
            // PokerKit sometimes has the last player with chips check to nobody.
            Self::CheckOrCall(seat)
                if table.is_betting_over()
                    && table.player(seat).can_bet()
                    && table.live_seats().count() > 1
                    && table.opponents_of(seat).all(|other| table.player(other).is_all_in()) =>
            {
                None
            }
            Self::CheckOrCall(seat) => {
                play(seat, if table.to_call(seat) == 0 { Action::Check } else { Action::Call })
            }
            Self::RaiseTo(seat, ref to) => {
                play(seat, Action::RaiseTo(amount::parse(to, hand.context().decimals)?))
            }
            Self::ShowDealt(seat) => show(seat, hand.record().hole_cards[seat.index()]),
            Self::Show(seat, shown) => show(seat, shown),
            Self::Muck(seat) => Some(Event::Muck { seat }),
        })
    }
}

pub(super) fn write(event: &Event, decimals: u8) -> String {
    match *event {
        Event::Play(Play { seat, action, .. }) => match action {
            Action::Fold => format!("{seat} f"),
            Action::Check | Action::Call => format!("{seat} cc"),
            Action::RaiseTo(to) => {
                format!("{seat} cbr {}", amount::format(to.cast_signed(), decimals))
            }
        },
        Event::Deal(ref cards) => {
            format!("d db {}", cards.iter().map(Card::to_string).collect::<String>())
        }
        Event::Show { seat, cards } => format!("{seat} sm {cards}"),
        Event::Muck { seat } => format!("{seat} sm"),
    }
}
