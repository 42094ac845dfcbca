//! Equilibria of heads-up hold'em after the flop, by discounted counterfactual regret minimisation
//! (Brown and Sandholm, 2019).
//!
//! Wherever there are two of something, the player who acts first comes first.
//!
//! ```
//! use holdem::Action;
//! use solver::{Game, Sizes, Solver, Tree};
//!
//! // The nuts or nothing, against a hand that beats only a bluff.
//! let board: holdem::Board = "2c3d7h8sJc".parse()?;
//! let tree = Tree::sized(board.street(), 100, 100, &Sizes::of(&[100], &[]))?;
//! let game = Game { board, ranges: ["AA,QQ".parse()?, "KK".parse()?], tree };
//! let mut solver = Solver::new(&game)?;
//! solver.solve(0.1, |_| true);
//!
//! // A bet of the pot is called half the time.
//! let reply = solver.decision(&[Action::RaiseTo(100)]).ok_or("not in the tree")?;
//! assert!((reply.frequencies()[1] - 0.5).abs() < 0.02);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod betting;
mod dealing;
mod decision;
mod error;
mod game;
mod hands;
mod pass;
mod payoffs;
mod regrets;
mod sizes;
mod solver;
mod tree;

pub use betting::Betting;
pub use decision::{Decision, HandStrategy, MeanStrategy};
pub use error::GameError;
pub use game::{Game, ListedGame};
pub use sizes::Sizes;
pub use solver::{Assessment, MOST_BYTES, MOST_ITERATIONS, Solver};
pub use tree::Tree;
