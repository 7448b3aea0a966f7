//! A finished set of words, read in order.

use combinatory_core::Value;

use super::classes::{Class, Classes};
use super::set::{WordSet, ones};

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
    /// The numerator and denominator of each class.
    fractions: Vec<(i32, i32)>,
}

impl Listing {
    pub(super) const BYTES_PER_WORD: usize = size_of::<Word>();

    pub(super) fn new(set: &WordSet, classes: &Classes) -> Self {
        let fractions = classes.fractions().to_vec();
        let mut rows: Vec<_> = set.iter().collect();
        rows.sort_unstable_by(|&(a, _), &(b, _)| {
            let ((a, b), (c, d)) = (fractions[usize::from(a)], fractions[usize::from(b)]);
            (a * d).cmp(&(c * b))
        });

        // A counting sort by index, which keeps that order of the rows.
        let first = set.rows.iter().map(|row| row.first).min().unwrap_or(0);
        let last = set.rows.iter().map(|row| row.last).max().unwrap_or(0);
        let mut places = vec![0u32; (last - first + 1) as usize];
        set.words.iter().for_each(|word| places[(word.index - first) as usize] += 1);
        places.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
        let mut words = vec![Word::default(); set.words.len()];
        for (class, row) in rows {
            for word in row {
                let place = &mut places[(word.index - first) as usize];
                words[*place as usize] = Word { bits: word.bits, index: word.index, class };
                *place += 1;
            }
        }
        Self { words, fractions }
    }

    pub fn len(&self) -> u64 {
        count(&self.words)
    }

    /// How many values are below `limit`, and whether it is one.
    pub fn rank(&self, limit: Value) -> (u64, bool) {
        let (before, group) = self.split_at(limit);
        let (mut below, mut present) = (count(before), false);
        for value in self.values_of(group).take_while(|&value| value <= limit) {
            present = value == limit;
            below += u64::from(!present);
        }
        (below, present)
    }

    pub fn contains(&self, value: Value) -> bool {
        let (group, bit) = (self.split_at(value).1, value.floor().rem_euclid(64) as i32);
        group.binary_search_by_key(&value, |word| self.value(word, bit)).is_ok_and(|at| group[at].bits >> bit & 1 == 1)
    }

    pub fn max(&self) -> Option<Value> {
        let last = self.words.chunk_by(|a, b| a.index == b.index).next_back()?;
        last.iter().map(|word| self.value(word, 63 - word.bits.leading_zeros() as i32)).max()
    }

    /// The values from a little below `from` on, ascending.
    pub fn iter_near(&self, from: Option<Value>, integers_only: bool) -> impl Iterator<Item = Value> {
        let skipped = from.map_or(0, |from| self.split_at(from).0.len());
        self.words[skipped..].chunk_by(|a, b| a.index == b.index).flat_map(move |group| {
            let whole = usize::from(group[0].class == Classes::WHOLE);
            self.values_of(if integers_only { &group[..whole] } else { group })
        })
    }

    /// The words wholly below `value`, and those of the index that it falls in.
    fn split_at(&self, value: Value) -> (&[Word], &[Word]) {
        let index = value.floor() >> 6;
        let (before, rest) = self.words.split_at(self.words.partition_point(|word| i128::from(word.index) < index));
        (before, &rest[..rest.partition_point(|word| i128::from(word.index) == index)])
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
