use holdem::cards::Dealt;
use holdem::rules::{Rulebook, SeatSetup};
use holdem::{Chips, Event, Hand, HandRecord, Seat, Setup};
use toml::{Table, Value};

use super::actions::Line;
use super::extras::Extras;
use super::fields::{AMOUNT, FLAG, Fields, TEXT, WHOLE};
use super::{UNKNOWN_STACK, provenance, swap_if_heads_up};
use crate::amount::{self, MAX_DECIMALS};
use crate::error::Fault;
use crate::transcript::MAX_MOVES;
use crate::{Cause, Replayed};

/// `text` includes the header of the table named `key`.
pub(crate) fn read(text: &str, key: Option<&str>) -> Result<Replayed, Fault> {
    let mut document: Table = text.parse().map_err(|error: toml::de::Error| {
        Cause::Syntax(error.message().trim().replace('\n', "; "))
            .at(error.span().map_or(0, |span| span.start))
    })?;
    let fields = match key.and_then(|key| document.remove(key)) {
        Some(Value::Table(hand)) => Fields(hand),
        _ => Fields(document),
    };
    let replayed = Written::read(&fields, key).and_then(|written| written.replay());
    replayed.map_err(|cause| Fault { offset: offset_of(&cause, text), cause })
}

/// Where in a hand's text the cause lies, or the hand's start if it lies nowhere in particular.
fn offset_of(cause: &Cause, text: &str) -> usize {
    let needle = match cause {
        Cause::InAction { text, .. } => text,
        Cause::WrongType { field, .. } | Cause::WrongLength { field, .. } => *field,
        Cause::OtherGame(_) => "variant",
        _ => return 0,
    };
    text.find(needle).unwrap_or(0)
}

/// A hand as the file has it, not yet checked against the rules.
pub(super) struct Written {
    /// Has no events.
    pub record: HandRecord,
    pub actions: Vec<(String, Line)>,
    extras: Extras,
    /// In the file's unit.
    pub finishing_stacks: Option<Vec<f64>>,
    /// What each seat took from the pots. Empty if unknown, which all zeros also mean.
    pub winnings: Vec<Chips>,
}

impl Written {
    fn read(fields: &Fields, key: Option<&str>) -> Result<Self, Cause> {
        let variant = fields.required("variant", TEXT)?;
        if !variant.trim().eq_ignore_ascii_case("NT") {
            return Err(Cause::OtherGame(variant));
        }
        let stakes = Stakes::read(fields)?;
        let players = stakes.stacks.len();
        let texts = fields.list("actions", TEXT)?.ok_or(Cause::Missing("actions"))?;
        if texts.len() > MAX_MOVES {
            return Err(Cause::TooLong);
        }
        let parse = |(index, text): (usize, String)| match Line::parse(&text, players) {
            Ok(line) => Ok((text, line)),
            Err(cause) => Err(in_action(index, &text, cause)),
        };
        let actions = texts.into_iter().enumerate().map(parse).collect::<Result<Vec<_>, _>>()?;
        let extras = Extras::read(fields, players)?;
        let mut winnings = fields.by_player("winnings", AMOUNT, players)?.unwrap_or_default();
        // Our own fields say more, and an odd pot that was split exactly is no number of chips.
        let is_whole = |won: &String| {
            amount::decimals_in(won) <= stakes.decimals(&actions, &extras, &[]).max(2).into()
        };
        if extras.format.is_some()
            || winnings.iter().all(|won| won == "0")
            || !winnings.iter().all(is_whole)
        {
            winnings.clear();
        }
        let decimals = stakes.decimals(&actions, &extras, &winnings);
        let winnings =
            winnings.iter().map(|won| amount::parse(won, decimals)).collect::<Result<_, _>>()?;

        let mut record =
            HandRecord::new(stakes.setup(fields, decimals)?, hole_cards(&actions, players)?);
        extras.complete(&mut record, decimals)?;
        if extras.format.is_none() {
            record.context.id = key.unwrap_or_default().into();
            provenance::read(fields, &mut record.context);
        }
        let stated = fields.by_player("finishing_stacks", AMOUNT, players)?;
        let finishing_stacks =
            stated.map(|stacks| stacks.iter().filter_map(|stack| stack.parse().ok()).collect());
        Ok(Self { record, actions, extras, finishing_stacks, winnings })
    }

    /// A file does not say whose rules it followed. The standard ones are tried first, and PokerKit's
    /// only if they alone make the hand legal or give the stated result.
    fn replay(&self) -> Result<Replayed, Cause> {
        let first = self.replay_under(self.extras.rulebook.unwrap_or_default());
        if self.extras.rulebook.is_some()
            || first.as_ref().is_ok_and(|replayed| !replayed.contradicts_file)
        {
            return first;
        }
        match self.replay_under(Rulebook::PokerKit) {
            Ok(second) if first.is_err() || !second.contradicts_file => Ok(second),
            _ => first,
        }
    }

