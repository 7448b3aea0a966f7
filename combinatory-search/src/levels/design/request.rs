//! What is asked of generator 2.

use std::ops::RangeInclusive;

use combinatory_core::{Band, Finish, Level, Op, OpBag, Rules, StartTile, Value};

use super::{Shape, Sketch};
use crate::levels::rating;
use crate::{Deduction, Error};

/// What a level of generator 2 must be like. Whatever is not set is chosen to suit the difficulty.
///
/// ```
/// use combinatory_core::{Band, Op};
/// use combinatory_search::{Design, Shape};
///
/// let design = Design::new().ops([Op::Add, Op::Multiply]).moves(3..=4).shapes([Shape::Ring]).band(Band::Medium);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub(crate) moves: Option<RangeInclusive<usize>>,
    /// In order, each once.
    pub(crate) ops: Vec<Op>,
    pub(crate) needs: OpBag,
    pub(crate) bag: Option<OpBag>,
    pub(crate) rules: Rules,
    pub(crate) tiles: Option<RangeInclusive<i32>>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) sketch: Option<Sketch>,
    pub(crate) target: Option<Value>,
    pub(crate) insight: Option<Deduction>,
    pub(crate) ratings: RangeInclusive<u32>,
    pub(crate) aim: Option<u32>,
}

/// The part of a [`Design`] that is wrong, by its name in a recipe, and why.
pub(crate) type Flaw = (&'static str, String);

impl Design {
    /// The most moves in a solution, and the most operations in a bag. Few people reason through more.
    pub const MAX_MOVES: usize = 8;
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
            shapes: Vec::new(),
            sketch: None,
            target: None,
            insight: None,
            ratings: 0..=Self::MAX_RATING,
            aim: None,
        }
    }

    /// A design for more levels like these: with the operations that they use, tiles in their range, no more moves than
    /// the longest has, and the rules that most of them have.
    pub fn like(levels: &[Level]) -> Self {
        let Some(longest) = levels.iter().map(|level| level.ops().len()).max() else { return Self::new() };
        // A sample keeps the vote quick on a pack of any size.
        let sample = || levels.iter().step_by(levels.len().div_ceil(256)).map(Level::rules);
        let rules = sample().max_by_key(|&rules| sample().filter(|&other| other == rules).count());
        let tiles = levels.iter().flat_map(|level| level.board().iter()).filter(|(_, tile)| !tile.is_zero());
        let tiles = tiles.map(|(_, tile)| tile.floor().clamp((-Self::MAX_TILE).into(), Self::MAX_TILE.into()) as i32);
        // A range with under three numbers would leave the generator nothing to choose.
        let (low, high) = tiles.fold((2, 4), |(low, high), tile| (tile.min(low), tile.max(high)));
        let ops = Op::ALL.into_iter().filter(|op| levels.iter().any(|level| level.ops().contains(op)));
        let design = Self::new().rules(rules.unwrap_or_default()).moves(2..=longest.clamp(3, 7)).tiles(low..=high);
        if longest == 0 { design } else { design.ops(ops) }
    }

    /// Sets how many moves the shortest win may have. It is 2 to 7 otherwise.
    #[must_use]
    pub fn moves(self, moves: RangeInclusive<usize>) -> Self {
        Self { moves: Some(moves), ..self }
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
        Self { tiles: Some(tiles), ..self }
    }

    /// Sets the shapes that the board may have. With none it may have any.
    #[must_use]
    pub fn shapes(self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self { shapes: shapes.into_iter().collect(), ..self }
    }

    /// Fills this board, in place of any shape.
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

    /// Comes as near to this rating as the rest allows. Unlike a band, it is never a cause for refusal.
    #[must_use]
    pub fn aim(self, rating: u32) -> Self {
        Self { aim: Some(rating), ..self }
    }

    /// The numbers of moves that the bag and the request allow between them. It is empty if they disagree.
    pub(super) fn move_range(&self) -> RangeInclusive<usize> {
        let usual =
            self.bag.map_or(2.max(self.needs.len())..=7.max(self.needs.len()), |bag| 2.min(bag.len())..=bag.len());
        let (low, high) = self.moves.clone().unwrap_or(usual).into_inner();
        match self.bag {
            Some(bag) => low.max(self.rules.fewest_moves(bag.len()))..=high.min(bag.len()),
            None => low.max(self.needs.len())..=high,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.flaw().map_or(Ok(()), |(_, cause)| Err(Error::BadRequest { cause }))
    }

    /// What is past a limit or contradicts itself.
    pub(crate) fn flaw(&self) -> Option<Flaw> {
        let (most, (low, high)) = (Self::MAX_MOVES, self.tiles.clone().map_or((1, 1), RangeInclusive::into_inner));
        let (fewest, longest) = self.moves.clone().map_or((1, 1), RangeInclusive::into_inner);
        let (easiest, hardest) = self.ratings.clone().into_inner();
        Some(if fewest == 0 || fewest > longest || longest > most {
            let asked = if fewest == longest { fewest.to_string() } else { format!("{fewest} to {longest}") };
            ("moves", format!("a level has from 1 to {most} moves, the fewest first, not {asked}"))
        } else if let Some(bag) = self.bag.filter(|bag| !(1..=most).contains(&bag.len())) {
            ("bag", format!("a bag has 1 to {most} operations, not {}", bag.len()))
        } else if self.ops.is_empty() {
            ("ops", "no operation is allowed; allow at least one".to_owned())
        } else if self.needs.len() > most || (self.bag.is_none() && self.move_range().is_empty()) {
            ("needs", format!("the {} operations that are needed take more moves than are allowed", self.needs.len()))
        } else if let Some(bag) = self.bag.filter(|_| self.move_range().is_empty()) {
            ("moves", format!("those moves do not suit a bag of {}; leave the moves out, or change the bag", bag.len()))
        } else if let Some(op) =
            self.needs.kinds().find(|&op| self.bag.is_some_and(|bag| bag.count(op) < self.needs.count(op)))
        {
            ("needs", format!("the bag has fewer of {op} than are needed"))
        } else if low > high || (low, high) == (0, 0) {
            ("tiles", format!("there are no tiles from {low} to {high}"))
        } else if low < -Self::MAX_TILE || high > Self::MAX_TILE {
            ("tiles", format!("tiles from {low} to {high} pass the limit of ±{}", Self::MAX_TILE))
        } else if easiest > hardest || hardest > Self::MAX_RATING {
            (
                "difficulty",
                format!("ratings run from 0 to {}, the lowest first, not {easiest} to {hardest}", Self::MAX_RATING),
            )
        } else if let Err(error) = self.rules.check() {
            ("ceiling", error.to_string())
        } else if let Some(target) = self.target.filter(|&target| !self.rules.allows(target)) {
            (
                "target",
                format!("the rules let no move give {target}; change the target, or the rule whole, floor or ceiling"),
            )
        } else {
            return None;
        })
    }
}

impl Default for Design {
    fn default() -> Self {
        Self::new()
    }
}
