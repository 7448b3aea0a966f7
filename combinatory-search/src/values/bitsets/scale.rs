//! Multiplying, dividing and negating every value of a row. Each function adds its result to a draft.

use super::class::Point;
use super::draft::Draft;
use super::kernels::{Kernels, LARGEST_FACTOR};
use super::set::Row;
use crate::Stop;

/// Where the words of a row are.
type Source<'a> = Option<&'a [u64]>;
/// In the very draft that is being added to.
const DRAFT: Source = None;

#[inline(always)]
pub(super) fn multiply(row: Row, words: &[u64], factor: u32, kernels: Kernels, into: &mut Draft) -> Result<(), Stop> {
    let (class, factor) = row.first.class.cancel(factor);
    let first = Point { class, ..row.first };
    if factor == 1 {
        return into.add_copy(Row { first, ..row }, words);
    }
    let first = first.times(factor);
    if factor > u64::BITS {
        return row.bits(words).try_for_each(|bit| into.add_word(first.moved(bit * i64::from(factor)), 1));
    }
    let (written, space) = into.grow(row.len() * factor as usize)?;
    space.fill(0);
    kernels.spread(factor as usize, row.words(words), 0, space);
    let start = written.len();
    into.add_row(first, start..start + ((row.width - 1) * factor / 64) as usize + 1)
}

/// Divides by the product of some primes.
#[inline(always)]
pub(super) fn divide(row: Row, words: &[u64], primes: &[u32], kernels: Kernels, into: &mut Draft) -> Result<(), Stop> {
    divide_from(row, Some(words), primes, kernels, into)
}

fn divide_from(mut row: Row, source: Source, primes: &[u32], kernels: Kernels, into: &mut Draft) -> Result<(), Stop> {
    for (at, &prime) in primes.iter().enumerate() {
        let Some(class) = row.first.class.over_in_place(prime) else {
            return match &primes[at + 1..] {
                [] => deal(row, source, prime, kernels, into, |hand, into| into.push(hand)),
                rest => {
                    deal(row, source, prime, kernels, into, |hand, into| divide_from(hand, DRAFT, rest, kernels, into))
                }
            };
        };
        row.first.class = class;
    }
    if let Some(words) = source { into.add_copy(row, words) } else { into.push(row) }
}

/// Gives the same values in rows of a coarser grain, or of the grain 1 if they have it.
pub(super) fn coarsen(row: Row, words: &[u64], kernels: Kernels, into: &mut Draft) -> Result<(), Stop> {
    let grain = row.first.class.grain();
    if grain == 1 {
        return into.add_copy(row, words);
    }
    let factor = (2..=LARGEST_FACTOR).rfind(|&factor| grain.is_multiple_of(factor)).unwrap_or(grain);
    let first = Point { class: row.first.class.with_grain(grain / factor), ..row.first };
    deal(Row { first, ..row }, Some(words), factor, kernels, into, |hand, into| into.push(hand))
}

/// Divides a row and keeps its grain. The words of the result go into the draft, and its rows to `take`.
#[inline(always)]
fn deal(
    row: Row,
    source: Source,
    divisor: u32,
    kernels: Kernels,
    into: &mut Draft,
    mut take: impl FnMut(Row, &mut Draft) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let hands = divisor as usize;
    let words = row.words(source.unwrap_or(into.rows().words));
    if divisor > LARGEST_FACTOR && words.iter().map(|word| word.count_ones()).sum::<u32>() < divisor / 2 {
        // Most hands would be empty, so each value is made a row of its own.
        let bits: Vec<i64> = Row { start: 0, ..row }.bits(words).collect();
        for bit in bits {
            let (written, space) = into.grow(1)?;
            space[0] = 1;
            take(Row { first: row.first.moved(bit).over(divisor), width: 1, start: written.len() as u32 }, into)?;
        }
        return Ok(());
    }
    let hand_len = row.len().div_ceil(hands);
    let (written, space) = into.grow(hands * hand_len)?;
    kernels.deal(hands, row.words(source.unwrap_or(written)), space);

    let start = written.len();
    let Point { position, class } = row.first;
    let (mut position, mut remainder) =
        (position.div_euclid(divisor.into()), position.rem_euclid(divisor.into()) as u32);
    for start in (0..hands).map(|hand| start + hand * hand_len) {
        let first = Point { position, class: class.with_remainder(remainder, divisor) };
        if let Some(hand) = Row::trimmed(first, into.rows().words, start..start + hand_len) {
            take(hand, into)?;
        }
        remainder += 1;
        if remainder == divisor {
            remainder = 0;
            position += 1;
        }
    }
    Ok(())
}

/// The negatives of a row are the same bits, from the other end.
pub(super) fn negate(row: Row, words: &[u64], into: &mut Draft) -> Result<(), Stop> {
    let (written, space) = into.grow(row.len())?;
    for (into, word) in space.iter_mut().zip(row.words(words).iter().rev()) {
        *into = word.reverse_bits();
    }
    let start = written.len();
    into.add_row(row.first.moved(64 * row.len() as i64 - 1).negated(), start..start + row.len())
}
