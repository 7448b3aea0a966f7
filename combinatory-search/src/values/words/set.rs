//! A set of values, as words of bits.

use super::classes::Class;
use crate::Stop;
use crate::budget::memory::Loan;

/// The values of one class whose whole parts are `64 * index` and the 63 after it.
///
/// Packed to 12 bytes, because a search streams hundreds of millions of these through the caches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct Word {
    pub bits: u64,
    key: i32,
}

/// How a word's index and class share its key.
///
/// Most rows are a few words long, so a loop over one would end unpredictably. With the class in every word, a kernel is
/// one loop over a whole set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    class_bits: u32,
}

impl Packing {
    /// Returns `None` if so many classes and indices do not fit a key. Their words would not fit in memory either,
    /// unless they were so thinly spread that sorted lists are quicker.
    pub fn new(classes: usize, largest_index: usize) -> Option<Self> {
        let class_bits = classes.next_power_of_two().ilog2();
        (largest_index < 1 << (31 - class_bits)).then_some(Self { class_bits })
    }

    #[inline(always)]
    pub fn word(self, class: Class, index: i32, bits: u64) -> Word {
        Word { bits, key: index << self.class_bits | i32::from(class) }
    }

    /// The word with the next index.
    #[inline(always)]
    pub fn next(self, word: Word) -> Word {
        Word { key: word.key.wrapping_add(1 << self.class_bits), ..word }
    }

    #[inline(always)]
    pub fn class(self, word: &Word) -> Class {
        (word.key & !(-1 << self.class_bits)) as Class
    }

    #[inline(always)]
    pub fn index(self, word: &Word) -> i32 {
        word.key >> self.class_bits
    }
}

/// The first and last index of one class's words, so that planning a union need not read any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub class: Class,
    pub first: i32,
    pub last: i32,
}

/// Rows in any order, none empty, and their words: row after row, ascending within each, none zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::values) struct WordSet {
    pub(super) rows: Box<[Row]>,
    pub(super) words: Box<[Word]>,
}

impl WordSet {
    pub(super) fn copy_of(rows: &[Row], words: &[Word], memory: &Loan) -> Result<Self, Stop> {
        Ok(Self { rows: memory.copy(rows)?, words: memory.copy(words)? })
    }

    pub(super) fn single(class: Class, whole: i32, packing: Packing) -> Self {
        let index = whole >> 6;
        let row = Row { class, first: index, last: index };
        Self { rows: [row].into(), words: [packing.word(class, index, 1 << (whole & 63))].into() }
    }

    /// Roughly how many values a word holds, from a sample.
    #[inline(always)]
    pub(super) fn density(&self) -> usize {
        const SAMPLES: usize = 8;
        let sample = self.words.iter().step_by(self.words.len() / SAMPLES + 1);
        sample.clone().map(|word| word.bits.count_ones() as usize).sum::<usize>() / sample.len().max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_holds_the_extremes_that_its_packing_was_made_for() {
        for (classes, largest) in [(1, i32::MAX), (2, (1 << 30) - 1), (600, (1 << 21) - 1), (1 << 16, (1 << 15) - 1)] {
            assert!(Packing::new(classes, largest as usize + 1).is_none());
            let packing = Packing::new(classes, largest as usize).unwrap();
            for (class, index) in [0, (classes - 1) as Class].into_iter().flat_map(|c| [(c, -largest), (c, largest)]) {
                let word = packing.next(packing.word(class, index - 1, 1));
                assert_eq!((packing.class(&word), packing.index(&word)), (class, index));
            }
        }
    }
}
