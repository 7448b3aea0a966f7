//! Telling when two levels are one puzzle.

use crate::{Board, Cell, Level, Value};

impl Level {
    /// Whether both have the same board, start, bag, rules and target, so that a route does the same on each. Names,
    /// solutions, stars and the order of the operations do not count.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        let parts = |level: &Self| (level.start(), level.bag(), level.rules(), level.target());
        parts(self) == parts(other) && self.board() == other.board()
    }

    /// The puzzle alone, in the one of its eight orientations that sorts first, with its operations in order.
    ///
    /// Two levels give equal results just when one is the other's puzzle turned or mirrored, so it serves as a key.
    ///
    /// ```
    /// use combinatory_core::{Board, Cell, Level, Op};
    ///
    /// let across = Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Add])?;
    /// let upward = Level::new(Board::from_rows([[3], [2]])?, Cell::new(1, 0), [Op::Add])?;
    /// assert!(across.is_same_puzzle(&across.clone().with_name("Five")));
    /// assert!(!across.is_same_puzzle(&upward));
    /// assert_eq!(across.canonical(), upward.canonical());
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let (cols, start, tiles) = (0..8).map(|way| orient(self, way)).min().expect("there are eight");
        let rows = tiles.chunks(cols).map(|row| row.iter().copied());
        let board = Board::from_rows(rows).expect("the tiles were a board");
        let puzzle = Self::new(board, start, self.bag().iter()).expect("the parts were a level");
        let puzzle = puzzle.with_rules(self.rules());
        match self.target() {
            Some(target) => puzzle.with_target(target),
            None => puzzle,
        }
    }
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
