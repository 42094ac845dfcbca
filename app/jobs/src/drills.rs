//! Deals a drill's spots.

use std::cell::RefCell;

use coach::drills::Spot;
use coach::driver::{DealInputs, SavedSession, SpotDealer};
use coach::settings::Info;
use serde::{Deserialize, Serialize};

/// Answered with a [`SavedSession`], or a sentence on why there is none.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub spot: Spot,
    pub info: Info,
    pub shuffle: [u8; 32],
    pub chance: [u8; 32],
    pub now: u64,
}

thread_local! {
    static DEALER: RefCell<SpotDealer> = RefCell::default();
}

pub fn run(request: &str) -> String {
    let deal = |Request { spot, info, shuffle, chance, now }| -> Result<SavedSession, String> {
        let inputs = DealInputs { shuffle, chance, now };
        DEALER
            .with_borrow_mut(|dealer| dealer.deal(&spot, info, inputs))
            .map_err(|error| error.to_string())
    };
    let dealt = serde_json::from_str(request).map_err(|error| error.to_string()).and_then(deal);
    serde_json::to_string(&dealt).unwrap_or_default()
}
