//! A finished set of words, read in order.

use combinatory_core::Value;

use super::canvas::Canvas;
use super::classes::{Class, Classes};
use super::kernels::ones;
use super::{CENTRE, Word};

/// Words by index, and within an index by fractional part. The values of one index lie between those of the next.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    words: Vec<Word>,
    /// The numerator and denominator of each class.
    fractions: Vec<(i32, i32)>,
}

impl Listing {
    pub(super) fn new(found: &Canvas, classes: &Classes) -> Self {
        let fractions: Vec<_> = classes.iter().map(|class| classes.fraction(class)).collect();
        let mut ascending: Vec<Class> = classes.iter().collect();
        ascending.sort_unstable_by(|a, b| {
            let ((a, b), (c, d)) = (fractions[usize::from(a.id)], fractions[usize::from(b.id)]);
            (i64::from(a) * i64::from(d)).cmp(&(i64::from(c) * i64::from(b)))
        });
        let mut words = Vec::with_capacity(found.len());
        found.for_each_in_order(&ascending, |word| words.push(word));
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
        let (group, bit) = (self.split_at(value).1, (value.floor().rem_euclid(64) as i32 + CENTRE) % 64);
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
            let whole = usize::from(self.fractions[usize::from(group[0].class.id)].1 == 1);
            self.values_of(if integers_only { &group[..whole] } else { group })
        })
    }

    /// The words wholly below `value`, and those of the index that it falls in.
    fn split_at(&self, value: Value) -> (&[Word], &[Word]) {
        let index = value.floor().saturating_add(CENTRE.into()) >> 6;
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
        let (top, bottom) = self.fractions[usize::from(word.class.id)];
        let numerator = i64::from(word.first() + bit) * i64::from(bottom) + i64::from(top);
        Value::new(numerator.into(), bottom.into()).expect("a denominator is positive")
    }
}

fn count(words: &[Word]) -> u64 {
    words.iter().map(|word| u64::from(word.bits.count_ones())).sum()
}
