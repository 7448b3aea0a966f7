//! A set that grows in place, as other sets are poured into it.

use rustc_hash::FxHashMap;

use super::class::{Class, Split};
use super::kernels::Kernels;
use super::set::{Draft, Row, Rows, on_page};
use super::{ROW_WORK, ROWS_PER_POLL, WORDS_PER_WORK};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Meter, PendingWork};

/// The memory of a row beside its words: its entry in a map that may be half empty, and the allocator's share.
const ROW_BYTES: usize = 128;

#[derive(Debug)]
pub(super) struct Pool<'m> {
    meter: &'m Meter,
    /// By class and page. A row may reach into the pages beside its own.
    rows: FxHashMap<(Class, i64), GrowingRow>,
    memory: Loan<'m>,
}

#[derive(Debug, Default)]
struct GrowingRow {
    /// The whole part that its first bit stands for, over 64.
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
        amount: Split,
        shifts: &[i64],
        kernels: Kernels,
        work: &mut PendingWork,
    ) -> Result<(), Stop> {
        for shifts in shifts.chunk_by(|&a, &b| on_page(a).0 == on_page(b).0) {
            for rows in from.rows.chunks(ROWS_PER_POLL) {
                let words: u64 = rows.iter().map(|row| row.len() as u64 + ROW_WORK).sum();
                work.spend(self.meter, rows.len() as u64 * ROW_WORK + words * shifts.len() as u64 / WORDS_PER_WORK)?;
                let mut result = Ok(());
                for row in rows {
                    Row { first: row.first.plus(amount), ..*row }.for_each_page(from.words, |row| {
                        result = result.and_then(|()| self.pour_row(row, from.words, shifts, kernels));
                    });
                }
                result?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn pour_row(&mut self, row: Row, all_words: &[u64], shifts: &[i64], kernels: Kernels) -> Result<(), Stop> {
        let (Split { whole, class }, words) = (row.first, row.words(all_words));
        let into = self.rows.entry((class, on_page(whole).0 + on_page(shifts[0]).0)).or_default();
        let (first, end) =
            ((whole + shifts[0]) >> 6, ((whole + shifts[shifts.len() - 1]) >> 6) + words.len() as i64 + 1);
        if first < into.index || end > into.index + into.words.len() as i64 {
            into.cover(first, end, &self.memory)?;
        }
        for shift in shifts {
            let at = (whole + shift - into.index * 64) as usize;
            kernels.or_shifted(words, at as u32 % 64, &mut into.words[at / 64..][..words.len() + 1]);
        }
        Ok(())
    }

    /// Moves its values to a draft. They come out the same in whatever order they went in, and so does later work.
    pub fn drain(self, into: &mut Draft) -> Result<(), Stop> {
        let mut rows: Vec<_> = self.rows.into_iter().collect();
        rows.sort_unstable_by_key(|&((class, page), _)| (class.bits(), page));
        for ((class, _), GrowingRow { index, words }) in rows {
            let first = Split { whole: index * 64, class };
            if let Some(row) = Row::trimmed(first, &words, 0..words.len()) {
                into.add_part(row.first, row.words(&words), 0, i64::MAX)?;
            }
        }
        Ok(())
    }
}

impl GrowingRow {
    /// Grows to cover the words `first..end`.
    #[cold]
    fn cover(&mut self, first: i64, end: i64, memory: &Loan) -> Result<(), Stop> {
        if self.words.is_empty() {
            memory.add(ROW_BYTES)?;
            self.index = first;
        }
        let (first, end) = (first.min(self.index), end.max(self.index + self.words.len() as i64));
        memory.add(((end - first) as usize - self.words.len()) * size_of::<u64>())?;
        let mut words = vec![0; (end - first) as usize].into_boxed_slice();
        words[(self.index - first) as usize..][..self.words.len()].copy_from_slice(&self.words);
        *self = Self { index: first, words };
        Ok(())
    }
}
