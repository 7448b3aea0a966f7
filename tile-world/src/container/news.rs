//! What has happened in a world since the game last asked.

use std::collections::BTreeSet;
use std::mem;
use std::ops::Range;

use super::chunk::ChunkId;
use super::contents::Marks;
use super::coord::Position;
use super::node::{Leaf, position_in};
use super::pool::{Id, heap_bytes};
use super::rect::Rect;
use super::world::World;

/// The net effect of all that happened between two calls of [`World::take_news`]. It is enough to keep a copy of the
/// world, such as its meshes or a client's map, up to date. No tile is in two of its lists, and each list is sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    /// The chunks that have come to exist, in whole or in part.
    pub created: Vec<ChunkId>,
    /// The chunks that existed, and of which any tile may be new: they grew, were refilled, or went and came back.
    pub refilled: Vec<ChunkId>,
    /// The chunks that existed, and were evicted or taken out.
    pub dropped: Vec<ChunkId>,
    /// The tiles of other chunks that were set, mutably borrowed or reverted.
    pub changed: Vec<Position>,
}

impl News {
    /// Whether nothing happened.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl<T, S> World<T, S> {
    /// What has happened since the last call. The first call starts the record, and gives all that exists as created.
    ///
    /// The time follows what happened, not what exists. However long you wait, the record is no bigger than the world is
    /// or was.
    ///
    /// ```
    /// use tile_world::{ChunkId, Position, World};
    ///
    /// let mut world = World::new(|_: Position| 0);
    /// world.take_news();
    /// world.set(Position::ORIGIN, 1);
    /// world.set(Position::new(100, 0), 2);
    ///
    /// let news = world.take_news();
    /// assert_eq!(news.changed, [Position::ORIGIN]);
    /// assert_eq!(news.created, [ChunkId::containing(Position::new(100, 0))]);
    /// assert!(world.take_news().is_empty());
    /// ```
    pub fn take_news(&mut self) -> News {
        let mut news = News::default();
        let index_of = |leaf: Id<Leaf>| self.arena.leaves[leaf].index;
        if let Some(pending) = &mut self.contents.news {
            news.dropped.extend(mem::take(&mut pending.dropped).into_iter().map(ChunkId));
            for leaf in pending.listed.drain(..) {
                let LeafNews { whole, changed, .. } = mem::take(&mut pending.entries[leaf.index()]);
                match whole {
                    Some(Whole::Created) => news.created.push(ChunkId(index_of(leaf))),
                    Some(Whole::Refilled) => news.refilled.push(ChunkId(index_of(leaf))),
                    None => news.changed.extend(changed.iter_ones().map(|offset| position_in(index_of(leaf), offset))),
                }
            }
        } else {
            self.contents.news = Some(Box::default());
            news.created.extend(self.arena.leaves_in(Rect::ALL).map(|(leaf, _)| ChunkId(index_of(leaf))));
        }
        news.created.sort_unstable();
        news.refilled.sort_unstable();
        news.changed.sort_unstable();
        news
    }
}

/// The news so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct PendingNews {
    /// Runs parallel to the arena's pool of leaves, as far as any has had news.
    entries: Vec<LeafNews>,
    /// The leaves whose entries may hold something.
    listed: Vec<Id<Leaf>>,
    /// The indices of the leaves that the game was told of, and that do not exist.
    dropped: BTreeSet<Position>,
}

#[derive(Clone, Debug, Default)]
struct LeafNews {
    is_listed: bool,
    whole: Option<Whole>,
    changed: Marks,
}

/// News of a whole leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Whole {
    Created,
    Refilled,
}

// These stay out of line, so that a world whose news nobody asks for pays one test for each.
impl PendingNews {
    #[inline(never)]
    pub fn changed(&mut self, leaf: Id<Leaf>, offsets: Range<usize>) {
        self.entry(leaf).changed[offsets].fill(true);
    }

    #[inline(never)]
    pub fn refilled(&mut self, leaf: Id<Leaf>) {
        self.entry(leaf).whole.get_or_insert(Whole::Refilled);
    }

    #[inline(never)]
    pub fn created(&mut self, leaf: Id<Leaf>, index: Position) {
        let is_back = self.dropped.remove(&index);
        self.entry(leaf).whole = Some(if is_back { Whole::Refilled } else { Whole::Created });
    }

    #[inline(never)]
    pub fn dropped(&mut self, leaf: Id<Leaf>, index: Position) {
        let entry = self.entry(leaf);
        entry.changed = Marks::ZERO;
        if entry.whole.take() != Some(Whole::Created) {
            self.dropped.insert(index);
        }
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.entries) + heap_bytes(&self.listed) + self.dropped.len() * size_of::<Position>()
    }

    fn entry(&mut self, leaf: Id<Leaf>) -> &mut LeafNews {
        if self.entries.len() <= leaf.index() {
            self.entries.resize_with(leaf.index() + 1, LeafNews::default);
        }
        let entry = &mut self.entries[leaf.index()];
        if !mem::replace(&mut entry.is_listed, true) {
            self.listed.push(leaf);
        }
        entry
    }
}
