//! Sets of values as sorted lists: the general path, for values that are too few or too far apart for bitsets.
//!
//! A move other than a bitwise one keeps a list in order, or turns it round. So a union only [merges](merge).

mod fractions;
mod merge;
mod ratios;
mod scaled;

use combinatory_core::{Error, Op};
use smallvec::SmallVec;

pub(super) use self::fractions::Fractions;
use self::merge::Merger;
pub(super) use self::ratios::{Ratio, Ratios};
pub(super) use self::scaled::Scaled;
use super::sets::{Inputs, Sets};
use super::trails::Tile;
use super::{Problem, Store};
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Halt, Meter, PendingWork};
use crate::budget::scheduler;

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
    /// Replaces each number with `number OP tile`, whatever the rules.
    fn apply(&self, op: Op, tile: Tile, numbers: &mut [Self::Number]) -> Result<(), Error>;
    /// The same, but those that the rules allow come first, and their count is returned.
    fn apply_by_rules(&self, op: Op, tile: Tile, numbers: &mut [Self::Number]) -> Result<usize, Error>;
    fn store(&self, numbers: Vec<Self::Number>) -> Store;
}

/// Moves the allowed numbers to the front, and returns their count.
fn keep<Number: Copy>(numbers: &mut [Number], is_allowed: impl Fn(Number) -> bool) -> usize {
    let mut kept = 0;
    for at in 0..numbers.len() {
        let number = numbers[at];
        numbers[kept] = number;
        kept += usize::from(is_allowed(number));
    }
    kept
}

/// A sorted list, and the move that is still to be made on each of its numbers.
#[derive(Clone, Copy)]
struct Source<'a, Number> {
    numbers: &'a [Number],
    next: Option<(Op, Tile)>,
}

#[derive(Debug)]
pub(super) struct SortedSets<'a, 'm, A: Arithmetic> {
    problem: &'a Problem,
    meter: &'m Meter,
    arithmetic: A,
    slice: usize,
    found: Vec<A::Number>,
    found_memory: Loan<'m>,
}

impl<'a, 'm, A: Arithmetic> SortedSets<'a, 'm, A> {
    pub fn new(arithmetic: A, problem: &'a Problem, slice: usize, meter: &'m Meter) -> Self {
        Self { problem, meter, arithmetic, slice, found: Vec::new(), found_memory: Loan::new(meter) }
    }

    /// Writes what a source gives into an empty run, ascending.
    fn run_of(
        &self,
        source: Source<A::Number>,
        run: &mut Held<'m, A::Number>,
        work: &mut PendingWork,
    ) -> Result<(), Halt> {
        let Some((op, tile)) = source.next else { return Ok(run.extend_from_slice(source.numbers)?) };
        run.reserve(source.numbers.len())?;
        for batch in source.numbers.chunks(BATCH) {
            work.spend(self.meter, batch.len() as u64 * A::APPLY_WORK)?;
            let done = run.len();
            run.extend_from_slice(batch)?;
            if self.problem.rules.limits_values() {
                let allowed = self.arithmetic.apply_by_rules(op, tile, &mut run[done..])?;
                run.truncate(done + allowed);
            } else {
                self.arithmetic.apply(op, tile, &mut run[done..])?;
            }
        }
        if op.is_bitwise() {
            // Neighbours are often cut to one whole number.
            run.dedup();
            work.spend(self.meter, (source.numbers.len() + 4 * run.len()) as u64 * A::MERGE_WORK)?;
            run.sort_unstable();
            run.dedup();
        } else if run.first() > run.last() {
            run.reverse();
        }
        Ok(())
    }

