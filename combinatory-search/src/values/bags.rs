//! The bags that an ending can spend.

use combinatory_core::{Op, OpBag};

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

/// The work of listing a bag, and of finding it again, per kind of operation.
const BAG_WORK: u64 = 100;

/// A part of the level's bag.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bag {
    ops: OpBag,
    /// The same without its `+` and `-`.
    pub kind: OpBag,
    /// The first `kinds` of these are what [`Bag::larger`] gives.
    larger: [(Op, u32); Op::ALL.len()],
    kinds: u8,
}

impl Bag {
    /// Whether it has only `+` and `-`.
    pub fn is_additive(&self) -> bool {
        self.kind == OpBag::EMPTY
    }

    /// Each operation that the move before the ending can spend, and the place of this bag plus that operation.
    pub fn larger(&self) -> impl Iterator<Item = (Op, usize)> {
        self.larger[..self.kinds.into()].iter().map(|&(op, place)| (op, place as usize))
    }
}

/// The parts of a bag, by size. A table holds one set of values for each bag of its ending's length.
#[derive(Debug)]
pub(super) struct Bags<'m> {
    full: OpBag,
    by_size: Vec<Held<'m, Bag>>,
}

impl<'m> Bags<'m> {
    pub fn new(full: OpBag) -> Self {
        Self { full, by_size: Vec::new() }
    }

    pub fn of_size(&self, size: usize) -> &[Bag] {
        &self.by_size[size]
    }

    /// Lists the bags up to `size`. A large bag on a small board has vastly more parts than any route can spend.
    pub fn grow(&mut self, size: usize, meter: &'m Meter) -> Result<(), Stop> {
        let unlinked =
            |ops: OpBag| Bag { ops, kind: without_additive(ops), larger: Op::ALL.map(|op| (op, 0)), kinds: 0 };
        if self.by_size.is_empty() {
            self.by_size.push(Held::filled(meter, 1, unlinked(OpBag::EMPTY))?);
        }
        while self.by_size.len() <= size {
            let full = self.full;
            let additions = |bag: OpBag| {
                let spare = full.kinds().filter(move |&op| bag.count(op) < full.count(op));
                spare.filter_map(move |op| Some((op, bag.with(op)?)))
            };
            let smaller = self.by_size.last_mut().expect("the empty bag is listed");
            let mut larger = Held::new(meter);
            // Adding only the operation that sorts first makes each bag once, and keeps the list ascending.
            for bag in smaller.iter() {
                let first = bag.ops.kinds().next();
                for (_, ops) in additions(bag.ops).filter(|&(op, _)| first.is_none_or(|first| op <= first)) {
                    larger.push(unlinked(ops))?;
                }
            }
            for bag in smaller.iter_mut() {
                for (op, ops) in additions(bag.ops) {
                    meter.spend(BAG_WORK)?;
                    let place = larger.binary_search_by_key(&ops, |bag| bag.ops).expect("every larger bag is listed");
                    bag.larger[usize::from(bag.kinds)] = (op, place as u32);
                    bag.kinds += 1;
                }
            }
            self.by_size.push(larger);
        }
        Ok(())
    }
}

fn without_additive(mut bag: OpBag) -> OpBag {
    while let Some(smaller) = bag.without(Op::Add).or(bag.without(Op::Subtract)) {
        bag = smaller;
    }
    bag
}
