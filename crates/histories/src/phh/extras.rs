//! What a hand record holds beyond standard PHH, carried in user fields that start with `_`.

use holdem::record::{Context, Origin, RECORD_FORMAT};
use holdem::rules::Rulebook;
use holdem::{Board, Chips, HandRecord, Play, Seat};
use toml::Value;

use super::fields::{AMOUNT, Fields, TEXT, WHOLE};
use super::writer::{list, one_line_text as text};
use crate::{Cause, amount};

/// Marks a hand as ours. Without it, `_` fields belong to some other program and are left alone.
const FORMAT: &str = "_cardcaddy";
/// Stands in `_think_ms` for a time that was not recorded.
const NO_TIME: i64 = -1;

#[derive(Default)]
pub(super) struct Extras {
    pub format: Option<u32>,
    pub context: Context,
    pub rulebook: Option<Rulebook>,
    rake: Option<String>,
    house_money: Option<String>,
    dead_blinds: Vec<String>,
    payouts: Vec<String>,
    second_board: Option<Board>,
    third_board: Option<Board>,
    think_ms: Vec<i64>,
    timeouts: Vec<i64>,
    answers_shown: Vec<i64>,
}

impl Extras {
    pub fn read(fields: &Fields, players: usize) -> Result<Self, Cause> {
        let Some(format) = fields.count(FORMAT)? else { return Ok(Self::default()) };
        let rulebook = structured(
            fields,
            "_rulebook",
            "\"standard\", \"poker_kit\" or \"recorded\"",
            Value::try_into,
        )?;
        let context = Context {
            id: fields.optional("_id", TEXT)?.unwrap_or_default(),
            played_at: fields.count("_played_at")?,
            decimals: fields.count("_decimals")?.unwrap_or(0),
            hero: fields.count::<usize>("_hero")?.map(|number| Seat::new(number.wrapping_sub(1))),
            equity_seed: fields.count("_equity_seed")?.unwrap_or(0),
            practice: fields.optional("_practice", TEXT)?,
            practice_from: fields.count("_practice_from")?.unwrap_or(0),
            reads: structured(fields, "_reads", "a list of reads", Value::try_into)?
                .unwrap_or_default(),
            origin: structured(fields, "_origin", "a table of texts", Value::try_into)?,
            ungraded: structured(fields, "_ungraded", "a list of whole numbers", Value::try_into)?
                .unwrap_or_default(),
            drawn: (fields.list("_drawn", WHOLE)?.unwrap_or_default().into_iter())
                .map(|number| Seat::new((number as usize).wrapping_sub(1)))
                .collect(),
            cash_outs: structured(
                fields,
                "_cash_outs",
                "a list of seats and chips",
                Value::try_into,
            )?
            .unwrap_or_default(),
            unclaimed_cards: fields
                .optional("_unclaimed_cards", TEXT)?
                .map(|cards| cards.parse())
                .transpose()?,
        };
        let board = |field| -> Result<Option<Board>, Cause> {
            Ok(fields.optional(field, TEXT)?.map(|cards| cards.parse()).transpose()?)
        };
        Ok(Self {
            format: Some(format),
            context,
            rulebook: Some(rulebook.unwrap_or_default()),
            rake: fields.optional("_rake", AMOUNT)?,
            house_money: fields.optional("_house_money", AMOUNT)?,
            dead_blinds: fields.by_player("_dead_blinds", AMOUNT, players)?.unwrap_or_default(),
            payouts: fields.by_player("_payouts", AMOUNT, players)?.unwrap_or_default(),
            second_board: board("_second_board")?,
            third_board: board("_third_board")?,
            think_ms: fields.list("_think_ms", WHOLE)?.unwrap_or_default(),
            timeouts: fields.list("_timeouts", WHOLE)?.unwrap_or_default(),
            answers_shown: fields.list("_answers_shown", WHOLE)?.unwrap_or_default(),
        })
    }

    pub fn amounts(&self) -> impl Iterator<Item = &String> {
        self.rake.iter().chain(&self.house_money).chain(&self.dead_blinds).chain(&self.payouts)
    }

    /// Adds all but what belongs to single plays.
    pub fn complete(&self, record: &mut HandRecord, decimals: u8) -> Result<(), Cause> {
        let chips = |text: &String| amount::parse(text, decimals);
        record.format = self.format.unwrap_or(record.format);
        (record.second_board, record.third_board) = (self.second_board, self.third_board);
        record.rake = self.rake.as_ref().map_or(Ok(0), chips)?;
        record.payouts = self.payouts.iter().map(chips).collect::<Result<_, _>>()?;
        record.setup.house_money = self.house_money.as_ref().map_or(Ok(0), chips)?;
        for (seat, dead) in record.setup.seats.iter_mut().zip(&self.dead_blinds) {
            seat.dead_blind = chips(dead)?;
        }
        record.context = Context { decimals, ..self.context.clone() };
        Ok(())
    }

