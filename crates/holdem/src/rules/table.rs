//! The public state of a hand: everything a spectator knows, and no hidden card.

use std::fmt;
use std::sync::Arc;

use super::{
    Action, Chips, Choices, Position, RaiseLimits, RuleError, Rulebook, Seat, Setup, Step,
};
use crate::cards::{Board, Card, HoleCards, Street};
use crate::odds::PotOdds;

/// What the hand is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Player(Seat),
    Deal(Street),
    /// All but one have folded, or the river's betting is done. Cards may still be shown.
    Over,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(seat) => write!(f, "{seat} is to act"),
            Self::Deal(street) => write!(f, "the {} is to be dealt", street.name()),
            Self::Over => f.write_str("the hand is over"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Chips behind.
    pub stack: Chips,
    /// Put in on this street.
    pub bet: Chips,
    /// Put in during the hand, for others to match. Includes `bet`.
    pub committed: Chips,
    /// Put in as a dead ante or blind.
    pub dead: Chips,
    pub folded: bool,
    pub shown: Option<HoleCards>,
    /// The bet level after this player's last action on this street.
    acted_at: Option<Chips>,
}

impl Player {
    pub fn is_all_in(&self) -> bool {
        !self.folded && self.stack == 0
    }

    pub fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }

    /// The most that this player can have in on this street.
    pub fn reach(&self) -> Chips {
        self.stack + self.bet
    }

    fn take(&mut self, amount: Chips) -> Chips {
        let taken = amount.min(self.stack);
        self.stack -= taken;
        taken
    }

    fn wager(&mut self, amount: Chips) -> Chips {
        let taken = self.take(amount);
        self.bet += taken;
        self.committed += taken;
        taken
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    setup: Arc<Setup>,
    players: Vec<Player>,
    board: Board,
    turn: Turn,
    /// What each player must have in to stay. A short big blind does not lower it.
    level: Chips,
    /// The size of this street's largest raise, or of its straddle.
    largest_raise: Chips,
    steps: Vec<Step>,
    returned: Option<(Seat, Chips)>,
    /// In order, since the last to give up a side pot has already won it.
    mucked: Vec<Seat>,
}

impl Table {
    /// Posts the antes and blinds.
    pub fn new(setup: Setup) -> Result<Self, RuleError> {
        setup.check()?;
        Ok(Self::start(Arc::new(setup)))
    }

    /// This hand as it stood before anyone acted.
    pub fn restarted(&self) -> Self {
        Self::start(self.setup.clone())
    }

    fn start(setup: Arc<Setup>) -> Self {
        let standard = setup.rulebook != Rulebook::PokerKit;
        let post = |seat: &super::SeatSetup| {
            let mut player = Player { stack: seat.stack, ..Player::default() };
            let blind = seat.blind + seat.post;
            let kept_for_blind = if setup.dead_antes && standard { blind } else { 0 };
            let ante = player.take(seat.ante.min(seat.stack.saturating_sub(kept_for_blind)));
            *(if setup.dead_antes { &mut player.dead } else { &mut player.committed }) = ante;
            player.dead += player.take(seat.dead_blind);
            player.wager(blind);
            player
        };
        let players: Vec<Player> = setup.seats.iter().map(post).collect();
        let largest = setup.seats.iter().enumerate().max_by_key(|(_, seat)| seat.blind);
        let (last_blind, largest_blind) =
            largest.map_or((0, 0), |(index, seat)| (index, seat.blind));
        let posted = players.iter().map(|player| player.bet).max().unwrap_or(0);
        // Equal blinds heads-up still leave the button first to act.
        let heads_up =
            players.len() == 2 && largest_blind > 0 && largest_blind == setup.seats[0].blind;
        let mut table = Self {
            setup,
            players,
            board: Board::EMPTY,
            turn: Turn::Over,
            level: if standard { posted.max(largest_blind) } else { posted },
            largest_raise: if standard { largest_blind } else { 0 },
            steps: Vec::with_capacity(16),
            returned: None,
            mucked: Vec::new(),
        };
        table.pass_turn(if heads_up { 1 } else { last_blind + 1 });
        table
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn big_blind(&self) -> Chips {
        self.setup.big_blind
    }

    pub fn seat_count(&self) -> usize {
        self.players.len()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        (0..self.players.len()).map(Seat::new)
    }

    /// The seats that have not folded.
    pub fn live_seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + '_ {
        self.seats().filter(|&seat| !self.player(seat).folded)
    }

