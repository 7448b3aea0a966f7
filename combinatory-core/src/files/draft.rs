//! A level that may still lack its start or its operations.

use crate::level::Notes;
use crate::{Board, Cell, Error, Level, Op, Rules, Value};

/// As much of a level as a file gave. A bare grid gives only the board.
///
/// Its setters supply or override the other parts. One that changes the puzzle drops the id, solution, difficulty and
/// stars, which describe the old puzzle. The name and `meta` stay.
///
/// ```
/// use combinatory_core::{Board, Cell, Draft, Op};
///
/// let level = Draft::from(Board::from_rows([[2, 2, 3]])?).with_ops([Op::Add]).into_level()?;
/// assert_eq!(level.start(), Cell::new(0, 1));
///
/// let solved = level.with_target(5).with_solution("R+".parse()?);
/// assert_eq!(Draft::from(&solved).with_target(4).into_level()?.solution(), None);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) board: Board,
    pub(super) start: Option<Cell>,
    pub(super) ops: Option<Vec<Op>>,
    pub(super) target: Option<Value>,
    pub(super) rules: Rules,
    pub(super) notes: Notes,
}

impl Draft {
    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The start that was given, or else the centre of a board with odd sides.
    pub fn start(&self) -> Option<Cell> {
        self.start.or(self.board.centre())
    }

    /// The operations, if any were given.
    pub fn ops(&self) -> Option<&[Op]> {
        self.ops.as_deref()
    }

    /// The target, if one was given.
    pub fn target(&self) -> Option<Value> {
        self.target
    }

    /// The rules that were given, or else the default ones.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Sets the start.
    #[must_use]
    pub fn with_start(self, start: Cell) -> Self {
        let same = self.start() == Some(start);
        Self { start: Some(start), ..self }.keep_claims_if(same)
    }

    /// Sets the operations. The same ones in another order are the same puzzle.
    #[must_use]
    pub fn with_ops(self, ops: impl IntoIterator<Item = Op>) -> Self {
        let ops: Vec<Op> = ops.into_iter().collect();
        let counts = |ops: &[Op]| Op::ALL.map(|kind| ops.iter().filter(|&&op| op == kind).count());
        let same = self.ops().map(counts) == Some(counts(&ops));
        Self { ops: Some(ops), ..self }.keep_claims_if(same)
    }

    /// Sets the target.
    #[must_use]
    pub fn with_target(self, target: impl Into<Value>) -> Self {
        let target = Some(target.into());
        let same = self.target == target;
        Self { target, ..self }.keep_claims_if(same)
    }

    /// Sets the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        let same = self.rules == rules;
        Self { rules, ..self }.keep_claims_if(same)
    }

    /// The finished level.
    ///
    /// # Errors
    /// [`Error::MissingOps`], [`Error::MissingStart`], or as [`Level::new`] and [`Rules::check`].
    pub fn into_level(self) -> Result<Level, Error> {
        self.rules.check()?;
        let start = self.start().ok_or(Error::MissingStart { rows: self.board.rows(), cols: self.board.cols() })?;
        let level = Level::new(self.board, start, self.ops.ok_or(Error::MissingOps)?)?;
        let level = level.with_rules(self.rules).with_notes(self.notes);
        Ok(match self.target {
            Some(target) => level.with_target(target),
            None => level,
        })
    }

    fn keep_claims_if(mut self, same_puzzle: bool) -> Self {
        if !same_puzzle {
            self.notes = Notes { name: self.notes.name, meta: self.notes.meta, ..Notes::default() };
        }
        self
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        Self { board, start: None, ops: None, target: None, rules: Rules::default(), notes: Notes::default() }
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        Self {
            board: level.board().clone(),
            start: Some(level.start()),
            ops: Some(level.ops().to_vec()),
            target: level.target(),
            rules: level.rules(),
            notes: level.notes().clone(),
        }
    }
}
