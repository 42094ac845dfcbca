//! What the player may know about their opponents. Everything that an info level hides is left out
//! here, so no page has it to show.

mod habit;
mod hints;
mod moments;
mod notes;

pub use habit::Habit;
pub use hints::{Hint, Sample, hints};
pub use moments::teaching_moment;
#[doc(hidden)]
pub use notes::PlayerNotes as Dossier;
pub use notes::{Figure, Inference, PlayerNotes, Truth};

pub use crate::settings::Info;
pub(crate) use moments::ploy;
