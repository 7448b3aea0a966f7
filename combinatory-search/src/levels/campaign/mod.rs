//! Campaigns: packs of generator 2's levels in chapters, made from a recipe in one run or in shards.
//!
//! The first draw of a level depends only on the seed, the recipe and its index, so any process can make any of them.
//! Only the replacing of repeats looks at other levels, and one run and a merge do that with the same code.

mod field;
mod read;
mod recipe;
mod shard;

use combinatory_core::{Level, Pack};

use self::recipe::Plan;
pub use self::recipe::Recipe;
use self::shard::CampaignShard;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::batch;
use crate::levels::design::{self, VERSION};
use crate::levels::generate::Purpose;
use crate::levels::pack;
use crate::levels::twins::Twins;
use crate::{Error, Options, Shard, merge_shards};

/// The draws for one place, before its chapter is taken to allow too few different levels.
const MAX_DRAWS: u64 = 48;
/// The draws in which a level must also differ in bag or outline from the one before. A recipe may fix both.
const FUSSY_DRAWS: u64 = 12;

/// Everything that decides a campaign: a seed and a [`Recipe`].
///
/// ```
/// use combinatory_search::{Campaign, Options, Recipe};
///
/// let recipe = Recipe::from_toml("[[chapter]]\nlevels = 5\ndifficulty = 'easy'")?;
/// let (campaign, options) = (Campaign::new(7, recipe), Options::new());
/// let shards = [campaign.build_shard(2, 2, &options)?, campaign.build_shard(1, 2, &options)?];
/// assert_eq!(Campaign::merge(&shards, &options)?, campaign.build(&options)?);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    seed: u64,
    recipe: Recipe,
}

impl Campaign {
    /// The campaign that this seed makes of this recipe.
    pub fn new(seed: u64, recipe: Recipe) -> Self {
        Self { seed, recipe }
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its recipe.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Makes the pack, which is the same at any thread count. No two levels are equal under rotation or reflection, and
    /// none has both the bag and the outline of the one before, unless the recipe leaves no choice.
    ///
    /// # Errors
    /// [`Error::CannotDesign`], with the chapter and what to change, and [`Error::Stopped`] if a budget runs out.
    pub fn build(&self, options: &Options) -> Result<Pack, Error> {
        let builder = Builder::new(self, options);
        builder.finish(builder.first_draws((0..self.recipe.count).collect())?)
    }

    /// Makes shard `number` of `of`, counted from 1, for [`Campaign::merge`].
    ///
    /// # Errors
    /// As [`Campaign::build`], and [`Error::BadRequest`] if there is no such shard.
    pub fn build_shard(&self, number: usize, of: usize, options: &Options) -> Result<Pack, Error> {
        let levels = Builder::new(self, options).first_draws(batch::indices(self.recipe.count, number, of)?)?;
        CampaignShard { campaign: self.clone(), number, of, levels }.to_pack()
    }

    /// Puts shards together, in any order, into the pack that [`Campaign::build`] gives.
    ///
    /// # Errors
    /// [`Error::BadShard`] for one that is changed, repeated or of another campaign, and [`Error::MissingShards`].
    /// Otherwise as [`Campaign::build`], since repeats are replaced by new levels.
    pub fn merge(shards: &[Pack], options: &Options) -> Result<Pack, Error> {
        let shards = read_each(shards, CampaignShard::from_pack)?;
        let levels = batch::interleave(&shards)?;
        Builder::new(&shards[0].campaign, options).finish(levels)
    }
}

/// Puts the shard files of either generator together, in any order, into the pack that one run gives.
///
/// # Errors
/// As [`Campaign::merge`] and [`merge_shards`].
pub fn merge_packs(shards: &[Pack], options: &Options) -> Result<Pack, Error> {
    if 2 * shards.iter().filter(|shard| pack::record_of(shard, VERSION).is_ok()).count() > shards.len() {
        return Campaign::merge(shards, options);
    }
    let shards = read_each(shards, |pack| Shard::from_pack(pack.clone()))?;
    let levels = merge_shards(&shards, options)?;
    shards[0].plan().to_pack(levels)
}

/// Reads shards, and says which one is at fault.
fn read_each<T>(shards: &[Pack], read: impl Fn(&Pack) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    let read =
        |(index, pack)| read(pack).map_err(|error| Error::BadShard { index: Some(index), cause: error.to_string() });
    shards.iter().enumerate().map(read).collect()
}

struct Builder<'a> {
    campaign: &'a Campaign,
    plans: Vec<Plan>,
    /// By level: the index of its chapter, and its index there.
    places: Vec<(usize, usize)>,
    pace: PausableMeter,
}

impl<'a> Builder<'a> {
    fn new(campaign: &'a Campaign, options: &Options) -> Self {
        let plans = campaign.recipe.scaled();
        let places = |(chapter, plan): (usize, &Plan)| (0..plan.chapter.levels).map(move |index| (chapter, index));
        let places = plans.iter().enumerate().flat_map(places).collect();
        Self { campaign, plans, places, pace: PausableMeter::new(options) }
    }

    fn first_draws(&self, indices: Vec<usize>) -> Result<Vec<Level>, Halt> {
        batch::make_all(indices, &self.pace.meter, |index| self.draw(index, 0))
    }

    fn draw(&self, index: usize, draw: u64) -> Result<Level, Halt> {
        let ((chapter, within), seed) = (self.places[index], self.campaign.seed);
        let dice = Dice::new(&[Purpose::Campaign as u64, seed, index as u64, draw]);
        let turn = index + ((seed % design::TURNS) + draw / 2) as usize;
        let level = design::make(&self.plans[chapter].design_at(within), turn, dice, &self.pace);
        let level = level.map_err(|halt| match Error::from(halt) {
            Error::CannotDesign { advice } => self.refusal(index, &advice),
            Error::Stopped(stop) => stop.into(),
            error => error.into(),
        })?;
        Ok(level.with_id(format!("g{VERSION}-{seed}-{}", index + 1)))
    }

    fn refusal(&self, index: usize, advice: &str) -> Halt {
        let Plan { chapter, line, .. } = &self.plans[self.places[index].0];
        Error::CannotDesign { advice: format!("in the chapter {:?} at line {line}, {advice}", chapter.name) }.into()
    }

    /// Goes through the first draws in order, and draws each again until it is new.
    fn finish(&self, mut levels: Vec<Level>) -> Result<Pack, Error> {
        let mut twins = Twins::default();
        for index in 0..levels.len() {
            let has_choice = self.plans[self.places[index].0].design.sketch.is_none();
            for draw in 1.. {
                let is_samey = |before: &Level| {
                    before.bag() == levels[index].bag() && design::same_outline(before, &levels[index])
                };
                let is_samey = has_choice && draw <= FUSSY_DRAWS && levels[..index].last().is_some_and(is_samey);
                if !is_samey && twins.find_or_add(&levels, index, &self.pace.meter).map_err(Error::Stopped)?.is_none() {
                    break;
                } else if draw == MAX_DRAWS {
                    let advice =
                        "there are too few different levels; ask for fewer, or allow more tiles, shapes or moves";
                    return Err(self.refusal(index, advice).into());
                }
                levels[index] = self.draw(index, draw)?;
            }
        }
        let pack = Pack::new(levels)?.with_chapters(self.plans.iter().map(|plan| plan.chapter.clone()))?;
        let pack = self.campaign.recipe.name.iter().fold(pack, Pack::with_name);
        Ok(pack.with_generator(&self.campaign.record())?)
    }
}
