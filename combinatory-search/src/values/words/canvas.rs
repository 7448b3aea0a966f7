//! Where unions are taken, without sorting, hashing or keeping track of anything.
//!
//! A union first [claims](Claims::claim) the stretch of each class that its images will touch. The stretches are
//! [laid out](Canvas::lay_out) end to end in one zeroed array, the images are ORed into it, and
//! [draining](Canvas::drain) gathers the words that are not zero.

use super::classes::Class;
use super::set::{Packing, Row, Word, WordSet};
use crate::Stop;
use crate::bits::ones;
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::{Meter, PendingWork};

/// Draining takes or skips this many words at once. Every stretch is a whole number of such lines.
const LINE: usize = 4;
/// And it looks over this many lines at once: as many as a mask has bits.
const PAGE: usize = u64::BITS as usize;
/// The lines that are zeroed between looks at the budgets.
const BATCH: usize = 1 << 18;

type Line = [u64; LINE];

/// The first and last index that a class has claimed.
#[derive(Clone, Copy, Debug)]
struct Extent {
    first: i32,
    last: i32,
}

impl Extent {
    const UNCLAIMED: Self = Self { first: i32::MAX, last: i32::MIN };
}

/// The lines of one class.
#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    class: Class,
    /// The line after its last.
    end: usize,
}

/// Where a class lies on a canvas.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin(usize);

impl Origin {
    #[inline(always)]
    pub fn place(self, index: i32) -> usize {
        self.0.wrapping_add_signed(index as isize)
    }

    #[inline(always)]
    fn index(self, place: usize) -> i32 {
        place.wrapping_sub(self.0) as i32
    }
}

#[derive(Debug)]
pub(in crate::values) struct Canvas<'m> {
    meter: &'m Meter,
    packing: Packing,
    /// By class.
    extents: Held<'m, Extent>,
    origins: Held<'m, Origin>,
    /// The first `claimed` of these are in use. There is room for every class, and one more.
    stretches: Held<'m, Stretch>,
    claimed: usize,
    /// All zero between unions.
    lines: Held<'m, Line>,
    /// Where each row begins among the words, and where the last one ends.
    starts: Held<'m, usize>,
    rows: Held<'m, Row>,
    words: Held<'m, Word>,
}

/// A canvas that is yet to be laid out.
#[derive(Debug)]
pub(super) struct Claims<'a> {
    extents: &'a mut [Extent],
    stretches: &'a mut [Stretch],
    claimed: usize,
}

impl Claims<'_> {
    /// Makes room for the words `first..=last` of a class.
    #[inline(always)]
    pub fn claim(&mut self, class: Class, first: i32, last: i32) {
        let extent = &mut self.extents[usize::from(class)];
        // Whether a class is new cannot be predicted, so it is always written, and kept only if it is.
        self.stretches[self.claimed].class = class;
        self.claimed += usize::from(extent.first == Extent::UNCLAIMED.first);
        *extent = Extent { first: extent.first.min(first), last: extent.last.max(last) };
    }
}

/// A canvas that has been laid out.
#[derive(Debug)]
pub(super) struct Surface<'a> {
    pub packing: Packing,
    origins: &'a [Origin],
    pub bits: &'a mut [u64],
}

impl Surface<'_> {
    #[inline(always)]
    pub fn origin(&self, class: Class) -> Origin {
        self.origins[usize::from(class)]
    }
}

impl<'m> Canvas<'m> {
    pub(super) fn new(classes: usize, packing: Packing, meter: &'m Meter) -> Result<Self, Stop> {
        Ok(Self {
            meter,
            packing,
            extents: Held::filled(meter, classes, Extent::UNCLAIMED)?,
            origins: Held::filled(meter, classes, Origin::default())?,
            stretches: Held::filled(meter, classes + 1, Stretch::default())?,
            claimed: 0,
            lines: Held::new(meter),
            starts: Held::filled(meter, classes + 1, 0)?,
            rows: Held::filled(meter, classes, Row::default())?,
            words: Held::new(meter),
        })
    }

