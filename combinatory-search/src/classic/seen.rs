//! The set of doubles met so far: one open-addressed table, which threads share without a lock per value.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossbeam_utils::atomic::AtomicCell;
use ordered_float::OrderedFloat;

use crate::Stop;
use crate::memory::Held;
use crate::meter::Meter;

type Key = OrderedFloat<f64>;

/// `OrderedFloat` takes `0.0` and `-0.0` for one value, and the original does not. So both are kept outside the table,
/// which leaves zero free to mark an empty slot.
const EMPTY: Key = OrderedFloat(0.0);
/// The slots between looks at the budgets while the table grows.
const BATCH: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Seen<'m> {
    /// A power of two of them.
    slots: Held<'m, AtomicCell<Key>>,
    shift: u32,
    /// By sign.
    zeros: [AtomicBool; 2],
}

impl<'m> Seen<'m> {
    pub fn new(slots: usize, meter: &'m Meter) -> Result<Self, Stop> {
        let size = slots.next_power_of_two();
        let mut slots = Held::with_capacity(meter, size)?;
        while slots.len() < size {
            meter.poll()?;
            slots.resize_with(size.min(slots.len() + BATCH), || AtomicCell::new(EMPTY))?;
        }
        Ok(Self { slots, shift: 64 - size.ilog2(), zeros: Default::default() })
    }

    /// How many values it should hold before it grows. Past this, probes get long.
    pub fn comfortable(&self) -> usize {
        self.slots.len() / 16 * 11
    }

    pub fn grow(&mut self, meter: &'m Meter) -> Result<(), Stop> {
        // While memory is no concern, bigger steps save refilling.
        let step = if self.slots.len() < BATCH { 4 } else { 2 };
        let mut larger = Self::new(self.slots.len() * step, meter)?;
        for batch in self.slots.chunks(BATCH) {
            meter.spend(batch.len() as u64 * 4)?;
            for key in batch.iter().map(AtomicCell::load).filter(|&key| key != EMPTY) {
                larger.insert::<false>(key.0);
            }
        }
        larger.zeros = std::mem::take(&mut self.zeros);
        *self = larger;
        Ok(())
    }

    /// The top bits of a hash, so that growing reads and writes both tables in order.
    #[inline(always)]
    fn home(&self, value: f64) -> usize {
        // Round numbers differ only in their top bits, which a product alone would not spread.
        let bits = value.to_bits();
        ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    /// True only for a value that is in the set. It looks at one slot and never branches, so the cache misses of
    /// several calls overlap.
    #[inline(always)]
    pub fn surely_has(&self, value: f64) -> bool {
        (self.slots[self.home(value)].load().0 == value) & (value != 0.0)
    }

    /// Adds a value, and says whether it is new. Without `SHARED`, no other thread may be adding.
    #[inline(always)]
    pub fn insert<const SHARED: bool>(&self, value: f64) -> bool {
        let key = OrderedFloat(value);
        if key == EMPTY {
            return !self.zeros[usize::from(value.is_sign_negative())].swap(true, Relaxed);
        }
        let mut place = self.home(value);
        loop {
            let slot = &self.slots[place];
            match slot.load() {
                found if found == key => return false,
                found if found != EMPTY => place = (place + 1) & (self.slots.len() - 1),
                _ if !SHARED => {
                    slot.store(key);
                    return true;
                }
                _ if slot.compare_exchange(EMPTY, key).is_ok() => return true,
                // Another thread took the slot, perhaps for this very value.
                _ => {}
            }
        }
    }

    /// The values in no order, in the table's own allocation.
    pub fn into_vec(self) -> Vec<f64> {
        let mut values: Vec<f64> = self.slots.into_vec().into_iter().map(|slot| slot.into_inner().0).collect();
        let mut kept = 0;
        for place in 0..values.len() {
            values[kept] = values[place];
            kept += usize::from(values[place] != EMPTY.0);
        }
        values.truncate(kept);
        values
            .extend([0.0, -0.0].into_iter().zip(self.zeros).filter_map(|(zero, met)| met.into_inner().then_some(zero)));
        values.shrink_to_fit();
        values
    }
}
