//! The game of vaults, played through its public API. The figures over many seeds are in the `vaults` benchmark.

mod player;
mod rules;
mod runs;
mod saves;
mod simulation;
mod tuning;
mod walks;
