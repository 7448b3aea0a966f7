//! The kernels with AVX2, and with `pdep` and `pext`, which put bits onto the teeth of a [comb](super::combs) and take
//! them off again in one instruction each. This is the crate's only unsafe code.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::combs::{self, Comb};
use super::kernels::{LANES, by_factor};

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
    pub fn or_shifted(self, words: &[u64], shift: u32, into: &mut [u64]) {
        // SAFETY: as above.
        unsafe { or_shifted(words, shift, into) }
    }

    #[inline(always)]
    pub fn spread(self, factor: usize, words: &[u64], shift: u32, into: &mut [u64]) {
        // SAFETY: as above.
        unsafe { by_factor!(factor, spread(words, shift, into), combs::spread_bits(factor, words, shift, into)) }
    }

    #[inline(always)]
    pub fn deal(self, factor: usize, words: &[u64], into: &mut [u64]) {
        // SAFETY: as above.
        unsafe { by_factor!(factor, deal(words, into), combs::deal_bits(factor, words, into)) }
    }
}

#[inline(always)]
pub(super) fn prefetch(word: *const u64) {
    // SAFETY: every x86-64 processor has the instruction, and it never faults, so any address will do.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(word.cast()) }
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

/// Most rows are short, so what counts is that their ends take no branch: the last vector is read through a mask.
#[inline]
#[target_feature(enable = "avx2")]
fn or_shifted(words: &[u64], shift: u32, into: &mut [u64]) {
    let (up, down) = (_mm256_set1_epi64x(shift.into()), _mm256_set1_epi64x((64 - shift).into()));
    let mut carried = _mm256_setzero_si256();
    let mut put = |words: __m256i, into: &mut [u64; LANES]| {
        // What each word spills goes one lane up, and that of the last waits in the first lane for the next vector.
        let spilled = _mm256_permute4x64_epi64::<0b10_01_00_11>(_mm256_srlv_epi64(words, down));
        let from_below = _mm256_blend_epi32::<0b11>(spilled, std::mem::replace(&mut carried, spilled));
        let moved = _mm256_or_si256(_mm256_sllv_epi64(words, up), from_below);
        let into = into.as_mut_ptr().cast();
        // SAFETY: the array is one vector long, and neither instruction needs it aligned.
        unsafe { _mm256_storeu_si256(into, _mm256_or_si256(_mm256_loadu_si256(into), moved)) }
    };
    let (full, rest) = words.as_chunks::<LANES>();
    let (last, into) = into.as_chunks_mut().0[..=full.len()].split_last_mut().expect("the range is not empty");
    for (words, into) in full.iter().zip(into) {
        // SAFETY: as above.
        put(unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }, into);
    }
    let mask = _mm256_cmpgt_epi64(_mm256_set1_epi64x(rest.len() as i64), _mm256_setr_epi64x(0, 1, 2, 3));
    // SAFETY: only the lanes of the mask are read, and those are the words of `rest`.
    put(unsafe { _mm256_maskload_epi64(rest.as_ptr().cast(), mask) }, last);
}

#[target_feature(enable = "bmi2")]
fn spread<const T: usize>(words: &[u64], shift: u32, into: &mut [u64]) {
    let combs = &const { Comb::table::<T>() };
    combs::spread_with::<T>(words, shift, into, |word, slide, into| {
        for (into, combs) in into.iter_mut().zip(combs) {
            *into |= _pdep_u64(word >> combs[slide].before, combs[slide].teeth);
        }
    });
}

#[target_feature(enable = "bmi2")]
fn deal<const T: usize>(words: &[u64], into: &mut [u64]) {
    let combs = &const { Comb::table::<T>() };
    combs::deal_with::<T>(words, into, |word, place, hand| {
        _pext_u64(word, combs[place][hand].teeth) << combs[place][hand].before
    });
}
