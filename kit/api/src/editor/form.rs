//! A level as an editor holds it.

use combinatory_core::{Board, Cell, Level, Op, RulesForm, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, play};

/// A level as an editor holds it: whatever was typed, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LevelForm {
    /// Empty for none.
    pub name: String,
    /// The tiles, row by row. An empty cell is a hole.
    pub grid: Vec<Vec<String>>,
    /// Where the player starts.
    pub start: Cell,
    /// The bag.
    pub ops: Vec<String>,
    /// Empty for none.
    pub target: String,
    /// The rules.
    #[serde(flatten)]
    pub rules: RulesForm,
    /// The level file that it was opened from, which holds all that the editor does not show.
    pub source: Option<String>,
}

impl LevelForm {
    /// The level that it describes.
    ///
    /// # Errors
    /// With the cell or the field at fault, where there is one.
    pub fn level(&self) -> Result<Level, Error> {
        let ops = self.ops.iter().map(|op| op.parse()).collect::<Result<Vec<Op>, _>>()?;
        let mut level = Level::new(self.board()?, self.start, ops)?.with_rules(self.rules.rules()?);
        if !self.target.trim().is_empty() {
            let target = self.target.parse::<Value>();
            level = level.with_target(target.map_err(|error| Error::from(error).in_field("target"))?);
        }
        if !self.name.is_empty() {
            level = level.with_name(&self.name);
        }
        match &self.source {
            Some(source) => inherit(level, &Level::from_json(source)?),
            None => Ok(level),
        }
    }

    fn board(&self) -> Result<Board, Error> {
        let mut rows = Vec::new();
        for (row, texts) in self.grid.iter().enumerate() {
            let mut tiles = Vec::new();
            for (col, text) in texts.iter().enumerate() {
                tiles.push(match text.trim() {
                    "" => Value::ZERO,
                    text => text.parse().map_err(|error| Error::from(error).at(Cell::new(row, col)))?,
                });
            }
            rows.push(tiles);
        }
        Ok(Board::from_rows(rows)?)
    }
}

/// A game's `meta` survives any edit. The id, solution, grade and stars are kept only if the puzzle is unchanged.
fn inherit(mut level: Level, source: &Level) -> Result<Level, Error> {
    if let Some(meta) = source.meta() {
        level = level.with_meta(meta)?;
    }
    if !level.is_same_puzzle(source) {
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

impl From<&Level> for LevelForm {
    fn from(level: &Level) -> Self {
        Self {
            name: level.name().unwrap_or_default().to_owned(),
            grid: play::tiles(level.board()),
            start: level.start(),
            ops: level.ops().iter().map(Op::to_string).collect(),
            target: level.target().map(|target| target.to_string()).unwrap_or_default(),
            rules: level.rules().into(),
            source: Some(level.to_json()),
        }
    }
}
