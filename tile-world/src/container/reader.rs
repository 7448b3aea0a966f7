//! Reading many tiles that lie close together.

use super::coord::Position;
use super::node::CHUNK_ROW;
use super::world::World;

/// Reads tiles that exist, and looks a chunk up only when they leave the last one.
pub(crate) struct Reader<'w, T, S> {
    world: &'w World<T, S>,
    /// The top left of the last chunk. It wraps around for a chunk that overhangs the plane.
    corner: Position,
    /// That chunk's tiles, or none before the first.
    tiles: &'w [T],
}

impl<'w, T, S> Reader<'w, T, S> {
    pub fn new(world: &'w World<T, S>) -> Self {
        Self { world, corner: Position::ORIGIN, tiles: &[] }
    }

    /// The tile at `at`. It may panic unless the tile exists.
    #[inline]
    pub fn get(&mut self, at: Position) -> &'w T {
        let column = at.x.wrapping_sub(self.corner.x) as u64;
        let row = at.y.wrapping_sub(self.corner.y) as u64;
        if column.max(row) < CHUNK_ROW as u64
            && let Some(tile) = self.tiles.get(row as usize * CHUNK_ROW + column as usize)
        {
            return tile;
        }
        self.enter_chunk(at)
    }

    fn enter_chunk(&mut self, at: Position) -> &'w T {
        let (leaf, offset) = self.world.arena.find(at).expect("the tile exists");
        let (column, row) = (offset % CHUNK_ROW, offset / CHUNK_ROW);
        self.corner = Position::new(at.x.wrapping_sub(column as i64), at.y.wrapping_sub(row as i64));
        self.tiles = self.world.contents.leaf(leaf);
        &self.tiles[offset]
    }
}
