//! A crude reasoner, to check that the generator's levels are not merely fitted to its own.
//!
//! It only works backwards, in whole numbers, through the whole bag, and knows factors, size and shape.

use combinatory_core::{Cell, Direction, Level, Op, OpBag};

/// What a level takes of the crude reasoner.
#[derive(Debug, Default)]
pub struct Crude {
    /// The positions that it tried.
    pub effort: u64,
}

struct Work<'a> {
    level: &'a Level,
    least: f64,
    most: f64,
    path: Vec<Cell>,
    found: Crude,
}

/// Reasons through a level of positive whole tiles and `+ - * /`.
pub fn crude(level: &Level) -> Crude {
    let is_tile = |&(cell, tile): &(Cell, combinatory_core::Value)| !tile.is_zero() && cell != level.start();
    let tiles = || level.board().iter().filter(is_tile);
    let (least, most) =
        tiles().fold((f64::MAX, 0f64), |(least, most), (_, tile)| (least.min(tile.to_f64()), most.max(tile.to_f64())));
    let mut work = Work { level, least, most, path: vec![level.start()], found: Crude::default() };
    tiles().for_each(|(cell, _)| work.undo(cell, level.target().expect("a target").to_f64(), level.bag()));
    work.found
}

impl Work<'_> {
    /// The least and the most that a bag can make of `value`.
    fn bounds(&self, value: f64, bag: OpBag) -> (f64, f64) {
        let onward = |op: Op| {
            [self.least, self.most].map(|tile| self.bounds(op.apply_f64(value, tile), bag.without(op).unwrap()))
        };
        bag.kinds()
            .flat_map(onward)
            .reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
            .unwrap_or((value, value))
    }

    /// Tries each way to have entered `cell` and got `value`, with the last of `bag`.
    fn undo(&mut self, cell: Cell, value: f64, bag: OpBag) {
        let (board, start) = (self.level.board(), self.level.start());
        let distance = cell.row.abs_diff(start.row) + cell.col.abs_diff(start.col);
        let tile = board.get(cell).unwrap_or_default().to_f64();
        if tile == 0.0 || self.path.contains(&cell) || distance > bag.len() || distance % 2 != bag.len() % 2 {
            return;
        }
        self.path.push(cell);
        for op in bag.kinds() {
            let rest = bag.without(op).unwrap();
            let before = [value - tile, value + tile, value / tile, value * tile][op as usize];
            let (low, high) = self.bounds(self.level.start_value().to_f64(), rest);
            if before.fract() != 0.0 || before < low - 1e-9 || before > high + 1e-9 {
                continue;
            }
            self.found.effort += 1;
            Direction::ALL
                .into_iter()
                .filter_map(|way| board.neighbour(cell, way))
                .for_each(|from| self.undo(from, before, rest));
        }
        self.path.pop();
    }
}
