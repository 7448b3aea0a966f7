//! One module per command, each with its `Args` and a `run`.

pub mod completions;
pub mod show;
pub mod world;
