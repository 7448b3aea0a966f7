//! Applying an operation to a whole set, with instructions that every processor has.

use smallvec::SmallVec;

use super::canvas::{Canvas, Origin, Surface};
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
    pub fn claim(self, set: &WordSet, canvas: &mut Canvas) {
        let rows = set.rows.iter().map(|row| (row.class, row.first, row.last));
        match self {
            Self::Add(amount) => {
                let words = amount >> 6;
                rows.for_each(|(class, first, last)| canvas.claim(class, first + words, last + words + 1));
            }
            Self::Multiply(factor) => rows.for_each(|(class, first, last)| {
                canvas.claim(factor.product(class).0, first * factor.size, (last + 1) * factor.size - 1);
            }),
            Self::Divide(factor) => rows.for_each(|(class, first, last)| {
                let (first, last) = (first.div_euclid(factor.size), last.div_euclid(factor.size));
                factor.quotients(class).iter().for_each(|&class| canvas.claim(class, first, last));
            }),
            Self::Negate(opposites) => {
                rows.for_each(|(class, first, last)| canvas.claim(opposites[usize::from(class)], !last, !first + 1));
            }
        }
    }

    /// ORs the image of some rows into the surface.
    #[inline(always)]
    pub fn apply<'a>(self, rows: impl Iterator<Item = (Class, &'a [Word])>, surface: &mut Surface) {
        for (class, words) in rows {
            match self {
                Self::Add(amount) => add(amount, words.iter().copied(), surface.origin(class), surface.bits),
                Self::Multiply(factor) => multiply(factor, class, words, surface),
                Self::Divide(factor) => divide(factor, class, words, surface),
                Self::Negate(opposites) => {
                    // `-(w + f)` is `(-w - 1) + (1 - f)`, and the 1 carries when `f` is zero.
                    let mirrored = words.iter().map(|word| Word { bits: word.bits.reverse_bits(), index: !word.index });
                    let origin = surface.origin(opposites[usize::from(class)]);
                    add((class == Classes::WHOLE).into(), mirrored, origin, surface.bits);
                }
            }
        }
    }
}

/// Adding slides each word across at most one border.
#[inline(always)]
fn add(amount: i32, words: impl Iterator<Item = Word>, origin: Origin, bits: &mut [u64]) {
    let (whole_words, shift) = (amount >> 6, amount as u32 % 64);
    let carried = !(u64::MAX << shift);
    for word in words {
        let (place, turned) = (origin.place(word.index + whole_words), word.bits.rotate_left(shift));
        bits[place + 1] |= turned & carried;
        bits[place] |= turned & !carried;
    }
}

#[inline(always)]
fn multiply(factor: &Factor, class: Class, words: &[Word], surface: &mut Surface) {
    let (class, carry) = factor.product(class);
    let origin = surface.origin(class);
    for word in words {
        for bit in ones(word.bits) {
            let whole = (word.index * 64 + bit) * factor.size + carry;
            surface.bits[origin.place(whole >> 6)] |= 1 << (whole & 63);
        }
    }
}

#[inline(always)]
fn divide(factor: &Factor, class: Class, words: &[Word], surface: &mut Surface) {
    let origins: SmallVec<[Origin; 32]> = factor.quotients(class).iter().map(|&class| surface.origin(class)).collect();
    // Exact for what it is used on: numbers under `64t`, with `t` at most 2¹².
    let reciprocal = (1u64 << 32) / factor.size as u64 + 1;
    for word in words {
        let (index, place) = (word.index.div_euclid(factor.size), word.index.rem_euclid(factor.size));
        for number in ones(word.bits).map(|bit| (place * 64 + bit) as u64) {
            let quotient = (number * reciprocal) >> 32;
            let remainder = number - quotient * factor.size as u64;
            surface.bits[origins[remainder as usize].place(index)] |= 1 << quotient;
        }
    }
}
