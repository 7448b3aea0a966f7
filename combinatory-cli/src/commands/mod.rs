//! One module per command, each with its `Args` and a `run`.

pub mod analyze;
pub mod best;
pub mod campaign;
pub mod completions;
pub mod daily;
pub mod examples;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod language;
pub mod man;
pub mod pack;
pub mod play;
pub mod print;
pub mod publish;
pub mod replay;
pub mod share;
pub mod show;
pub mod solve;
pub mod studio;
pub mod targets;
pub mod values;
pub mod walkthrough;
pub mod world;
