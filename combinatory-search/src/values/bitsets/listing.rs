//! A finished set of bits, read in order.

use combinatory_core::Value;

use super::class::{Class, Point};
use super::set::Rows;
use crate::bits::ones;

/// Counting from a mark takes well under a microsecond, and the marks add a fraction of a percent to the size.
const MARK_WORDS: usize = 256;

/// The values of one class of grain 1 whose whole parts are `64 * index` and the 63 after it.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    index: i64,
    class: Class,
    bits: u64,
}

impl Word {
    fn value(&self, bit: i32) -> Value {
        Point { position: self.index * 64 + i64::from(bit), class: self.class }.value()
    }
}

/// Words by index, and within an index by class. The words of an index are a *group*, whose values interleave.
#[derive(Clone, Debug)]
pub(in crate::values) struct Listing {
    words: Vec<Word>,
    /// How many values come before every [`MARK_WORDS`]th word.
    marks: Vec<u64>,
}

impl Listing {
    pub(super) fn bytes_for(set: Rows) -> usize {
        words_of(set).count() * (size_of::<Word>() + size_of::<u32>()) + size_of_val(set.rows)
    }

    pub(super) fn new(set: Rows) -> Self {
        let mut words = sorted_words(set);
        // Rows overlap a little where pages meet.
        words.dedup_by(|word, kept| {
            let same = (word.index, word.class) == (kept.index, kept.class);
            kept.bits |= if same { word.bits } else { 0 };
            same
        });
        let totals = words.chunks(MARK_WORDS).scan(0, |total, chunk| {
            *total += count(chunk);
            Some(*total)
        });
        Self { marks: std::iter::once(0).chain(totals).collect(), words }
    }

    pub fn len(&self) -> u64 {
        self.count_before(self.words.len())
    }

    /// How many values are below `limit`, and whether it is one.
    pub fn rank(&self, limit: Value) -> (u64, bool) {
        let ((before, group), bit) = (self.group_of(limit.floor()), limit.floor().rem_euclid(64) as i32);
        let lesser_classes = group.partition_point(|word| word.value(bit) < limit);
        let below = group.iter().enumerate().map(|(at, word)| {
            let wholes = bit as u32 + u32::from(at < lesser_classes);
            u64::from(word.bits.unbounded_shl(64 - wholes).count_ones())
        });
        (self.count_before(before) + below.sum::<u64>(), self.contains(limit))
    }

    pub fn contains(&self, value: Value) -> bool {
        let (group, bit) = (self.group_of(value.floor()).1, value.floor().rem_euclid(64) as i32);
        group.binary_search_by_key(&value, |word| word.value(bit)).is_ok_and(|at| group[at].bits >> bit & 1 == 1)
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
        places(group).nth((index - self.count_before(before)) as usize).map(|(word, bit)| word.value(bit))
    }

    /// The values from a little below `from` on, ascending.
    pub fn iter_near(&self, from: Option<Value>, integers_only: bool) -> impl Iterator<Item = Value> {
        let skipped = from.map_or(0, |from| self.group_of(from.floor()).0);
        self.words[skipped..].chunk_by(|a, b| a.index == b.index).flat_map(move |group| {
            let whole = usize::from(group[0].class == Class::WHOLE);
            places(if integers_only { &group[..whole] } else { group }).map(|(word, bit)| word.value(bit))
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
}

fn words_of(set: Rows) -> impl Iterator<Item = Word> {
    set.rows.iter().flat_map(move |row| {
        row.aligned(set.words).map(|(first, bits)| Word { index: first >> 6, class: row.first.class, bits })
    })
}

/// By index, and within an index by class.
fn sorted_words(set: Rows) -> Vec<Word> {
    let firsts = set.rows.iter().map(|row| row.first.position >> 6);
    let ends = set.rows.iter().map(|row| (row.first.position >> 6) + row.len() as i64 + 1);
    let (first, end, len) = (firsts.min().unwrap_or(0), ends.max().unwrap_or(0), words_of(set).count());
    if end - first > len as i64 {
        let mut words = Vec::with_capacity(len);
        words.extend(words_of(set));
        words.sort_unstable_by(|a, b| a.index.cmp(&b.index).then_with(|| a.class.compare(b.class)));
        return words;
    }
    // The indices are few enough for a counting sort, which keeps the order of the rows.
    let mut rows = set.rows.to_vec();
    rows.sort_unstable_by(|a, b| a.first.class.compare(b.first.class));
    let mut places = vec![0u32; (end - first) as usize];
    words_of(set).for_each(|word| places[(word.index - first) as usize] += 1);
    places.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
    let mut words = vec![Word::default(); len];
    words_of(Rows { rows: &rows, ..set }).for_each(|word| {
        let place = &mut places[(word.index - first) as usize];
        words[*place as usize] = word;
        *place += 1;
    });
    words
}

/// The words and bits of a group's values, ascending.
fn places(group: &[Word]) -> impl Iterator<Item = (&Word, i32)> {
    let bits = ones(group.iter().fold(0, |any, word| any | word.bits));
    bits.flat_map(move |bit| group.iter().filter(move |word| word.bits >> bit & 1 == 1).map(move |word| (word, bit)))
}

fn count(words: &[Word]) -> u64 {
    words.iter().map(|word| u64::from(word.bits.count_ones())).sum()
}
