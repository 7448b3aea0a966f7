//! Rows on their way into a union, in space that is used again and again.

use std::ops::Range;

use super::ROW_WORK;
use super::class::Point;
use super::set::{PAGE, Row, Rows};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

/// A row that is written a word at a time ends at a gap of this many positions.
const LONGEST_GAP: u32 = 512;

#[derive(Debug)]
pub(super) struct Draft<'m> {
    rows: Held<'m, Row>,
    /// The rows' words are among the first `used`. The rest hold anything.
    words: Held<'m, u64>,
    used: usize,
}

impl<'m> Draft<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { rows: Held::new(meter), words: Held::new(meter), used: 0 }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.used = 0;
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows { rows: &self.rows, words: &self.words[..self.used] }
    }

    /// Adds an amount to every value, but for those of the first `skipped` rows.
    pub fn add_amount(&mut self, skipped: usize, amount: Point) {
        for row in &mut self.rows[skipped..] {
            *row = row.plus(amount);
        }
    }

    /// The work of writing all that it holds.
    pub fn work(&self) -> u64 {
        self.rows.len() as u64 * ROW_WORK / 2 + self.used as u64 / 2
    }

    /// Returns the words written so far, and after them space for `len` more, which the caller overwrites.
    #[inline(always)]
    pub fn grow(&mut self, len: usize) -> Result<(&[u64], &mut [u64]), Stop> {
        let (start, end) = (self.used, self.used + len);
        if end > self.words.len() {
            self.lengthen(end)?;
        }
        self.used = end;
        let (written, space) = self.words[..end].split_at_mut(start);
        Ok((written, space))
    }

    #[cold]
    fn lengthen(&mut self, len: usize) -> Result<(), Stop> {
        u32::try_from(len).map_err(|_| Stop::Memory)?;
        self.words.resize(len, 0)
    }

    /// Adds a row whose words it already holds.
    #[inline(always)]
    pub fn push(&mut self, row: Row) -> Result<(), Stop> {
        self.rows.push(row)
    }

    /// Adds a row of words that it already holds, unless all are zero.
    #[inline(always)]
    pub fn add_row(&mut self, first: Point, range: Range<usize>) -> Result<(), Stop> {
        Row::trimmed(first, &self.words, range).map_or(Ok(()), |row| self.push(row))
    }

    /// Adds a row whose words are elsewhere.
    #[inline(always)]
    pub fn add_copy(&mut self, row: Row, all_words: &[u64]) -> Result<(), Stop> {
        let start = self.used as u32;
        self.grow(row.len())?.1.copy_from_slice(row.words(all_words));
        self.push(Row { start, ..row })
    }

    /// Adds the bits `from..=to` of some words, as if their bit 0 stood for `first`.
    pub fn add_part(&mut self, first: Point, words: &[u64], from: i64, to: i64) -> Result<(), Stop> {
        let from = from.max(0);
        let to = to.min(64 * words.len() as i64 - 1);
        let start = self.used;
        if from > to {
            return Ok(());
        }
        let kept = &words[from as usize / 64..=to as usize / 64];
        let copy = self.grow(kept.len())?.1;
        copy.copy_from_slice(kept);
        copy[0] &= u64::MAX << (from % 64);
        copy[kept.len() - 1] &= u64::MAX >> (63 - to % 64);
        self.add_row(first.moved(from / 64 * 64), start..self.used)
    }

    /// Adds a word that is not zero: to the last row if that is near enough and can grow, or else as a new one.
    #[inline(always)]
    pub fn add_word(&mut self, first: Point, word: u64) -> Result<(), Stop> {
        let width = 64 - word.leading_zeros();
        let Some((row, at)) = self.rows.last().and_then(|&row| {
            let at = first.position - row.first.position;
            let near = (0..PAGE.min((row.width + LONGEST_GAP).into())).contains(&at);
            (near && row.first.class == first.class && row.start as usize + row.len() == self.used)
                .then_some((row, at as u32))
        }) else {
            return self.add_copy(Row { first, width, start: 0 }, &[word]);
        };
        let wider = Row { width: row.width.max(at + width), ..row };
        self.grow(wider.len() - row.len())?.1.iter_mut().for_each(|word| *word = 0);
        let place = (row.start + at / 64) as usize;
        let wide = u128::from(word) << (at % 64);
        self.words[place] |= wide as u64;
        self.words[(place + 1).min(self.used - 1)] |= (wide >> 64) as u64;
        self.rows.last_mut().expect("it was just read").width = wider.width;
        Ok(())
    }
}
