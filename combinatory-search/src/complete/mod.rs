//! The complete search: every reachable value, exactly.
//!
//! There are far too many routes to follow one at a time, so the unit of work is a *set* of values.
//!
//! 1. [`trails`] walks the board, and merges paths that cross the same numbers.
//! 2. [`rounds`] deals the trails into rounds, the most promising first.
//! 3. [`plan`] groups a round's trails by their endings, and merges the endings that have the same beginnings.
//! 4. [`evaluate`] finds the values that can stand before each ending, for each of the [`bags`] that it can spend.
//!
//! Sets are [`words`] of bits where the numbers allow it, and [`sorted`] lists otherwise.

mod bags;
mod evaluate;
mod plan;
mod problem;
mod rounds;
mod sorted;
mod trails;
mod values;
mod words;

use combinatory_core::{Game, Value};

use self::problem::Problem;
use self::rounds::Search;
use self::sorted::{Fractions, Scaled, SortedSets};
use self::trails::Walk;
use self::values::Store;
pub use self::values::Values;
use self::words::WordSets;
use crate::meter::{Halt, Meter};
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
/// If a route overflows. A budget that runs out is not an error: see [`Values::stopped`].
pub fn values(position: impl Into<Game>, options: &Options) -> Result<Values, Error> {
    search(&position.into(), &Meter::new(options))
}

pub(crate) fn search(game: &Game, meter: &Meter) -> Result<Values, Error> {
    search_tuned(game, &Tuning::default(), meter)
}

/// Choices that change how the search goes, and never what it finds.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The quickest kind of set that may be used.
    pub sets: SetKind,
    /// Whether to treat a small job as a large one, with threads, rounds and words.
    pub eager: bool,
    /// How many trails are gathered before they are searched.
    pub most_trails: usize,
}

/// The ways to hold a set of values, quickest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub enum SetKind {
    /// Words, with the best instructions of this processor.
    Words,
    /// Words, with instructions that every processor has.
    PortableWords,
    /// Sorted 64-bit multiples of one fraction.
    Scaled,
    /// Sorted fractions.
    Fractions,
}

impl Default for Tuning {
    fn default() -> Self {
        // Two million trails take about 150 MB to plan.
        Self { sets: SetKind::Words, eager: false, most_trails: 1 << 21 }
    }
}

pub(crate) fn search_tuned(game: &Game, tuning: &Tuning, meter: &Meter) -> Result<Values, Error> {
    let (store, result) = gather(game, tuning, meter).unwrap_or_else(|halt| (Store::default(), Err(halt)));
    let stopped = result.err().map(Halt::into_stop).transpose()?;
    let found = Values::new(store, stopped);
    if stopped.is_some() && found.is_empty() { Ok(Values::new(glimpse(game)?, stopped)) } else { Ok(found) }
}

fn gather(game: &Game, tuning: &Tuning, meter: &Meter) -> Result<(Store, Result<(), Halt>), Halt> {
    let reach = Reach::new(game);
    let mut walk = Walk::new(game, &reach);
    let problem = &Problem::new(game, &reach, walk.tiles());
    let trails = walk.next_trails(tuning.most_trails, meter)?;
    let longest = trails.whole.last().map_or(0, |&last| trails.tiles(last).count());
    let routes = if tuning.eager { usize::MAX } else { (problem.orders(longest) * trails.whole.len() as f64) as usize };
    let search = Search { problem, walk, trails, tuning, meter };

    if tuning.sets <= SetKind::PortableWords
        && let Some(words) = WordSets::new(problem, routes, tuning.sets == SetKind::PortableWords, meter)
    {
        return Ok(search.run(words));
    }
    Ok(match Scaled::new(problem).filter(|_| tuning.sets <= SetKind::Scaled) {
        Some(scaled) => search.run(SortedSets::new(scaled, meter)),
        None => search.run(SortedSets::new(Fractions(problem), meter)),
    })
}

/// The values of the first few routes, so that a search stopped before its first round still has something to show.
fn glimpse(game: &Game) -> Result<Store, Error> {
    /// About a millisecond's worth.
    const MOVES: usize = 10_000;

    fn play_on(game: &mut Game, moves_left: &mut usize, found: &mut Vec<Value>) -> Result<(), Error> {
        found.extend(game.may_finish().then(|| game.value()));
        for next in game.moves().collect::<Vec<_>>() {
            let Some(fewer) = moves_left.checked_sub(1) else { break };
            *moves_left = fewer;
            game.play(next)?;
            play_on(game, moves_left, found)?;
            game.undo();
        }
        Ok(())
    }

    let mut found = Vec::new();
    play_on(&mut game.clone(), &mut { MOVES }, &mut found)?;
    found.sort_unstable();
    found.dedup();
    Ok(Store::Fractions(found))
}
