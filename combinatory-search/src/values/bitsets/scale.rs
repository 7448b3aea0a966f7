//! Multiplying, dividing and negating every value of some rows.

use super::class::Split;
use super::kernels::Kernels;
use super::set::{Draft, Row};
use crate::Stop;

/// Adds a row times `factor` to a draft.
#[inline(always)]
pub(super) fn multiply(
    row: Row,
    all_words: &[u64],
    factor: u32,
    kernels: Kernels,
    into: &mut Draft,
) -> Result<(), Stop> {
    let first = row.first.times(factor);
    if factor > u64::BITS {
        let product = |whole| Split { whole: first.whole + (whole - row.first.whole) * i64::from(factor), ..first };
        return row.wholes(all_words).try_for_each(|whole| into.add_word(product(whole), 1));
    }
    let (start, space) = into.grow(row.len() * factor as usize)?;
    kernels.spread(factor as usize, row.words(all_words), space);
    into.add_row(first, start..start + ((row.width - 1) * factor / 64) as usize + 1)
}

/// Adds a row over `divisor` to a draft.
#[inline(always)]
pub(super) fn divide(
    row: Row,
    all_words: &[u64],
    divisor: u32,
    kernels: Kernels,
    into: &mut Draft,
) -> Result<(), Stop> {
    let (words, hands) = (row.words(all_words), divisor as usize);
    // With so few values, most hands would be empty.
    if words.len() < hands / 2 && words.iter().map(|word| word.count_ones() as usize).sum::<usize>() < hands / 2 {
        let quotient = |whole| Split { whole, ..row.first }.over(divisor);
        return row.wholes(all_words).try_for_each(|whole| into.add_word(quotient(whole), 1));
    }
    let hand_len = words.len().div_ceil(hands);
    let (start, space) = into.grow(hands * hand_len)?;
    kernels.deal(hands, words, space);

    let (mut whole, mut remainder) =
        (row.first.whole.div_euclid(divisor.into()), row.first.whole.rem_euclid(divisor.into()) as u32);
    for start in (0..hands).map(|hand| start + hand * hand_len) {
        into.add_row(
            Split { whole, class: row.first.class.with_remainder(remainder, divisor) },
            start..start + hand_len,
        )?;
        (whole, remainder) = if remainder + 1 == divisor { (whole + 1, 0) } else { (whole, remainder + 1) };
    }
    Ok(())
}

/// Adds the negatives of a row to a draft: the same bits, from the other end.
pub(super) fn negate(row: Row, all_words: &[u64], into: &mut Draft) -> Result<(), Stop> {
    let (start, space) = into.grow(row.len())?;
    space.iter_mut().zip(row.words(all_words).iter().rev()).for_each(|(into, word)| *into = word.reverse_bits());
    let last_bit = Split { whole: row.first.whole + 64 * row.len() as i64 - 1, ..row.first };
    into.add_row(last_bit.negated(), start..start + row.len())
}
