//! The extreme values, and those nearest to the target.

use combinatory_core::Game;

use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::questions::outcome::{stop_of, target_of};
use crate::routes::{Goal, Puzzle, Side, improve};
use crate::{Error, Options, Reached, Stop};

/// The answer of [`best`]: the largest and the smallest value. Neither is there if no route may finish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), schemars(rename = "Extremes"))]
pub struct Best {
    /// Whether the search ran to its end.
    #[cfg_attr(feature = "schema", serde(rename = "finished", serialize_with = "crate::json::finished"))]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    stopped: Option<Stop>,
    max: Option<Reached>,
    min: Option<Reached>,
}

impl Best {
    /// The smallest value, or `None` if no route may finish.
    pub fn min(&self) -> Option<&Reached> {
        self.min.as_ref()
    }

    /// The largest value, or `None` if no route may finish.
    pub fn max(&self) -> Option<&Reached> {
        self.max.as_ref()
    }

    /// Why the search ended early, if it did. The values are then the best found so far.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Finds the smallest and the largest reachable value, each with a route. It needs no target.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op, Value};
/// use combinatory_search::{Options, best};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
/// let best = best(&level, &Options::new())?;
/// assert_eq!(best.max().map(|max| max.value()), Some(Value::from(12)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a value that matters to the answer overflows.
pub fn best(position: impl Into<Game>, options: &Options) -> Result<Best, Error> {
    let mut goals = [Goal::new(Side::Low, None), Goal::new(Side::High, None)];
    let stopped = search(position.into(), &mut goals, options)?;
    let [min, max] = goals.map(|goal| goal.found);
    Ok(Best { min, max, stopped })
}

/// The answer of [`nearest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    below: Option<Reached>,
    above: Option<Reached>,
    stopped: Option<Stop>,
}

impl Nearest {
    /// The largest value under the target, if there is one.
    pub fn below(&self) -> Option<&Reached> {
        self.below.as_ref()
    }

    /// The smallest value over the target, if there is one.
    pub fn above(&self) -> Option<&Reached> {
        self.above.as_ref()
    }

    /// Why the search ended early, if it did. The values are then the nearest found so far.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Finds the reachable values on either side of the target, each with a route. The target itself is never one of them.
///
/// # Errors
/// If the level has no target, or a value that matters to the answer overflows.
pub fn nearest(position: impl Into<Game>, options: &Options) -> Result<Nearest, Error> {
    let game = position.into();
    let target = Some(target_of(&game)?);
    let mut goals = [Goal::new(Side::High, target), Goal::new(Side::Low, target)];
    let stopped = search(game, &mut goals, options)?;
    let [below, above] = goals.map(|goal| goal.found);
    Ok(Nearest { below, above, stopped })
}

fn search(game: Game, goals: &mut [Goal], options: &Options) -> Result<Option<Stop>, Error> {
    stop_of(run_to_end(improve(&Puzzle::new(game), goals, &PausableMeter::new(options))))
}
