//! The kernels with AVX2, and with `pdep` and `pext`, which put bits onto the teeth of a [comb](super::combs) and take
//! them off again in one instruction each. This is the crate's only unsafe code.

#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
use std::sync::LazyLock;

use super::combs::{self, Comb};
use super::kernels::by_factor;

/// Proof that the processor has AVX2 and the bit instructions: only [`Extensions::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extensions(());

impl Extensions {
    pub fn detect() -> Option<Self> {
        // Asking can cost a trip to the hypervisor, and the answer never changes.
        static WORTHWHILE: LazyLock<bool> = LazyLock::new(|| {
            let has_bits = is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt");
            has_bits && is_x86_feature_detected!("avx2") && !is_microcoded()
        });
        WORTHWHILE.then_some(Self(()))
    }

    #[inline(always)]
    pub fn run<T>(self, code: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the processor has the features that the function is compiled for.
        unsafe { run(code) }
    }

    #[inline(always)]
    pub fn spread(self, factor: usize, words: &[u64], into: &mut [u64]) {
        // SAFETY: as above.
        unsafe { by_factor!(factor, spread(words, into), combs::spread_bits(factor, words, into)) }
    }

    #[inline(always)]
    pub fn deal(self, factor: usize, words: &[u64], into: &mut [u64]) {
        // SAFETY: as above.
        unsafe { by_factor!(factor, deal(words, into), combs::deal_bits(factor, words, into)) }
    }
}

/// AMD before Zen 3 (family 0x19), and Hygon, have `pdep` and `pext` but take hundreds of cycles over them.
fn is_microcoded() -> bool {
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    [*b"Auth", *b"Hygo"].contains(&__cpuid(0).ebx.to_le_bytes()) && family < 0x19
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn run<T>(code: impl FnOnce() -> T) -> T {
    code()
}

#[target_feature(enable = "bmi2")]
fn spread<const T: usize>(words: &[u64], into: &mut [u64]) {
    for (word, into) in words.iter().zip(into.as_chunks_mut::<T>().0) {
        for (into, combs) in into.iter_mut().zip(&const { Comb::table::<T>() }) {
            *into = _pdep_u64(word >> combs[0].before, combs[0].teeth);
        }
    }
}

#[target_feature(enable = "bmi2")]
fn deal<const T: usize>(words: &[u64], into: &mut [u64]) {
    let combs = &const { Comb::table::<T>() };
    combs::deal_with::<T>(words, into, |word, place, hand| {
        _pext_u64(word, combs[place][hand].teeth) << combs[place][hand].before
    });
}
