//! What is known of the values at a *junction*: a node of the graph, with the bag that is left for the moves before it.
//!
//! Each filter may admit a value that is not there, but never refuses one that is. So none changes an answer, and those
//! that are costly are built only once a descent has spent as much without them.

mod bounds;
mod by_divisor;
mod cache;
mod denominators;
mod fractions;
mod needs;
mod openings;
mod pieces;
mod table;
mod tables;

pub(super) use bounds::Bounds;
pub(super) use by_divisor::SpansByDivisor;
pub(super) use cache::{Cache, Key};
pub(super) use denominators::{Candidates, candidates};
pub(super) use fractions::Fractions;
pub(super) use needs::Source;
pub(super) use openings::Openings;
pub(super) use table::TableEntry;
pub(super) use tables::{Tables, Wanted};
