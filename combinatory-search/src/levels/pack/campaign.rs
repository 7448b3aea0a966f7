//! Campaigns: packs that are made from a recipe in one run or in shards.
//!
//! The first draw of a level depends only on the seed, the recipe and its index, so any process can make any of them.
//! Only the replacing of repeats looks at other levels, and one run and a merge do that with the same code.

use combinatory_core::{Level, Pack};

use super::bag_shares::{BagShares, band_sizes};
use super::batch;
use super::recipe::Plan;
use super::shard::{self, Record};
use super::twins::{Twins, are_near_twins};
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::{self, GENERATOR_VERSION, Purpose};
use crate::{Error, Options, Recipe};

/// The draws for one place, before its chapter is taken to allow too few different levels.
const MAX_DRAWS: u64 = 48;
/// The draws in which a level must also be unlike those just before it. A recipe may leave no choice.
const FUSSY_DRAWS: u64 = 12;
/// The further draws for a level whose bag is too common in its band.
const DRAWS_FOR_A_BAG: u64 = 24;
/// The earlier levels that may share a worksheet's page with a level.
const PAGE_MATES: usize = 5;

/// Everything that decides a campaign: a seed and a [`Recipe`].
///
/// ```
/// use combinatory_search::{Campaign, Options, Recipe, merge_shards};
///
/// let recipe = Recipe::from_toml("[[chapter]]\nlevels = 5\ndifficulty = 'easy'")?;
/// let (campaign, options) = (Campaign::new(7, recipe), Options::new());
/// let shards = [campaign.build_shard(2, 2, &options)?, campaign.build_shard(1, 2, &options)?];
/// assert_eq!(merge_shards(&shards, &options)?.pack, campaign.build(&options)?);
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
    /// none has both the bag and the outline of the one before, or is a [near twin](crate::are_near_twins) of one of the
    /// five before, and no bag is in over a third of a band, unless the recipe leaves no choice.
    ///
    /// # Errors
    /// [`Error::Unmet`], with the chapter and what to change, and [`Error::Stopped`] if a budget runs out.
    pub fn build(&self, options: &Options) -> Result<Pack, Error> {
        let builder = Builder::new(self, options);
        builder.finish(builder.first_draws((0..self.recipe.count).collect())?)
    }

    /// Makes shard `number` of `of`, counted from 1, for [`merge_shards`](crate::merge_shards).
    ///
    /// # Errors
    /// As [`Campaign::build`], and [`Error::BadRequest`] if there is no such shard.
    pub fn build_shard(&self, number: usize, of: usize, options: &Options) -> Result<Pack, Error> {
        let levels = Builder::new(self, options).first_draws(shard::indices(self.recipe.count, number, of)?)?;
        shard::to_pack(Record::of(self), number, of, levels)
    }

    /// Makes the pack from the first draw of every level, which the shards hold between them.
    pub(super) fn finish(&self, levels: Vec<Level>, options: &Options) -> Result<Pack, Error> {
        Builder::new(self, options).finish(levels)
    }

    /// Puts all its levels in a pack with the recipe's name and chapters.
    pub(super) fn arrange(&self, levels: Vec<Level>) -> Result<Pack, Error> {
        let mut pack = Pack::new(levels)?;
        if self.recipe.has_chapters {
            pack = pack.with_chapters(self.recipe.scaled().into_iter().map(|plan| plan.chapter))?;
        }
        if let Some(name) = &self.recipe.name {
            pack = pack.with_name(name);
        }
        Ok(pack)
    }
}

