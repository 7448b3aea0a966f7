//! The shape of a world: which grids exist, whatever their tiles are.

use super::coord::Position;
use super::directory::Directory;
use super::node::{Branch, Cells, Leaf, Node, cell_of_tile, locate, parent_of};
use super::pool::{Id, Pool, heap_bytes};

/// A grid exists if its tier is at most `tiers` and it holds a tier-1 grid. The tier-1 grid at the origin always does.
#[derive(Clone, Debug)]
pub(crate) struct Arena {
    pub leaves: Pool<Leaf>,
    pub branches: Pool<Branch>,
    /// The node around the origin on each level. The last holds the root.
    pub spine: Vec<Id<Node>>,
    pub directory: Directory,
    /// The tier of the root.
    pub tiers: u8,
    pub grid_count: u64,
    /// Advances whenever nodes are freed. An index from an earlier epoch may now name another node.
    pub epoch: u64,
}

impl Arena {
    pub fn occupied(&self, node: Id<Node>, level: usize) -> Cells {
        if level == 0 { self.leaves[node.leaf()].occupied } else { self.branches[node.branch()].occupied }
    }

    /// The leaf and offset of a tile that exists.
    #[inline]
    pub fn find(&self, position: Position) -> Option<(Id<Leaf>, usize)> {
        let if_exists = |(leaf, offset): (Id<Leaf>, usize)| {
            self.leaves[leaf].occupied.contains(cell_of_tile(offset)).then_some((leaf, offset))
        };
        match self.directory.get(&self.leaves, position) {
            Some(place) => if_exists(place),
            None => self.descend_to(position).and_then(if_exists),
        }
    }

    #[cold]
    fn descend_to(&self, position: Position) -> Option<(Id<Leaf>, usize)> {
        let (index, offset) = locate(position);
        Some((self.node(0, index)?.leaf(), offset))
    }

    /// The leaf with this index, if it exists.
    pub fn leaf_at(&self, index: Position) -> Option<Id<Leaf>> {
        self.node(0, index).map(Id::leaf)
    }

    /// The node of a level with this index.
    fn node(&self, level: usize, index: Position) -> Option<Id<Node>> {
        let central = *self.spine.get(level)?;
        if index == Position::ORIGIN {
            return Some(central);
        }
        let (parent, cell) = parent_of(index);
        let child = self.branches[self.node(level + 1, parent)?.branch()].children[usize::from(cell)];
        (child != Id::NONE).then_some(child)
    }

    pub fn heap_bytes(&self) -> usize {
        self.leaves.heap_bytes() + self.branches.heap_bytes() + self.directory.heap_bytes() + heap_bytes(&self.spine)
    }
}