    fn replay_under(&self, rulebook: Rulebook) -> Result<Replayed, Cause> {
        let mut record = self.record.clone();
        record.setup.rulebook = rulebook;
        let mut hand = Hand::before_events(&record)?;
        for (index, (text, line)) in self.actions.iter().enumerate() {
            let mut apply = || {
                let Some(mut event) = line.event(&hand)? else { return Ok(()) };
                if let Event::Play(play) = &mut event {
                    self.extras.annotate(play, hand.table().steps().len());
                }
                hand.apply(event).map_err(Cause::Rule)
            };
            apply().map_err(|cause| in_action(index, text, cause))?;
        }
        let (hand, outcome, is_as_paid) = match self.as_paid(&hand) {
            Some((hand, outcome)) => (hand, outcome, true),
            None => {
                self.muck_the_unseen(&mut hand)?;
                let outcome = hand.outcome()?;
                (hand, outcome, false)
            }
        };
        let contradicts_file =
            self.is_contradicted_by(&outcome) || (!is_as_paid && !self.winnings.is_empty());
        Ok(Replayed { hand, outcome, contradicts_file, listed: Vec::new() })
    }
}

fn in_action(index: usize, text: &str, cause: Cause) -> Cause {
    Cause::InAction { number: index + 1, text: text.into(), cause: Box::new(cause) }
}

fn hole_cards(actions: &[(String, Line)], players: usize) -> Result<Vec<Dealt>, Cause> {
    let mut dealt = vec![(0, String::new()); players];
    for (index, (_, line)) in actions.iter().enumerate() {
        if let Line::HoleCards(seat, cards) = line {
            dealt[seat.index()].0 = index;
            dealt[seat.index()].1.push_str(cards);
        }
    }
    let parse = |(index, cards): &(usize, String)| match cards.as_str() {
        "" => Ok(Dealt::Unknown),
        cards => {
            cards.parse().map_err(|error| in_action(*index, &actions[*index].0, Cause::Card(error)))
        }
    };
    dealt.iter().map(parse).collect()
}

/// The amounts of a set-up, by seat and still as text.
struct Stakes {
    stacks: Vec<String>,
    antes: Vec<String>,
    /// A negative blind is a newcomer's post.
    blinds: Vec<String>,
    min_bet: String,
}

impl Stakes {
    fn read(fields: &Fields) -> Result<Self, Cause> {
        let stacks =
            fields.list("starting_stacks", AMOUNT)?.ok_or(Cause::Missing("starting_stacks"))?;
        // People leave out trailing zeros, and PokerKit reads such lists.
        let forced = |field| {
            let mut amounts = fields.list(field, AMOUNT)?.ok_or(Cause::Missing(field))?;
            if amounts.len() > stacks.len() {
                return Err(Cause::WrongLength {
                    field,
                    found: amounts.len(),
                    players: stacks.len(),
                });
            }
            amounts.resize(stacks.len(), "0".into());
            Ok(swap_if_heads_up(amounts))
        };
        let (antes, blinds) = (forced("antes")?, forced("blinds_or_straddles")?);
        Ok(Self { antes, blinds, min_bet: fields.required("min_bet", AMOUNT)?, stacks })
    }

    /// The fewest that make every amount whole, and at least cents if any amount has a fraction.
    fn decimals(&self, actions: &[(String, Line)], extras: &Extras, winnings: &[String]) -> u8 {
        let raises = actions
            .iter()
            .filter_map(|(_, line)| if let Line::RaiseTo(_, to) = line { Some(to) } else { None });
        let stakes =
            [&self.stacks, &self.antes, &self.blinds].into_iter().flatten().chain([&self.min_bet]);
        let needed = stakes
            .chain(raises)
            .chain(extras.amounts())
            .chain(winnings)
            .map(|text| amount::decimals_in(text))
            .max()
            .unwrap_or(0);
        let decimals = match usize::from(extras.context.decimals) {
            stated if stated >= needed => stated,
            _ => needed.max(2),
        };
        decimals.min(MAX_DECIMALS.into()) as u8
    }

    fn setup(&self, fields: &Fields, decimals: u8) -> Result<Setup, Cause> {
        let players = self.stacks.len();
        let names = fields.by_player("players", TEXT, players)?;
        let chairs = fields.by_player("seats", WHOLE, players)?;
        let chips = |text: &str| amount::parse(text, decimals);
        let seat = |index: usize| {
            let (blind, post) = match self.blinds[index].strip_prefix('-') {
                Some(post) => (0, chips(post)?),
                None => (chips(&self.blinds[index])?, 0),
            };
            let chair = chairs
                .as_ref()
                .and_then(|chairs| u8::try_from(chairs[index].saturating_sub(1)).ok());
            Ok(SeatSetup {
                name: match names.as_ref().map(|names| &names[index]) {
                    Some(name) if !name.trim().is_empty() => name.clone(),
                    _ => Seat::new(index).to_string(),
                },
                chair: chair.unwrap_or(index as u8),
                stack: if self.stacks[index] == "inf" {
                    UNKNOWN_STACK
                } else {
                    chips(&self.stacks[index])?
                },
                ante: chips(&self.antes[index])?,
                blind,
                post,
                dead_blind: 0,
            })
        };
        let seats = (0..players).map(seat).collect::<Result<Vec<_>, Cause>>()?;
        let trimmed = fields.optional("ante_trimming_status", FLAG)?.unwrap_or(false);
        Ok(Setup {
            seats,
            big_blind: chips(&self.min_bet)?,
            dead_antes: !trimmed,
            rulebook: Rulebook::Standard,
            house_money: 0,
        })
    }
}
