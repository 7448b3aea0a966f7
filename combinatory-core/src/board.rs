//! The rectangle of tiles.

use std::fmt;
use std::sync::Arc;

use crate::{Cell, Direction, Error, Value};

/// A rectangle of number tiles, in which zero is a hole. It is known to be valid, and is cheap to clone.
///
/// ```
/// use combinatory_core::{Board, Cell, Direction, Value};
///
/// let board = Board::from_rows([[1, 0], [3, 4]])?;
/// assert_eq!(board.get(Cell::new(1, 0)), Some(Value::from(3)));
/// assert_eq!(board.neighbour(Cell::new(0, 0), Direction::Up), None);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cols: usize,
    tiles: Arc<[Value]>,
}

impl Board {
    /// The most rows, and the most columns, that a board has.
    pub const MAX_SIDE: usize = 64;

    /// A board from its rows, top first.
    ///
    /// # Errors
    /// If the grid is empty, ragged or too large, or a tile cannot be written as a decimal.
    pub fn from_rows<Row, Tile>(rows: impl IntoIterator<Item = Row>) -> Result<Self, Error>
    where
        Row: IntoIterator<Item = Tile>,
        Tile: Into<Value>,
    {
        let mut tiles = Vec::new();
        let mut cols = 0;
        for (row, cells) in rows.into_iter().enumerate() {
            let before = tiles.len();
            for (col, tile) in cells.into_iter().map(Into::into).enumerate() {
                let cell = Cell::new(row, col);
                if row.max(col) >= Self::MAX_SIDE {
                    return Err(Error::BoardTooLarge { cell });
                }
                if !tile.is_integer() && tile.decimal_places().is_none() {
                    return Err(Error::NotDecimal { cell, tile });
                }
                tiles.push(tile);
            }
            match tiles.len() - before {
                0 if row == 0 => return Err(Error::EmptyBoard),
                found if row == 0 => cols = found,
                found if found != cols => return Err(Error::RaggedBoard { row, found, expected: cols }),
                _ => {}
            }
        }
        if tiles.is_empty() { Err(Error::EmptyBoard) } else { Ok(Self { cols, tiles: tiles.into() }) }
    }

    /// Its height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    /// Its width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number on a cell, zero for a hole, or `None` outside the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Value> {
        self.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    /// Whether the cell is on the board. Holes are.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < Self::MAX_SIDE && cell.col < self.cols && self.index(cell) < self.tiles.len()
    }

    /// The cell one step away, hole or not, or `None` if that is off the board.
    #[inline]
    pub fn neighbour(&self, Cell { row, col }: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Right => Cell::new(row, col.checked_add(1)?),
            Direction::Left => Cell::new(row, col.checked_sub(1)?),
            Direction::Down => Cell::new(row.checked_add(1)?, col),
            Direction::Up => Cell::new(row.checked_sub(1)?, col),
        };
        self.contains(next).then_some(next)
    }

    /// The middle cell, if both sides are odd.
    pub fn centre(&self) -> Option<Cell> {
        (self.rows() % 2 == 1 && self.cols % 2 == 1).then(|| Cell::new(self.rows() / 2, self.cols / 2))
    }

    /// Every cell with its number, holes too, row by row.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Cell, Value)> + Clone + '_ {
        self.tiles.iter().enumerate().map(|(index, &tile)| (Cell::new(index / self.cols, index % self.cols), tile))
    }

    /// Every row, top first.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[Value]> + Clone {
        self.tiles.chunks(self.cols)
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }
}

/// Writes a bare grid: a line per row, with spaces between the tiles.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.iter_rows() {
            let tiles: Vec<_> = row.iter().map(|tile| tile.to_decimal().expect("every tile is a decimal")).collect();
            writeln!(f, "{}", tiles.join(" "))?;
        }
        Ok(())
    }
}
