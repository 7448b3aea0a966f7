//! A level in play.

use crate::{Cell, CellSet, Direction, Error, Illegal, Level, Move, Op, OpBag, Route, StartTile, Value};

/// One move that was played, with its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReplayedStep"))]
#[non_exhaustive]
pub struct Step {
    /// The move.
    #[cfg_attr(feature = "files", serde(rename = "move"))]
    pub played: Move,
    /// The cell that it entered.
    pub cell: Cell,
    /// The number on that cell.
    pub tile: Value,
    /// The player's value before it.
    #[cfg_attr(feature = "files", serde(skip))]
    pub before: Value,
    /// The player's value after it.
    #[cfg_attr(feature = "files", serde(rename = "value"))]
    pub after: Value,
}

/// A position in a level, with the moves that led to it.
///
/// ```
/// use combinatory_core::{Board, Cell, Game, Level, Op, Value};
///
/// let level = Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Multiply])?;
/// let mut game = Game::new(&level);
/// assert_eq!(game.play("R*".parse()?)?, Value::from(6));
/// assert!(game.play("L*".parse()?).is_err());
/// game.undo();
/// assert_eq!(game.value(), Value::from(2));
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    bag: OpBag,
    used: CellSet,
    steps: Vec<Step>,
}

impl Game {
    /// The position before any move.
    pub fn new(level: &Level) -> Self {
        let board = level.board();
        let mut used = CellSet::new(board.rows() * board.cols());
        if level.rules().start_tile == StartTile::Consumed {
            used.insert(board.index(level.start()));
        }
        Self { level: level.clone(), bag: level.bag(), used, steps: Vec::new() }
    }

    /// The position after these moves. To learn how far an illegal route gets, see [`replay`](crate::replay()).
    ///
    /// # Errors
    /// As [`Game::play`].
    pub fn from_route(level: &Level, route: &[Move]) -> Result<Self, Error> {
        let mut game = Self::new(level);
        for &next in route {
            game.play(next)?;
        }
        Ok(game)
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the player stands.
    #[inline]
    pub fn cell(&self) -> Cell {
        self.steps.last().map_or(self.level.start(), |step| step.cell)
    }

    /// The player's value.
    #[inline]
    pub fn value(&self) -> Value {
        self.steps.last().map_or_else(|| self.level.start_value(), |step| step.after)
    }

    /// The operations not yet spent.
    #[inline]
    pub fn bag(&self) -> OpBag {
        self.bag
    }

    /// The moves so far, with their arithmetic.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The moves so far.
    pub fn route(&self) -> Route {
        self.steps.iter().map(|step| step.played).collect()
    }

    /// Whether the cell holds a tile that has not been used.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        let board = self.level.board();
        board.get(cell).is_some_and(|tile| !tile.is_zero()) && !self.used.contains(board.index(cell))
    }

    /// Whether the rules let the route stop here.
    #[inline]
    pub fn may_finish(&self) -> bool {
        self.level.rules().may_finish(self.steps.len(), self.level.ops().len() - self.steps.len())
    }

    /// Whether the route may stop here, and is on the level's target.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.may_finish() && self.level.target() == Some(self.value())
    }

    /// Every legal move, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let open = Direction::ALL.into_iter().filter_map(|way| Some((way, self.destination(way).ok()?.1)));
        open.flat_map(move |(direction, tile)| {
            self.bag.kinds().filter(move |&op| self.allows(op, tile)).map(move |op| Move::new(direction, op))
        })
    }

    /// Plays a move, and returns the new value.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] or [`Error::Overflow`]. The game is then unchanged.
    pub fn play(&mut self, played: Move) -> Result<Value, Error> {
        let illegal = |reason| Error::IllegalMove { number: self.steps.len() + 1, played, reason };
        let (cell, tile) = self.destination(played.direction).map_err(illegal)?;
        let bag = self.bag.without(played.op).ok_or_else(|| illegal(Illegal::NotInBag(played.op)))?;
        let before = self.value();
        let after = self.level.rules().judge(played.op, before, tile)?.map_err(illegal)?;
        self.bag = bag;
        self.used.insert(self.level.board().index(cell));
        self.steps.push(Step { played, cell, tile, before, after });
        Ok(after)
    }

    /// Takes the last move back and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.steps.pop()?;
        self.bag = self.bag.with(step.played.op).expect("the operation came out of this bag");
        self.used.remove(self.level.board().index(step.cell));
        Some(step.played)
    }

    fn allows(&self, op: Op, tile: Value) -> bool {
        let rules = self.level.rules();
        !rules.limits_values() || rules.apply(op, self.value(), tile) != Ok(None)
    }

    fn destination(&self, direction: Direction) -> Result<(Cell, Value), Illegal> {
        let board = self.level.board();
        let cell = board.neighbour(self.cell(), direction).ok_or(Illegal::OffBoard)?;
        let tile = board.get(cell).filter(|tile| !tile.is_zero()).ok_or(Illegal::Hole(cell))?;
        if self.used.contains(board.index(cell)) { Err(Illegal::Used(cell)) } else { Ok((cell, tile)) }
    }
}

impl From<&Level> for Game {
    fn from(level: &Level) -> Self {
        Self::new(level)
    }
}

impl From<&Game> for Game {
    fn from(game: &Game) -> Self {
        game.clone()
    }
}
