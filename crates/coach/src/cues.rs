//! What the table should sound and move like, as it goes from one scene to the next.

use crate::scene::{Cards, ChairScene, Scene};

/// In big blinds. A win or a loss of this much is marked.
pub const BIG_RESULT: i64 = 25;

/// Chairs are counted as in [`Scene::chairs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Deal(usize),
    Board,
    Fold,
    Check,
    Bet,
    /// This chair's bet goes into the pot.
    Collect(usize),
    /// The pot, or a share of it, goes to this chair.
    Award(usize),
    Win,
    BigWin,
    BigLoss,
}

impl Cue {
    pub fn between(before: &Scene, now: &Scene) -> Vec<Self> {
        let chairs = |test: &dyn Fn(usize, &ChairScene) -> bool| -> Vec<usize> {
            (0..now.chairs.len()).filter(|&chair| test(chair, &now.chairs[chair])).collect()
        };
        if before.hand_id != now.hand_id {
            return chairs(&|_, chair| chair.cards != Cards::None)
                .into_iter()
                .map(Self::Deal)
                .collect();
        }
        let has = |test: &dyn Fn(&ChairScene, &ChairScene) -> bool| {
            chairs(&|index, chair| before.chairs.get(index).is_some_and(|was| test(was, chair)))
        };
        let mut cues: Vec<Self> =
            has(&|was, is| was.bet > 0 && is.bet == 0).into_iter().map(Self::Collect).collect();
        cues.extend(match () {
            () if now.board != before.board => Some(Self::Board),
            () if now.pot > before.pot => Some(Self::Bet),
            () if !has(&|was, is| is.folded && !was.folded).is_empty() => Some(Self::Fold),
            () if now.log.len() > before.log.len() && now.result.is_none() => Some(Self::Check),
            () => None,
        });
        if let (None, Some(result)) = (&before.result, &now.result) {
            cues.extend(chairs(&|_, chair| chair.won > 0).into_iter().map(Self::Award));
            let big = BIG_RESULT * now.blinds.1.cast_signed();
            cues.extend(match result.net {
                net if net >= big => Some(Self::BigWin),
                net if net <= -big => Some(Self::BigLoss),
                net => (net > 0).then_some(Self::Win),
            });
        }
        cues
    }
}
