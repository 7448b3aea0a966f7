//! Exit statuses, which scripts rely on.

use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// A definite no: impossible, a route that does not win, a pack that fails.
    No = 1,
    BadInput = 2,
    /// What was shown is true, but may be incomplete.
    OutOfBudget = 3,
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
