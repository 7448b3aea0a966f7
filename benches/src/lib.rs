//! The plain baselines and the inputs that the benchmarks share.
