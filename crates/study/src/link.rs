//! A snapshot as a short code for a link. It holds the hand itself, so nothing is stored anywhere.
//!
//! The code is URL-safe Base64 of a format byte, a [`Packed`] in Postcard's encoding, and a checksum.
//! Postcard names no fields, so any change to these types needs a new format byte, but for a variant
//! added at the end of an enum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use holdem::cards::Dealt;
use holdem::record::ReadInForce;
use holdem::rules::{Rulebook, SeatSetup};
use holdem::{Action, Board, Card, Chips, Event, HandRecord, HoleCards, Play, Seat, Setup};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::refusal::check_format;
use crate::{Code, FORMAT, Snapshot};

const CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC);
const MAX_LINK_CHARS: usize = 20_000;

/// All that showing and judging a hand needs. Cards are their indices.
#[derive(Serialize, Deserialize)]
struct Packed {
    at: usize,
    hero: Option<Seat>,
    decimals: u8,
    equity_seed: u32,
    /// The big blind, the house's money and the rake.
    amounts: [Chips; 3],
    dead_antes: bool,
    rulebook: Rulebook,
    seats: Vec<PackedSeat>,
    events: Vec<PackedEvent>,
    later_boards: Vec<Vec<u8>>,
    payouts: Vec<Chips>,
    reads: Vec<ReadInForce>,
}

#[derive(Serialize, Deserialize)]
struct PackedSeat {
    name: String,
    chair: u8,
    stack: Chips,
    /// The blind, ante, post and dead blind, without the zeros at the end.
    forced: Vec<Chips>,
    cards: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
enum PackedEvent {
    Fold(Seat),
    Check(Seat),
    Call(Seat),
    RaiseTo(Seat, Chips),
    TimedOut(Seat, Action),
    Deal(Vec<u8>),
    Show(Seat, Vec<u8>),
    Muck(Seat),
    /// These two follow the events, and stand for the fields of [`holdem::record::Context`].
    Ungraded(Vec<u32>),
    Drawn(Vec<Seat>),
}

impl Snapshot {
    /// Leaves out think times, and where and when the hand was played.
    pub fn to_code(&self) -> String {
        let mut bytes = vec![FORMAT as u8];
        bytes.extend(postcard::to_allocvec(&Packed::of(self)).unwrap_or_default());
        bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Takes the code or the whole link, even if a mail program has wrapped it or a sentence ends on it.
    pub fn from_code(link: &str) -> Result<Self, Refusal> {
        let damaged =
            || Code::InvalidLink.because("This link is cut off or damaged. Ask for it again.");
        let code: String = link.rsplit('#').next().unwrap_or(link).split_whitespace().collect();
        if code.len() > MAX_LINK_CHARS {
            return Err(Code::OverLimit
                .because(format!("A link may have up to {MAX_LINK_CHARS} characters.")));
        }
        let bytes = URL_SAFE_NO_PAD
            .decode(code.trim_matches(|c| ".,;!?()<>\"'=".contains(c)))
            .map_err(|_| damaged())?;
        let checked = bytes
            .split_last_chunk()
            .filter(|(body, sum)| CHECKSUM.checksum(body).to_be_bytes() == **sum);
        let (&format, packed) =
            checked.and_then(|(body, _)| body.split_first()).ok_or_else(damaged)?;
        check_format(format.into(), "link")?;
        let snapshot = postcard::from_bytes::<Packed>(packed)
            .ok()
            .and_then(Packed::unpacked)
            .ok_or_else(damaged)?;
        snapshot.hand().map(|_| snapshot)
    }
}

fn indices(cards: impl IntoIterator<Item = Card>) -> Vec<u8> {
    cards.into_iter().map(|card| card.index() as u8).collect()
}

fn cards(indices: &[u8]) -> Option<Vec<Card>> {
    indices.iter().map(|&index| Card::all().nth(index.into())).collect()
}

fn dealt(indices: &[u8]) -> Option<Dealt> {
    match cards(indices)?[..] {
        [] => Some(Dealt::Unknown),
        [card] => Some(Dealt::One(card)),
        [first, second] => HoleCards::new(first, second).ok().map(Dealt::Both),
        _ => None,
    }
}

impl Packed {
    fn of(snapshot: &Snapshot) -> Self {
        let (record, setup, context) =
            (&snapshot.record, &snapshot.record.setup, &snapshot.record.context);
        let seat = |(seat, dealt): (&SeatSetup, &Dealt)| {
            let mut forced = vec![seat.blind, seat.ante, seat.post, seat.dead_blind];
            forced.truncate(forced.iter().rposition(|&chips| chips > 0).map_or(0, |last| last + 1));
            PackedSeat {
                name: seat.name.clone(),
                chair: seat.chair,
                stack: seat.stack,
                forced,
                cards: indices(dealt.known().iter()),
            }
        };
        let event = |event: &Event| match *event {
            Event::Play(Play { seat, action, timed_out: true, .. }) => {
                PackedEvent::TimedOut(seat, action)
            }
            Event::Play(Play { seat, action, .. }) => match action {
                Action::Fold => PackedEvent::Fold(seat),
                Action::Check => PackedEvent::Check(seat),
                Action::Call => PackedEvent::Call(seat),
                Action::RaiseTo(to) => PackedEvent::RaiseTo(seat, to),
            },
            Event::Deal(ref cards) => PackedEvent::Deal(indices(cards.iter().copied())),
            Event::Show { seat, cards } => PackedEvent::Show(seat, indices(cards.cards())),
            Event::Muck { seat } => PackedEvent::Muck(seat),
        };
        let marks = [
            (!context.ungraded.is_empty()).then(|| PackedEvent::Ungraded(context.ungraded.clone())),
            (!context.drawn.is_empty()).then(|| PackedEvent::Drawn(context.drawn.clone())),
        ];
        Self {
            at: snapshot.at,
            hero: context.hero,
            decimals: context.decimals,
            equity_seed: context.equity_seed,
            amounts: [setup.big_blind, setup.house_money, record.rake],
            dead_antes: setup.dead_antes,
            rulebook: setup.rulebook,
            seats: setup.seats.iter().zip(&record.hole_cards).map(seat).collect(),
            events: record.events.iter().map(event).chain(marks.into_iter().flatten()).collect(),
            later_boards: record
                .later_boards()
                .map(|board| indices(board.cards().iter().copied()))
                .collect(),
            payouts: record.payouts.clone(),
            reads: context.reads.clone(),
        }
    }

