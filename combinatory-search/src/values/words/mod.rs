//! Sets of values as machine words, for boards of small whole numbers and `+ - * /`.
//!
//! A value is split into its fractional part, one of few *classes*, and its whole part. A word holds the values of one
//! class whose whole parts lie in one run of 64, so an operation moves up to 64 values at once.

#[cfg(target_arch = "x86_64")]
mod bmi2;
mod canvas;
mod classes;
mod factor;
mod kernels;
mod listing;
mod set;

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use self::canvas::{Canvas, Surface};
use self::classes::{Class, Classes};
use self::factor::Factor;
use self::kernels::Map;
pub(crate) use self::listing::Listing;
use self::set::{Packing, Word, WordSet};
use super::sets::{Image, Sets};
use super::{Problem, Store};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::{Halt, Meter, PendingWork};

/// The largest tile. Dividing by a tile takes a table entry for each remainder.
const MAX_TILE: i32 = 1 << 12;
/// Keeps every whole part, and every position on the way to one, well within `i32`.
const MAX_BOUND: f64 = (1 << 27) as f64;
/// Holds the tables of all tiles to tens of milliseconds of set-up.
const MAX_ENTRIES: usize = 1 << 20;
/// Moving one value alone costs as much as this many combs.
const COMBS_PER_VALUE: usize = 3;
/// And the loop over a word's values, whose end cannot be predicted, as much as this many.
const COMBS_PER_WORD: usize = 4;
/// The words between looks at the budgets.
const BATCH: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct WordSets<'m> {
    meter: &'m Meter,
    #[cfg(target_arch = "x86_64")]
    bmi2: Option<bmi2::Bmi2>,
    classes: Classes,
    packing: Packing,
    /// Each tile, and the tables for its size.
    tiles: Vec<(i32, Factor)>,
    /// By class: the class of one minus its fraction.
    opposites: Vec<Class>,
    start: WordSet,
    found: WordSet,
    /// Covers the found words, and the listing that they will become.
    found_memory: Loan<'m>,
}

impl<'m> WordSets<'m> {
    /// Returns `None` if words do not suit the problem: it is not of their kind, or its values would be spread more
    /// thinly than its `routes` can pay for.
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn new(problem: &Problem, routes: usize, portable: bool, meter: &'m Meter) -> Option<Self> {
        let Problem { start, bag, bound, .. } = *problem;
        if bag.kinds().any(Op::is_bitwise) || bound >= MAX_BOUND {
            return None;
        }
        let small = |tile: &Value| {
            (tile.is_integer() && tile.numerator().abs() <= i128::from(MAX_TILE)).then(|| tile.numerator() as i32)
        };
        let tiles: Vec<i32> = problem.tiles.iter().map(small).collect::<Option<_>>()?;
        let words_per_class = bound as usize / 32 + 1;
        let denominator = start.denominator().try_into().ok()?;
        let classes = Classes::new(denominator, &tiles, bag.count(Op::Divide), routes / words_per_class)?;
        if tiles.iter().map(|tile| Factor::entries(tile.abs(), &classes)).sum::<usize>() > MAX_ENTRIES.min(routes / 8) {
            return None;
        }

        let packing = Packing::new(classes.len(), bound as usize / 64 + 1)?;
        let (class, whole) = classes.split(start.numerator() as i64, denominator);
        Some(Self {
            meter,
            #[cfg(target_arch = "x86_64")]
            bmi2: if portable { None } else { bmi2::Bmi2::detect() },
            tiles: tiles.iter().map(|&tile| (tile, Factor::new(tile.abs(), &classes))).collect(),
            opposites: classes
                .fractions()
                .iter()
                .map(|&(top, bottom)| classes.split((-top).into(), bottom).0)
                .collect(),
            classes,
            packing,
            start: WordSet::single(class, whole, packing),
            found: WordSet::default(),
            found_memory: Loan::new(meter),
        })
    }

