//! Where unions are taken, without sorting, hashing or keeping track of anything.
//!
//! A union first [claims](Canvas::claim) the stretch of each class that its images will touch. The stretches are
//! [laid out](Canvas::lay_out) end to end in one zeroed array, the images are ORed into it, and
//! [draining](Canvas::drain) gathers the words that are not zero.

use super::classes::Class;
use super::set::{Row, Word, WordSet};
use crate::Stop;
use crate::memory::{Held, Loan};
use crate::meter::{Meter, Tab};

/// Draining skips this many empty words at once: a cache line.
const LINE: usize = 8;
/// The words between looks at the budgets.
const BATCH: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
struct Stretch {
    first: i32,
    last: i32,
    /// Where the word `first` lies.
    place: usize,
}

impl Stretch {
    const UNCLAIMED: Self = Self { first: i32::MAX, last: i32::MIN, place: 0 };

    fn len(self) -> usize {
        (self.last - self.first + 1) as usize
    }
}

#[derive(Debug)]
pub(in crate::complete) struct Canvas<'m> {
    meter: &'m Meter,
    stretches: Held<'m, Stretch>,
    /// The first `claims` of these have a stretch. There is room for every class, and one more.
    claimed: Held<'m, Class>,
    claims: usize,
    /// All zero between unions.
    bits: Held<'m, u64>,
    rows: Held<'m, Row>,
    words: Held<'m, Word>,
}

/// Where a class lies on a canvas.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin(usize);

impl Origin {
    #[inline(always)]
    pub fn place(self, index: i32) -> usize {
        self.0.wrapping_add_signed(index as isize)
    }
}

/// A canvas that has been laid out.
#[derive(Debug)]
pub(super) struct Surface<'a> {
    stretches: &'a [Stretch],
    pub bits: &'a mut [u64],
}

impl Surface<'_> {
    #[inline(always)]
    pub fn origin(&self, class: Class) -> Origin {
        let stretch = self.stretches[usize::from(class)];
        Origin(stretch.place.wrapping_add_signed(-(stretch.first as isize)))
    }
}

impl<'m> Canvas<'m> {
    pub(super) fn new(classes: usize, meter: &'m Meter) -> Result<Self, Stop> {
        Ok(Self {
            meter,
            stretches: Held::filled(meter, classes, Stretch::UNCLAIMED)?,
            claimed: Held::filled(meter, classes + 1, 0)?,
            claims: 0,
            bits: Held::new(meter),
            rows: Held::new(meter),
            words: Held::new(meter),
        })
    }

    /// Makes room for the words `first..=last` of a class.
    #[inline(always)]
    pub(super) fn claim(&mut self, class: Class, first: i32, last: i32) {
        let stretch = &mut self.stretches[usize::from(class)];
        // Whether a class is new cannot be predicted, so it is always written, and kept only if it is.
        self.claimed[self.claims] = class;
        self.claims += usize::from(stretch.first == Stretch::UNCLAIMED.first);
        (stretch.first, stretch.last) = (stretch.first.min(first), stretch.last.max(last));
    }

    pub(super) fn lay_out(&mut self) -> Result<(), Stop> {
        let mut end = 0usize;
        for &class in &self.claimed[..self.claims] {
            let stretch = &mut self.stretches[usize::from(class)];
            stretch.place = end;
            end = end.checked_add(stretch.len()).ok_or(Stop::Memory)?;
        }
        self.bits.reserve(end.saturating_sub(self.bits.len()))?;
        while self.bits.len() < end {
            self.meter.poll()?;
            self.bits.resize(end.min(self.bits.len() + BATCH), 0)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn surface(&mut self) -> Surface<'_> {
        Surface { stretches: &self.stretches, bits: &mut self.bits }
    }

    /// Takes the union off the canvas, and leaves it blank.
    pub(super) fn drain(&mut self, memory: &Loan, tab: &mut Tab) -> Result<WordSet, Stop> {
        self.rows.clear();
        let mut end = 0;
        for &class in &self.claimed[..std::mem::take(&mut self.claims)] {
            let stretch = std::mem::replace(&mut self.stretches[usize::from(class)], Stretch::UNCLAIMED);
            let (begin, mut index) = (end, stretch.first);
            for batch in self.bits[stretch.place..][..stretch.len()].chunks_mut(BATCH) {
                if self.words.len() < end + batch.len() {
                    self.words.resize(end + batch.len(), Word::default())?;
                }
                let found = gather(batch, index, &mut self.words[end..]);
                tab.spend(self.meter, (4 + batch.len() / 4 + found) as u64)?;
                (end, index) = (end + found, index + batch.len() as i32);
            }
            if let (Some(first), Some(last)) = (self.words[begin..end].first(), self.words[begin..end].last()) {
                self.rows.push(Row { class, len: (end - begin) as u32, first: first.index, last: last.index })?;
            }
        }
        WordSet::copy_of(&self.rows, &self.words[..end], memory)
    }
}

/// Moves the words that are not zero to the front of `into`, and says how many they are.
#[inline(always)]
fn gather(bits: &mut [u64], mut index: i32, into: &mut [Word]) -> usize {
    let mut found = 0;
    let mut take = |bits: &mut [u64], first: i32| {
        let into = &mut into[found..][..bits.len()];
        let mut kept = 0;
        for (bits, index) in bits.iter_mut().zip(first..) {
            into[kept] = Word { bits: *bits, index };
            kept += usize::from(std::mem::take(bits) != 0);
        }
        found += kept;
    };
    let (lines, rest) = bits.as_chunks_mut::<LINE>();
    for line in lines {
        if line.iter().fold(0, |any, bits| any | bits) != 0 {
            take(line, index);
        }
        index += LINE as i32;
    }
    take(rest, index);
    found
}
