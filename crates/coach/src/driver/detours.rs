//! Practice and retries. Each parks the game in play, and gives it back afterwards.

use holdem::cards::Dealt;
use holdem::{
    Board, Card, CardSet, Deal, Event, HandRecord, HoleCards, Rng, RuleError, Seat, Suit,
};
use opponents::Bot;
use serde::{Deserialize, Serialize};

use super::{Cast, Game, Occasion, Plan, Player, Round, SavedSession, Session, practice};
use crate::skills::Skill;

/// After this many shuffles a practice deal takes either answer.
const PATIENCE: u32 = 1_500;

/// What a session is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Game,
    /// The skill's id.
    Practice(String),
    /// One decision of an earlier hand, counted from 0 among the person's.
    Retry { hand: String, decision: u8 },
}

/// A search for a practice deal, made a few shuffles at a time so that a page stays responsive.
#[derive(Clone, Debug)]
pub struct PracticeSearch {
    game: Game,
    skill: &'static Skill,
    wants_foil: bool,
    rng: Rng,
    now: u64,
    shuffles: u32,
}

impl PracticeSearch {
    /// Carries on with the opponents of `current` if that is practice too.
    pub fn new(
        skill: &'static Skill,
        current: Option<&Session>,
        occasion: Occasion,
    ) -> Result<Self, RuleError> {
        let mut rng = Rng::from_entropy(occasion.shuffle);
        let game = match current.filter(|session| session.practised().is_some()) {
            Some(session) => session.game().clone(),
            None => {
                let info = current.map_or(Plan::default().info, |session| session.game().plan.info);
                let mut game = Game::new(Plan { top_up: true, info, ..Plan::default() }, &mut rng);
                game.warm_up(&mut rng, occasion.now)?;
                game
            }
        };
        Ok(Self {
            game,
            skill,
            wants_foil: practice::wants_foil(&mut rng),
            rng,
            now: occasion.now,
            shuffles: 0,
        })
    }

    /// Tries one more shuffle, and gives the session that takes over from `current` if it fits.
    pub fn step(&mut self, current: Option<&Session>) -> Result<Option<Session>, RuleError> {
        self.shuffles += 1;
        let wants_foil =
            if self.shuffles > PATIENCE { self.rng.chance(0.5) } else { self.wants_foil };
        let Some(round) = self.game.try_practice_deal(
            self.skill,
            wants_foil,
            Occasion::seeded(&mut self.rng, self.now),
        )?
        else {
            return Ok(None);
        };
        let mut saved =
            SavedSession::new(self.game.clone(), round, Purpose::Practice(self.skill.id.into()));
        saved.game.hands_dealt += 1;
        if let Some(practising) = current.filter(|session| session.practised().is_some()) {
            saved.memory = practising.saved.memory.clone();
            saved.memory.start_hand();
            saved.parked = practising.saved.parked.clone();
        } else {
            saved.parked = current.map(Session::to_park);
        }
        Session::resume(saved).map(Some)
    }
}

impl Session {
    pub fn purpose(&self) -> &Purpose {
        &self.saved.purpose
    }

    pub fn practised(&self) -> Option<&'static Skill> {
        if let Purpose::Practice(id) = self.purpose() { Skill::by_id(id) } else { None }
    }

    pub fn record(&self) -> &HandRecord {
        self.saved.round.hand().record()
    }

    /// The game itself, even during a detour from it.
    pub fn main_game(&self) -> Option<&Game> {
        let mut detours = std::iter::successors(Some(&self.saved), |saved| saved.parked.as_deref());
        detours.find(|saved| saved.purpose == Purpose::Game).map(|saved| &saved.game)
    }

    /// What was interrupted for this detour, if anything was.
    pub fn parked(&self) -> Option<Self> {
        Self::resume(self.saved.parked.as_deref()?.clone()).ok()
    }

    /// One retry replaces another, so that they never pile up.
    fn to_park(&self) -> Box<SavedSession> {
        match (self.purpose(), &self.saved.parked) {
            (Purpose::Retry { .. }, Some(parked)) => parked.clone(),
            _ => Box::new(self.saved.clone()),
        }
    }

    /// Goes back to just before one of the person's decisions in `record`, and plays on from there
    /// against the base strategy. With `new_suits` the spot is the same but the cards look different.
    pub fn retry(
        record: &HandRecord,
        decision: u8,
        new_suits: bool,
        current: Option<&Self>,
        occasion: Occasion,
    ) -> Result<Self, RuleError> {
        let hero = record.context.hero.ok_or(RuleError::NoSuchSeat(Seat::new(0)))?;
        let plays = record.events.iter().enumerate().filter_map(|(at, event)| {
            if let Event::Play(play) = event { Some((at, play)) } else { None }
        });
        let mut own =
            plays.skip(record.context.practice_from as usize).filter(|(_, play)| play.seat == hero);
        let (at, _) = own.nth(decision.into()).ok_or(RuleError::NoSuchSeat(hero))?;

        let mut rng = Rng::from_entropy(occasion.shuffle);
        let turn = if new_suits { 1 + rng.below(3) } else { 0 };
        let recolour =
            |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + turn) % 4]);
        let mut again = HandRecord { events: record.events[..at].to_vec(), ..record.clone() };
        let mut board = Vec::new();
        for event in &mut again.events {
            if let Event::Deal(cards) = event {
                cards.iter_mut().for_each(|card| *card = recolour(*card));
                board.extend_from_slice(cards);
            }
        }
        let recoloured = |(seat, dealt): (usize, &Dealt)| {
            let [first, second] = dealt
                .both()
                .ok_or(RuleError::UnknownAtShowdown(Seat::new(seat)))?
                .cards()
                .map(recolour);
            Ok(HoleCards::new(first, second)?)
        };
        let hole_cards = record
            .hole_cards
            .iter()
            .enumerate()
            .map(recoloured)
            .collect::<Result<Vec<_>, RuleError>>()?;
        again.hole_cards = hole_cards.iter().copied().map(Dealt::Both).collect();
        let used = hole_cards
            .iter()
            .fold(board.iter().copied().collect::<CardSet>(), |used, cards| used | cards.set());
        let mut rest: Vec<Card> = (CardSet::DECK - used).iter().collect();
        rng.shuffle(&mut rest);
        board.extend(rest.into_iter().take(5usize.saturating_sub(board.len())));

        again.context.practice_from = again.plays().count() as u32;
        again.context.played_at = Some(occasion.now);
        again.context.id = format!("retry-{:016x}", rng.next_u64());
        let player =
            |seat| if seat == hero.index() { Player::Human } else { Player::Bot(Bot::Base) };
        let cast = Cast {
            players: (0..hole_cards.len()).map(player).collect(),
            seed: Rng::from_entropy(occasion.chance).next_u64(),
            ..Cast::default()
        };
        let round = Round::new(&again, Deal { hole_cards, board: Board::new(&board)? }, cast)?;
        let purpose = Purpose::Retry { hand: record.context.id.clone(), decision };
        let saved = SavedSession::new(Game::around(&again.setup), round, purpose);
        Self::resume(SavedSession { parked: current.map(Self::to_park), ..saved })
    }
}