/// How often a level has been drawn again.
#[derive(Clone, Copy, Default)]
struct Redraws {
    for_bag: u64,
    for_repeats: u64,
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
        batch::make_all(indices, &self.pace.meter, |index| self.draw(index, Redraws::default()))
    }

    fn id(&self, index: usize) -> String {
        format!("g{GENERATOR_VERSION}-{}-{}", self.campaign.seed, index + 1)
    }

    fn draw(&self, index: usize, redraws: Redraws) -> Result<Level, Halt> {
        let (chapter, mut within) = self.places[index];
        let plan = &self.plans[chapter];
        let draw = redraws.for_bag + redraws.for_repeats;
        // With few tiles, one level may be the best for this place's rating every time. Another place's gives others.
        if redraws.for_repeats >= FUSSY_DRAWS / 2 {
            within = (within + redraws.for_repeats as usize) % plan.chapter.levels;
        }
        let spec =
            if self.campaign.recipe.has_chapters { plan.spec_on_waves(within) } else { plan.spec_on_line(within) };
        let seed = self.campaign.seed;
        let dice = Dice::new(&[Purpose::Campaign as u64, seed, index as u64, draw]);
        let turn = index + ((seed % generate::TURNS) + draw / 2) as usize;
        match generate::make(&spec, turn, dice, &self.pace).map_err(Error::from) {
            Ok(level) => Ok(level.with_id(self.id(index))),
            Err(Error::Unmet { advice }) => Err(self.refusal(index, &advice).into()),
            Err(Error::Stopped(stop)) => Err(stop.into()),
            Err(error) => Err(error.into()),
        }
    }

    fn refusal(&self, index: usize, advice: &str) -> Error {
        if !self.campaign.recipe.has_chapters {
            return Error::Unmet { advice: advice.to_owned() };
        }
        let Plan { chapter, line, .. } = &self.plans[self.places[index].0];
        Error::Unmet { advice: format!("in the chapter {:?} at line {line}, {advice}", chapter.name) }
    }

    /// Whether a level of a chapter has the bag and the outline of the one before, though it need not.
    fn looks_like_previous(&self, levels: &[Level], index: usize) -> bool {
        let has_choice = self.plans[self.places[index].0].spec.sketch.is_none();
        if index == 0 || !has_choice || !self.campaign.recipe.has_chapters {
            return false;
        }
        let (previous, level) = (&levels[index - 1], &levels[index]);
        previous.bag() == level.bag() && generate::same_outline(previous, level)
    }

    /// Whether a pupil would take a level for one of those just before it: a near twin, or the same question again.
    fn repeats_a_page_mate(&self, levels: &[Level], index: usize) -> bool {
        let (chapter, within) = self.places[index];
        let chooses_target = self.plans[chapter].spec.target.is_none();
        let level = &levels[index];
        levels[index - within.min(PAGE_MATES)..index].iter().any(|mate| {
            let asks_the_same = mate.target() == level.target() && mate.bag() == level.bag();
            (chooses_target && asks_the_same) || are_near_twins(mate, level)
        })
    }

    /// Draws levels again until each is new. That may change the sizes of the bands, and so the share that a bag may have.
    fn replace_repeats(&self, levels: &mut [Level]) -> Result<(), Halt> {
        let mut draws = vec![Redraws::default(); levels.len()];
        loop {
            let sizes = band_sizes(levels);
            self.replace_in_order(levels, &mut draws, BagShares::new(sizes))?;
            if !self.campaign.recipe.has_chapters || band_sizes(levels) == sizes {
                return Ok(());
            }
        }
    }

    fn replace_in_order(&self, levels: &mut [Level], draws: &mut [Redraws], mut shares: BagShares) -> Result<(), Halt> {
        let mut twins = Twins::default();
        for (index, redraws) in draws.iter_mut().enumerate() {
            let chooses_bag = self.campaign.recipe.has_chapters && self.plans[self.places[index].0].spec.bag.is_none();
            loop {
                if chooses_bag && redraws.for_bag < DRAWS_FOR_A_BAG && shares.is_full(&levels[index]) {
                    redraws.for_bag += 1;
                } else {
                    let is_dull = redraws.for_repeats < FUSSY_DRAWS
                        && (self.looks_like_previous(levels, index) || self.repeats_a_page_mate(levels, index));
                    if !is_dull && twins.find_or_add(levels, index, &self.pace.meter)?.is_none() {
                        break;
                    }
                    redraws.for_repeats += 1;
                }
                if redraws.for_repeats == MAX_DRAWS {
                    let advice =
                        "there are too few different levels; ask for fewer, or allow more tiles, shapes or moves";
                    return Err(self.refusal(index, advice).into());
                }
                levels[index] = self.draw(index, *redraws)?;
            }
            if chooses_bag {
                shares.add(&levels[index]);
            }
        }
        Ok(())
    }

    fn finish(&self, mut levels: Vec<Level>) -> Result<Pack, Error> {
        self.replace_repeats(&mut levels)?;
        if !self.campaign.recipe.has_chapters {
            // A level only comes near the rating that it aims at.
            levels.sort_by_key(|level| level.difficulty().and_then(|difficulty| difficulty.rating));
            levels = levels.into_iter().enumerate().map(|(index, level)| level.with_id(self.id(index))).collect();
        }
        Ok(self.campaign.arrange(levels)?.with_generator(&Record::of(self.campaign).to_json())?)
    }
}
