//! iPoker's XML: a session's `general` element, and then a `game` element for each hand.
//!
//! Each is parsed alone, since a session that is still being written has no end.

use std::ops::Range;

use holdem::Card;
use memchr::memmem;
use roxmltree::{Document, Node};

use crate::error::Fault;
use crate::section::{Kind, Section};
use crate::site::money::{self, local_amount};
use crate::text::LineCounter;
use crate::transcript::{Forced, StatedAction, Transcript};
use crate::{Cause, MAX_FILE_HANDS, Replayed, calendar};

/// In English, Spanish or Italian, and Russian.
const NO_LIMIT: [&str; 4] = ["NL", "SL", "БЛ", "ÁË"];
/// In bytes. A session's own fields come within this of its start.
const LONGEST_HEAD: usize = 8_192;

pub(crate) fn starts_session(line: &str) -> bool {
    line.starts_with('<') && line.contains("<session")
}

pub(crate) fn split(text: &str) -> Vec<Section> {
    let find = |tag: &'static str| memmem::find_iter(text.as_bytes(), tag);
    let (mut counter, mut sessions, mut head) =
        (LineCounter::new(text), find("<session").peekable(), 0..0);
    let starts: Vec<usize> = find("<game ").take(MAX_FILE_HANDS + 1).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let section = |(&start, end): (&usize, usize)| {
        if let Some(session) =
            std::iter::from_fn(|| sessions.next_if(|&session| session < start)).last()
        {
            head = session..text.floor_char_boundary(start.min(session + LONGEST_HEAD));
        }
        Section {
            span: start..end,
            first_line: counter.line_at(start),
            kind: Kind::IPoker { head: head.clone() },
        }
    };
    starts.iter().zip(ends).map(section).collect()
}

/// The first such element of `text`.
fn element<'a>(text: &'a str, name: &str) -> Result<Document<'a>, Fault> {
    let (close, cut_off) = (format!("</{name}>"), || Cause::CutOff.at(text.trim_end().len()));
    let span: Range<usize> = text.find(&format!("<{name}")).ok_or_else(cut_off)?
        ..text.find(&close).ok_or_else(cut_off)? + close.len();
    Document::parse(text.get(span).unwrap_or_default())
        .map_err(|error| Cause::Xml(error.to_string()).at(0))
}

fn all<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |inner| inner.has_tag_name(name))
}

fn field<'a>(node: Node<'a, 'a>, name: &'a str) -> &'a str {
    all(node, name).next().and_then(|found| found.text()).unwrap_or_default().trim()
}

fn attribute<'a>(node: Node<'a, 'a>, name: &'static str) -> Result<&'a str, Cause> {
    node.attribute(name).ok_or(Cause::Missing(name))
}

/// The hand's number, and the hand.
pub(crate) fn read(head: &str, text: &str) -> (Option<String>, Result<Replayed, Fault>) {
    let number =
        text.split('>').next().and_then(|tag| tag.split_once("gamecode=\"")?.1.split('"').next());
    let replay = || {
        let (session, game) =
            (element(head, "general").map_err(|_| Cause::NoHeader.at(0))?, element(text, "game")?);
        let mut hand = Transcript::with_room();
        hand.origin.number = number.unwrap_or_default().into();
        read_session(session.root(), &mut hand).map_err(|cause| cause.at(0))?;
        read_game(game.root(), field(session.root(), "nickname"), &mut hand)?;
        hand.replay()
    };
    (number.map(Into::into), replay())
}

fn read_session(session: Node, hand: &mut Transcript) -> Result<(), Cause> {
    let (game, table) = (field(session, "gametype"), field(session, "tablename"));
    let words: Vec<&str> = game.split_whitespace().collect();
    if !matches!(words[..], ["Holdem" | "Hold'em", limit, ..] if NO_LIMIT.contains(&limit)) {
        return Err(Cause::OtherGame(words[..words.len().min(2)].join(" ")));
    }
    let stakes = game.split_once('/');
    hand.big_blind = stakes.and_then(|(_, big_blind)| local_amount(big_blind).ok()).unwrap_or(0);
    let origin = &mut hand.origin;
    (origin.site, origin.table) = ("iPoker".into(), table.into());
    origin.play_money = !matches!(field(session, "mode"), "" | "real");
    if stakes.is_none() {
        let names =
            [field(session, "tournamentcode"), field(session, "tournamentname"), table, "unnamed"];
        origin.tournament =
            names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().into();
    } else if !origin.play_money {
        origin.currency = money::currency(game).unwrap_or(field(session, "tablecurrency")).into();
    }
    hand.is_rake_unstated = true;
    Ok(())
}

