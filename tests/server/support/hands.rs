//! Hands as the table logs them.

use std::sync::OnceLock;

use cardcaddy::api::items::Item;
use coach::cadence::Timing;
use coach::driver::{DealInputs, Plan, Session};
use coach::progress::{Event, Happening, Level, Progress};
use holdem::{Rng, Seat, notation};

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
            // With no raise to call a slip would be a limp, and two of those keep Gate 1 shut.
            let slips = self.rng.chance(0.08) && situation.table.raises() > 0;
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

/// As costly to grade as a hand may be: eight players raise the minimum in turn, 249 times each.
pub fn longest_hand(id: &str, at: u64) -> Item {
    let seats = ["2c2d", "3c3d", "AsAd", "4c4d", "5c5d", "6c6d", "7c7d", "8c8d"];
    let seats = seats.map(|cards| format!("100000:{cards}")).join(" ");
    let raises: Vec<String> = (0..=248 * 8).map(|raise| format!("r{}", 20 + 10 * raise)).collect();
    let line = format!("5/10 | {seats} | {} f f f f f f f", raises.join(" "));
    let mut record = notation::hand(&line).unwrap().into_record();
    let context = &mut record.context;
    (context.id, context.played_at, context.hero) = (id.into(), Some(at), Some(Seat::new(2)));
    // No server takes this grader's word, however busy it is.
    let happening = Happening::Hand { grader: 99, outcomes: Vec::new() };
    let event = Event { happening, ..Event::hand(id.into(), at, Vec::new()) };
    Item::Logged { event, record: Some(Box::new(record)) }
}
