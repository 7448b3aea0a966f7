//! Splitting the building of a pack between processes, and putting it together again.

use combinatory_core::Level;

use super::{Curve, PackPlan};
use crate::budget::pausable::PausableMeter;
use crate::levels::batch::{self, Part, TEXT_BYTES};
use crate::{Error, Options};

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
}

impl Part for Shard {
    fn place(&self) -> (usize, usize) {
        (self.number, self.of)
    }

    fn levels(&self) -> &[Level] {
        &self.levels
    }

    fn difference(&self, others: &Self) -> Option<String> {
        let (own, theirs) = (&self.plan, &others.plan);
        if own.seed != theirs.seed {
            Some(format!("its seed is {}, not {}", own.seed, theirs.seed))
        } else if own.count != theirs.count {
            Some(format!("its count is {}, not {}", own.count, theirs.count))
        } else {
            (own.spec != theirs.spec).then(|| "its level options differ".to_owned())
        }
    }
}

/// Makes shard `number` of `of`, counted from 1.
///
/// # Errors
/// As [`build_pack`](crate::build_pack), and [`Error::BadRequest`] if there is no such shard.
pub fn build_shard(plan: &PackPlan, number: usize, of: usize, options: &Options) -> Result<Shard, Error> {
    let (indices, pace) = (batch::indices(plan.count, number, of)?, PausableMeter::new(options));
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
    let mut levels = batch::interleave(shards)?;
    let plan = &shards[0].plan;
    let pace = PausableMeter::new(options);
    pace.meter.hold(plan.count * TEXT_BYTES).map_err(Error::Stopped)?;
    plan.replace_duplicates(&mut levels, Curve::survey(&plan.spec, &pace)?, &pace)?;
    Ok(levels)
}
