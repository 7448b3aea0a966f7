//! Checking a route that someone claims.

use crate::{Error, Game, Level, Move};

/// What came of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    game: Game,
    illegal: Option<Error>,
}

/// Plays a route from the start, up to its first illegal move. Any route that reaches the target wins, whatever
/// solution the level carries.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op, Route, replay};
///
/// let level = Level::new(Board::from_rows([[2, 2]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(4);
/// assert!(replay(&level, &"R+".parse::<Route>()?)?.is_won());
/// assert!(replay(&level, &"R*".parse::<Route>()?)?.is_won());
/// assert!(replay(&level, &"L*".parse::<Route>()?)?.illegal_move().is_some());
/// # Ok::<(), combinatory_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Overflow`]. An illegal move is a verdict rather than a failure: see [`Replay::illegal_move`].
pub fn replay(level: &Level, route: &[Move]) -> Result<Replay, Error> {
    let mut game = Game::new(level);
    for &next in route {
        match game.play(next) {
            Ok(_) => {}
            Err(illegal @ Error::IllegalMove { .. }) => return Ok(Replay { game, illegal: Some(illegal) }),
            Err(error) => return Err(error),
        }
    }
    Ok(Replay { game, illegal: None })
}

impl Replay {
    /// The position after the last legal move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The first move that broke a rule, as an [`Error::IllegalMove`].
    pub fn illegal_move(&self) -> Option<&Error> {
        self.illegal.as_ref()
    }

    /// Whether every move was legal, and the rules let the route stop where it does. An empty route may not.
    pub fn is_legal(&self) -> bool {
        self.illegal.is_none() && self.game.may_finish()
    }

    /// Whether the route is legal and finishes on the target.
    pub fn is_won(&self) -> bool {
        self.illegal.is_none() && self.game.is_won()
    }

    /// What doubles make of the legal moves, if that is not the double nearest to the exact value. A game that
    /// computes in doubles would refuse such a route.
    pub fn differs_in_doubles(&self) -> Option<f64> {
        let mut end = self.game.level().start_value().to_f64();
        for step in self.game.steps() {
            end = step.played.op.apply_f64(end, step.tile.to_f64());
        }
        (end != self.game.value().to_f64()).then_some(end)
    }
}
