//! The visited set.

use bitvec::boxed::BitBox;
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
    /// `None` where two words are enough, which makes a clone a plain copy.
    far: Option<BitBox>,
}

const NEAR_CELLS: usize = 128;

impl CellSet {
    /// An empty set with room for the cells `0..capacity`.
    pub fn new(capacity: usize) -> Self {
        let far = (capacity > NEAR_CELLS).then(|| BitVec::repeat(false, capacity - NEAR_CELLS).into_boxed_bitslice());
        Self { near: [0; 2], far }
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        match index.checked_sub(NEAR_CELLS) {
            None => self.near[index / 64] >> (index % 64) & 1 == 1,
            Some(index) => self.far.as_ref().and_then(|far| far.get(index)).is_some_and(|bit| *bit),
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
            Some(index) => self.set_far(index, true),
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
            Some(index) => self.set_far(index, false),
        }
    }

    fn set_far(&mut self, index: usize, member: bool) {
        self.far.as_mut().expect("the set has room for the cell").set(index, member);
    }
}