    /// Makes room for all that `claim` asks for.
    #[inline(always)]
    pub(super) fn lay_out(&mut self, claim: impl FnOnce(&mut Claims)) -> Result<Surface<'_>, Stop> {
        let mut claims = Claims { extents: &mut self.extents, stretches: &mut self.stretches, claimed: 0 };
        claim(&mut claims);
        let (origins, mut end) = (&mut self.origins[..], 0);
        // The keys of all classes fit 32 bits, so no count of lines overflows.
        for stretch in &mut claims.stretches[..claims.claimed] {
            let class = usize::from(stretch.class);
            let Extent { first, last } = std::mem::replace(&mut claims.extents[class], Extent::UNCLAIMED);
            origins[class] = Origin(usize::wrapping_mul(end, LINE).wrapping_add_signed(-first as isize));
            end += (last - first) as usize / LINE + 1;
            stretch.end = end;
        }
        self.claimed = claims.claimed;

        self.lines.reserve(end.saturating_sub(self.lines.len()))?;
        while self.lines.len() < end {
            self.meter.poll()?;
            self.lines.resize(end.min(self.lines.len() + BATCH), [0; LINE])?;
        }
        Ok(Surface { packing: self.packing, origins: &self.origins, bits: self.lines.as_flattened_mut() })
    }

    /// Takes the union off the canvas, and leaves it blank.
    #[inline(always)]
    pub(super) fn drain(&mut self, memory: &Loan, tab: &mut PendingWork) -> Result<WordSet, Stop> {
        let (packing, stretches) = (self.packing, &self.stretches[..self.claimed]);
        let lines = &mut self.lines[..stretches.last().map_or(0, |stretch| stretch.end)];
        let (mut stretches, mut stretch) = (stretches.iter(), Stretch::default());
        let (mut origin, mut rows, mut found) = (Origin::default(), 0, 0);
        for (page, first_line) in lines.chunks_mut(PAGE).zip((0..).step_by(PAGE)) {
            if self.words.len() < found + PAGE * LINE {
                self.words.resize(found + PAGE * LINE, Word::default())?;
            }
            let (words, before) = (&mut self.words[..], found);
            for line in ones(marked_lines(page)).map(|line| line as usize) {
                if first_line + line >= stretch.end {
                    stretch = *stretches.find(|stretch| first_line + line < stretch.end).expect("every line has one");
                    origin = self.origins[usize::from(stretch.class)];
                    self.starts[rows] = found;
                    rows += 1;
                }
                let first = packing.word(stretch.class, origin.index((first_line + line) * LINE), 0);
                found += gather(std::mem::take(&mut page[line]), first, packing, &mut words[found..][..LINE]);
            }
            tab.spend(self.meter, (4 + page.len() + found - before) as u64)?;
        }
        self.starts[rows] = found;
        let words = &self.words[..found];
        for (row, ends) in self.rows.iter_mut().zip(self.starts[..=rows].windows(2)) {
            let (first, last) = (&words[ends[0]], &words[ends[1] - 1]);
            *row = Row { class: packing.class(first), first: packing.index(first), last: packing.index(last) };
        }
        WordSet::copy_of(&self.rows[..rows], words, memory)
    }
}

/// A bit for each line that is not all zero.
#[inline(always)]
fn marked_lines(page: &[Line]) -> u64 {
    let is_marked = |line: &Line| line.iter().fold(0, |any, bits| any | bits) != 0;
    page.iter().rev().fold(0, |marked, line| marked * 2 + u64::from(is_marked(line)))
}

/// Writes the words of a line that are not zero, and says how many they are. Which they are cannot be predicted, so
/// nothing here branches on it.
#[inline(always)]
fn gather(line: Line, mut word: Word, packing: Packing, into: &mut [Word]) -> usize {
    let mut kept = 0;
    for bits in line {
        word.bits = bits;
        into[kept] = word;
        kept += usize::from(bits != 0);
        word = packing.next(word);
    }
    kept
}
