//! How tiers are packed for storage.
//!
//! Callers see 3×3 grids, but a node is 9×9, so that it stands for two tiers and a descent takes half as many loads.
//! A node of level `n` is a grid of tier `2n + 3`; its nine *blocks* are the grids of the tier below, and its 81 *cells*
//! are those of the tier below that. Level 0 is a *leaf*, which holds one chunk: its cells are tier-1 grids, and its
//! 27×27 tiles are stored together. Higher levels are *branches*, whose cells are nodes.

use super::coord::Position;
use super::pool::Id;
use super::rect::Rect;
use super::tier::Grid;

/// Cells along a node's side.
pub(crate) const FAN: i64 = 9;
pub(crate) const CELLS: usize = (FAN * FAN) as usize;
pub(crate) const CENTRE_CELL: u8 = CELLS as u8 / 2;

/// At tier 3 a leaf of one-byte tiles outweighs its bookkeeping five to one, and a lone tile still costs under 1 KiB.
pub(crate) const CHUNK_TIER: u8 = 3;
pub(crate) const CHUNK_SIDE: i64 = 27;
pub(crate) const CHUNK_ROW: usize = CHUNK_SIDE as usize;
pub(crate) const CHUNK_TILES: usize = CHUNK_ROW * CHUNK_ROW;

/// A leaf or a branch. Whoever holds one knows its level, and so which it is.
pub(crate) enum Node {}

impl Id<Node> {
    #[inline]
    pub fn leaf(self) -> Id<Leaf> {
        self.cast()
    }

    #[inline]
    pub fn branch(self) -> Id<Branch> {
        self.cast()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub index: Position,
    /// Empty only while the leaf is being created, and once it is freed.
    pub occupied: Cells,
}

#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub occupied: Cells,
    pub children: [Id<Node>; CELLS],
}

impl Branch {
    pub const EMPTY: Self = Self { occupied: Cells::NONE, children: [Id::NONE; CELLS] };

    pub fn link(&mut self, cell: u8, child: Id<Node>) {
        self.occupied.insert(cell);
        self.children[usize::from(cell)] = child;
    }

    pub fn unlink(&mut self, cell: u8) {
        self.occupied.remove(cell);
        self.children[usize::from(cell)] = Id::NONE;
    }
}

/// A set of a node's cells, which are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells([u64; 2]);

impl Cells {
    pub const NONE: Self = Self([0; 2]);
    pub const ALL: Self = Self([u64::MAX, (1 << (CELLS - 64)) - 1]);

    #[inline]
    pub fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64 % 2)] >> (cell % 64) & 1 != 0
    }

    pub fn insert(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    /// Inserts the rectangle of cells with these top left and bottom right corners.
    pub fn insert_between(&mut self, first: u8, last: u8) {
        let row = (2u128 << (last % 9)) - (1 << (first % 9));
        let bits = (first / 9..=last / 9).fold(self.bits(), |bits, y| bits | row << (9 * y));
        self.0 = [bits as u64, (bits >> 64) as u64];
    }

    /// The cells of a leaf that a rectangle within it touches.
    pub fn of_area(part: Rect) -> Self {
        let mut cells = Self::NONE;
        cells.insert_between(cell_of_tile(locate(part.min()).1), cell_of_tile(locate(part.max()).1));
        cells
    }

    pub fn remove(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    /// Whether any cell is in the same block as this one.
    pub fn meets_block_of(self, cell: u8) -> bool {
        const TOP_LEFT_BLOCK: u128 = 0b111 | 0b111 << FAN | 0b111 << (2 * FAN);
        let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        self.bits() & TOP_LEFT_BLOCK << corner != 0
    }

    /// The first cell of each block that holds any.
    pub fn blocks(self) -> impl Iterator<Item = u8> {
        (0..9).map(|block| block / 3 * 27 + block % 3 * 3).filter(move |&corner| self.meets_block_of(corner))
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..CELLS as u8).filter(move |&cell| self.contains(cell))
    }

    /// How many grids these cells and their blocks are.
    pub fn grid_count(self) -> u64 {
        u64::from(self.bits().count_ones()) + self.blocks().count() as u64
    }

    fn bits(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }
}

/// The tier of the cells of a node of this level.
pub(crate) fn cell_tier(level: usize) -> u8 {
    2 * level as u8 + 1
}

/// The index of a node's parent, and the node's cell in it.
#[inline]
pub(crate) fn parent_of(index: Position) -> (Position, u8) {
    let (parent, column, row) = index.split::<FAN>();
    (parent, (row * FAN as usize + column) as u8)
}

/// The inverse of [`parent_of`].
pub(crate) fn child_of(parent: Position, cell: u8) -> Position {
    parent.join::<FAN>(usize::from(cell % FAN as u8), usize::from(cell / FAN as u8))
}

/// The tiles of the chunk with this index, as far as the plane goes.
pub(crate) fn chunk_area(index: Position) -> Rect {
    Grid::new(CHUNK_TIER, index).area()
}

/// Whether a chunk lies wholly on the plane. The outermost hang over its edge.
#[inline]
pub(crate) fn is_inland(chunk: Position) -> bool {
    chunk.x.unsigned_abs().max(chunk.y.unsigned_abs()) < (i64::MAX / CHUNK_SIDE) as u64
}

/// The index of a position's chunk, and its tile's offset there, row by row.
#[inline]
pub(crate) fn locate(position: Position) -> (Position, usize) {
    let (chunk, column, row) = position.split::<CHUNK_SIDE>();
    (chunk, row * CHUNK_ROW + column)
}

/// The inverse of [`locate`].
#[inline]
pub(crate) fn position_in(chunk: Position, offset: usize) -> Position {
    chunk.join::<CHUNK_SIDE>(offset % CHUNK_ROW, offset / CHUNK_ROW)
}

/// The cell that holds the tile at this offset in a leaf.
#[inline]
pub(crate) const fn cell_of_tile(offset: usize) -> u8 {
    static CELL_OF_TILE: [u8; CHUNK_TILES] = {
        let mut cells = [0; _];
        let mut offset = 0;
        while offset < CHUNK_TILES {
            cells[offset] = (offset / CHUNK_ROW / 3 * FAN as usize + offset % CHUNK_ROW / 3) as u8;
            offset += 1;
        }
        cells
    };
    CELL_OF_TILE[offset]
}
