//! Applying an operation to a whole set, with instructions that every processor has.

use super::canvas::{Claims, Surface};
use super::classes::{Class, Classes};
use super::factor::Factor;
use super::set::{Word, WordSet};
use crate::bits::ones;

/// What is done to every value of a set.
#[derive(Clone, Copy, Debug)]
pub(super) enum Map<'a> {
    Add(i32),
    Multiply(&'a Factor),
    Divide(&'a Factor),
    /// With the class of one minus each fraction.
    Negate(&'a [Class]),
}

impl Map<'_> {
    /// Claims every word that [`Map::apply`] may touch.
    #[inline(always)]
    pub fn claim(self, set: &WordSet, claims: &mut Claims) {
        let rows = set.rows.iter().map(|row| (row.class, row.first, row.last));
        match self {
            Self::Add(amount) => {
                let words = amount >> 6;
                rows.for_each(|(class, first, last)| claims.claim(class, first + words, last + words + 1));
            }
            Self::Multiply(factor) => rows.for_each(|(class, first, last)| {
                claims.claim(factor.product(class).0, first * factor.size, (last + 1) * factor.size - 1);
            }),
            Self::Divide(factor) => rows.for_each(|(class, first, last)| {
                let (first, last) = (first.div_euclid(factor.size), last.div_euclid(factor.size));
                factor.quotients(class).iter().for_each(|&class| claims.claim(class, first, last));
            }),
            Self::Negate(opposites) => {
                rows.for_each(|(class, first, last)| claims.claim(opposites[usize::from(class)], !last, !first + 1));
            }
        }
    }

    /// ORs the image of some words into the surface.
    #[inline(always)]
    pub fn apply(self, words: &[Word], surface: &mut Surface) {
        let packing = surface.packing;
        match self {
            Self::Add(amount) => {
                words.iter().for_each(|word| add(amount, packing.class(word), packing.index(word), word.bits, surface));
            }
            Self::Multiply(factor) => multiply(factor, words, surface),
            Self::Divide(factor) => divide(factor, words, surface),
            Self::Negate(opposites) => words.iter().for_each(|word| {
                // `-(w + f)` is `(-w - 1) + (1 - f)`, and the 1 carries when `f` is zero.
                let (class, index) = (packing.class(word), packing.index(word));
                let carry = (class == Classes::WHOLE).into();
                add(carry, opposites[usize::from(class)], !index, word.bits.reverse_bits(), surface);
            }),
        }
    }
}

/// Adding slides a word across at most one border.
#[inline(always)]
fn add(amount: i32, class: Class, index: i32, bits: u64, surface: &mut Surface) {
    let (whole_words, shift) = (amount >> 6, amount as u32 % 64);
    let (turned, carried) = (bits.rotate_left(shift), !(u64::MAX << shift));
    let place = surface.origin(class).place(index + whole_words);
    // One check in place of two.
    assert!(place < surface.bits.len().saturating_sub(1));
    surface.bits[place + 1] |= turned & carried;
    surface.bits[place] |= turned & !carried;
}

#[inline(always)]
fn multiply(factor: &Factor, words: &[Word], surface: &mut Surface) {
    for word in words {
        let (class, carry) = factor.product(surface.packing.class(word));
        let (origin, index) = (surface.origin(class), surface.packing.index(word));
        for bit in ones(word.bits) {
            let whole = (index * 64 + bit) * factor.size + carry;
            surface.bits[origin.place(whole >> 6)] |= 1 << (whole & 63);
        }
    }
}

#[inline(always)]
fn divide(factor: &Factor, words: &[Word], surface: &mut Surface) {
    // Exact for what it is used on: numbers under `64t`, with `t` at most 2¹².
    let reciprocal = (1u64 << 32) / factor.size as u64 + 1;
    for word in words {
        let (classes, index) = (factor.quotients(surface.packing.class(word)), surface.packing.index(word));
        let (index, place) = (index.div_euclid(factor.size), index.rem_euclid(factor.size));
        for number in ones(word.bits).map(|bit| (place * 64 + bit) as u64) {
            let quotient = (number * reciprocal) >> 32;
            let remainder = number - quotient * factor.size as u64;
            surface.bits[surface.origin(classes[remainder as usize]).place(index)] |= 1 << quotient;
        }
    }
}
