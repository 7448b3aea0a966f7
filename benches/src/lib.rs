//! The plain baselines and the inputs that the benchmarks share.

pub mod tile_maps;
pub mod turns;
