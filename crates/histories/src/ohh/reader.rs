use holdem::Card;
use holdem::cards::parse_cards;
use holdem::record::Origin;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::shape::{Action, Cards, Number, Pot, Written};
use crate::calendar::LocalTime;
use crate::error::Fault;
use crate::transcript::{FixedPoint, Forced, MAX_FIXED_POINT, StatedAction, Transcript};
use crate::{Cause, Replayed};

/// How a raise's amount is meant, and a call's.
type Amounts = [fn(FixedPoint) -> StatedAction; 2];

/// Writers disagree on whether an amount is what is added or the street's total. The pot tells which.
const AMOUNTS: [Amounts; 3] = [
    [StatedAction::PutIn, StatedAction::Call],
    [StatedAction::RaiseTo, StatedAction::Call],
    [StatedAction::RaiseTo, StatedAction::RaiseTo],
];

/// The hand's number, and the hand. Whatever follows its object in `text` is left alone.
pub(crate) fn read(text: &str) -> (Option<String>, Result<Replayed, Fault>) {
    let mut written: Written = match parse(text, 0) {
        Ok(written) => written,
        Err(fault) => return (None, Err(fault)),
    };
    for player in written.players.iter_mut().filter(|player| player.name.trim().is_empty()) {
        player.name = format!("p{}", player.seat.0);
    }
    let reader = Reader { text, written: &written };
    let replay = |amounts| reader.transcript(amounts)?.replay();
    let result = replay(AMOUNTS[0])
        .or_else(|fault| AMOUNTS[1..].iter().find_map(|&other| replay(other).ok()).ok_or(fault));
    (Some(plain(&written.game_number)).filter(|number| !number.is_empty()), result)
}

/// `text` is at `offset` in the hand.
fn parse<'a, T: Deserialize<'a>>(text: &'a str, offset: usize) -> Result<T, Fault> {
    T::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = offset + lines.map(str::len).sum::<usize>();
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        if error.is_eof() { Cause::CutOff } else { Cause::Json(message.into()) }.at(at)
    })
}

struct Reader<'a> {
    text: &'a str,
    written: &'a Written<'a>,
}

