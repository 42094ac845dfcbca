//! The components that several pages use. A component draws state and sends intents; no rule of the game
//! lives in one.
//!
//! ```
//! use leptos::prelude::*;
//! use ui_kit::CardFace;
//!
//! let card = "Ah".parse()?;
//! let html = ui_kit::render("/", move || view! { <CardFace card /> });
//! assert!(html.contains(r#"aria-label="ace of hearts""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod account_link;
mod avatar;
mod browser_only;
mod card;
mod conversation;
mod dialog;
pub mod form;
mod gate;
mod graph;
mod guest_warning;
mod header;
mod hydrated;
mod icon;
mod marks;
mod meter;
mod not_found;
mod notice;
mod once_downloaded;
mod once_loaded;
mod practice_links;
mod range_grid;
mod rating;
mod render;
mod rows;
mod screen;
mod spoken;
pub mod table;
mod term;
mod timing;
mod todays_ten;
mod with_coach;

pub use avatar::Avatar;
pub use browser_only::browser_only;
pub use card::{CardBack, CardFace, CardRow};
pub use conversation::Conversation;
pub use dialog::Dialog;
pub use gate::GateProgress;
pub use graph::{Graph, Line};
pub use guest_warning::GuestWarning;
pub use header::Header;
pub use hydrated::once_hydrated;
pub use icon::{Icon, sound_icon};
pub use marks::Marks;
pub use meter::Meter;
pub use not_found::{NotFound, OnNotFound};
pub use notice::Notice;
pub use once_downloaded::once_downloaded;
pub use once_loaded::OnceLoaded;
pub use practice_links::{DrillLink, PractiseLink, RetryLink};
pub use range_grid::{Cell, RangeGrid};
pub use rating::RatingFigure;
pub use render::render;
pub use rows::rows;
pub use screen::screen;
pub use spoken::{Advice, ModelAside, Spoken};
pub use term::{Prose, TermButton, TermDialog, is_term_open, provide_open_term};
pub use timing::TimingChoice;
pub use todays_ten::TodaysTen;
pub use with_coach::{NoCoach, WithCoach};
