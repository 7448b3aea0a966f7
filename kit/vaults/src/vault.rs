//! One vault: its room in the world, and the board on its floor.

use combinatory_core::{Cell, Level};
use combinatory_search::play::{Record, Round};
use serde::{Deserialize, Serialize};
use tile_world::terrain::Structure;
use tile_world::{Direction, Position, Rect};

/// The side of the floor, which is that of the longest board that the generator draws.
pub(crate) const FLOOR_SIDE: usize = 7;
/// From the centre to the wall.
const REACH: i64 = FLOOR_SIDE as i64 / 2 + 1;

/// The centre of the vault that every seed has. Its door is three tiles from the origin, which the dimmest theme lets a
/// digger see.
pub(crate) const FIRST: Position = Position::new(REACH + 3, 0);
pub(crate) const NAME: &str = "vault";

/// A door has a doorstep, so that nobody slides in, or comes out into rock or lava.
const DRAWING: &str = "\
?????.?????
?####.####?
?#.......#?
?#.......#?
?#.......#?
...........
?#.......#?
?#.......#?
?#.......#?
?####.####?
?????.?????";
/// A vault to every square of this side leaves about a minute of digging between two.
const SPACING: u32 = 64;

/// A clearing with the origin at its east end, which keeps any other vault off the digger.
const START: &str = "name: vault-start\nat: -2, 0\n\n?...?\n.....\n.....\n.....\n?...?";

pub(crate) fn structures() -> [Structure; 2] {
    let vault = format!("name: {NAME}\nspacing: {SPACING}\nat: {}, {}\n\n{DRAWING}", FIRST.x, FIRST.y);
    [&vault, START].map(|text| text.parse().expect("the drawing is sound"))
}

/// The walls of the vault at `centre`, and all within them.
pub(crate) fn room(centre: Position) -> Rect {
    Rect::around(centre, REACH as u64)
}

/// A vault that has been seen. Its puzzle never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vault {
    pub(crate) centre: Position,
    #[serde(with = "crate::save::share_code")]
    pub(crate) level: Level,
    pub(crate) rating: u32,
    /// Its name in the catalogue of shapes, unless the generator had to be left to choose.
    pub(crate) shape: Option<String>,
    #[serde(rename = "standing")]
    pub(crate) status: Status,
    /// Whether it was won unaided. That is settled once, by the first win, hint or giving up.
    pub(crate) unaided: Option<bool>,
    /// The moves and hints of its puzzle, while it is shut.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub(crate) record: Record,
}

/// What the player has done about a vault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Seen,
    Entered,
    /// They walked away from it. It stays so until it is open, so that it counts against its kind only once.
    Declined,
    Open,
}

impl Vault {
    /// Its middle tile, which identifies it.
    pub fn centre(&self) -> Position {
        self.centre
    }

    /// Its walls, and all within them.
    pub fn room(&self) -> Rect {
        room(self.centre)
    }

    /// Its puzzle, which holds no solution.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How hard the puzzle is, from 0 to 100.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// Whether it has been solved. Its floor is then like any other.
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// The tile of the world that a cell of the board lies on.
    pub fn position_of(&self, cell: Cell) -> Position {
        let board = self.level.board();
        let along = |index: usize, side: usize| index as i64 - side as i64 / 2;
        self.centre + (along(cell.col, board.cols()), along(cell.row, board.rows()))
    }

    pub(crate) fn round(&self) -> Round {
        Round::resume(&self.level, self.record.clone())
    }

    /// Whether two boards look alike at a glance: as long, as wide, and with as many tiles.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        let outline = |vault: &Self| {
            let board = vault.level.board();
            let tiles = board.iter().filter(|(_, tile)| !tile.is_zero());
            (board.rows().min(board.cols()), board.rows().max(board.cols()), tiles.count())
        };
        outline(self) == outline(other)
    }

    /// The gaps in its wall.
    pub(crate) fn doors(&self) -> [Position; 4] {
        Direction::ALL.map(Direction::delta).map(|(dx, dy)| self.centre + (REACH * dx, REACH * dy))
    }

    /// The tile just outside a wall.
    pub(crate) fn doorstep(&self, side: Direction) -> Position {
        let (dx, dy) = side.delta();
        self.centre + ((REACH + 1) * dx, (REACH + 1) * dy)
    }
}
