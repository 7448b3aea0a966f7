//! Small helpers for words and whole numbers.

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The greatest common divisor, for tables that the compiler fills. `num_integer::gcd` is not `const`.
pub(crate) const fn const_gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { const_gcd(b, a % b) }
}
