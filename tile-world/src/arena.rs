//! The shape of a world: which grids exist, whatever their tiles are.

use crate::coord::Position;
use crate::node::{BRICK_ROW, BRICK_SIDE, Branch, Brick, Cells, FAN, Node, cell_of_tile};
use crate::pool::{Id, Pool, heap_bytes};
use crate::trail::Trail;

/// A grid exists if its tier is at most `tiers` and it holds a tier-1 grid. The tier-1 grid at the origin always does.
#[derive(Clone, Debug)]
pub(crate) struct Arena {
    pub bricks: Pool<Brick>,
    pub branches: Pool<Branch>,
    /// The node around the origin on each level. The last holds the root.
    pub spine: Vec<Id<Node>>,
    pub shortcut: Shortcut,
    /// The tier of the root.
    pub tiers: u8,
    pub grid_count: u64,
    /// Advances whenever nodes are freed. An index from an earlier epoch may now name another node.
    pub epoch: u64,
}

impl Arena {
    pub fn occupied(&self, node: Id<Node>, level: usize) -> Cells {
        if level == 0 { self.bricks[node.brick()].occupied } else { self.branches[node.branch()].occupied }
    }

    /// The brick and offset of a tile that exists.
    #[inline]
    pub fn find(&self, position: Position) -> Option<(Id<Brick>, usize)> {
        let Shortcut { node, level, side, reciprocal } = self.shortcut;
        let (x, y) = ((position.x as u64).wrapping_add(side / 2), (position.y as u64).wrapping_add(side / 2));
        if x >= side || y >= side {
            return self.find_far(position);
        }
        let (mut node, mut x, mut y) = (node, Fraction(x * reciprocal), Fraction(y * reciprocal));
        for _ in 0..level {
            let cell = y.next_digit(FAN) * FAN as usize + x.next_digit(FAN);
            node = self.branches.get(node.branch())?.children[cell];
        }
        let offset = y.next_digit(BRICK_SIDE) * BRICK_ROW + x.next_digit(BRICK_SIDE);
        self.bricks.get(node.brick())?.occupied.contains(cell_of_tile(offset)).then_some((node.brick(), offset))
    }

    #[cold]
    fn find_far(&self, position: Position) -> Option<(Id<Brick>, usize)> {
        let mut trail = Trail::from_origin(self, position);
        trail.descend(self).map(|brick| (brick, trail.offset))
    }

    pub fn heap_bytes(&self) -> usize {
        self.bricks.heap_bytes() + self.branches.heap_bytes() + heap_bytes(&self.spine)
    }
}

/// A node of the spine from which a descent needs no division.
///
/// A descent wants a coordinate's digits from the highest down. Those are what falls off the top when the
/// coordinate, as a fraction of the node's side, is multiplied by the base again and again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut {
    node: Id<Node>,
    level: usize,
    side: u64,
    /// 1 ÷ `side` as a [`Fraction`], rounded up.
    reciprocal: u64,
}

impl Shortcut {
    /// The error of the rounded reciprocal stays below one tile while side² ≤ 2⁵⁹. That holds up to this level, which
    /// reaches 64 million tiles from the origin.
    const MAX_LEVEL: usize = 7;

    pub fn new(spine: &[Id<Node>]) -> Self {
        let level = Self::MAX_LEVEL.min(spine.len() - 1);
        let side = (BRICK_SIDE * FAN.pow(level as u32)) as u64;
        Self { node: spine[level], level, side, reciprocal: Fraction::ONE.div_ceil(side) }
    }
}

/// A number below 1 in fixed point, with room above it for a digit.
struct Fraction(u64);

impl Fraction {
    /// Leaves the five bits that a digit in base 27 needs.
    const ONE: u64 = 1 << 59;

    #[inline]
    fn next_digit(&mut self, base: i64) -> usize {
        let scaled = self.0 * base as u64;
        self.0 = scaled % Self::ONE;
        (scaled / Self::ONE) as usize
    }
}
