//! Positions, in the strings that carry all 64 bits.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::Position;

/// A tile's position. In JSON its numbers are strings, since a double would round them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Written", into = "Written")]
pub struct Point(pub Position);

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Written {
    x: String,
    y: String,
}

impl TryFrom<Written> for Point {
    type Error = &'static str;

    fn try_from(Written { x, y }: Written) -> Result<Self, Self::Error> {
        let read = |text: String| text.parse().map_err(|_| "a position is two whole numbers of 64 bits");
        Ok(Self(Position::new(read(x)?, read(y)?)))
    }
}

impl From<Point> for Written {
    fn from(Point(Position { x, y }): Point) -> Self {
        Self { x: x.to_string(), y: y.to_string() }
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self(position)
    }
}

impl From<Point> for Position {
    fn from(Point(position): Point) -> Self {
        position
    }
}
