//! What is asked of a generated level.

use std::ops::RangeInclusive;

use combinatory_core::{Band, Finish, Op, OpBag, Rules, StartTile, Value};

use super::tiles::Tiles;
use super::{Shape, Sketch};
use crate::Deduction;
use crate::levels::rating;

/// What a generated level must be like. Whatever is not set is chosen to suit the difficulty.
///
/// ```
/// use combinatory_core::{Band, Op};
/// use combinatory_search::{LevelSpec, Shape};
///
/// let spec = LevelSpec::new().ops([Op::Add, Op::Multiply]).moves(3..=4).shapes([Shape::Ring]).band(Band::Medium);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSpec {
    pub(crate) moves: Option<RangeInclusive<usize>>,
    /// In order, each once.
    pub(crate) ops: Vec<Op>,
    pub(crate) needs: OpBag,
    pub(crate) bag: Option<OpBag>,
    pub(crate) rules: Rules,
    pub(crate) tiles: Option<Tiles>,
    pub(crate) max_factor: Option<u32>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) sketch: Option<Sketch>,
    pub(crate) target: Option<Value>,
    pub(crate) insight: Option<Deduction>,
    pub(crate) ratings: RangeInclusive<u32>,
    pub(crate) rating: Option<u32>,
    pub(crate) aim: Option<u32>,
    pub(crate) min_moves: usize,
    pub(crate) size: Option<usize>,
    pub(crate) hole_percent: Option<u32>,
    pub(crate) unique: bool,
    pub(crate) whole_steps: bool,
    pub(crate) fractional_target: bool,
}

/// The longest win, unless a longer one is asked for.
const USUAL_MOST_MOVES: usize = 7;

impl LevelSpec {
    /// The most operations in a level that is made to be reasoned through. Few people manage more.
    pub const MAX_MOVES: usize = 8;
    /// The most operations in any generated level.
    pub const MAX_OPS: usize = 18;
    /// The most multiplications and divisions in a bag. With [`LevelSpec::MAX_TILE`], this keeps routes from overflow.
    pub const MAX_SCALING_OPS: usize = 8;
    /// The sides that a square board may have.
    pub const SIZES: RangeInclusive<usize> = 3..=13;
    /// The most holes, as a percentage. More would leave nothing but a corridor.
    pub const MAX_HOLE_PERCENT: u32 = 80;
    /// The largest tile, of either sign.
    pub const MAX_TILE: i32 = 999;
    /// The highest rating.
    pub const MAX_RATING: u32 = rating::MAX;

    /// Any difficulty and shape, `+ - * /`, whole numbers only, a consumed start tile, and a bag that must be spent.
    pub fn new() -> Self {
        Self {
            moves: None,
            ops: Op::ALL[..4].to_vec(),
            needs: OpBag::EMPTY,
            bag: None,
            rules: Rules::new(StartTile::Consumed, Finish::AllOps).with_whole(true),
            tiles: None,
            max_factor: None,
            shapes: Vec::new(),
            sketch: None,
            target: None,
            insight: None,
            ratings: 0..=Self::MAX_RATING,
            rating: None,
            aim: None,
            min_moves: 1,
            size: None,
            hole_percent: None,
            unique: false,
            whole_steps: false,
            fractional_target: false,
        }
    }

    /// Sets how many moves the shortest win may have. It is 2 to 7 otherwise.
    #[must_use]
    pub fn moves(self, moves: RangeInclusive<usize>) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Demands that no win is shorter than this.
    #[must_use]
    pub fn min_moves(self, min_moves: usize) -> Self {
        Self { min_moves: min_moves.max(1), ..self }
    }

    /// Sets the kinds of operation that the bag is drawn from.
    #[must_use]
    pub fn ops(self, ops: impl IntoIterator<Item = Op>) -> Self {
        let mut ops: Vec<_> = ops.into_iter().collect();
        ops.sort_unstable();
        ops.dedup();
        Self { ops, ..self }
    }

    /// Sets operations that every bag has, such as the one that a chapter teaches.
    #[must_use]
    pub fn needs(self, needs: OpBag) -> Self {
        Self { needs, ..self }
    }

    /// Sets the whole bag.
    #[must_use]
    pub fn bag(self, bag: OpBag) -> Self {
        Self { bag: Some(bag), ..self }
    }

    /// Sets the rules. Where a route may stop after any move, a drawn bag has one operation to spare.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the numbers that tiles are drawn from. Zero is left out, since it is a hole.
    #[must_use]
    pub fn tiles(self, tiles: RangeInclusive<i32>) -> Self {
        Self { tiles: Some(Tiles::Range(tiles)), ..self }
    }

    /// Draws tiles from these numbers only, such as 2, 5 and 10, in place of a range.
    #[must_use]
    pub fn tile_set(self, tiles: impl IntoIterator<Item = i32>) -> Self {
        let mut tiles: Vec<_> = tiles.into_iter().collect();
        tiles.sort_unstable();
        tiles.dedup();
        Self { tiles: Some(Tiles::Set(tiles)), ..self }
    }

