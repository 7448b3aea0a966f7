//! The check at the end of a code, which works as an IBAN's does.
//!
//! Read as one number in base 62, a whole code is a multiple of [`PRIME`]. A wrong character changes that number by
//! d·62ⁱ, and a swap by d·62ⁱ·(62ᵏ − 1), where 0 < |d| < 62. Neither is a multiple of the prime unless 62ᵏ leaves 1.

use super::ALPHABET;

const BASE: u32 = ALPHABET.len() as u32;
/// Any other damage passes with odds of one in 62⁴, about 15 million.
const LEN: u32 = 4;
/// The largest safe prime under 62⁴. Since it is safe, 62ᵏ first leaves 1 at a k of millions, longer than any code.
const PRIME: u32 = 14_775_947;

pub(super) fn append(symbols: &mut Vec<u8>) {
    let check = (PRIME - remainder(symbols.iter().copied().chain([0; LEN as usize]))) % PRIME;
    symbols.extend((0..LEN).rev().map(|place| (check / BASE.pow(place) % BASE) as u8));
}

/// What comes before the check, if the check holds.
pub(super) fn strip(symbols: &[u8]) -> Option<&[u8]> {
    let body = &symbols[..symbols.len().checked_sub(LEN as usize)?];
    (remainder(symbols.iter().copied()) == 0).then_some(body)
}

fn remainder(symbols: impl Iterator<Item = u8>) -> u32 {
    symbols.fold(0, |rest, symbol| (rest * BASE + u32::from(symbol)) % PRIME)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    #[test]
    fn no_two_places_in_a_code_weigh_the_same() {
        assert!((2..=PRIME.isqrt()).all(|factor| !PRIME.is_multiple_of(factor)) && PRIME < BASE.pow(LEN));
        let powers = std::iter::successors(Some(BASE), |power| Some(power * BASE % PRIME));
        assert!(powers.take(Level::MAX_BYTES).all(|power| power != 1));
    }
}
