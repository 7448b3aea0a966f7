//! Reading a level file.

use super::json::{Json, Object};
use super::source::Source;
use super::{Draft, check_size, write};
use crate::level::Notes;
use crate::{Board, Cell, Difficulty, Error, Level, Op, OpBag, Rules, Star};

pub(super) const KEYS: [&str; 12] =
    ["format", "id", "name", "grid", "start", "ops", "target", "rules", "solution", "difficulty", "stars", "meta"];

impl Level {
    /// The most stars in a level file. Games show three or five.
    pub const MAX_STARS: usize = 16;

    /// Reads a level file. For a file of any kind or encoding, see [`Document`](crate::Document).
    ///
    /// ```
    /// use combinatory_core::Level;
    ///
    /// let level = Level::from_json(r#"{"format": 1, "grid": [[0.1, 2, 3]], "ops": ["+", "*"], "target": "7"}"#)?;
    /// assert_eq!(Level::from_json(&level.to_json())?, level);
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::File`] with the line and column, [`Error::NewerFormat`] or [`Error::FileTooLarge`].
    pub fn from_json(text: &str) -> Result<Self, Error> {
        check_size("level file", text.len(), Self::MAX_BYTES)?;
        let object = Json::parse(Source::new(text))?.object()?;
        complete(&object, file(&object)?)
    }

    /// Writes a level file, with a line for each row of the grid. Equal levels give equal bytes.
    pub fn to_json(&self) -> String {
        write::level(self, 0) + "\n"
    }

    /// Sets a game's own data, which is any JSON value.
    ///
    /// # Errors
    /// If it is not JSON, or is nested past [`Document::MAX_NESTING`](crate::Document::MAX_NESTING).
    pub fn with_meta(self, json: &str) -> Result<Self, Error> {
        let notes = Notes { meta: verbatim(json)?, ..self.notes().clone() };
        Ok(self.with_notes(notes))
    }

    /// The oldest format of level file that can hold it.
    pub(super) fn format(&self) -> u8 {
        let is_rated = self.difficulty().is_some_and(|difficulty| difficulty.rating.is_some());
        self.rules().format().max(if is_rated { 2 } else { 1 })
    }
}

/// Checks JSON that is kept as written. `null` is the same as none, as it is in a file.
pub(super) fn verbatim(json: &str) -> Result<Option<String>, Error> {
    Ok(Some(Json::parse(Source::new(json))?.verbatim()?).filter(|json| json != "null"))
}

/// A level that is a file by itself, and so must declare its format.
pub(super) fn file(object: &Object) -> Result<Draft, Error> {
    let draft = draft(object)?;
    object.get("format").ok_or_else(|| object.whole.0.error(r#"missing key "format"; add "format": 1"#))?;
    Ok(draft)
}

pub(super) fn complete(object: &Object, draft: Draft) -> Result<Level, Error> {
    draft.into_level().map_err(|error| object.whole.0.error(error))
}

pub(super) fn draft(object: &Object) -> Result<Draft, Error> {
    object.check_format()?;
    if let Some(levels) = object.get("levels").filter(|_| object.get("grid").is_none()) {
        return Err(levels.0.error("this is a pack, where a single level was expected"));
    }
    object.check_keys(&KEYS)?;
    let board = board(object.required("grid")?)?;
    Ok(Draft {
        start: object.optional("start", |json| start(json, &board))?,
        ops: object.optional("ops", ops)?,
        target: object.optional("target", Json::value)?,
        rules: object.optional("rules", rules)?.unwrap_or_default(),
        notes: Notes {
            id: object.optional("id", Json::string)?,
            name: object.optional("name", Json::string)?,
            solution: object.optional("solution", Json::notation)?,
            difficulty: object.optional("difficulty", difficulty)?,
            stars: object.optional("stars", stars)?.unwrap_or_default(),
            meta: object.optional("meta", Json::verbatim)?,
        },
        board,
    })
}

fn board(grid: Json) -> Result<Board, Error> {
    let rows = grid.array(Board::MAX_SIDE)?.into_iter().map(|row| {
        let tiles = row.array(Board::MAX_SIDE)?.into_iter().map(|tile| Ok((tile.0, tile.value()?)));
        Ok((row.0, tiles.collect::<Result<_, Error>>()?))
    });
    grid.0.board(&rows.collect::<Result<Vec<_>, Error>>()?)
}

fn start(json: Json, board: &Board) -> Result<Cell, Error> {
    let object = json.object()?;
    object.check_keys(&["row", "col"])?;
    let start = Cell::new(object.required("row")?.count()? as usize, object.required("col")?.count()? as usize);
    if !board.contains(start) {
        return Err(json.0.error(Error::StartOutside { start, rows: board.rows(), cols: board.cols() }));
    }
    Ok(start)
}

fn ops(json: Json) -> Result<Vec<Op>, Error> {
    if json.is_string() {
        let text = json.string()?;
        return Op::parse_list(&text).map_err(|error| json.0.explain(&text, error));
    }
    let ops = json.array(OpBag::MAX_LEN)?;
    match ops.get(OpBag::MAX_LEN) {
        Some(extra) => Err(extra.0.error(Error::TooManyOps)),
        None => ops.into_iter().map(Json::notation).collect(),
    }
}

fn rules(json: Json) -> Result<Rules, Error> {
    let object = json.object()?;
    object.check_keys(&["start_tile", "finish", "whole", "floor", "ceiling"])?;
    let rules = Rules {
        start_tile: object.optional("start_tile", Json::notation)?.unwrap_or_default(),
        finish: object.optional("finish", Json::notation)?.unwrap_or_default(),
        whole: object.optional("whole", Json::boolean)?.unwrap_or_default(),
        floor: object.optional("floor", Json::value)?,
        ceiling: object.optional("ceiling", Json::value)?,
    };
    rules.check().map_err(|error| json.0.error(error))?;
    Ok(rules)
}

fn difficulty(json: Json) -> Result<Difficulty, Error> {
    let object = json.object()?;
    object.check_keys(&["band", "score", "rating"])?;
    Ok(Difficulty {
        band: object.required("band")?.notation()?,
        score: object.optional("score", Json::count)?,
        rating: object.optional("rating", Json::count)?,
    })
}

fn stars(json: Json) -> Result<Vec<Star>, Error> {
    let stars = json.array(Level::MAX_STARS)?;
    match stars.get(Level::MAX_STARS) {
        Some(extra) => Err(extra.0.error(format_args!("past the limit of {} stars", Level::MAX_STARS))),
        None => stars.into_iter().map(star).collect(),
    }
}

fn star(json: Json) -> Result<Star, Error> {
    let object = json.object()?;
    object.check_keys(&["max_moves", "max_hints", "min_value", "route"])?;
    Ok(Star {
        max_moves: object.optional("max_moves", Json::count)?.map(|most| most as usize),
        max_hints: object.optional("max_hints", Json::count)?.map(|most| most as usize),
        min_value: object.optional("min_value", Json::value)?,
        route: object.optional("route", Json::notation)?,
    })
}
