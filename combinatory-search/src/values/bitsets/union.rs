//! The union of some rows, without sorting them.
//!
//! A [first pass](super::layout) finds which classes and pages the rows fall on, and how far they reach on each. The
//! result is then allocated at its final size, and a second pass ORs every row into its place. It adds and multiplies
//! on the way, so those moves copy nothing.

use smallvec::SmallVec;

use super::class::{Class, Point};
use super::kernels::{Kernels, LANES};
use super::layout::{Layout, Piece, Slot};
use super::set::{Bitset, Row, Rows};
use super::{ROW_WORK, ROWS_PER_POLL, WORDS_PER_WORK};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};
use crate::values::settled::Settled;

/// Some rows, and what is to become of every value of them.
pub(super) type Part<'a> = (Rows<'a>, Change);

/// `value * factor + amount`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    /// From 1 to [`Change::LARGEST_FACTOR`].
    pub factor: u32,
    pub amount: Point,
}

impl Change {
    pub const NONE: Self = Self { factor: 1, amount: Point { position: 0, class: Class::WHOLE } };
    /// A larger one would leave words empty between any two values.
    pub const LARGEST_FACTOR: u32 = u64::BITS;
}

/// One thread's space for a union in progress.
#[derive(Debug)]
pub(super) struct Union<'m> {
    meter: &'m Meter,
    kernels: Kernels,
    layout: Layout<'m>,
}

impl<'m> Union<'m> {
    pub fn new(kernels: Kernels, meter: &'m Meter) -> Self {
        Self { meter, kernels, layout: Layout::new(meter) }
    }

    /// `memory` is to cover the result.
    pub fn of(&mut self, parts: &[Part], memory: &Loan, work: &mut PendingWork) -> Result<Bitset, Stop> {
        self.unsettled(parts, Settled::NONE, memory, work)
    }

    /// The same, but for most of the words whose values are all `settled`.
    pub fn unsettled(
        &mut self,
        parts: &[Part],
        settled: Settled,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Bitset, Stop> {
        let Self { meter, kernels, layout } = self;
        let (mut cutter, mut ends) = (layout.cutter(parts, settled)?, SmallVec::<[usize; 24]>::new());
        for &(part, change) in parts {
            for rows in part.rows.chunks(ROWS_PER_POLL) {
                work.spend(meter, rows.len() as u64 * ROW_WORK)?;
                cutter.cut(Rows { rows, ..part }, change);
            }
            ends.push(cutter.piece_count());
        }
        let (slots, pieces) = cutter.finish();
        if pieces.is_empty() {
            return Ok(Bitset::default());
        }

        // A piece is written in whole words, or runs of them. Past its last value they are zeros, which need a place.
        let slack = parts.iter().fold(LANES, |slack, (_, change)| slack.max(change.factor as usize));
        let mut set = allocate(slots, slack, memory)?;
        let mut done = 0;
        for ((part, _), end) in parts.iter().zip(ends) {
            for pieces in pieces[done..end].chunks(ROWS_PER_POLL) {
                let written = kernels.run(
                    #[inline(always)]
                    || paint(pieces, slots, part.words, *kernels, &mut set.words),
                );
                work.spend(meter, written / WORDS_PER_WORK)?;
            }
            done = end;
        }
        set.trim();
        Ok(set)
    }
}

/// A row of zeros for each slot that has values, and `slack` words after them.
fn allocate(slots: &mut [Slot], slack: usize, memory: &Loan) -> Result<Bitset, Stop> {
    let mut rows = memory.filled(slots.len(), Row::default())?;
    let mut len = 0usize;
    rows.clear();
    for slot in slots.iter_mut().filter(|slot| slot.from < slot.to) {
        slot.start = len.try_into().map_err(|_| Stop::Memory)?;
        let row = Row { first: slot.page.moved(slot.from.into()), width: slot.to - slot.from, start: slot.start };
        rows.push(row);
        len += row.len();
    }
    Ok(Bitset { rows, words: memory.filled(len + slack, 0)? })
}

/// ORs pieces into their slots, and returns how many words that wrote.
#[inline(always)]
fn paint(pieces: &[Piece], slots: &[Slot], from: &[u64], kernels: Kernels, into: &mut [u64]) -> u64 {
    let mut written = 0;
    for piece in pieces {
        let slot = &slots[piece.slot as usize];
        let at = piece.place - slot.from;
        let words = &from[piece.start as usize..][..piece.len.into()];
        let into = &mut into[(slot.start + at / 64) as usize..];
        if piece.step == 1 {
            kernels.or_shifted(words, at % 64, into);
        } else {
            kernels.spread(piece.step.into(), words, at % 64, into);
        }
        written += u64::from(piece.len) * u64::from(piece.step);
    }
    written
}
