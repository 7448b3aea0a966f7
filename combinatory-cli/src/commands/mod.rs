//! One module per command, each with its `Args` and a `run`.

pub mod analyze;
pub mod best;
pub mod completions;
pub mod hint;
pub mod replay;
pub mod show;
pub mod solve;
pub mod world;
