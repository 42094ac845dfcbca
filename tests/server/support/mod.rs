mod client;
mod hands;
mod process;

pub use client::{Answer, Client, PASSWORD};
pub use hands::{Dealer, hands, longest_hand};
pub use process::*;
