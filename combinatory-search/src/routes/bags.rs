//! Numbering the bags that a search can be left with.

use std::ops::Range;

use combinatory_core::{Op, OpBag};

/// The operations that can be undone.
pub(super) const ARITHMETIC: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

/// What is left of a position's bag.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bag {
    pub left: OpBag,
    /// The counts spent, in mixed radix. Nine kinds of 64 operations make under 2²⁸ codes.
    pub code: u32,
}

#[derive(Debug)]
pub(super) struct Bags {
    pub full: Bag,
    strides: [u32; Op::ALL.len()],
    codes: u32,
}

impl Bags {
    pub fn new(full: OpBag) -> Self {
        let mut codes = 1;
        let strides = Op::ALL.map(|op| {
            let stride = codes;
            codes *= full.count(op) as u32 + 1;
            stride
        });
        Self { full: Bag { left: full, code: 0 }, strides, codes }
    }

    #[inline]
    pub fn spend(&self, bag: Bag, op: Op) -> Option<Bag> {
        Some(Bag { left: bag.left.without(op)?, code: bag.code + self.strides[op as usize] })
    }
}

/// The bags of `+ - * /`, grouped by how many operations they have spent and ranked within each group, so that a table
/// needs a row only as wide as one group.
#[derive(Debug)]
pub(super) struct Layers {
    ranks: Vec<u16>,
    bags: Vec<Bag>,
    /// For each bag, layer by layer, the rank that spending each of [`ARITHMETIC`] leads to.
    successors: Vec<[Option<u16>; 4]>,
    layers: Vec<Range<usize>>,
}

impl Layers {
    pub fn new(bags: &Bags) -> Self {
        let mut ranks = vec![u16::MAX; bags.codes as usize];
        ranks[0] = 0;
        let mut queue = Vec::with_capacity(ranks.len());
        queue.push(bags.full);
        let (mut successors, mut layers) = (Vec::with_capacity(ranks.len()), Vec::new());
        while successors.len() < queue.len() {
            let layer = successors.len()..queue.len();
            for index in layer.clone() {
                successors.push(ARITHMETIC.map(|op| {
                    let next = bags.spend(queue[index], op)?;
                    let rank = &mut ranks[next.code as usize];
                    if *rank == u16::MAX {
                        *rank = (queue.len() - layer.end) as u16;
                        queue.push(next);
                    }
                    Some(*rank)
                }));
            }
            layers.push(layer);
        }
        Self { ranks, bags: queue, successors, layers }
    }

    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    #[inline]
    pub fn rank(&self, bag: Bag) -> usize {
        self.ranks[bag.code as usize].into()
    }

    /// The bags that have spent this many operations, by rank.
    pub fn bags(&self, spent: usize) -> &[Bag] {
        &self.bags[self.layers[spent].clone()]
    }

    /// The successors of each bag that has spent this many operations, by rank.
    #[inline]
    pub fn layer(&self, spent: usize) -> &[[Option<u16>; 4]] {
        &self.successors[self.layers[spent].clone()]
    }
}
