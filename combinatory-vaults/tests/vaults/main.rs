//! The game of vaults, played through its public API.

mod player;
mod rules;
mod runs;
mod saves;
mod tuning;