    /// The union of some mapped sets.
    fn paint(
        &self,
        canvas: &mut Canvas,
        parts: &[(Map, &WordSet)],
        memory: &Loan,
        tab: &mut PendingWork,
    ) -> Result<WordSet, Stop> {
        let surface = &mut canvas.lay_out(|claims| parts.iter().for_each(|&(map, set)| map.claim(set, claims)))?;
        for &(map, set) in parts {
            let (work, dense) = match map {
                Map::Multiply(factor) | Map::Divide(factor) => {
                    let (density, size) = (set.density(), factor.size as usize);
                    (2 + density.min(size) / 2, density * COMBS_PER_VALUE + COMBS_PER_WORD >= size)
                }
                Map::Add(_) | Map::Negate(_) => (1, true),
            };
            tab.spend(self.meter, set.rows.len() as u64 * 4)?;
            for words in set.words.chunks(BATCH) {
                tab.spend(self.meter, (words.len() * work) as u64)?;
                self.apply(map, dense, words, surface);
            }
        }
        canvas.drain(memory, tab)
    }

    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    fn apply(&self, map: Map, dense: bool, words: &[Word], surface: &mut Surface) {
        #[cfg(target_arch = "x86_64")]
        if let Some(bmi2) = self.bmi2 {
            return bmi2.apply(map, dense, words, surface);
        }
        map.apply(words, surface);
    }
}

impl<'m> Sets<'m> for WordSets<'m> {
    type Set = WordSet;
    type Scratch = Canvas<'m>;

    fn new_scratch(&self) -> Result<Canvas<'m>, Halt> {
        Ok(Canvas::new(self.classes.len(), self.packing, self.meter)?)
    }

    fn union(
        &self,
        canvas: &mut Canvas<'m>,
        images: &[Image<WordSet>],
        with_start: bool,
        memory: &Loan,
        tab: &mut PendingWork,
    ) -> Result<WordSet, Halt> {
        // Scaling by a negative tile is scaling by its size, and then negating. One negation serves them all.
        let (passing, scaled);
        let mut parts = SmallVec::<[_; 32]>::new();
        let mut to_negate = SmallVec::<[_; 16]>::new();
        for image in images.iter().filter(|image| !image.of.rows.is_empty()) {
            let (tile, factor) = &self.tiles[usize::from(image.tile)];
            let map = match image.op {
                Op::Add => Map::Add(*tile),
                Op::Subtract => Map::Add(-tile),
                _ if factor.size == 1 => Map::Add(0),
                Op::Multiply => Map::Multiply(factor),
                _ => Map::Divide(factor),
            };
            if *tile < 0 && matches!(image.op, Op::Multiply | Op::Divide) {
                to_negate.push((map, image.of));
            } else {
                parts.push((map, image.of));
            }
        }
        if !to_negate.is_empty() {
            passing = Loan::new(self.meter);
            scaled = self.paint(canvas, &to_negate, &passing, tab)?;
            parts.push((Map::Negate(&self.opposites), &scaled));
        }
        parts.extend(with_start.then_some((Map::Add(0), &self.start)));
        Ok(self.paint(canvas, &parts, memory, tab)?)
    }

    fn keep(&mut self, set: &WordSet) -> Result<(), Halt> {
        let (memory, mut tab) = (Loan::new(self.meter), PendingWork::default());
        let parts = [(Map::Add(0), &self.found), (Map::Add(0), set)];
        let found = if self.found.rows.is_empty() {
            WordSet::copy_of(&set.rows, &set.words, &memory)?
        } else {
            self.paint(&mut self.new_scratch()?, &parts, &memory, &mut tab)?
        };
        tab.settle(self.meter)?;
        memory.add(found.words.len() * Listing::BYTES_PER_WORD)?;
        (self.found, self.found_memory) = (found, memory);
        Ok(())
    }

    fn into_answer(self) -> Store {
        Store::Words(Listing::new(&self.found, &self.classes, self.packing))
    }
}
