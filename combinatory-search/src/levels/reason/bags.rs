//! Everything that can be left of a bag, numbered.

use combinatory_core::{Op, OpBag};
use smallvec::SmallVec;

/// The number of what is left of a bag. A part of a bag has a lower number than the bag.
pub(crate) type BagId = usize;

#[derive(Clone, Debug)]
pub(crate) struct Bags(Vec<Part>);

#[derive(Clone, Debug)]
struct Part {
    len: usize,
    /// Each kind of operation that it holds, with what is left once one is spent.
    spendable: SmallVec<[(Op, BagId); 4]>,
}

impl Bags {
    pub fn new(bag: OpBag) -> Self {
        let part = |id: BagId| {
            let mut part = Part { len: 0, spendable: SmallVec::new() };
            let mut stride = 1;
            for op in bag.kinds() {
                let count = id / stride % (bag.count(op) + 1);
                part.len += count;
                part.spendable.extend((count > 0).then(|| (op, id - stride)));
                stride *= bag.count(op) + 1;
            }
            part
        };
        Self((0..bag.kinds().map(|op| bag.count(op) + 1).product()).map(part).collect())
    }

    pub fn full(&self) -> BagId {
        self.0.len() - 1
    }

    pub fn len(&self, bag: BagId) -> usize {
        self.0[bag].len
    }

    pub fn spendable(&self, bag: BagId) -> &[(Op, BagId)] {
        &self.0[bag].spendable
    }

    /// In how many different orders `moves` operations of the full bag can be spent.
    pub fn orders(&self, moves: usize) -> u64 {
        let mut ways = vec![1; self.0.len()];
        for _ in 0..moves {
            ways = self.0.iter().map(|part| part.spendable.iter().map(|&(_, rest)| ways[rest]).sum()).collect();
        }
        ways[self.full()]
    }

    /// What is left after spending an operation that `bag` holds.
    pub fn without(&self, bag: BagId, spent: Op) -> BagId {
        self.spendable(bag).iter().find(|&&(op, _)| op == spent).expect("the bag holds the operation").1
    }
}
