//! The original game's search, on doubles.
//!
//! It abandons a route as soon as it meets a value that it has seen, from whatever cell and with whatever bag. That is
//! quick, and misses most values. Which ones it finds depends on the order of the search, so that order is kept.

mod in_order;
mod moves;
mod parallel;
mod run;
mod seen;
mod values;

use combinatory_core::{Board, Cell, Game, Level, Op, Rules};

use self::moves::Moves;
use self::run::Run;
use self::seen::Seen;
pub use self::values::ClassicValues;
use crate::budget::meter::Meter;
use crate::reach::Reach;
use crate::{Error, Options};

/// Lists the values that the original Kotlin search finds. [`values`](crate::values()) finds them all.
///
/// On one thread the set is the original's, bit for bit. On more, routes are taken in another order and prune each
/// other differently: every value is still what a legal route gives in doubles, but the set differs from run to run. It
/// is usually several times larger, and so takes longer to find.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, classic};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
/// assert!(!classic(&level, &Options::new())?.contains(7.0)); // though 2 * 2 + 3 reaches it
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::ClassicRules`] unless the level has the default rules.
pub fn classic(level: &Level, options: &Options) -> Result<ClassicValues, Error> {
    if level.rules() != Rules::default() {
        return Err(Error::ClassicRules);
    }
    Ok(search(level, |cell| level.board().get(cell).unwrap_or_default().to_f64(), options))
}

/// The original's `findValues`, for code that is being ported from Kotlin. `sx` is the row and `sy` the column.
///
/// It runs to its end on the calling thread. For budgets, or a grid that is not square, use [`classic`].
///
/// ```
/// use combinatory_core::Op;
/// use combinatory_search::find_values;
///
/// let found = find_values(&[[1.0, 2.0], [0.0, 4.0]], &[Op::Add, Op::Divide], 0, 0)?;
/// assert!(found.contains(0.75));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] for what the original refuses, in its order: no rows, no columns, `sx` or `sy` outside the
/// grid, and a grid that is not square. Also for a tile that is not finite. [`Error::Core`] past the limits of a level.
pub fn find_values(
    grid: &[impl AsRef<[f64]>],
    operations: &[Op],
    sx: usize,
    sy: usize,
) -> Result<ClassicValues, Error> {
    ClassicValues::find(grid, operations, sx, sy, &Options::new())
}

impl ClassicValues {
    /// Does what [`find_values`] does, within the budgets of `options`. It keeps to one thread, as the original's set
    /// needs.
    ///
    /// # Errors
    /// The same.
    pub fn find(
        grid: &[impl AsRef<[f64]>],
        operations: &[Op],
        sx: usize,
        sy: usize,
        options: &Options,
    ) -> Result<Self, Error> {
        let require = |holds: bool, cause: String| if holds { Ok(()) } else { Err(Error::BadRequest { cause }) };
        let rows: Vec<&[f64]> = grid.iter().map(AsRef::as_ref).collect();
        let size = rows.len();
        require(size > 0, "the grid has no rows".into())?;
        let width = rows[0].len();
        require(width > 0, "the grid has no columns".into())?;
        require(sx < size, format!("sx is {sx}, outside the grid's {size} rows"))?;
        require(sy < width, format!("sy is {sy}, outside the grid's {width} columns"))?;
        for (row, tiles) in rows.iter().enumerate() {
            require(
                tiles.len() == size,
                format!("the grid is not square: row {row} of {size} is {} wide", tiles.len()),
            )?;
            if let Some(col) = tiles.iter().position(|tile| !tile.is_finite()) {
                return Err(Error::BadRequest { cause: format!("the tile at {row},{col} is not a finite number") });
            }
        }
        // The level only says where the holes are, since not every double is a tile that it can hold.
        let board = Board::from_rows(rows.iter().map(|row| row.iter().map(|&tile| u8::from(tile != 0.0))))?;
        let level = Level::new(board, Cell::new(sx, sy), operations.iter().copied())?;
        Ok(search(&level, |cell| rows[cell.row][cell.col], &options.clone().threads(1)))
    }
}

fn search(level: &Level, tile_at: impl Fn(Cell) -> f64, options: &Options) -> ClassicValues {
    let reach = Reach::new(&Game::new(level));
    let moves = Moves::new(&reach, level.ops(), &tile_at);
    let meter = Meter::new(options);
    let mut seen = match Seen::new(&meter) {
        Ok(seen) => seen,
        Err(stop) => return ClassicValues::new(Vec::new(), Some(stop)),
    };
    let result = match meter.threads() {
        1 => in_order::explore(&moves, &mut seen),
        threads => parallel::explore(&moves, &mut seen, threads),
    };
    let mut found = seen.into_runs();
    if found.is_empty() && result.is_ok() {
        // With no move to make, the original lists the start.
        found.push(Run::of(tile_at(level.start())));
    }
    ClassicValues::new(found, result.err())
}
