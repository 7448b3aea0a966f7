//! A histogram, drawn in blocks.

use std::io::{self, Write};

use combinatory_api::questions::Bin;
use combinatory_core::Value;

use crate::terminal::output::grouped;

/// Leaves room for the labels in an 80-column terminal.
const BAR_WIDTH: u64 = 36;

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
        let from = label(bin.from);
        let to = label(bin.to);
        let count = grouped(bin.count);
        writeln!(
            out,
            "{}",
            format!("{from:>edge_width$} .. {to:>edge_width$}  {count:>count_width$}  {bar}").trim_end()
        )?;
    }
    Ok(())
}
