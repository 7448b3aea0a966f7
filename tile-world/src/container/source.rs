//! Where the tiles of new grids come from.

use super::coord::Position;
use super::rect::Rect;

/// Supplies the tiles of new grids. Any `FnMut(Position) -> T` is one.
///
/// Implement it yourself to generate many tiles at once. The world asks for a whole [chunk](crate::ChunkId) (27×27 tiles, fewer at
/// the edge of the plane) when the first grid within it is created, and again if that was evicted. So a source
/// should give the same tile for a position every time.
///
/// ```
/// use tile_world::{Position, Rect, Source, World};
///
/// struct Strata;
///
/// impl Source<i64> for Strata {
///     fn fill(&mut self, area: Rect, tiles: &mut [i64]) {
///         for (row, y) in tiles.chunks_mut(area.width() as usize).zip(area.min().y..=area.max().y) {
///             row.fill(y.div_euclid(10));
///         }
///     }
/// }
///
/// assert_eq!(World::new(Strata).get(Position::new(0, -1)), Some(&-1));
/// ```
pub trait Source<T> {
    /// Writes the tiles of `area`, row by row. `tiles` has one element for each, which starts as `T::default()`.
    fn fill(&mut self, area: Rect, tiles: &mut [T]);

    /// What it has decided since the last call, if its tiles depend on more than their positions. A paged world stores
    /// this with each commit. Most sources decide nothing, and give no bytes.
    fn take_decisions(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes back the bytes of one call of [`take_decisions`](Self::take_decisions), or says why it cannot. A paged world
    /// that is opened gives back all that it has stored, in order.
    fn restore_decisions(&mut self, bytes: &[u8]) -> Result<(), String> {
        if bytes.is_empty() { Ok(()) } else { Err("they are from another kind of source".into()) }
    }
}

impl<T, F: FnMut(Position) -> T> Source<T> for F {
    fn fill(&mut self, area: Rect, tiles: &mut [T]) {
        let min = area.min();
        for (row, dy) in tiles.chunks_mut(area.width() as usize).zip(0..) {
            for (tile, dx) in row.iter_mut().zip(0..) {
                *tile = self(Position::new(min.x + dx, min.y + dy));
            }
        }
    }
}
