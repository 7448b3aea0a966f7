//! A set that grows in place, as other sets are poured into it.

use rustc_hash::FxHashMap;

use super::class::{Class, Point};
use super::kernels::{Kernels, LANES, prefetch};
use super::set::{PAGE, Row, Rows, on_page};
use super::{ROW_WORK, WORDS_PER_WORK};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};

/// The memory of a row beside its words: its entry in a map that may be half empty, and the allocator's share.
const ROW_BYTES: usize = 128;

/// The rows that are fetched together, and between looks at the budgets.
const BATCH: usize = 24;

/// A pool of no more rows stays in the processor's cache.
const NEAR_ROWS: usize = 256;

/// A class and a page.
type Key = (Class, i64);

#[derive(Debug)]
pub(super) struct Pool<'m> {
    meter: &'m Meter,
    /// A row may reach into the pages beside its own.
    rows: FxHashMap<Key, GrowingRow>,
    memory: Loan<'m>,
}

#[derive(Debug)]
struct GrowingRow {
    /// The position of its first bit, over 64.
    index: i64,
    words: Box<[u64]>,
}

impl<'m> Pool<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { meter, rows: FxHashMap::default(), memory: Loan::new(meter) }
    }

    /// Adds `value + amount + shift`, for each value of `from` and each of the `shifts`, which ascend.
    pub fn pour(
        &mut self,
        from: Rows,
        amount: Point,
        shifts: &[i64],
        kernels: Kernels,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        for rows in from.rows.chunks(BATCH) {
            let words: u64 = rows.iter().map(|row| row.len() as u64 + ROW_WORK).sum();
            work.spend(self.meter, rows.len() as u64 * ROW_WORK + words * shifts.len() as u64 / WORDS_PER_WORK)?;
            if self.rows.len() > NEAR_ROWS {
                self.fetch(rows, shifts[0]);
            }
            kernels.run(
                #[inline(always)]
                || {
                    for row in rows {
                        for row in row.plus(amount).pages(from.words) {
                            self.pour_row(row.first, row.words(from.words), shifts, kernels)?;
                        }
                    }
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    /// Asks for the first words wherever some rows are likely to go. A large pool is far from the processor, and this
    /// short loop starts many reads at once, where pouring would wait for each in turn.
    fn fetch(&self, rows: &[Row], shift: i64) {
        for row in rows {
            let shift = shift * i64::from(row.first.class.grain());
            if let Some(into) = self.rows.get(&key(row.first, shift)) {
                let at = (((row.first.position + shift) >> 6) - into.index).max(0) as usize;
                let end = into.words.len().min(at + row.len().min(64) + 8);
                prefetch(into.words.get(at..end).unwrap_or_default());
            }
        }
    }

    #[inline(always)]
    fn pour_row(&mut self, first: Point, words: &[u64], mut shifts: &[i64], kernels: Kernels) -> Result<(), Stop> {
        let grain = i64::from(first.class.grain());
        while let &[least, .., most] | &[least @ most] = shifts {
            // Shifts that lie close together share a row of the pool. Usually that is all of them.
            let is_close = |shift: &i64| (shift - least) * grain < PAGE / 2;
            let (close, rest) =
                shifts.split_at(if is_close(&most) { shifts.len() } else { shifts.partition_point(is_close) });
            let position = |shift: i64| first.position + shift * grain;

            let start = position(least) >> 6;
            let end = (position(close[close.len() - 1]) >> 6) + (words.len() + LANES) as i64;
            let into = match self.rows.get_mut(&key(first, least * grain)) {
                Some(into) if into.index <= start && end <= into.end() => into,
                _ => self.make_room(key(first, least * grain), start, end)?,
            };
            for &shift in close {
                let at = (position(shift) - into.index * 64) as usize;
                kernels.or_shifted(words, at as u32 % 64, &mut into.words[at / 64..]);
            }
            shifts = rest;
        }
        Ok(())
    }

    /// Adds or grows a row, so that it has the words `start..end`.
    #[cold]
    fn make_room(&mut self, key: Key, start: i64, end: i64) -> Result<&mut GrowingRow, Stop> {
        let old = self.rows.remove(&key).unwrap_or(GrowingRow { index: start, words: Box::default() });
        // A row that has grown will grow again.
        let spare = (old.words.len() as i64 / 4).min(8);
        let index = if start < old.index { start - spare } else { old.index };
        let len = (if end > old.end() { end + spare } else { old.end() } - index) as usize;
        self.memory
            .add(if old.words.is_empty() { ROW_BYTES } else { 0 } + (len - old.words.len()) * size_of::<u64>())?;
        let mut words = vec![0; len].into_boxed_slice();
        words[(old.index - index) as usize..][..old.words.len()].copy_from_slice(&old.words);
        Ok(self.rows.entry(key).or_insert(GrowingRow { index, words }))
    }

    /// Its rows, each with its words. They come out the same in whatever order they went in, and so does later work.
    pub fn rows(&self) -> impl Iterator<Item = (Row, &[u64])> {
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_unstable_by_key(|&(&(class, page), _)| (class.bits(), page));
        rows.into_iter().filter_map(|(&(class, _), GrowingRow { index, words })| {
            let row = Row::trimmed(Point { position: index * 64, class }, words, 0..words.len())?;
            Some((Row { start: 0, ..row }, row.words(words)))
        })
    }
}

impl GrowingRow {
    #[inline(always)]
    fn end(&self) -> i64 {
        self.index + self.words.len() as i64
    }
}

/// Where a row goes that is shifted by so many positions. A small shift leaves it on its page, so it need not be cut.
#[inline(always)]
fn key(first: Point, shift: i64) -> Key {
    (first.class, on_page(first.position).0 + on_page(shift).0)
}
