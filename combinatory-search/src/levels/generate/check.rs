//! Refusing a spec that is past a limit or contradicts itself.

use combinatory_core::{Op, OpBag};

use super::tiles::Tiles;
use crate::{Error, LevelSpec};

/// The part of a [`LevelSpec`] that is wrong, by its key in a recipe, and why.
pub(crate) type Flaw = (&'static str, String);

fn flaw(key: &'static str, cause: impl Into<String>) -> Result<(), Flaw> {
    Err((key, cause.into()))
}

impl LevelSpec {
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.find_flaw().map_err(|(_, cause)| Error::BadRequest { cause })
    }

    pub(crate) fn find_flaw(&self) -> Result<(), Flaw> {
        self.check_bag()?;
        self.check_moves()?;
        self.check_board()?;
        self.check_tiles()?;
        self.check_numbers()?;
        self.check_ratings()?;
        self.check_long_level()
    }

    fn check_bag(&self) -> Result<(), Flaw> {
        if self.ops.is_empty() {
            return flaw("ops", "no operation is allowed; allow at least one");
        }
        let (key, fixed) = self.bag.map_or(("needs", self.needs), |bag| ("bag", bag));
        if fixed.len() > Self::MAX_OPS || self.bag == Some(OpBag::EMPTY) {
            return flaw(key, format!("a bag has 1 to {} operations, not {}", Self::MAX_OPS, fixed.len()));
        }
        let scaling = fixed.count(Op::Multiply) + fixed.count(Op::Divide);
        if scaling > Self::MAX_SCALING_OPS {
            return flaw(key, format!("a bag has at most {} of * and /, not {scaling}", Self::MAX_SCALING_OPS));
        }
        match self.needs.kinds().find(|&op| fixed.count(op) < self.needs.count(op)) {
            Some(op) => flaw("needs", format!("the bag has fewer of {op} than are needed")),
            None => Ok(()),
        }
    }

    fn check_moves(&self) -> Result<(), Flaw> {
        let most = Self::MAX_OPS;
        if let Some((fewest, longest)) = self.moves.clone().map(|moves| moves.into_inner())
            && (fewest == 0 || fewest > longest || longest > most)
        {
            let asked = if fewest == longest { fewest.to_string() } else { format!("{fewest} to {longest}") };
            return flaw("moves", format!("a level has from 1 to {most} moves, the fewest first, not {asked}"));
        }
        let allowed = self.moves.as_ref().map_or(most, |moves| *moves.end());
        if self.min_moves > allowed {
            return flaw("min_moves", format!("a win cannot have {} moves if {allowed} is the most", self.min_moves));
        }
        if !self.move_range().is_empty() {
            return Ok(());
        }
        match self.bag {
            Some(bag) => flaw(
                "moves",
                format!("those moves do not suit a bag of {}; leave the moves out, or change the bag", bag.len()),
            ),
            None => flaw(
                "needs",
                format!("the {} operations that are needed take more moves than are allowed", self.needs.len()),
            ),
        }
    }

    fn check_board(&self) -> Result<(), Flaw> {
        if let Some(size) = self.size.filter(|size| !Self::SIZES.contains(size)) {
            return flaw(
                "size",
                format!("a size of {size} is outside {} to {}", Self::SIZES.start(), Self::SIZES.end()),
            );
        }
        if let Some(percent) = self.hole_percent.filter(|&percent| percent > Self::MAX_HOLE_PERCENT) {
            return flaw("holes", format!("{percent}% of holes is over the limit of {}%", Self::MAX_HOLE_PERCENT));
        }
        let boards = [self.is_square(), !self.shapes.is_empty(), self.sketch.is_some()];
        if boards.into_iter().filter(|&is_given| is_given).count() > 1 {
            return flaw("shapes", "a board comes from shapes, from a sketch, or from a size and holes; give only one");
        }
        Ok(())
    }

    fn check_tiles(&self) -> Result<(), Flaw> {
        if let Some(Tiles::Range(range)) = &self.tiles {
            let (low, high) = range.clone().into_inner();
            if low > high || (low, high) == (0, 0) {
                return flaw("tiles", format!("there are no tiles from {low} to {high}"));
            }
            if low < -Self::MAX_TILE || high > Self::MAX_TILE {
                return flaw("tiles", format!("tiles from {low} to {high} pass the limit of ±{}", Self::MAX_TILE));
            }
        }
        if let Some(Tiles::Set(tiles)) = &self.tiles {
            if tiles.is_empty() {
                return flaw("tile_set", "the set of tiles is empty; give at least one number");
            }
            if tiles.contains(&0) {
                return flaw("tile_set", "0 is a hole, so it cannot be in the set of tiles");
            }
            if let Some(tile) = tiles.iter().find(|tile| !(-Self::MAX_TILE..=Self::MAX_TILE).contains(tile)) {
                return flaw("tile_set", format!("a tile of {tile} passes the limit of ±{}", Self::MAX_TILE));
            }
        }
        match self.max_factor {
            Some(factor @ ..2) => flaw("max_factor", format!("the largest factor is at least 2, not {factor}")),
            _ => Ok(()),
        }
    }

    fn check_numbers(&self) -> Result<(), Flaw> {
        if let Err(error) = self.rules.check() {
            return flaw("ceiling", error.to_string());
        }
        if let Some(target) = self.target.filter(|&target| !self.rules.allows(target)) {
            let cure = "change the target, or the rule whole, floor or ceiling";
            return flaw("target", format!("the rules let no move give {target}; {cure}"));
        }
        let has_fraction = self.fractional_target || self.target.is_some_and(|target| !target.is_integer());
        if has_fraction && (self.whole_steps || self.rules.whole) {
            return flaw("fractional_target", "whole numbers at every step rule out a fractional target");
        }
        Ok(())
    }

    fn check_ratings(&self) -> Result<(), Flaw> {
        let (low, high) = self.ratings.clone().into_inner();
        if low > high || high > Self::MAX_RATING {
            let most = Self::MAX_RATING;
            return flaw("difficulty", format!("ratings run from 0 to {most}, the lowest first, not {low} to {high}"));
        }
        match self.rating.filter(|rating| !self.ratings.contains(rating)) {
            Some(rating) => flaw("difficulty", format!("a rating of {rating} is outside {low} to {high}")),
            None => Ok(()),
        }
    }

    /// Refuses what a random route among random tiles cannot give.
    fn check_long_level(&self) -> Result<(), Flaw> {
        if !self.is_too_long_to_reason() {
            return Ok(());
        }
        let wishes = [
            ("difficulty", self.asks_for_a_rating()),
            ("insight", self.insight.is_some()),
            ("shapes", !self.shapes.is_empty()),
            ("sketch", self.sketch.is_some()),
            ("target", self.target.is_some()),
        ];
        let Some((key, _)) = wishes.into_iter().find(|&(_, is_given)| is_given) else { return Ok(()) };
        let most = Self::MAX_MOVES;
        let cause = format!("a level of over {most} operations is a random route with no rating");
        flaw(key, format!("{cause}; leave out the {key}, or ask for at most {most} operations"))
    }
}
