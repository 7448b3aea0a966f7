//! Applying one move to a whole set, as a few steps that each turn rows into rows.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use super::class::{Class, Split};
use super::kernels::Kernels;
use super::limits::Limits;
use super::set::{Draft, Row, Rows};
use super::union::Union;
use super::{ROW_WORK, ROWS_PER_POLL, bitwise, scale};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};

#[derive(Clone, Copy, Debug)]
enum Step<'a> {
    Negate,
    Divide(u32),
    Multiply(u32),
    Truncate,
    Bitwise(Op, Value),
    /// Add a number, and keep what the rules allow.
    Keep(Split, &'a Limits),
}

/// What `value OP tile` adds to a value, if that is all that it does.
pub(super) fn amount(op: Op, tile: Value) -> Option<Split> {
    match op {
        Op::Add => Some(Split::of(tile)),
        Op::Subtract => Some(Split::of(tile).negated()),
        Op::Multiply | Op::Divide if tile == Value::from(1) => Some(Split::default()),
        _ => None,
    }
}

/// One thread's space for the rows between steps.
#[derive(Debug)]
pub(super) struct Steps<'m> {
    meter: &'m Meter,
    kernels: Kernels,
    between: [Draft<'m>; 2],
    union: Union<'m>,
}

impl<'m> Steps<'m> {
    pub fn new(kernels: Kernels, meter: &'m Meter) -> Self {
        Self { meter, kernels, between: [Draft::new(meter), Draft::new(meter)], union: Union::new(meter) }
    }

    /// Adds `value OP tile` to a draft, for each value of `rows` where the limits allow it. Without limits, a move that
    /// has an [`amount`] needs no draft, and must not come here.
    pub fn apply(
        &mut self,
        rows: Rows,
        (op, tile): (Op, Value),
        limits: Option<&Limits>,
        into: &mut Draft<'m>,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        let mut steps = SmallVec::<[Step; 4]>::new();
        if op.is_bitwise() {
            steps.push(Step::Bitwise(op, tile));
        } else if matches!(op, Op::Multiply | Op::Divide) {
            let (top, bottom) = (tile.numerator().unsigned_abs() as u32, tile.denominator() as u32);
            let (factor, divisor) = if op == Op::Multiply { (top, bottom) } else { (bottom, top) };
            steps.extend((tile.numerator() < 0).then_some(Step::Negate));
            steps.extend((divisor > 1).then_some(Step::Divide(divisor)));
            steps.extend((factor > 1).then_some(Step::Multiply(factor)));
        }
        steps.extend(limits.map(|limits| Step::Keep(amount(op, tile).unwrap_or_default(), limits)));

        if op.is_bitwise() && rows.rows.iter().any(|row| row.first.class != Class::WHOLE) {
            // All classes become one, so a union now leaves far less for the operation itself.
            let (memory, cut) = (Loan::new(self.meter), &mut self.between[0]);
            cut.clear();
            Step::Truncate.take(rows, self.kernels, cut, self.meter, work)?;
            let whole = self.union.of(&[(cut.rows(), Split::default())], self.kernels, &memory, work)?;
            return self.take_all(&steps, whole.rows(), into, work);
        }
        self.take_all(&steps, rows, into, work)
    }

    fn take_all(
        &mut self,
        steps: &[Step],
        rows: Rows,
        into: &mut Draft<'m>,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        for (taken, step) in steps.iter().enumerate() {
            self.between.swap(0, 1);
            let [before, after] = &mut self.between;
            after.clear();
            let from = if taken == 0 { rows } else { before.rows() };
            step.take(from, self.kernels, if taken + 1 == steps.len() { into } else { after }, self.meter, work)?;
        }
        Ok(())
    }
}

impl Step<'_> {
    fn take(
        self,
        from: Rows,
        kernels: Kernels,
        into: &mut Draft,
        meter: &Meter,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        let words = from.words;
        for rows in from.rows.chunks(ROWS_PER_POLL) {
            let (before, mut rows) = (into.work(), rows.iter().copied());
            let read = rows.clone().map(|row| ROW_WORK + row.len() as u64).sum::<u64>();
            match self {
                Self::Negate => rows.try_for_each(|row| scale::negate(row, words, into)),
                Self::Divide(divisor) => rows.try_for_each(|row| scale::divide(row, words, divisor, kernels, into)),
                Self::Multiply(factor) => rows.try_for_each(|row| scale::multiply(row, words, factor, kernels, into)),
                Self::Truncate => rows.try_for_each(|row| bitwise::truncate(row, words, into)),
                Self::Bitwise(op, tile) => rows.try_for_each(|row| bitwise::apply(row, words, op, tile, kernels, into)),
                Self::Keep(amount, limits) => {
                    rows.try_for_each(|row| limits.keep(Row { first: row.first.plus(amount), ..row }, words, into))
                }
            }?;
            work.spend(meter, read + into.work().saturating_sub(before))?;
        }
        Ok(())
    }
}
