//! A game's list of reasons to refuse an op.

/// Declares a game's `Code` enum. Each variant's name is its code in a [`Refusal`](crate::Refusal).
///
/// ```
/// protocol_core::codes! { NotYourTurn, GameOver }
///
/// assert_eq!(Code::ALL.len(), 2);
/// assert_eq!(Code::GameOver.because("The game is over.").code, "GameOver");
/// ```
#[macro_export]
macro_rules! codes {
    ($($code:ident),* $(,)?) => {
        /// Why something was refused. The names are the bridge's error codes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($code),*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => stringify!($code)),*
                }
            }

            pub fn because(self, message: impl Into<String>) -> $crate::Refusal {
                $crate::Refusal::new(self.name(), message)
            }
        }
    };
}
