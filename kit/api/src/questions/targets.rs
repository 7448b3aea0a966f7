//! `targets`

use combinatory_core::{Band, Route, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request, Stop};

/// How many targets are given unless the request says.
const USUAL_LIMIT: usize = 10;

/// Ranks a board's whole targets by how good a puzzle each makes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TargetsParams")]
#[non_exhaustive]
pub struct Targets {
    /// The level. Its own target, if it has one, plays no part.
    pub level: LevelSource,
    /// How many of the best to give: 10 by default.
    pub limit: Option<usize>,
}

/// A board's best targets.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedTargets {
    /// How many were considered.
    pub considered: usize,
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The best, best first.
    pub targets: Vec<RankedTarget>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// A target, and the puzzle that it makes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedTarget {
    /// The band of its rating.
    pub band: Band,
    /// The positions that the reasoner must try.
    pub effort: u32,
    /// Whether a shortest win has an idle move.
    pub idle: bool,
    /// The deduction that it turns on.
    pub key: Option<String>,
    /// How good a puzzle it makes, from 0 to 100.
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

impl Targets {
    /// Asks for a board's best targets.
    pub fn new(level: impl Into<LevelSource>, limit: usize) -> Self {
        Self { level: level.into(), limit: Some(limit) }
    }
}

impl Request for Targets {
    const METHOD: &'static str = "targets";
    type Answer = RankedTargets;

    fn answer(self, options: &Options) -> Result<RankedTargets, Error> {
        let found = combinatory_search::rank_targets(&self.level.read()?, self.limit.unwrap_or(USUAL_LIMIT), options)?;
        let target = |ranked: &combinatory_search::RankedTarget| RankedTarget {
            band: ranked.band(),
            effort: ranked.effort,
            idle: ranked.has_idle_move,
            key: ranked.key.map(|key| key.to_string()),
            quality: ranked.quality,
            rating: ranked.rating,
            route: ranked.route.clone(),
            target: ranked.target,
            wins: ranked.wins,
        };
        let (targets, stopped) = (found.targets().iter().map(target).collect(), found.stopped());
        Ok(RankedTargets { considered: found.considered(), finished: stopped.is_none(), targets, stopped })
    }
}
