//! From one live hand to the next: stacks, the button, and what the hand showed of each player.

use holdem::{Chips, Event, Hand, HandRecord, Rng, Street, Turn};
use opponents::observation::PublicHand;
use opponents::{Observed, Read};
use protocol::Refusal;
use serde::Deserialize;

use super::{Game, Live, Reported};
use crate::moves::whose_turn;
use crate::refusal::bad_hand;
use crate::seating::{Layout, chair_of, tidy_names};
use crate::{Amount, Code, MAX_EPISODE_HANDS, Seating};

/// What has changed at the table. The rest carries on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct NextHand {
    /// For every seat. An absent one is as the hand left it.
    pub stacks: Option<Vec<Option<Amount>>>,
    pub names: Option<Vec<Option<String>>>,
    pub button: Option<usize>,
    pub you: Option<usize>,
    pub blinds: Option<[Amount; 2]>,
    pub ante: Option<Amount>,
    /// For the coming hand only.
    pub straddle: Option<Amount>,
    /// Go on though the hand has no result and you are still in it.
    pub abandon: bool,
}

impl Game {
    pub(super) fn deal(&self) -> Result<Reported, Refusal> {
        let mut record = self.layout.hand()?.into_record();
        let read = |(chair, observed): (usize, &Observed)| {
            Some(Read::of(observed)?.to_record(record.setup.seat_in(chair)?))
        };
        record.context.reads = self.observed.iter().enumerate().filter_map(read).collect();
        record.context.id = format!("live-{}", self.hand_number);
        record.context.equity_seed = Rng::new(self.hand_number.into()).next_u64() as u32;
        Hand::replay(&record).map(Reported::new).map_err(bad_hand)
    }

    /// Of a hand that was not reported to its end, only the play before the flop counts: more would make
    /// everyone still in it seem to have reached a showdown.
    fn having_watched(&self, reported: &Reported) -> Self {
        let mut watched = self.clone();
        let record = reported.hand.record();
        let is_whole = reported.hand.table().turn() == Turn::Over;
        let flop =
            record.events.iter().position(|event| !is_whole && matches!(event, Event::Deal(_)));
        let Ok(hand) = Hand::replay(&record.cut_short(flop.unwrap_or(usize::MAX))) else {
            return watched;
        };
        let (table, public) = (hand.table(), PublicHand::of(&hand));
        let has_acted = |seat| table.steps_on(Street::Preflop).any(|step| step.seat() == seat);
        for seat in
            table.seats().filter(|&seat| !reported.is_patched && (is_whole || has_acted(seat)))
        {
            watched
                .observed
                .get_mut(chair_of(table, seat))
                .into_iter()
                .for_each(|observed| observed.watch(&public, seat));
        }
        watched
    }
}

impl Live {
    /// The table as it would stand for the next hand, with a seat for everyone who is sitting out.
    pub fn next_seating(&self) -> Seating {
        let layout = self.settled();
        let amount = |chips| layout.unit().amount(chips);
        Seating {
            blinds: layout.blinds.map(amount),
            stacks: layout.stacks.iter().copied().map(amount).collect(),
            button: self.next_button(&layout),
            you: layout.you,
            names: (0..layout.stacks.len())
                .map(|chair| layout.given_name(chair).map(String::from))
                .collect(),
            ante: amount(layout.ante),
            straddle: amount(0),
            decimals: Some(layout.decimals),
        }
    }

    /// Whether the hand has a result, or you are out of it.
    pub fn is_done_with_hand(&self) -> bool {
        self.current.hand.outcome().is_ok() || self.current.hand.table().player(self.you()).folded
    }

    /// The book as the game ends, with what the hand in play has shown.
    pub fn final_book(&self) -> super::Book {
        let mut book = self.book.clone();
        self.game.having_watched(&self.current).named_pages().for_each(|page| book.write(page));
        book
    }

    /// The hand that `next_hand` last put away.
    pub fn last_finished(&self) -> Option<&HandRecord> {
        self.finished.last()
    }

    /// Gives a note on anything that had to be assumed.
    pub fn next_hand(&mut self, changes: &NextHand) -> Result<Vec<String>, Refusal> {
        self.in_cents_if_need_be(|live| live.deal_next(changes))
    }

