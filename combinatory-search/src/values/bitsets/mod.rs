//! Sets of values as bits, so that an instruction moves 64 values or more.
//!
//! A [`class`] is evenly spaced numbers with one denominator, such as 1/3, 4/3, 7/3… A [*row*](set) holds values of one
//! class, with a bit for each position in a range. A move turns rows into rows, in a [`draft`] if need be:
//!
//! | move | on a row |
//! | --- | --- |
//! | `+ t`, `- t` | It begins further on, and a [`union`] shifts it into place. |
//! | `* t` | The union [spreads](combs) it to `t` times its length, less what cancels. |
//! | `/ t` | It is [dealt](combs) by remainder, for each prime of `t` that is new to its denominator. |
//! | `* p/q` | It is divided by `q` and multiplied by `p`, as two [steps](image). |
//! | `&`, `\|`, `^`, `<<`, `>>` | It joins the whole numbers, and [`bitwise`] moves bits within their words. |
//!
//! Sets that have only a tail to come go through [`finish`] into [pools](pool), which each stage [gathers](gather)
//! into what is [`found`]. Where that is [`gapless`], later sets can leave values out. At the end it is a [`listing`].

mod bitwise;
mod class;
mod combs;
mod draft;
mod finish;
mod found;
mod gapless;
mod gather;
mod image;
mod kernels;
mod layout;
mod limits;
mod listing;
mod pool;
mod scale;
mod set;
mod union;
#[cfg(target_arch = "x86_64")]
mod x86;

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use self::class::{MAX_DENOMINATOR, Point};
use self::draft::Draft;
use self::finish::Pools;
use self::found::Found;
use self::image::{Steps, change};
use self::kernels::Kernels;
use self::limits::Limits;
pub(super) use self::listing::Listing;
use self::set::{Bitset, Row};
use self::union::{Change, Union};
use super::sets::{Inputs, Sets};
use super::settled::{Moves, Settled, Stretch};
use super::tails::Exit;
use super::{Problem, Store};
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Halt, Meter, PendingWork};

/// Leaves room in 64 bits for a tail's offsets, and for the ends of rows that lie beyond their values.
const MAX_POSITION: f64 = (1u64 << 58) as f64;
/// The work of finding a row its place.
const ROW_WORK: u64 = 12;
/// The words that are shifted and ORed for one unit of work.
const WORDS_PER_WORK: u64 = 2;
/// The rows between looks at the budgets.
const ROWS_PER_POLL: usize = 256;

#[derive(Debug)]
pub(super) struct Bitsets<'a, 'm> {
    problem: &'a Problem,
    meter: &'m Meter,
    kernels: Kernels,
    limits: Option<Limits>,
    /// By tile and operation, the moves that a union makes itself.
    changes: Vec<[Option<Change>; Op::ALL.len()]>,
    start: Bitset,
    pools: Pools<'m>,
    /// The values of the stages that have ended.
    found: Found,
    found_memory: Loan<'m>,
}

#[derive(Debug)]
pub(super) struct Scratch<'m> {
    steps: Steps<'m>,
    unsettled: Held<'m, Row>,
    images: Draft<'m>,
    union: Union<'m>,
}

impl<'m> Scratch<'m> {
    fn new(kernels: Kernels, meter: &'m Meter) -> Self {
        Self {
            steps: Steps::new(kernels, meter),
            unsettled: Held::new(meter),
            images: Draft::new(meter),
            union: Union::new(kernels, meter),
        }
    }
}

impl<'a, 'm> Bitsets<'a, 'm> {
    /// Returns `None` if a position, a denominator or a tile might not fit.
    pub fn new(problem: &'a Problem, portable: bool, meter: &'m Meter) -> Option<Self> {
        let fits = |tile: &Value| tile.numerator().abs().max(tile.denominator()) <= i128::from(i32::MAX);
        let all_fit = problem.bound * problem.largest_denominator < MAX_POSITION
            && problem.largest_denominator < f64::from(MAX_DENOMINATOR);
        let changes = |&tile: &Value| Op::ALL.map(|op| change(op, tile));
        (all_fit && problem.tiles.iter().all(fits)).then(|| Self {
            problem,
            meter,
            kernels: if portable { Kernels::default() } else { Kernels::detect() },
            limits: Limits::of(&problem.rules),
            changes: problem.tiles.iter().map(changes).collect(),
            start: Bitset::single(Point::of(problem.start)),
            pools: Pools::new(meter),
            found: Found::new(),
            found_memory: Loan::new(meter),
        })
    }
}

impl<'m> Sets<'m> for Bitsets<'_, 'm> {
    type Set = Bitset;
    type Scratch = Scratch<'m>;
    const TAKES_EXITS: bool = true;

    fn new_scratch(&self) -> Scratch<'m> {
        Scratch::new(self.kernels, self.meter)
    }

    fn union(
        &self,
        scratch: &mut Scratch<'m>,
        Inputs { images, with_start, settled, .. }: Inputs<Bitset>,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Bitset, Halt> {
        let mut parts = SmallVec::<[_; 24]>::new();
        scratch.images.clear();
        for image in images.iter().filter(|image| !image.of.rows.is_empty()) {
            if let Some(change) = self.changes[usize::from(image.tile)][image.op as usize] {
                parts.push((image.of.rows(), change));
            } else {
                let rows = image.of.rows();
                let op = image.op;
                let tile = self.problem.tile(image.tile);
                let rows = gapless::unsettled(rows, || Moves::of(op, tile), settled, &mut scratch.unsettled)?;
                scratch.steps.apply(rows, (op, tile), &mut scratch.images, work)?;
            }
        }
        if !scratch.images.rows().rows.is_empty() {
            parts.push((scratch.images.rows(), Change::NONE));
        }
        if with_start {
            parts.push((self.start.rows(), Change::NONE));
        }
        let Some(limits) = &self.limits else { return Ok(scratch.union.unsettled(&parts, settled, memory, work)?) };

        let passing = Loan::new(self.meter);
        let mut set = scratch.union.unsettled(&parts, settled, &passing, work)?;
        let used = limits.keep(&mut set);
        work.spend(self.meter, set.rows.len() as u64 * ROW_WORK / 2 + used as u64 / WORDS_PER_WORK)?;
        set.words.truncate(used);
        // The rules do not judge the start value.
        if with_start {
            set.rows.push(Row { start: used as u32, ..self.start.rows[0] });
            set.words.push(1);
        }
        set.words.shrink_to_fit();
        drop(passing);
        memory.add(set.rows.capacity() * size_of::<Row>() + size_of_val(&set.words[..]))?;
        Ok(set)
    }

    fn exit(
        &self,
        scratch: &mut Scratch<'m>,
        set: &Bitset,
        exit: Exit,
        known: Settled,
        work: &mut PendingWork,
    ) -> Result<(), Halt> {
        if !set.rows.is_empty() {
            self.take_exit(scratch, set.rows(), exit, known, work)?;
        }
        Ok(())
    }

    fn gapless_stretches(&self) -> Result<Vec<(u32, Stretch)>, Halt> {
        Ok(gapless::stretches(&self.found, self.meter)?)
    }

    fn end_stage(&mut self, root: Bitset, threads: usize) -> Result<(), Halt> {
        Ok(self.add_to_answer(root, threads)?)
    }

    fn into_answer(self) -> Store {
        Store::Bits(Listing::new(self.found))
    }
}
