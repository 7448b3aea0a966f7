//! The machinery behind every question about routes.
//!
//! 1. [`paths`] walks the board. Only the tiles along a path matter to its arithmetic: they are its *word*.
//! 2. [`words`] gathers a [`batch`] of words, last tile first, and [`graph`] merges the endings that the same
//!    beginnings lead to. Batches have a fixed size, so memory is bounded on any board.
//! 3. [`bounds`] works out, for each ending and bag, which values could stand just before it. [`denominators`] and
//!    [`fractions`] narrow that down.
//! 4. [`descent`] undoes moves from the target along the endings, and drops each value that could not stand there.
//!    Near the player, [`openings`] meets it with the values of the first few moves.
//!
//! Bitwise moves cannot be undone. For a bag that holds one, the words are gathered first tile first, there are no
//! bounds, and the same descent plays forwards from the player's value.
//!
//! Nothing here uses threads, so an answer and the work that it takes depend on the question alone.

mod bags;
mod batch;
mod bounds;
mod cache;
mod denominators;
mod descent;
mod extremes;
mod fractions;
mod graph;
mod number;
mod openings;
mod paths;
mod probe;
mod puzzle;
mod wins;
mod words;

pub(crate) use extremes::{Goal, improve};
pub(crate) use probe::Side;
pub(crate) use puzzle::Puzzle;
pub(crate) use wins::{Demand, Order, count_wins, find_win, list_wins};
