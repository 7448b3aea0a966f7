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

/// A whole number from the environment.
pub fn setting(name: &str, default: u64) -> u64 {
    match std::env::var(name) {
        Ok(text) => text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")),
        Err(_) => default,
    }
}
