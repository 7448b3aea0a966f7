//! The values at one junction, as a sorted list.

use std::cmp::Ordering;
use std::ops::Range;

use combinatory_core::Op;

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::budget::pausable::WorkCounter;
use crate::routes::number::{Number, Tile};
use crate::routes::puzzle::Puzzle;
use crate::routes::span::Span;

/// The work of moving one entry by a tile, and of one step of a merge.
const MOVE_WORK: u64 = 12;
const MERGE_WORK: u64 = 5;
/// The entries between payments.
const CHUNK: usize = 512;

/// A value in lowest terms, and how many beginnings give it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TableEntry {
    top: i64,
    bottom: u32,
    /// It saturates.
    beginnings: u32,
}

impl TableEntry {
    /// `None` for a value that is too wide for a table.
    #[inline(always)]
    pub fn new(value: &Number, beginnings: u32) -> Option<Self> {
        let Number::Narrow(top, bottom) = *value else { return None };
        Some(Self { top, bottom: bottom.get().try_into().ok()?, beginnings })
    }

    #[inline(always)]
    pub fn value(self) -> Number {
        Number::narrow(self.top, self.bottom.into()).expect("a denominator is not zero")
    }

    /// How many beginnings give it, unless they are too many to keep.
    #[inline]
    pub fn beginnings(self) -> Option<u32> {
        (self.beginnings < u32::MAX).then_some(self.beginnings)
    }

    #[inline(always)]
    fn order(&self, other: &Self) -> Ordering {
        (i128::from(self.top) * i128::from(other.bottom)).cmp(&(i128::from(other.top) * i128::from(self.bottom)))
    }
}

/// Ascending, and with no value twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'t>(pub &'t [TableEntry]);

impl Table<'_> {
    #[inline]
    pub fn find(self, value: &Number) -> Option<TableEntry> {
        let wanted = TableEntry::new(value, 0)?;
        let found = *self.0.get(count_leading(self.0, |entry| entry.order(&wanted).is_lt()))?;
        ((found.top, found.bottom) == (wanted.top, wanted.bottom)).then_some(found)
    }

    /// The entries that may lie in a window.
    pub fn within(self, window: Span) -> Self {
        let places = self.places_within(window);
        Self(&self.0[places.start as usize..places.end as usize])
    }

    /// The places of the entries that may lie in a window.
    #[inline]
    pub fn places_within(self, window: Span) -> Range<u32> {
        let Span { low, high } = window.padded(0.0);
        let is_up_to_high = |entry: &TableEntry| entry.top as f64 <= high * f64::from(entry.bottom);
        let start = count_leading(self.0, |entry| (entry.top as f64) < low * f64::from(entry.bottom));
        // Most windows hold nothing.
        let rest = &self.0[start..];
        let len = if rest.first().is_some_and(is_up_to_high) { count_leading(rest, is_up_to_high) } else { 0 };
        start as u32..(start + len) as u32
    }
}

/// How many entries lead the list with `is_before` true, as [`slice::partition_point`] gives.
///
/// A table is seldom in the processor's cache, and a binary search waits for each entry before it can ask for the next.
/// This cuts the list in eight at each step, so that seven are fetched at once.
#[inline(always)]
fn count_leading(entries: &[TableEntry], is_before: impl Fn(&TableEntry) -> bool) -> usize {
    const PARTS: usize = 8;
    let (mut start, mut rest) = (0, entries);
    while rest.len() >= PARTS {
        let step = rest.len() / PARTS;
        let passed = (1..PARTS).map(|part| usize::from(is_before(&rest[part * step - 1]))).sum::<usize>();
        let end = if passed == PARTS - 1 { rest.len() } else { (passed + 1) * step - 1 };
        start += passed * step;
        rest = &rest[passed * step..end];
    }
    start + rest.iter().map(|entry| usize::from(is_before(entry))).sum::<usize>()
}

/// The values that a table must hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sieve<'s> {
    /// Ascending, and apart.
    pub spans: &'s [Span],
    pub least_denominator: u64,
}

impl Sieve<'_> {
    /// Gathers at the front the sorted entries that may pass, and says how many they are. They are about within the
    /// ends of the spans already.
    fn sift(self, entries: &mut [TableEntry]) -> usize {
        if self.spans.len() == 1 && self.least_denominator == 1 {
            return entries.len();
        }
        let (mut spans, mut len) = (self.spans, 0);
        for place in 0..entries.len() {
            let entry = entries[place];
            let Span { low, high } = Span::around(entry.top as f64 / f64::from(entry.bottom));
            while let [first, rest @ ..] = spans
                && first.high < low
            {
                spans = rest;
            }
            let Some(span) = spans.first() else { break };
            entries[len] = entry;
            len += usize::from((span.low <= high) & (u64::from(entry.bottom) >= self.least_denominator));
        }
        len
    }
}

/// Makes a table from the images of others. A monotone move keeps their order, so it is a merge of a few sorted runs.
#[derive(Debug)]
pub(super) struct Union<'m> {
    entries: Held<'m, TableEntry>,
    /// Where each sorted run of them ends.
    run_ends: Vec<usize>,
    spare: Held<'m, TableEntry>,
}

