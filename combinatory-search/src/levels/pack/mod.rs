//! Generator 1's packs: many levels along a rising curve, built in one run or in shards.
//!
//! The first draw of a level depends only on the plan and its index, so any process can make any of them. Only the
//! replacing of duplicates looks at other levels, and one run and a merge do that with the same code.

mod curve;
#[cfg(feature = "files")]
mod file;
mod shard;
mod verify;

use combinatory_core::Level;

use self::curve::Curve;
#[cfg(feature = "recipes")]
pub(crate) use self::file::{checksum, record_of};
pub use self::shard::{Shard, build_shard, merge_shards};
pub use self::verify::{Fault, Verification, verify_pack};
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::batch;
use crate::levels::generate::{Candidates, Purpose};
use crate::levels::twins::Twins;
use crate::{Constraint, Error, GENERATOR_VERSION, LevelSpec, Options, Rejections};

/// The draws for one place in a pack, before the options are taken to allow too few different levels.
const MAX_DRAWS: u32 = 64;

/// Everything that decides the levels of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackPlan {
    seed: u64,
    count: usize,
    spec: LevelSpec,
}

impl PackPlan {
    /// The most levels that a plan may ask for, which is the most that a pack file holds.
    pub const MAX_LEVELS: usize = batch::MAX_LEVELS;

    /// A plan for `count` levels that each meet `spec`. If that names a band, the curve rises within it.
    ///
    /// # Errors
    /// [`Error::BadRequest`] if `count` or `spec` is past a limit.
    pub fn new(seed: u64, count: usize, spec: LevelSpec) -> Result<Self, Error> {
        spec.check()?;
        batch::check_count(count)?;
        Ok(Self { seed, count, spec })
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many levels the whole pack has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What each level must be like.
    pub fn spec(&self) -> &LevelSpec {
        &self.spec
    }

    /// The levels at these indices, each as first drawn.
    fn first_draws(&self, indices: Vec<usize>, curve: Curve, pace: &PausableMeter) -> Result<Vec<Level>, Halt> {
        batch::make_all(indices, &pace.meter, |index| self.draw(index, 0, curve, pace))
    }

    /// A level for `index`, with the score that the curve asks for there, or failing that the nearest one.
    fn draw(&self, index: usize, draw: u32, curve: Curve, pace: &PausableMeter) -> Result<Level, Halt> {
        let aim = curve.score(index, self.count);
        let dice = Dice::new(&[Purpose::Pack as u64, self.seed, index as u64, draw.into()]);
        let mut candidates = Candidates::new(&self.spec, aim, dice);
        let mut nearest: Option<(Level, u32)> = None;
        while nearest.as_ref().is_none_or(|&(_, miss)| miss > 0)
            && let Some((level, score)) = candidates.next_in_band(pace)?
        {
            if nearest.as_ref().is_none_or(|&(_, miss)| score.abs_diff(aim) < miss) {
                nearest = Some((level, score.abs_diff(aim)));
            }
        }
        let (level, _) = nearest.ok_or_else(|| candidates.give_up())?;
        Ok(level.with_id(format!("g{GENERATOR_VERSION}-{}-{}", self.seed, index + 1)))
    }

    /// Goes through the levels in order, and draws each again until it is unlike all before it.
    fn replace_duplicates(&self, levels: &mut [Level], curve: Curve, pace: &PausableMeter) -> Result<(), Halt> {
        let mut twins = Twins::default();
        for index in 0..levels.len() {
            let mut rejections = Rejections::default();
            while twins.find_or_add(levels, index, &pace.meter)?.is_some() {
                rejections.add(Constraint::Distinct);
                if rejections.total() == MAX_DRAWS {
                    return Err(Error::Unmet { rejections }.into());
                }
                levels[index] = self.draw(index, rejections.total(), curve, pace)?;
            }
        }
        Ok(())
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
/// assert!(levels.is_sorted_by_key(|level| level.difficulty().unwrap().score));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::Unmet`] if some level cannot be made, and [`Error::Stopped`] if a budget runs out.
pub fn build_pack(plan: &PackPlan, options: &Options) -> Result<Vec<Level>, Error> {
    let pace = PausableMeter::new(options);
    let curve = Curve::survey(&plan.spec, &pace)?;
    let mut levels = plan.first_draws((0..plan.count).collect(), curve, &pace)?;
    plan.replace_duplicates(&mut levels, curve, &pace)?;
    Ok(levels)
}
