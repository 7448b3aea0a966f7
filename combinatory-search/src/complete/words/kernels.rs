//! The four operations, on 64 values at a time.

use combinatory_core::Op;

use super::canvas::Canvas;
use super::classes::{Class, Effect};
use super::{CENTRE, Word};

/// Which instructions spread and gather bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernels {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Bmi2(bmi2::Available),
}

impl Kernels {
    /// The quickest on this processor.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = bmi2::Available::detect() {
            return Self::Bmi2(proof);
        }
        Self::Portable
    }

    /// Inks `value OP tile` for every value in `words`.
    pub fn apply(self, op: Op, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
        match self {
            Self::Portable => apply(OneByOne, op, effect, words, canvas),
            #[cfg(target_arch = "x86_64")]
            Self::Bmi2(proof) => proof.apply(op, effect, words, canvas),
        }
    }
}

/// Moving bits to and from the teeth of a comb, which are `gap` apart from bit 0 on.
trait Comb: Copy {
    /// Puts bit `n` on tooth `n`.
    fn spread(self, bits: u64, teeth: u64, gap: i32) -> u64;
    /// Puts the bit on tooth `n` at bit `n`.
    fn gather(self, bits: u64, teeth: u64, gap: i32) -> u64;
}

#[derive(Clone, Copy)]
struct OneByOne;

impl Comb for OneByOne {
    #[inline(always)]
    fn spread(self, bits: u64, _: u64, gap: i32) -> u64 {
        ones(bits).map(|bit| bit * gap).take_while(|&tooth| tooth < 64).fold(0, |spread, tooth| spread | 1 << tooth)
    }

    #[inline(always)]
    fn gather(self, bits: u64, teeth: u64, gap: i32) -> u64 {
        ones(bits & teeth).fold(0, |gathered, tooth| gathered | 1 << (tooth / gap))
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
fn apply(comb: impl Comb, op: Op, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
    match op {
        Op::Add => add(effect.tile, words, canvas),
        Op::Subtract => add(-effect.tile, words, canvas),
        Op::Multiply | Op::Divide if effect.tile == 1 => words.iter().for_each(|&word| canvas.ink(word)),
        Op::Multiply => multiply(comb, effect, words, canvas),
        Op::Divide => divide(comb, effect, words, canvas),
        _ => unreachable!("bitwise bags are searched on sorted lists"),
    }
}

/// Adding slides a word, across at most one border.
#[inline(always)]
fn add(amount: i32, words: &[Word], canvas: &mut Canvas) {
    for word in words {
        ink_at(canvas, word.class, word.index * 64 + amount, word.bits);
    }
}

/// Multiplying by `t` spreads a word over `t` words. Each turn of the loop makes one that is not empty.
#[inline(always)]
fn multiply(comb: impl Comb, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
    let (gap, teeth) = teeth_of(effect.tile);
    for word in words {
        let landing = effect.products[usize::from(word.class.id)];
        let (first, mut bits) = signed(word, effect.tile);
        let origin = first * gap + landing.whole + CENTRE;
        while bits != 0 {
            let lowest = bits.trailing_zeros();
            let position = origin + lowest as i32 * gap;
            let offset = position as u32 % 64;
            let spread = comb.spread(bits >> lowest, teeth, gap) << offset;
            canvas.ink(Word { bits: spread, index: position >> 6, class: landing.class });
            bits &= u64::MAX.unbounded_shl(lowest + (teeth << offset).count_ones());
        }
    }
}

/// Dividing by `t` deals a word into `t` classes, by remainder. Each turn of the loop deals one that is not empty.
#[inline(always)]
fn divide(comb: impl Comb, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
    let (gap, teeth) = teeth_of(effect.tile);
    for word in words {
        let landings = &effect.quotients[usize::from(word.class.id) * gap as usize..][..gap as usize];
        let (first, mut bits) = signed(word, effect.tile);
        while bits != 0 {
            let lowest = bits.trailing_zeros();
            let whole = first + lowest as i32;
            let landing = landings[whole.rem_euclid(gap) as usize];
            let position = whole.div_euclid(gap) + landing.whole + CENTRE;
            ink_at(canvas, landing.class, position, comb.gather(bits >> lowest, teeth, gap));
            bits &= !(teeth << lowest);
        }
    }
}

/// Inks `bits` so that bit 0 falls at `position`, counted in bits from the word of index 0.
#[inline(always)]
fn ink_at(canvas: &mut Canvas, class: Class, position: i32, bits: u64) {
    let (index, slid) = (position >> 6, u128::from(bits) << (position as u32 % 64));
    canvas.ink(Word { bits: slid as u64, index, class });
    canvas.ink(Word { bits: (slid >> 64) as u64, index: index + 1, class });
}

/// The whole part of bit 0, and the bits. For a negative tile each whole part `w` is first turned into `-w - 1`.
#[inline(always)]
fn signed(word: &Word, tile: i32) -> (i32, u64) {
    if tile > 0 { (word.first(), word.bits) } else { (!(word.first() + 63), word.bits.reverse_bits()) }
}

#[inline(always)]
fn teeth_of(tile: i32) -> (i32, u64) {
    (tile.abs(), (0..64).step_by(tile.unsigned_abs() as usize).fold(0, |teeth, tooth| teeth | 1 << tooth))
}

/// `pdep` and `pext` do in one instruction what [`OneByOne`] loops for. This is the crate's only unsafe code.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod bmi2 {
    use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
    use std::sync::LazyLock;

    use super::{Canvas, Comb, Effect, Op, Word};

    /// Proof that the processor has BMI1, BMI2 and POPCNT: only [`Available::detect`] makes one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Available(());

    impl Available {
        pub fn detect() -> Option<Self> {
            // Asking can cost a trip to the hypervisor, and the answer never changes.
            static WORTHWHILE: LazyLock<bool> = LazyLock::new(|| {
                is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
                    && !is_microcoded()
            });
            WORTHWHILE.then_some(Self(()))
        }

        pub fn apply(self, op: Op, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
            #[target_feature(enable = "bmi1,bmi2,popcnt")]
            fn apply(proof: Available, op: Op, effect: &Effect, words: &[Word], canvas: &mut Canvas) {
                super::apply(proof, op, effect, words, canvas);
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { apply(self, op, effect, words, canvas) }
        }
    }

    /// AMD before Zen 3 (family 0x19), and Hygon, have both instructions but take hundreds of cycles over them.
    fn is_microcoded() -> bool {
        let signature = __cpuid(1).eax;
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        [*b"Auth", *b"Hygo"].contains(&__cpuid(0).ebx.to_le_bytes()) && family < 0x19
    }

    impl Comb for Available {
        #[inline(always)]
        fn spread(self, bits: u64, teeth: u64, _: i32) -> u64 {
            // SAFETY: `self` proves that the processor has BMI2.
            unsafe { _pdep_u64(bits, teeth) }
        }

        #[inline(always)]
        fn gather(self, bits: u64, teeth: u64, _: i32) -> u64 {
            // SAFETY: `self` proves that the processor has BMI2.
            unsafe { _pext_u64(bits, teeth) }
        }
    }
}
