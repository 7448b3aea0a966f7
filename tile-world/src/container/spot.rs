//! A tile's place in its leaf, in the form that makes a step cheapest.

use super::coord::Direction;
use super::node::{CHUNK_ROW, CHUNK_TILES, cell_of_tile};

/// The power of two above a leaf's side.
const STRIDE: usize = 32;

/// A place on a 32×32 torus that has the leaf in its top left corner.
///
/// A step is one addition. One that leaves the leaf in any direction lands in the margin, whose cell is in no set of
/// [`Cells`](crate::container::node::Cells), so a single test covers both "is it in the leaf" and "does it exist".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot(usize);

#[derive(Clone, Copy)]
struct SpotAddress {
    offset: u16,
    cell: u8,
}

static ADDRESSES: [SpotAddress; STRIDE * STRIDE] = {
    let mut addresses = [SpotAddress { offset: 0, cell: 127 }; _];
    let mut offset = 0;
    while offset < CHUNK_TILES {
        addresses[Spot::at(offset).0] = SpotAddress { offset: offset as u16, cell: cell_of_tile(offset) };
        offset += 1;
    }
    addresses
};

impl Spot {
    #[inline]
    pub const fn at(offset: usize) -> Self {
        Self(offset / CHUNK_ROW * STRIDE + offset % CHUNK_ROW)
    }

    /// The spot `distance` tiles away on the torus.
    #[inline]
    pub fn moved(self, direction: Direction, distance: isize) -> Self {
        const DELTAS: &[isize; 4] = &[-(STRIDE as isize), 1, STRIDE as isize, -1];
        Self(self.0.wrapping_add_signed(DELTAS[direction as usize] * distance) % ADDRESSES.len())
    }

    #[inline]
    pub fn column(self) -> usize {
        self.0 % STRIDE
    }

    #[inline]
    pub fn row(self) -> usize {
        self.0 / STRIDE
    }

    #[inline]
    pub fn is_in_leaf(self) -> bool {
        self.column() < CHUNK_ROW && self.row() < CHUNK_ROW
    }

    #[inline]
    pub fn offset(self) -> usize {
        ADDRESSES[self.0 % ADDRESSES.len()].offset.into()
    }

    #[inline]
    pub fn cell(self) -> u8 {
        ADDRESSES[self.0 % ADDRESSES.len()].cell
    }
}
