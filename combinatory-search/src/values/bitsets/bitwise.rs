//! `& | ^ << >>` on every value of a row.

use combinatory_core::{Op, Value};

use super::class::Point;
use super::draft::Draft;
use super::kernels::Kernels;
use super::scale::multiply;
use super::set::Row;
use crate::Stop;
use crate::bits::ones;

/// `LOWER[k]` has the places in a word whose number has a 0 as its bit `k`.
const LOWER: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Adds a row to a draft without its class's fraction, each value cut toward zero. Every bitwise move begins so.
pub(super) fn truncate(row: Row, all_words: &[u64], into: &mut Draft) -> Result<(), Stop> {
    let first = Point { class: row.first.class.without_fraction(), ..row.first };
    let words = row.words(all_words);
    let zero = -first.position;
    // -2.25 has the position -3, and is cut to -2.
    into.add_part(first.moved((first != row.first).into()), words, 0, zero - 1)?;
    into.add_part(first, words, zero, i64::MAX)
}

/// Adds `value OP tile` to a draft, for a row of whole values.
pub(super) fn apply(
    row: Row,
    all_words: &[u64],
    op: Op,
    tile: Value,
    kernels: Kernels,
    into: &mut Draft,
) -> Result<(), Stop> {
    let by_the_rules =
        |op: Op, whole: i64| op.apply(whole.into(), tile).expect("no bitwise move overflows").floor() as i64;
    // The tile as the rules cut and clamp it.
    let operand = by_the_rules(Op::Or, 0);
    let count = operand as u32 % 32;
    let first = row.first.position;
    let limit = 1 << if op == Op::ShiftLeft { 31 - count } else { 31 };
    if first < -limit || first + i64::from(row.width) > limit {
        // Some value is clamped, or wraps.
        return row.bits(all_words).try_for_each(|bit| into.add_word(Point::whole(by_the_rules(op, first + bit)), 1));
    }
    if op == Op::ShiftLeft {
        return multiply(row, all_words, 1 << count, kernels, into);
    }
    // A value's high bits say which word it is in, and its low six bits where. The operation treats the two apart.
    row.aligned(all_words).try_for_each(|(whole, word)| {
        let (whole, word) = match op {
            Op::And => (whole & operand, and(word, operand)),
            Op::Or => (whole | (operand & !63), or(word, operand)),
            Op::Xor => (whole ^ (operand & !63), xor(word, operand)),
            _ => (whole >> count, shift_right(word, count)),
        };
        into.add_word(Point::whole(whole), word)
    })
}

/// For each low bit `k` that the tile lacks, the values that have it move down by `2^k`.
fn and(word: u64, tile: i64) -> u64 {
    ones(!tile as u64 & 63).fold(word, |word, k| (word | word >> (1 << k)) & LOWER[k as usize])
}

/// For each low bit `k` of the tile, the values that lack it move up by `2^k`.
fn or(word: u64, tile: i64) -> u64 {
    ones(tile as u64 & 63).fold(word, |word, k| (word | word << (1 << k)) & !LOWER[k as usize])
}

/// For each low bit `k` of the tile, the values that have it and those that lack it change places.
fn xor(word: u64, tile: i64) -> u64 {
    let swap = |word: u64, k| (word & LOWER[k as usize]) << (1 << k) | word >> (1 << k) & LOWER[k as usize];
    ones(tile as u64 & 63).fold(word, swap)
}

/// Each run of `2^count` values is folded onto its first, and those are moved together.
fn shift_right(word: u64, count: u32) -> u64 {
    ones(and(word, -1 << count)).fold(0, |word, place| word | 1 << (place >> count))
}
