//! Laying out tiles around a path, so that every one of them can be reached.

use std::ops::RangeInclusive;

use combinatory_core::{Board, Cell, Direction, StartTile};

use crate::dice::Dice;

/// The start keeps this many neighbours, so that the first move is a choice.
const START_EXITS: usize = 2;
/// The steps tried in search of a path. Only one that nearly fills the board needs many.
const PATIENCE: u32 = 2000;

/// Which cells of a square have tiles.
pub(super) struct Layout {
    size: usize,
    start: usize,
    solid: Vec<bool>,
    /// Each step of the way that the solution will go, with the cell that it enters.
    path: Vec<(Direction, usize)>,
}

impl Layout {
    /// A square full of tiles, with a random path of `moves` steps from its middle, if there is room for one.
    pub fn with_path(size: usize, moves: usize, start_tile: StartTile, dice: &mut Dice) -> Option<Self> {
        let mut middle = || (size - 1 + dice.below(2) as usize) / 2;
        let start = middle() * size + middle();
        let mut layout = Self { size, start, solid: vec![true; size * size], path: Vec::new() };
        let room = size * size - usize::from(start_tile == StartTile::Consumed);
        (moves <= room && layout.wander(moves, start_tile, &mut { PATIENCE }, dice)).then_some(layout)
    }

    fn wander(&mut self, moves: usize, start_tile: StartTile, patience: &mut u32, dice: &mut Dice) -> bool {
        if self.path.len() == moves {
            return true;
        }
        let mut steps: Vec<_> = self.exits(self.path.last().map_or(self.start, |&(_, cell)| cell)).collect();
        steps.retain(|&(_, cell)| !self.is_on_path(cell) && (cell != self.start || start_tile == StartTile::Reusable));
        dice.shuffle(&mut steps);
        for step in steps {
            let Some(left) = patience.checked_sub(1) else { break };
            *patience = left;
            self.path.push(step);
            if self.wander(moves, start_tile, patience, dice) {
                return true;
            }
            self.path.pop();
        }
        false
    }

    fn is_on_path(&self, cell: usize) -> bool {
        self.path.iter().any(|&(_, entered)| entered == cell)
    }

    /// Clears every cell over `range` steps from the start, then digs holes that leave the rest within that range.
    pub fn dig(&mut self, range: usize, hole_percent: u32, dice: &mut Dice) {
        let mut tiles = self.within(range);
        self.solid.fill(false);
        tiles.iter().for_each(|&cell| self.solid[cell] = true);

        let mut left = tiles.len();
        let wanted = left - ((left - 1) * hole_percent as usize + 50) / 100;
        tiles.retain(|&cell| cell != self.start && !self.is_on_path(cell));
        dice.shuffle(&mut tiles);
        // A tile that holds others within range can go once they have gone, so this takes several passes.
        loop {
            let before = left;
            tiles.retain(|&cell| {
                let dug = left > wanted && self.try_dig(cell, range, left - 1);
                left -= usize::from(dug);
                !dug
            });
            if left == wanted || left == before {
                return;
            }
        }
    }

    fn try_dig(&mut self, cell: usize, range: usize, others: usize) -> bool {
        self.solid[cell] = false;
        let harmless = self.exits(self.start).count() >= START_EXITS && self.within(range).len() == others;
        self.solid[cell] = !harmless;
        harmless
    }

    /// The start, and the tiles up to `range` steps from it.
    fn within(&self, range: usize) -> Vec<usize> {
        let (mut found, mut seen, mut ring) = (vec![self.start], vec![false; self.solid.len()], 0..1);
        seen[self.start] = true;
        for _ in 0..range {
            for place in ring.clone() {
                let neighbours = self.exits(found[place]).map(|(_, next)| next);
                found.extend(neighbours.filter(|&next| !std::mem::replace(&mut seen[next], true)));
            }
            ring = ring.end..found.len();
        }
        found
    }

    fn exits(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        let (size, row, col) = (self.size, cell / self.size, cell % self.size);
        let sides = [
            (col + 1 < size).then(|| (Direction::Right, cell + 1)),
            (col > 0).then(|| (Direction::Left, cell - 1)),
            (row + 1 < size).then(|| (Direction::Down, cell + size)),
            (row > 0).then(|| (Direction::Up, cell - size)),
        ];
        sides.into_iter().flatten().filter(|&(_, next)| self.solid[next])
    }

    pub fn path(&self) -> Vec<Direction> {
        self.path.iter().map(|&(direction, _)| direction).collect()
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
