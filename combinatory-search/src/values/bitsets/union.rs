//! The union of some rows, without sorting them.
//!
//! A first pass finds which classes and pages the rows fall on, and how far they reach on each. The result is then
//! allocated at its final size, and a second pass ORs every row into its place.

use smallvec::SmallVec;

use super::class::{Class, Point};
use super::kernels::{Kernels, or_shifted};
use super::set::{Bitset, PAGE, Row, Rows, on_page};
use super::{ROW_WORK, ROWS_PER_POLL, WORDS_PER_WORK};
use crate::Stop;
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Meter, PendingWork};

/// Some rows, and an amount to add to every value of them. Adding changes where a row begins, and none of its bits.
pub(super) type Part<'a> = (Rows<'a>, Point);

/// One thread's space for a union in progress.
#[derive(Debug)]
pub(super) struct Union<'m> {
    meter: &'m Meter,
    kernels: Kernels,
    /// A hash table of places in `slots`. A general map is slower, for it must be ready to grow.
    table: Held<'m, u32>,
    slots: Held<'m, Slot>,
    pieces: Held<'m, Piece>,
}

/// A row of the result.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    class: Class,
    page: i64,
    /// The places on the page that it covers.
    from: u32,
    to: u32,
    start: u32,
}

/// Words of a part, and where they go.
#[derive(Clone, Copy, Debug, Default)]
struct Piece {
    start: u32,
    len: u32,
    slot: u32,
    /// The place of their first bit on its page.
    place: u32,
}

const VACANT: u32 = u32::MAX;

impl<'m> Union<'m> {
    pub fn new(kernels: Kernels, meter: &'m Meter) -> Self {
        Self { meter, kernels, table: Held::new(meter), slots: Held::new(meter), pieces: Held::new(meter) }
    }

    /// `memory` is to cover the result.
    pub fn of(&mut self, parts: &[Part], memory: &Loan, work: &mut PendingWork) -> Result<Bitset, Stop> {
        // A row is cut once for each page that its words fill, and perhaps once more.
        let pieces = |(part, _): &Part| 2 * part.rows.len() + part.words.len() / (PAGE as usize / 64);
        let most = u32::try_from(2 * parts.iter().map(pieces).sum::<usize>()).map_err(|_| Stop::Memory)? as usize / 2;
        if most == 0 {
            return Ok(Bitset::default());
        }
        let table_len = (most + 1).next_power_of_two();
        if self.pieces.len() < most {
            self.table.resize(table_len, VACANT)?;
            self.pieces.resize(most, Piece::default())?;
            self.slots.resize(most, Slot::default())?;
        }

        let table = &mut self.table[..table_len];
        table.fill(VACANT);

        let (mut counts, mut ends) = (Counts::default(), SmallVec::<[usize; 24]>::new());
        for &(part, amount) in parts {
            for rows in part.rows.chunks(ROWS_PER_POLL) {
                work.spend(self.meter, rows.len() as u64 * ROW_WORK)?;
                counts = cut((Rows { rows, ..part }, amount), table, &mut self.slots, &mut self.pieces, counts);
            }
            ends.push(counts.pieces);
        }

        let (mut set, mut done) = (allocate(&mut self.slots[..counts.slots], memory)?, 0);
        for ((part, _), end) in parts.iter().zip(ends) {
            for pieces in self.pieces[done..end].chunks(ROWS_PER_POLL) {
                let (slots, into) = (&self.slots[..], &mut set.words[..]);
                let moved = self.kernels.run(
                    #[inline(always)]
                    || paint(pieces, slots, part.words, into),
                );
                work.spend(self.meter, moved / WORDS_PER_WORK)?;
            }
            done = end;
        }
        Ok(set)
    }
}

/// How many slots and pieces are in use.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    slots: usize,
    pieces: usize,
}

/// Cuts a part into pieces, and finds or adds the slot of each and widens it to fit.
#[inline(never)]
fn cut((part, amount): Part, table: &mut [u32], slots: &mut [Slot], pieces: &mut [Piece], mut used: Counts) -> Counts {
    let (shift, mask) = (64 - table.len().trailing_zeros(), table.len() - 1);
    for row in part.rows {
        for row in row.plus(amount).pages(part.words) {
            let (class, (page, place)) = (row.first.class, on_page(row.first.position));
            let (from, to) = (place as u32, place as u32 + row.width);
            let mut at = (hash(class, page) >> shift) as usize;
            let slot = loop {
                let entry = &mut table[at & mask];
                let Some(slot) = slots.get_mut(*entry as usize) else {
                    slots[used.slots] = Slot { class, page, from, to, start: 0 };
                    *entry = used.slots as u32;
                    used.slots += 1;
                    break *entry;
                };
                if slot.class == class && slot.page == page {
                    (slot.from, slot.to) = (slot.from.min(from), slot.to.max(to));
                    break *entry;
                }
                at += 1;
            };
            pieces[used.pieces] = Piece { start: row.start, len: row.len() as u32, slot, place: from };
            used.pieces += 1;
        }
    }
    used
}

/// Its high bits are well mixed.
#[inline(always)]
fn hash(class: Class, page: i64) -> u64 {
    (class.bits() ^ (page as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A row of zeros for each slot.
fn allocate(slots: &mut [Slot], memory: &Loan) -> Result<Bitset, Stop> {
    let (mut rows, mut len) = (memory.filled(slots.len(), Row::default())?, 0usize);
    for (row, slot) in rows.iter_mut().zip(slots) {
        slot.start = len.try_into().map_err(|_| Stop::Memory)?;
        let first = Point { position: slot.page * PAGE - PAGE / 2 + i64::from(slot.from), class: slot.class };
        *row = Row { first, width: slot.to - slot.from, start: slot.start };
        len += row.len();
    }
    // A shifted piece spills into one more word. Past the end of a row it spills only zeros, but they need a place.
    Ok(Bitset { rows, words: memory.filled(len + 1, 0)? })
}

/// ORs pieces into their slots, and returns how many words they had.
#[inline(always)]
fn paint(pieces: &[Piece], slots: &[Slot], from: &[u64], into: &mut [u64]) -> u64 {
    let mut moved = 0;
    for piece in pieces {
        let slot = &slots[piece.slot as usize];
        let (at, len) = (piece.place - slot.from, piece.len as usize);
        or_shifted(&from[piece.start as usize..][..len], at % 64, &mut into[(slot.start + at / 64) as usize..]);
        moved += len as u64;
    }
    moved
}
