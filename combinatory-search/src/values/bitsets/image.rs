//! Applying one move to a whole set, as a few steps that each turn rows into rows.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use super::class::{Class, Point};
use super::draft::Draft;
use super::kernels::Kernels;
use super::set::{Bitset, Rows};
use super::union::{Change, Union};
use super::{ROW_WORK, ROWS_PER_POLL, bitwise, scale};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};

#[derive(Clone, Copy, Debug)]
enum Step<'a> {
    Negate,
    /// By the product of these primes.
    Divide(&'a [u32]),
    Multiply(u32),
    Coarsen,
    Truncate,
    Bitwise(Op, Value),
}

/// What `value OP tile` adds to a value, if that is all that it does.
pub(super) fn amount(op: Op, tile: Value) -> Option<Point> {
    match op {
        Op::Add => Some(Point::of(tile)),
        Op::Subtract => Some(Point::of(-tile)),
        Op::Multiply | Op::Divide if tile.numerator() == tile.denominator() => Some(Point::default()),
        _ => None,
    }
}

/// What `value OP tile` does, if a union can make that move itself.
pub(super) fn change(op: Op, tile: Value) -> Option<Change> {
    if let Some(amount) = amount(op, tile) {
        return Some(Change { factor: 1, amount });
    }
    let factor = match (op, tile.numerator(), tile.denominator()) {
        (Op::Multiply, factor, 1) | (Op::Divide, 1, factor) => u32::try_from(factor).ok()?,
        _ => return None,
    };
    (factor <= Change::LARGEST_FACTOR).then_some(Change { factor, ..Change::NONE })
}

/// One thread's space for the rows between steps.
#[derive(Debug)]
pub(super) struct Steps<'m> {
    meter: &'m Meter,
    kernels: Kernels,
    between: [Draft<'m>; 2],
    coarser: Draft<'m>,
    union: Union<'m>,
}

impl<'m> Steps<'m> {
    pub fn new(kernels: Kernels, meter: &'m Meter) -> Self {
        Self {
            meter,
            kernels,
            between: [Draft::new(meter), Draft::new(meter)],
            coarser: Draft::new(meter),
            union: Union::new(kernels, meter),
        }
    }

    /// Adds `value OP tile` to a draft, for each value of `rows`. A move that has an [`amount`] needs no draft, and
    /// must not come here.
    pub fn apply(
        &mut self,
        rows: Rows,
        (op, tile): (Op, Value),
        into: &mut Draft<'m>,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        let primes;
        let mut steps = SmallVec::<[Step; 4]>::new();
        if op.is_bitwise() {
            steps.push(Step::Bitwise(op, tile));
        } else if matches!(op, Op::Multiply | Op::Divide) {
            let (top, bottom) = (tile.numerator().unsigned_abs() as u32, tile.denominator() as u32);
            let (factor, divisor) = if op == Op::Multiply { (top, bottom) } else { (bottom, top) };
            primes = prime_factors(divisor);
            if tile.numerator() < 0 {
                steps.push(Step::Negate);
            }
            if divisor > 1 {
                steps.push(Step::Divide(&primes));
            }
            if factor > 1 {
                steps.push(Step::Multiply(factor));
            }
        }

        if op.is_bitwise() && rows.rows.iter().any(|row| row.first.class != Class::WHOLE) {
            // All classes become one, which leaves far less for the operation itself.
            let memory = Loan::new(self.meter);
            let steps_to_cut = &[Step::Coarsen, Step::Truncate][usize::from(rows.have_grain_one())..];
            let whole = self.at_grain_one(rows, steps_to_cut, &memory, work)?;
            return self.take_all(&steps, whole.rows(), into, work);
        }
        self.take_all(&steps, rows, into, work)
    }

    /// The same values, in classes whose positions are whole parts. `memory` is to cover them.
    pub fn by_whole_parts(&mut self, rows: Rows, memory: &Loan, work: &mut PendingWork) -> Result<Bitset, Stop> {
        self.at_grain_one(rows, &[Step::Coarsen], memory, work)
    }

    /// Takes steps that coarsen the rows, and then their union, until every grain is 1.
    fn at_grain_one(
        &mut self,
        rows: Rows,
        steps: &[Step],
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Bitset, Stop> {
        let mut set = None::<(Bitset, Loan)>;
        let mut coarser = std::mem::replace(&mut self.coarser, Draft::new(self.meter));
        loop {
            coarser.clear();
            self.take_all(steps, set.as_ref().map_or(rows, |(set, _)| set.rows()), &mut coarser, work)?;
            let parts = [(coarser.rows(), Change::NONE)];
            if coarser.rows().have_grain_one() {
                let set = self.union.of(&parts, memory, work);
                self.coarser = coarser;
                return set;
            }
            let passing = Loan::new(self.meter);
            set = Some((self.union.of(&parts, &passing, work)?, passing));
        }
    }

    fn take_all(
        &mut self,
        steps: &[Step],
        rows: Rows,
        into: &mut Draft<'m>,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        for (taken, step) in steps.iter().enumerate() {
            let [even, odd] = &mut self.between;
            let (before, after) = if taken % 2 == 0 { (odd, even) } else { (even, odd) };
            after.clear();
            let from = if taken == 0 { rows } else { before.rows() };
            let into = if taken + 1 == steps.len() { &mut *into } else { after };
            for rows in from.rows.chunks(ROWS_PER_POLL) {
                let before = into.work();
                let read = rows.iter().map(|row| ROW_WORK + row.len() as u64).sum::<u64>();
                step.take(Rows { rows, ..from }, self.kernels, into)?;
                work.spend(self.meter, read + into.work() - before)?;
            }
        }
        Ok(())
    }
}

impl Step<'_> {
    fn take(self, Rows { rows, words }: Rows, kernels: Kernels, into: &mut Draft) -> Result<(), Stop> {
        let mut rows = rows.iter().copied();
        match self {
            Self::Negate => rows.try_for_each(|row| scale::negate(row, words, into)),
            Self::Divide(primes) => rows.try_for_each(|row| scale::divide(row, words, primes, kernels, into)),
            Self::Multiply(factor) => rows.try_for_each(|row| scale::multiply(row, words, factor, kernels, into)),
            Self::Coarsen => rows.try_for_each(|row| scale::coarsen(row, words, kernels, into)),
            Self::Truncate => rows.try_for_each(|row| bitwise::truncate(row, words, into)),
            Self::Bitwise(op, tile) => rows.try_for_each(|row| bitwise::apply(row, words, op, tile, kernels, into)),
        }
    }
}

/// Ascending, each as often as it divides the number.
fn prime_factors(mut number: u32) -> SmallVec<[u32; 8]> {
    let mut primes = SmallVec::new();
    let mut prime = 2;
    while prime * prime <= number {
        if number.is_multiple_of(prime) {
            primes.push(prime);
            number /= prime;
        } else {
            prime += 1;
        }
    }
    if number > 1 {
        primes.push(number);
    }
    primes
}
