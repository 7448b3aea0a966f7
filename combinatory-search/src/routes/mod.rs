//! The backward search, which is behind every question about routes.
//!
//! 1. [`endings`] turns the board into a graph that is read from the last move of a route back to its first. A node, with
//!    the bag that is left for the moves before it, is a *junction*.
//! 2. [`pruning`] works out what is known of the values at each junction: their span and denominators, and for a long
//!    search more, up to a table of them all.
//! 3. [`descent`] undoes moves from the target, or from a window of values, and drops what could not stand there.
//! 4. [`search`] runs descents over all the routes of some lengths, and [`wins`] and [`extremes`] say what to look for.
//!    Where bounds would cost too much, it plays routes [`forwards`].
//!
//! Doubles only choose where to look: every answer is exact. An answer and the work that it takes depend on the question
//! alone, never on the threads.

mod bags;
mod bitwise;
mod descent;
mod endings;
mod extremes;
mod forwards;
mod number;
mod playout;
mod pruning;
mod puzzle;
mod search;
mod span;
pub(crate) mod tactics;
mod wins;

pub(crate) use extremes::{Goal, improve};
pub(crate) use puzzle::Puzzle;
pub(crate) use span::Side;
pub(crate) use wins::{Demand, Order, count_wins, find_win, list_wins};
