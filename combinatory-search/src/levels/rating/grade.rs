//! Grading any level, under a budget.

use combinatory_core::{Band, Difficulty, Game, Level, Value};

use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::levels::reason::work_of;
use crate::routes::{Goal, Order, Puzzle, Side, find_win, improve};
use crate::{Error, Options, Reasoning, Stop, reason};

/// How hard a level is, and why: the answer of [`grade`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), schemars(rename = "Graded"))]
pub struct Grade {
    /// The band that the rating falls in.
    band: Option<Band>,
    /// Whether the search ran to its end.
    #[cfg_attr(feature = "schema", serde(rename = "finished", serialize_with = "crate::json::finished"))]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    stopped: Option<Stop>,
    /// From 0 to 100. There is none if the level is impossible or too large to reason out, or a budget ran out.
    rating: Option<u32>,
    /// What the rating rests on.
    reasoning: Option<Reasoning>,
    /// Whether any route wins.
    solvable: Option<bool>,
    /// The level's target, or else its largest value.
    target: Option<Value>,
}

impl Grade {
    /// The band and the rating. There is none if the level is impossible, is past the limits of [`Reasoning`], or a
    /// budget ran out.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.rating.map(super::difficulty)
    }

    /// What the rating rests on, where there is one.
    pub fn reasoning(&self) -> Option<&Reasoning> {
        self.reasoning.as_ref()
    }

    /// The value that was played for: the level's target, or else the largest value that it can reach.
    pub fn target(&self) -> Option<Value> {
        self.target
    }

    /// Whether any route wins, or `None` if a budget ran out before that was settled.
    pub fn is_solvable(&self) -> Option<bool> {
        self.solvable
    }

    /// The budget that ran out, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    fn measure(&mut self, level: &Level, pace: &PausableMeter) -> Result<(), Halt> {
        let Some(level) = with_goal(level, pace)? else {
            self.solvable = Some(false);
            return Ok(());
        };
        self.target = level.target();
        let is_solvable = can_be_won(&level, pace)?;
        self.solvable = Some(is_solvable);
        if is_solvable {
            let reasoning = reason(&level)?;
            pace.meter.spend(work_of(reasoning.as_ref()))?;
            self.band = reasoning.as_ref().and_then(Reasoning::band);
            self.rating = reasoning.as_ref().and_then(Reasoning::rating);
            self.reasoning = reasoning;
        }
        Ok(())
    }
}

/// Rates a level. One with no target is rated on reaching its largest value.
///
/// A generated level gets the band and the rating that it carries.
///
/// ```
/// use combinatory_core::{Band, Board, Cell, Level, Op};
/// use combinatory_search::{Options, grade};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
/// assert_eq!(grade(&level, &Options::new())?.difficulty().unwrap().band, Band::Easy);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// If a value overflows.
pub fn grade(level: &Level, options: &Options) -> Result<Grade, Error> {
    let mut grade = Grade { target: level.target(), ..Grade::default() };
    if let Err(halt) = grade.measure(level, &PausableMeter::new(options)) {
        grade.stopped = Some(halt.into_stop()?);
    }
    Ok(grade)
}

/// The level with a target: its own, or else its largest value. There is none if no route may finish.
pub(crate) fn with_goal(level: &Level, pace: &PausableMeter) -> Result<Option<Level>, Halt> {
    if level.target().is_some() {
        return Ok(Some(level.clone()));
    }
    let mut goals = [Goal::new(Side::High, None)];
    run_to_end(improve(&Puzzle::new(Game::new(level)), &mut goals, pace))?;
    Ok(goals[0].found.as_ref().map(|largest| level.clone().with_target(largest.value())))
}

/// The target that a level is rated on. There is none if no route may finish, or if a value overflows, or if the
/// bag is too large to reason about and so not worth searching.
pub(crate) fn rated_target(level: &Level, pace: &PausableMeter) -> Result<Option<Value>, Stop> {
    if level.ops().len() > Reasoning::MAX_MOVES {
        return Ok(None);
    }
    match with_goal(level, pace) {
        Ok(level) => Ok(level.and_then(|level| level.target())),
        Err(Halt::Error(_)) => Ok(None),
        Err(Halt::Stop(stop)) => Err(stop),
    }
}

/// Whether the level has a target, and some route reaches it.
pub(crate) fn can_be_won(level: &Level, pace: &PausableMeter) -> Result<bool, Halt> {
    let Some(target) = level.target() else { return Ok(false) };
    let win = run_to_end(find_win(&Puzzle::new(Game::new(level)), target.into(), Order::Any, pace))?;
    Ok(win.is_some())
}
