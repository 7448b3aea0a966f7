//! Remembering what a search has learnt about its states, as far as memory allows.

use super::bounds::Junction;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::routes::number::Number;
use crate::routes::span::Span;

/// Small enough to cost a small level next to nothing.
const FIRST_SLOTS: usize = 1 << 6;
/// A table up to this size stays in the processor's own cache. A larger one is slower to read, so it must be earned.
const NEAR_SLOTS: usize = 1 << 14;
/// How many times over a table of that size or more is filled before it grows, unless its entries are much in demand.
const PATIENCE: u64 = 16;
/// 8 MiB, for each lane.
const MAX_SLOTS: usize = 1 << 18;
/// Growing forgets everything, so that no slice of work has to move a whole table. Large steps make that rare.
const GROWTH: usize = 4;

/// A junction, and a value or a window. It is never all zeros, which marks an empty slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key([u64; 3]);

impl Key {
    /// `None` for a value of over 64 bits, which goes unremembered.
    #[inline]
    pub fn of_value(junction: Junction, value: &Number) -> Option<Self> {
        let Number::Narrow(top, bottom) = value else { return None };
        Some(Self([(junction as u64) << 1, top.cast_unsigned(), bottom.get().cast_unsigned()]))
    }

    #[inline]
    pub fn of_window(junction: Junction, window: Span) -> Self {
        Self([(junction as u64) << 1 | 1, window.low.to_bits(), window.high.to_bits()])
    }

    /// The same on every platform, since what a cache forgets decides how much work a search takes.
    #[inline]
    fn slot(self, slots: usize) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - slots.ilog2())) as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: Key,
    wins: u64,
}

/// A table with one slot for each hash, in which a new entry replaces the old. Forgetting costs time, never an answer.
#[derive(Debug)]
pub(crate) struct Cache<'a> {
    slots: Held<'a, Slot>,
    /// Both since it last grew.
    entries: u64,
    hits: u64,
    can_grow: bool,
}

impl<'a> Cache<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { slots: Held::new(meter), entries: 0, hits: 0, can_grow: true }
    }

    #[inline]
    pub fn get(&mut self, key: Key) -> Option<u128> {
        if self.slots.is_empty() {
            return None;
        }
        let Slot { key: known, wins } = self.slots[key.slot(self.slots.len())];
        self.hits += u64::from(known == key);
        (known == key).then_some(wins.into())
    }

    #[inline]
    pub fn insert(&mut self, key: Key, wins: u128) {
        let Ok(wins) = u64::try_from(wins) else { return };
        if self.can_grow && self.entries >= self.slots.len() as u64 {
            let slots = self.slots.len();
            if slots < NEAR_SLOTS || self.hits >= self.entries || self.entries >= PATIENCE * slots as u64 {
                self.grow();
            }
        }
        self.entries += 1;
        if !self.slots.is_empty() {
            let slot = key.slot(self.slots.len());
            self.slots[slot] = Slot { key, wins };
        }
    }

    #[cold]
    fn grow(&mut self) {
        let slots = (self.slots.len() * GROWTH).max(FIRST_SLOTS);
        self.can_grow = slots <= MAX_SLOTS && self.slots.reserve(slots - self.slots.len()).is_ok();
        if self.can_grow {
            self.slots.clear();
            self.can_grow = self.slots.resize(slots, Default::default()).is_ok();
            self.entries = 0;
            self.hits = 0;
        }
    }
}