    /// Keeps every shortest win within the times tables up to this number: both factors of a product, and the divisor
    /// and the result of a division, are whole and no larger, whatever their sign. With 10, that is up to 10 × 10 and
    /// 100 ÷ 10. In a level of over [`LevelSpec::MAX_MOVES`] operations, it holds for the solution only.
    #[must_use]
    pub fn max_factor(self, max_factor: u32) -> Self {
        Self { max_factor: Some(max_factor), ..self }
    }

    /// Sets the shapes that the board may have. With none it may have any.
    #[must_use]
    pub fn shapes(self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self { shapes: shapes.into_iter().collect(), ..self }
    }

    /// Asks for a square board of this side, with random holes and the start in the middle, in place of a shape.
    /// Cells that no route can cross are holes, so an easy level on a large board is a small island.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Asks for a square board with about this share of holes among the cells in reach. It is 25 where only the
    /// [`size`](Self::size) is set. The solution's path and a choice of first move are always left.
    #[must_use]
    pub fn hole_percent(self, hole_percent: u32) -> Self {
        Self { hole_percent: Some(hole_percent), ..self }
    }

    /// Sets whether exactly one route may win.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets whether the solution must stand on a whole number after every move, even if the rules allow fractions.
    #[must_use]
    pub fn whole_steps(self, whole_steps: bool) -> Self {
        Self { whole_steps, ..self }
    }

    /// Sets whether the target may be a fraction. Allowing that also lifts the rule `whole`.
    #[must_use]
    pub fn fractional_target(self, fractional_target: bool) -> Self {
        let rules = self.rules.with_whole(self.rules.whole && !fractional_target);
        Self { fractional_target, rules, ..self }
    }

    /// Fills this board, in place of a shape.
    #[must_use]
    pub fn sketch(self, sketch: Sketch) -> Self {
        Self { sketch: Some(sketch), ..self }
    }

    /// Fixes the target.
    #[must_use]
    pub fn target(self, target: impl Into<Value>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Demands that the level turns on this deduction, as [`Reasoning::key`](crate::Reasoning::key) tells.
    #[must_use]
    pub fn insight(self, insight: Deduction) -> Self {
        Self { insight: Some(insight), ..self }
    }

    /// Demands a rating in this band.
    #[must_use]
    pub fn band(self, band: Band) -> Self {
        self.ratings(rating::ratings(band))
    }

    /// Demands a rating in this range.
    #[must_use]
    pub fn ratings(self, ratings: RangeInclusive<u32>) -> Self {
        Self { ratings, ..self }
    }

    /// Demands a rating within 3 points of this one, and aims at it.
    #[must_use]
    pub fn rating(self, rating: u32) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Comes as near to this rating as the rest allows. Unlike a band, it is never a cause for refusal.
    #[must_use]
    pub fn aim(self, rating: u32) -> Self {
        Self { aim: Some(rating), ..self }
    }

    /// The numbers of moves that the bag and the request allow between them. It is empty if they disagree.
    pub(super) fn move_range(&self) -> RangeInclusive<usize> {
        let required = match self.bag {
            Some(bag) => self.rules.fewest_moves(bag.len()),
            None => self.needs.len(),
        };
        let required = required.max(self.min_moves);
        let (low, high) = match (&self.moves, self.bag) {
            (Some(moves), _) => (*moves.start(), *moves.end()),
            (None, Some(bag)) => (bag.len().min(2), bag.len()),
            (None, None) => (2, USUAL_MOST_MOVES.max(required)),
        };
        let low = low.max(required);
        match self.bag {
            Some(bag) => low..=high.min(bag.len()),
            None if low <= Self::MAX_MOVES => low..=high.min(Self::MAX_MOVES),
            None => low..=high,
        }
    }

    /// The ratings that the band and the rating allow between them.
    pub(crate) fn rating_range(&self) -> RangeInclusive<u32> {
        let Some(near) = self.rating.map(rating::near) else { return self.ratings.clone() };
        *near.start().max(self.ratings.start())..=*near.end().min(self.ratings.end())
    }

    pub(super) fn asks_for_a_rating(&self) -> bool {
        self.rating_range() != (0..=Self::MAX_RATING)
    }

    pub(super) fn is_too_long_to_reason(&self) -> bool {
        self.bag.map_or(*self.move_range().start(), OpBag::len) > Self::MAX_MOVES
    }

    pub(super) fn is_square(&self) -> bool {
        self.size.is_some() || self.hole_percent.is_some()
    }

    /// Where only the size is given, asks for routes that are long enough to reach the edge of the board.
    pub(super) fn filling_its_board(&self) -> Self {
        let is_free = self.moves.is_none() && self.bag.is_none() && self.aim.is_none() && !self.asks_for_a_rating();
        match self.size {
            Some(size) if is_free => self.clone().min_moves(self.min_moves.max(size / 2 + 1)),
            _ => self.clone(),
        }
    }
}

impl Default for LevelSpec {
    fn default() -> Self {
        Self::new()
    }
}