impl<'a> Reader<'a> {
    fn transcript(&self, amounts: Amounts) -> Result<Transcript<'a>, Fault> {
        let mut hand = self.table().map_err(|cause| cause.at(0))?;
        let mut runs = [0; 3];
        for round in &self.written.rounds {
            let is_named = |name: &&str| name.eq_ignore_ascii_case(&round.street);
            if let Some(street) = ["Flop", "Turn", "River"].iter().position(is_named)
                && let Some(raw) = round.cards
            {
                let (at, written) = self.located(raw)?;
                let mut dealt = cards(&written).map_err(|cause| cause.at(at))?;
                // Some writers repeat the earlier streets' cards.
                if street > 0 && dealt.len() == 3 + street {
                    dealt.drain(..2 + street);
                }
                if !dealt.is_empty() {
                    hand.deal(at, runs[street], dealt).map_err(|cause| cause.at(at))?;
                    runs[street] += 1;
                }
            }
            for raw in round.actions.iter().flatten() {
                let (at, action) = self.located(raw)?;
                self.act(at, &action, amounts, &mut hand).map_err(|cause| cause.at(at))?;
            }
        }
        let (at, pots): (_, Vec<Pot>) = self.located(self.written.pots)?;
        hand.result_at = at;
        pots.iter().try_for_each(|pot| self.award(pot, &mut hand)).map_err(|cause| cause.at(at))?;
        // Whoever cashed out has sold whatever their cards won.
        for player in &mut hand.players {
            player.cash_out = player.cash_out.map(|(given, _)| (given, player.paid));
        }
        Ok(hand)
    }

    fn located<T: Deserialize<'a>>(&self, raw: &'a RawValue) -> Result<(usize, T), Fault> {
        let at = raw.get().as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        Ok((at, parse(raw.get(), at)?))
    }

    fn table(&self) -> Result<Transcript<'a>, Cause> {
        let written = self.written;
        let (game, limit) = (&written.game_type, &written.bet_limit.bet_type);
        if !game.eq_ignore_ascii_case("Holdem") || !limit.eq_ignore_ascii_case("NL") {
            return Err(Cause::OtherGame(format!("{limit} {game}")));
        }
        // Some writers give a cash game an empty `tournament_info`.
        let is_tournament = written.tournament.unwrap_or(written.tournament_info.is_object());
        let tournament = match plain(&written.tournament_info["tournament_number"]) {
            _ if !is_tournament => String::new(),
            number if number.is_empty() => "unnamed".into(),
            number => number,
        };
        let is_money = |code: &String| code.len() == 3 && !is_tournament;
        let mut hand = Transcript {
            origin: Origin {
                site: written.site_name.clone().unwrap_or_default(),
                number: plain(&written.game_number),
                table: written.table_name.clone().unwrap_or_default(),
                tournament,
                currency: written.currency.clone().filter(is_money).unwrap_or_default(),
                play_money: written
                    .currency
                    .as_ref()
                    .is_some_and(|code| code.to_lowercase().starts_with("play")),
            },
            played_at: written.start_date_utc.as_deref().and_then(played_at),
            big_blind: fixed_point(written.big_blind_amount)?,
            cap: written
                .bet_limit
                .bet_cap
                .filter(|cap| cap.0 > 0.0)
                .map(fixed_point)
                .transpose()?,
            button: written.dealer_seat.0 as u8,
            hero: self.player(written.hero_player_id).ok(),
            ..Transcript::default()
        };
        for player in &written.players {
            hand.seat(player.seat.0 as u8, &player.name, fixed_point(player.starting_stack)?)?;
        }
        Ok(hand)
    }

    fn player(&self, id: Option<Number>) -> Result<usize, Cause> {
        let id = id.ok_or(Cause::Missing("player_id"))?;
        let found = self.written.players.iter().position(|player| player.id == id);
        found.ok_or_else(|| Cause::Unseated(format!("player {}", id.0)))
    }

    fn act(
        &self,
        at: usize,
        action: &Action,
        [raise, call]: Amounts,
        hand: &mut Transcript,
    ) -> Result<(), Cause> {
        let (amount, player) =
            (fixed_point(action.amount.unwrap_or_default())?, self.player(action.player_id));
        match action.action.trim().to_ascii_lowercase().as_str() {
            "post ante" => hand.post(player?, Forced::Ante, amount),
            "post sb" => hand.post(player?, Forced::SmallBlind, amount),
            "post bb" => hand.post(player?, Forced::BigBlind, amount),
            "straddle" => hand.post(player?, Forced::Straddle, amount),
            "post extra blind" => hand.post(player?, Forced::Entry, amount),
            // More than a small blind holds a live big blind as well.
            "post dead" if amount > hand.big_blind => hand.post(player?, Forced::Entry, amount),
            "post dead" => hand.post(player?, Forced::Dead, amount),
            "fold" => hand.act(at, player?, StatedAction::Fold, false),
            "check" => hand.act(at, player?, StatedAction::Check, false),
            "call" => hand.act(at, player?, call(amount), false),
            "bet" => hand.act(at, player?, StatedAction::PutIn(amount), false),
            "raise" => hand.act(at, player?, raise(amount), false),
            "dealt cards" | "mucks cards" => match cards(&action.cards)? {
                known if known.is_empty() => {}
                known => hand.know(player?, &known)?,
            },
            "shows cards" => hand.show(at, player?, &cards(&action.cards)?)?,
            "add to pot" | "added to pot" => {
                hand.house_money = hand.house_money.saturating_add(amount);
            }
            "payout" | "cashout" | "cash out" => hand.cash_out(player?, amount, 0),
            "added chips" | "sits down" | "stands up" | "player adjustment" => {}
            _ => return Err(Cause::UnknownLine(action.action.clone())),
        }
        Ok(())
    }

    fn award(&self, pot: &Pot, hand: &mut Transcript) -> Result<(), Cause> {
        hand.total_pot = hand.total_pot.saturating_add(fixed_point(pot.amount)?);
        for taken in pot.rake.into_iter().chain(pot.jackpot) {
            hand.rake = hand.rake.saturating_add(fixed_point(taken)?);
        }
        for win in pot.player_wins.iter().filter(|win| win.win_amount.0 != 0.0) {
            hand.pay(self.player(Some(win.player_id))?, fixed_point(win.win_amount)?);
        }
        Ok(())
    }
}

/// Rounds away the error of a writer's floating point, as in 0.30000000000000004.
fn fixed_point(Number(amount): Number) -> Result<FixedPoint, Cause> {
    let fixed_point = (amount * 10_000.0).round();
    let is_in_range = (0.0..=MAX_FIXED_POINT as f64).contains(&fixed_point);
    if is_in_range {
        Ok(fixed_point as FixedPoint)
    } else {
        Err(Cause::BadMoney(format!("{amount:?}")))
    }
}

fn cards(written: &Option<Cards>) -> Result<Vec<Card>, Cause> {
    let text = match written {
        Some(Cards::List(cards)) => cards.concat(),
        Some(Cards::Text(cards)) => cards.clone(),
        None => String::new(),
    };
    Ok(parse_cards(&text.replace(['?', 'X', 'x'], ""))?)
}

/// A text or a number, as text.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The field is meant to be UTC, but some writers add their offset from it.
fn played_at(text: &str) -> Option<u64> {
    let offset = || {
        let (_, time) = text.split_once('T')?;
        let (sign, offset) = time.split_at(time.find(['+', '-'])?).1.split_at(1);
        let offset = offset.replace(':', "");
        let (hours, minutes) = offset.split_at_checked(2)?;
        let minutes = if minutes.is_empty() { "0" } else { minutes };
        let minutes =
            60 * i64::from(hours.parse::<u8>().ok()?) + i64::from(minutes.parse::<u8>().ok()?);
        Some(if sign == "-" { -minutes } else { minutes })
    };
    Some(LocalTime::parse(text)?.millis(offset().unwrap_or(0)))
}
