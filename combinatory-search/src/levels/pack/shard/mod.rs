//! Shards: the parts of a pack that separate processes build, and merging them.
//!
//! Shard `I` of `N` holds every `N`th level from the `I`th, so that each has its share of the slow, hard ones. It is a
//! pack whose generator record says which shard it is.

mod checksum;
mod record;

use combinatory_core::{Level, Pack};

use self::checksum::checksum;
use self::record::Place;
pub(super) use self::record::Record;
use super::batch::MAX_LEVELS;
use super::twins::Twins;
use crate::budget::meter::Meter;
use crate::{Error, GENERATOR_VERSION, Options, PackEdit};

/// The answer of [`merge_shards`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The whole pack.
    pub pack: Pack,
    /// The levels that were left out because they repeat an earlier one. Only shards of an older generator lose any,
    /// since their levels cannot be drawn again.
    pub dropped: Vec<Level>,
}

/// Puts shards together, in any order, into the pack that [`Campaign::build`](crate::Campaign::build) gives.
///
/// # Errors
/// [`Error::BadShard`] for one that is changed, repeated or of another pack, and [`Error::MissingShards`]. Otherwise as
/// [`Campaign::build`](crate::Campaign::build), since repeats are replaced by new levels.
pub fn merge_shards(packs: &[Pack], options: &Options) -> Result<Merged, Error> {
    let mut shards = Vec::new();
    for (index, pack) in packs.iter().enumerate() {
        shards.push(Shard::read(pack).map_err(|cause| Error::BadShard { index: Some(index), cause })?);
    }
    let levels = interleave(&shards)?;
    let record = &shards[0].record;
    let pack = match record.campaign().map_err(|cause| Error::BadShard { index: Some(0), cause })? {
        Some(campaign) if record.version == GENERATOR_VERSION => {
            return Ok(Merged { pack: campaign.finish(levels, options)?, dropped: Vec::new() });
        }
        Some(campaign) => campaign.arrange(levels)?,
        None => Pack::new(levels)?,
    };
    drop_repeats(pack.with_generator(&record.to_json())?, options)
}

fn drop_repeats(pack: Pack, options: &Options) -> Result<Merged, Error> {
    let meter = Meter::new(options);
    let mut twins = Twins::default();
    let mut repeats = Vec::new();
    for index in 0..pack.levels().len() {
        if twins.find_or_add(pack.levels(), index, &meter).map_err(Error::Stopped)?.is_some() {
            repeats.push(index);
        }
    }
    if repeats.is_empty() {
        return Ok(Merged { pack, dropped: Vec::new() });
    }
    let dropped = repeats.iter().map(|&index| pack.levels()[index].clone()).collect();
    // An edit removes the generator's record, which would claim more levels than are left.
    Ok(Merged { pack: PackEdit::Drop(repeats).apply(&pack, options)?, dropped })
}

/// The indices of the levels in shard `number` of `of`, in a pack of `count`.
pub(super) fn indices(count: usize, number: usize, of: usize) -> Result<Vec<usize>, Error> {
    if of > MAX_LEVELS {
        Err(Error::BadRequest { cause: format!("{of} shards is over the limit of {MAX_LEVELS}") })
    } else if !(1..=of).contains(&number) {
        Err(Error::BadRequest { cause: format!("there is no shard {number} of {of}: they count from 1 to {of}") })
    } else {
        Ok((number - 1..count).step_by(of).collect())
    }
}

/// Shard `number` of `of` of the pack that `record` describes.
pub(super) fn to_pack(mut record: Record, number: usize, of: usize, levels: Vec<Level>) -> Result<Pack, Error> {
    record.shard = Some(Place { number, of, checksum: checksum(&record, number, of, &levels) });
    Ok(Pack::new(levels)?.with_generator(&record.to_json())?)
}

struct Shard<'a> {
    /// The record of the whole pack.
    record: Record,
    number: usize,
    of: usize,
    levels: &'a [Level],
}

impl<'a> Shard<'a> {
    fn read(pack: &'a Pack) -> Result<Self, String> {
        let mut record = Record::read(pack)?;
        let place = record.shard.take().ok_or("this is a whole pack, not a shard")?;
        let Place { number, of, .. } = place;
        let levels = pack.levels();
        let expected = indices(record.count, number, of).map_err(|error| error.to_string())?.len();
        if levels.len() != expected {
            return Err(format!("shard {number} of {of} should have {expected} levels, but has {}", levels.len()));
        }
        if checksum(&record, number, of, levels) != place.checksum {
            return Err(format!("shard {number} of {of} has been changed: its checksum does not match"));
        }
        Ok(Self { record, number, of, levels })
    }

    /// Why it is not of the same pack as `other`, if it is not.
    fn difference(&self, other: &Self) -> Option<String> {
        let (own, theirs) = (&self.record, &other.record);
        if own.version != theirs.version {
            Some(format!("it is from generator version {}, not {}", own.version, theirs.version))
        } else if own.seed != theirs.seed {
            Some(format!("its seed is {}, not {}", own.seed, theirs.seed))
        } else if own.count != theirs.count {
            Some(format!("its count is {}, not {}", own.count, theirs.count))
        } else if own != theirs {
            Some("its recipe or level options differ".to_owned())
        } else if self.of != other.of {
            Some(format!("it is one of {} shards, not of {}", self.of, other.of))
        } else {
            None
        }
    }
}

/// The levels of a whole pack in order, from all of its shards in any order.
fn interleave(shards: &[Shard]) -> Result<Vec<Level>, Error> {
    let Some(usual) = majority(shards) else {
        return Err(Error::BadRequest { cause: "there are no shards to merge".to_owned() });
    };
    let of = usual.of;
    let mut places = vec![None; of];
    for (index, shard) in shards.iter().enumerate() {
        let refuse = |cause| Err(Error::BadShard { index: Some(index), cause });
        if let Some(difference) = shard.difference(usual) {
            return refuse(format!("this shard is foreign to the others: {difference}"));
        }
        if places[shard.number - 1].replace(shard.levels).is_some() {
            return refuse(format!("shard {} of {of} is given twice", shard.number));
        }
    }
    let numbers: Vec<_> = (1..=of).filter(|number| places[number - 1].is_none()).collect();
    if !numbers.is_empty() {
        return Err(Error::MissingShards { numbers, of });
    }
    let places: Vec<&[Level]> = places.into_iter().flatten().collect();
    Ok((0..usual.record.count).map(|index| places[index % of][index / of].clone()).collect())
}

/// A shard of the pack that most belong to, or else the first, so that a stray is blamed wherever it stands.
fn majority<'s, 'a>(shards: &'s [Shard<'a>]) -> Option<&'s Shard<'a>> {
    // Boyer and Moore's vote: a true majority outlasts being paired off against all the rest.
    let mut leader = shards.first()?;
    let mut lead = 0_usize;
    for shard in shards {
        if lead == 0 {
            leader = shard;
        }
        lead = if shard.difference(leader).is_none() { lead + 1 } else { lead - 1 };
    }
    let votes = shards.iter().filter(|shard| shard.difference(leader).is_none()).count();
    if 2 * votes > shards.len() { Some(leader) } else { shards.first() }
}
