//! Making and judging levels.
//!
//! `reason` solves a level as a person would, and `rating` says how hard that is. `generate` makes one level by both,
//! and `pack` makes, checks and edits many.

pub(crate) mod generate;
mod names;
pub(crate) mod pack;
pub(crate) mod rating;
pub(crate) mod reason;
pub(crate) mod stars;
