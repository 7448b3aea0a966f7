//! What is asked of a generated level.

use std::ops::RangeInclusive;

use combinatory_core::{Band, Finish, Op, OpBag, Rules, StartTile};

use crate::Error;

/// What a generated level must be like. Whatever is not set is chosen to suit the difficulty.
///
/// ```
/// use combinatory_core::Band;
/// use combinatory_search::LevelSpec;
///
/// let spec = LevelSpec::new().size(5).tiles(1..=12).band(Band::Hard).unique(true);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSpec {
    pub(crate) size: Option<usize>,
    pub(crate) hole_percent: u32,
    pub(crate) tiles: Option<RangeInclusive<i32>>,
    pub(crate) bag: Option<OpBag>,
    pub(crate) rules: Rules,
    pub(crate) band: Option<Band>,
    pub(crate) unique: bool,
    pub(crate) whole_steps: bool,
    pub(crate) fractional_target: bool,
    pub(crate) min_moves: usize,
}

impl LevelSpec {
    /// The sides that a generated board may have.
    pub const SIZES: RangeInclusive<usize> = 3..=13;
    /// The most holes, as a percentage. More would leave nothing but a corridor.
    pub const MAX_HOLE_PERCENT: u32 = 80;
    /// The largest tile, of either sign.
    pub const MAX_TILE: i32 = 999;
    /// The most operations in the bag.
    pub const MAX_OPS: usize = 18;
    /// The most multiplications and divisions in the bag. With [`LevelSpec::MAX_TILE`], this keeps every route far from
    /// overflow, so that no level depends on which routes a search looks at.
    pub const MAX_SCALING_OPS: usize = 8;

    /// Any difficulty, a quarter of holes, a whole target, a consumed start tile, and a bag that must be spent.
    pub fn new() -> Self {
        Self {
            size: None,
            hole_percent: 25,
            tiles: None,
            bag: None,
            rules: Rules::new(StartTile::Consumed, Finish::AllOps),
            band: None,
            unique: false,
            whole_steps: false,
            fractional_target: false,
            min_moves: 1,
        }
    }

    /// Sets the side of the square board. Cells that are too far from the start for the bag to reach are holes.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the share of holes among the cells that the bag can reach. The solution's path and a choice of first move
    /// are always left, so a small board may get fewer.
    #[must_use]
    pub fn hole_percent(self, hole_percent: u32) -> Self {
        Self { hole_percent, ..self }
    }

    /// Sets the numbers that tiles are drawn from. Zero is left out, since it is a hole.
    #[must_use]
    pub fn tiles(self, tiles: RangeInclusive<i32>) -> Self {
        Self { tiles: Some(tiles), ..self }
    }

    /// Sets the operations.
    #[must_use]
    pub fn bag(self, bag: OpBag) -> Self {
        Self { bag: Some(bag), ..self }
    }

    /// Sets the rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Demands a score in this band.
    #[must_use]
    pub fn band(self, band: Band) -> Self {
        Self { band: Some(band), ..self }
    }

    /// Sets whether exactly one route may win.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets whether the level's solution must stand on a whole number after every move.
    #[must_use]
    pub fn whole_steps(self, whole_steps: bool) -> Self {
        Self { whole_steps, ..self }
    }

    /// Sets whether the target may be a fraction.
    #[must_use]
    pub fn fractional_target(self, fractional_target: bool) -> Self {
        Self { fractional_target, ..self }
    }

    /// Demands that no solution is shorter than this.
    #[must_use]
    pub fn min_moves(self, min_moves: usize) -> Self {
        Self { min_moves: min_moves.max(1), ..self }
    }

    /// Refuses what is past a limit or contradicts itself.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.fault().map_or(Ok(()), |cause| Err(Error::BadRequest { cause }))
    }

    fn fault(&self) -> Option<String> {
        let (low, high) = self.tiles.clone().map_or((1, 1), RangeInclusive::into_inner);
        let most_moves = self.bag.map_or(Self::MAX_OPS, OpBag::len);
        let scaling = self.bag.map_or(0, |bag| bag.count(Op::Multiply) + bag.count(Op::Divide));
        Some(if let Some(size) = self.size.filter(|size| !Self::SIZES.contains(size)) {
            format!("a size of {size} is outside {} to {}", Self::SIZES.start(), Self::SIZES.end())
        } else if self.hole_percent > Self::MAX_HOLE_PERCENT {
            format!("{}% of holes is over the limit of {}%", self.hole_percent, Self::MAX_HOLE_PERCENT)
        } else if low > high || (low, high) == (0, 0) {
            format!("there are no tiles from {low} to {high}")
        } else if low < -Self::MAX_TILE || high > Self::MAX_TILE {
            format!("tiles from {low} to {high} pass the limit of ±{}", Self::MAX_TILE)
        } else if !(1..=Self::MAX_OPS).contains(&most_moves) {
            format!("a generated level takes 1 to {} operations, not {most_moves}", Self::MAX_OPS)
        } else if scaling > Self::MAX_SCALING_OPS {
            format!("a generated level takes at most {} of * and /, not {scaling}", Self::MAX_SCALING_OPS)
        } else if self.min_moves > most_moves {
            format!("a solution cannot have {} moves with at most {most_moves} operations", self.min_moves)
        } else if let Err(error) = self.rules.check() {
            error.to_string()
        } else if (self.whole_steps || self.rules.whole) && self.fractional_target {
            "whole numbers at every step rule out a fractional target".to_owned()
        } else {
            return None;
        })
    }
}

impl Default for LevelSpec {
    fn default() -> Self {
        Self::new()
    }
}
