//! Ratios of times that hold on a busy machine: the two sides take turns, so that it slows both alike.

use std::hint::black_box;
use std::time::Instant;

/// Odd, so that there is a median.
const ROUNDS: usize = 15;

/// Whether `cargo bench` started this process. `cargo test` runs each benchmark once, and wants no timing.
pub fn is_benchmarking() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}

/// The time of `ours` over that of `theirs`: the median of several turns each.
pub fn median_ratio<A, B>(ours: impl Fn() -> A, theirs: impl Fn() -> B) -> f64 {
    let mut ratios = [(); ROUNDS].map(|()| seconds(&ours) / seconds(&theirs));
    *ratios.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1
}

fn seconds<T>(run: impl Fn() -> T) -> f64 {
    // Untimed, to win the caches back from the other side.
    black_box(run());
    let start = Instant::now();
    black_box(run());
    start.elapsed().as_secs_f64()
}
