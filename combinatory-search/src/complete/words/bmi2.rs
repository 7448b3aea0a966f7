//! Multiplying and dividing a word at a time, with `pdep` and `pext`. This is the crate's only unsafe code, and
//! [`Map::apply`] is its safe twin.

use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
use std::sync::LazyLock;

use super::canvas::{Origin, Surface};
use super::classes::Class;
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
    pub fn apply<'a>(
        self,
        map: Map,
        dense: bool,
        rows: impl Iterator<Item = (Class, &'a [Word])>,
        surface: &mut Surface,
    ) {
        // SAFETY: `self` proves that the processor has the features that the function is compiled for.
        unsafe { apply(map, dense, rows, surface) }
    }
}

/// AMD before Zen 3 (family 0x19), and Hygon, have both instructions but take hundreds of cycles over them.
fn is_microcoded() -> bool {
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    [*b"Auth", *b"Hygo"].contains(&__cpuid(0).ebx.to_le_bytes()) && family < 0x19
}

#[target_feature(enable = "bmi1,bmi2")]
fn apply<'a>(map: Map, dense: bool, rows: impl Iterator<Item = (Class, &'a [Word])>, surface: &mut Surface) {
    // With the factor a constant, the loops over its combs unroll.
    macro_rules! by_factor {
        ($kernel:ident, $factor:ident, $($size:literal)*) => {
            match $factor.size {
                $($size => $kernel::<$size>($factor, rows, surface),)*
                _ => map.apply(rows, surface),
            }
        };
    }
    match map {
        Map::Multiply(factor) if dense => by_factor!(multiply, factor, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16),
        Map::Divide(factor) if dense => by_factor!(divide, factor, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16),
        _ => map.apply(rows, surface),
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
fn multiply<'a, const T: usize>(
    factor: &Factor,
    rows: impl Iterator<Item = (Class, &'a [Word])>,
    surface: &mut Surface,
) {
    for (class, words) in rows {
        let (class, carry) = factor.product(class);
        let origin = surface.origin(class);
        let combs = &const { Comb::table::<T>() }[carry as usize];
        for word in words {
            let spread = &mut surface.bits[origin.place(word.index * T as i32)..][..T];
            for (bits, comb) in spread.iter_mut().zip(combs) {
                *bits |= _pdep_u64(word.bits >> comb.shift, comb.teeth);
            }
        }
    }
}

/// Dividing by `T` deals a word into `T` classes, by remainder.
#[target_feature(enable = "bmi1,bmi2")]
fn divide<'a, const T: usize>(factor: &Factor, rows: impl Iterator<Item = (Class, &'a [Word])>, surface: &mut Surface) {
    for (class, words) in rows {
        let classes = factor.quotients(class);
        let origins: [Origin; T] = std::array::from_fn(|remainder| surface.origin(classes[remainder]));
        for word in words {
            let (index, place) = (word.index.div_euclid(T as i32), word.index.rem_euclid(T as i32));
            for (origin, combs) in origins.iter().zip(&const { Comb::table::<T>() }) {
                let comb = combs[place as usize];
                surface.bits[origin.place(index)] |= _pext_u64(word.bits, comb.teeth) << comb.shift;
            }
        }
    }
}
