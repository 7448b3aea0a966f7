//! Sets of values as sorted lists: the general path, for values that are too few or too far apart for bitsets.

mod scaled;

use std::mem::swap;

use combinatory_core::{Error, Op, Value};

pub(super) use self::scaled::Scaled;
use super::sets::{Image, Sets};
use super::settled::Settled;
use super::trails::Tile;
use super::{Problem, Store};
use crate::Stop;
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Halt, Meter, PendingWork};

/// The numbers between looks at the budgets.
const BATCH: usize = 1 << 14;

/// A way to write exact values.
pub(super) trait Arithmetic: Sync {
    type Number: Copy + Default + Ord + Send + Sync;
    /// The work of applying an operation to one number.
    const APPLY_WORK: u64;
    /// The work of merging one number into a list.
    const MERGE_WORK: u64;

    fn start(&self) -> Self::Number;
    /// Replaces each number with `number OP tile`. Those that the rules allow come first, and their count is returned.
    fn apply(&self, op: Op, tile: Tile, numbers: &mut [Self::Number]) -> Result<usize, Error>;
    fn store(&self, numbers: Vec<Self::Number>) -> Store;
}

/// The fractions of the rules themselves, which hold anything and notice an overflow.
#[derive(Debug)]
pub(super) struct Unscaled<'a>(pub &'a Problem);

impl Arithmetic for Unscaled<'_> {
    type Number = Value;
    const APPLY_WORK: u64 = 40;
    const MERGE_WORK: u64 = 15;

    fn start(&self) -> Value {
        self.0.start
    }

    fn apply(&self, op: Op, tile: Tile, numbers: &mut [Value]) -> Result<usize, Error> {
        let (tile, mut allowed) = (self.0.tile(tile), 0);
        if !self.0.rules.limits_values() {
            numbers.iter_mut().try_for_each(|number| op.apply(*number, tile).map(|result| *number = result))?;
            return Ok(numbers.len());
        }
        for at in 0..numbers.len() {
            if let Some(result) = self.0.rules.apply(op, numbers[at], tile)? {
                numbers[allowed] = result;
                allowed += 1;
            }
        }
        Ok(allowed)
    }

    fn store(&self, numbers: Vec<Value>) -> Store {
        Store::Fractions(numbers)
    }
}

#[derive(Debug)]
pub(super) struct SortedSets<'m, A: Arithmetic> {
    meter: &'m Meter,
    arithmetic: A,
    found: Held<'m, A::Number>,
}

#[derive(Debug)]
pub(super) struct Scratch<'m, Number> {
    /// Sorted runs, each under half as long as the one before, so that no number is merged often.
    runs: Vec<Held<'m, Number>>,
    spare: Vec<Held<'m, Number>>,
}

impl<'m, A: Arithmetic> SortedSets<'m, A> {
    pub fn new(arithmetic: A, meter: &'m Meter) -> Self {
        Self { meter, arithmetic, found: Held::new(meter) }
    }

    fn empty_run(&self, scratch: &mut Scratch<'m, A::Number>) -> Held<'m, A::Number> {
        let mut run = scratch.spare.pop().unwrap_or_else(|| Held::new(self.meter));
        run.clear();
        run
    }

    fn run_of(
        &self,
        image: &Image<Box<[A::Number]>>,
        run: &mut Held<'m, A::Number>,
        work: &mut PendingWork,
    ) -> Result<(), Halt> {
        run.reserve(image.of.len())?;
        for batch in image.of.chunks(BATCH) {
            work.spend(self.meter, batch.len() as u64 * A::APPLY_WORK)?;
            let done = run.len();
            run.extend_from_slice(batch)?;
            let allowed = self.arithmetic.apply(image.op, image.tile, &mut run[done..])?;
            run.truncate(done + allowed);
        }
        if image.op.is_bitwise() {
            work.spend(self.meter, run.len() as u64 * A::MERGE_WORK * 4)?;
            run.sort_unstable();
            run.dedup();
        } else if run.first() > run.last() {
            // The other operations keep the order, or with a negative tile turn it round.
            run.reverse();
        }
        Ok(())
    }

    /// Merges the newest runs while `crowded` says so of the last two lengths.
    fn collapse(
        &self,
        scratch: &mut Scratch<'m, A::Number>,
        work: &mut PendingWork,
        crowded: impl Fn(usize, usize) -> bool,
    ) -> Result<(), Stop> {
        while let [.., older, newer] = &scratch.runs[..]
            && crowded(older.len(), newer.len())
        {
            let mut merged = self.empty_run(scratch);
            let pair = scratch.runs.len() - 2;
            self.merge(&scratch.runs[pair], &scratch.runs[pair + 1], &mut merged, work)?;
            scratch.spare.extend(scratch.runs.drain(pair..));
            scratch.runs.push(merged);
        }
        Ok(())
    }

    fn merge(
        &self,
        mut a: &[A::Number],
        mut b: &[A::Number],
        into: &mut Held<'m, A::Number>,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        into.reserve(a.len() + b.len())?;
        while !a.is_empty() && !b.is_empty() {
            let (left, right, done) = (&a[..a.len().min(BATCH)], &b[..b.len().min(BATCH)], into.len());
            into.resize(done + left.len() + right.len(), A::Number::default())?;
            let (merged, mut i, mut j, mut count) = (&mut into[done..], 0, 0, 0);
            // Which list is next cannot be predicted, so nothing branches on it.
            while let (Some(&x), Some(&y)) = (left.get(i), right.get(j)) {
                let order = x.cmp(&y);
                merged[count] = if order.is_le() { x } else { y };
                i += usize::from(order.is_le());
                j += usize::from(order.is_ge());
                count += 1;
            }
            into.truncate(done + count);
            work.spend(self.meter, count as u64 * A::MERGE_WORK)?;
            (a, b) = (&a[i..], &b[j..]);
        }
        into.extend_from_slice(a)?;
        into.extend_from_slice(b)
    }
}

impl<'m, A: Arithmetic> Sets<'m> for SortedSets<'m, A> {
    type Set = Box<[A::Number]>;
    type Scratch = Scratch<'m, A::Number>;

    fn new_scratch(&self) -> Self::Scratch {
        Scratch { runs: Vec::new(), spare: Vec::new() }
    }

    fn union(
        &self,
        scratch: &mut Self::Scratch,
        images: &[Image<Self::Set>],
        with_start: bool,
        _settled: Settled,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Self::Set, Halt> {
        scratch.spare.append(&mut scratch.runs);
        if with_start {
            let mut run = self.empty_run(scratch);
            run.push(self.arithmetic.start())?;
            scratch.runs.push(run);
        }
        for image in images {
            let mut run = self.empty_run(scratch);
            self.run_of(image, &mut run, work)?;
            scratch.runs.push(run);
            self.collapse(scratch, work, |older, newer| older <= 2 * newer)?;
        }
        self.collapse(scratch, work, |_, _| true)?;
        Ok(memory.copy(scratch.runs.first().map_or(&[], |run| run))?)
    }

    fn end_stage(&mut self, numbers: &Self::Set, _threads: usize) -> Result<(), Halt> {
        let (mut merged, mut work) = (Held::new(self.meter), PendingWork::default());
        self.merge(&self.found, numbers, &mut merged, &mut work)?;
        swap(&mut self.found, &mut merged);
        Ok(work.settle(self.meter)?)
    }

    fn into_answer(self) -> Store {
        self.arithmetic.store(self.found.into_vec())
    }
}
