//! The plain searches that ours are timed against: what a competent programmer writes first, with no tuning.
//!
//! They know only the default rules, and share no code with our searches. A benchmark fails unless the two agree.

mod classic;
mod complete;
mod reasoner;

use combinatory_core::{Cell, Direction, Level, Value};

pub use self::classic::classic;
pub use self::complete::complete;
pub use self::reasoner::{Crude, crude};

/// A board with its cells numbered row by row.
struct Graph {
    tiles: Vec<Value>,
    /// By cell: its neighbours that are not holes, in the original's order.
    exits: Vec<Vec<usize>>,
    start: usize,
}

impl Graph {
    fn of(level: &Level) -> Self {
        assert_eq!(level.rules(), Default::default(), "the baselines know only the default rules");
        let board = level.board();
        let number = |cell: Cell| cell.row * board.cols() + cell.col;
        let tiles: Vec<Value> = board.iter().map(|(_, tile)| tile).collect();
        let exits = |(cell, _)| {
            let neighbours = Direction::ALL.into_iter().filter_map(|direction| board.neighbour(cell, direction));
            neighbours.map(number).filter(|&next| !tiles[next].is_zero()).collect()
        };
        Self { exits: board.iter().map(exits).collect(), start: number(level.start()), tiles }
    }

    /// Calls `visit` with the cells of every path of one to `most` moves.
    fn for_each_path(&self, most: usize, path: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
        for &next in &self.exits[*path.last().unwrap_or(&self.start)] {
            if path.len() < most && !path.contains(&next) {
                path.push(next);
                visit(path);
                self.for_each_path(most, path, visit);
                path.pop();
            }
        }
    }
}

/// How many paths are long enough to spend the whole bag.
pub fn full_paths(level: &Level) -> usize {
    let moves = level.ops().len();
    let mut count = 0;
    Graph::of(level).for_each_path(moves, &mut Vec::new(), &mut |path| count += usize::from(path.len() == moves));
    count
}
