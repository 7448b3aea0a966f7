//! What the search asks of a set of values.

use combinatory_core::Op;

use super::Store;
use super::settled::{Settled, Stretch};
use super::tails::Exit;
use super::trails::Tile;
use crate::budget::memory::Loan;
use crate::budget::meter::{Halt, PendingWork};

/// A way to hold sets of values, and to apply a move to all of one. It also gathers the answer.
pub(super) trait Sets<'m>: Sync {
    /// Empty by default.
    type Set: Default + Send + Sync;
    /// One thread's space for a union in progress.
    type Scratch: Send;
    /// Whether shifting a set is so cheap that [tails](super::tails) pay. If not, [`Sets::exit`] is never called.
    const TAKES_EXITS: bool = false;

    fn new_scratch(&self) -> Self::Scratch;

    /// Makes a set. `memory` is to cover it.
    fn union(
        &self,
        scratch: &mut Self::Scratch,
        inputs: Inputs<Self::Set>,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Self::Set, Halt>;

    /// Notes what a set finishes on through an exit, until the stage ends. It may leave out values that are `known`.
    fn exit(
        &self,
        _scratch: &mut Self::Scratch,
        _set: &Self::Set,
        _exit: Exit,
        _known: Settled,
        _work: &mut PendingWork,
    ) -> Result<(), Halt> {
        unreachable!("sets that take no exits are given no tails")
    }

    /// Adds the stage's exits and the root's set to the answer: all of them, or none if the work budget runs out. That
    /// set is empty until the last stage.
    fn end_stage(&mut self, root: Self::Set, threads: usize) -> Result<(), Halt>;

    /// Denominators, ascending, each with a stretch in which the answer so far has every multiple of one over it.
    fn gapless_stretches(&self) -> Result<Vec<(u32, Stretch)>, Halt> {
        Ok(Vec::new())
    }

    fn into_answer(self) -> Store;
}

/// What a set is the union of.
#[derive(Debug)]
pub(super) struct Inputs<'a, Set> {
    /// It has what the rules allow of these.
    pub images: &'a [Image<'a, Set>],
    /// Whether it has the start value too.
    pub with_start: bool,
    /// It may lack these.
    pub settled: Settled<'a>,
    /// The threads that have nothing else to do.
    pub threads: usize,
}

/// `value OP tile`, for every value of a set.
#[derive(Debug)]
pub(super) struct Image<'a, Set> {
    pub of: &'a Set,
    pub op: Op,
    pub tile: Tile,
}
