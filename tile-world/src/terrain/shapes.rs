//! The shapes of caves and of ore. The defaults are generator 1's, and a region has another only if its style asks.

use super::Sample;
use super::noise::hash;
use crate::Position;
use crate::theme::{Caves, Style, Veins};

/// A tile's place in a lattice of cells: its offset in its cell, and a hash of the cell.
struct Cell {
    x: i64,
    y: i64,
    bits: u64,
}

impl Cell {
    fn of(at: Position, width: i64, height: i64) -> Self {
        let bits = hash(width as u64, at.x.div_euclid(width), at.y.div_euclid(height));
        Self { x: at.x.rem_euclid(width), y: at.y.rem_euclid(height), bits }
    }

    /// The same, with every other row of cells moved half a cell along, like bricks.
    fn staggered(at: Position, width: i64, height: i64) -> Self {
        Self::of(Position::new(at.x.wrapping_add((at.y.div_euclid(height) & 1) * width / 2), at.y), width, height)
    }

    /// One of the cell's eight rolls, from 0 to `bound - 1`.
    fn roll(&self, which: u32, bound: i64) -> i64 {
        (i64::from((self.bits >> (8 * which)) as u8) * bound) >> 8
    }
}

/// Whether a tile is open, in caves of any shape but plain caverns.
pub(super) fn is_open(style: &Style, sample: Sample, at: Position) -> bool {
    let (openness, cave) = (i64::from(style.openness), i64::from(sample.cave));
    // The noise of plain caverns leaves masses of rock here and there, so that no pattern goes on unbroken.
    let is_carved = cave < 170 + openness && openness > 0;
    is_carved
        && match style.caves {
            Caves::Caverns => true,
            Caves::Halls => {
                let pitch = if openness > 50 { 5 } else { 4 };
                at.x.rem_euclid(pitch) >= 2 || at.y.rem_euclid(pitch) >= 2
            }
            Caves::Rooms => {
                let room = Cell::of(at, 8, 7);
                let wall = if openness > 40 { 1 } else { 2 };
                let is_door = |offset: i64, which| (0..2).contains(&(offset - wall - 1 - room.roll(which, 3)));
                match (room.x < wall, room.y < wall) {
                    (true, true) => false,
                    (true, false) => is_door(room.y, 0) && room.roll(2, 4) > 0,
                    (false, true) => is_door(room.x, 1) && room.roll(3, 4) > 0,
                    (false, false) => true,
                }
            }
            Caves::Maze => {
                // A cell keeps either its north wall or its west wall, which leaves one way between any two cells.
                let wall = if openness > 35 { 1 } else { 2 };
                let cell = Cell::of(at, wall + 2, wall + 2);
                if cell.roll(0, 2) == 0 { cell.x >= wall } else { cell.y >= wall }
            }
            Caves::Terraces => {
                let cell = Cell::staggered(at, 30, 26);
                let (dx, dy) = (cell.x - 15, cell.y - 13);
                let is_gate = if cell.roll(0, 2) == 0 { dx.abs() < 2 } else { dy.abs() < 2 };
                is_gate || (16 * (dx * dx + dy * dy)).isqrt() % 20 < 9 + openness / 14
            }
            Caves::Galleries => at.y.wrapping_add(i64::from(sample.damp) / 56).rem_euclid(5) < 2 + openness / 40,
            Caves::Boulders => {
                let cell = Cell::staggered(at, 4, 3);
                let x = cell.x - cell.roll(0, 2);
                let side = 1 + cell.roll(1, 3).min(1);
                !((0..side + cell.roll(2, 2)).contains(&x) && cell.y < side && cell.roll(3, 150) >= openness)
            }
            Caves::Cells => {
                let cell = Cell::staggered(at, 8, 7);
                let (dx, dy) = (2 * cell.x - 7, 2 * cell.y - 6);
                dx * dx + dy * dy < 24 + openness / 4 || dy == 0 && cell.roll(0, 3) > 0
            }
        }
}

/// Whether a tile of rock holds ore. For the same richness, each pattern gives about as much.
#[inline]
pub(super) fn has_ore(style: &Style, sample: Sample, at: Position) -> bool {
    let richness = i64::from(style.richness);
    match style.veins {
        Veins::Threads => sample.vein < style.richness,
        Veins::Nuggets => i64::from(sample.grain) < richness / 2,
        Veins::Seams => at.x.wrapping_add(at.y).rem_euclid(10) * 52 + i64::from(sample.grain) / 5 < richness,
        Veins::Pockets => {
            let cell = Cell::staggered(at, 4, 4);
            cell.x < 3 && cell.y < 2 && cell.roll(0, 192) < richness
        }
    }
}
