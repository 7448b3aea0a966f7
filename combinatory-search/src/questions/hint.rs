//! What a player should do next.

use combinatory_core::{Game, Move, Route, Value};

use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::questions::outcome::target_of;
use crate::routes::{Order, Puzzle, find_win};
use crate::{Error, Options, Outcome, Sliced};

/// The way to a win from where a player stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    undo: usize,
    kept: usize,
    route: Route,
}

impl Hint {
    /// The fewest moves to take back first: 0 unless the position is lost.
    pub fn undo(&self) -> usize {
        self.undo
    }

    /// The move to make then, or `None` if the game is then won.
    pub fn next(&self) -> Option<Move> {
        self.remaining().first().copied()
    }

    /// All the moves to make then. No win from there has fewer.
    pub fn remaining(&self) -> &[Move] {
        &self.route[self.kept..]
    }

    /// The whole winning route, from the start of the level.
    pub fn route(&self) -> &Route {
        &self.route
    }
}

/// Gives the next move of a shortest win, after taking back as few moves as it must. Following hints always wins a
/// level that can be won; [`Outcome::Impossible`] means that the level cannot be, even from its start.
///
/// ```
/// use combinatory_core::{Board, Cell, Game, Level, Op};
/// use combinatory_search::{Options, hint};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
/// let mut game = Game::new(&level);
/// game.play("R+".parse()?)?;
/// let hint = hint(&game, &Options::new())?.solved().expect("the level can be won");
/// assert_eq!((hint.undo(), hint.next()), (1, Some("R*".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the level has no target, or an overflow may have hidden a win.
pub fn hint(position: impl Into<Game>, options: &Options) -> Result<Outcome<Hint>, Error> {
    run_to_end(search(position.into(), &PausableMeter::new(options)))
}

/// [`hint`], a slice of work at a time.
pub fn hint_sliced(position: impl Into<Game>, options: &Options) -> Sliced<Hint> {
    let game = position.into();
    Sliced::new(options, |pace| async move { search(game, &pace).await })
}

async fn search(game: Game, pace: &PausableMeter) -> Result<Outcome<Hint>, Error> {
    let target = target_of(&game)?;
    Outcome::of(back_up(game, target, pace).await)
}

async fn back_up(mut game: Game, target: Value, pace: &PausableMeter) -> Result<Option<Hint>, Halt> {
    let played = game.steps().len();
    loop {
        let puzzle = Puzzle::new(game.clone());
        let kept = game.steps().len();
        if let Some(route) = find_win(&puzzle, target.into(), Order::Shortest, pace).await? {
            return Ok(Some(Hint { undo: played - kept, kept, route }));
        }
        if game.undo().is_none() {
            return Ok(None);
        }
    }
}
