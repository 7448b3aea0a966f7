//! Complete, exact search for a number-tile puzzle.

mod analyze;
mod best;
mod engine;
mod error;
mod hint;
mod meter;
mod options;
mod outcome;
mod reach;
mod scheduler;
mod sliced;
mod solve;
mod stars;

pub use analyze::{Analysis, analyze};
pub use best::{Best, Nearest, best, nearest};
pub use error::Error;
pub use hint::{Hint, hint, hint_sliced};
pub use options::{Options, Progress, Stop};
pub use outcome::{Outcome, Reached};
pub use sliced::Sliced;
pub use solve::{
    RouteCount, Routes, count_routes, first_routes, solve, solve_shortest, solve_shortest_sliced, solve_sliced,
};
