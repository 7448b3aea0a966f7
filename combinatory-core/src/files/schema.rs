//! JSON Schemas for the types that cannot derive theirs.
//!
//! They describe what is written. The readers forgive more, such as `x` for `*`.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::Pack;
use super::level_file::{LevelFile, Ops};
use super::pack_file::PackFile;
use crate::{Band, Board, Direction, Finish, Level, Move, Op, OpBag, Route, StartTile, Value};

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
    Ops as "Ops" = |generator| json_schema!({
        "description": "The bag, as a list or in one string such as `++-*`.",
        "anyOf": [generator.subschema_for::<OpBag>(), {"type": "string"}],
    });
    Level as "Level" = |generator| LevelFile::<Board, serde_json::Value>::json_schema(generator);
    Pack as "Pack" = |generator| PackFile::<Vec<Level>, serde_json::Value>::json_schema(generator);
}

fn text(description: &str) -> Schema {
    json_schema!({"description": description, "type": "string"})
}

fn one_of(description: &str, choices: impl IntoIterator<Item: ToString>) -> Schema {
    let choices: Vec<_> = choices.into_iter().map(|choice| choice.to_string()).collect();
    json_schema!({"description": description, "type": "string", "enum": choices})
}

/// A level's target, which may also be a bare number.
pub(super) fn target(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({"anyOf": [generator.subschema_for::<Value>(), {"type": ["number", "null"]}]})
}
