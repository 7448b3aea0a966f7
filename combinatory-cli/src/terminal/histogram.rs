//! Histograms of values, with round edges.

use std::io::{self, Write};

use combinatory_core::Value;

use crate::terminal::output::grouped;

/// Leaves room for the labels in an 80-column terminal.
const BAR_WIDTH: u64 = 36;

/// The values from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub from: Value,
    pub to: Value,
    pub count: u64,
}

/// Up to `most` empty bins that cover `min..=max`, each 1, 2 or 5 times a power of ten wide. There are none if their
/// edges would overflow.
pub fn bins(min: Value, max: Value, most: usize) -> Vec<Bin> {
    let widths = (0..38).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
    let ends = |width: i128| (min.floor().div_euclid(width), max.floor().div_euclid(width), width);
    let fitting = widths.map(ends).find(|&(first, last, _)| last.abs_diff(first) < most as u128);
    let covering = fitting.and_then(|(first, last, width)| {
        let edge = |step: i128| Value::new(step.checked_mul(width)?, 1);
        (first..=last).map(|step| Some(Bin { from: edge(step)?, to: edge(step.checked_add(1)?)?, count: 0 })).collect()
    });
    covering.unwrap_or_default()
}

/// Counts a value with this whole part in the bin that it falls in.
pub fn tally(bins: &mut [Bin], whole: i128) {
    if let Some(bin) = bins.get_mut(bins.partition_point(|bin| bin.to.numerator() <= whole)) {
        bin.count += 1;
    }
}

pub fn draw(out: &mut impl Write, bins: &[Bin]) -> io::Result<()> {
    let label = |edge: Value| {
        format!("{}{}", if edge < Value::ZERO { "-" } else { "" }, grouped(edge.numerator().unsigned_abs()))
    };
    let edge_width = bins.iter().map(|bin| label(bin.from).len().max(label(bin.to).len())).max().unwrap_or(0);
    let tallest = bins.iter().map(|bin| bin.count).max().unwrap_or(0).max(1);
    let count_width = grouped(tallest).len();
    for bin in bins {
        // Rounded up, so that a bin with anything in it shows.
        let eighths = (bin.count * BAR_WIDTH * 8).div_ceil(tallest) as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let (from, to, count) = (label(bin.from), label(bin.to), grouped(bin.count));
        writeln!(
            out,
            "{}",
            format!("{from:>edge_width$} .. {to:>edge_width$}  {count:>count_width$}  {bar}").trim_end()
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_are_round_and_cover_both_ends() {
        let mut found = bins("-7/2".parse().unwrap(), Value::from(20), 6);
        [-4, 0, 4, 20].into_iter().for_each(|whole| tally(&mut found, whole));
        let shown: Vec<_> = found.iter().map(|bin| (bin.from.numerator(), bin.count)).collect();
        assert_eq!(shown, [(-5, 1), (0, 2), (5, 0), (10, 0), (15, 0), (20, 1)]);
    }

    #[test]
    fn edges_that_overflow_give_no_bins() {
        let largest = Value::new(i128::MAX, 1).unwrap();
        assert_eq!(bins(-largest, largest, 12), []);
        assert_eq!(bins(largest, largest, 12), []);
    }
}
