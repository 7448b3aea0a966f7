//! The first pass of a [union](super::union): which rows the result has, and where in them each word of a part goes.

use std::hint::select_unpredictable;

use super::class::{Class, Point};
use super::set::{PAGE, Row, Rows};
use super::union::{Change, Part};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::values::settled::Settled;

const VACANT: u32 = u32::MAX;
/// So many settled whole numbers take longer to move as zeros than a second row takes to place.
const WIDE_GAP: i64 = 1 << 13;

/// A row of the result. It counts in *places*, which are positions from the start of its page.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    /// The start of its page.
    pub page: Point,
    /// The places that it covers. There are none if all of its values were settled.
    pub from: u32,
    pub to: u32,
    /// Where its words begin, once they are allocated.
    pub start: u32,
    /// The places from the one up to the other are settled.
    settled: (u32, u32),
}

/// Words of a part, and where they go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Piece {
    pub start: u32,
    pub slot: u32,
    pub len: u16,
    /// How many places apart their bits go.
    pub step: u16,
    /// The place of the first.
    pub place: u32,
}

#[derive(Debug)]
pub(super) struct Layout<'m> {
    /// A hash table of places in `slots`. A general map is slower, for it must be ready to grow.
    table: Held<'m, u32>,
    slots: Held<'m, Slot>,
    pieces: Held<'m, Piece>,
}

/// A layout in progress.
#[derive(Debug)]
pub(super) struct Cutter<'a> {
    table: &'a mut [u32],
    slots: &'a mut [Slot],
    pieces: &'a mut [Piece],
    slot_count: usize,
    piece_count: usize,
    /// Truncates a hash to a table index.
    hash_shift: u32,
    /// The place of zero on its page.
    origin: i64,
    settled: Settled<'a>,
}

impl<'m> Layout<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { table: Held::new(meter), slots: Held::new(meter), pieces: Held::new(meter) }
    }

    /// Begins afresh, with room for `parts`.
    pub fn cutter<'a>(&'a mut self, parts: &[Part], settled: Settled<'a>) -> Result<Cutter<'a>, Stop> {
        // A row is cut once for each page that its words fill, and perhaps once more.
        let pieces = |(rows, change): &Part| {
            2 * rows.rows.len() as u64 + rows.words.len() as u64 * u64::from(change.factor) / (PAGE as u64 / 64)
        };
        let most = i32::try_from(parts.iter().map(pieces).sum::<u64>()).map_err(|_| Stop::Memory)? as usize;
        let table_len = (most + 2).next_power_of_two();
        if self.pieces.len() <= most {
            self.table.resize(table_len, VACANT)?;
            self.slots.resize(most + 1, Slot::default())?;
            self.pieces.resize(most + 1, Piece::default())?;
        }
        let table = &mut self.table[..table_len];
        table.fill(VACANT);
        // Values crowd around zero, so that is in the middle of a page. But where many are settled, a page on either
        // side lets the gap between two rows cost nothing.
        let origin = if settled.stretch(1).width() < WIDE_GAP { PAGE / 2 } else { 0 };
        let slots = &mut self.slots[..];
        let pieces = &mut self.pieces[..];
        let hash_shift = 64 - table_len.ilog2();
        Ok(Cutter { table, slots, pieces, slot_count: 0, piece_count: 0, hash_shift, origin, settled })
    }
}

impl<'a> Cutter<'a> {
    pub fn piece_count(&self) -> usize {
        self.piece_count
    }

    pub fn finish(self) -> (&'a mut [Slot], &'a [Piece]) {
        (&mut self.slots[..self.slot_count], &self.pieces[..self.piece_count])
    }

    /// Cuts a part into pieces, and finds or adds the slot of each and widens it to fit.
    pub fn cut(&mut self, rows: Rows, Change { factor, amount }: Change) {
        // Each is compiled apart, so that the commonest need not divide by a step of 1 or ask about fractions.
        match (factor, amount.class) {
            (1, Class::WHOLE) => self.cut_each(rows, |first| (first.plus(Point::whole(amount.position)), 1)),
            (1, _) => self.cut_each(rows, |first| (first.plus(amount), 1)),
            _ => self.cut_each(rows, |first| {
                let (class, step) = first.class.cancel(factor);
                (Point { class, ..first }.times(step).plus(amount), step)
            }),
        }
    }

    /// `changed` gives a row's first point after the change, and how many positions apart its bits then are.
    #[inline(never)]
    fn cut_each(&mut self, rows: Rows, changed: impl Fn(Point) -> (Point, u32)) {
        // In a copy, the lists and counts can stay in registers.
        let mut copy = Cutter { table: self.table, slots: self.slots, pieces: self.pieces, ..*self };
        for &row in rows.rows {
            let (first, step) = changed(row.first);
            copy.cut_row(Row { first, ..row }, step, rows.words);
        }
        self.slot_count = copy.slot_count;
        self.piece_count = copy.piece_count;
    }

