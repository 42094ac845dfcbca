//! Brings a live hand back in step with what the player sees on the table.

use holdem::{Board, Chips, Hand, Seat, Table};
use protocol::Refusal;
use serde::Deserialize;

use super::differences::Differences;
use super::folds::with_folds;
use super::rebuild::Script;
use super::{Live, Reported};
use crate::card_input::check_not_held;
use crate::refusal::bad_hand;
use crate::seating::{chair_of, seat_in};
use crate::{Amount, CardInput, Code, Unit};

/// What is on the table now. Whatever is absent is taken to be right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Resync {
    #[serde(alias = "cards")]
    pub board: Option<CardInput>,
    /// Chips behind, for every seat. Once the hand has a result, what each has with the pot paid.
    pub stacks: Option<Vec<Option<Amount>>>,
    /// With the bets in front of the players.
    pub pot: Option<Amount>,
    /// Every seat that has folded.
    pub folded: Option<Vec<usize>>,
    /// Changing either starts the hand's betting again.
    pub button: Option<usize>,
    pub straddle: Option<Amount>,
}

/// A [`Resync`] in the engine's terms.
#[derive(Clone)]
pub(super) struct Seen {
    pub board: Board,
    /// By seat.
    pub stacks: Vec<Option<Chips>>,
    pub pot: Option<Chips>,
    pub folded: Option<Vec<Seat>>,
}

impl Live {
    /// Gives a sentence for each thing that was corrected or assumed.
    pub fn resync(&mut self, resync: &Resync) -> Result<Vec<String>, Refusal> {
        self.in_cents_if_need_be(|live| live.take_resync(resync))
    }

    fn take_resync(&mut self, resync: &Resync) -> Result<Vec<String>, Refusal> {
        let mut game = self.game.clone();
        let unit = game.layout.unit();
        game.layout.button = resync.button.unwrap_or(game.layout.button);
        game.layout.straddle =
            resync.straddle.map_or(Ok(game.layout.straddle), |straddle| unit.chips(straddle))?;
        if game == self.game {
            let (reported, notes) = self.corrected(&self.current, resync)?;
            self.replace_reported(reported);
            return Ok(notes);
        }
        for seat in self.record().setup.seats.iter() {
            game.layout
                .stacks
                .get_mut(usize::from(seat.chair))
                .into_iter()
                .for_each(|stack| *stack = seat.stack);
        }
        let mut record = game.deal()?.hand.into_record();
        if let Some(you) = record.context.hero {
            record.hole_cards[you.index()] = self.record().hole_cards[self.you().index()];
        }
        let restarted = Reported::new(Hand::replay(&record).map_err(bad_hand)?);
        let (reported, mut notes) = self.corrected(&restarted, resync)?;
        notes.insert(0, "The blinds have changed, so the betting starts again.".into());
        self.replace_game(game, reported, false);
        Ok(notes)
    }

    fn corrected(
        &self,
        before: &Reported,
        resync: &Resync,
    ) -> Result<(Reported, Vec<String>), Refusal> {
        let (seen, unit) = (self.seen(&before.hand, resync)?, self.game.layout.unit());
        // Once the pot has been paid, stacks say nothing of the betting.
        let without_stacks = Seen { stacks: vec![None; seen.stacks.len()], ..seen.clone() };
        let hand = match rebuilt(&before.hand, &without_stacks) {
            Ok(settled) if settled.outcome().is_ok() => settled,
            _ => rebuilt_or_begun_again(&before.hand, &seen)?,
        };
        let Differences { mut notes, assumed, is_patched } =
            Differences::between(&before.hand, &hand);
        let mut record = hand.into_record();
        record.context.ungraded = assumed;
        let hand = Hand::replay(&record).map_err(bad_hand)?;

        let finishing = hand.outcome().ok().map(|outcome| outcome.finishing_stacks);
        let by_the_hand = |chair: usize| match record.setup.seat_in(chair) {
            Some(seat) => Some(finishing.as_ref()?[seat.index()]),
            None => self.game.layout.stacks.get(chair).copied(),
        };
        let mut stacks_seen = before.stacks_seen.clone();
        for (chair, stack) in resync.stacks.iter().flatten().enumerate() {
            let (Some(stack), Some(expected)) = (stack, by_the_hand(chair)) else { continue };
            let stack = unit.chips(*stack)?;
            if stacks_seen.insert(chair, stack).unwrap_or(expected) != stack {
                let name = self.game.layout.name(chair);
                notes.push(format!("{name}: {} for the next hand.", unit.text(stack)));
            }
        }
        stacks_seen
            .retain(|&chair, stack| by_the_hand(chair).is_some_and(|expected| expected != *stack));
        Ok((Reported { hand, is_patched: is_patched || before.is_patched, stacks_seen }, notes))
    }

    fn seen(&self, hand: &Hand, resync: &Resync) -> Result<Seen, Refusal> {
        let (table, unit, chairs) =
            (hand.table(), Unit::of(hand.record()), self.game.layout.stacks.len());
        let board =
            resync.board.as_ref().map_or(Ok(table.board()), |cards| cards.board(table.board()))?;
        check_not_held(hand, board.cards(), None)?;
        if let Some(stacks) = resync.stacks.as_ref().filter(|stacks| stacks.len() != chairs) {
            return Err(Code::InvalidTable
                .because(format!("There are {} stacks for {chairs} seats.", stacks.len())));
        }
        let stack = |seat| {
            resync
                .stacks
                .as_ref()
                .and_then(|stacks| *stacks.get(chair_of(table, seat))?)
                .map(|stack| unit.chips(stack))
                .transpose()
        };
        let seats =
            |chairs: &Vec<usize>| chairs.iter().map(|&chair| seat_in(table, chair)).collect();
        Ok(Seen {
            board,
            stacks: table.seats().map(stack).collect::<Result<_, _>>()?,
            pot: resync.pot.map(|pot| unit.chips(pot)).transpose()?,
            folded: resync.folded.as_ref().map(seats).transpose()?,
        })
    }
}

