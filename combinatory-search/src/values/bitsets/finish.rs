//! Taking sets through their [exits](crate::values::tails), straight into the answer.
//!
//! An exit asks for `(value OP tile) + offset`. Where the operation multiplies or divides, most of the offset can be
//! added first: `7x + 23` is `7(x + 3) + 2`, and `x/7 + 23` is `(x + 161)/7`. So such a set is only shifted, into a pool
//! of values that all wait for the same move, here `7x + 2`. That move, the costly part, is made once for the pool.

use std::slice;
use std::sync::{Arc, Mutex};

use combinatory_core::{Op, Value};
use dashmap::DashMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::class::Point;
use super::image::{amount, change};
use super::pool::Pool;
use super::set::{Bitset, Rows};
use super::union::Change;
use super::{Bitsets, Scratch, gapless};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};
use crate::values::cache::lock;
use crate::values::settled::{Moves, Settled};
use crate::values::tails::Exit;

/// A move has a pool for each remainder, so a larger tile would have too many.
const LARGEST_POOLED: i128 = 32;
/// A set of fewer words is multiplied at once. A search that has only such sets would not earn back its many pools.
const SMALLEST_POOLED: usize = 1 << 10;

/// The last of a route: `value OP tile + remainder`, the remainder counted in a unit that [`Slope`] gives.
type LastMove = (Op, Value, i64);

/// What the exits of one stage have given so far.
#[derive(Debug)]
pub(super) struct Pools<'m> {
    finished: Mutex<Pool<'m>>,
    waiting: DashMap<LastMove, Arc<Mutex<Pool<'m>>>, FxBuildHasher>,
}

impl<'m> Pools<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self {
            finished: Mutex::new(Pool::new(meter)),
            waiting: DashMap::with_hasher_and_shard_amount(FxBuildHasher, 4),
        }
    }
}

/// What a move multiplies by, as `top / bottom` with a positive `bottom`.
#[derive(Clone, Copy, Debug)]
struct Slope {
    top: i64,
    bottom: i64,
}

impl Slope {
    const ONE: Self = Self { top: 1, bottom: 1 };

    fn of(op: Op, tile: Value) -> Option<Self> {
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            _ if tile.numerator().abs().max(tile.denominator()) > LARGEST_POOLED => None,
            Op::Multiply => Some(Self { top, bottom }),
            Op::Divide => Some(Self { top: bottom * top.signum(), bottom: top.abs() }),
            _ => None,
        }
    }

    /// Writes each `offset / scale` as `shift * self + remainder / (scale * bottom)`, and visits each remainder with its
    /// shifts, ascending.
    fn split(
        self,
        offsets: &[i64],
        scale: u32,
        mut visit: impl FnMut(i64, &[i64]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let step = self.top * i64::from(scale);
        let split = |offset: &i64| ((offset * self.bottom).rem_euclid(step), (offset * self.bottom).div_euclid(step));
        let mut pairs: SmallVec<[_; 32]> = offsets.iter().map(split).collect();
        pairs.sort_unstable();
        for pairs in pairs.chunk_by(|a, b| a.0 == b.0) {
            let shifts: SmallVec<[_; 32]> = pairs.iter().map(|&(_, shift)| shift).collect();
            visit(pairs[0].0, &shifts)?;
        }
        Ok(())
    }
}

impl<'m> Bitsets<'_, 'm> {
    pub(super) fn take_exit(
        &self,
        scratch: &mut Scratch<'m>,
        rows: Rows,
        exit: Exit,
        known: Settled,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        let Exit { op, tile, offsets, scale } = exit;
        let rows = gapless::unsettled(rows, || Moves::of_exit(exit), known, &mut scratch.unsettled)?;
        if rows.rows.is_empty() {
            return Ok(());
        }
        let (rows, amount) = if let Some(amount) = amount(op, tile) {
            (rows, amount)
        } else if let Some(slope) = Slope::of(op, tile)
            && (op == Op::Divide || rows.words.len() >= SMALLEST_POOLED)
        {
            return slope.split(offsets, scale, |remainder, shifts| {
                let new_pool = || Arc::new(Mutex::new(Pool::new(self.meter)));
                let pool = self.pools.waiting.entry((op, tile, remainder)).or_insert_with(new_pool).clone();
                lock(&pool).pour(rows, Point::default(), shifts, self.kernels, work)
            });
        } else {
            scratch.images.clear();
            scratch.steps.apply(rows, (op, tile), &mut scratch.images, work)?;
            (scratch.images.rows(), Point::default())
        };
        Slope::ONE.split(offsets, scale, |remainder, shifts| {
            lock(&self.pools.finished).pour(rows, amount.plus(fraction(remainder, scale)), shifts, self.kernels, work)
        })
    }

    /// Makes the move that each pool waits for, and returns all that the stage's exits have given, as several sets.
    pub(super) fn drain_pools(&mut self, threads: usize, memory: &Loan) -> Result<Vec<Bitset>, Stop> {
        let Pools { finished, waiting } = std::mem::replace(&mut self.pools, Pools::new(self.meter));
        let mut pools: Vec<_> = waiting.into_iter().collect();
        pools.push(((Op::Add, Value::ZERO, 0), Arc::new(finished)));
        pools.sort_unstable_by_key(|&(last_move, _)| std::cmp::Reverse(last_move));
        let groups = pools.chunk_by(|(a, _), (b, _)| (a.0, a.1) == (b.0, b.1)).collect();
        self.each(groups, threads, |scratch, pools, work| self.make_last_move(scratch, pools, memory, work))
    }

    /// Empties pools that differ only in their remainders.
    fn make_last_move(
        &self,
        scratch: &mut Scratch<'m>,
        pools: &[(LastMove, Arc<Mutex<Pool<'m>>>)],
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Bitset, Stop> {
        let (op, tile, _) = pools[0].0;
        let unit =
            self.problem.offset_scale().unwrap_or(1) * Slope::of(op, tile).map_or(1, |slope| slope.bottom as u32);
        let take = |pool: &Mutex<Pool<'m>>| std::mem::replace(&mut *lock(pool), Pool::new(self.meter));
        let pools: Vec<_> =
            pools.iter().map(|((.., remainder), pool)| (take(pool), fraction(*remainder, unit))).collect();
        let rows: Vec<_> = pools.iter().flat_map(|(pool, amount)| pool.rows().map(|row| (row, *amount))).collect();
        let rows = rows.iter().map(|((row, words), amount)| (Rows { rows: slice::from_ref(row), words }, *amount));
        if let Some(change) = change(op, tile) {
            let parts: Vec<_> = rows.map(|(rows, amount)| (rows, Change { amount, ..change })).collect();
            return scratch.union.of(&parts, memory, work);
        }
        scratch.images.clear();
        for (rows, amount) in rows {
            let made = scratch.images.rows().rows.len();
            scratch.steps.apply(rows, (op, tile), &mut scratch.images, work)?;
            scratch.images.add_amount(made, amount);
        }
        scratch.union.of(&[(scratch.images.rows(), Change::NONE)], memory, work)
    }
}

fn fraction(top: i64, bottom: u32) -> Point {
    Point::of(Value::new(top.into(), bottom.into()).expect("a denominator is positive"))
}