    pub fn opponents_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Seat> + Clone + '_ {
        self.live_seats().filter(move |&other| other != seat)
    }

    /// `seat` must be one of [`Table::seats`].
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.setup.seats[seat.index()].name
    }

    pub fn position(&self, seat: Seat) -> Position {
        match &self.setup.seats[..] {
            // With no small blind, the seats keep the names that they would have had with one.
            [first, second, _, ..] if first.blind > 0 && second.blind == 0 => {
                Position::of(Seat::new(seat.index() + 1), self.players.len() + 1)
            }
            _ => Position::of(seat, self.players.len()),
        }
    }

    /// As [`Position::abbreviation`], but telling apart the early seats of a table of seven or more.
    pub fn position_label(&self, seat: Seat) -> &'static str {
        let is_early = |&other: &Seat| self.position(other) == Position::UnderTheGun;
        let early: Vec<Seat> = self.seats().filter(is_early).collect();
        match early.iter().position(|&other| other == seat) {
            None | Some(0) => self.position(seat).abbreviation(),
            Some(place) if place + 1 == early.len() => "LJ",
            Some(place) => ["UTG+1", "UTG+2", "UTG+3"].get(place - 1).unwrap_or(&"UTG+4"),
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn street(&self) -> Street {
        self.board.street()
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The total for this street that a caller matches.
    pub fn level(&self) -> Chips {
        self.level
    }

    /// Everything put in so far, this street's bets included.
    pub fn pot(&self) -> Chips {
        let put_in: Chips = self.players.iter().map(|player| player.committed + player.dead).sum();
        put_in + self.setup.house_money
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn steps_on(&self, street: Street) -> impl DoubleEndedIterator<Item = &Step> + Clone {
        self.steps.iter().filter(move |step| step.street == street)
    }

    /// The last bet or raise of a street.
    pub fn last_raise_on(&self, street: Street) -> Option<&Step> {
        self.steps_on(street).rfind(|step| step.action.is_aggressive())
    }

    /// Who made the last bet or raise of the street before this one.
    pub fn previous_aggressor(&self) -> Option<Seat> {
        self.last_raise_on(self.street().previous()?).map(Step::seat)
    }

    /// Whether a seat has put chips in by choice.
    pub fn has_entered(&self, seat: Seat) -> bool {
        self.steps.iter().any(|step| step.seat() == seat && step.action.is_voluntary())
    }

    /// Bets and raises on this street. Blinds do not count.
    pub fn raises(&self) -> usize {
        self.steps_on(self.street()).filter(|step| step.action.is_aggressive()).count()
    }

    /// A bet that nobody matched, which went back to its owner.
    pub fn returned(&self) -> Option<(Seat, Chips)> {
        self.returned
    }

    pub fn mucked(&self) -> &[Seat] {
        &self.mucked
    }

    /// Whether nobody will act again, though cards may be left to deal.
    pub fn is_betting_over(&self) -> bool {
        match self.turn {
            Turn::Player(_) => false,
            Turn::Deal(_) => self.players.iter().filter(|player| player.can_bet()).count() < 2,
            Turn::Over => true,
        }
    }

    /// The most that `seat` and some opponent can both have in on this street.
    pub fn effective_reach(&self, seat: Seat) -> Chips {
        self.deepest_opponent(seat).min(self.player(seat).reach())
    }

    fn deepest_opponent(&self, seat: Seat) -> Chips {
        let reach = |(index, player): (usize, &Player)| {
            if index == seat.index() || player.folded { 0 } else { player.reach() }
        };
        self.players.iter().enumerate().map(reach).fold(0, Chips::max)
    }

    pub fn to_call(&self, seat: Seat) -> Chips {
        self.to_call_against(seat, self.deepest_opponent(seat))
    }

    fn to_call_against(&self, seat: Seat, deepest: Chips) -> Chips {
        let player = self.player(seat);
        self.level.min(deepest).min(player.reach()).saturating_sub(player.bet)
    }

    /// Absent with nothing to call.
    pub fn pot_odds(&self, seat: Seat) -> Option<PotOdds> {
        let call = self.to_call(seat);
        let matched = self.player(seat).committed + call;
        let to_win: Chips =
            self.players.iter().map(|player| player.committed.min(matched) + player.dead).sum();
        (call > 0).then_some(PotOdds { call, to_win: to_win + self.setup.house_money })
    }

    pub fn choices(&self) -> Option<Choices> {
        let Turn::Player(seat) = self.turn else { return None };
        Some(self.choices_of(seat))
    }

    fn choices_of(&self, seat: Seat) -> Choices {
        let deepest = self.deepest_opponent(seat);
        let to_call = self.to_call_against(seat, deepest);
        Choices {
            seat,
            to_call,
            call_is_all_in: to_call == self.player(seat).stack,
            raise: self.raise_limits(seat, deepest).ok(),
            opens_betting: self.level == 0,
        }
    }

    fn raise_limits(&self, seat: Seat, deepest: Chips) -> Result<RaiseLimits, RuleError> {
        let player = self.player(seat);
        let full_raise = self.largest_raise.max(self.big_blind());
        let (reopens, least_all_in) = match self.setup.rulebook {
            Rulebook::Standard | Rulebook::Recorded => (full_raise, player.reach()),
            Rulebook::PokerKit => (self.largest_raise, deepest.min(player.reach())),
        };
        if player.reach() <= self.level {
            Err(RuleError::CannotAffordRaise)
        } else if deepest <= self.level {
            Err(RuleError::NobodyToRaise)
        } else if player.acted_at.is_some_and(|level| self.level - level < reopens) {
            Err(RuleError::BettingNotReopened)
        } else {
            Ok(RaiseLimits {
                min: (self.level + full_raise).min(least_all_in),
                max: player.reach(),
            })
        }
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), RuleError> {
        let as_recorded = self.setup.rulebook == Rulebook::Recorded;
        if as_recorded && action == Action::Fold && self.turn != Turn::Player(seat) {
            return self.fold_out_of_turn(seat);
        }
        let choices = self
            .choices()
            .filter(|choices| choices.seat == seat)
            .ok_or(RuleError::OutOfTurn(self.turn))?;
        let paid = match action {
            Action::Check if choices.to_call > 0 => {
                return Err(RuleError::CannotCheck(choices.to_call));
            }
            Action::Call if choices.to_call == 0 => return Err(RuleError::NothingToCall),
            Action::Fold | Action::Check => 0,
            Action::Call => choices.to_call,
            Action::RaiseTo(to)
                if as_recorded && to > self.level && to <= self.player(seat).reach() =>
            {
                to - self.player(seat).bet
            }
            Action::RaiseTo(to) => match self.raise_limits(seat, self.deepest_opponent(seat))? {
                RaiseLimits { max, .. } if to > max => {
                    return Err(RuleError::RaiseTooLarge { to, max });
                }
                RaiseLimits { min, .. } if to < min => {
                    return Err(RuleError::RaiseTooSmall { to, min });
                }
                _ => to - self.player(seat).bet,
            },
        };
        self.take_step(action, choices, paid);
        self.pass_turn(seat.index() + 1);
        Ok(())
    }

    fn fold_out_of_turn(&mut self, seat: Seat) -> Result<(), RuleError> {
        let player = self.players.get(seat.index()).ok_or(RuleError::NoSuchSeat(seat))?;
        if player.folded || self.live_seats().count() < 2 || !self.mucked.is_empty() {
            return Err(RuleError::OutOfTurn(self.turn));
        }
        self.take_step(Action::Fold, self.choices_of(seat), 0);
        self.pass_turn(if let Turn::Player(waiting) = self.turn { waiting.index() } else { 0 });
        Ok(())
    }

    fn take_step(&mut self, action: Action, choices: Choices, paid: Chips) {
        let last = self.steps.last().filter(|last| last.street == self.street());
        let raises_before = last.map_or(0, |last| {
            last.raises_before.saturating_add(last.action.is_aggressive().into())
        });
        self.steps.push(Step {
            street: self.street(),
            action,
            choices,
            paid,
            pot_before: self.pot(),
            raises_before,
        });
        if let Action::RaiseTo(to) = action {
            self.largest_raise = self.largest_raise.max(to - self.level);
            self.level = to;
        }
        let player = &mut self.players[choices.seat.index()];
        player.wager(paid);
        player.folded = action == Action::Fold;
        player.acted_at = Some(self.level);
    }

    /// Adds the next street's cards.
    pub fn deal(&mut self, cards: &[Card]) -> Result<(), RuleError> {
        let Turn::Deal(street) = self.turn else { return Err(RuleError::OutOfTurn(self.turn)) };
        let expected = street.board_size() - self.street().board_size();
        if cards.len() != expected {
            return Err(RuleError::WrongBoardSize { street, expected, found: cards.len() });
        }
        self.board = self.board.extended(cards)?;
        (self.level, self.largest_raise) = (0, 0);
        for player in &mut self.players {
            (player.bet, player.acted_at) = (0, None);
        }
        self.pass_turn(0);
        Ok(())
    }

    pub(crate) fn show(&mut self, seat: Seat, cards: HoleCards) -> Result<(), RuleError> {
        self.check_may_reveal(seat)?;
        self.players[seat.index()].shown = Some(cards);
        Ok(())
    }

    /// Gives up any claim to the pot. It changes nothing for a seat that has folded or won unopposed.
    pub(crate) fn muck(&mut self, seat: Seat) -> Result<(), RuleError> {
        self.check_may_reveal(seat)?;
        if self.player(seat).folded || self.mucked.contains(&seat) || self.live_seats().count() == 1
        {
            return Ok(());
        }
        if self.mucked.len() + 1 == self.live_seats().count() {
            return Err(RuleError::LastHandMucked(seat));
        }
        self.mucked.push(seat);
        Ok(())
    }

    fn check_may_reveal(&self, seat: Seat) -> Result<(), RuleError> {
        match self.players.get(seat.index()) {
            None => Err(RuleError::NoSuchSeat(seat)),
            Some(player) if player.folded || self.is_betting_over() => Ok(()),
            Some(_) => Err(RuleError::OutOfTurn(self.turn)),
        }
    }

    /// Gives the turn to the first seat from `start`, clockwise, that has a decision, or ends the round.
    fn pass_turn(&mut self, start: usize) {
        let count = self.players.len();
        let contested = self.players.iter().filter(|player| !player.folded).count() > 1;
        let mut clockwise = (start..count).chain(0..start).map(Seat::new);
        self.turn = match clockwise.find(|&seat| contested && self.has_decision(seat)) {
            Some(seat) => Turn::Player(seat),
            None => {
                self.return_uncalled_bet();
                self.street().next().filter(|_| contested).map_or(Turn::Over, Turn::Deal)
            }
        };
    }

    fn has_decision(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        let is_owed_a_turn = player.bet < self.level || player.acted_at.is_none();
        player.can_bet() && is_owed_a_turn && self.deepest_opponent(seat) > player.bet
    }

    fn return_uncalled_bet(&mut self) {
        let Some(top) = self.seats().max_by_key(|&seat| self.player(seat).bet) else { return };
        let matched =
            self.seats().filter(|&seat| seat != top).map(|seat| self.player(seat).bet).max();
        let player = &mut self.players[top.index()];
        let excess = player.bet - matched.unwrap_or(0);
        if excess > 0 {
            player.stack += excess;
            player.bet -= excess;
            player.committed -= excess;
            self.returned = Some((top, excess));
        }
    }
}
