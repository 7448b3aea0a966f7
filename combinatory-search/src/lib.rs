//! Complete, exact search for the number-tile puzzle of [`combinatory_core`].
//!
//! ```
//! use combinatory_core::{Board, Cell, Level, Op};
//! use combinatory_search::{Options, solve, values};
//!
//! let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
//! let options = Options::new().max_work(1_000_000);
//! assert_eq!(values(&level, &options)?.len(), 5);
//!
//! let route = solve(&level.with_target(7), &options)?.solved().unwrap();
//! assert_eq!(route.to_string(), "R* R+");
//! # Ok::<(), combinatory_search::Error>(())
//! ```
//!
//! - **Every value:** [`values()`], or [`classic()`] for those that the original game's search finds.
//! - **Questions:** [`solve()`], [`count_routes`], [`nearest`], [`best()`], [`hint()`] and [`analyze()`]. Each takes a level, or a
//!   game in progress.
//! - **Levels:** [`generate()`], [`grade()`], [`daily()`] and [`build_pack`].
//!
//! Each takes [`Options`]. By default it runs to its end on the calling thread, and reads no clock. A budget that runs
//! out gives a result that is true but partial, with the [`Stop`] that ended it.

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
