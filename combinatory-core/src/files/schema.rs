//! JSON Schemas for the level file, the pack and their parts.
//!
//! They describe what is written. The readers forgive more, such as `x` for `*`.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::{Chapter, FORMAT, Pack};
use crate::{
    Band, Board, Cell, Difficulty, Direction, Finish, Level, Move, Op, OpBag, Route, Rules, Star, StartTile, Value,
};

macro_rules! schema {
    ($($type:ty as $name:literal = |$generator:pat_param| $schema:expr;)*) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

schema! {
    Value as "Value" = |_| text("An exact number, such as `-7` or `22/7`. A typed one may also be a decimal.");
    Move as "Move" = |_| text("A direction and an operation, such as `R+`.");
    Route as "Route" = |_| text("Moves with spaces between them, such as `R+ D*`.");
    Op as "Op" = |_| one_of("An operation.", Op::ALL);
    Band as "Band" = |_| one_of("A range of difficulty.", Band::ALL);
    Direction as "Direction" = |_| one_of("Right, left, down or up.", Direction::ALL.map(Direction::letter));
    StartTile as "StartTile" = |_| one_of("Whether a route may come back to its start.", [StartTile::Reusable, StartTile::Consumed]);
    Finish as "Finish" = |_| one_of("When a route may stop.", [Finish::AnyMove, Finish::AllOps]);
    OpBag as "Bag" = |generator| json_schema!({
        "description": "Operations, each as often as it may be spent.",
        "type": "array",
        "items": generator.subschema_for::<Op>(),
        "maxItems": OpBag::MAX_LEN,
    });
    Board as "Grid" = |_| json_schema!({
        "description": "Tiles, row by row. Zero is a hole. A tile of over 15 digits is safest as a string.",
        "type": "array",
        "items": {"type": "array", "items": {"type": ["number", "string"]}, "minItems": 1, "maxItems": Board::MAX_SIDE},
        "minItems": 1,
        "maxItems": Board::MAX_SIDE,
    });
    Level as "Level" = |generator| LevelFile::json_schema(generator);
    Pack as "Pack" = |generator| PackFile::json_schema(generator);
}

fn text(description: &str) -> Schema {
    json_schema!({"description": description, "type": "string"})
}

fn one_of(description: &str, choices: impl IntoIterator<Item: ToString>) -> Schema {
    let choices: Vec<_> = choices.into_iter().map(|choice| choice.to_string()).collect();
    json_schema!({"description": description, "type": "string", "enum": choices})
}

/// A level file.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
#[expect(dead_code, reason = "only its schema is used")]
struct LevelFile {
    /// The format of the file. A level within a pack may leave it out.
    #[schemars(range(min = 1, max = FORMAT))]
    format: Option<u8>,
    /// What programs call it.
    id: Option<String>,
    /// What people call it.
    name: Option<String>,
    grid: Board,
    /// Where the player starts. By default it is the centre of a grid with odd sides.
    start: Option<Cell>,
    ops: Ops,
    /// The value to finish on. With none, the level is played for a score.
    target: Option<Target>,
    rules: Option<Rules>,
    /// The route that its maker had in mind.
    solution: Option<Route>,
    difficulty: Option<Difficulty>,
    /// Goals beyond winning, easiest first.
    #[schemars(length(max = Level::MAX_STARS))]
    stars: Option<Vec<Star>>,
    /// A game's own data.
    meta: Option<serde_json::Value>,
}

/// The bag, as a list or in one string such as `++-*`.
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
enum Ops {
    List(OpBag),
    Text(String),
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
enum Target {
    Text(Value),
    Number(f64),
}

/// A pack file.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
#[expect(dead_code, reason = "only its schema is used")]
struct PackFile {
    /// The format of the file.
    #[schemars(range(min = 1, max = FORMAT))]
    format: u8,
    /// What people call it.
    name: Option<String>,
    /// How it was made.
    generator: Option<serde_json::Value>,
    /// A game's own data.
    meta: Option<serde_json::Value>,
    /// Runs of its levels, which share them all out.
    chapters: Option<Vec<Chapter>>,
    /// The levels, in order.
    #[schemars(length(max = Pack::MAX_LEVELS))]
    levels: Vec<Level>,
}

#[cfg(test)]
mod tests {
    use schemars::schema_for;

    use super::super::{level_file, pack};
    use super::*;

    #[test]
    fn the_schemas_have_the_keys_that_the_readers_take() {
        for (schema, keys) in [(schema_for!(Level), &level_file::KEYS[..]), (schema_for!(Pack), &pack::KEYS[..])] {
            let mut keys = keys.to_vec();
            keys.sort_unstable();
            assert_eq!(Vec::from_iter(schema.get("properties").unwrap().as_object().unwrap().keys()), keys);
        }
    }
}
