//! The complete search: every reachable value, exactly.
//!
//! There are far too many routes to follow one at a time, so the unit of work is a *set* of values.
//!
//! 1. [`trails`] walks the board, and merges paths that cross the same numbers.
//! 2. [`rounds`] takes as many trails as fit in memory, which on most boards is all of them.
//! 3. [`plan`] groups a round's trails by their endings, and merges the endings that have the same beginnings.
//! 4. [`tails`] sets aside the endings that only add and subtract, which need no sets.
//! 5. [`evaluate`] finds the values that can stand before each other ending, for each of the [`bags`] that it can
//!    spend. Those that several endings need wait in a [`cache`].
//! 6. It pauses between [`stages`] to see where the answer has no gaps. Values that can only end there are [`settled`],
//!    and later sets leave them out.
//!
//! The [`sets`] are [`bitsets`] where values lie close together, and [`sorted`] lists otherwise. A stopped search shows
//! a [`sample`].

mod answer;
mod bags;
mod bitsets;
mod cache;
mod evaluate;
mod plan;
mod problem;
mod rounds;
mod sample;
mod sets;
mod settled;
mod sorted;
mod stages;
mod tails;
mod trails;
mod tuning;

use combinatory_core::Game;

use self::answer::Store;
pub use self::answer::Values;
use self::bitsets::Bitsets;
use self::problem::Problem;
use self::rounds::Rounds;
use self::sorted::{Fractions, Ratios, Scaled, SortedSets};
use self::trails::Walk;
pub use self::tuning::{SetKind, Tuning};
use crate::budget::meter::{Halt, Meter};
use crate::reach::Reach;
use crate::{Error, Options};

/// Lists every value that a route can finish on, exactly. The set is the same at any number of threads.
///
/// From a position in mid-game, it lists the values of the routes that begin with the moves played.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op, Value};
/// use combinatory_search::{Options, values};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
/// let found = values(&level, &Options::new())?;
/// assert!(found.iter().eq([4, 6, 7, 8, 12].map(Value::from)));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// If a route overflows, though one that could never finish may go unnoticed. A budget that runs out is not an error:
/// see [`Values::stopped`].
pub fn values(position: impl Into<Game>, options: &Options) -> Result<Values, Error> {
    search(&position.into(), &Meter::new(options))
}

pub(crate) fn search(game: &Game, meter: &Meter) -> Result<Values, Error> {
    search_tuned(game, Tuning::default(), meter)
}

pub(crate) fn search_tuned(game: &Game, tuning: Tuning, meter: &Meter) -> Result<Values, Error> {
    let (store, result) = gather(game, tuning, meter).unwrap_or_else(|halt| (Store::default(), Err(halt)));
    let stopped = result.err().map(Halt::into_stop).transpose()?;
    let found = Values::new(store, stopped);
    if stopped.is_some() && found.is_empty() {
        return Ok(Values::new(sample::first_routes(game), stopped));
    }
    Ok(found)
}

/// Runs the rounds on the quickest kind of set that suits the level.
fn gather(game: &Game, tuning: Tuning, meter: &Meter) -> Result<(Store, Result<(), Halt>), Halt> {
    let reach = Reach::new(game);
    let walk = Walk::new(&reach);
    let problem = &Problem::new(game, &reach, walk.tiles());
    let rounds = Rounds::new(problem, walk, tuning, meter)?;

    let scaled = Scaled::new(problem).filter(|_| tuning.sets <= SetKind::Scaled);
    let ratios = Ratios::new(problem).filter(|_| tuning.sets <= SetKind::Ratios);
    // The slower the lists would be, the emptier the words that still beat them.
    let list_cost = match (&scaled, &ratios) {
        (Some(_), _) => 1.0,
        (None, Some(_)) => 2.0,
        (None, None) => 100.0,
    };
    if tuning.sets <= SetKind::PortableBitsets
        && rounds.suit_bitsets(|| problem::scatter(game, &reach), list_cost)
        && let Some(bitsets) = Bitsets::new(problem, tuning.sets == SetKind::PortableBitsets, meter)
    {
        return Ok(rounds.run(bitsets));
    }
    Ok(match (scaled, ratios) {
        (Some(scaled), _) => rounds.run(SortedSets::new(scaled, problem, tuning.slice, meter)),
        (None, Some(ratios)) => rounds.run(SortedSets::new(ratios, problem, tuning.slice, meter)),
        (None, None) => rounds.run(SortedSets::new(Fractions(problem), problem, tuning.slice, meter)),
    })
}