/// When the whole table has been given, no slip in the reports may stand in its way.
fn rebuilt_or_begun_again(hand: &Hand, seen: &Seen) -> Result<Hand, Refusal> {
    let is_whole = seen.pot.is_some() && seen.folded.is_some() && !seen.stacks.contains(&None);
    rebuilt(hand, seen).or_else(|refusal| {
        let unplayed = Hand::replay(&hand.record().cut_short(0)).ok().filter(|_| is_whole);
        unplayed.and_then(|unplayed| rebuilt(&unplayed, seen).ok()).ok_or(refusal)
    })
}

fn rebuilt(hand: &Hand, seen: &Seen) -> Result<Hand, Refusal> {
    let table = hand.table();
    let is_ahead = seen.board.street() > table.street();
    let mut script = Script::new(hand, seen.board, Vec::new());
    for (seat, stack) in script.record.setup.seats.iter_mut().zip(&seen.stacks) {
        // Room for every call for now; the stack is set once it is known what went in.
        seat.stack = seat.stack.saturating_add(stack.unwrap_or(0)).min(holdem::rules::MAX_CHIPS);
    }
    let script = &mut with_folds(script, table, seen)?;
    let called = script.play().map_err(bad_hand)?.table().pot();
    let behind: Option<Chips> = seen.stacks.iter().copied().sum();
    let all_chips = table.pot() + table.seats().map(|seat| table.player(seat).stack).sum::<Chips>();
    // When betting was missed, chips that have left the stacks are in the pot.
    let implied = behind
        .filter(|_| is_ahead && table.choices().is_some())
        .map(|behind| all_chips.saturating_sub(behind).max(called));
    if let Some(pot) = seen.pot.or(implied).filter(|&pot| pot != called) {
        fit_pot(script, table, seen, pot).map_err(bad_hand)?;
    }
    let played = script.play().map_err(bad_hand)?;
    for seat in table.seats() {
        let (player, start) =
            (played.table().player(seat), &mut script.record.setup.seats[seat.index()].stack);
        *start = seen.stacks[seat.index()]
            .map_or(*start, |stack| stack + player.committed + player.dead);
        if *start == 0 {
            return Err(Code::CannotResync.because(format!(
                "{} was dealt in, so cannot have had no chips. Seats change at the next hand.",
                table.name(seat)
            )));
        }
    }
    let rebuilt = script.play().map_err(bad_hand)?;
    check(&rebuilt, script, seen).map(|()| rebuilt)
}

/// Chips that no reported bet explains go in as dead money, so that no bet is made up.
fn fit_pot(
    script: &mut Script,
    before: &Table,
    seen: &Seen,
    pot: Chips,
) -> Result<(), holdem::RuleError> {
    script.record.setup.seats.iter_mut().for_each(|seat| seat.dead_blind = 0);
    script.shrink_bets(pot)?;
    let played = script.play()?;
    let table = played.table();
    let mut extra = pot.saturating_sub(table.pot());
    let mut charge = |seat: Seat, share: &dyn Fn(Chips) -> Chips| {
        let setup = &mut script.record.setup.seats[seat.index()];
        let taken = share(extra).min(extra).min(table.player(seat).stack - setup.dead_blind);
        setup.dead_blind += taken;
        extra -= taken;
    };
    for seat in table.seats() {
        let expected =
            before.setup().seats[seat.index()].stack.saturating_sub(table.player(seat).committed);
        charge(seat, &|_| {
            seen.stacks[seat.index()].map_or(0, |stack| expected.saturating_sub(stack))
        });
    }
    let mut payers: Vec<Seat> = table.live_seats().collect();
    payers.sort_by_key(|&seat| table.player(seat).stack);
    for (paid, &seat) in payers.iter().enumerate() {
        charge(seat, &|left| left.div_ceil((payers.len() - paid) as Chips));
    }
    Ok(())
}

fn check(hand: &Hand, script: &Script, seen: &Seen) -> Result<(), Refusal> {
    let (table, unit) = (hand.table(), Unit::of(hand.record()));
    let refuse = |message: String| Err(Code::CannotResync.because(message));
    if table.board() != seen.board {
        return refuse(
            "With only one player left no more cards would come. Say who has really folded.".into(),
        );
    }
    if let Some(seat) =
        table.seats().find(|seat| script.folded.contains(seat) != table.player(*seat).folded)
    {
        return refuse(format!(
            "{} cannot have folded yet: report the actions before theirs first.",
            table.name(seat)
        ));
    }
    if let Some(pot) = seen.pot.filter(|&pot| pot != table.pot()) {
        return refuse(format!(
            "A pot of {} does not fit these players and stacks: the nearest is {}.",
            unit.text(pot),
            unit.text(table.pot())
        ));
    }
    match table.seats().find(|seat| {
        seen.stacks[seat.index()].is_some_and(|stack| stack != table.player(*seat).stack)
    }) {
        Some(seat) => refuse(format!(
            "The stack of {} does not fit the bets reported. Undo to the wrong bet.",
            table.name(seat)
        )),
        None => Ok(()),
    }
}
