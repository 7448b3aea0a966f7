//! A trie of trails, last tile first, which remembers the paths that have each.

use std::iter::successors;

use super::paths::Turns;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::routes::puzzle::TileId;

/// Ends a linked list.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub tile: TileId,
    /// How many tiles lead here.
    pub depth: u8,
    /// How many paths have the trail that ends here.
    pub paths: u32,
    last_path: u32,
    first_child: u32,
    /// Siblings are in the order of their tiles.
    next_sibling: u32,
}

/// The root is branch 0, and every branch comes after its parent.
#[derive(Debug)]
pub(super) struct Trails<'a> {
    branches: Held<'a, Branch>,
    /// Each path, with the one before it that has the same trail.
    paths: Held<'a, (Turns, u32)>,
}

impl<'a> Trails<'a> {
    pub fn new(meter: &'a Meter) -> Result<Self, Stop> {
        let mut trails = Self { branches: Held::new(meter), paths: Held::new(meter) };
        trails.sprout(0, 0, NONE)?;
        Ok(trails)
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    pub fn path_count(&self) -> usize {
        self.paths.len()
    }

    #[inline]
    pub fn children(&self, branch: usize) -> impl Iterator<Item = usize> {
        successors(link(self.branches[branch].first_child), |&child| link(self.branches[child].next_sibling))
    }

    /// Adds a path, and returns how many branches that looked at.
    #[inline]
    pub fn insert(&mut self, trail: impl Iterator<Item = TileId>, turns: Turns) -> Result<u64, Stop> {
        let (mut at, mut looks) = (0, 0);
        for tile in trail {
            let mut before = None;
            let mut next = self.branches[at].first_child;
            while let Some(smaller) = link(next).filter(|&next| self.branches[next].tile < tile) {
                before = Some(smaller);
                next = self.branches[smaller].next_sibling;
                looks += 1;
            }
            if link(next).is_none_or(|next| self.branches[next].tile != tile) {
                next = self.sprout(tile, self.branches[at].depth + 1, next)?;
                match before {
                    Some(before) => self.branches[before].next_sibling = next,
                    None => self.branches[at].first_child = next,
                }
            }
            at = next as usize;
            looks += 1;
        }
        let end = &mut self.branches[at];
        self.paths.push((turns, end.last_path))?;
        end.paths += 1;
        end.last_path = self.paths.len() as u32 - 1;
        Ok(looks)
    }

    /// The paths that have a trail of the trie.
    pub fn paths_of(&self, trail: impl Iterator<Item = TileId>) -> impl Iterator<Item = Turns> {
        let child = |at, tile| self.children(at).find(|&child| self.branches[child].tile == tile);
        let end = trail.fold(0, |at, tile| child(at, tile).expect("the trail is in the trie"));
        successors(link(self.branches[end].last_path), |&path| link(self.paths[path].1)).map(|path| self.paths[path].0)
    }

    fn sprout(&mut self, tile: TileId, depth: u8, next_sibling: u32) -> Result<u32, Stop> {
        self.branches.push(Branch { tile, depth, paths: 0, last_path: NONE, first_child: NONE, next_sibling })?;
        Ok(self.branches.len() as u32 - 1)
    }
}

#[inline]
fn link(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}
