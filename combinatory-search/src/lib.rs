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
//! - **Playing:** `play::Round`, the session under every front end, with the `files` feature.
//! - **Reasoning as a person does:** [`reason()`], the hints of [`explain()`], and [`walkthrough`].
//! - **Rating:** [`grade()`], and [`rank_targets`] to choose a board's target.
//! - **Making levels:** [`generate()`], [`daily()`], [`dailies()`] and [`Endless`].
//! - **Packs:** [`verify_pack`], and with the `files` feature `build_pack`, `Campaign` and `PackEdit`.
//!
//! Each takes [`Options`]. By default it runs to its end on the calling thread, and reads no clock. A budget that runs
//! out gives a result that is true but partial, with the [`Stop`] that ended it.

mod bits;
mod budget;
mod classic;
mod dice;
mod error;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "schema")]
mod json;
mod levels;
#[cfg(feature = "files")]
pub mod play;
mod questions;
mod reach;
mod routes;
mod values;
pub mod words;

pub use budget::options::{Options, Progress, Stop};
pub use classic::{ClassicValues, classic, find_values};
pub use error::Error;
pub use jiff::civil::Date;
pub use levels::generate::daily::{dailies, daily};
pub use levels::generate::endless::Endless;
pub use levels::generate::{GENERATOR_VERSION, LevelSpec, Shape, Sketch, generate};
pub use levels::pack::twins::are_near_twins;
pub use levels::pack::verify::{Fault, Verification, verify_pack};
#[cfg(feature = "files")]
pub use levels::pack::{
    campaign::Campaign,
    chapters::ChapterEdit,
    edit::{PackEdit, join_packs},
    plan::{PackPlan, build_pack},
    recipe::Recipe,
    shard::{Merged, merge_shards},
};
pub use levels::rating::grade::{Grade, grade};
pub use levels::rating::targets::{RankedTarget, TargetRanking, rank_targets};
pub use levels::rating::twenty_four::game_of_24;
pub use levels::reason::{
    Choice, Clue, ClueKind, Deduction, End, Explanation, Idle, IdleMove, Objection, Reasoning, RuledOut, Stage,
    Walkthrough, explain, reason, reason_all, walkthrough,
};
pub use questions::analyze::{Analysis, analyze};
pub use questions::best::{Best, Nearest, best, nearest};
pub use questions::hint::{Hint, hint, hint_sliced};
pub use questions::outcome::{Outcome, Reached};
pub use questions::sliced::Sliced;
pub use questions::solve::{
    RouteCount, Routes, count_routes, first_routes, solve, solve_shortest, solve_shortest_sliced, solve_sliced,
};
pub use values::{Values, values};