    /// Cuts a row whose bits stand for positions `step` apart, into the words that begin on each page.
    #[inline(always)]
    fn cut_row(&mut self, mut row: Row, step: u32, all_words: &[u64]) {
        loop {
            let place = ((row.first.position + self.origin) & (PAGE - 1)) as u32;
            let last_word_place = u64::from(place) + u64::from((row.width - 1) & !63) * u64::from(step);
            let (head, rest) = if last_word_place >= PAGE as u64 {
                split(row, 64 * words_in(PAGE as u32 - place, step), step, all_words)
            } else {
                (row, None)
            };
            self.add_piece(row.first.moved(-i64::from(place)), place, head, step);
            let Some(rest) = rest else { return };
            row = rest;
        }
    }

    /// Adds the words of a row that are not all settled, with its first bit at `place` on a page.
    #[inline(always)]
    fn add_piece(&mut self, page: Point, place: u32, Row { width, start, .. }: Row, step: u32) {
        let index = self.slot_of(page);
        let slot = &mut self.slots[index];
        let (from, to) = slot.settled;
        let (mut skipped, mut width) = (0, width);
        if from < to {
            // Rows end at the edge of what is settled, so neither test can be predicted.
            let ends_settled = place + (width - 1) * step < to;
            let kept = select_unpredictable(ends_settled, 64 * words_in(from.saturating_sub(place), step), width);
            skipped = select_unpredictable(from <= place, to.saturating_sub(place) / (64 * step), 0);
            width = width.min(kept).saturating_sub(64 * skipped);
            if width == 0 {
                return;
            }
        }
        let place = place + 64 * skipped * step;
        slot.from = slot.from.min(place);
        slot.to = slot.to.max(place + (width - 1) * step + 1);
        let len = ((width + 63) >> 6) as u16;
        let step = step as u16;
        self.pieces[self.piece_count] = Piece { start: start + skipped, slot: index as u32, len, step, place };
        self.piece_count += 1;
    }

    #[inline(always)]
    fn slot_of(&mut self, page: Point) -> usize {
        let mask = self.table.len() - 1;
        let mut at = (hash(page) >> self.hash_shift) as usize;
        loop {
            let index = self.table[at] as usize;
            match self.slots.get(index) {
                Some(slot) if slot.page == page => return index,
                Some(_) => at = (at + 1) & mask,
                None => break,
            }
        }
        let settled = if self.settled.is_empty() { (0, 0) } else { settled_places(page, self.settled) };
        self.slots[self.slot_count] = Slot { page, from: u32::MAX, to: 0, start: 0, settled };
        self.table[at] = self.slot_count as u32;
        self.slot_count += 1;
        self.slot_count - 1
    }
}

/// The first `width` bits of a row, which are fewer than all, and the rest unless they are zero.
#[inline(always)]
fn split(row: Row, width: u32, step: u32, all_words: &[u64]) -> (Row, Option<Row>) {
    let moved = |row: Row, bits: u32| row.first.moved(i64::from(bits) * i64::from(step));
    let rest = Row { first: moved(row, width), width: row.width - width, start: row.start + width / 64 };
    let head = Row { width, ..row };
    // A short row has little to trim, and looking would fetch its words from memory too soon.
    if u64::from(row.width) * u64::from(step) <= 2 * PAGE as u64 {
        return (head, Some(rest));
    }
    let width = head.tight(all_words).map_or(1, |tight| 64 * (tight.start - head.start) + tight.width);
    let rest = rest.tight(all_words).map(|tight| Row { first: moved(rest, 64 * (tight.start - rest.start)), ..tight });
    (Row { width, ..head }, rest)
}

/// The places on a page and the next, from the first that is settled up to the first that is not.
#[inline(never)]
fn settled_places(page: Point, settled: Settled) -> (u32, u32) {
    let (stretch, grain) = (settled.stretch(page.class.denominator()), i64::from(page.class.grain()));
    let place = |whole: i32| (i64::from(whole) * grain - page.position).clamp(0, 2 * PAGE) as u32;
    (place(stretch.least), place(stretch.most))
}

/// How many words begin in so many places, if their bits are `step` apart.
#[inline(always)]
fn words_in(places: u32, step: u32) -> u32 {
    places.div_ceil(64 * step)
}

/// Its high bits are well mixed.
#[inline(always)]
fn hash(page: Point) -> u64 {
    (page.class.bits() ^ (page.position as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
