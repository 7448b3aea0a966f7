//! A board that a designer has begun.

use std::fmt;
use std::str::FromStr;

use combinatory_core::{Board, Cell, Value};

use crate::Error;

/// A board for the generator to fill: its outline, with any tiles that are fixed, and the start if that is.
///
/// It is written a row to a line, or with `;` between rows. `?` or `#` is a tile to fill, a number is a fixed tile, and
/// `.` or `0` is a hole. The start is in brackets, as `(?)` or `(7)`, and `S` stands for `(?)`. A row of only `?#.S`
/// needs no spaces. A spreadsheet's CSV is read too, and there an empty cell is a hole.
///
/// ```
/// use combinatory_search::Sketch;
///
/// let sketch: Sketch = "S#.; ? 7 ?".parse()?;
/// assert_eq!(sketch.to_string(), "(?) ? .\n? 7 ?");
/// # Ok::<(), combinatory_search::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// By row. `None` is to be filled, and zero is a hole.
    pub(super) rows: Vec<Vec<Option<Value>>>,
    pub(super) start: Option<Cell>,
}

impl Sketch {
    /// The most rows, and the most columns. Every tile must be on a path, so few sketches come near it.
    pub const MAX_SIDE: usize = 11;

    fn new(rows: Vec<Vec<Option<Value>>>, start: Option<Cell>) -> Result<Self, Error> {
        let sketch = Self { rows, start };
        if sketch.rows.len() > Self::MAX_SIDE || sketch.rows.iter().any(|row| row.len() > Self::MAX_SIDE) {
            return Err(Error::bad_request(format!("the sketch is past the limit of {0}×{0}", Self::MAX_SIDE)));
        }
        let board = sketch.board().map_err(|error| Error::bad_request(format!("in the sketch, {error}")))?;
        let largest = Value::from(super::LevelSpec::MAX_TILE);
        let is_unwieldy = |tile: Value| tile.max(-tile) > largest || tile.denominator() > 1000;
        if let Some((cell, tile)) = board.iter().find(|&(_, tile)| is_unwieldy(tile)) {
            Err(Error::bad_request(format!(
                "the tile {tile} at {cell} is past the limit of ±{largest} and three decimal places"
            )))
        } else if board.iter().filter(|(_, tile)| !tile.is_zero()).count() < 2 {
            Err(Error::bad_request("a sketch needs at least two tiles"))
        } else if let Some(start) = start.filter(|&start| board.get(start).is_none_or(Value::is_zero)) {
            Err(Error::bad_request(format!("the start {start} is not on a tile of the sketch")))
        } else {
            Ok(sketch)
        }
    }

    pub(super) fn of_outline(outline: Vec<Vec<bool>>) -> Self {
        let row = |row: Vec<bool>| row.into_iter().map(|is_tile| (!is_tile).then_some(Value::ZERO)).collect();
        Self { rows: outline.into_iter().map(row).collect(), start: None }
    }

    /// The board with a 1 on each tile that is to be filled.
    pub(super) fn board(&self) -> Result<Board, combinatory_core::Error> {
        Board::from_rows(self.rows.iter().map(|row| row.iter().map(|tile| tile.unwrap_or(Value::from(1)))))
    }

    pub(super) fn fixed(&self) -> impl Iterator<Item = Value> {
        self.rows.iter().flatten().flatten().copied()
    }
}

fn words(line: &str) -> Vec<&str> {
    if line.bytes().all(|cell| b"?#.S".contains(&cell)) {
        (0..line.len()).map(|at| &line[at..=at]).collect()
    } else {
        line.split_whitespace().collect()
    }
}

/// The cells of a table as a spreadsheet saves it, if `separator` cuts every line into the same number of single cells.
fn table(text: &str, separator: char) -> Option<Vec<Vec<&str>>> {
    let lines = text.lines().filter(|line| !line.trim_matches(' ').is_empty());
    let rows: Vec<Vec<&str>> =
        lines.map(|line| line.split(separator).map(|cell| cell.trim().trim_matches('"')).collect()).collect();
    // On a single line, a semicolon ends a row.
    let fewest_rows = if separator == ';' { 2 } else { 1 };
    let is_table = rows.len() >= fewest_rows
        && rows[0].len() > 1
        && rows.iter().all(|row| separator == ',' || row.len() == rows[0].len())
        && rows.iter().flatten().all(|cell| words(cell).len() <= 1);
    is_table.then_some(rows)
}

/// Drops the empty rows and columns that a spreadsheet leaves below and to the right of a table.
fn trim_table(mut rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let filled = |row: &Vec<&str>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    while rows.last().is_some_and(|row| filled(row) == 0) {
        rows.pop();
    }
    let width = rows.iter().map(filled).max().unwrap_or(0);
    for row in &mut rows {
        row.truncate(width);
    }
    rows
}

/// The text without a Markdown code fence around it, or the line `sep=,` that tells Excel the separator.
fn without_wrapping(text: &str) -> &str {
    match text.trim_start().split_once('\n') {
        Some((first, rest)) if first.starts_with("```") => rest.trim_end().trim_end_matches("```"),
        Some((first, rest)) if first.trim_start_matches('"').starts_with("sep=") => rest,
        _ => text,
    }
}

/// The text of each cell, by row.
fn split(text: &str) -> Vec<Vec<&str>> {
    let text = without_wrapping(text);
    match [',', '\t', ';'].into_iter().find_map(|separator| table(text, separator)) {
        Some(rows) => trim_table(rows),
        None => text.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()).map(words).collect(),
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut rows = Vec::new();
        let mut start = None;
        for (row, words) in split(text).into_iter().take(Self::MAX_SIDE + 1).enumerate() {
            let mut tiles = Vec::new();
            for (col, word) in words.into_iter().take(Self::MAX_SIDE + 1).enumerate() {
                let cell = Cell::new(row, col);
                let bracketed = word.strip_prefix('(').and_then(|word| word.strip_suffix(')'));
                if (bracketed.is_some() || word == "S")
                    && let Some(first) = start.replace(cell)
                {
                    return Err(Error::bad_request(format!("the sketch has two starts, at {first} and {cell}")));
                }
                tiles.push(match bracketed.unwrap_or(word) {
                    "?" | "#" | "S" => None,
                    "." | "" => Some(Value::ZERO),
                    number => Some(number.parse().map_err(|_| {
                        Error::bad_request(format!(
                            "cell {cell} of the sketch is not a number, ? for a tile to fill, or . for a hole"
                        ))
                    })?),
                });
            }
            rows.push(tiles);
        }
        Self::new(rows, start)
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(row, tiles): (usize, &Vec<Option<Value>>)| {
            let word = |(col, tile): (usize, &Option<Value>)| {
                let word = match tile {
                    None => "?".to_owned(),
                    Some(tile) if tile.is_zero() => ".".to_owned(),
                    Some(tile) => tile.to_decimal().expect("every tile is a decimal"),
                };
                if self.start == Some(Cell::new(row, col)) { format!("({word})") } else { word }
            };
            tiles.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
        };
        f.write_str(&self.rows.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"))
    }
}
