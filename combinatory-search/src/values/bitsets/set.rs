//! A set of values, as rows of bits.

use std::ops::Range;

use super::class::Point;
use crate::bits::ones;

/// A union gives each class one row on each *page* of this many positions. So a row is long enough for its loop to pay,
/// and far-apart values cost no more than a page each.
pub(super) const PAGE: i64 = 1 << 15;

/// Values of one class: bit `n` of its words stands for `n` positions after `first`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    pub first: Point,
    /// How many bits it has. Any more in its last word are zero.
    pub width: u32,
    /// Where its words begin among those of its set.
    pub start: u32,
}

impl Row {
    /// The row that these words make, without the zero words at their ends. `None` if all are zero.
    #[inline(always)]
    pub fn trimmed(first: Point, all_words: &[u64], range: Range<usize>) -> Option<Self> {
        let words = &all_words[range.clone()];
        let last = words.iter().rposition(|&word| word != 0)?;
        let skipped = words.iter().position(|&word| word != 0)?;
        Some(Self {
            first: first.moved(64 * skipped as i64),
            width: 64 * (last + 1 - skipped) as u32 - words[last].leading_zeros(),
            start: (range.start + skipped) as u32,
        })
    }

    /// How many words it has.
    #[inline(always)]
    pub fn len(self) -> usize {
        (self.width as usize).div_ceil(64)
    }

    #[inline(always)]
    pub fn words(self, all_words: &[u64]) -> &[u64] {
        &all_words[self.start as usize..][..self.len()]
    }

    /// The same bits, with an amount added to every value.
    #[inline(always)]
    pub fn plus(self, amount: Point) -> Self {
        Self { first: self.first.plus(amount), ..self }
    }

    /// The numbers of its set bits, ascending.
    pub fn bits(self, all_words: &[u64]) -> impl Iterator<Item = i64> {
        let words = self.words(all_words).iter().zip((0..).step_by(64));
        words.flat_map(|(&word, first)| ones(word).map(move |bit| first + i64::from(bit)))
    }

    /// Its bits in words whose first positions are multiples of 64: each that is not zero, after that position.
    pub fn aligned(self, all_words: &[u64]) -> impl Iterator<Item = (i64, u64)> {
        let shift = self.first.position.rem_euclid(64);
        let mut carried = 0;
        let words = self.words(all_words).iter().chain(&[0]).map(move |&word| {
            let wide = u128::from(word) << shift | carried;
            carried = wide >> 64;
            wide as u64
        });
        (self.first.position - shift..).step_by(64).zip(words).filter(|&(_, word)| word != 0)
    }

    /// Cuts it between words, into the words that begin on its first page and the rest. There may be no rest.
    #[inline(always)]
    fn first_page(self, all_words: &[u64]) -> (Self, Option<Self>) {
        let width = (PAGE as u32 - on_page(self.first.position).1 as u32 + 63) & !63;
        if self.width <= width {
            return (self, None);
        }
        let rest =
            Self { first: self.first.moved(width.into()), width: self.width - width, start: self.start + width / 64 };
        let head = Self { width, ..self };
        // A short row has little to trim, and looking would fetch its words from memory too soon.
        if self.width <= PAGE as u32 + 64 {
            (head, Some(rest))
        } else {
            (head.tight(all_words).unwrap_or(Self { width: 1, ..head }), rest.tight(all_words))
        }
    }

    /// Without the zero words at its ends. `None` if all are zero.
    #[inline(always)]
    pub fn tight(self, all_words: &[u64]) -> Option<Self> {
        Self::trimmed(self.first, all_words, self.start as usize..self.start as usize + self.len())
    }

    /// Cuts it into rows whose words all begin on one page.
    #[inline(always)]
    pub fn pages(self, all_words: &[u64]) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let (head, tail) = rest?.first_page(all_words);
                rest = tail;
                Some(head)
            },
        )
    }
}

/// A position's page, and its place there. Zero is in the middle of one, since values crowd around it.
#[inline(always)]
pub(super) fn on_page(position: i64) -> (i64, i64) {
    ((position + PAGE / 2) >> PAGE.ilog2(), (position + PAGE / 2) & (PAGE - 1))
}

/// Rows in any order. A value may be in more than one, which costs a little time and changes no union.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows<'a> {
    pub rows: &'a [Row],
    pub words: &'a [u64],
}

impl Rows<'_> {
    /// Whether every position is a whole part.
    pub fn have_grain_one(self) -> bool {
        self.rows.iter().all(|row| row.first.class.grain() == 1)
    }
}

/// The result of a union.
#[derive(Debug, Default)]
pub(in crate::values) struct Bitset {
    pub(super) rows: Vec<Row>,
    pub(super) words: Vec<u64>,
}

impl Bitset {
    pub(super) fn single(value: Point) -> Self {
        Self { rows: [Row { first: value, width: 1, start: 0 }].into(), words: [1].into() }
    }

    /// Drops the zero words at the ends of rows, which cutting at a page or at what is settled leaves there.
    pub(super) fn trim(&mut self) {
        /// A shorter row has too few to pay for the look.
        const SHORTEST: usize = 16;
        self.rows.retain_mut(|row| row.len() < SHORTEST || row.tight(&self.words).map(|tight| *row = tight).is_some());
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        Rows { rows: &self.rows, words: &self.words }
    }
}
