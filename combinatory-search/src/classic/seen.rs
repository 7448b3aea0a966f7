//! The set of doubles met so far: one open-addressed table of [`Run`]s, which threads share without locking a slot.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use crossbeam_utils::CachePadded;
use crossbeam_utils::atomic::AtomicCell;
use ordered_float::OrderedFloat;

use super::moves::Moves;
use super::parallel::ABREAST;
use super::run::Run;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

type Key = OrderedFloat<f64>;

/// `OrderedFloat` takes `0.0` and `-0.0` for one value, and the original does not. So the two runs with those bases are
/// kept outside the table, which leaves zero free to mark an empty slot.
const EMPTY: Key = OrderedFloat(0.0);
/// The slots between looks at the budgets while the table grows.
const BATCH: usize = 1 << 18;
/// The values that a thread adds between looks at the budgets and at the table's load.
const STINT: usize = 256;
/// The work of finding one value, with the repeats met on the way.
const VALUE_WORK: u64 = 40;

/// What a thread has added since it last [paid](Seen::pay).
#[derive(Debug, Default)]
pub(super) struct Stint {
    values: usize,
    slots: usize,
}

impl Stint {
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.values >= STINT
    }
}

#[derive(Debug, Default)]
struct Slot {
    base: AtomicCell<Key>,
    bits: AtomicU64,
}

#[derive(Debug)]
pub(super) struct Seen<'m> {
    meter: &'m Meter,
    /// A power of two of them.
    slots: Held<'m, Slot>,
    shift: u32,
    filled: CachePadded<AtomicUsize>,
    /// By sign.
    zeros: [AtomicU64; 2],
}

impl<'m> Seen<'m> {
    pub fn new(meter: &'m Meter) -> Result<Self, Stop> {
        // Every thread may finish a stint after the table should have grown, and it must not fill up meanwhile.
        Self::with_slots((3 * meter.threads() * (STINT + ABREAST * Moves::MOST)).next_power_of_two(), meter)
    }

    fn with_slots(size: usize, meter: &'m Meter) -> Result<Self, Stop> {
        let mut slots = Held::with_capacity(meter, size)?;
        while slots.len() < size {
            meter.poll()?;
            slots.resize_with(size.min(slots.len() + BATCH), Slot::default)?;
        }
        Ok(Self { meter, slots, shift: 64 - size.ilog2(), filled: CachePadded::default(), zeros: Default::default() })
    }

    /// Accounts for a stint, and begins the next.
    #[cold]
    pub fn pay(&self, stint: &mut Stint) -> Result<(), Stop> {
        let Stint { values, slots } = std::mem::take(stint);
        self.filled.fetch_add(slots, Relaxed);
        self.meter.spend(values as u64 * VALUE_WORK)
    }

    /// Whether so many slots are filled that probes get long.
    pub fn is_crowded(&self) -> bool {
        self.filled.load(Relaxed) > self.slots.len() / 8 * 5
    }

    #[cold]
    pub fn grow_if_crowded(&mut self) -> Result<(), Stop> {
        if !self.is_crowded() {
            return Ok(());
        }
        // While memory is no concern, bigger steps save refilling.
        let step = if self.slots.len() < BATCH { 4 } else { 2 };
        let mut larger = Self::with_slots(self.slots.len() * step, self.meter)?;
        for batch in self.slots.chunks(BATCH) {
            self.meter.spend(batch.len() as u64 * 8)?;
            for slot in batch.iter().filter(|slot| slot.base.load() != EMPTY) {
                larger.bits_of::<false>(slot.base.load(), &mut 0).store(slot.bits.load(Relaxed), Relaxed);
            }
        }
        larger.filled = std::mem::take(&mut self.filled);
        larger.zeros = std::mem::take(&mut self.zeros);
        *self = larger;
        Ok(())
    }

    /// The top bits of a hash, so that growing reads and writes both tables in order.
    #[inline(always)]
    fn home(&self, base: f64) -> usize {
        // Round numbers differ only in their top bits, which a product alone would not spread.
        let bits = base.to_bits();
        ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    /// True only for a value that is in the set. It looks at one slot and never branches, so the cache misses of
    /// several calls overlap.
    #[inline(always)]
    pub fn surely_has(&self, value: Run) -> bool {
        let slot = &self.slots[self.home(value.base)];
        (slot.base.load().to_bits() == value.base.to_bits())
            & (slot.bits.load(Relaxed) & value.bits != 0)
            & (value.base.to_bits() != 0)
    }

    /// Adds a value, and says whether it is new. Without `SHARED`, no other thread may be adding.
    #[inline(always)]
    pub fn insert<const SHARED: bool>(&self, value: Run, stint: &mut Stint) -> bool {
        let bits = self.bits_of::<SHARED>(OrderedFloat(value.base), &mut stint.slots);
        let before = bits.load(Relaxed);
        let is_new = before & value.bits == 0;
        if is_new {
            // Two threads that write one word at the same instant can lose a bit, which forgets a value but never
            // invents one. A locked write would wait for the other core's cache, and make two threads slower than one.
            bits.store(before | value.bits, Relaxed);
            stint.values += 1;
        }
        is_new
    }

    /// Finds the word of a run, or takes a slot for it.
    #[inline(always)]
    fn bits_of<const SHARED: bool>(&self, base: Key, slots_filled: &mut usize) -> &AtomicU64 {
        if base == EMPTY {
            return &self.zeros[usize::from(base.is_sign_negative())];
        }
        let mut place = self.home(base.0);
        loop {
            let slot = &self.slots[place];
            match slot.base.load() {
                found if found == base => return &slot.bits,
                found if found != EMPTY => place = (place + 1) & (self.slots.len() - 1),
                // If another thread takes the slot first, perhaps for this very run, it is looked at again.
                _ if SHARED => *slots_filled += usize::from(slot.base.compare_exchange(EMPTY, base).is_ok()),
                _ => {
                    slot.base.store(base);
                    *slots_filled += 1;
                }
            }
        }
    }

    /// The runs that are not empty, in no order, in the table's own allocation.
    pub fn into_runs(self) -> Vec<Run> {
        let run = |base: f64, bits: AtomicU64| Run { base, bits: bits.into_inner() };
        let slots = self.slots.into_vec().into_iter().map(|slot| run(slot.base.into_inner().0, slot.bits));
        let mut runs: Vec<Run> = slots.filter(|run| run.bits != 0).collect();
        let zeros = [0.0, -0.0].into_iter().zip(self.zeros).map(|(base, bits)| run(base, bits));
        runs.extend(zeros.filter(|run| run.bits != 0));
        runs.shrink_to_fit();
        runs
    }
}
