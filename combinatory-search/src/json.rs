//! Fields of answers whose JSON differs from their Rust type.

use combinatory_core::Step;
use serde::{Serialize, Serializer};

use crate::Stop;

/// JSON says whether a search finished, and not why it stopped.
pub(crate) fn finished<S: Serializer>(stopped: &Option<Stop>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(stopped.is_none())
}

/// The cell that a step enters.
pub(crate) fn cell<S: Serializer>(step: &Step, serializer: S) -> Result<S::Ok, S::Error> {
    step.cell.serialize(serializer)
}
