//! Random choices that are the same on every platform.
//!
//! Only the raw output of PCG is promised to stay as it is, so ranges and shuffles are made here.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A stream of random choices.
#[derive(Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// The stream that `key` names. Keys that differ at all give unrelated streams.
    pub fn new(key: &[u64]) -> Self {
        let state = key.iter().fold(0, |state, &part| mix(state ^ part));
        Self(Pcg32::new(state, mix(state)))
    }

    /// A number from 0 up to `bound`, which is left out. The bounds here are so small that the bias is negligible.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// One step of SplitMix64.
#[inline]
pub(crate) fn mix(state: u64) -> u64 {
    let bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
