//! Undoing changes, so that their chunks can be evicted again.

use super::contents::supply;
use super::rect::Rect;
use super::source::Source;
use super::world::World;

impl<T: Default, S: Source<T>> World<T, S> {
    /// Gives each changed tile of `area` what the source has for it, so that it is no longer a
    /// [change](Self::changes). Returns how many there were. It creates nothing, so the area may be of any size.
    pub fn revert(&mut self, area: Rect) -> u64 {
        self.revert_if(area, |_, _| true)
    }

    /// [Reverts](Self::revert) the tiles of `area` that count as changed but equal what the source has for them: those
    /// that were set back by hand, or borrowed mutably for nothing. No tile gets another value.
    pub fn revert_unchanged(&mut self, area: Rect) -> u64
    where
        T: PartialEq,
    {
        self.revert_if(area, T::eq)
    }

    /// `is_unwanted` is shown the changed tile, and the source's.
    fn revert_if(&mut self, area: Rect, is_unwanted: impl Fn(&T, &T) -> bool) -> u64 {
        let Self { arena, contents, source, evictable } = self;
        let mut count = 0;
        for (leaf, part) in arena.leaves_in(area) {
            if !contents.is_touched(leaf) {
                continue;
            }
            for (offset, fresh) in supply(part, source) {
                let (tiles, changed) = contents.leaf_mut(leaf);
                if changed[offset] && is_unwanted(&tiles[offset], &fresh) {
                    tiles[offset] = fresh;
                    changed.set(offset, false);
                    contents.note(|news| news.changed(leaf, offset..offset + 1));
                    count += 1;
                }
            }
            if !contents.is_touched(leaf) {
                evictable.list(leaf, arena.leaves[leaf].index);
            }
        }
        count
    }
}
