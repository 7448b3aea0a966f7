//! A traversal that can stop at what is missing and go on later. Every move is one.

use smallvec::SmallVec;

use super::arena::Arena;
use super::coord::Position;
use super::node::{Brick, Node, cell_of_tile, locate, parent_of, position_in};
use super::pool::Id;

/// Eight nodes reach 64 million tiles from the origin without touching the heap.
pub(crate) type Path = SmallVec<[Id<Node>; 8]>;

/// The way down to a tile from one of its ancestors.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    /// The index of the destination's brick, and its offset there.
    pub brick: Position,
    pub offset: usize,
    /// The nodes passed so far, highest first. It is empty while the trail starts above the root.
    pub nodes: Path,
    /// The cells still to be entered, lowest first. Its length is the level of the last node.
    pub pending: SmallVec<[u8; 16]>,
    pub epoch: u64,
}

impl Trail {
    /// Starts at the lowest node that holds both the destination and the origin.
    pub fn from_origin(arena: &Arena, to: Position) -> Self {
        Self::from_path(arena, Position::ORIGIN, &[], to)
    }

    /// Climbs `path`, the brick `from` and its ancestors, to the first that also holds the destination. Failing that,
    /// it starts from the spine.
    #[inline]
    pub fn from_path(arena: &Arena, mut from: Position, path: &[Id<Node>], to: Position) -> Self {
        let (brick, offset) = locate(to);
        let mut trail = Self { brick, offset, nodes: Path::new(), pending: SmallVec::new(), epoch: arena.epoch };
        let mut index = brick;
        for &node in path {
            if index == from {
                trail.nodes.push(node);
                return trail;
            }
            from = parent_of(from).0;
            index = trail.climb(index);
        }
        while index != Position::ORIGIN {
            index = trail.climb(index);
        }
        trail.nodes.extend(arena.spine.get(trail.pending.len()).copied());
        trail
    }

    #[inline]
    fn climb(&mut self, index: Position) -> Position {
        let (parent, cell) = parent_of(index);
        self.pending.push(cell);
        parent
    }

    /// Goes down as far as nodes exist. Returns the destination's brick if its tier-1 grid exists.
    #[inline]
    pub fn descend(&mut self, arena: &Arena) -> Option<Id<Brick>> {
        let mut node = *self.nodes.last()?;
        while let Some(&cell) = self.pending.last() {
            node = arena.branches[node.branch()].children[usize::from(cell)];
            if node == Id::NONE {
                return None;
            }
            self.enter(node);
        }
        arena.bricks[node.brick()].occupied.contains(cell_of_tile(self.offset)).then_some(node.brick())
    }

    #[inline]
    pub fn enter(&mut self, child: Id<Node>) {
        self.pending.pop();
        self.nodes.push(child);
    }

    pub fn destination(&self) -> Position {
        position_in(self.brick, self.offset)
    }
}
