//! Doubles in runs of 64.
//!
//! Adding a whole tile mostly keeps a double's fraction, so the values of a search come in families that differ only
//! in the low six bits of their whole part. One word holds such a family. That makes the set several times smaller,
//! and the next value that a search looks up is often in a cache line that it has just used.

/// Doubles from 2⁵⁸ on are multiples of 64.
const ALL_MULTIPLES: f64 = (1u64 << 58) as f64;

/// The doubles that are `base` moved away from zero by the place of a set bit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub base: f64,
    pub bits: u64,
}

impl Run {
    /// The run of one value. Taking part of the whole part off a double is exact.
    #[inline(always)]
    pub fn of(value: f64) -> Self {
        let size = value.abs();
        let bit = if size < ALL_MULTIPLES { size } else { ALL_MULTIPLES } as i64 & 63;
        Self { base: (size - bit as f64).copysign(value), bits: 1 << bit }
    }

    #[inline]
    pub fn value(self, bit: i32) -> f64 {
        (self.base.abs() + f64::from(bit)).copysign(self.base)
    }

    #[inline]
    pub fn values(self) -> impl Iterator<Item = f64> {
        crate::bits::ones(self.bits).map(move |bit| self.value(bit))
    }

    /// The least and the greatest value of a run that is not empty.
    #[inline]
    pub fn ends(self) -> [f64; 2] {
        let [near, far] = [self.bits.trailing_zeros(), self.bits.ilog2()].map(|bit| self.value(bit as i32));
        if self.base.is_sign_negative() { [far, near] } else { [near, far] }
    }

    /// Whether the two differ only in the fraction of their bases, so that their values alternate.
    pub fn interleaves(self, other: Self) -> bool {
        self.base.trunc().to_bits() == other.base.trunc().to_bits()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_double_comes_back_bit_for_bit() {
        let powers = (-1074..1024).map(|power| 2f64.powi(power / 2) * 2f64.powi(power - power / 2));
        let sizes = powers.flat_map(|power| [power.next_down(), power, power.next_up(), power / 3.0, power + 63.0]);
        for value in sizes.chain([0.0, f64::INFINITY]).flat_map(|size| [size, -size]) {
            assert!(Run::of(value).values().map(f64::to_bits).eq([value.to_bits()]), "{value:e}");
        }
    }
}