    /// The union of some sources, none of which has a bitwise move to come.
    fn merge(
        &self,
        merger: &mut Merger<'m, A>,
        sources: &[Source<A::Number>],
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Box<[A::Number]>, Halt> {
        merger.clear();
        for &source in sources.iter().filter(|source| !source.numbers.is_empty()) {
            let mut run = merger.empty_run();
            self.run_of(source, &mut run, work)?;
            merger.add(run, work)?;
        }
        Ok(memory.copy(merger.finish(work)?)?)
    }

    /// The same, a slice at a time if it is large.
    fn merge_in_slices(
        &self,
        merger: &mut Merger<'m, A>,
        sources: &[Source<A::Number>],
        threads: usize,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Box<[A::Number]>, Halt> {
        if total_len(sources) <= self.slice {
            return self.merge(merger, sources, memory, work);
        }
        let mut slices = Vec::new();
        self.split(sources.to_vec(), &mut slices);
        let passing = Loan::new(self.meter);
        let merged = scheduler::map(
            threads,
            slices,
            || Merger::new(self.meter),
            |merger, slice| {
                let mut work = PendingWork::default();
                let merged = self.merge(merger, &slice, &passing, &mut work)?;
                work.settle(self.meter)?;
                Ok::<_, Halt>(merged)
            },
        )?;
        Ok(memory.join(merged)?)
    }

    /// Splits sources by what they give into slices, ascending.
    fn split<'s>(&self, sources: Vec<Source<'s, A::Number>>, slices: &mut Vec<Vec<Source<'s, A::Number>>>) {
        if total_len(&sources) > self.slice
            && let Some((below, above)) = self.halve(&sources)
            && total_len(&below) > 0
        {
            self.split(below, slices);
            self.split(above, slices);
        } else {
            slices.push(sources);
        }
    }

    /// The parts of some sources that give less than the middle of the longest does, and the other parts. `None` if a
    /// move overflows, which the merge then judges.
    fn halve<'s>(&self, sources: &[Source<'s, A::Number>]) -> Option<Halves<'s, A::Number>> {
        let gives = |source: &Source<A::Number>, number| {
            let mut numbers = [number];
            if let Some((op, tile)) = source.next {
                self.arithmetic.apply(op, tile, &mut numbers).ok()?;
            }
            Some(numbers[0])
        };
        let longest = sources.iter().max_by_key(|source| source.numbers.len())?;
        let pivot = gives(longest, longest.numbers[longest.numbers.len() / 2])?;

        let (mut below, mut above) = (Vec::new(), Vec::new());
        for source in sources {
            let (Some(&first), Some(&last)) = (source.numbers.first(), source.numbers.last()) else { continue };
            let ascends = gives(source, first)? <= gives(source, last)?;
            let mut overflows = false;
            let middle = source.numbers.partition_point(|&number| {
                let result = gives(source, number);
                overflows |= result.is_none();
                (result < Some(pivot)) == ascends
            });
            if overflows {
                return None;
            }
            let (front, back) = source.numbers.split_at(middle);
            below.push(Source { numbers: if ascends { front } else { back }, ..*source });
            above.push(Source { numbers: if ascends { back } else { front }, ..*source });
        }
        Some((below, above))
    }
}

type Halves<'s, Number> = (Vec<Source<'s, Number>>, Vec<Source<'s, Number>>);

fn total_len<Number>(sources: &[Source<Number>]) -> usize {
    sources.iter().map(|source| source.numbers.len()).sum()
}

impl<'m, A: Arithmetic> Sets<'m> for SortedSets<'_, 'm, A> {
    type Set = Box<[A::Number]>;
    type Scratch = Merger<'m, A>;

    fn new_scratch(&self) -> Self::Scratch {
        Merger::new(self.meter)
    }

    fn union(
        &self,
        merger: &mut Self::Scratch,
        inputs: Inputs<Self::Set>,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Self::Set, Halt> {
        let start = [self.arithmetic.start()];
        let mut shuffled = Vec::new();
        let mut sources = SmallVec::<[_; 16]>::new();
        for image in inputs.images.iter().filter(|image| !image.of.is_empty()) {
            let source = Source { numbers: image.of, next: Some((image.op, image.tile)) };
            if image.op.is_bitwise() {
                let mut run = Held::new(self.meter);
                self.run_of(source, &mut run, work)?;
                run.shrink_to_fit();
                shuffled.push(run);
            } else {
                sources.push(source);
            }
        }
        sources.extend(shuffled.iter().map(|numbers| Source { numbers, next: None }));
        if inputs.with_start {
            sources.push(Source { numbers: &start, next: None });
        }
        self.merge_in_slices(merger, &sources, inputs.threads, memory, work)
    }

    fn end_stage(&mut self, root: Self::Set, threads: usize) -> Result<(), Halt> {
        let memory = Loan::new(self.meter);
        let mut work = PendingWork::default();
        let found = if self.found.is_empty() {
            memory.add(size_of_val(&root[..]))?;
            root
        } else {
            let sources = [&self.found[..], &root].map(|numbers| Source { numbers, next: None });
            self.merge_in_slices(&mut self.new_scratch(), &sources, threads, &memory, &mut work)?
        };
        self.found = found.into_vec();
        self.found_memory = memory;
        Ok(work.settle(self.meter)?)
    }

    fn into_answer(self) -> Store {
        self.arithmetic.store(self.found)
    }
}
