//! One module per command, each with its `Args` and a `run`.

pub mod analyze;
pub mod best;
pub mod completions;
pub mod daily;
pub mod examples;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod man;
pub mod pack;
#[cfg(feature = "terminal")]
pub mod play;
#[cfg(feature = "publish")]
pub mod publish;
pub mod replay;
pub mod share;
pub mod show;
pub mod solve;
#[cfg(feature = "studio")]
pub mod studio;
pub mod values;
pub mod world;
