//! One module per command, each with its `Args` and a `run`.

pub mod analyze;
pub mod best;
pub mod completions;
pub mod examples;
pub mod hint;
pub mod man;
pub mod replay;
pub mod share;
pub mod show;
pub mod solve;
pub mod world;
