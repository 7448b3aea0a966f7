//! The endings of a position's routes, as a graph that is read from the last move back to the first.
//!
//! Only the tiles along a path matter to its arithmetic: they are its *trail*. A graph of [`trails`] is exact, and
//! small where holes leave few paths. On an open board the paths are millions, and the graph of [`walks`] is far smaller,
//! at the price of holding some that cross themselves.

mod batch;
mod graph;
mod paths;
mod trails;
mod walks;

pub(super) use batch::{Batch, FULL_SIZE, Undone};
pub(super) use graph::{Edge, Graph, NodeId, Weights};
pub(super) use paths::Paths;
