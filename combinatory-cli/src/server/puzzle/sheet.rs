//! A level as the editor holds it: whatever was typed, right or wrong.

use combinatory_core::{Board, Cell, Error, Level, Op, Rules, Value};
use serde::{Deserialize, Serialize};

use crate::server::refusal::Refusal;

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    name: String,
    /// An empty cell is a hole.
    grid: Vec<Vec<String>>,
    start: Place,
    ops: Vec<String>,
    /// Empty for none.
    target: String,
    start_tile: String,
    finish: String,
    /// The level file that it was opened from, which holds all that the editor does not show.
    source: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    row: usize,
    col: usize,
}

impl Sheet {
    pub fn level(&self) -> Result<Level, Refusal> {
        let ops = self.ops.iter().map(|op| op.parse()).collect::<Result<Vec<Op>, _>>()?;
        let rules = Rules::new(self.start_tile.parse()?, self.finish.parse()?);
        let mut level = Level::new(self.board()?, Cell::new(self.start.row, self.start.col), ops)?.with_rules(rules);
        if !self.target.trim().is_empty() {
            let target = self.target.parse::<Value>();
            level = level.with_target(target.map_err(|error| Refusal::bad(error).in_field("target"))?);
        }
        if !self.name.is_empty() {
            level = level.with_name(&self.name);
        }
        match &self.source {
            Some(source) => Ok(inherit(level, &Level::from_json(source)?)?),
            None => Ok(level),
        }
    }

    fn board(&self) -> Result<Board, Refusal> {
        let tile = |cell, text: &str| match text.trim() {
            "" => Ok(Value::ZERO),
            text => text.parse().map_err(|error| Refusal::bad(error).at(cell)),
        };
        let rows = self.grid.iter().enumerate().map(|(row, texts)| {
            texts.iter().enumerate().map(|(col, text)| tile(Cell::new(row, col), text)).collect::<Result<Vec<_>, _>>()
        });
        Board::from_rows(rows.collect::<Result<Vec<_>, _>>()?).map_err(|error| match error {
            Error::NotDecimal { cell, .. } => Refusal::bad(error).at(cell),
            error => error.into(),
        })
    }
}

/// A game's `meta` survives any edit. The id, solution, grade and stars speak of one puzzle, and survive only with it.
fn inherit(mut level: Level, source: &Level) -> Result<Level, Error> {
    if let Some(meta) = source.meta() {
        level = level.with_meta(meta)?;
    }
    let puzzle = |of: &Level| (of.board().clone(), of.start(), of.bag(), of.rules(), of.target());
    if puzzle(&level) != puzzle(source) {
        return Ok(level);
    }
    if let Some(id) = source.id() {
        level = level.with_id(id);
    }
    if let Some(solution) = source.solution() {
        level = level.with_solution(solution.clone());
    }
    if let Some(difficulty) = source.difficulty() {
        level = level.with_difficulty(difficulty);
    }
    Ok(level.with_stars(source.stars().iter().cloned()))
}

fn cells(board: &Board) -> Vec<Vec<String>> {
    let text = |tile: &Value| tile.to_decimal().filter(|_| !tile.is_zero()).unwrap_or_default();
    board.iter_rows().map(|row| row.iter().map(text).collect()).collect()
}

impl From<&Level> for Sheet {
    fn from(level: &Level) -> Self {
        Self {
            name: level.name().unwrap_or_default().to_owned(),
            grid: cells(level.board()),
            start: level.start().into(),
            ops: level.ops().iter().map(Op::to_string).collect(),
            target: level.target().map(|target| target.to_string()).unwrap_or_default(),
            start_tile: level.rules().start_tile.to_string(),
            finish: level.rules().finish.to_string(),
            source: Some(level.to_json()),
        }
    }
}

impl From<Cell> for Place {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, col }
    }
}
