//! What the player may know about their opponents. Everything that an info level hides is left out
//! here, so no page has it to show.

mod dossier;
mod habit;
mod hints;
mod moments;

pub use dossier::{Dossier, Figure, Inference, Truth};
pub use habit::Habit;
pub use hints::{Hint, Sample, hints};
pub use moments::teaching_moment;

pub use crate::settings::Info;
