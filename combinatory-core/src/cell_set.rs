//! The visited set.

use bitvec::vec::BitVec;

/// A set of cells as a bitmask, by any numbering of them from 0.
///
/// The first 128 cells live in two machine words, so an 11×11 board never allocates. The rest spill into a bit vector.
///
/// ```
/// use combinatory_core::CellSet;
///
/// let mut visited = CellSet::new(64 * 64);
/// visited.insert(3);
/// visited.insert(4095);
/// visited.remove(3);
/// assert!(visited.contains(4095) && !visited.contains(3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellSet {
    near: [u64; 2],
    far: BitVec,
}

const NEAR_CELLS: usize = 128;

impl CellSet {
    /// An empty set with room for the cells `0..capacity`.
    pub fn new(capacity: usize) -> Self {
        Self { near: [0; 2], far: BitVec::repeat(false, capacity.saturating_sub(NEAR_CELLS)) }
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        match index.checked_sub(NEAR_CELLS) {
            None => self.near[index / 64] >> (index % 64) & 1 == 1,
            Some(index) => self.far.get(index).is_some_and(|bit| *bit),
        }
    }

    /// Adds a cell.
    ///
    /// # Panics
    /// May panic if the set has no room for `index`.
    #[inline]
    pub fn insert(&mut self, index: usize) {
        match index.checked_sub(NEAR_CELLS) {
            None => self.near[index / 64] |= 1 << (index % 64),
            Some(index) => self.far.set(index, true),
        }
    }

    /// Takes a cell out.
    ///
    /// # Panics
    /// May panic if the set has no room for `index`.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        match index.checked_sub(NEAR_CELLS) {
            None => self.near[index / 64] &= !(1 << (index % 64)),
            Some(index) => self.far.set(index, false),
        }
    }
}
