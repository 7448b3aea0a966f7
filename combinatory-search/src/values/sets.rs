//! What the search asks of a set of values.

use combinatory_core::Op;

use super::Store;
use super::trails::Tile;
use crate::budget::memory::Loan;
use crate::budget::meter::{Halt, PendingWork};

/// A way to hold sets of values, and to apply an operation to all of one. It also gathers the answer.
pub(super) trait Sets<'m>: Sync {
    /// Empty by default.
    type Set: Default + Send + Sync;
    /// One thread's space for a union in progress.
    type Scratch: Send;

    fn new_scratch(&self) -> Result<Self::Scratch, Halt>;

    /// Takes the union of `images`, and of the start value if `with_start`. `memory` is to cover the new set.
    fn union(
        &self,
        scratch: &mut Self::Scratch,
        images: &[Image<Self::Set>],
        with_start: bool,
        memory: &Loan,
        tab: &mut PendingWork,
    ) -> Result<Self::Set, Halt>;

    /// Adds a set to the answer: all of it, or on failure none.
    fn keep(&mut self, set: &Self::Set) -> Result<(), Halt>;

    fn into_answer(self) -> Store;
}

/// `value OP tile`, for every value of a set.
#[derive(Debug)]
pub(super) struct Image<'a, Set> {
    pub of: &'a Set,
    pub op: Op,
    pub tile: Tile,
}
