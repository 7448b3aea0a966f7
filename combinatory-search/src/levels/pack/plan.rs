//! A pack of one kind of level, with no chapters.

use combinatory_core::Level;

use crate::{Campaign, Error, LevelSpec, Options, Recipe};

/// A seed, a number of levels, and what each must be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackPlan(Campaign);

impl PackPlan {
    /// A plan for `count` levels that each meet `spec`. If that names a band, the ratings rise within it.
    ///
    /// # Errors
    /// [`Error::BadRequest`] if `count` or `spec` is past a limit.
    pub fn new(seed: u64, count: usize, spec: LevelSpec) -> Result<Self, Error> {
        Ok(Self(Campaign::new(seed, Recipe::of_spec(&spec, count)?)))
    }

    /// The plan as a campaign without chapters, which builds the pack file or a shard of it.
    pub fn campaign(&self) -> &Campaign {
        &self.0
    }
}

/// Makes the levels of a pack, easiest first. No two are equal under rotation or reflection.
///
/// They are the same at any thread count. [`Options::on_progress`] is told how many are done.
///
/// ```
/// use combinatory_core::Band;
/// use combinatory_search::{LevelSpec, Options, PackPlan, build_pack};
///
/// let plan = PackPlan::new(7, 10, LevelSpec::new().band(Band::Easy))?;
/// let levels = build_pack(&plan, &Options::new())?;
/// assert!(levels.is_sorted_by_key(|level| level.difficulty().unwrap().rating));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::Unmet`] if some level cannot be made, and [`Error::Stopped`] if a budget runs out.
pub fn build_pack(plan: &PackPlan, options: &Options) -> Result<Vec<Level>, Error> {
    Ok(plan.0.build(options)?.into_levels())
}
