//! The report of what a move created.

use super::coord::Position;
use super::tier::Grid;

/// The grids that one move created: new roots around the origin, and the missing ancestors of its destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Created {
    pub(crate) destination: Position,
    /// The tier of the root before and after.
    pub(crate) old_root: u8,
    pub(crate) new_root: u8,
    /// The destination's ancestors are new from this tier down.
    pub(crate) highest_ancestor: u8,
}

impl Created {
    pub(crate) const NOTHING: Self =
        Self { destination: Position::ORIGIN, old_root: 0, new_root: 0, highest_ancestor: 0 };

    /// How many grids there are.
    pub fn len(&self) -> usize {
        usize::from(self.new_root - self.old_root + self.highest_ancestor)
    }

    /// Whether everything was there already.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every new grid, in the order of creation: the new roots from the lowest, then the destination's grids from the highest.
    pub fn iter(&self) -> impl Iterator<Item = Grid> + use<> {
        let destination = self.destination;
        let roots = (self.old_root + 1..=self.new_root).map(|tier| Grid::new(tier, Position::ORIGIN));
        let ancestors = (1..=self.highest_ancestor).rev().map(move |tier| Grid::containing(destination, tier));
        roots.chain(ancestors)
    }
}
