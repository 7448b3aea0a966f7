//! A set of values, as rows of bits.

use std::ops::Range;

use super::ROW_WORK;
use super::class::{Class, Split};
use crate::Stop;
use crate::bits::ones;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

/// A union gives each class one row on each *page* of this many whole numbers. So a row is long enough for its loop to
/// pay, and far-apart values cost no more than a page each.
pub(super) const PAGE: i64 = 1 << 13;
/// A row that is written a value at a time ends at a gap of this many whole numbers.
const LONGEST_GAP: u32 = 512;

/// Values of one class: bit `n` of its words stands for `first + n`. Its first and last words are not zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    pub first: Split,
    /// Its bits, up to and with the last that is set.
    pub width: u32,
    /// Where its words begin among those of its set.
    pub start: u32,
}

impl Row {
    /// The row that these words make, without the zero words at their ends. `None` if all are zero.
    #[inline(always)]
    pub fn trimmed(first: Split, all_words: &[u64], range: Range<usize>) -> Option<Self> {
        let words = &all_words[range.clone()];
        let last = words.iter().rposition(|&word| word != 0)?;
        let skipped = words.iter().position(|&word| word != 0)?;
        Some(Self {
            first: Split { whole: first.whole + 64 * skipped as i64, ..first },
            width: 64 * (last + 1 - skipped) as u32 - words[last].leading_zeros(),
            start: (range.start + skipped) as u32,
        })
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.width.div_ceil(64) as usize
    }

    #[inline(always)]
    pub fn words(self, all_words: &[u64]) -> &[u64] {
        &all_words[self.start as usize..][..self.len()]
    }

    /// The whole part of its largest value.
    pub fn last(self) -> i64 {
        self.first.whole + i64::from(self.width) - 1
    }

    /// The whole parts of its values, ascending.
    pub fn wholes(self, all_words: &[u64]) -> impl Iterator<Item = i64> {
        let words = self.words(all_words).iter().zip((self.first.whole..).step_by(64));
        words.flat_map(|(&word, first)| ones(word).map(move |bit| first + i64::from(bit)))
    }

    /// Its bits in words that begin at multiples of 64: each that is not zero, after which multiple it is.
    pub fn aligned(self, all_words: &[u64]) -> impl Iterator<Item = (i64, u64)> {
        let (shift, mut carried) = (self.first.whole.rem_euclid(64), 0);
        let words = self.words(all_words).iter().chain(&[0]).map(move |&word| {
            let wide = u128::from(word) << shift | carried;
            carried = wide >> 64;
            wide as u64
        });
        (self.first.whole >> 6..).zip(words).filter(|&(_, word)| word != 0)
    }

    /// Cuts it between words, into rows whose words all begin on one page.
    #[inline(always)]
    pub fn for_each_page(self, all_words: &[u64], mut visit: impl FnMut(Self)) {
        let room = |row: Self| (PAGE - on_page(row.first.whole).1).cast_unsigned().div_ceil(64) as usize;
        let mut rest = self;
        while rest.len() > room(rest) {
            let (start, words) = (rest.start as usize, room(rest));
            let beyond = Split { whole: rest.first.whole + 64 * words as i64, ..rest.first };
            visit(Self::trimmed(rest.first, all_words, start..start + words).expect("the first word is not zero"));
            rest = Self::trimmed(beyond, all_words, start + words..start + rest.len()).expect("nor is the last");
        }
        visit(rest);
    }
}

/// A whole number's page, and its place there. Zero is in the middle of one, since values crowd around it.
#[inline(always)]
pub(super) fn on_page(whole: i64) -> (i64, i64) {
    ((whole + PAGE / 2) >> PAGE.ilog2(), (whole + PAGE / 2) & (PAGE - 1))
}

/// Rows in any order. A value may be in more than one, which costs a little time and changes no union.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows<'a> {
    pub rows: &'a [Row],
    pub words: &'a [u64],
}

/// The result of a union.
#[derive(Debug, Default)]
pub(in crate::values) struct Bitset {
    pub(super) rows: Box<[Row]>,
    pub(super) words: Box<[u64]>,
}

impl Bitset {
    pub(super) fn single(value: Split) -> Self {
        Self { rows: [Row { first: value, width: 1, start: 0 }].into(), words: [1].into() }
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        Rows { rows: &self.rows, words: &self.words }
    }
}

/// Rows on their way into a union, in space that is used again and again.
#[derive(Debug)]
pub(super) struct Draft<'m> {
    rows: Held<'m, Row>,
    /// The first `used` are the rows'. The rest hold anything.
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

    /// The work of writing all that it holds.
    pub fn work(&self) -> u64 {
        self.rows.len() as u64 * ROW_WORK / 2 + self.used as u64 / 2
    }

    /// Space for `len` more words, which the caller overwrites, and where it begins.
    #[inline(always)]
    pub fn grow(&mut self, len: usize) -> Result<(usize, &mut [u64]), Stop> {
        let (start, end) = (self.used, self.used + len);
        if end > self.words.len() {
            u32::try_from(end).map_err(|_| Stop::Memory)?;
            self.words.resize(end, 0)?;
        }
        self.used = end;
        Ok((start, &mut self.words[start..end]))
    }

    /// Makes a row of words that have been written, unless all are zero.
    #[inline(always)]
    pub fn add_row(&mut self, first: Split, range: Range<usize>) -> Result<(), Stop> {
        Row::trimmed(first, &self.words, range).map_or(Ok(()), |row| self.rows.push(row))
    }

    /// Adds `first + n` for each bit `n` of a word that is not zero: to the last row, if that is near enough.
    #[inline]
    pub fn add_word(&mut self, first: Split, word: u64) -> Result<(), Stop> {
        let width = 64 - word.leading_zeros();
        let Some((row, at)) = self.rows.last().and_then(|&row| {
            let at = first.whole - row.first.whole;
            let near = (0..PAGE.min((row.width + LONGEST_GAP).into())).contains(&at);
            (near && row.first.class == first.class).then_some((row, at as u32))
        }) else {
            let start = self.grow(1)?.0;
            self.words[start] = word;
            return self.rows.push(Row { first, width, start: start as u32 });
        };
        let wider = Row { width: row.width.max(at + width), ..row };
        // The last row's words are the last that are not zero, so it can grow where it is.
        self.used = row.start as usize + row.len();
        self.grow(wider.len() + 1 - row.len())?.1.fill(0);
        let (place, wide) = ((row.start + at / 64) as usize, u128::from(word) << (at % 64));
        self.words[place] |= wide as u64;
        self.words[place + 1] |= (wide >> 64) as u64;
        *self.rows.last_mut().expect("it was just read") = wider;
        Ok(())
    }

    pub fn add_whole(&mut self, whole: i64) -> Result<(), Stop> {
        self.add_word(Split { whole, class: Class::WHOLE }, 1)
    }

    /// Adds the bits `from..=to` of a row, as if its bit 0 stood for `first`.
    pub fn add_part(&mut self, first: Split, words: &[u64], from: i64, to: i64) -> Result<(), Stop> {
        let (from, to) = (from.max(0), to.min(64 * words.len() as i64 - 1));
        if from > to {
            return Ok(());
        }
        let kept = &words[from as usize / 64..=to as usize / 64];
        let (start, copy) = self.grow(kept.len())?;
        copy.copy_from_slice(kept);
        copy[0] &= u64::MAX << (from % 64);
        copy[kept.len() - 1] &= u64::MAX >> (63 - to % 64);
        self.add_row(Split { whole: first.whole + from / 64 * 64, ..first }, start..start + kept.len())
    }
}
