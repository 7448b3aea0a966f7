//! A sparse bitmap of values, in which unions are taken without sorting or hashing.

use super::Word;
use super::classes::Class;
use crate::Stop;
use crate::memory::Held;
use crate::meter::Meter;

/// A page is 64 words of one class. Values thin out far from zero, where larger pages would be mostly empty.
const PAGE_BITS: u32 = 6;
const PAGE_WORDS: usize = 1 << PAGE_BITS;

/// The size of a [`Canvas`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    classes: usize,
    /// The rows of pages on each side of zero.
    half_rows: i32,
}

impl Extent {
    /// Room for whole parts within `±bound`.
    pub fn new(classes: usize, bound: i32) -> Self {
        // The kernels may touch the word beyond their last value.
        Self { classes, half_rows: ((bound / 64 + 2) >> PAGE_BITS) + 1 }
    }

    pub fn pages(self) -> usize {
        self.classes.saturating_mul(2 * self.half_rows as usize)
    }

    #[inline(always)]
    fn entry(self, class: Class, index: i32) -> usize {
        ((index >> PAGE_BITS) + self.half_rows) as usize * self.classes + usize::from(class.id)
    }
}

/// Words by class and index. A page is allocated when it is first touched, and then kept.
#[derive(Debug)]
pub(super) struct Canvas<'m> {
    extent: Extent,
    /// For each row and class, where its page begins in `words`. Zero is a spare page that stands for none.
    directory: Held<'m, u32>,
    /// For each page, its class and the index of its first word.
    pages: Held<'m, (Class, i32)>,
    words: Held<'m, u64>,
    /// The first `inked` of these are the places in `words` that are not zero. It is longer than they can be many.
    inked_places: Held<'m, u32>,
    inked: usize,
    /// Set when a page could not be had. Looking at it once a batch keeps the kernels free of error paths.
    overflowed: Result<(), Stop>,
}

impl<'m> Canvas<'m> {
    pub fn new(extent: Extent, meter: &'m Meter) -> Result<Self, Stop> {
        Ok(Self {
            extent,
            directory: Held::filled(meter, extent.pages(), 0)?,
            pages: Held::filled(meter, 1, Default::default())?,
            words: Held::filled(meter, PAGE_WORDS, 0)?,
            inked_places: Held::filled(meter, PAGE_WORDS + 1, 0)?,
            inked: 0,
            overflowed: Ok(()),
        })
    }

    /// Adds a word's values.
    #[inline(always)]
    pub fn ink(&mut self, Word { bits, index, class }: Word) {
        let page = match self.directory[self.extent.entry(class, index)] {
            0 => self.add_page(class, index),
            page => page,
        };
        let place = page + (index as u32) % PAGE_WORDS as u32;
        let word = &mut self.words[place as usize];
        // Whether a word is new cannot be predicted, so its place is always written, and kept only if it is.
        self.inked_places[self.inked] = place;
        self.inked += usize::from((*word == 0) & (bits != 0));
        *word |= bits;
    }

    #[cold]
    fn add_page(&mut self, class: Class, index: i32) -> u32 {
        let page = self.words.len();
        self.overflowed = self.overflowed.and_then(|()| {
            self.pages.push((class, index >> PAGE_BITS << PAGE_BITS))?;
            self.inked_places.resize(page + PAGE_WORDS + 1, 0)?;
            self.words.resize(page + PAGE_WORDS, 0)
        });
        let page = if self.overflowed.is_ok() { page as u32 } else { 0 };
        self.directory[self.extent.entry(class, index)] = page;
        page
    }

    /// Fails if values were lost for want of memory.
    pub fn check(&self) -> Result<(), Stop> {
        self.overflowed
    }

    /// How many words hold values.
    pub fn len(&self) -> usize {
        self.inked
    }

    /// Takes every word out, in no particular order.
    #[inline(always)]
    pub fn drain(&mut self) -> impl Iterator<Item = Word> {
        let (pages, words) = (&self.pages[..], &mut self.words[..]);
        self.inked_places[..std::mem::take(&mut self.inked)].iter().map(move |&place| {
            let (class, first) = pages[place as usize / PAGE_WORDS];
            let bits = std::mem::take(&mut words[place as usize]);
            Word { bits, index: first + (place % PAGE_WORDS as u32) as i32, class }
        })
    }

    pub fn get(&self, class: Class, index: i32) -> u64 {
        match self.directory[self.extent.entry(class, index)] {
            0 => 0,
            page => self.words[page as usize + index as usize % PAGE_WORDS],
        }
    }

    /// Visits the words that hold values, by index and then in the order of `classes`.
    pub fn for_each_in_order(&self, classes: &[Class], mut visit: impl FnMut(Word)) {
        let mut pages = Vec::new();
        for first in (-self.extent.half_rows..self.extent.half_rows).map(|row| row << PAGE_BITS) {
            let all = classes.iter().map(|&class| (class, self.directory[self.extent.entry(class, first)] as usize));
            pages.clear();
            pages.extend(all.filter(|&(_, page)| page != 0));
            for offset in 0..PAGE_WORDS {
                let index = first + offset as i32;
                let words = pages.iter().map(|&(class, page)| Word { bits: self.words[page + offset], index, class });
                words.filter(|word| word.bits != 0).for_each(&mut visit);
            }
        }
    }
}
