//! The union of some rows, without sorting them.
//!
//! A first pass finds which classes and pages the rows fall on, and how far they reach on each. The result is then
//! allocated at its final size, and a second pass ORs every row into its place.

use smallvec::SmallVec;

use super::class::{Class, Split};
use super::kernels::Kernels;
use super::set::{Bitset, PAGE, Row, Rows, on_page};
use super::{ROW_WORK, ROWS_PER_POLL, WORDS_PER_WORK};
use crate::Stop;
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Meter, PendingWork};

/// Some rows, and a number to add to every value of them. Adding changes where a row begins, and none of its bits.
pub(super) type Part<'a> = (Rows<'a>, Split);

/// One thread's space for a union in progress.
#[derive(Debug)]
pub(super) struct Union<'m> {
    meter: &'m Meter,
    /// A hash table of places in `slots`. The map of the standard library is slower, for it must be ready to grow.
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
    pub fn new(meter: &'m Meter) -> Self {
        Self { meter, table: Held::new(meter), slots: Held::new(meter), pieces: Held::new(meter) }
    }

    /// `memory` is to cover the result.
    pub fn of(
        &mut self,
        parts: &[Part],
        kernels: Kernels,
        memory: &Loan,
        work: &mut PendingWork,
    ) -> Result<Bitset, Stop> {
        let (slots, ends) = self.find_slots(parts, work)?;
        if slots == 0 {
            return Ok(Bitset::default());
        }
        let (mut rows, mut len) = (memory.filled(slots, Row::default())?, 0usize);
        for (row, slot) in rows.iter_mut().zip(&mut self.slots[..slots]) {
            slot.start = len.try_into().map_err(|_| Stop::Memory)?;
            let first = Split { whole: slot.page * PAGE - PAGE / 2 + i64::from(slot.from), class: slot.class };
            *row = Row { first, width: slot.to - slot.from, start: slot.start };
            len += row.len();
        }
        work.spend(self.meter, len as u64 / WORDS_PER_WORK)?;

        // A shifted piece spills into one more word. Past the end of a row it spills only zeros, but they need a place.
        let (mut words, mut done) = (memory.filled(len + 1, 0)?, 0);
        for ((part, _), end) in parts.iter().zip(ends) {
            for pieces in self.pieces[done..end].chunks(ROWS_PER_POLL) {
                let mut moved = 0;
                for piece in pieces {
                    let slot = &self.slots[piece.slot as usize];
                    let (at, len) = (piece.place - slot.from, piece.len as usize);
                    let into = &mut words[(slot.start + at / 64) as usize..][..len + 1];
                    kernels.or_shifted(&part.words[piece.start as usize..][..len], at % 64, into);
                    moved += len as u64;
                }
                work.spend(self.meter, moved / WORDS_PER_WORK)?;
            }
            done = end;
        }
        Ok(Bitset { rows, words })
    }

    /// The first pass. Returns how many slots there are, and where each part's pieces end.
    fn find_slots(&mut self, parts: &[Part], work: &mut PendingWork) -> Result<(usize, SmallVec<[usize; 24]>), Stop> {
        // A row is cut once for each page that its words fill, and perhaps once more.
        let most: usize =
            parts.iter().map(|(part, _)| 2 * part.rows.len() + part.words.len() / (PAGE as usize / 64)).sum();
        if most >= VACANT as usize / 2 {
            return Err(Stop::Memory);
        }
        self.table.clear();
        self.table.resize((most + 2).next_power_of_two(), VACANT)?;
        if self.pieces.len() < most {
            self.pieces.resize(most, Piece::default())?;
        }
        let (table, pieces, shift) = (&mut self.table[..], &mut self.pieces[..], (most as u64 + 1).leading_zeros());
        let (mut slot_count, mut piece_count, mut ends) = (0, 0, SmallVec::new());

        for &(part, amount) in parts {
            for rows in part.rows.chunks(ROWS_PER_POLL) {
                work.spend(self.meter, rows.len() as u64 * ROW_WORK)?;
                let room = most.min(slot_count + 2 * rows.len() + part.words.len() / (PAGE as usize / 64));
                if self.slots.len() < room {
                    self.slots.resize(room, Slot::default())?;
                }
                let slots = &mut self.slots[..];
                for row in rows {
                    Row { first: row.first.plus(amount), ..*row }.for_each_page(
                        part.words,
                        #[inline(always)]
                        |row| {
                            let (class, (page, place)) = (row.first.class, on_page(row.first.whole));
                            let (from, to) = (place as u32, place as u32 + row.width);
                            let mut at = (hash(class, page) >> shift) as usize;
                            let slot = loop {
                                match slots[..slot_count].get_mut(table[at] as usize) {
                                    None => {
                                        slots[slot_count] = Slot { class, page, from, to, start: 0 };
                                        table[at] = slot_count as u32;
                                        slot_count += 1;
                                    }
                                    Some(slot) if slot.class == class && slot.page == page => {
                                        (slot.from, slot.to) = (slot.from.min(from), slot.to.max(to));
                                    }
                                    Some(_) => {
                                        at = (at + 1) & (table.len() - 1);
                                        continue;
                                    }
                                }
                                break table[at];
                            };
                            pieces[piece_count] = Piece { start: row.start, len: row.len() as u32, slot, place: from };
                            piece_count += 1;
                        },
                    );
                }
            }
            ends.push(piece_count);
        }
        Ok((slot_count, ends))
    }
}

/// Its high bits are well mixed.
#[inline(always)]
fn hash(class: Class, page: i64) -> u64 {
    class
        .bits()
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .wrapping_add(page.cast_unsigned().wrapping_mul(0xd6e8_feb8_6659_fd93))
}
