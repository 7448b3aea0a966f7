//! A finished set of words, read in order.

use combinatory_core::Value;

use super::classes::{Class, Classes};
use super::set::{Packing, WordSet};
use crate::bits::ones;

/// Counting from a mark takes well under a microsecond, and the marks add a fraction of a percent to the size.
const MARK_WORDS: usize = 256;

/// A word that knows its class.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    bits: u64,
    index: i32,
    class: Class,
}

/// Words by index, and within an index by fractional part. The values of one index lie between those of the next.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    words: Vec<Word>,
    /// How many values come before every [`MARK_WORDS`]th word.
    marks: Vec<u64>,
    /// The numerator and denominator of each class.
    fractions: Vec<(i32, i32)>,
}

impl Listing {
    pub(super) const BYTES_PER_WORD: usize = size_of::<Word>();

    pub(super) fn new(set: &WordSet, classes: &Classes, packing: Packing) -> Self {
        let fractions = classes.fractions().to_vec();
        let rows = set.words.chunk_by(|a, b| packing.class(a) == packing.class(b));
        let mut rows: Vec<_> = rows.map(|row| (packing.class(&row[0]), row)).collect();
        rows.sort_unstable_by(|&(a, _), &(b, _)| {
            let ((a, b), (c, d)) = (fractions[usize::from(a)], fractions[usize::from(b)]);
            (a * d).cmp(&(c * b))
        });

        // A counting sort by index, which keeps that order of the rows.
        let first = set.rows.iter().map(|row| row.first).min().unwrap_or(0);
        let last = set.rows.iter().map(|row| row.last).max().unwrap_or(0);
        let mut places = vec![0u32; (last - first + 1) as usize];
        set.words.iter().for_each(|word| places[(packing.index(word) - first) as usize] += 1);
        places.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
        let mut words = vec![Word::default(); set.words.len()];
        for (class, row) in rows {
            for word in row {
                let index = packing.index(word);
                let place = &mut places[(index - first) as usize];
                words[*place as usize] = Word { bits: word.bits, index, class };
                *place += 1;
            }
        }
        let totals = words.chunks(MARK_WORDS).scan(0, |total, chunk| {
            *total += count(chunk);
            Some(*total)
        });
        Self { marks: std::iter::once(0).chain(totals).collect(), words, fractions }
    }

    pub fn len(&self) -> u64 {
        self.count_before(self.words.len())
    }

    /// How many values are below `limit`, and whether it is one.
    pub fn rank(&self, limit: Value) -> (u64, bool) {
        let (before, group) = self.group_of(limit.floor());
        let (mut below, mut present) = (self.count_before(before), false);
        for value in self.values_of(group).take_while(|&value| value <= limit) {
            present = value == limit;
            below += u64::from(!present);
        }
        (below, present)
    }

    pub fn contains(&self, value: Value) -> bool {
        let (group, bit) = (self.group_of(value.floor()).1, value.floor().rem_euclid(64) as i32);
        group.binary_search_by_key(&value, |word| self.value(word, bit)).is_ok_and(|at| group[at].bits >> bit & 1 == 1)
    }

    pub fn nth(&self, index: u64) -> Option<Value> {
        if index >= self.len() {
            return None;
        }
        let marked = (self.marks.partition_point(|&before| before <= index) - 1) * MARK_WORDS;
        let mut through = self.count_before(marked);
        let word = self.words[marked..].iter().find(|word| {
            through += u64::from(word.bits.count_ones());
            through > index
        })?;
        let (before, group) = self.group_of(i128::from(word.index) * 64);
        self.values_of(group).nth((index - self.count_before(before)) as usize)
    }

    /// The values from a little below `from` on, ascending.
    pub fn iter_near(&self, from: Option<Value>, integers_only: bool) -> impl Iterator<Item = Value> {
        let skipped = from.map_or(0, |from| self.group_of(from.floor()).0);
        self.words[skipped..].chunk_by(|a, b| a.index == b.index).flat_map(move |group| {
            let whole = usize::from(group[0].class == Classes::WHOLE);
            self.values_of(if integers_only { &group[..whole] } else { group })
        })
    }

    /// The values in the first `words` words.
    fn count_before(&self, words: usize) -> u64 {
        self.marks[words / MARK_WORDS] + count(&self.words[words - words % MARK_WORDS..words])
    }

    /// Where the words that may hold a whole part begin, and those words.
    fn group_of(&self, whole: i128) -> (usize, &[Word]) {
        let before = self.words.partition_point(|word| i128::from(word.index) < whole >> 6);
        let rest = &self.words[before..];
        (before, &rest[..rest.partition_point(|word| i128::from(word.index) == whole >> 6)])
    }

    /// The values of words that share an index, ascending.
    fn values_of(&self, group: &[Word]) -> impl Iterator<Item = Value> {
        ones(group.iter().fold(0, |any, word| any | word.bits)).flat_map(move |bit| {
            group.iter().filter(move |word| word.bits >> bit & 1 == 1).map(move |word| self.value(word, bit))
        })
    }

    fn value(&self, word: &Word, bit: i32) -> Value {
        let (top, bottom) = self.fractions[usize::from(word.class)];
        let numerator = i64::from(word.index * 64 + bit) * i64::from(bottom) + i64::from(top);
        Value::new(numerator.into(), bottom.into()).expect("a denominator is positive")
    }
}

fn count(words: &[Word]) -> u64 {
    words.iter().map(|word| u64::from(word.bits.count_ones())).sum()
}
