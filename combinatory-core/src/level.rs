//! A whole puzzle.

use std::sync::Arc;

use crate::{Board, Cell, Difficulty, Error, Op, OpBag, Route, Rules, Star, Value};

/// A puzzle: a board, a start on it and a bag, with an optional target and what is known about it.
///
/// It is cheap to clone. The solution, difficulty and stars are claims that it carries; nothing here checks them.
///
/// ```
/// use combinatory_core::{Board, Cell, Finish, Level, Op, Rules, StartTile};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), Op::parse_list("+*")?)?
///     .with_rules(Rules::new(StartTile::Consumed, Finish::AllOps))
///     .with_target(7);
/// assert_eq!(level.bag().len(), 2);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level(Arc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Parts {
    board: Board,
    start: Cell,
    ops: Vec<Op>,
    bag: OpBag,
    rules: Rules,
    target: Option<Value>,
    notes: Notes,
}

/// What a level carries beside the puzzle itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    pub id: Option<String>,
    pub name: Option<String>,
    pub solution: Option<Route>,
    pub difficulty: Option<Difficulty>,
    pub stars: Vec<Star>,
    /// Valid JSON.
    pub meta: Option<String>,
}

impl Level {
    /// The largest level file, bare grid or share code. The largest board, with the longest tiles, takes a third of it.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A level with the default rules and no target. The start may be a hole: the value then starts at zero.
    ///
    /// # Errors
    /// If the start is off the board, or there are more than [`OpBag::MAX_LEN`] operations.
    pub fn new(board: Board, start: Cell, ops: impl IntoIterator<Item = Op>) -> Result<Self, Error> {
        if !board.contains(start) {
            return Err(Error::StartOutside { start, rows: board.rows(), cols: board.cols() });
        }
        let ops: Vec<Op> = ops.into_iter().take(OpBag::MAX_LEN + 1).collect();
        Ok(Self(Arc::new(Parts {
            board,
            start,
            bag: OpBag::new(ops.iter().copied())?,
            ops,
            rules: Rules::default(),
            target: None,
            notes: Notes::default(),
        })))
    }

    /// The tiles.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// Where the player starts.
    #[inline]
    pub fn start(&self) -> Cell {
        self.0.start
    }

    /// The player's value before any move.
    #[inline]
    pub fn start_value(&self) -> Value {
        self.0.board.get(self.0.start).expect("the start is on the board")
    }

    /// The operations in the order given. Only the classic search depends on that order.
    pub fn ops(&self) -> &[Op] {
        &self.0.ops
    }

    /// The operations as a multiset.
    #[inline]
    pub fn bag(&self) -> OpBag {
        self.0.bag
    }

    /// Its choice of rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// Whether a player needs to be told of [`Rules::whole`]: it is set, and a division or a tile could break it.
    pub fn may_refuse_fractions(&self) -> bool {
        let has_fractions = self.board().iter().any(|(_, tile)| !tile.is_integer());
        self.rules().whole && (has_fractions || self.ops().contains(&Op::Divide))
    }

    /// The value to finish on.
    #[inline]
    pub fn target(&self) -> Option<Value> {
        self.0.target
    }

    /// What programs call it.
    pub fn id(&self) -> Option<&str> {
        self.0.notes.id.as_deref()
    }

    /// What people call it.
    pub fn name(&self) -> Option<&str> {
        self.0.notes.name.as_deref()
    }

    /// The route that its maker had in mind. Others may win too.
    pub fn solution(&self) -> Option<&Route> {
        self.0.notes.solution.as_ref()
    }

    /// Its grade.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.0.notes.difficulty
    }

    /// Its stars, easiest first.
    pub fn stars(&self) -> &[Star] {
        &self.0.notes.stars
    }

    /// A game's own data: the JSON under `meta` in the level file, exactly as it was written.
    pub fn meta(&self) -> Option<&str> {
        self.0.notes.meta.as_deref()
    }

    /// Sets the rules. No reader accepts those that fail [`Rules::check`].
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        self.edit(|parts| parts.rules = rules)
    }

    /// Sets the target.
    #[must_use]
    pub fn with_target(self, target: impl Into<Value>) -> Self {
        self.edit(|parts| parts.target = Some(target.into()))
    }

    /// Sets the id.
    #[must_use]
    pub fn with_id(self, id: impl Into<String>) -> Self {
        self.edit(|parts| parts.notes.id = Some(id.into()))
    }

    /// Sets the name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        self.edit(|parts| parts.notes.name = Some(name.into()))
    }

    /// Sets the solution.
    #[must_use]
    pub fn with_solution(self, solution: Route) -> Self {
        self.edit(|parts| parts.notes.solution = Some(solution))
    }

    /// Drops the solution.
    #[must_use]
    pub fn without_solution(self) -> Self {
        self.edit(|parts| parts.notes.solution = None)
    }

    /// Sets the grade.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        self.edit(|parts| parts.notes.difficulty = Some(difficulty))
    }

    /// Sets the stars.
    #[must_use]
    pub fn with_stars(self, stars: impl IntoIterator<Item = Star>) -> Self {
        self.edit(|parts| parts.notes.stars = stars.into_iter().collect())
    }

    #[cfg(feature = "files")]
    pub(crate) fn notes(&self) -> &Notes {
        &self.0.notes
    }

    #[cfg(feature = "files")]
    pub(crate) fn with_notes(self, notes: Notes) -> Self {
        self.edit(|parts| parts.notes = notes)
    }

    fn edit(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }
}
