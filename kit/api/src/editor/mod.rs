//! What a level editor asks. It holds a [`LevelForm`], which may be wrong, and nothing is kept here between requests.

mod exchange;
mod form;
mod histogram;
mod verdict;

pub use exchange::{Contents, Entry, Export, Exported, Open, Opened, Written};
pub use form::LevelForm;
pub use histogram::{Bar, Histogram};
pub use verdict::{Classic, Faults, Finding, Findings, Report, Solution, SolutionOutcome, Stage, Verdict};
