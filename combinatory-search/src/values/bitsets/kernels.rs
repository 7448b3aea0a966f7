//! The three loops that nearly every word goes through, and the choice of instructions for them.

use super::combs;
#[cfg(target_arch = "x86_64")]
use super::x86::Extensions;

/// Calls `$kernel` with the factor as a constant, or is `$otherwise` if the factor is too large to have a kernel.
macro_rules! by_factor {
    ($factor:expr, $kernel:ident $arguments:tt, $otherwise:expr) => {
        by_factor!($factor, $kernel $arguments, $otherwise, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($factor:expr, $kernel:ident $arguments:tt, $otherwise:expr, $($size:literal)*) => {
        match $factor {
            $($size => $kernel::<$size> $arguments,)*
            _ => $otherwise,
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use by_factor;

/// The largest factor that has kernels of its own.
pub(super) const LARGEST_FACTOR: u32 = 16;
/// The words that are shifted at once: one vector with AVX2, and two with narrower ones.
pub(super) const LANES: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Kernels {
    #[cfg(target_arch = "x86_64")]
    extensions: Option<Extensions>,
}

impl Kernels {
    /// The quickest that this processor runs. The default ones run on any.
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            extensions: Extensions::detect(),
        }
    }

    /// Runs code that is inlined into this call, compiled for these instructions.
    #[inline(always)]
    pub fn run<T>(self, code: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(extensions) = self.extensions {
            return extensions.run(code);
        }
        code()
    }

    /// ORs `words`, moved up by `shift` bits, into the first words of `into`, which must have [`LANES`] more.
    #[inline(always)]
    pub fn or_shifted(self, words: &[u64], shift: u32, into: &mut [u64]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(extensions) = self.extensions {
            return extensions.or_shifted(words, shift, into);
        }
        or_shifted(words, shift, into);
    }

    /// See [`combs::spread`].
    #[inline(always)]
    pub fn spread(self, factor: usize, words: &[u64], shift: u32, into: &mut [u64]) {
        use combs::spread;
        #[cfg(target_arch = "x86_64")]
        if let Some(extensions) = self.extensions {
            return extensions.spread(factor, words, shift, into);
        }
        by_factor!(factor, spread(words, shift, into), combs::spread_bits(factor, words, shift, into));
    }

    /// See [`combs::deal`].
    #[inline]
    pub fn deal(self, factor: usize, words: &[u64], into: &mut [u64]) {
        use combs::deal;
        #[cfg(target_arch = "x86_64")]
        if let Some(extensions) = self.extensions {
            return extensions.deal(factor, words, into);
        }
        by_factor!(factor, deal(words, into), combs::deal_bits(factor, words, into));
    }
}

#[inline(always)]
fn or_shifted(words: &[u64], shift: u32, into: &mut [u64]) {
    let len = words.len();
    let into = &mut into[..=words.len()];
    if len <= LANES {
        let mut carried = 0;
        for (&word, into) in words.iter().zip(&mut *into) {
            *into |= word << shift | std::mem::replace(&mut carried, spill(word, shift));
        }
        into[len] |= carried;
        return;
    }
    // Each word but the first and last is made of two. No lane waits for another, so the compiler makes vectors of them.
    let merged = |old: &[u64; LANES], words: &[u64; LANES], before: &[u64; LANES]| -> [u64; LANES] {
        std::array::from_fn(|lane| old[lane] | words[lane] << shift | spill(before[lane], shift))
    };
    let last_lanes = |words: &[u64]| *words.last_chunk().expect("the row is long enough");
    // The last lanes may overlap those of the loop, which saves another loop for the words left over.
    let end = last_lanes(&into[..len]);
    into[0] |= words[0] << shift;
    let lanes = into[1..len - 1].as_chunks_mut().0.iter_mut().zip(words[1..].as_chunks().0).zip(words.as_chunks().0);
    for ((into, words), before) in lanes {
        *into = merged(into, words, before);
        // Keeps the compiler from making vectors across turns of the loop, which takes three times as long.
        std::hint::black_box(());
    }
    into[len - LANES..len].copy_from_slice(&merged(&end, &last_lanes(words), &last_lanes(&words[..len - 1])));
    into[len] |= spill(words[len - 1], shift);
}

/// Starts to bring some words into the processor's cache, where there is an instruction for that.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch(words: &[u64]) {
    #[cfg(target_arch = "x86_64")]
    for word in words.iter().step_by(8) {
        super::x86::prefetch(word);
    }
}

/// The bits that a shift pushes out of a word. It takes two steps because a shift by 64 is not allowed.
#[inline(always)]
pub(super) fn spill(word: u64, shift: u32) -> u64 {
    word >> 1 >> (63 - shift)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn bit(words: &[u64], at: usize) -> bool {
        words.get(at / 64).is_some_and(|word| word >> (at % 64) & 1 == 1)
    }

    fn row() -> impl Strategy<Value = Vec<u64>> {
        let sparse = any::<[u64; 3]>().prop_map(|[a, b, c]| a & b & c);
        prop::collection::vec(prop_oneof![Just(0), Just(u64::MAX), any::<u64>(), sparse], 1..40)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_kernel_puts_each_bit_where_arithmetic_does(words in row()) {
            for kernels in [Kernels::default(), Kernels::detect()] {
                for factor in 2..=18 {
                    for shift in [0, 1, 17, 63] {
                        let mut spread = vec![1; (words.len() + 1) * factor];
                        kernels.spread(factor, &words, shift as u32, &mut spread);
                        let is_spread = |at: usize| at.is_multiple_of(factor) && bit(&words, at / factor);
                        let is_right = |at| bit(&spread, at) == (at % 64 == 0 || at >= shift && is_spread(at - shift));
                        prop_assert!((0..64 * spread.len()).all(is_right), "times {} plus {}", factor, shift);
                    }

                    let hand_len = words.len().div_ceil(factor);
                    let mut hands = vec![!0; hand_len * factor];
                    kernels.deal(factor, &words, &mut hands);
                    let is_right = |at| bit(&hands, at % factor * 64 * hand_len + at / factor) == bit(&words, at);
                    prop_assert!((0..64 * hands.len()).all(is_right), "over {}", factor);
                }
                for shift in [0, 1, 31, 63] {
                    let mut moved = vec![1; words.len() + LANES];
                    kernels.or_shifted(&words, shift as u32, &mut moved);
                    let is_right = |at| bit(&moved, at) == (at % 64 == 0 || at >= shift && bit(&words, at - shift));
                    prop_assert!((0..64 * moved.len()).all(is_right), "plus {}", shift);
                }
            }
        }
    }
}
