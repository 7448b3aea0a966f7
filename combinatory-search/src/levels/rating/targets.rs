//! Ranking a board's targets by how good a puzzle each makes.
//!
//! Reasoning about a target is dear, so this is a best-first search. A target's shortest wins give a bound on its
//! quality. The targets with the best bounds are reasoned about up to some effort, and one that takes more gets a lower
//! bound and waits for another turn. The search ends when no bound can match the targets in hand.

use std::cmp::Reverse;

use combinatory_core::{Band, Game, Level, Route, Value};

use super::{quality, shortest};
use crate::budget::meter::Meter;
use crate::budget::scheduler;
use crate::levels::reason::{POSITION_WORK, Problem, Reasoner, Survey};
use crate::levels::{generate, rating};
use crate::{Deduction, Error, Options, Reasoning, Stop, values};

/// The most effort at which a target is still ranked.
const MAX_EFFORT: u32 = 5000;
/// The targets that are reasoned about together. It is fixed, so that the work does not depend on the threads.
const BATCH: usize = 24;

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

    /// The budget that ran out, if one did. A better target may then have been missed, and fewer may be listed.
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
    let game = Game::new(level);
    let meter = Meter::new(options);
    let Some(problem) = Problem::new(&game, Value::ZERO) else {
        let (moves, tiles) = (Reasoning::MAX_MOVES, Reasoning::MAX_TILES);
        let cause = format!("targets are ranked for at most {moves} operations and {tiles} tiles in reach");
        return Err(Error::BadRequest { cause });
    };
    let values = values::search(&game, &meter)?;
    let reach = Value::from(-(TargetRanking::MAX_TARGETS as i32));
    let mut targets: Vec<_> = values.integers(reach..).take(2 * TargetRanking::MAX_TARGETS + 1).collect();
    targets.sort_by_key(|target| target.numerator().unsigned_abs());
    targets.truncate(TargetRanking::MAX_TARGETS);

    let waiting = targets.iter().map(|&target| Candidate::new(target)).collect();
    let mut search = Search { problem: &problem, most, waiting, best: Vec::new() };
    let mut stopped = search.run(&targets, &meter).err().or(values.stopped());

    // The rating and the key take several times the work of the rest, so only the best get them. The budgets are
    // checked after each batch, so that a stopped search still has its first to show.
    let complete = |problem: &mut Problem, (ranked, survey): &(RankedTarget, Survey)| {
        problem.target = ranked.target;
        let mut reasoner = Reasoner::new(problem);
        let rating = rating::rate(problem, survey, reasoner.insights(survey));
        Ok::<_, Error>(RankedTarget { rating, band: rating::band(rating), key: reasoner.key(survey), ..ranked.clone() })
    };
    let mut best = Vec::new();
    for batch in search.best.chunks(BATCH) {
        best.extend(scheduler::map(meter.threads(), batch.iter().collect(), || problem.clone(), complete)?);
        let effort: u64 = batch.iter().map(|(ranked, _)| u64::from(ranked.effort)).sum();
        stopped = stopped.or(meter.spend(10 * POSITION_WORK * effort).err());
        if stopped.is_some() {
            break;
        }
    }
    Ok(TargetRanking { targets: best, considered: targets.len() - search.waiting.len(), stopped })
}

/// A target whose effort is not yet known.
#[derive(Clone, Copy)]
struct Candidate {
    target: Value,
    /// Its shortest win has no more moves.
    moves: usize,
    /// It loses at least these points, besides those for its effort.
    least_loss: u32,
    /// Its effort is no lower.
    least_effort: u32,
}

impl Candidate {
    fn new(target: Value) -> Self {
        Self { target, moves: Reasoning::MAX_MOVES, least_loss: 0, least_effort: 0 }
    }

    /// The best quality that it can have at this effort.
    fn quality_at(&self, effort: u32) -> u32 {
        quality::of_loss(self.least_loss + quality::high_effort_loss(effort, self.moves))
    }

    /// The effort to allow on its next turn: twice as much as before, but no more than could still give `needed`.
    fn next_limit(&self, needed: u32) -> u32 {
        let most = MAX_EFFORT.min(2 * self.least_effort.max(quality::ideal_effort(self.moves)));
        let is_too_high = |effort: &u32| self.quality_at(*effort) < needed;
        (self.least_effort..=most).find(is_too_high).map_or(most, |effort| effort - 1)
    }
}

struct Search<'a> {
    problem: &'a Problem,
    most: usize,
    waiting: Vec<Candidate>,
    /// Best first, and with no rating or key yet.
    best: Vec<(RankedTarget, Survey)>,
}

impl Search<'_> {
    fn run(&mut self, targets: &[Value], meter: &Meter) -> Result<(), Stop> {
        let shortest = shortest::find(self.problem, targets, meter)?;
        for candidate in &mut self.waiting {
            if let Some(wins) = shortest.get(&candidate.target) {
                candidate.moves = wins.moves;
                candidate.least_loss = wins.least_loss();
            }
        }
        loop {
            let needed = match self.best.last() {
                Some((worst, _)) if self.best.len() == self.most => worst.quality,
                _ => 0,
            };
            self.waiting.retain(|candidate| candidate.quality_at(candidate.least_effort) >= needed);
            if self.waiting.is_empty() {
                return Ok(());
            }
            self.waiting.sort_by_cached_key(|candidate| candidate.quality_at(candidate.least_effort));
            let batch = self.waiting.split_off(self.waiting.len().saturating_sub(BATCH));
            self.reason_about(batch, needed, meter)?;
        }
    }

    fn reason_about(&mut self, batch: Vec<Candidate>, needed: u32, meter: &Meter) -> Result<(), Stop> {
        let survey = |problem: &mut Problem, candidate: Candidate| {
            let limit = candidate.next_limit(needed);
            problem.target = candidate.target;
            Ok::<_, Stop>((candidate, limit, Reasoner::new(problem).best_survey(limit)))
        };
        let mut positions = 0;
        for (candidate, limit, survey) in scheduler::map(meter.threads(), batch, || self.problem.clone(), survey)? {
            positions += 10 + survey.as_ref().map_or(limit, |survey| survey.effort);
            match survey {
                Some(survey) => self.best.extend(judge(self.problem, candidate.target, &survey).zip(Some(survey))),
                None if limit < MAX_EFFORT => self.waiting.push(Candidate { least_effort: limit + 1, ..candidate }),
                None => {}
            }
        }
        self.best.sort_by_key(|(ranked, _)| order(ranked));
        self.best.truncate(self.most);
        meter.spend(2 * POSITION_WORK * u64::from(positions))
    }
}

/// The best quality comes first, and then the target nearest to zero.
fn order(ranked: &RankedTarget) -> impl Ord + use<> {
    (Reverse(ranked.quality), ranked.target.numerator().unsigned_abs(), ranked.target)
}

fn judge(problem: &Problem, target: Value, survey: &Survey) -> Option<RankedTarget> {
    let win = survey.wins.first()?;
    let has_idle_move = !survey.wins.iter().all(|win| generate::is_busy(problem, win));
    let loss = quality::high_effort_loss(survey.effort, win.len())
        + quality::low_effort_loss(survey.effort, win.len())
        + quality::wins_loss(survey.wins.len(), has_idle_move)
        + quality::route_loss(problem, win);
    Some(RankedTarget {
        target,
        quality: quality::of_loss(loss),
        rating: 0,
        band: Band::Easy,
        effort: survey.effort,
        wins: survey.wins.len(),
        key: None,
        has_idle_move,
        route: problem.moves(win).collect(),
    })
}
