//! A board with a route on it, and the route's arithmetic, as plain text.

use std::ops::Range;

use combinatory_core::{Board, Cell, Game, Level, Route, Value, replay};

/// A longer side is cut down to the route's surroundings, so that the lines of a usual board fit a terminal.
const WHOLE_SIDE: usize = 15;
/// The cells shown on each side of the route, when the board is cut.
const MARGIN: usize = 2;

/// The board and the arithmetic of a route that a search found.
pub fn route(level: &Level, route: &Route) -> String {
    position(replay(level, route).expect("a route that was found does not overflow").game())
}

/// The board, a blank line, and the arithmetic so far.
pub fn position(game: &Game) -> String {
    if game.steps().is_empty() { board(game) } else { format!("{}\n{}", board(game), arithmetic(game)) }
}

/// The tiles, with an arrow for each move, `[ ]` round the start and `( )` round the player.
pub fn board(game: &Game) -> String {
    let board = game.level().board();
    let start = game.level().start();
    let path: Vec<Cell> = [start].into_iter().chain(game.steps().iter().map(|step| step.cell)).collect();
    let Window { rows, cols, label_width: width, caption } = Window::around(board, &path);
    let has_move = |from: Cell, to: Cell| path.windows(2).any(|step| step == [from, to]);
    let arrow = |from: Cell, to: Cell, [forth, back, both]: [char; 3]| match (has_move(from, to), has_move(to, from)) {
        (false, false) => ' ',
        (true, false) => forth,
        (false, true) => back,
        (true, true) => both,
    };

    let mut text = caption;
    for row in rows.clone() {
        let mut tiles = String::new();
        let mut between = String::new();
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let marked = match label(board, cell) {
                label if cell == start => format!("[{label}]"),
                label if cell == game.cell() => format!("({label})"),
                label => format!("{label} "),
            };
            let across = arrow(cell, Cell::new(row, cell.col + 1), ['→', '←', '↔']);
            let down = arrow(cell, Cell::new(row + 1, cell.col), ['↓', '↑', '↕']);
            tiles += &format!("{marked:>0$}{across}", width + 2);
            between += &format!("{down:>0$}  ", width + 1);
        }
        text += &format!("  {}\n", tiles.trim_end());
        if row + 1 < rows.end {
            text += &format!("{}\n", format!("  {between}").trim_end());
        }
    }
    text
}

/// A line for each move, such as `2. R+  4 + 3 = 7`.
pub fn arithmetic(game: &Game) -> String {
    let mut lines = Vec::new();
    for (index, step) in game.steps().iter().enumerate() {
        let before = if step.before.is_integer() { step.before.to_string() } else { format!("({})", step.before) };
        let tile = if step.tile < Value::ZERO { format!("({})", tile(step.tile)) } else { tile(step.tile) };
        let number = format!("{}.", index + 1);
        lines.push([number, step.played.to_string(), before, step.played.op.to_string(), tile, step.after.to_string()]);
    }
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    let mut text = String::new();
    for [number, played, before, op, tile, after] in &lines {
        text += &format!("  {number:>0$} {played:1$}", width(0), width(1));
        text += &format!("  {before:>0$} {op:1$} {tile:2$} = {after}\n", width(2), width(3), width(4));
    }
    text
}

/// `1 move`, or `3 moves`.
pub fn moves(count: usize) -> String {
    combinatory_api::words::counted(count, "move")
}

fn tile(tile: Value) -> String {
    tile.to_decimal().expect("every tile is a decimal")
}

/// The number on a cell, or a dot for a hole.
pub fn label(board: &Board, cell: Cell) -> String {
    board.get(cell).filter(|tile| !tile.is_zero()).map_or("·".to_owned(), tile)
}

/// The part of a board that is shown.
pub struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// That of the widest label in it.
    pub label_width: usize,
    /// A line that says which part it is, or nothing if it is the whole board.
    pub caption: String,
}

impl Window {
    pub fn around(board: &Board, cells: &[Cell]) -> Self {
        let rows = shown_range(board.rows(), cells.iter().map(|cell| cell.row));
        let cols = shown_range(board.cols(), cells.iter().map(|cell| cell.col));
        let shown = board.iter().filter(|(cell, _)| rows.contains(&cell.row) && cols.contains(&cell.col));
        let label_width = shown.map(|(cell, _)| label(board, cell).chars().count()).max().unwrap_or(1);
        let mut caption = String::new();
        if (rows.len(), cols.len()) != (board.rows(), board.cols()) {
            caption = format!("rows {} to {}, columns {} to {}:\n", rows.start, rows.end - 1, cols.start, cols.end - 1);
        }
        Self { rows, cols, label_width, caption }
    }
}

/// The rows or columns to show, of `side` in all.
fn shown_range(side: usize, visited: impl Iterator<Item = usize>) -> Range<usize> {
    let (first, last) = visited.fold((side, 0), |(first, last), at| (first.min(at), last.max(at)));
    if side <= WHOLE_SIDE { 0..side } else { first.saturating_sub(MARGIN)..side.min(last + MARGIN + 1) }
}
