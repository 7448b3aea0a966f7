//! What a campaign is made from.

mod field;
mod read;
mod write;

use combinatory_core::Chapter;

use super::batch::MAX_LEVELS;
use crate::{Error, LevelSpec};

const BUILT_IN: &str = include_str!("built_in.toml");

/// Levels rise in waves of this many, so that an easier one follows each peak.
const WAVE: usize = 4;

/// A campaign's chapters, each with the [`LevelSpec`] of its levels. It is read from TOML:
///
/// ```
/// use combinatory_search::Recipe;
///
/// let recipe = Recipe::from_toml(r#"
///     name = "Sums to twenty"
///     floor = 0
///     ceiling = 20
///
///     [[chapter]]
///     name = "Adding"
///     levels = 10
///     ops = "+"
///     moves = [2, 3]
/// "#)?;
/// assert_eq!(recipe.count(), 10);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// With `levels` at the top and no chapter, it makes a pack without chapters, easiest level first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) text: String,
    pub(super) name: Option<String>,
    /// The chapters as they were written.
    pub(super) plans: Vec<Plan>,
    /// If not, there is one plan, for the whole pack.
    pub(super) has_chapters: bool,
    /// How many levels there are to be. The chapters are scaled to it.
    pub(super) count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub chapter: Chapter,
    pub spec: LevelSpec,
    /// The line of the recipe that it begins on.
    pub line: usize,
}

/// Refuses a number of levels that no pack has.
fn check_count(count: usize) -> Result<(), Error> {
    if !(1..=MAX_LEVELS).contains(&count) {
        return Err(Error::BadRequest { cause: format!("a pack has 1 to {MAX_LEVELS} levels, not {count}") });
    }
    Ok(())
}

impl Recipe {
    /// The largest recipe.
    pub const MAX_BYTES: usize = 256 << 10;

    /// Reads a recipe.
    ///
    /// # Errors
    /// [`Error::BadRecipe`], with the line and the cause.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let recipe = read::recipe(text)?;
        read::check_rival_keys(&recipe.text)?;
        Ok(recipe)
    }

    /// Reads the recipe that a pack or shard records. A stored one may set its board twice, and the later key counts.
    pub(super) fn from_stored(text: &str) -> Result<Self, Error> {
        read::recipe(text)
    }

    /// The campaign that is made when there is no recipe: one new idea at a time, and then a mix.
    pub fn built_in() -> Self {
        Self::from_toml(BUILT_IN).expect("the built-in recipe is sound")
    }

    /// The text that it was read from.
    pub fn as_toml(&self) -> &str {
        &self.text
    }

    /// How many levels it makes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Makes this many levels in all. Chapters and their stars keep their proportions, and one with no share is left out.
    ///
    /// # Errors
    /// [`Error::BadRequest`] if no pack has that many.
    pub fn with_count(self, count: usize) -> Result<Self, Error> {
        check_count(count).map(|()| Self { count, ..self })
    }

    /// The spec of each chapter, as [`dailies`](crate::dailies) takes them.
    pub fn specs(&self) -> Vec<LevelSpec> {
        self.plans.iter().map(|plan| plan.spec.clone()).collect()
    }

    /// The chapters, scaled to the count.
    pub(super) fn scaled(&self) -> Vec<Plan> {
        let written: u64 = self.plans.iter().map(|plan| plan.chapter.levels as u64).sum();
        // Rounding up favours the first chapters, which teach the rules.
        let scale = |levels: u64| (levels * self.count as u64).div_ceil(written);
        let mut plans = self.plans.clone();
        let mut before = 0;
        for Plan { chapter, .. } in &mut plans {
            let after = before + chapter.levels as u64;
            chapter.unlock_stars = (chapter.unlock_stars as u64 * scale(before) / before.max(1)) as usize;
            chapter.levels = (scale(after) - scale(before)) as usize;
            before = after;
        }
        plans.retain(|plan| plan.chapter.levels > 0);
        plans
    }
}

impl Plan {
    /// The spec of the level with this index, where the ratings rise in a straight line.
    pub fn spec_on_line(&self, index: usize) -> LevelSpec {
        let last = self.chapter.levels - 1;
        let (part, whole) = if last == 0 { (1, 2) } else { (index, last) };
        self.spec.clone().aim(self.spec.rating_at(part, whole))
    }

    /// The spec of the level with this index, where the ratings rise in waves and end on a peak.
    pub fn spec_on_waves(&self, index: usize) -> LevelSpec {
        let (last, peak) = (self.chapter.levels - 1, WAVE - 1);
        let rise = index * peak;
        let swell = (peak - (last - index) % WAVE) * last;
        // The first level opens the chapter gently, wherever the waves would put it.
        let (part, whole) =
            if last == 0 { (1, 2) } else { (3 * rise + 2 * swell * usize::from(index > 0), 5 * peak * last) };
        self.spec.clone().aim(self.spec.rating_at(part, whole))
    }
}
