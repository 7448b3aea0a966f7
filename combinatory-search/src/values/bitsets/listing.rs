//! A finished set of bits, read in order.

use combinatory_core::Value;

use super::class::Class;
use super::found::{Found, PAGE_WORDS, Strip, Strips};
use crate::bits::ones;

/// The pages that have values, ascending.
#[derive(Clone, Debug)]
pub(in crate::values) struct Listing {
    pages: Vec<Page>,
    len: u64,
}

#[derive(Clone, Debug)]
struct Page {
    number: i64,
    /// How many values the earlier pages have.
    before: u64,
    /// In the order of their values at any one position.
    strips: Vec<Strip>,
}

impl Listing {
    pub(super) fn new(found: Found) -> Self {
        let mut strips: Vec<Strip> = found.into_values().flat_map(Strips::into_strips).collect();
        strips.sort_unstable_by(|a, b| a.page().cmp(&b.page()).then_with(|| a.class.compare(b.class)));
        let mut listing = Self { pages: Vec::new(), len: 0 };
        for strip in strips {
            let count = count(&strip.words);
            match listing.pages.last_mut() {
                Some(page) if page.number == strip.page() => page.strips.push(strip),
                _ => listing.pages.push(Page { number: strip.page(), before: listing.len, strips: vec![strip] }),
            }
            listing.len += count;
        }
        listing
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// How many values are below `limit`, and whether it is one.
    pub fn rank(&self, limit: Value) -> (u64, bool) {
        let whole = whole_part(limit);
        let Some(page) = self.pages_from(whole).first() else { return (self.len, false) };
        let mut below = page.before;
        for strip in &page.strips {
            let end = whole + i64::from(page.has(whole) && strip.point(whole).value() < limit);
            let full_words = ((end >> 6) - strip.first).clamp(0, strip.words.len() as i64) as usize;
            let last_bits = strip.word(end >> 6) & ((1 << (end & 63)) - 1);
            below += count(&strip.words[..full_words]) + u64::from(last_bits.count_ones());
        }
        (below, self.contains(limit))
    }

    pub fn contains(&self, value: Value) -> bool {
        let whole = whole_part(value);
        let Some(page) = self.pages_from(whole).first().filter(|page| page.has(whole)) else { return false };
        let place = page.strips.binary_search_by_key(&value, |strip| strip.point(whole).value());
        place.is_ok_and(|place| page.strips[place].word(whole >> 6) >> (whole & 63) & 1 == 1)
    }

    pub fn nth(&self, index: u64) -> Option<Value> {
        let page = self.pages[..self.pages.partition_point(|page| page.before <= index)].last()?;
        let mut left = index - page.before;
        for column in page.columns() {
            let count: u64 = page.strips.iter().map(|strip| u64::from(strip.word(column).count_ones())).sum();
            if left < count {
                return nth_in_column(&page.strips, column, left as usize);
            }
            left -= count;
        }
        None
    }

    /// The values from a little below `from` on, ascending.
    pub fn iter_near(&self, from: Option<Value>, integers_only: bool) -> impl Iterator<Item = Value> {
        let whole = from.map_or(i64::MIN, whole_part);
        self.pages_from(whole).iter().flat_map(move |page| {
            let integers = usize::from(page.strips[0].class == Class::WHOLE);
            let strips = if integers_only { &page.strips[..integers] } else { &page.strips };
            let columns = page.columns();
            (columns.start.max(whole >> 6)..columns.end).flat_map(|column| column_values(strips, column))
        })
    }

    /// The page of a whole part if there is one, and the pages after it.
    fn pages_from(&self, whole: i64) -> &[Page] {
        &self.pages[self.pages.partition_point(|page| page.number < page_of(whole))..]
    }
}

impl Page {
    fn has(&self, whole: i64) -> bool {
        self.number == page_of(whole)
    }

    /// The indices of its words. The words with one index are a *column*, whose values interleave.
    fn columns(&self) -> std::ops::Range<i64> {
        let first = self.strips.iter().map(|strip| strip.first).min();
        let end = self.strips.iter().map(Strip::end).max();
        first.unwrap_or(0)..end.unwrap_or(0)
    }
}

/// The strips that have values in a column, each with its word there.
fn column_words(strips: &[Strip], column: i64) -> impl Iterator<Item = (&Strip, u64)> {
    strips.iter().map(move |strip| (strip, strip.word(column))).filter(|&(_, word)| word != 0)
}

/// How many of a column's values are at each bit.
fn counts_by_bit(strips: &[Strip], column: i64) -> [usize; 64] {
    let mut counts = [0; 64];
    for bit in column_words(strips, column).flat_map(|(_, word)| ones(word)) {
        counts[bit as usize] += 1;
    }
    counts
}

fn nth_in_column(strips: &[Strip], column: i64, mut index: usize) -> Option<Value> {
    for (bit, count) in counts_by_bit(strips, column).into_iter().enumerate() {
        if index < count {
            let (strip, _) = column_words(strips, column).filter(|&(_, word)| word >> bit & 1 == 1).nth(index)?;
            return Some(strip.point(64 * column + bit as i64).value());
        }
        index -= count;
    }
    None
}

/// The values of a column, put in order by a counting sort on their bits.
fn column_values(strips: &[Strip], column: i64) -> Vec<Value> {
    let mut places = counts_by_bit(strips, column);
    let mut len = 0;
    for place in &mut places {
        len += std::mem::replace(place, len);
    }
    let mut values = vec![Value::ZERO; len];
    for (strip, word) in column_words(strips, column) {
        // Adding a whole number to a reduced fraction takes no greatest common divisor.
        let fraction = strip.point(0).value();
        for bit in ones(word) {
            let value = fraction.checked_add(Value::from(64 * column + i64::from(bit)));
            values[places[bit as usize]] = value.expect("a position and a denominator are small");
            places[bit as usize] += 1;
        }
    }
    values
}

/// One that is far beyond every strip stands for any that is further still.
fn whole_part(value: Value) -> i64 {
    value.floor().clamp(-1 << 62, 1 << 62) as i64
}

fn page_of(whole: i64) -> i64 {
    (whole >> 6).div_euclid(PAGE_WORDS)
}

fn count(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}
