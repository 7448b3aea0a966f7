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
    /// It spends an operation that the bag no longer holds, or never did.
    #[error("there is no {0} left in the bag")]
    NotInBag(Op),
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

impl SyntaxError {
    pub(crate) fn new(text: &str, span: Range<usize>, cause: impl Into<String>) -> Self {
        let mut chars = text[span.clone()].chars();
        let mut part: String = chars.by_ref().take(QUOTED_CHARS).collect();
        part.extend(chars.next().map(|_| '…'));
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