    fn unpacked(self) -> Option<Snapshot> {
        let seat = |seat: &PackedSeat| {
            let [blind, ante, post, dead_blind] =
                std::array::from_fn(|index| seat.forced.get(index).copied().unwrap_or(0));
            SeatSetup {
                name: seat.name.clone(),
                chair: seat.chair,
                stack: seat.stack,
                ante,
                blind,
                post,
                dead_blind,
            }
        };
        let play = |seat, action| Some(Event::Play(Play::new(seat, action)));
        let event = |event: &PackedEvent| match *event {
            PackedEvent::Fold(seat) => play(seat, Action::Fold),
            PackedEvent::Check(seat) => play(seat, Action::Check),
            PackedEvent::Call(seat) => play(seat, Action::Call),
            PackedEvent::RaiseTo(seat, to) => play(seat, Action::RaiseTo(to)),
            PackedEvent::TimedOut(seat, action) => {
                Some(Event::Play(Play { timed_out: true, ..Play::new(seat, action) }))
            }
            PackedEvent::Deal(ref indices) => cards(indices).map(Event::Deal),
            PackedEvent::Show(seat, ref indices) => {
                Some(Event::Show { seat, cards: dealt(indices)?.both()? })
            }
            PackedEvent::Muck(seat) => Some(Event::Muck { seat }),
            PackedEvent::Ungraded(_) | PackedEvent::Drawn(_) => None,
        };
        let [big_blind, house_money, rake] = self.amounts;
        let setup = Setup {
            seats: self.seats.iter().map(seat).collect(),
            big_blind,
            dead_antes: self.dead_antes,
            rulebook: self.rulebook,
            house_money,
        };
        let mut record = HandRecord::new(
            setup,
            self.seats.iter().map(|seat| dealt(&seat.cards)).collect::<Option<_>>()?,
        );
        let boards: Vec<Board> = self
            .later_boards
            .iter()
            .map(|board| Board::new(&cards(board)?).ok())
            .collect::<Option<_>>()?;
        (record.second_board, record.third_board) =
            (boards.first().copied(), boards.get(1).copied());
        for packed in &self.events {
            match packed {
                PackedEvent::Ungraded(plays) => record.context.ungraded.clone_from(plays),
                PackedEvent::Drawn(seats) => record.context.drawn.clone_from(seats),
                packed => record.events.push(event(packed)?),
            }
        }
        (record.rake, record.payouts) = (rake, self.payouts);
        let context = &mut record.context;
        (context.hero, context.decimals, context.equity_seed, context.reads) =
            (self.hero, self.decimals, self.equity_seed, self.reads);
        Some(Snapshot { at: self.at, ..Snapshot::of(&record) })
    }
}
