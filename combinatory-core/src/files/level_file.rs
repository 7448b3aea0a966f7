//! The shape of a level file. Reading, writing, serde and the JSON Schema all come from [`LevelFile`].

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::json::{self, Capped, Exact, Header, Object};
use super::parts::{RulesFields, StarFields, optional_count};
use super::source::Source;
use super::{Draft, FORMAT, check_size, layout};
use crate::level::Notes;
use crate::{Board, Cell, Difficulty, Error, Level, Op, OpBag, Route, Rules, Star, Value};

/// A level file.
// In a file, `Grid` is `ExactGrid` and `Json` is a `RawValue`, which keep every digit and byte. Other serde formats
// cannot carry those, and get `Board` and `serde_json::Value`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct LevelFile<Grid, Json> {
    /// The format of the file. A level within a pack may leave it out.
    #[serde(default, deserialize_with = "optional_count", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = FORMAT)))]
    format: Option<u32>,

    /// What programs call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,

    /// What people call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,

    grid: Grid,

    /// Where the player starts. By default it is the centre of a grid with odd sides.
    #[serde(default, deserialize_with = "read_object", skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,

    #[cfg_attr(feature = "schema", schemars(with = "Ops"))]
    ops: Option<Ops>,

    /// The value to finish on. With none, the level is played for a score.
    #[serde(default, deserialize_with = "read_target", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::target"))]
    target: Option<Value>,

    #[serde(default, deserialize_with = "read_rules", skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,

    /// The route that its maker had in mind.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Route>,

    #[serde(default, deserialize_with = "read_object", skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,

    /// Goals beyond winning, easiest first.
    #[serde(default, deserialize_with = "read_stars", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(length(max = Level::MAX_STARS)))]
    stars: Option<Vec<Star>>,

    /// A game's own data.
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Json>,
}

impl<'a, Grid: From<Board>, Json: Deserialize<'a>> LevelFile<Grid, Json> {
    fn new(level: &'a Level) -> serde_json::Result<Self> {
        let notes = level.notes();
        Ok(Self {
            format: Some(FORMAT),
            id: notes.id.clone(),
            name: notes.name.clone(),
            grid: level.board().clone().into(),
            start: Some(level.start()),
            ops: Some(Ops(level.ops().to_vec())),
            target: level.target(),
            rules: Some(level.rules()),
            solution: notes.solution.clone(),
            difficulty: notes.difficulty,
            stars: if notes.stars.is_empty() { None } else { Some(notes.stars.clone()) },
            meta: level.meta().map(serde_json::from_str).transpose()?,
        })
    }
}

/// Reads a level, whether it is a file by itself or part of a pack.
pub(super) fn read_draft(source: Source, header: &Header) -> Result<Draft, Error> {
    if header.is_pack() {
        return Err(source.error("this is a pack, where a single level was expected"));
    }
    let file: LevelFile<ExactGrid, &RawValue> = json::read(source)?;
    let board = file.grid.0;
    if let Some(start) = file.start
        && !board.contains(start)
    {
        return Err(source.error(Error::StartOutside { start, rows: board.rows(), cols: board.cols() }));
    }
    Ok(Draft {
        board,
        start: file.start,
        ops: file.ops.map(|ops| ops.0),
        target: file.target,
        rules: file.rules.unwrap_or_default(),
        notes: Notes {
            id: file.id,
            name: file.name,
            solution: file.solution,
            difficulty: file.difficulty,
            stars: file.stars.unwrap_or_default(),
            meta: file.meta.map(RawValue::to_string),
        },
    })
}

