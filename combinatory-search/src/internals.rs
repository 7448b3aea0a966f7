//! Knobs for this workspace's own tests, fuzzers and benchmarks. They may change in any release.

use combinatory_core::Game;

use crate::budget::meter::Meter;
pub use crate::levels::rating::step::FEATURES;
pub use crate::levels::rating::twenty_four::for_each_step;
pub use crate::levels::rating::weights::WEIGHTS;
pub use crate::routes::tactics::{Event, Tactics, Tally};
pub use crate::values::{SetKind, Tuning};
use crate::{Error, Options, Values};

/// Does what [`values`](crate::values()) does, in the way that `tuning` says.
///
/// # Errors
/// The same.
pub fn values_tuned(position: impl Into<Game>, tuning: Tuning, options: &Options) -> Result<Values, Error> {
    crate::values::search_tuned(&position.into(), tuning, &Meter::new(options))
}

/// These options, with every question about routes going about its search in the way that `tactics` says.
pub fn with_tactics(options: Options, tactics: Tactics) -> Options {
    Options { tactics, ..options }
}
