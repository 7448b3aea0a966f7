//! Multiplying and dividing a word at a time, with `pdep` and `pext`. This is the crate's only unsafe code, and
//! [`Map::apply`] is its safe twin.

use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
use std::sync::LazyLock;

use super::canvas::Surface;
use super::factor::Factor;
use super::kernels::Map;
use super::set::Word;

/// Proof that the processor has BMI1 and BMI2: only [`Bmi2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bmi2(());

impl Bmi2 {
    pub fn detect() -> Option<Self> {
        // Asking can cost a trip to the hypervisor, and the answer never changes.
        static WORTHWHILE: LazyLock<bool> =
            LazyLock::new(|| is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") && !is_microcoded());
        WORTHWHILE.then_some(Self(()))
    }

    /// Does what [`Map::apply`] does. `dense` says that the words hold enough values for combs to pay.
    #[allow(unsafe_code)]
    pub fn apply(self, map: Map, dense: bool, words: &[Word], surface: &mut Surface) {
        // SAFETY: `self` proves that the processor has the features that the function is compiled for.
        unsafe { apply(map, dense, words, surface) }
    }
}

/// AMD before Zen 3 (family 0x19), and Hygon, have both instructions but take hundreds of cycles over them.
fn is_microcoded() -> bool {
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    [*b"Auth", *b"Hygo"].contains(&__cpuid(0).ebx.to_le_bytes()) && family < 0x19
}

#[target_feature(enable = "bmi1,bmi2")]
fn apply(map: Map, dense: bool, words: &[Word], surface: &mut Surface) {
    // With the factor a constant, the loops over its combs unroll.
    macro_rules! by_factor {
        ($kernel:ident, $factor:ident, $($size:literal)*) => {
            match $factor.size {
                $($size => $kernel::<$size>($factor, words, surface),)*
                _ => map.apply(words, surface),
            }
        };
    }
    match map {
        Map::Multiply(factor) if dense => by_factor!(multiply, factor, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16),
        Map::Divide(factor) if dense => by_factor!(divide, factor, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16),
        _ => map.apply(words, surface),
    }
}

/// Bits that are a factor apart, and how far the bits that go with them are shifted.
#[derive(Clone, Copy, Debug)]
struct Comb {
    teeth: u64,
    shift: u32,
}

impl Comb {
    /// Take `T` words in a row, as the numbers `0..64T`. The comb at `[r][w]` has the numbers of word `w` that leave the
    /// remainder `r`, and its shift is the first of them over `T`.
    const fn table<const T: usize>() -> [[Self; T]; T] {
        let mut table = [[Self { teeth: 0, shift: 0 }; T]; T];
        let mut number = 64 * T;
        while number > 0 {
            number -= 1;
            let comb = &mut table[number % T][number / 64];
            *comb = Self { teeth: comb.teeth | 1 << (number % 64), shift: (number / T) as u32 };
        }
        table
    }
}

/// Multiplying by `T` spreads a word over `T` words.
#[target_feature(enable = "bmi1,bmi2")]
fn multiply<const T: usize>(factor: &Factor, words: &[Word], surface: &mut Surface) {
    let packing = surface.packing;
    for word in words {
        let (class, carry) = factor.product(packing.class(word));
        let place = surface.origin(class).place(packing.index(word) * T as i32);
        for (bits, comb) in surface.bits[place..][..T].iter_mut().zip(&const { Comb::table::<T>() }[carry as usize]) {
            *bits |= _pdep_u64(word.bits >> comb.shift, comb.teeth);
        }
    }
}

/// Dividing by `T` deals a word into `T` classes, by remainder. Finding those is worth doing only once a row.
#[target_feature(enable = "bmi1,bmi2")]
fn divide<const T: usize>(factor: &Factor, words: &[Word], surface: &mut Surface) {
    let (packing, mut words) = (surface.packing, words.iter().peekable());
    while let Some(class) = words.peek().map(|word| packing.class(word)) {
        let classes = factor.quotients(class);
        let origins: [_; T] = std::array::from_fn(|remainder| surface.origin(classes[remainder]));
        while let Some(word) = words.next_if(|word| packing.class(word) == class) {
            let (index, place) = (packing.index(word).div_euclid(T as i32), packing.index(word).rem_euclid(T as i32));
            for (origin, combs) in origins.iter().zip(&const { Comb::table::<T>() }) {
                let comb = combs[place as usize];
                surface.bits[origin.place(index)] |= _pext_u64(word.bits, comb.teeth) << comb.shift;
            }
        }
    }
}
