//! Making many levels at once, in one process or shared out among several.

use combinatory_core::Level;

use crate::Error;
use crate::budget::meter::{Halt, Meter};
use crate::budget::scheduler;

/// The most levels in a pack, and so the most shards.
pub(crate) const MAX_LEVELS: usize = 50_000;
/// About what a level holds beside its tiles.
const LEVEL_BYTES: usize = 1 << 10;
/// About what writing a level to a file takes. A pack is of little use without the room for that.
pub(crate) const TEXT_BYTES: usize = 3 << 9;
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
    let (made, result) = scheduler::run(meter.threads(), indices.into_iter(), Vec::new, |made, index, _| {
        let level = make(index)?;
        meter.hold(level.board().iter_rows().map(size_of_val).sum())?;
        made.push((index, level));
        meter.finish_steps(1);
        Ok::<_, Halt>(())
    });
    result?;
    let mut made: Vec<_> = made.into_iter().flatten().collect();
    made.sort_unstable_by_key(|&(index, _)| index);
    Ok(made.into_iter().map(|(_, level)| level).collect())
}

/// Refuses a number of levels that no pack has.
pub(crate) fn check_count(count: usize) -> Result<(), Error> {
    let cause = || format!("a pack has 1 to {MAX_LEVELS} levels, not {count}");
    if (1..=MAX_LEVELS).contains(&count) { Ok(()) } else { Err(Error::BadRequest { cause: cause() }) }
}

/// The indices of the levels in shard `number` of `of`, in a pack of `count`.
pub(crate) fn indices(count: usize, number: usize, of: usize) -> Result<Vec<usize>, Error> {
    if of > MAX_LEVELS {
        Err(Error::BadRequest { cause: format!("{of} shards is over the limit of {MAX_LEVELS}") })
    } else if !(1..=of).contains(&number) {
        Err(Error::BadRequest { cause: format!("there is no shard {number} of {of}: they count from 1 to {of}") })
    } else {
        Ok((number - 1..count).step_by(of).collect())
    }
}

/// A shard of either generator.
pub(crate) trait Part {
    /// Which shard it is, from 1, and of how many.
    fn place(&self) -> (usize, usize);
    fn levels(&self) -> &[Level];
    /// How its pack differs from that of `others`, if it does in more than the number of shards.
    fn difference(&self, others: &Self) -> Option<String>;
}

fn foreign<P: Part>(part: &P, others: &P) -> Option<String> {
    let ((_, own), (_, theirs)) = (part.place(), others.place());
    part.difference(others).or_else(|| (own != theirs).then(|| format!("it is one of {own} shards, not of {theirs}")))
}

/// The levels of a whole pack in order, from all of its shards in any order.
pub(crate) fn interleave<P: Part>(parts: &[P]) -> Result<Vec<Level>, Error> {
    let usual =
        majority(parts).ok_or_else(|| Error::BadRequest { cause: "there are no shards to merge".to_owned() })?;
    let (_, of) = usual.place();
    let mut places = vec![None; of];
    for (index, part) in parts.iter().enumerate() {
        let (number, _) = part.place();
        let cause = if let Some(difference) = foreign(part, usual) {
            format!("this shard is foreign to the others: {difference}")
        } else if places[number - 1].replace(part.levels()).is_some() {
            format!("shard {number} of {of} is given twice")
        } else {
            continue;
        };
        return Err(Error::BadShard { index: Some(index), cause });
    }
    let numbers: Vec<_> = (1..=of).filter(|number| places[number - 1].is_none()).collect();
    if !numbers.is_empty() {
        return Err(Error::MissingShards { numbers, of });
    }
    Ok((0..).map_while(|index| places[index % of]?.get(index / of).cloned()).collect())
}

/// A shard of the pack that most belong to, or else the first, so that a stray is blamed wherever it stands.
fn majority<P: Part>(parts: &[P]) -> Option<&P> {
    // Boyer and Moore's vote: a true majority outlasts being paired off against all the rest.
    let (mut leader, mut lead) = (parts.first()?, 0usize);
    for part in parts {
        if lead == 0 {
            leader = part;
        }
        lead = if foreign(part, leader).is_none() { lead + 1 } else { lead - 1 };
    }
    let votes = parts.iter().filter(|&part| foreign(part, leader).is_none()).count();
    if 2 * votes > parts.len() { Some(leader) } else { parts.first() }
}

pub(crate) fn name_shards(numbers: &[usize]) -> String {
    let named: Vec<_> = numbers.iter().take(MOST_NAMED).map(usize::to_string).collect();
    match numbers.len() {
        1 => format!("shard {}", named[0]),
        ..=MOST_NAMED => format!("shards {}", named.join(", ")),
        all => format!("shards {} and {} more", named.join(", "), all - MOST_NAMED),
    }
}
