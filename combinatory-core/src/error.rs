//! Everything that can be wrong with a level, a move or a piece of text.

use std::ops::Range;

use crate::{Board, Cell, Move, Op, OpBag, Value};

/// Why something could not be built, read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board needs at least one cell.
    #[error("the grid is empty")]
    EmptyBoard,
    /// The rows of a board differ in length.
    #[error("the grid is ragged: row {row} is {found} wide, but row 0 is {expected} wide")]
    RaggedBoard {
        /// The first row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A side is longer than [`Board::MAX_SIDE`].
    #[error("cell {cell} is past the limit of {0}×{0} for a board", Board::MAX_SIDE)]
    BoardTooLarge {
        /// The first cell past the limit.
        cell: Cell,
    },
    /// A tile is a fraction such as a third.
    #[error("the tile {tile} at {cell} is neither a whole number nor a decimal of up to 38 places")]
    NotDecimal {
        /// Where it is.
        cell: Cell,
        /// What it is.
        tile: Value,
    },
    /// The start is not on the board.
    #[error("the start {start} is outside the {rows}×{cols} grid (rows and columns count from 0)")]
    StartOutside {
        /// The start that was asked for.
        start: Cell,
        /// The board's height.
        rows: usize,
        /// The board's width.
        cols: usize,
    },
    /// There are more operations than [`OpBag::MAX_LEN`].
    #[error("the bag is past the limit of {} operations", OpBag::MAX_LEN)]
    TooManyOps,
    /// A result does not fit a [`Value`].
    #[error("overflow: ({value}) {op} ({tile}) does not fit a fraction of 128-bit numbers")]
    Overflow {
        /// The left operand.
        value: Value,
        /// The operation.
        op: Op,
        /// The right operand.
        tile: Value,
    },
    /// A move breaks a rule.
    #[error("move {number} ({played}) is illegal: {reason}")]
    IllegalMove {
        /// Which move of the route it is, from 1.
        number: usize,
        /// The move.
        played: Move,
        /// The rule that it breaks.
        reason: Illegal,
    },
    /// A value, route or other short text cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A level file, pack or bare grid cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// A share code cannot be read.
    #[error("not a valid share code: {cause}")]
    ShareCode {
        /// What is wrong with it.
        cause: &'static str,
    },
    /// A file is larger than its kind may be.
    #[error("the {kind} is past the limit of {} MiB", limit >> 20)]
    FileTooLarge {
        /// What kind of file it is, such as `pack`.
        kind: &'static str,
        /// The most bytes that it may have.
        limit: usize,
    },
    /// A pack has too many levels.
    #[error("the pack is past the limit of {limit} levels")]
    TooManyLevels {
        /// The most that it may have.
        limit: usize,
    },
    /// The boards of a pack have too many cells between them.
    #[error("the pack is past the limit of {limit} cells on all of its boards")]
    TooManyCells {
        /// The most that it may have.
        limit: usize,
    },
    /// A file or share code comes from a later release.
    #[error("format {found} is newer than this version reads (format {supported}); update Combinatory to open it")]
    NewerFormat {
        /// The format that it declares.
        found: u32,
        /// The newest format that this version reads.
        supported: u32,
    },
    /// No start was given, and the board has no centre to stand in for one.
    #[error("there is no start, and the {rows}×{cols} grid has no centre cell")]
    MissingStart {
        /// The board's height.
        rows: usize,
        /// The board's width.
        cols: usize,
    },
    /// No operations were given.
    #[error("there are no operations")]
    MissingOps,
    /// A pack's chapters do not fit its levels.
    #[error("{cause}")]
    Chapters {
        /// What is wrong with them.
        cause: String,
    },
    /// A rule cannot be read, or contradicts another.
    #[error("{cause}")]
    Rule {
        /// The rule's key in a level file, for a form to mark.
        key: &'static str,
        /// What is wrong with it.
        cause: String,
    },
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// It leaves the board.
    #[error("it leaves the board")]
    OffBoard,
    /// It enters a hole.
    #[error("{0} is a hole")]
    Hole(Cell),
    /// It enters a tile that has been used.
    #[error("the tile at {0} is already used")]
    Used(Cell),
    /// It spends an operation that the bag does not hold.
    #[error("there is no {0} left in the bag")]
    NotInBag(Op),
    /// It gives this fraction, under the rule `whole`.
    #[error("it gives {0}, and every value must be whole")]
    NotWhole(Value),
    /// It gives less than the floor.
    #[error("it gives {value}, which is below the floor of {floor}")]
    BelowFloor {
        /// What it gives.
        value: Value,
        /// The least that it may give.
        floor: Value,
    },
    /// It gives more than the ceiling.
    #[error("it gives {value}, which is above the ceiling of {ceiling}")]
    AboveCeiling {
        /// What it gives.
        value: Value,
        /// The most that it may give.
        ceiling: Value,
    },
    /// It breaks `whole`, `floor` or `ceiling`, with a result that does not fit a [`Value`].
    #[error("it gives a number that is too long to write, and is not among the values that the level allows")]
    Oversized,
}

/// The part of a text that cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read {part:?} at character {character}: {cause}")]
pub struct SyntaxError {
    part: String,
    span: Range<usize>,
    character: usize,
    cause: String,
}

/// Enough of a wrong part to recognise it, without echoing a whole file.
const QUOTED_CHARS: usize = 40;

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl SyntaxError {
    pub(crate) fn new(text: &str, span: Range<usize>, cause: impl Into<String>) -> Self {
        let part = excerpt(&text[span.clone()]);
        Self { part, character: text[..span.start].chars().count() + 1, span, cause: cause.into() }
    }

    /// The bytes of the text that are wrong, for an editor to underline.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong with them.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The place in a file that cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct FileError {
    line: usize,
    column: usize,
    cause: String,
}

impl FileError {
    /// An error at byte `at` of `text`. This counts lines from the top, so it is only for reading that has failed.
    #[cfg(feature = "files")]
    pub(crate) fn new(text: &str, at: usize, cause: impl ToString) -> Self {
        let before = &text[..text.floor_char_boundary(at)];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|next| !matches!(next, '\n' | '\r')).count();
        Self { line, column, cause: cause.to_string() }
    }

    #[cfg(feature = "files")]
    pub(crate) fn with_note(self, note: impl std::fmt::Display) -> Self {
        Self { cause: format!("{} ({note})", self.cause), ..self }
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character within that line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
