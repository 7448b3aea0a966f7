//! Splitting the building of a pack between processes, and putting it together again.

use combinatory_core::Level;

use super::{Curve, PackPlan, TEXT_BYTES};
use crate::budget::pausable::PausableMeter;
use crate::{Error, Options};

/// The most shard numbers that a message spells out.
const MOST_NAMED: usize = 20;

/// One part of a pack, with the plan that it was made to.
///
/// Shard `I` of `N` holds every `N`th level from the `I`th, so that each has its share of the slow, hard ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) plan: PackPlan,
    pub(super) number: usize,
    pub(super) of: usize,
    pub(super) levels: Vec<Level>,
}

impl Shard {
    /// The plan of the whole pack.
    pub fn plan(&self) -> &PackPlan {
        &self.plan
    }

    /// Which shard it is, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// How many shards the pack has.
    pub fn of(&self) -> usize {
        self.of
    }

    /// Its levels. A merge replaces any that repeats an earlier level of the pack.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    fn is_sibling(&self, other: &Self) -> bool {
        self.of == other.of && self.plan == other.plan
    }

    fn difference(&self, others: &Self) -> String {
        let (own, theirs) = (&self.plan, &others.plan);
        if own.seed != theirs.seed {
            format!("its seed is {}, not {}", own.seed, theirs.seed)
        } else if own.count != theirs.count {
            format!("its count is {}, not {}", own.count, theirs.count)
        } else if self.of != others.of {
            format!("it is one of {} shards, not of {}", self.of, others.of)
        } else {
            "its level options differ".to_owned()
        }
    }
}

/// The indices of the levels in shard `number` of `of`.
pub(super) fn indices(plan: &PackPlan, number: usize, of: usize) -> Result<Vec<usize>, Error> {
    if of > PackPlan::MAX_LEVELS {
        Err(Error::BadRequest { cause: format!("{of} shards is over the limit of {}", PackPlan::MAX_LEVELS) })
    } else if !(1..=of).contains(&number) {
        Err(Error::BadRequest { cause: format!("there is no shard {number} of {of}: they count from 1 to {of}") })
    } else {
        Ok((number - 1..plan.count).step_by(of).collect())
    }
}

/// Makes shard `number` of `of`, counted from 1.
///
/// # Errors
/// As [`build_pack`](crate::build_pack), and [`Error::BadRequest`] if there is no such shard.
pub fn build_shard(plan: &PackPlan, number: usize, of: usize, options: &Options) -> Result<Shard, Error> {
    let (indices, pace) = (indices(plan, number, of)?, PausableMeter::new(options));
    let levels = plan.first_draws(indices, Curve::survey(&plan.spec, &pace)?, &pace)?;
    Ok(Shard { plan: plan.clone(), number, of, levels })
}

/// Puts shards together, in any order, into the levels that [`build_pack`](crate::build_pack) would give.
///
/// ```
/// use combinatory_core::Band;
/// use combinatory_search::{LevelSpec, Options, PackPlan, build_pack, build_shard, merge_shards};
///
/// let (plan, options) = (PackPlan::new(7, 9, LevelSpec::new().band(Band::Easy))?, Options::new());
/// let shards = [build_shard(&plan, 2, 2, &options)?, build_shard(&plan, 1, 2, &options)?];
/// assert_eq!(merge_shards(&shards, &options)?, build_pack(&plan, &options)?);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadShard`] for one that is repeated or belongs to another pack, and [`Error::MissingShards`]. Otherwise as
/// [`build_pack`](crate::build_pack), since duplicates are replaced by new levels.
pub fn merge_shards(shards: &[Shard], options: &Options) -> Result<Vec<Level>, Error> {
    let ordered = put_in_order(shards)?;
    let (plan, of) = (&ordered[0].plan, ordered.len());
    let mut levels: Vec<_> = (0..plan.count).map(|index| ordered[index % of].levels[index / of].clone()).collect();
    let pace = PausableMeter::new(options);
    pace.meter.hold(plan.count * TEXT_BYTES).map_err(Error::Stopped)?;
    plan.replace_duplicates(&mut levels, Curve::survey(&plan.spec, &pace)?, &pace)?;
    Ok(levels)
}

fn put_in_order(shards: &[Shard]) -> Result<Vec<&Shard>, Error> {
    let usual =
        majority(shards).ok_or_else(|| Error::BadRequest { cause: "there are no shards to merge".to_owned() })?;
    let mut places = vec![None; usual.of];
    for (index, shard) in shards.iter().enumerate() {
        let cause = if !shard.is_sibling(usual) {
            format!("this shard is foreign to the others: {}", shard.difference(usual))
        } else if places[shard.number - 1].replace(shard).is_some() {
            format!("shard {} of {} is given twice", shard.number, shard.of)
        } else {
            continue;
        };
        return Err(Error::BadShard { index: Some(index), cause });
    }
    let numbers: Vec<_> = (1..=usual.of).filter(|number| places[number - 1].is_none()).collect();
    if numbers.is_empty() {
        Ok(places.into_iter().flatten().collect())
    } else {
        Err(Error::MissingShards { numbers, of: usual.of })
    }
}

/// A shard of the pack that most belong to, or else the first, so that a stray is blamed wherever it stands.
fn majority(shards: &[Shard]) -> Option<&Shard> {
    // Boyer and Moore's vote: a true majority outlasts being paired off against all the rest.
    let (mut leader, mut lead) = (shards.first()?, 0usize);
    for shard in shards {
        if lead == 0 {
            leader = shard;
        }
        lead = if shard.is_sibling(leader) { lead + 1 } else { lead - 1 };
    }
    let votes = shards.iter().filter(|shard| shard.is_sibling(leader)).count();
    if 2 * votes > shards.len() { Some(leader) } else { shards.first() }
}

pub(crate) fn name_shards(numbers: &[usize]) -> String {
    let named: Vec<_> = numbers.iter().take(MOST_NAMED).map(usize::to_string).collect();
    match numbers.len() {
        1 => format!("shard {}", named[0]),
        ..=MOST_NAMED => format!("shards {}", named.join(", ")),
        all => format!("shards {} and {} more", named.join(", "), all - MOST_NAMED),
    }
}