impl<'m> Union<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { entries: Held::new(meter), run_ends: Vec::new(), spare: Held::new(meter) }
    }

    /// Starts afresh, with this entry if there is one.
    pub fn restart(&mut self, first: Option<TableEntry>) -> Result<(), Stop> {
        self.entries.clear();
        self.run_ends.clear();
        self.run_ends.extend(first.map(|_| 1));
        self.entries.extend_from_slice(first.as_slice())
    }

    /// Adds what a move gives from each value of a table, as far as it passes the sieve. It says false if one of them is too wide.
    pub async fn add_image(
        &mut self,
        source: Table<'_>,
        (op, tile): (Op, &Tile),
        sieve: Sieve<'_>,
        puzzle: &Puzzle,
        work: &mut WorkCounter<'_>,
    ) -> Result<bool, Stop> {
        for chunk in source.0.chunks(CHUNK) {
            let start = self.entries.len();
            self.entries.resize(start + chunk.len(), TableEntry::default())?;
            let into = &mut self.entries[start..];
            // Spelt out so that each is compiled for its own operation.
            let moved = match op {
                Op::Add => move_all(chunk, Op::Add, tile, puzzle, into),
                Op::Subtract => move_all(chunk, Op::Subtract, tile, puzzle, into),
                Op::Multiply => move_all(chunk, Op::Multiply, tile, puzzle, into),
                Op::Divide => move_all(chunk, Op::Divide, tile, puzzle, into),
                _ => move_all(chunk, op, tile, puzzle, into),
            };
            let Some(mut len) = moved else { return Ok(false) };
            if op.is_bitwise() || tile.near < 0.0 {
                len = sort(&mut into[..len]);
            }
            len = sieve.sift(&mut into[..len]);
            self.entries.truncate(start + len);
            if len > 0 {
                if start > 0 && self.entries[start - 1].order(&self.entries[start]).is_lt() {
                    self.run_ends.pop();
                }
                self.run_ends.push(start + len);
            }
            work.spend(MOVE_WORK * (chunk.len() as u64 + 2)).await?;
        }
        Ok(true)
    }

    /// Merges the runs two by two, until one is left.
    pub async fn finish(&mut self, work: &mut WorkCounter<'_>) -> Result<Table<'_>, Stop> {
        while self.run_ends.len() > 1 {
            self.spare.resize(self.entries.len().max(self.spare.len()), TableEntry::default())?;
            let runs = self.run_ends.len();
            let mut start = 0;
            let mut len = 0;
            for pair in 0..runs.div_ceil(2) {
                let (middle, end) = (self.run_ends[2 * pair], self.run_ends[(2 * pair + 1).min(runs - 1)]);
                let (mut a, mut b) = (&self.entries[start..middle], &self.entries[middle..end]);
                while !a.is_empty() || !b.is_empty() {
                    let room = CHUNK.min(self.spare.len() - len);
                    let written = merge(&mut a, &mut b, &mut self.spare[len..][..room]);
                    len += written;
                    work.spend(MERGE_WORK * (written as u64 + 2)).await?;
                }
                self.run_ends[pair] = len;
                start = end;
            }
            self.run_ends.truncate(runs.div_ceil(2));
            self.spare.truncate(len);
            std::mem::swap(&mut self.entries, &mut self.spare);
        }
        Ok(Table(&self.entries))
    }
}

/// Writes the legal results to the front of `into`, and says how many they are, unless one is too wide.
#[inline(always)]
fn move_all(from: &[TableEntry], op: Op, tile: &Tile, puzzle: &Puzzle, into: &mut [TableEntry]) -> Option<usize> {
    let mut len = 0;
    for entry in from {
        if let Some(value) = puzzle.play(&entry.value(), op, tile).ok()? {
            into[len] = TableEntry::new(&value, entry.beginnings)?;
            len += 1;
        }
    }
    Some(len)
}

/// Sorts entries, gathers the distinct values at the front, and says how many they are.
fn sort(entries: &mut [TableEntry]) -> usize {
    // A bitwise move cuts neighbours to one number, so most repeats go before the sort.
    let len = combine_repeats(entries);
    entries[..len].sort_unstable_by(TableEntry::order);
    combine_repeats(&mut entries[..len])
}

fn combine_repeats(entries: &mut [TableEntry]) -> usize {
    let mut len = 0_usize;
    for place in 0..entries.len() {
        let entry = entries[place];
        match entries[..len].last_mut().filter(|last| (last.top, last.bottom) == (entry.top, entry.bottom)) {
            Some(last) => last.beginnings = last.beginnings.saturating_add(entry.beginnings),
            None => (entries[len], len) = (entry, len + 1),
        }
    }
    len
}

/// Takes the least entries off the fronts of two runs until `into` is full or one runs out, and says how many it wrote.
fn merge<'e>(a: &mut &'e [TableEntry], b: &mut &'e [TableEntry], into: &mut [TableEntry]) -> usize {
    if a.is_empty() || b.is_empty() {
        let rest = if a.is_empty() { b } else { a };
        let len = rest.len().min(into.len());
        into[..len].copy_from_slice(&rest[..len]);
        *rest = &rest[len..];
        return len;
    }
    let (mut from_a, mut from_b, mut len) = (0, 0, 0);
    while let (Some(x), Some(y), Some(slot)) = (a.get(from_a), b.get(from_b), into.get_mut(len)) {
        // Which run comes next cannot be predicted, so nothing here branches on it.
        let order = x.order(y);
        let (takes_a, takes_b) = (u32::from(order.is_le()), u32::from(order.is_ge()));
        let beginnings = (x.beginnings * takes_a).saturating_add(y.beginnings * takes_b);
        *slot = TableEntry { beginnings, ..*std::hint::select_unpredictable(order.is_le(), x, y) };
        from_a += takes_a as usize;
        from_b += takes_b as usize;
        len += 1;
    }
    *a = &a[from_a..];
    *b = &b[from_b..];
    len
}
