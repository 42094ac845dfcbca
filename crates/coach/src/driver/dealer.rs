//! Deals the spots of a drill. It can take thousands of shuffles, so a page leaves it to a worker.

use advisor::Situation;
use holdem::cards::Dealt;
use holdem::{
    Board, Card, CardSet, Deal, Event, HoleCards, Play, Position, Rng, RuleError, Seat, Street,
};
use opponents::lineup::Wanted;
use opponents::{Archetype, Level};

use super::practice::{self, Search};
use super::retry::redraw_opponents;
use super::{DealInputs, Game, HandInPlay, Plan, Purpose, SavedSession};
use crate::charts::{ChartSpot, Choice, HandChart};
use crate::drills::{NO_SKILL, Spot};
use crate::grading::best_of_each_kind;
use crate::settings::Info;
use crate::skills::{Setting, Skill};

/// After each run of this many shuffles, a search asks for less.
const PATIENCE: u32 = 1_000;
/// Reads are established well within this many times the usual warm-up.
const WARM_UPS_TO_READ: usize = 3;
/// A spot for no one skill is not about junk.
const WORTH_A_THOUGHT: f32 = 0.55;
/// A chart's hands are dealt this much less often when they are nowhere near being played.
const PLAIN_FOLDS_KEPT: f32 = 0.12;

/// It keeps its opponents from one spot to the next, since getting reads on them takes time.
#[derive(Clone, Debug, Default)]
pub struct SpotDealer {
    table: Option<(Option<Archetype>, Game)>,
}

impl SpotDealer {
    /// The player is to act in what it gives. It takes no notice of a retry.
    pub fn deal(
        &mut self,
        spot: &Spot,
        info: Info,
        inputs: DealInputs,
    ) -> Result<SavedSession, RuleError> {
        let mut rng = Rng::from_entropy(inputs.shuffle);
        let skill = spot.skill.as_deref().and_then(Skill::by_id);
        let (mut game, in_play) = match spot.chart.map(ChartSpot::mended) {
            Some(chart) => deal_chart(chart, &mut rng, inputs.now)?,
            None => {
                let mut game = self.table(spot.against, &mut rng, inputs.now)?;
                game.plan.info = if spot.against.is_some() { Info::FullReveal } else { info };
                let in_play = find(&mut game, spot, skill, &mut rng, inputs.now)?;
                (game, in_play)
            }
        };
        game.hands_dealt = 1;
        let id = skill.map_or(NO_SKILL, |skill| skill.id);
        Ok(SavedSession::new(game, in_play.into_practice(id)?, Purpose::Practice(id.into())))
    }

    fn table(
        &mut self,
        against: Option<Archetype>,
        rng: &mut Rng,
        now: u64,
    ) -> Result<Game, RuleError> {
        if let Some((_, game)) = self.table.as_ref().filter(|(seated, _)| *seated == against) {
            return Ok(game.clone());
        }
        let mut plan = Plan { top_up: true, ..Plan::default() };
        if against.is_some() {
            plan.lineup
                .seats
                .fill(Some(Wanted { archetype: against, level: Some(Level::Beginner) }));
        }
        let mut game = Game::new(plan, rng);
        for _ in 0..if against.is_some() { WARM_UPS_TO_READ } else { 1 } {
            game.warm_up(rng, now)?;
        }
        self.table = Some((against, game.clone()));
        Ok(game)
    }
}

/// A skill's spot may never come in some seat, so the search gives up its wishes one by one.
fn find(
    game: &mut Game,
    spot: &Spot,
    skill: Option<&Skill>,
    rng: &mut Rng,
    now: u64,
) -> Result<HandInPlay, RuleError> {
    let mut wants_foil = practice::wants_foil(rng);
    let setting = match (skill, spot.street) {
        (Some(skill), _) => skill.drill.setting,
        (None, Some(Street::Preflop)) => Setting::BeforeFlop,
        (None, _) => Setting::AfterFlop,
    };
    let mut shuffles = 0;
    loop {
        shuffles += 1;
        let waits = shuffles / PATIENCE;
        if waits > 0 {
            wants_foil = rng.chance(0.5);
        }
        if let Some(position) = spot.position.filter(|_| waits < 4) {
            let mut seats = (0..game.chairs.len()).map(Seat::new);
            let seat = seats.find(|&seat| Position::of(seat, game.chairs.len()) == position);
            game.bring_person_to(seat.unwrap_or(Seat::new(0)));
        }
        let street = spot.street.filter(|_| waits < 3);
        let fits = |situation: &Situation| {
            let is_spot = match skill {
                Some(skill) => practice::fits(skill, wants_foil, situation),
                None => situation.cards.starting_hand().percentile() < WORTH_A_THOUGHT,
            };
            is_spot && (waits >= 2 || can_go_wrong(situation))
        };
        // Sizing is a skill of both halves of a hand, so a leak in it names its own.
        let setting = match street {
            Some(Street::Preflop) if setting == Setting::AfterFlop => Setting::BeforeFlop,
            _ => setting,
        };
        let search = Search { setting, street, fits: &fits };
        if let Some(in_play) = game.try_deal(search, DealInputs::seeded(rng, now))? {
            return Ok(in_play);
        }
    }
}

/// A spot in which any button will do teaches nothing.
fn can_go_wrong(situation: &Situation) -> bool {
    best_of_each_kind(situation).any(|each| situation.advice.clear_cost(each.action).is_some())
}

/// Nobody has been seen before, so the advice is the chart's.
fn deal_chart(spot: ChartSpot, rng: &mut Rng, now: u64) -> Result<(Game, HandInPlay), RuleError> {
    let no_seat = || RuleError::NoSuchSeat(spot.seat);
    let (table, chart) = spot.table().zip(HandChart::of(spot)).ok_or_else(no_seat)?;
    let mut game = Game::new(Plan { info: Info::None, ..spot.plan() }, rng);
    game.bring_person_to(spot.seat);
    let mut in_play = game.deal(DealInputs::seeded(rng, now))?;
    for step in table.steps() {
        in_play.apply(Event::Play(Play::new(step.seat(), step.action)))?;
    }
    let mut asked = holdem::Range::any();
    asked.narrow(|combo| {
        let hand = HoleCards::all()[combo].starting_hand();
        let is_plain = chart.frequency(hand, Choice::Fold) > 0.99
            && hand.percentile() > 2.0 * (1.0 - chart.share(Choice::Fold));
        chart.move_for(hand).map_or(0.0, |_| if is_plain { PLAIN_FOLDS_KEPT } else { 1.0 })
    });
    let own = asked.draw(CardSet::EMPTY, CardSet::EMPTY, rng).ok_or_else(no_seat)?;
    let (mut record, mut hole_cards) = (in_play.hand().record().clone(), vec![own; spot.players]);
    redraw_opponents(&record, spot.seat, &mut hole_cards, rng)?;
    record.hole_cards = hole_cards.iter().copied().map(Dealt::Both).collect();
    let used = hole_cards.iter().fold(CardSet::EMPTY, |used, cards| used | cards.set());
    let mut rest: Vec<Card> = (CardSet::DECK - used).iter().collect();
    rng.shuffle(&mut rest);
    let deal = Deal { hole_cards, board: Board::new(&rest[..Street::River.board_size()])? };
    Ok((game, HandInPlay::new(&record, deal, in_play.participants().clone())?))
}
