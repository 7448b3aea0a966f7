//! The values of the stages that have ended.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::class::{Class, Point};
use super::set::{PAGE, Row};
use crate::Stop;
use crate::budget::memory::Loan;

pub(super) const PAGE_WORDS: i64 = PAGE / 64;
/// The memory of a strip beside its words: its entries in a map and in the listing, and the allocator's share.
const STRIP_BYTES: usize = 160;

/// The values of one class of grain 1 on one page. Unlike rows, strips never overlap, and their words line up.
#[derive(Clone, Debug)]
pub(super) struct Strip {
    pub class: Class,
    /// The *index* of its first word. Bit `n` of the word with index `i` is the value whose whole part is `64i + n`.
    pub first: i64,
    /// With many divisions there are a great many classes, and most have only a word or two.
    pub words: SmallVec<[u64; 2]>,
}

impl Strip {
    pub fn page(&self) -> i64 {
        self.first.div_euclid(PAGE_WORDS)
    }

    /// The index after its last word's.
    pub fn end(&self) -> i64 {
        self.first + self.words.len() as i64
    }

    /// The word with this index, which is zero outside the strip.
    #[inline]
    pub fn word(&self, index: i64) -> u64 {
        usize::try_from(index - self.first).ok().and_then(|at| self.words.get(at)).copied().unwrap_or(0)
    }

    pub fn point(&self, position: i64) -> Point {
        Point { position, class: self.class }
    }

    /// Grows to have the words from index `first` up to `end`.
    fn cover(&mut self, first: i64, end: i64, memory: &Loan) -> Result<(), Stop> {
        let first = first.min(self.first);
        let end = end.max(self.end());
        let len = (end - first) as usize;
        if len > self.words.len() {
            memory.add((len - self.words.len()) * size_of::<u64>())?;
            let mut words = SmallVec::from_elem(0, len);
            words[(self.first - first) as usize..][..self.words.len()].copy_from_slice(&self.words);
            self.first = first;
            self.words = words;
        }
        Ok(())
    }
}

/// The strips of one denominator, by the bits of their class and then by page.
#[derive(Debug, Default)]
pub(super) struct Strips(BTreeMap<(u64, i64), Strip>);

/// By denominator, so that threads can add to it side by side.
pub(super) type Found = BTreeMap<u32, Strips>;

impl Strips {
    /// Adds a row of grain 1. `memory` is to cover what that takes.
    pub fn add(&mut self, row: Row, all_words: &[u64], memory: &Loan) -> Result<(), Stop> {
        let Point { position, class } = row.first;
        let row_end = ((position + i64::from(row.width) - 1) >> 6) + 1;
        let mut words = row.aligned(all_words).map(|(position, word)| (position >> 6, word)).peekable();
        while let Some(&(first, _)) = words.peek() {
            let page = first.div_euclid(PAGE_WORDS);
            let end = row_end.min((page + 1) * PAGE_WORDS);
            let strip = self.0.entry((class.bits(), page)).or_insert(Strip { class, first, words: SmallVec::new() });
            if strip.words.is_empty() {
                memory.add(STRIP_BYTES)?;
            }
            strip.cover(first, end, memory)?;
            while let Some((index, word)) = words.next_if(|&(index, _)| index < end) {
                strip.words[(index - strip.first) as usize] |= word;
            }
        }
        Ok(())
    }

    /// Those of a class come together, ascending.
    pub fn iter(&self) -> impl Iterator<Item = &Strip> {
        self.0.values()
    }

    pub fn into_strips(self) -> impl Iterator<Item = Strip> {
        self.0.into_values()
    }
}
