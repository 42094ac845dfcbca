//! Cardcaddy's web app and command line. The games and the coach are in `crates/`.

#[cfg(feature = "ssr")]
pub mod cli;
