//! Laying out tiles so that every one of them can be reached.

use std::ops::RangeInclusive;

use combinatory_core::{Board, Cell};

use crate::dice::Dice;

/// The start keeps this many neighbours, so that the first move is a choice.
const START_EXITS: usize = 2;

/// Which cells of a square have tiles.
pub(super) struct Layout {
    size: usize,
    start: usize,
    solid: Vec<bool>,
}

impl Layout {
    /// Fills every cell within `range` steps of the middle, then digs holes that leave the rest within that range.
    pub fn dig(size: usize, range: usize, hole_percent: u32, dice: &mut Dice) -> Self {
        let mut middle = || (size - 1 + dice.below(2) as usize) / 2;
        let start = middle() * size + middle();
        let mut layout = Self { size, start, solid: vec![true; size * size] };
        let mut tiles = layout.within(range);
        layout.solid.fill(false);
        tiles.iter().for_each(|&cell| layout.solid[cell] = true);

        let mut left = tiles.len();
        tiles.retain(|&cell| cell != start);
        let wanted = left - (tiles.len() * hole_percent as usize + 50) / 100;
        dice.shuffle(&mut tiles);
        // A tile that holds others within range can go once they have gone, so this takes several passes.
        loop {
            let before = left;
            tiles.retain(|&cell| {
                let dug = left > wanted && layout.try_dig(cell, range, left - 1);
                left -= usize::from(dug);
                !dug
            });
            if left == wanted || left == before {
                return layout;
            }
        }
    }

    fn try_dig(&mut self, cell: usize, range: usize, others: usize) -> bool {
        self.solid[cell] = false;
        let harmless = self.neighbours(self.start).count() >= START_EXITS && self.within(range).len() == others;
        self.solid[cell] = !harmless;
        harmless
    }

    /// The start, and the tiles up to `range` steps from it.
    fn within(&self, range: usize) -> Vec<usize> {
        let (mut found, mut seen, mut ring) = (vec![self.start], vec![false; self.solid.len()], 0..1);
        seen[self.start] = true;
        for _ in 0..range {
            for place in ring.clone() {
                found.extend(self.neighbours(found[place]).filter(|&next| !std::mem::replace(&mut seen[next], true)));
            }
            ring = ring.end..found.len();
        }
        found
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (size, row, col) = (self.size, cell / self.size, cell % self.size);
        let sides = [
            (col + 1 < size).then(|| cell + 1),
            (col > 0).then(|| cell - 1),
            (row + 1 < size).then(|| cell + size),
            (row > 0).then(|| cell - size),
        ];
        sides.into_iter().flatten().filter(|&next| self.solid[next])
    }

    pub fn start(&self) -> Cell {
        Cell::new(self.start / self.size, self.start % self.size)
    }

    /// Puts a number other than zero on every tile.
    pub fn fill(&self, numbers: RangeInclusive<i32>, dice: &mut Dice) -> Board {
        let numbers: Vec<i32> = numbers.filter(|&number| number != 0).collect();
        let tiles: Vec<i32> = self.solid.iter().map(|&solid| if solid { dice.pick(&numbers) } else { 0 }).collect();
        Board::from_rows(tiles.chunks(self.size).map(|row| row.iter().copied())).expect("a small square is a board")
    }
}
