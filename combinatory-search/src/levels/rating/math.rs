//! `exp` and `ln` that give the same bits everywhere. The platform's own differ in the last place, and a rating decides
//! which level a seed gives. These use only `+ - * /`, which IEEE 754 fixes.

use std::f64::consts::{LN_2, SQRT_2};

const MANTISSA_BITS: u32 = 52;
const EXPONENT_BIAS: i64 = 1023;

/// e to the power of `x`, which is held to ±700.
pub(crate) fn exp(x: f64) -> f64 {
    let x = x.clamp(-700.0, 700.0);
    let doublings = (x / LN_2 + 0.5).floor();
    let rest = x - doublings * LN_2;
    let series = (1..=11).rev().fold(1.0, |sum, term| 1.0 + sum * rest * (1.0 / f64::from(term)));
    series * f64::from_bits(((doublings as i64 + EXPONENT_BIAS) as u64) << MANTISSA_BITS)
}

/// The natural logarithm of `x`, which is held to the positive normal numbers.
pub(crate) fn ln(x: f64) -> f64 {
    let bits = x.clamp(f64::MIN_POSITIVE, f64::MAX).to_bits();
    let doublings = ((bits >> MANTISSA_BITS) as i64 - EXPONENT_BIAS) as f64;
    let mantissa = f64::from_bits(bits & ((1 << MANTISSA_BITS) - 1) | 1f64.to_bits());
    let (doublings, mantissa) =
        if mantissa > SQRT_2 { (doublings + 1.0, mantissa / 2.0) } else { (doublings, mantissa) };
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let series = (0..8).rev().fold(0.0, |sum, term| 1.0 / f64::from(2 * term + 1) + sum * ratio * ratio);
    doublings * LN_2 + 2.0 * ratio * series
}

#[cfg(test)]
mod tests {
    #[test]
    fn they_agree_with_the_platform() {
        for x in (-3000..3000).map(|step| f64::from(step) / 37.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-12, "exp {x}");
            assert!((super::ln(x.exp()) - x).abs() < 1e-12, "ln {x}");
        }
    }
}
