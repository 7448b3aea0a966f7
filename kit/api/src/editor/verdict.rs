//! All that an editor shows about a level, in stages with the most wanted first.
//!
//! A fault in one stage, such as an overflow, leaves the others to run.

use combinatory_core::{Game, Level, Rules, Value};
use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Histogram, LevelForm};
use crate::play::Trail;
use crate::{Error, Options, Request, Stop};

/// A double this near to the target, as a share of it, is taken to be the target with a rounding error.
const ROUNDING: f64 = 1e-12;

/// Judges a level as it was typed. A typo is an everyday part of editing, so it is a report rather than an error.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "VerdictParams")]
#[non_exhaustive]
pub struct Verdict {
    /// The level.
    pub sheet: LevelForm,
    /// The stages to run, if not all of them.
    pub stages: Option<Vec<Stage>>,
}

/// One part of a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Reading the form. It is reported only if it fails, and then no other stage runs.
    Sheet,
    /// A shortest win or, for a level with no target, a route to the largest value.
    Solve,
    /// The grade.
    Grade,
    /// The level's faults.
    Analysis,
    /// Every value.
    Values,
    /// What the original search finds.
    Classic,
}

/// What came of one stage: a finding or a fault.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The stage.
    pub stage: Stage,
    /// What it found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
    /// Why it could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Error>,
}

/// What a search found, and how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// What it found.
    #[serde(flatten)]
    pub found: Findings,
    /// Why it ended early, in English, if it did.
    pub stopped: Option<String>,
}

/// What each stage finds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Findings {
    /// Of `solve`.
    Solve(Solution),
    /// Of `grade`.
    Grade(search::Grade),
    /// Of `analysis`.
    Analysis(Faults),
    /// Of `values`.
    Values(Histogram),
    /// Of `classic`.
    Classic(Classic),
}

/// The route that an editor draws on its board.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the level can be won.
    pub outcome: SolutionOutcome,
    /// The route, if there is one.
    pub trail: Option<Trail>,
}

/// Whether a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SolutionOutcome {
    /// It can.
    Solved,
    /// It is proved that it cannot.
    Impossible,
    /// It has no target.
    Open,
    /// A budget ran out first.
    Unknown,
}

/// A level's faults.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Faults {
    /// What `analyze` finds.
    #[serde(flatten)]
    pub analysis: search::Analysis,
    /// For a target that cannot be reached, the values on either side of it that can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Vec<Value>>,
}

/// What the original search finds on a board: on one thread, and under the only rules that it knows.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Classic {
    /// How many values.
    pub count: u64,
    /// Whether the target is among them.
    pub finds_target: Option<bool>,
    /// If not, a double that is the target but for rounding.
    pub rounded: Option<String>,
    /// Whether those rules are the level's.
    pub same_rules: bool,
}

impl Request for Verdict {
    const METHOD: &'static str = "verdict";
    type Answer = Vec<Report>;

    fn answer(self, options: &Options) -> Result<Vec<Report>, Error> {
        let is_wanted = |stage: &&Stage| self.stages.as_ref().is_none_or(|stages| stages.contains(stage));
        Ok(match self.sheet.level() {
            Ok(level) => Stage::SEARCHES.iter().filter(is_wanted).map(|stage| stage.report(&level, options)).collect(),
            Err(fault) => vec![fault.into()],
        })
    }
}

impl Stage {
    /// The stages of a level that can be read, in order. A host that streams a verdict runs them itself.
    pub const SEARCHES: &[Self] = &[Self::Solve, Self::Grade, Self::Analysis, Self::Values, Self::Classic];

    /// Runs the stage.
    pub fn report(self, level: &Level, options: &Options) -> Report {
        let found = match self {
            Self::Sheet => return Report { stage: self, finding: None, fault: None },
            Self::Solve => solve(level, options),
            Self::Grade => grade(level, options),
            Self::Analysis => analysis(level, options),
            Self::Values => values(level, options),
            Self::Classic => classic(level, options),
        };
        Report { stage: self, fault: found.as_ref().err().cloned(), finding: found.ok() }
    }
}

/// The report on a form that cannot be read.
impl From<Error> for Report {
    fn from(fault: Error) -> Self {
        Self { stage: Stage::Sheet, finding: None, fault: Some(fault) }
    }
}

impl Finding {
    fn new(stop: Option<Stop>, found: Findings) -> Self {
        Self { found, stopped: stop.map(|stop| stop.to_string()) }
    }
}

type Found = Result<Finding, Error>;

fn solve(level: &Level, options: &Options) -> Found {
    let (outcome, route, stop) = if level.target().is_some() {
        let found = search::solve_shortest(level, options)?;
        let (stop, route) = (found.stopped(), found.solved());
        (if route.is_some() { SolutionOutcome::Solved } else { SolutionOutcome::Impossible }, route, stop)
    } else {
        let best = search::best(level, options)?;
        (SolutionOutcome::Open, best.max().map(|max| max.route().clone()), best.stopped())
    };
    let trail = route.map(|route| Game::from_route(level, &route)).transpose()?.as_ref().map(Trail::from);
    let outcome = if stop.is_some() { SolutionOutcome::Unknown } else { outcome };
    Ok(Finding::new(stop, Findings::Solve(Solution { outcome, trail })))
}

fn grade(level: &Level, options: &Options) -> Found {
    let grade = search::grade(level, options)?;
    Ok(Finding::new(grade.stopped(), Findings::Grade(grade)))
}

fn analysis(level: &Level, options: &Options) -> Found {
    if level.target().is_none() {
        // All its work would go into proposing stars, which an editor does not show.
        let analysis = search::analyze(level, &options.clone().max_work(0))?;
        return Ok(Finding::new(None, Findings::Analysis(Faults { analysis, nearest: None })));
    }
    let analysis = search::analyze(level, options)?;
    let mut stop = analysis.stopped();
    let mut nearest = None;
    if analysis.is_solvable() == Some(false) {
        let found = search::nearest(level, options)?;
        stop = stop.or(found.stopped());
        nearest = Some(found.below().into_iter().chain(found.above()).map(search::Reached::value).collect());
    }
    Ok(Finding::new(stop, Findings::Analysis(Faults { analysis, nearest })))
}

fn values(level: &Level, options: &Options) -> Found {
    let values = search::values(level, options)?;
    Ok(Finding::new(values.stopped(), Findings::Values(Histogram::of(&values, level.target()))))
}

fn classic(level: &Level, options: &Options) -> Found {
    let found = search::classic(&level.clone().with_rules(Rules::default()), &options.clone().threads(1))?;
    let target = level.target().map(|target| target.to_f64());
    let finds_target = target.map(|target| found.iter_unordered().any(|value| value == target));
    let rounded = target.filter(|_| finds_target == Some(false)).and_then(|target| {
        found.iter_unordered().filter(|value| (value - target).abs() <= target.abs() * ROUNDING).min_by(f64::total_cmp)
    });
    let rounded = rounded.map(|value| value.to_string());
    let same_rules = level.rules() == Rules::default();
    let classic = Classic { count: found.len(), finds_target, rounded, same_rules };
    Ok(Finding::new(found.stopped(), Findings::Classic(classic)))
}
