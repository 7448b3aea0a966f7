//! Random numbers that are the same on every platform and in every release: raw PCG output, and our own ranges.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// SplitMix64's finaliser: a bijection in which every bit of the input moves every bit of the output.
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A seeded stream of choices.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        // Callers count their seeds 0, 1, 2…, and PCG streams from neighbouring states begin alike.
        Self(Pcg32::new(mix(seed), mix(!seed)))
    }

    /// A number in `0..bound`. The bias, at most `bound / 2⁶⁴`, is too small to be worth a retry.
    pub fn below(&mut self, bound: u64) -> u64 {
        let bits = u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32());
        ((u128::from(bits) * u128::from(bound)) >> 64) as u64
    }

    /// The index of one of `weights`, in proportion to its size; `None` if they are all zero.
    pub fn weighted(&mut self, mut weights: impl Iterator<Item = u64> + Clone) -> Option<usize> {
        let roll = self.below(weights.clone().sum());
        let mut passed = 0;
        weights.position(|weight| {
            passed += weight;
            roll < passed
        })
    }

    /// A number in `-reach..=reach`.
    pub fn spread(&mut self, reach: u8) -> i32 {
        self.below(2 * u64::from(reach) + 1) as i32 - i32::from(reach)
    }

    pub fn chance(&mut self, percent: u64) -> bool {
        self.below(100) < percent
    }
}
