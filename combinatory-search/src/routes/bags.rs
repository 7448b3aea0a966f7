//! Numbering the bags that a search can be left with.

use std::ops::Range;

use combinatory_core::{Op, OpBag};
use rustc_hash::FxHashMap;

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;

/// The operations that have an inverse.
pub(super) const ARITHMETIC: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

/// The most bags that are numbered. 64 operations of `+ - * /` make 83,521, and 24 of all nine kinds about as many.
const MAX_BAGS: usize = 1 << 17;
/// The work of finding the bag that spending one operation leaves.
const SPEND_WORK: u64 = 15;

/// A bag, as its place in [`Bags`].
pub(crate) type BagId = u32;

/// What is left of a position's bag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bag {
    pub left: OpBag,
    /// By operation. No spending leads back to the full bag, so that stands for none.
    after: [BagId; Op::ALL.len()],
}

impl Bag {
    fn new(left: OpBag) -> Self {
        Self { left, after: [Bags::FULL; Op::ALL.len()] }
    }

    /// The bag that is left after spending `op`.
    #[inline(always)]
    pub fn without(&self, op: Op) -> Option<BagId> {
        let id = self.after[op as usize];
        (id != Bags::FULL).then_some(id)
    }
}

/// The bags, in layers by how many operations they have spent. Only the layers that a search has needed are there.
#[derive(Debug)]
pub(crate) struct Bags<'a> {
    bags: Held<'a, Bag>,
    layers: Vec<Range<BagId>>,
}

impl<'a> Bags<'a> {
    pub const FULL: BagId = 0;

    pub fn new(full: OpBag, pace: &'a PausableMeter) -> Result<Self, Stop> {
        let mut layers = Vec::with_capacity(full.len() + 1);
        layers.push(0..1);
        Ok(Self { bags: Held::filled(&pace.meter, 1, Bag::new(full))?, layers })
    }

    /// Numbers the bags that have spent up to this many operations, or says that they are too many.
    pub async fn extend_to(&mut self, spent: usize, pace: &PausableMeter) -> Result<bool, Stop> {
        let mut ids = FxHashMap::default();
        while self.layers.len() <= spent && self.bags.len() <= MAX_BAGS {
            let mut last = self.ids(self.layers.len() - 1);
            let first = last.end;
            ids.clear();
            let mut step = || last.next().map(|id| self.add_successors(id as usize, &mut ids)).transpose();
            pace.repeat(&mut step).await?;
            self.layers.push(first..self.bags.len() as BagId);
        }
        Ok(spent < self.layers.len())
    }

    /// Returns the work that it took.
    fn add_successors(&mut self, from: usize, ids: &mut FxHashMap<OpBag, BagId>) -> Result<u64, Stop> {
        let left = self.bags[from].left;
        let mut work = 0;
        for (op, left) in Op::ALL.into_iter().filter_map(|op| Some((op, left.without(op)?))) {
            let unused = self.bags.len() as BagId;
            let id = *ids.entry(left).or_insert(unused);
            if id == unused {
                self.bags.push(Bag::new(left))?;
            }
            self.bags[from].after[op as usize] = id;
            work += SPEND_WORK;
        }
        Ok(work)
    }

    #[inline(always)]
    pub fn get(&self, id: BagId) -> &Bag {
        &self.bags[id as usize]
    }

    /// The numbers of the bags that have spent this many operations.
    #[inline]
    pub fn ids(&self, spent: usize) -> Range<BagId> {
        self.layers[spent].clone()
    }

    /// Those bags.
    #[inline]
    pub fn layer(&self, spent: usize) -> &[Bag] {
        let ids = self.ids(spent);
        &self.bags[ids.start as usize..ids.end as usize]
    }
}
