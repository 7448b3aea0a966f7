//! Questions about a level, or about a position in it. Their answers are what the command prints with `--json`.
//!
//! A budget that runs out gives an answer that is true but partial, with `finished: false`. The command prints the fields
//! of an answer in the order in which they are declared.

mod analyze;
mod best;
mod explain;
mod find_values;
mod grade;
mod hint;
mod replay;
mod selection;
mod solve;
mod targets;
mod values;

pub use analyze::Analyze;
pub use best::Best;
pub use explain::{Explain, Explained, ExplainedClue, WalkedThrough, Walkthrough};
pub use find_values::FindValues;
pub use grade::Grade;
pub use hint::{Hint, Hinted};
pub use replay::{IllegalMove, Replay, Replayed};
pub use selection::{Bin, Number, Selection};
pub use solve::{Count, Outcome, Solve, Solved};
pub use targets::Targets;
pub use values::{Mode, Summary, Values};
