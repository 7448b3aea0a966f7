//! Telling when two levels are one level, turned or mirrored.

use std::hash::BuildHasher;

use combinatory_core::{Board, Cell, Level, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::Stop;
use crate::budget::meter::Meter;

/// What moving one cell to its eight places costs.
const CELL_WORK: u64 = 100;

/// The puzzle alone, in the one of its eight orientations that sorts first, with its bag in order.
pub(crate) fn canonical(level: &Level) -> Level {
    let (cols, start, tiles) = (0..8).map(|way| orient(level, way)).min().expect("there are eight");
    let board = Board::from_rows(tiles.chunks(cols).map(|row| row.iter().copied())).expect("the tiles were a board");
    let puzzle = Level::new(board, start, level.bag().iter()).expect("the parts were a level");
    level.target().into_iter().fold(puzzle.with_rules(level.rules()), Level::with_target)
}

/// The width, start and tiles after the flips and the transposition that the three bits of `way` ask for.
fn orient(level: &Level, way: u8) -> (usize, Cell, Vec<Value>) {
    let (rows, cols) = (level.board().rows(), level.board().cols());
    let moved = |Cell { row, col }| {
        let row = if way & 1 == 0 { row } else { rows - 1 - row };
        let col = if way & 2 == 0 { col } else { cols - 1 - col };
        if way & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) }
    };
    let width = if way & 4 == 0 { cols } else { rows };
    let mut tiles = vec![Value::ZERO; rows * cols];
    for (cell, tile) in level.board().iter() {
        let cell = moved(cell);
        tiles[cell.row * width + cell.col] = tile;
    }
    (width, moved(level.start()), tiles)
}

/// An index of a list of levels, by what they are under rotation and reflection.
#[derive(Debug, Default)]
pub(crate) struct Twins(FxHashMap<u64, SmallVec<[usize; 2]>>);

impl Twins {
    /// Finds the twin of `levels[index]` among those added so far, or else adds it.
    pub fn find_or_add(&mut self, levels: &[Level], index: usize, meter: &Meter) -> Result<Option<usize>, Stop> {
        meter.spend(CELL_WORK * levels[index].board().iter().len() as u64)?;
        let puzzle = canonical(&levels[index]);
        // The hash differs between platforms, so it only narrows the search.
        let alike = self.0.entry(FxBuildHasher.hash_one(&puzzle)).or_default();
        let twin = alike.iter().copied().find(|&other| canonical(&levels[other]) == puzzle);
        if twin.is_none() {
            alike.push(index);
        }
        Ok(twin)
    }
}
