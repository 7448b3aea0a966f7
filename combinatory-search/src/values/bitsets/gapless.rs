//! Finding where the answer has no gaps, and leaving out the rows that [can only end there](crate::values::settled).

use std::collections::BTreeMap;

use super::ROW_WORK;
use super::set::{Row, Rows};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::{Meter, PendingWork};
use crate::values::settled::{LARGEST_DENOMINATOR, Moves, Settled, Stretch, gcd};

/// Denominators, ascending, each with a stretch in which a set has every multiple of one over it. Every grain must be
/// 1.
pub(super) fn stretches(set: Rows, meter: &Meter) -> Result<Vec<(u32, Stretch)>, Stop> {
    let (mut rows, mut words, mut work) = (Held::new(meter), Held::new(meter), PendingWork::default());
    rows.extend_from_slice(set.rows)?;
    rows.retain(|row| row.first.class.denominator() <= LARGEST_DENOMINATOR);
    rows.sort_unstable_by_key(|row| (row.first.class.bits(), row.first.position));

    // For each denominator, how many of its classes have been seen, and the stretch that they all fill.
    let mut filled = BTreeMap::new();
    for rows in rows.chunk_by(|a, b| a.first.class == b.first.class) {
        words.clear();
        rows.iter().flat_map(|row| row.aligned(set.words)).try_for_each(|word| words.push(word))?;
        work.spend(meter, words.len() as u64 + rows.len() as u64 * ROW_WORK)?;
        let (classes, stretch) = filled.entry(rows[0].first.class.denominator()).or_insert((0, Stretch::ALL));
        (*classes, *stretch) = (*classes + 1, stretch.and(longest_run(&mut words)));
    }
    work.settle(meter)?;

    filled.retain(|&denominator, &mut (classes, stretch)| {
        let mut tops = (0..denominator).filter(|&top| gcd(top.into(), denominator.into()) == 1);
        !stretch.is_empty() && tops.nth(classes).is_none()
    });
    // The multiples of 1/6 are the sixths, the thirds, the halves and the whole numbers.
    let with_divisors = |denominator: u32| {
        let divisors = (1..=denominator).filter(|&divisor| denominator.is_multiple_of(divisor));
        divisors.fold(Stretch::ALL, |all, divisor| {
            all.and(filled.get(&divisor).map_or(Stretch::NONE, |&(_, stretch)| stretch))
        })
    };
    let stretches = filled.keys().map(|&denominator| (denominator, with_divisors(denominator)));
    Ok(stretches.filter(|(_, stretch)| !stretch.is_empty()).collect())
}

/// The longest stretch in which a class lacks no value, given its words after their first positions. Runs of bits
/// within one word are too short to matter.
fn longest_run(words: &mut [(i64, u64)]) -> Stretch {
    // Rows overlap a little where pages meet.
    words.sort_by_key(|&(first, _)| first);
    let (mut longest, mut run) = (0..0, 0..0);
    for same in words.chunk_by(|a, b| a.0 == b.0) {
        let (first, word) = (same[0].0, same.iter().fold(0, |all, (_, word)| all | word));
        run = if run.end == first { run.start } else { first }..first + i64::from(word.trailing_ones());
        if run.end - run.start > longest.end - longest.start {
            longest = run.clone();
        }
        if word != u64::MAX {
            run = first + 64 - i64::from(word.leading_ones())..first + 64;
        }
    }
    // A value lies between its position and the next.
    Stretch::new(longest.start, longest.end - 1)
}

/// Rows without the words that `moves` take to nothing but settled values. They are listed in `into`.
/// Most searches have nothing settled, and never ask for the moves.
pub(super) fn unsettled<'a>(
    rows: Rows<'a>,
    moves: impl FnOnce() -> Option<Moves>,
    after: Settled,
    into: &'a mut Held<Row>,
) -> Result<Rows<'a>, Stop> {
    let Some(moves) = (!after.is_empty()).then(moves).flatten() else { return Ok(rows) };
    into.clear();
    let (mut denominator, mut stretch) = (0, Stretch::NONE);
    for &row in rows.rows {
        if denominator != row.first.class.denominator() {
            denominator = row.first.class.denominator();
            stretch = after.before(moves, denominator);
        }
        // The bits from `from` up to `to` are settled.
        let bit = |whole: i32| i64::from(whole) * i64::from(row.first.class.grain()) - row.first.position;
        let (from, to, width) = (bit(stretch.least), bit(stretch.most), i64::from(row.width));
        let (head, skipped) = (from.clamp(0, width), if to >= width { width } else { to.max(0) & !63 });
        let head = (head + 63) & !63;
        if head >= skipped {
            into.push(row)?;
            continue;
        }
        if head > 0 {
            into.push(Row { width: head as u32, ..row })?;
        }
        if skipped < width {
            let (first, start) = (row.first.moved(skipped), row.start + (skipped / 64) as u32);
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
    use crate::values::bitsets::class::Point;

    /// The stretches of the sixths from -200 to 300, without those that `is_gap` picks by their numerator.
    fn stretches_without(is_gap: impl Fn(i128) -> bool) -> Vec<(u32, i32, i32)> {
        let values = (-1200..=1800).filter(|&top| !is_gap(top)).map(|top| Value::new(top, 6).unwrap());
        let rows: Vec<_> = values.map(|value| Row { first: Point::of(value), width: 1, start: 0 }).collect();
        let stretches = stretches(Rows { rows: &rows, words: &[1] }, &Meter::new(&Options::new())).unwrap();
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