    fn deal_next(&mut self, changes: &NextHand) -> Result<Vec<String>, Refusal> {
        let hand = &self.current.hand;
        let is_settled = hand.outcome().is_ok();
        if !(self.is_done_with_hand() || changes.abandon || changes.stacks.is_some()) {
            let waiting = match hand.table().turn() {
                Turn::Player(seat) => whose_turn(hand.table(), seat),
                Turn::Deal(street) => format!("The {} is still to come", street.name()),
                Turn::Over => "The showdown is not settled".into(),
            };
            return Err(Code::HandNotFinished.because(format!(
                "{waiting}. Finish the hand, give the new stacks, or abandon it."
            )));
        }
        let layout = self.changed(self.settled(), changes)?;
        let mut watched = self.game.having_watched(&self.current);
        let mut book = self.book.clone();
        watched.named_pages().for_each(|page| book.write(page));
        let observed =
            |chair: usize| match (layout.given_name(chair), self.game.layout.given_name(chair)) {
                // Naming a seat keeps what was seen of it, unless the book already knows that name.
                (name, None)
                    if book.observed(name).hands == 0
                        && (chair == layout.you) == (chair == self.game.layout.you) =>
                {
                    watched.observed.get_mut(chair).map(std::mem::take).unwrap_or_default()
                }
                (name, _) => book.observed(name),
            };
        let game = Game {
            observed: (0..layout.stacks.len()).map(observed).collect(),
            hand_number: self.game.hand_number.saturating_add(1),
            layout,
        };
        let current = game.deal()?;
        let is_kept = !hand.record().events.is_empty();
        self.finished.extend(is_kept.then(|| hand.record().clone()));
        self.finished.drain(..self.finished.len().saturating_sub(MAX_EPISODE_HANDS - 1));
        self.book = book;
        self.replace_game(game, current, is_kept);
        let note = "The last hand had no result, so its pot went back to those still in it. Correct their stacks when you can.";
        Ok((!is_settled && is_kept && changes.stacks.is_none())
            .then(|| note.into())
            .into_iter()
            .collect())
    }

    fn changed(&self, mut layout: Layout, changes: &NextHand) -> Result<Layout, Refusal> {
        let unit = layout.unit();
        let chips = |amount: Option<Amount>, otherwise| {
            amount.map_or(Ok(otherwise), |amount| unit.chips(amount))
        };
        if let Some(stacks) = &changes.stacks {
            let stack = |(chair, &stack)| {
                chips(stack, layout.stacks.get::<usize>(chair).copied().unwrap_or(0))
            };
            layout.stacks = stacks.iter().enumerate().map(stack).collect::<Result<_, _>>()?;
            layout.names.truncate(stacks.len());
        }
        layout.names = changes.names.as_deref().map_or(layout.names, tidy_names);
        for (index, blind) in layout.blinds.iter_mut().enumerate() {
            *blind = chips(changes.blinds.map(|blinds| blinds[index]), *blind)?;
        }
        (layout.ante, layout.straddle) =
            (chips(changes.ante, layout.ante)?, chips(changes.straddle, 0)?);
        layout.you = changes.you.unwrap_or(layout.you);
        layout.button = changes.button.unwrap_or_else(|| self.next_button(&layout));
        Ok(layout)
    }

    fn next_button(&self, layout: &Layout) -> usize {
        let table = self.current.hand.table();
        let big_blind =
            table.seats().find(|&seat| table.position(seat) == holdem::Position::BigBlind);
        let last_big_blind = big_blind.map_or(0, |seat| chair_of(table, seat));
        match layout.playing_after(last_big_blind)[..] {
            // Heads-up the big blind moves on, so that nobody posts it twice running.
            [_, button] => button,
            _ => layout.playing_after(self.game.layout.button).first().copied().unwrap_or(0),
        }
    }

    /// With the stacks that the hand leaves. Without a result, those still in it take back their own chips
    /// and share the rest.
    fn settled(&self) -> Layout {
        let (hand, table) = (&self.current.hand, self.current.hand.table());
        let stacks = hand.outcome().map(|outcome| outcome.finishing_stacks).unwrap_or_else(|_| {
            let start = |seat: holdem::Seat| table.setup().seats[seat.index()].stack;
            let mut stacks: Vec<Chips> =
                table
                    .seats()
                    .map(|seat| {
                        if table.player(seat).folded {
                            table.player(seat).stack
                        } else {
                            start(seat)
                        }
                    })
                    .collect();
            let mut left = table.seats().map(start).sum::<Chips>() + table.setup().house_money
                - stacks.iter().sum::<Chips>();
            for (shared, seat) in table.live_seats().enumerate() {
                let share = left.div_ceil((table.live_seats().count() - shared) as Chips);
                stacks[seat.index()] += share;
                left -= share;
            }
            stacks
        });
        let mut layout = self.game.layout.clone();
        let left = table.seats().map(|seat| chair_of(table, seat)).zip(stacks);
        for (chair, stack) in left.chain(self.current.stacks_seen.clone()) {
            layout.stacks.get_mut(chair).into_iter().for_each(|own| *own = stack);
        }
        layout
    }
}