/// Reads a level that is a file by itself, and so must declare its format.
pub(super) fn read_file(source: Source, header: &Header) -> Result<Draft, Error> {
    let draft = read_draft(source, header)?;
    header.require_format(source)?;
    Ok(draft)
}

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
        let source = Source::new(text);
        let draft = read_file(source, &Header::read(source)?)?;
        draft.into_level().map_err(|error| source.error(error))
    }

    /// Writes a level file in the newest format, with a line for each row of the grid. Equal levels give equal bytes.
    pub fn to_json(&self) -> String {
        layout::write(&ExactLevel(self))
    }

    /// Sets a game's own data, which is any JSON value.
    ///
    /// # Errors
    /// If it is not JSON.
    pub fn with_meta(self, json: &str) -> Result<Self, Error> {
        let notes = Notes { meta: json::verbatim(json)?, ..self.notes().clone() };
        Ok(self.with_notes(notes))
    }
}

/// A text format gets the shape of the level file, except that a tile of over 15 digits is a string. A binary format
/// gets the file's text.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_str(&self.to_json());
        }
        let file = LevelFile::<Board, serde_json::Value>::new(self);
        file.map_err(|error| ser::Error::custom(format_args!("meta: {error}")))?.serialize(serializer)
    }
}

/// Serde passes bare numbers as doubles, and `meta` as a tree. To keep every digit and byte, use [`Level::from_json`].
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::deserialize_file(deserializer, Self::from_json)
    }
}

/// A level as a file has it. It works with `serde_json` only.
pub(super) struct ExactLevel<'a>(pub &'a Level);

impl Serialize for ExactLevel<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LevelFile::<ExactGrid, &RawValue>::new(self.0).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// A board whose tiles are bare numbers of any length. It works with `serde_json` only.
struct ExactGrid(Board);

impl From<Board> for ExactGrid {
    fn from(board: Board) -> Self {
        Self(board)
    }
}

impl Serialize for ExactGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bare = |tile: &Value| {
            let decimal = tile.to_decimal().expect("every tile is a decimal");
            RawValue::from_string(decimal).expect("a decimal is JSON")
        };
        serializer.collect_seq(self.0.iter_rows().map(|row| row.iter().map(bare).collect::<Vec<_>>()))
    }
}

impl<'de> Deserialize<'de> for ExactGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Capped::<Capped<Exact, { Board::MAX_SIDE }>, { Board::MAX_SIDE }>::deserialize(deserializer)?;
        Board::from_rows(rows.0.into_iter().map(|row| row.0)).map(Self).map_err(de::Error::custom)
    }
}

/// The operations, in order. They are read from an array, or from one string such as `++-*`.
#[derive(Serialize)]
pub(super) struct Ops(Vec<Op>);

impl<'de> Deserialize<'de> for Ops {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OpsVisitor)
    }
}

struct OpsVisitor;

impl<'de> Visitor<'de> for OpsVisitor {
    type Value = Ops;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"an array of operations, or a string such as "++*""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ops, E> {
        Op::parse_list(text).map(Ops).map_err(E::custom)
    }

    fn visit_seq<Seq: SeqAccess<'de>>(self, seq: Seq) -> Result<Ops, Seq::Error> {
        let ops = Vec::deserialize(SeqAccessDeserializer::new(seq))?;
        if ops.len() > OpBag::MAX_LEN {
            return Err(de::Error::custom(Error::TooManyOps));
        }
        Ok(Ops(ops))
    }
}

fn read_object<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    Ok(Option::<Object<T>>::deserialize(deserializer)?.map(|object| object.0))
}

fn read_target<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Ok(Option::<Exact>::deserialize(deserializer)?.map(Value::from))
}

fn read_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rules>, D::Error> {
    let rules = Option::<Object<RulesFields<Exact>>>::deserialize(deserializer)?;
    rules.map(|rules| rules.0.into_rules()).transpose()
}

fn read_stars<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Star>>, D::Error> {
    type Stars = Capped<Object<StarFields<Exact>>, { Level::MAX_STARS }>;
    let Some(Capped(stars)) = Option::<Stars>::deserialize(deserializer)? else { return Ok(None) };
    if stars.len() > Level::MAX_STARS {
        return Err(de::Error::custom(format_args!("past the limit of {} stars", Level::MAX_STARS)));
    }
    Ok(Some(stars.into_iter().map(|star| star.0.into_star()).collect()))
}
