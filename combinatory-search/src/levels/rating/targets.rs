//! Ranking a board's targets by how good a puzzle each makes.

use std::cmp::Reverse;

use combinatory_core::{Band, Game, Level, Route, Value};

use crate::budget::meter::Meter;
use crate::levels::generate::{self, EFFORT};
use crate::levels::rating;
use crate::levels::reason::{Known, POSITION_WORK, Problem, Survey};
use crate::{Deduction, Error, Options, Reasoning, Stop, values};

/// The most effort at which a target is still ranked.
const MAX_EFFORT: u32 = 5000;

/// A target, and the puzzle that it makes of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct RankedTarget {
    /// The band that its rating falls in.
    pub band: Band,
    /// The positions that the reasoner must try.
    pub effort: u32,
    /// Whether a shortest win has an idle move.
    #[cfg_attr(feature = "schema", serde(rename = "idle"))]
    pub has_idle_move: bool,
    /// The deduction that matters most.
    pub key: Option<Deduction>,
    /// How good a puzzle it makes, from 0 to 100. Points are lost for an effort too high or too low, for several wins,
    /// idle moves and operations to spare, and for fractions, negative and large numbers on the way.
    pub quality: u32,
    /// How hard people are expected to find it, from 0 to 100.
    pub rating: u32,
    /// A shortest win.
    pub route: Route,
    /// The value to finish on.
    pub target: Value,
    /// How many wins are that short.
    pub wins: usize,
}

/// The answer of [`rank_targets`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), schemars(rename = "RankedTargets"))]
pub struct TargetRanking {
    /// How many targets were considered.
    considered: usize,
    /// Whether the search ran to its end.
    #[cfg_attr(feature = "schema", serde(rename = "finished", serialize_with = "crate::json::finished"))]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    stopped: Option<Stop>,
    /// The best, best first.
    targets: Vec<RankedTarget>,
}

impl TargetRanking {
    /// The most targets that are considered: the whole numbers nearest to zero that the board can reach, from −2,000 up.
    pub const MAX_TARGETS: usize = 2000;

    /// The best targets, best first. One that is far too much work to reason out is not among them.
    pub fn targets(&self) -> &[RankedTarget] {
        &self.targets
    }

    /// How many targets were considered.
    pub fn considered(&self) -> usize {
        self.considered
    }

    /// The budget that ran out, if one did. A better target may then have been missed.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Finds the `most` whole targets that make the best puzzles of a level's board, start, bag and rules.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, rank_targets};
///
/// let level = Level::new(Board::from_rows([[3, 4, 8], [2, 5, 9]])?, Cell::new(0, 0), Op::parse_list("+**")?)?;
/// let ranking = rank_targets(&level, 5, &Options::new())?;
/// assert_eq!((ranking.targets()[0].wins, ranking.targets()[0].route.len()), (1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if the level is past the limits of [`Reasoning`], and as [`values()`].
pub fn rank_targets(level: &Level, most: usize, options: &Options) -> Result<TargetRanking, Error> {
    let (game, meter) = (Game::new(level), Meter::new(options));
    let mut problem = Problem::new(&game, Value::ZERO).ok_or_else(|| {
        let (moves, tiles) = (Reasoning::MAX_MOVES, Reasoning::MAX_TILES);
        Error::BadRequest {
            cause: format!("targets are ranked for at most {moves} operations and {tiles} tiles in reach"),
        }
    })?;
    let values = values::search(&game, &meter)?;
    let reach = Value::from(-(TargetRanking::MAX_TARGETS as i32));
    let mut targets: Vec<_> = values.integers(reach..).take(2 * TargetRanking::MAX_TARGETS + 1).collect();
    targets.sort_by_key(|target| target.numerator().unsigned_abs());
    targets.truncate(TargetRanking::MAX_TARGETS);

    let (mut ranked, mut considered, mut stopped) = (Vec::new(), 0, values.stopped());
    for target in targets {
        problem.target = target;
        let survey = problem.survey_best(Known::ALL, MAX_EFFORT);
        let effort = survey.as_ref().map_or(MAX_EFFORT, |survey| survey.effort);
        ranked.extend(survey.and_then(|survey| judge(&game, &problem, &survey)));
        considered += 1;
        if let Err(stop) = meter.spend(2 * POSITION_WORK * u64::from(effort + 10)) {
            stopped = Some(stop);
            break;
        }
    }
    ranked.sort_by_key(|ranked| (Reverse(ranked.quality), ranked.target.numerator().unsigned_abs()));
    ranked.truncate(most);
    // These two take several times the work of the rest, so only the best get them.
    for ranked in &mut ranked {
        problem.target = ranked.target;
        let survey = problem.survey_best(Known::ALL, MAX_EFFORT).expect("it was surveyed before");
        ranked.rating = rating::rate(&problem, &survey);
        ranked.band = rating::band(ranked.rating);
        ranked.key = problem.key(&survey);
        if let Err(stop) = meter.spend(10 * POSITION_WORK * u64::from(survey.effort)) {
            stopped = Some(stop);
        }
    }
    Ok(TargetRanking { targets: ranked, considered, stopped })
}

/// How many tenths of a doubling `larger` is above `smaller`, by straight lines between powers of two.
fn tenths_above(larger: u64, smaller: u64) -> u32 {
    let ratio = (larger.saturating_mul(10) / smaller.max(1)).max(10);
    let doublings = (ratio / 10).ilog2();
    10 * doublings + (ratio >> doublings) as u32 - 10
}

fn judge(game: &Game, problem: &Problem, survey: &Survey) -> Option<RankedTarget> {
    let route: Route = problem.moves(survey.wins.first()?).collect();
    let has_idle_move = !survey.wins.iter().all(|win| generate::is_busy(problem, win));
    let end = Game::from_route(game.level(), &route).ok()?;
    let values = || end.steps().iter().map(|step| step.after);
    let largest = values().map(|value| value.floor().unsigned_abs().min(u64::MAX.into()) as u64).max()?;

    let (effort, apt) = (u64::from(survey.effort), u64::from(EFFORT[route.len().min(EFFORT.len() - 1)]));
    let lost = 2 * tenths_above(effort, apt)
        + tenths_above(apt, 2 * effort)
        + tenths_above(survey.wins.len() as u64, 1) * 3 / 2
        + tenths_above(largest, 200) / 2
        + 15 * end.bag().len() as u32
        + 30 * u32::from(has_idle_move)
        + 25 * u32::from(values().any(|value| !value.is_integer()))
        + 10 * u32::from(values().any(|value| value <= Value::ZERO));
    // The points lost are squeezed into the scale, so that even poor targets keep their order.
    let quality = 100 * 100 / (100 + lost);
    let (target, wins) = (problem.target, survey.wins.len());
    Some(RankedTarget {
        target,
        quality,
        rating: 0,
        band: Band::Easy,
        effort: survey.effort,
        wins,
        key: None,
        has_idle_move,
        route,
    })
}
