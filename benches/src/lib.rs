//! The plain baselines and the inputs that the benchmarks share.

pub mod baseline;
pub mod chart;
pub mod heap;
pub mod levels;
pub mod survey;
pub mod tile_maps;
pub mod turns;

use iai_callgrind::{Callgrind, EventKind, LibraryBenchmarkConfig};

/// Fails a benchmark that runs more than this many instructions. Unlike a percentage, it needs no earlier run.
pub fn at_most(instructions: u64) -> LibraryBenchmarkConfig {
    let mut config = LibraryBenchmarkConfig::default();
    config.tool(Callgrind::default().hard_limits([(EventKind::Ir, instructions)]));
    config
}
