//! Square boards with random holes, laid out around a path so that every tile can be reached.

use combinatory_core::{Cell, Direction, StartTile};

use crate::LevelSpec;
use crate::dice::Dice;

/// The start keeps this many neighbours, so that the first move is a choice.
const START_EXITS: usize = 2;
/// The steps tried in search of a path. Only one that nearly fills the board needs many.
const PATIENCE: u32 = 2000;

/// The percentage of holes where a spec gives none.
const USUAL_HOLES: u32 = 25;

/// Which cells of a square have tiles.
pub(super) struct Square {
    size: usize,
    start: usize,
    solid: Vec<bool>,
    /// Each step of the way that the solution will go, with the cell that it enters.
    path: Vec<(Direction, usize)>,
}

impl Square {
    /// A board with a path of `moves` steps from its middle, and no tile over `range` steps away. There is none if
    /// no such path was found.
    pub fn new(spec: &LevelSpec, moves: usize, range: usize, dice: &mut Dice) -> Option<Self> {
        let size = spec.size.unwrap_or(match moves {
            0..=3 => 3,
            4..=6 => 5,
            7..=10 => 7,
            _ => 9,
        });
        let mut middle = || (size - 1 + dice.below(2) as usize) / 2;
        let start = middle() * size + middle();
        let mut square = Self { size, start, solid: vec![true; size * size], path: Vec::new() };
        let mut patience = PATIENCE;
        if !square.wander(moves, spec.rules.start_tile, &mut patience, dice) {
            return None;
        }
        square.dig(range, spec.hole_percent.unwrap_or(USUAL_HOLES), dice);
        Some(square)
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
    fn dig(&mut self, range: usize, hole_percent: u32, dice: &mut Dice) {
        let mut tiles = self.within(range);
        self.solid.fill(false);
        for &cell in &tiles {
            self.solid[cell] = true;
        }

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
        let size = self.size;
        let row = cell / self.size;
        let col = cell % self.size;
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

    /// By row, whether each cell has a tile.
    pub fn outline(&self) -> Vec<Vec<bool>> {
        self.solid.chunks(self.size).map(<[bool]>::to_vec).collect()
    }
}
