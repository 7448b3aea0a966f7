//! Making many levels at once.

use combinatory_core::Level;

use crate::budget::meter::{Halt, Meter};
use crate::budget::scheduler;

/// The most levels in a pack, and so the most shards.
pub(crate) const MAX_LEVELS: usize = 50_000;
/// About what a level holds beside its tiles.
const LEVEL_BYTES: usize = 1 << 10;
/// About what writing a level to a file takes. A pack is of little use without the room for that.
const TEXT_BYTES: usize = 3 << 9;
/// The most shard numbers that a message spells out.
const MOST_NAMED: usize = 20;

/// What `make` gives for each of `indices`, which ascend, on as many threads as the meter allows.
pub(crate) fn make_all(
    indices: Vec<usize>,
    meter: &Meter,
    make: impl Fn(usize) -> Result<Level, Halt> + Sync,
) -> Result<Vec<Level>, Halt> {
    // All that is known now is counted now, so that a pack that cannot fit is refused before the work.
    meter.hold(indices.len() * (LEVEL_BYTES + TEXT_BYTES))?;
    meter.expect_steps(indices.len() as u64);
    let make_one = |(): &mut (), index| {
        let level = make(index)?;
        meter.hold(level.board().iter_rows().map(size_of_val).sum())?;
        meter.finish_steps(1);
        Ok(level)
    };
    scheduler::map(meter.threads(), indices, || (), make_one)
}

pub(crate) fn name_shards(numbers: &[usize]) -> String {
    let named: Vec<_> = numbers.iter().take(MOST_NAMED).map(usize::to_string).collect();
    match numbers.len() {
        1 => format!("shard {}", named[0]),
        ..=MOST_NAMED => format!("shards {}", named.join(", ")),
        all => format!("shards {} and {} more", named.join(", "), all - MOST_NAMED),
    }
}
