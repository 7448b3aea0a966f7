//! Complete, exact search for a number-tile puzzle.

mod analyze;
mod best;
mod bits;
mod classic;
mod complete;
mod daily;
mod dice;
mod engine;
mod error;
mod generate;
mod grade;
mod hint;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod memory;
mod meter;
mod options;
mod outcome;
mod pack;
mod reach;
mod scheduler;
mod sliced;
mod solve;
mod stars;
mod symmetry;

pub use analyze::{Analysis, analyze};
pub use best::{Best, Nearest, best, nearest};
pub use classic::{ClassicValues, classic, find_values};
pub use complete::{Values, values};
pub use daily::{Date, daily};
pub use error::Error;
pub use generate::{Constraint, GENERATOR_VERSION, LevelSpec, Rejections, generate};
pub use grade::{Accuracy, Factor, Grade, Measure, grade};
pub use hint::{Hint, hint, hint_sliced};
pub use options::{Options, Progress, Stop};
pub use outcome::{Outcome, Reached};
pub use pack::{Fault, PackPlan, Shard, Verification, build_pack, build_shard, merge_shards, verify_pack};
pub use sliced::Sliced;
pub use solve::{
    RouteCount, Routes, count_routes, first_routes, solve, solve_shortest, solve_shortest_sliced, solve_sliced,
};
