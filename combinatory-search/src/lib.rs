//! Complete, exact search for a number-tile puzzle.

mod error;
mod meter;
mod options;
mod reach;
mod scheduler;

pub use error::Error;
pub use options::{Options, Progress, Stop};
