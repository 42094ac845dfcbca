//! 888poker and its earlier names. Every amount is what is added, and numbers and cards are in the player's language.

use holdem::Card;

use super::{Lines, Room, between, each_line, name_and_stack};
use crate::error::Fault;
use crate::site::money::{self, local_amount};
use crate::site::{body, game};
use crate::transcript::{Forced, StatedAction, Transcript};
use crate::{Cause, calendar};

const BRANDS: [&str; 4] = ["***** 888", "***** Cassava", "***** Pacific", "***** LuckyAce"];

pub(super) const ROOM: Room = Room {
    mark: "Hand History for Game",
    start: |before, _| BRANDS.iter().find_map(|brand| before.rfind(brand)),
    parse,
};

fn parse<'a>(first: &str, lines: Lines<'a>, hand: &mut Transcript<'a>) -> Result<(), Fault> {
    hand.origin.site = "888poker".into();
    hand.origin.number = between(first, "for Game ", ' ').unwrap_or_default().into();
    let lines: Vec<(usize, &str)> = lines.collect();
    let &(at, stakes) = lines.first().ok_or(Cause::CutOff.at(0))?;
    read_stakes(&crate::text::with_plain_dashes(stakes), hand).map_err(|cause| cause.at(at))?;
    let has_cards = |line: &&str| {
        line.starts_with("** Dealing")
            || line.starts_with("Dealt to")
            || line.contains(" shows [")
            || line.contains(" mucks [")
    };
    let suits =
        Suits::of(lines.iter().map(|&(_, line)| line).filter(has_cards).flat_map(written_cards));
    each_line(Box::new(lines.into_iter().skip(1)), |at, line| read_line(at, line, suits, hand))?;
    hand.is_rake_unstated = true;
    Ok(())
}

/// `$0.01/$0.02 Blinds No Limit Holdem - *** 04 02 2011 13:04:49`
fn read_stakes(line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let (stakes, rest) = line.split_once(" Blinds ").ok_or(Cause::NoStakes)?;
    let (game, time) = rest.split_once(" - ").unwrap_or((rest, ""));
    game::check(game.trim_end_matches(" Jackpot table"))?;
    hand.big_blind = local_amount(stakes.split_once('/').ok_or(Cause::NoStakes)?.1)?;
    hand.origin.currency = money::currency(stakes).unwrap_or_default().into();
    hand.played_at = calendar::millis_in_named_zone(time);
    Ok(())
}

fn read_line<'a>(
    at: usize,
    line: &'a str,
    suits: Suits,
    hand: &mut Transcript<'a>,
) -> Result<(), Cause> {
    let cards = || written_cards(line).map(|card| suits.card(card)).collect::<Result<Vec<_>, _>>();
    if hand.players.is_empty() && (line.starts_with("Table ") || line.starts_with("Tournament #")) {
        let origin = &mut hand.origin;
        origin.table = name_and_stack(line)
            .map_or(line, |(table, _)| table)
            .trim_start_matches("Table ")
            .into();
        origin.tournament = between(line, "Tournament #", ' ').unwrap_or_default().into();
        origin.play_money = line.contains("(Practice Play)");
        // A tournament's chips are written as money.
        if origin.play_money || !origin.tournament.is_empty() {
            origin.currency.clear();
        }
    } else if let Some(number) =
        line.strip_prefix("Seat ").and_then(|rest| rest.strip_suffix(" is the button"))
    {
        hand.button = number.parse().map_err(|_| Cause::NoButton)?;
    } else if let Some((number, seat)) = body::seat_number(line) {
        let (name, stack) = name_and_stack(seat).ok_or_else(|| Cause::BadMoney(seat.into()))?;
        hand.seat(number, name, local_amount(stack)?)?;
    } else if line.starts_with("** Dealing ") && line.contains('[') {
        hand.deal(at, 0, cards()?)?;
    } else if line.starts_with("** Summary") {
        hand.result_at = at;
    } else if let Some(dealt) = line.strip_prefix("Dealt to ") {
        let (player, _) =
            body::speaker(dealt, hand).ok_or_else(|| Cause::Unseated(dealt.into()))?;
        hand.hero = Some(player);
        hand.know(player, &cards()?)?;
    } else if let Some((player, said)) = body::speaker(line, hand) {
        let (verb, figure) = said
            .split_once('[')
            .map_or((said, ""), |(verb, rest)| (verb, rest.trim_end_matches(']')));
        let added = || local_amount(figure);
        match verb.trim() {
            "posts ante" => hand.post(player, Forced::Ante, added()?),
            "posts small blind" => hand.post(player, Forced::SmallBlind, added()?),
            "posts big blind" => hand.post(player, Forced::BigBlind, added()?),
            "posts straddle" => hand.post(player, Forced::Straddle, added()?),
            "posts dead blind" => {
                for (part, kind) in figure.split('+').zip([Forced::Dead, Forced::Entry]) {
                    hand.post(player, kind, local_amount(part)?);
                }
            }
            "folds" => hand.act(at, player, StatedAction::Fold, false),
            "checks" => hand.act(at, player, StatedAction::Check, false),
            "calls" => hand.act(at, player, StatedAction::Call(added()?), false),
            "bets" | "raises" => hand.act(at, player, StatedAction::PutIn(added()?), false),
            "shows" => hand.show(at, player, &cards()?)?,
            "mucks" => hand.know(player, &cards()?)?,
            "collected" => hand.pay(player, added()?),
            _ => {}
        }
    }
    Ok(())
}

fn written_cards(line: &str) -> impl Iterator<Item = &str> + Clone {
    let inside = line.rsplit_once('[').map_or("", |(_, rest)| rest.trim_end_matches(']'));
    inside.split([',', ' ']).filter(|card| !card.is_empty())
}

/// The letters for clubs, diamonds, hearts and spades. A `c` is a heart in the Romance languages.
#[derive(Clone, Copy)]
struct Suits([&'static str; 4]);

impl Suits {
    const LANGUAGES: [Self; 7] = [
        Self(["c", "d", "h", "s"]),
        Self(["t", "d", "c", "p"]),
        Self(["t", "k", "c", "p"]),
        Self(["f", "q", "c", "p"]),
        Self(["p", "o", "c", "e"]),
        Self(["Kreuz", "Karo", "Herz", "Pik"]),
        Self(["k", "r", "h", "s"]),
    ];

    /// The first that has all of a hand's suits. Where two have, they differ only in which suit is which.
    fn of<'a>(cards: impl Iterator<Item = &'a str> + Clone) -> Self {
        let fits = |suits: &Self| cards.clone().all(|card| suits.card(card).is_ok());
        Self::LANGUAGES.into_iter().find(fits).unwrap_or(Self::LANGUAGES[0])
    }

    fn card(self, written: &str) -> Result<Card, Cause> {
        let suited = self
            .0
            .iter()
            .zip("cdhs".chars())
            .find_map(|(name, suit)| Some((written.strip_suffix(name)?, suit)));
        let Some((rank, suit)) = suited else { return Ok(written.parse()?) };
        // Russian letters are often saved in Windows-1251, and so arrive here as those of Windows-1252.
        let rank = match rank {
            "Т" | "Ò" => "A",
            "К" | "Ê" | "R" => "K",
            "Д" | "Ä" | "D" => "Q",
            "В" | "Â" | "B" | "V" => "J",
            rank => rank,
        };
        Ok(format!("{rank}{suit}").parse()?)
    }
}