fn read_game<'a>(
    game: Node<'a, 'a>,
    nickname: &str,
    hand: &mut Transcript<'a>,
) -> Result<(), Fault> {
    hand.played_at = calendar::millis_in_named_zone(field(game, "startdate"));
    hand.big_blind = local_amount(field(game, "bigblind")).unwrap_or(hand.big_blind);
    for player in all(game, "player") {
        read_player(player, hand).map_err(|cause| cause.at(player.range().start))?;
    }
    hand.hero = hand.player(nickname).ok();
    for round in all(game, "round") {
        let mut actions: Vec<Node> = all(round, "action").collect();
        actions.sort_by_key(|action| {
            action.attribute("no").and_then(|number| number.parse::<u32>().ok())
        });
        for node in all(round, "cards").chain(actions) {
            let read = if node.has_tag_name("cards") {
                read_cards(node, hand)
            } else {
                read_action(node, hand)
            };
            read.map_err(|cause| cause.at(node.range().start))?;
        }
    }
    if all(game, "player").all(|player| player.attribute("dealer") != Some("1")) {
        hand.put_button_before_blinds();
    }
    // The file has no other player's cards unless they were shown.
    let shown =
        |&player: &usize| Some(player) != hand.hero && hand.players[player].cards.len() == 2;
    let shown: Vec<usize> = (0..hand.players.len()).filter(shown).collect();
    let is_showdown = !shown.is_empty() && hand.board().count() == 5;
    for player in shown.into_iter().chain(hand.hero).filter(|_| is_showdown).collect::<Vec<_>>() {
        if !hand.has_folded(player) && hand.players[player].is_dealt_in {
            hand.show(0, player, &[]).map_err(|cause| cause.at(0))?;
        }
    }
    Ok(())
}

fn read_player<'a>(player: Node<'a, 'a>, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    let number = attribute(player, "seat")?.parse().map_err(|_| Cause::Missing("seat"))?;
    hand.seat(number, attribute(player, "name")?, local_amount(attribute(player, "chips")?)?)?;
    if player.attribute("dealer") == Some("1") {
        hand.button = number;
    }
    match local_amount(attribute(player, "win")?)? {
        0 => {}
        won => hand.pay(hand.players.len() - 1, won),
    }
    Ok(())
}

/// `C10 HA`, or `X X` for cards that are not known.
fn read_cards(node: Node, hand: &mut Transcript) -> Result<(), Cause> {
    let card = |written: &str| {
        let (suit, rank) = written.split_at(written.ceil_char_boundary(1));
        format!("{rank}{suit}").parse::<Card>()
    };
    let written = node.text().unwrap_or_default().split_whitespace();
    let cards = written
        .filter(|card| !card.eq_ignore_ascii_case("X"))
        .map(card)
        .collect::<Result<Vec<_>, _>>()?;
    match node.attribute("player").filter(|name| !name.is_empty()) {
        Some(_) if cards.is_empty() => Ok(()),
        Some(name) => hand.know(hand.player(name)?, &cards),
        None => hand.deal(node.range().start, 0, cards),
    }
}

fn read_action(node: Node, hand: &mut Transcript) -> Result<(), Cause> {
    let (at, player) = (node.range().start, hand.player(attribute(node, "player")?)?);
    let sum = || local_amount(attribute(node, "sum")?);
    match attribute(node, "type")? {
        "15" => hand.post(player, Forced::Ante, sum()?),
        "1" => hand.post(player, Forced::SmallBlind, sum()?),
        "2" => hand.post(player, Forced::BigBlind, sum()?),
        "0" => hand.act(at, player, StatedAction::Fold, false),
        "4" => hand.act(at, player, StatedAction::Check, false),
        "3" => hand.act(at, player, StatedAction::Call(sum()?), false),
        "5" | "6" | "7" => hand.act(at, player, StatedAction::PutIn(sum()?), false),
        "23" => hand.act(at, player, StatedAction::RaiseTo(sum()?), false),
        // Sitting out, and sitting back in.
        "8" | "9" => {}
        other => return Err(Cause::UnknownLine(format!("type {other}"))),
    }
    hand.check_length()
}
