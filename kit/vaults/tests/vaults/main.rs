//! The game of vaults, played through its public API.

#![allow(clippy::print_stdout, reason = "the figures of the manual come from here")]

mod player;
mod rules;
mod runs;
mod saves;
mod tuning;
