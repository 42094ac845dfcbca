//! Runs real servers on real databases, and calls them over loopback as a browser would.
//!
//! Each test runs on SQLite, and also on PostgreSQL if `CARDCADDY_TEST_POSTGRES` names a server.
#![cfg(test)]

mod accounts;
mod backups;
mod fairness;
mod formats;
mod hardening;
mod insights;
mod model;
mod operations;
mod permissions;
mod resilience;
mod support;
mod sync;
