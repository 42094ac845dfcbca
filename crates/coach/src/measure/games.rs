//! The shape of a game: how much of it is the player's turn, and how long a sit-and-go lasts.

use holdem::{Rng, RuleError};

use crate::cadence::Timing;
use crate::driver::{DealInputs, Game, Next, Plan, Player, Session};
use crate::pace;
use crate::progress::Progress;

/// What a player is taken to spend on each decision.
pub const THOUGHT_MS: u32 = 2_500;

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeSpent {
    pub deciding: u64,
    pub waiting: u64,
}

impl TimeSpent {
    pub fn total(self) -> u64 {
        self.deciding + self.waiting
    }
}

/// Plays the session's hand to its end at the default settings, with `choose` for the person.
pub(super) fn play_hand(
    session: &mut Session,
    progress: &Progress,
    timing: Timing,
    time: &mut TimeSpent,
    mut choose: impl FnMut(&Session) -> Option<holdem::Action>,
) -> Result<(), RuleError> {
    loop {
        match session.peek() {
            Next::Event(_) if session.has_human_folded() => session.play_on()?,
            Next::Event(event) => {
                time.waiting += u64::from(pace::before(&event, session.hand()));
                session.step()?;
            }
            Next::Human => {
                time.waiting += u64::from(pace::before_turn(session.hand()));
                time.deciding += u64::from(THOUGHT_MS);
                session.begin_turn(progress, timing);
                let action = choose(session).unwrap_or(holdem::Action::Fold);
                session.act(action, Some(THOUGHT_MS))?;
            }
            Next::Finished => {
                time.waiting += u64::from(pace::after(session.hand()));
                return Ok(());
            }
        }
    }
}

/// What `player` would do in the person's place.
pub(super) fn move_of(player: Player, session: &Session, rng: &mut Rng) -> Option<holdem::Action> {
    let Player::Bot(bot) = player else { return Some(session.situation()?.advice.best().action) };
    let mut beliefs = opponents::Beliefs::new(&session.hand().context().reads);
    Some(bot.decide(session.hand().view_to_act()?, &mut beliefs, false, rng)?.action)
}

/// Over the first `hands` of one game, or all of it if it ends sooner.
pub fn time_spent(
    player: Player,
    plan: Plan,
    hands: u32,
    seed: u64,
) -> Result<TimeSpent, RuleError> {
    let (mut rng, mut time, progress) = (Rng::new(seed), TimeSpent::default(), Progress::default());
    let mut session = Session::start_fresh(plan, DealInputs::seeded(&mut rng, 0))?;
    while session.game().ending.is_none() && session.game().hands_dealt <= hands {
        play_hand(&mut session, &progress, Timing::Off, &mut time, |now| {
            move_of(player, now, &mut rng)
        })?;
        session.settle(&progress)?;
        session.next_hand(DealInputs::seeded(&mut rng, 0))?;
    }
    Ok(time)
}

/// How many hands it takes until one player has every chip, whether or not `player` is still there.
pub fn hands_to_a_winner(player: Player, plan: Plan, seed: u64) -> Result<u32, RuleError> {
    let mut rng = Rng::new(seed);
    let mut game = Game::new(plan, &mut rng);
    game.chairs[0].player = player;
    while game.players_left() > 1 {
        let mut in_play = game.deal(DealInputs::seeded(&mut rng, 0))?;
        in_play.play_on()?;
        game.settle(&in_play)?;
    }
    Ok(game.hands_dealt)
}
