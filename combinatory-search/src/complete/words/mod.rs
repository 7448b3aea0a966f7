//! Sets of values as machine words, for boards of small whole numbers and `+ - * /`.
//!
//! A value is split into its fractional part, one of few *classes*, and its whole part. A word holds the values of one
//! class whose whole parts lie in one run of 64.

mod canvas;
mod classes;
mod kernels;
mod listing;
mod spent;

use combinatory_core::{Op, OpBag, Value};

use self::canvas::{Canvas, Extent};
use self::classes::{Class, Classes, Effect};
use self::kernels::Kernels;
pub(crate) use self::listing::Listing;
use self::spent::Spent;
use super::evaluate::{Goal, Image, Sets};
use super::plan::Plan;
use super::rounds::Rounds;
use super::{Problem, Store};
use crate::memory::{Held, Loan};
use crate::meter::{Halt, Meter, Tab};

/// The bit of word 0 that stands for zero. With zero in the middle, a set of small values is one word, not two.
const CENTRE: i32 = 32;
/// Keeps every whole part, and every position on the way to one, well within `i32`.
const MAX_BOUND: i32 = 1 << 27;
/// Holds a canvas's directory to 64 MB.
const MAX_PAGES: usize = 1 << 24;
/// The words between looks at the budgets.
const BATCH: usize = 1 << 14;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    bits: u64,
    index: i32,
    class: Class,
}

impl Word {
    /// The whole part that bit 0 stands for.
    #[inline(always)]
    fn first(&self) -> i32 {
        self.index * 64 - CENTRE
    }
}

#[derive(Debug)]
pub(super) struct WordSets<'m> {
    meter: &'m Meter,
    kernels: Kernels,
    bag: OpBag,
    classes: Classes,
    effects: Vec<Effect>,
    extent: Extent,
    start: Word,
    found: Canvas<'m>,
    spent: Option<Spent<'m>>,
    /// Covers the tables of the tiles, and the listing that the found words will become.
    memory: Loan<'m>,
}

#[derive(Debug)]
pub(super) struct Scratch<'m> {
    canvas: Canvas<'m>,
    drained: Held<'m, Word>,
}

impl<'m> WordSets<'m> {
    /// Returns `None` if words do not suit the problem: it is not of their kind, or its values would be spread more
    /// thinly than its `routes` can pay for.
    pub fn new(problem: &Problem, routes: usize, portable: bool, meter: &'m Meter) -> Result<Option<Self>, Halt> {
        let Problem { start, bag, .. } = *problem;
        let whole = |tile: &Value| i16::try_from(tile.numerator()).ok().filter(|_| tile.is_integer()).map(i32::from);
        let layout = || {
            let tiles: Vec<i32> = problem.tiles.iter().map(whole).collect::<Option<_>>()?;
            let bound = Some(problem.bound).filter(|&bound| bound < MAX_BOUND.into())? as i32;
            let classes = Classes::new(start, &tiles, bag.count(Op::Divide), routes / 8)?;
            // A word's empty ends are multiplied along with its values.
            let extent = Extent::new(classes.len(), bound + tiles.iter().map(|tile| tile.abs()).max().unwrap_or(0));
            (extent.pages() <= routes.min(MAX_PAGES)).then_some((tiles, classes, extent))
        };
        let Some((tiles, classes, extent)) = (!bag.kinds().any(Op::is_bitwise)).then(layout).flatten() else {
            return Ok(None);
        };

        let effects: Vec<Effect> = tiles.iter().map(|&tile| classes.effect_of(tile)).collect();
        let memory = Loan::new(meter);
        memory.add(effects.iter().map(|it| size_of_val(&it.products[..]) + size_of_val(&it.quotients[..])).sum())?;
        let landing = classes.split(start.numerator() as i64, start.denominator() as i32);
        let position = landing.whole + CENTRE;
        let start = Word { bits: 1 << position.rem_euclid(64), index: position >> 6, class: landing.class };
        let kernels = if portable { Kernels::Portable } else { Kernels::detect() };
        let found = Canvas::new(extent, meter)?;
        Ok(Some(Self { meter, kernels, bag, classes, effects, extent, start, found, spent: None, memory }))
    }
}

impl<'m> Sets<'m> for WordSets<'m> {
    type Item = Word;
    type Scratch = Scratch<'m>;

    fn new_scratch(&self) -> Result<Scratch<'m>, Halt> {
        Ok(Scratch { canvas: Canvas::new(self.extent, self.meter)?, drained: Held::new(self.meter) })
    }

    fn union<'s>(
        &self,
        Scratch { canvas, drained }: &'s mut Scratch<'m>,
        goal: Goal,
        images: &[Image<Word>],
        tab: &mut Tab,
    ) -> Result<&'s [Word], Halt> {
        if goal.from_start {
            canvas.ink(self.start);
        }
        for image in images {
            let work = if matches!(image.op, Op::Add | Op::Subtract) { 3 } else { 10 };
            for batch in image.of.chunks(BATCH) {
                tab.spend(self.meter, batch.len() as u64 * work)?;
                self.kernels.apply(image.op, &self.effects[usize::from(image.tile)], batch, canvas);
            }
        }
        canvas.check()?;

        tab.spend(self.meter, canvas.len() as u64 * 2)?;
        drained.resize(canvas.len().max(drained.len()), Word::default())?;
        let spans = self.spent.as_ref().map(|spent| spent.spans(goal.node, goal.bag));
        let mut kept = 0;
        for word in canvas.drain() {
            let bits = spans.map_or(word.bits, |spans| spans[usize::from(word.class.denominator)].outside(&word));
            drained[kept] = Word { bits, ..word };
            kept += usize::from(bits != 0);
        }
        Ok(&drained[..kept])
    }
}

impl<'m> Rounds<'m> for WordSets<'m> {
    const PRUNES: bool = true;

    fn prepare(&mut self, plan: &Plan) -> Result<(), Halt> {
        self.spent = None;
        self.spent = Spent::new(&self.found, &self.classes, &self.effects, self.bag, plan, self.meter)?;
        Ok(())
    }

    fn keep(&mut self, words: &[Word]) -> Result<(), Halt> {
        let before = self.found.len();
        self.memory.add(size_of_val(words))?;
        words.iter().for_each(|&word| self.found.ink(word));
        self.memory.repay((words.len() - (self.found.len() - before)) * size_of::<Word>());
        Ok(self.found.check()?)
    }

    fn finish(self) -> Store {
        Store::Words(Listing::new(&self.found, &self.classes))
    }
}
