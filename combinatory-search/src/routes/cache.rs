//! Remembering what a search has learnt about its states, as far as memory allows.

use super::bags::Bag;
use super::graph::NodeId;
use super::number::Number;
use crate::budget::meter::Meter;
use crate::budget::pausable::Lease;

/// Small enough to cost a small level next to nothing.
const FIRST_SLOTS: usize = 1 << 6;
/// A table up to this size stays in the processor's own cache. A larger one is slower to read, so it must be earned.
const NEAR_SLOTS: usize = 1 << 14;
/// How many times over a table of that size or more is filled before it grows, unless its entries are much in demand.
const PATIENCE: u64 = 16;
/// 96 MiB of keys.
const MAX_SLOTS: usize = 1 << 22;
/// Growing forgets everything, so that no slice of work has to move a whole table. Large steps make that rare.
const GROWTH: usize = 4;

/// A node, a bag and a value. It is never all zeros, which marks an empty slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key([u64; 3]);

impl Key {
    /// `None` for a value of over 64 bits, which goes unremembered.
    #[inline]
    pub fn new(node: NodeId, bag: Bag, value: &Number) -> Option<Self> {
        let Number::Narrow(top, bottom) = value else { return None };
        Some(Self([u64::from(node) << 32 | u64::from(bag.code), top.cast_unsigned(), bottom.get().cast_unsigned()]))
    }

    /// The same on every platform, since what a cache forgets decides how much work a search takes.
    #[inline]
    fn slot(self, slots: usize) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - slots.ilog2())) as usize
    }
}

/// A table with one slot for each hash, in which a new entry replaces the old. Forgetting costs time, never an answer.
#[derive(Debug)]
pub(super) struct Cache<'a, T> {
    keys: Vec<[u64; 3]>,
    facts: Vec<T>,
    /// Both since it last grew.
    entries: u64,
    hits: u64,
    can_grow: bool,
    lease: Lease<'a>,
}

impl<'a, T: Copy + Default> Cache<'a, T> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { keys: Vec::new(), facts: Vec::new(), entries: 0, hits: 0, can_grow: true, lease: Lease::new(meter) }
    }

    #[inline]
    pub fn get(&mut self, key: Key) -> Option<T> {
        if self.keys.is_empty() {
            return None;
        }
        let slot = key.slot(self.keys.len());
        let is_hit = self.keys[slot] == key.0;
        self.hits += u64::from(is_hit);
        is_hit.then(|| self.facts[slot])
    }

    #[inline]
    pub fn insert(&mut self, key: Key, fact: T) {
        if self.can_grow && self.entries >= self.keys.len() as u64 {
            let slots = self.keys.len();
            if slots < NEAR_SLOTS || self.hits >= self.entries || self.entries >= PATIENCE * slots as u64 {
                self.grow();
            }
        }
        self.entries += 1;
        if !self.keys.is_empty() {
            let slot = key.slot(self.keys.len());
            (self.keys[slot], self.facts[slot]) = (key.0, fact);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let slots = (self.keys.len() * GROWTH).max(FIRST_SLOTS);
        let growth = (slots - self.keys.len()) * (size_of::<Key>() + size_of::<T>());
        self.can_grow = slots <= MAX_SLOTS && self.lease.grow(growth).is_ok();
        if self.can_grow {
            // The old tables go first, so that the two are never held at once.
            (self.keys, self.facts) = (Vec::new(), Vec::new());
            (self.keys, self.facts) = (vec![[0; 3]; slots], vec![T::default(); slots]);
            (self.entries, self.hits) = (0, 0);
        }
    }
}