    /// Adds what is known of the hand's `index`th play, counting folds, checks, calls and raises from 0.
    pub fn annotate(&self, play: &mut Play, index: usize) {
        play.think_ms = self.think_ms.get(index).and_then(|&ms| u32::try_from(ms).ok());
        play.timed_out = self.timeouts.contains(&(index as i64));
        play.answer_shown = self.answers_shown.contains(&(index as i64));
    }
}

fn structured<T, E>(
    fields: &Fields,
    field: &'static str,
    expected: &'static str,
    convert: impl Fn(Value) -> Result<T, E>,
) -> Result<Option<T>, Cause> {
    fields
        .0
        .get(field)
        .cloned()
        .map(convert)
        .transpose()
        .map_err(|_| Cause::WrongType { field, expected })
}

/// Each field that has something to say, as its name and TOML value.
pub(super) fn write(record: &HandRecord) -> impl Iterator<Item = (&'static str, String)> {
    let context = &record.context;
    let indices = |marked: fn(&Play) -> bool| {
        let indices: Vec<usize> = record
            .plays()
            .enumerate()
            .filter(|(_, play)| marked(play))
            .map(|(index, _)| index)
            .collect();
        (!indices.is_empty()).then(|| format!("{indices:?}"))
    };
    let think_ms: Vec<i64> =
        record.plays().map(|play| play.think_ms.map_or(NO_TIME, i64::from)).collect();
    let drawn: Vec<usize> = context.drawn.iter().map(|seat| seat.index() + 1).collect();
    let rulebook = record.setup.rulebook;
    let in_unit = |chips: Chips| amount::format_chips(chips, context.decimals);
    let if_any = |chips: Chips| (chips > 0).then(|| in_unit(chips));
    let by_seat = |all: Vec<Chips>| {
        all.iter().any(|&chips| chips > 0).then(|| list(all.into_iter().map(in_unit).collect()))
    };
    let origin = |origin: &Origin| {
        let Origin { site, number, table, tournament, currency, play_money } = origin;
        let play_money = if *play_money { ", play_money = true" } else { "" };
        let [site, number, table, tournament, currency] =
            [site, number, table, tournament, currency].map(|part| text(part));
        format!(
            "{{ site = {site}, number = {number}, table = {table}, tournament = {tournament}, currency = {currency}{play_money} }}"
        )
    };
    [
        (FORMAT, Some(RECORD_FORMAT.to_string())),
        ("_id", (!context.id.is_empty()).then(|| text(&context.id))),
        ("_played_at", context.played_at.map(|ms| ms.to_string())),
        ("_decimals", (context.decimals > 0).then(|| context.decimals.to_string())),
        ("_hero", context.hero.map(|seat| (seat.index() + 1).to_string())),
        ("_equity_seed", (context.equity_seed > 0).then(|| context.equity_seed.to_string())),
        ("_practice", context.practice.as_deref().map(text)),
        ("_practice_from", (context.practice_from > 0).then(|| context.practice_from.to_string())),
        (
            "_reads",
            Value::try_from(&context.reads)
                .ok()
                .filter(|_| !context.reads.is_empty())
                .map(|reads| reads.to_string()),
        ),
        (
            "_rulebook",
            Value::try_from(rulebook)
                .ok()
                .filter(|_| rulebook != Rulebook::Standard)
                .map(|name| name.to_string()),
        ),
        ("_origin", context.origin.as_ref().map(origin)),
        ("_rake", if_any(record.rake)),
        ("_house_money", if_any(record.setup.house_money)),
        ("_dead_blinds", by_seat(record.setup.seats.iter().map(|seat| seat.dead_blind).collect())),
        ("_payouts", by_seat(record.payouts.clone())),
        ("_third_board", record.third_board.map(|board| text(&board.to_string()))),
        ("_second_board", record.second_board.map(|board| text(&board.to_string()))),
        ("_think_ms", think_ms.iter().any(|&ms| ms != NO_TIME).then(|| format!("{think_ms:?}"))),
        ("_timeouts", indices(|play| play.timed_out)),
        ("_answers_shown", indices(|play| play.answer_shown)),
        ("_ungraded", (!context.ungraded.is_empty()).then(|| format!("{:?}", context.ungraded))),
        ("_drawn", (!drawn.is_empty()).then(|| format!("{drawn:?}"))),
        (
            "_cash_outs",
            Value::try_from(&context.cash_outs)
                .ok()
                .filter(|_| !context.cash_outs.is_empty())
                .map(|all| all.to_string()),
        ),
        ("_unclaimed_cards", context.unclaimed_cards.map(|cards| text(&cards.to_string()))),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some((name, value?)))
}
