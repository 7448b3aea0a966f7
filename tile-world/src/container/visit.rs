//! Visiting what exists in a rectangle, at no cost for what does not.

use smallvec::{SmallVec, smallvec};

use super::arena::Arena;
use super::contents::runs;
use super::coord::Position;
use super::node::{CELLS, CHUNK_SIDE, FAN, Leaf, Node, cell_of_tile, child_of, chunk_area, parent_of, position_in};
use super::pool::Id;
use super::rect::Rect;
use super::tier::Grid;
use super::world::World;

impl<T, S> World<T, S> {
    /// The tiles that exist in `area`, which may be as big as [`Rect::ALL`].
    ///
    /// They come grid by grid, in an order that depends on their positions alone.
    pub fn tiles(&self, area: Rect) -> impl Iterator<Item = (Position, &T)> {
        self.arena.leaves_in(area).flat_map(move |(leaf, part)| {
            let occupied = self.arena.leaves[leaf].occupied;
            let tiles = self.contents.leaf(leaf);
            let offsets = part.positions().zip(runs(part).flatten());
            offsets
                .filter(move |&(_, offset)| occupied.contains(cell_of_tile(offset)))
                .map(|(at, offset)| (at, &tiles[offset]))
        })
    }

    /// Every tile that has been set, filled or mutably borrowed, and not [reverted](Self::revert), in the order of [`tiles`](Self::tiles).
    ///
    /// These and the source are all that a save needs.
    pub fn changes(&self) -> impl Iterator<Item = (Position, &T)> {
        self.changes_in(Rect::ALL)
    }

    /// The [`changes`](Self::changes) in `area`.
    pub fn changes_in(&self, area: Rect) -> impl Iterator<Item = (Position, &T)> {
        let changes = Nodes::new(&self.arena, area, 0).flat_map(move |(node, index)| {
            let offsets = self.contents.changed_offsets(node.leaf());
            offsets.map(move |offset| (position_in(index, offset), self.contents.tile(node.leaf(), offset)))
        });
        changes.filter(move |&(at, _)| area.contains(at))
    }

    /// Whether a grid exists.
    pub fn has(&self, grid: Grid) -> bool {
        let corner = grid.area().min();
        if grid.tier() <= 1 {
            self.get(corner).is_some()
        } else {
            self.grids(grid.tier(), corner.into()).next().is_some()
        }
    }

    /// The grids of one tier that exist and overlap `area`. Those of tier 0 are the tiles.
    pub fn grids(&self, tier: u8, area: Rect) -> impl Iterator<Item = Grid> {
        let wanted = indices_on(tier, area);
        let tiles = (tier == 0).then(|| self.tiles(area).map(|(position, _)| position));
        let grids = (1..=self.tiers()).contains(&tier).then(|| self.arena.grids_near(tier, area));
        let indices = tiles.into_iter().flatten().chain(grids.into_iter().flatten());
        indices.filter(move |&index| wanted.contains(index)).map(move |index| Grid::new(tier, index))
    }
}

/// The indices of the grids of `tier` that overlap `area`.
pub(crate) fn indices_on(tier: u8, area: Rect) -> Rect {
    Rect::new(Grid::containing(area.min(), tier).index(), Grid::containing(area.max(), tier).index())
}

impl Arena {
    /// The leaves that overlap `area`, each with the part of the area that lies in it.
    pub fn leaves_in(&self, area: Rect) -> impl Iterator<Item = (Id<Leaf>, Rect)> {
        Nodes::new(self, area, 0)
            .filter_map(move |(node, index)| Some((node.leaf(), chunk_area(index).intersection(area)?)))
    }

    /// The indices of the grids of a tier from 1 to the root's, in the nodes that overlap `area`.
    fn grids_near(&self, tier: u8, area: Rect) -> impl Iterator<Item = Position> {
        // From tier 2 up, a grid is a node's block or the node itself. Tier 1 is the cells of leaves.
        let level = usize::from(tier / 2).saturating_sub(1);
        Nodes::new(self, area, level).flat_map(move |(node, index)| {
            let occupied = self.occupied(node, level);
            let found: SmallVec<[Position; 9]> = match tier {
                1 => occupied.iter().map(|cell| child_of(index, cell)).collect(),
                _ if tier.is_multiple_of(2) => {
                    occupied.blocks().map(|cell| child_of(index, cell).split::<3>().0).collect()
                }
                _ => smallvec![index],
            };
            found
        })
    }
}

/// A depth-first walk over the nodes of one level that overlap a rectangle. It yields each with its index.
struct Nodes<'a> {
    arena: &'a Arena,
    level: usize,
    /// The indices that overlap the rectangle, on each level.
    wanted: SmallVec<[Rect; 4]>,
    stack: SmallVec<[(Id<Node>, usize, Position); 32]>,
}

impl<'a> Nodes<'a> {
    fn new(arena: &'a Arena, area: Rect, level: usize) -> Self {
        let mut wanted: SmallVec<[Rect; 4]> = smallvec![area.coarsened::<CHUNK_SIDE>()];
        let mut top = 0;
        while top + 1 < arena.spine.len() && (top < level || wanted[top] != Position::ORIGIN.into()) {
            wanted.push(wanted[top].coarsened::<FAN>());
            top += 1;
        }
        let root = wanted[top].contains(Position::ORIGIN).then_some((arena.spine[top], top, Position::ORIGIN));
        Self { arena, level, wanted, stack: root.into_iter().collect() }
    }
}

impl Iterator for Nodes<'_> {
    type Item = (Id<Node>, Position);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (node, level, index) = self.stack.pop()?;
            if level == self.level {
                return Some((node, index));
            }
            let all = Rect::new(child_of(index, 0), child_of(index, CELLS as u8 - 1));
            let Some(part) = all.intersection(self.wanted[level - 1]) else { continue };
            let (first, last) = (parent_of(part.min()).1, parent_of(part.max()).1);
            let children = &self.arena.branches[node.branch()].children;
            for row in (first / 9..=last / 9).rev() {
                for cell in (row * 9 + first % 9..=row * 9 + last % 9).rev() {
                    let child = children[usize::from(cell)];
                    if child != Id::NONE {
                        self.stack.push((child, level - 1, child_of(index, cell)));
                    }
                }
            }
        }
    }
}
