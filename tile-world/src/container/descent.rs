//! A traversal that can stop at what is missing and go on later. Every move is one.

use smallvec::SmallVec;

use super::arena::Arena;
use super::coord::Position;
use super::node::{Leaf, Node, cell_of_tile, locate, parent_of, position_in};
use super::pool::Id;

/// Eight nodes reach 64 million tiles from the origin without touching the heap.
pub(crate) type Lineage = SmallVec<[Id<Node>; 8]>;

/// The way down to a tile from one of its ancestors.
#[derive(Clone, Debug)]
pub(crate) struct Descent {
    /// The index of the destination's chunk, and its offset there.
    pub chunk: Position,
    pub offset: usize,
    /// The nodes passed so far, highest first. It is empty while the descent starts above the root.
    pub nodes: Lineage,
    /// The cells still to be entered, lowest first. Its length is the level of the last node.
    pub pending: SmallVec<[u8; 16]>,
    pub epoch: u64,
}

impl Descent {
    /// Starts at the lowest node that holds both the destination and the origin.
    pub fn from_origin(arena: &Arena, to: Position) -> Self {
        Self::from_lineage(arena, Position::ORIGIN, &[], to)
    }

    /// Climbs `lineage`, the leaf `from` and its ancestors, to the first that also holds the destination. Failing that,
    /// it starts from the spine.
    #[inline]
    pub fn from_lineage(arena: &Arena, mut from: Position, lineage: &[Id<Node>], to: Position) -> Self {
        let (chunk, offset) = locate(to);
        let mut descent = Self { chunk, offset, nodes: Lineage::new(), pending: SmallVec::new(), epoch: arena.epoch };
        let mut index = chunk;
        for &node in lineage {
            if index == from {
                descent.nodes.push(node);
                return descent;
            }
            from = parent_of(from).0;
            index = descent.climb(index);
        }
        while index != Position::ORIGIN {
            index = descent.climb(index);
        }
        descent.nodes.extend(arena.spine.get(descent.pending.len()).copied());
        descent
    }

    #[inline]
    fn climb(&mut self, index: Position) -> Position {
        let (parent, cell) = parent_of(index);
        self.pending.push(cell);
        parent
    }

    /// Goes down as far as nodes exist. Returns the destination's leaf if its tier-1 grid exists.
    #[inline]
    pub fn descend(&mut self, arena: &Arena) -> Option<Id<Leaf>> {
        let mut node = *self.nodes.last()?;
        while let Some(&cell) = self.pending.last() {
            node = arena.branches[node.branch()].children[usize::from(cell)];
            if node == Id::NONE {
                return None;
            }
            self.enter(node);
        }
        arena.leaves[node.leaf()].occupied.contains(cell_of_tile(self.offset)).then_some(node.leaf())
    }

    #[inline]
    pub fn enter(&mut self, child: Id<Node>) {
        self.pending.pop();
        self.nodes.push(child);
    }

    pub fn destination(&self) -> Position {
        position_in(self.chunk, self.offset)
    }
}
