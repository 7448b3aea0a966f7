//! Turning nested grids into plain 2D arrays, for drawing.

use super::contents::runs;
use super::coord::Position;
use super::error::AreaTooLarge;
use super::node::{Cells, cell_of_tile};
use super::rect::{MAX_AREA_SIDE, Rect};
use super::visit::indices_on;
use super::world::World;

/// A 2D array, stored row by row, that knows where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flat<T> {
    bounds: Rect,
    width: usize,
    cells: Vec<T>,
}

impl<T> Flat<T> {
    fn filled(bounds: Rect, value: T) -> Result<Self, AreaTooLarge>
    where
        T: Clone,
    {
        let (width, height) = AreaTooLarge::check(bounds, MAX_AREA_SIDE)?;
        Ok(Self { bounds, width, cells: vec![value; width * height] })
    }

    /// What it covers: tile positions, or for a higher tier the [indices](crate::Grid::index) of grids.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The cell at a position within its [`bounds`](Self::bounds).
    pub fn get(&self, position: Position) -> Option<&T> {
        self.bounds.contains(position).then(|| &self.cells[self.offset_of(position)])
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.width)
    }

    /// Every cell, row by row.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    fn offset_of(&self, position: Position) -> usize {
        let min = self.bounds.min();
        (position.y - min.y) as usize * self.width + (position.x - min.x) as usize
    }
}

impl<T, S> World<T, S> {
    /// Copies the tiles of `area` into an array, with `missing` where there are none. No side may be over
    /// [`MAX_AREA_SIDE`].
    pub fn flatten(&self, area: Rect, missing: T) -> Result<Flat<T>, AreaTooLarge>
    where
        T: Clone,
    {
        let mut flat = Flat::filled(area, missing)?;
        for (leaf, part) in self.arena.leaves_in(area) {
            let occupied = self.arena.leaves[leaf].occupied;
            let tiles = self.contents.leaf(leaf);
            let mut start = flat.offset_of(part.min());
            for run in runs(part) {
                let row = &mut flat.cells[start..start + run.len()];
                if occupied == Cells::ALL {
                    row.clone_from_slice(&tiles[run]);
                } else {
                    let existing =
                        row.iter_mut().zip(run).filter(|&(_, offset)| occupied.contains(cell_of_tile(offset)));
                    existing.for_each(|(cell, offset)| cell.clone_from(&tiles[offset]));
                }
                start += flat.width;
            }
        }
        Ok(flat)
    }

    /// An array with a cell for each grid of `tier` that overlaps `area`, which says whether that grid exists.
    ///
    /// The limit on size applies to the array, so a high enough tier of the whole plane can be flattened.
    ///
    /// ```
    /// use tile_world::{Position, Rect, World};
    ///
    /// let mut world = World::new(|_: Position| ());
    /// world.set(Position::new(0, 2), ());
    /// let tier_1 = world.flatten_tier(1, Rect::around(Position::ORIGIN, 4))?;
    /// assert_eq!(tier_1.rows().collect::<Vec<_>>(), [[false; 3], [false, true, false], [false, true, false]]);
    /// # Ok::<(), tile_world::AreaTooLarge>(())
    /// ```
    pub fn flatten_tier(&self, tier: u8, area: Rect) -> Result<Flat<bool>, AreaTooLarge> {
        let mut flat = Flat::filled(indices_on(tier, area), false)?;
        for grid in self.grids(tier, area) {
            let offset = flat.offset_of(grid.index());
            flat.cells[offset] = true;
        }
        Ok(flat)
    }
}
