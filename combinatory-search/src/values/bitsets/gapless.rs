//! Finding where the answer has no gaps, and leaving out the rows that [can only end there](crate::values::settled).

use std::collections::BTreeMap;

use num_integer::Integer;

use super::ROW_WORK;
use super::found::{Found, Strip};
use super::set::{Row, Rows};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::values::settled::{LARGEST_DENOMINATOR, Moves, Settled, Stretch};

/// Denominators, ascending, each with a stretch in which `found` has every multiple of one over it.
pub(super) fn stretches(found: &Found, meter: &Meter) -> Result<Vec<(u32, Stretch)>, Stop> {
    // For each denominator, the stretch that all of its classes fill.
    let mut filled = BTreeMap::new();
    for (&denominator, strips) in found.range(..=LARGEST_DENOMINATOR) {
        let strips: Vec<&Strip> = strips.iter().collect();
        meter.spend(strips.iter().map(|strip| ROW_WORK + strip.words.len() as u64).sum())?;
        let mut classes = 0;
        let mut stretch = Stretch::ALL;
        for strips in strips.chunk_by(|a, b| a.class == b.class) {
            classes += 1;
            stretch = stretch.and(longest_run(strips));
        }
        let mut tops = (0..denominator).filter(|top| top.gcd(&denominator) == 1);
        if !stretch.is_empty() && tops.nth(classes).is_none() {
            filled.insert(denominator, stretch);
        }
    }
    // The multiples of 1/6 are the sixths, the thirds, the halves and the whole numbers.
    let with_divisors = |denominator: u32| {
        let divisors = (1..=denominator).filter(|&divisor| denominator.is_multiple_of(divisor));
        divisors.fold(Stretch::ALL, |all, divisor| all.and(filled.get(&divisor).copied().unwrap_or(Stretch::NONE)))
    };
    let stretches = filled.keys().map(|&denominator| (denominator, with_divisors(denominator)));
    Ok(stretches.filter(|(_, stretch)| !stretch.is_empty()).collect())
}

/// The longest stretch in which a class lacks no value, given its strips in order. Runs of bits within one word are too
/// short to matter.
fn longest_run(strips: &[&Strip]) -> Stretch {
    let (mut longest, mut run) = (0..0, 0..0);
    for strip in strips {
        for (&word, first) in strip.words.iter().zip((64 * strip.first..).step_by(64)) {
            let start = if run.end == first { run.start } else { first };
            run = start..first + i64::from(word.trailing_ones());
            if run.end - run.start > longest.end - longest.start {
                longest = run.clone();
            }
            if word != u64::MAX {
                run = first + 64 - i64::from(word.leading_ones())..first + 64;
            }
        }
    }
    // A value lies between its position and the next.
    Stretch::new(longest.start, longest.end - 1)
}

/// Rows without the words that `moves` take to nothing but settled values. They are listed in `into`.
/// Most searches have nothing settled, and never ask for the moves.
pub(super) fn unsettled<'a>(
    rows: Rows<'a>,
    moves: impl FnOnce() -> Moves,
    after: Settled,
    into: &'a mut Held<Row>,
) -> Result<Rows<'a>, Stop> {
    if after.is_empty() {
        return Ok(rows);
    }
    let moves = moves();
    into.clear();
    let mut denominator = 0;
    let mut stretch = Stretch::NONE;
    for &row in rows.rows {
        if denominator != row.first.class.denominator() {
            denominator = row.first.class.denominator();
            stretch = after.before(moves, denominator);
        }
        // The bits from `from` up to `to` are settled.
        let bit = |whole: i32| i64::from(whole) * i64::from(row.first.class.grain()) - row.first.position;
        let (from, to, width) = (bit(stretch.least), bit(stretch.most), i64::from(row.width));
        let head = from.clamp(0, width);
        let skipped = if to >= width { width } else { to.max(0) & !63 };
        let head = (head + 63) & !63;
        if head >= skipped {
            into.push(row)?;
            continue;
        }
        if head > 0 {
            into.push(Row { width: head as u32, ..row })?;
        }
        if skipped < width {
            let first = row.first.moved(skipped);
            let start = row.start + (skipped / 64) as u32;
            into.push(Row { first, width: (width - skipped) as u32, start })?;
        }
    }
    Ok(Rows { rows: into, ..rows })
}

#[cfg(test)]
mod tests {
    use combinatory_core::Value;

    use super::*;
    use crate::Options;
    use crate::budget::memory::Loan;
    use crate::values::bitsets::class::Point;

    /// The stretches of the sixths from -200 to 300, without those that `is_gap` picks by their numerator.
    fn stretches_without(is_gap: impl Fn(i128) -> bool) -> Vec<(u32, i32, i32)> {
        let values = (-1200..=1800).filter(|&top| !is_gap(top)).map(|top| Value::new(top, 6).unwrap());
        let meter = Meter::new(&Options::new());
        let mut found = Found::new();
        for first in values.map(Point::of) {
            let strips = found.entry(first.class.denominator()).or_default();
            strips.add(Row { first, width: 1, start: 0 }, &[1], &Loan::new(&meter)).unwrap();
        }
        let stretches = stretches(&found, &meter).unwrap();
        stretches.into_iter().map(|(denominator, stretch)| (denominator, stretch.least, stretch.most)).collect()
    }

    #[test]
    fn a_gap_ends_the_stretch_of_every_denominator_that_can_write_it() {
        assert_eq!(stretches_without(|_| false), [(1, -200, 300), (2, -200, 299), (3, -200, 299), (6, -200, 299)]);
        // 100.5 and -10.
        assert_eq!(stretches_without(|top| top == 603), [(1, -200, 300), (2, -200, 99), (3, -200, 299), (6, -200, 99)]);
        assert_eq!(stretches_without(|top| top == -60), [(1, -9, 300), (2, -9, 299), (3, -9, 299), (6, -9, 299)]);
        // All of 2/3, 5/3, 8/3…
        assert_eq!(stretches_without(|top| top.rem_euclid(6) == 4), [(1, -200, 300), (2, -200, 299)]);
    }
}
