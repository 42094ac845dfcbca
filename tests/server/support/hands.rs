//! Hands as the table logs them.

use std::sync::OnceLock;

use cardcaddy::api::items::Item;
use coach::cadence::Timing;
use coach::driver::{DealInputs, Plan, Session};
use coach::progress::{Level, Progress};
use holdem::Rng;

/// Plays one game without end, mostly as the coach advises.
pub struct Dealer {
    session: Session,
    progress: Progress,
    rng: Rng,
    now: u64,
    pub timing: Timing,
    pub dismisses_tips: bool,
}

impl Dealer {
    pub fn new(seed: u64, now: u64) -> Self {
        let (mut rng, plan) = (Rng::new(seed), Plan { top_up: true, ..Plan::default() });
        let session = Session::start_fresh(plan, DealInputs::seeded(&mut rng, now)).unwrap();
        let progress = Progress::starting_at(Level::Beginner);
        Self { session, progress, rng, now, timing: Timing::OnRequest, dismisses_tips: false }
    }
}

impl Iterator for Dealer {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            self.session.play_on().unwrap();
            self.session.begin_turn(&self.progress, self.timing);
            let Some(situation) = self.session.situation() else { break };
            let slips = self.rng.chance(0.08);
            let action = if slips {
                situation.choices.check_or_call()
            } else {
                situation.advice.best().action
            };
            if self.dismisses_tips {
                self.session.dismiss_tip();
            }
            self.session.act(action, None).unwrap();
        }
        let logged = self.session.settle(&self.progress).unwrap().remove(0);
        self.now += 30_000;
        self.session.next_hand(DealInputs::seeded(&mut self.rng, self.now)).unwrap();
        Some(Item::Logged { event: logged.event, record: logged.record.map(Box::new) })
    }
}

/// The first of 300, in order of play.
pub fn hands(count: usize) -> &'static [Item] {
    static HANDS: OnceLock<Vec<Item>> = OnceLock::new();
    &HANDS.get_or_init(|| Dealer::new(1, 1_700_000_000_000).take(300).collect())[..count]
}
