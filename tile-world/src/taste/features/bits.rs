//! Logarithms in integers, for weighing evidence the same way on every platform.

use super::samples::MAX_SAMPLES;

/// Evidence is in bits: each doubles the odds. This is one bit, in fixed point.
pub(super) const BIT: i32 = 1 << 16;

/// The base-2 logarithm of a number above 0.
pub(super) const fn log2(number: u32) -> i32 {
    let mut log = number.ilog2() as i32 * BIT;
    // From 1 to 2, with 31 binary places. Squaring it doubles its logarithm, which brings up the next binary digit.
    let mut mantissa = (number as u64) << (31 - number.ilog2());
    let mut digit = BIT / 2;
    while digit > 0 {
        mantissa = (mantissa * mantissa) >> 31;
        if mantissa >> 32 > 0 {
            mantissa /= 2;
            log += digit;
        }
        digit /= 2;
    }
    log
}

/// 2³² halved `bits` times, to within 6%.
pub(super) fn halved(bits: i32) -> u64 {
    let between = (2 * BIT - bits % BIT) as u64;
    (between << 15).checked_shr((bits / BIT) as u32).unwrap_or(0)
}

/// Long enough for every sample, and the few imagined ones of a prior.
static LOG_FACTORIALS: [i32; MAX_SAMPLES + 16] = {
    let mut table = [0; MAX_SAMPLES + 16];
    let mut number = 2;
    while number < table.len() {
        table[number] = table[number - 1] + log2(number as u32);
        number += 1;
    }
    table
};

/// The logarithm of the chance of a run of good and bad outcomes, when their rate is unknown. The rate's prior is what
/// the `imagined` good and bad outcomes would suggest. This is the beta-binomial distribution.
#[inline]
pub(super) fn log_chance(good: u32, bad: u32, imagined: (u32, u32)) -> i32 {
    let log_beta = |good: u32, bad: u32| {
        LOG_FACTORIALS[good as usize] + LOG_FACTORIALS[bad as usize] - LOG_FACTORIALS[(good + bad + 1) as usize]
    };
    log_beta(good + imagined.0, bad + imagined.1) - log_beta(imagined.0, imagined.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_floating_point() {
        let real = |bits: i32| f64::from(bits) / f64::from(BIT);
        for number in (1..2000).chain([u32::MAX]) {
            assert!((real(log2(number)) - f64::from(number).log2()).abs() < 1e-4, "{number}");
        }
        for bits in (0..16 * BIT).step_by(1001) {
            assert!((0.99..1.07).contains(&(halved(bits) as f64 / (32.0 - real(bits)).exp2())), "{bits}");
        }
        // With no prior: one half, then two thirds, then one quarter.
        assert!((real(log_chance(2, 1, (0, 0))) + 12f64.log2()).abs() < 1e-3);
    }
}
