//! A set of values, as words of bits.

use super::classes::Class;
use crate::Stop;
use crate::memory::Loan;

/// The values of one class whose whole parts are `64 * index` and the 63 after it.
///
/// Packed to 12 bytes, because a search streams hundreds of millions of these through the caches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct Word {
    pub bits: u64,
    pub index: i32,
}

/// The words of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub class: Class,
    pub len: u32,
    /// The indices of the first and the last word, so that planning a union need not read any.
    pub first: i32,
    pub last: i32,
}

/// Rows in any order, none empty, and their words: row after row, ascending within each, none zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::complete) struct WordSet {
    pub(super) rows: Box<[Row]>,
    pub(super) words: Box<[Word]>,
}

impl WordSet {
    pub(super) fn copy_of(rows: &[Row], words: &[Word], memory: &Loan) -> Result<Self, Stop> {
        Ok(Self { rows: memory.copy(rows)?, words: memory.copy(words)? })
    }

    pub(super) fn single(class: Class, whole: i32) -> Self {
        let index = whole >> 6;
        let row = Row { class, len: 1, first: index, last: index };
        Self { rows: [row].into(), words: [Word { bits: 1 << (whole & 63), index }].into() }
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Class, &[Word])> {
        let mut rest = &self.words[..];
        self.rows.iter().map(move |row| (row.class, rest.split_off(..row.len as usize).unwrap_or_default()))
    }

    /// Roughly how many values a word holds, from a sample.
    pub(super) fn density(&self) -> usize {
        const SAMPLES: usize = 16;
        let sample = self.words.iter().step_by(self.words.len() / SAMPLES + 1);
        sample.clone().map(|word| word.bits.count_ones() as usize).sum::<usize>() / sample.len().max(1)
    }
}
