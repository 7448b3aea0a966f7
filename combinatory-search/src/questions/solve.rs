//! Whether the target can be reached, how, and in how many ways.

use combinatory_core::{Game, Route};

use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::questions::outcome::{stop_of, target_of};
use crate::routes::{Order, Puzzle, count_wins, find_win, list_wins};
use crate::{Error, Options, Outcome, Sliced, Stop};

/// Finds a route to the level's target, from a level's start or from any position in a game.
///
/// Like every route that this crate returns, it runs from the start of the level, and so begins with the moves already
/// played. The same position always gives the same route.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, Outcome, solve};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
/// assert_eq!(solve(&level.clone().with_target(7), &Options::new())?, Outcome::Solved("R* R+".parse()?));
/// assert_eq!(solve(&level.with_target(9), &Options::new())?, Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the level has no target, or if no route was found and an overflow may have hidden one.
pub fn solve(position: impl Into<Game>, options: &Options) -> Result<Outcome, Error> {
    run_to_end(search(position.into(), Order::Any, &PausableMeter::new(options)))
}

/// As [`solve`], but no route has fewer moves than the one found.
///
/// # Errors
/// As [`solve`].
pub fn solve_shortest(position: impl Into<Game>, options: &Options) -> Result<Outcome, Error> {
    run_to_end(search(position.into(), Order::Shortest, &PausableMeter::new(options)))
}

/// [`solve`], a slice of work at a time.
pub fn solve_sliced(position: impl Into<Game>, options: &Options) -> Sliced<Route> {
    let game = position.into();
    Sliced::new(options, |pace| async move { search(game, Order::Any, &pace).await })
}

/// [`solve_shortest`], a slice of work at a time.
pub fn solve_shortest_sliced(position: impl Into<Game>, options: &Options) -> Sliced<Route> {
    let game = position.into();
    Sliced::new(options, |pace| async move { search(game, Order::Shortest, &pace).await })
}

async fn search(game: Game, order: Order, pace: &PausableMeter) -> Result<Outcome, Error> {
    let target = target_of(&game)?;
    Outcome::of(find_win(&Puzzle::new(game), target.into(), order, pace).await)
}

/// The answer of [`first_routes`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    routes: Vec<Route>,
    stopped: Option<Stop>,
}

impl Routes {
    /// The routes, shortest first.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Why the search ended early, if it did. There may then be more routes.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Lists up to `limit` routes to the target, shortest first. A larger limit only adds to the end of the list, and the
/// first is the route of [`solve_shortest`].
///
/// # Errors
/// If the level has no target, or if fewer routes were found and an overflow may have hidden one.
pub fn first_routes(position: impl Into<Game>, limit: usize, options: &Options) -> Result<Routes, Error> {
    let puzzle = Puzzle::new(position.into());
    let pace = PausableMeter::new(options);
    let mut routes = Vec::new();
    let target = target_of(&puzzle.game)?;
    let stopped = stop_of(run_to_end(list_wins(&puzzle, target, limit, &mut routes, &pace)))?;
    Ok(Routes { routes, stopped })
}

/// The answer of [`count_routes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteCount {
    count: u128,
    stopped: Option<Stop>,
}

impl RouteCount {
    /// How many routes win.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// Why the search ended early, if it did. The count is then a lower bound.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Counts the routes to the target, without listing them. Two routes differ if any direction or operation does, and one
/// that passes the target and comes back to it counts too.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, count_routes};
///
/// let level = Level::new(Board::from_rows([[2, 2]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(4);
/// assert_eq!(count_routes(&level, &Options::new())?.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the level has no target, an overflow may have hidden a route, or the count does not fit.
pub fn count_routes(position: impl Into<Game>, options: &Options) -> Result<RouteCount, Error> {
    let puzzle = Puzzle::new(position.into());
    let mut count = 0;
    let target = target_of(&puzzle.game)?;
    let stopped = stop_of(run_to_end(count_wins(&puzzle, target, &mut count, &PausableMeter::new(options))))?;
    Ok(RouteCount { count, stopped })
}
