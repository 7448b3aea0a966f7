//! Doubles in runs of 64.
//!
//! Adding a whole tile mostly keeps a double's fraction, so the values of a search come in families that differ only
//! in the low six bits of their whole part. One word holds such a family. That makes the set several times smaller,
//! and the next value that a search looks up is often in a cache line that it has just used.

/// By a double's sign and exponent, where those six bits begin. A double under 64 or over 2⁵³ does not store them all,
/// and gives the nearest six that it does.
static PLACES: [u8; 1 << 12] = {
    let (mut places, mut top) = ([0; 1 << 12], 0);
    while top < places.len() {
        let units = 1075usize.saturating_sub(top % 2048);
        places[top] = if units < 46 { units as u8 } else { 46 };
        top += 1;
    }
    places
};

#[inline(always)]
fn place(value: f64) -> u8 {
    PLACES[(value.to_bits() >> 52) as usize]
}

/// The doubles that are `base`, with the place of a set bit written into its six bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub base: f64,
    pub bits: u64,
}

impl Run {
    /// The run of one value.
    #[inline(always)]
    pub fn of(value: f64) -> Self {
        let bit = value.to_bits() >> place(value) & 63;
        Self { base: f64::from_bits(value.to_bits() ^ bit << place(value)), bits: 1 << bit }
    }

    #[inline]
    pub fn value(self, bit: i32) -> f64 {
        f64::from_bits(self.base.to_bits() | (bit as u64) << place(self.base))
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

    /// The same for all runs whose values alternate, and no less than any of those values.
    pub fn ceiling(self) -> f64 {
        let bits = self.base.to_bits();
        let low = (64 << place(self.base)) - 1;
        let is_at_top = self.base.is_sign_negative() || self.base.is_infinite();
        f64::from_bits(if is_at_top { bits & !low } else { bits | low })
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
            assert!(value <= Run::of(value).ceiling(), "{value:e}");
        }
    }
}
