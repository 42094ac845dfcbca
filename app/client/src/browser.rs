//! The clock, entropy and timers that the engine is given as arguments.

use coach::driver::DealInputs;
use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;

/// Milliseconds since 1970, UTC.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn deal_inputs() -> Result<DealInputs, getrandom::Error> {
    let mut inputs = DealInputs { shuffle: [0; 32], chance: [0; 32], now: now() };
    getrandom::fill(&mut inputs.shuffle)?;
    getrandom::fill(&mut inputs.chance)?;
    Ok(inputs)
}

pub fn after(milliseconds: u32, then: impl FnOnce() + 'static) {
    spawn_local(async move {
        TimeoutFuture::new(milliseconds).await;
        then();
    });
}
