//! `analyze`

use combinatory_core::{Cell, Op, Route, Star};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request, Stop};

/// Flags a level's faults, and proposes its stars.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "AnalyzeParams")]
#[non_exhaustive]
pub struct Analyze {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
}

impl Analyze {
    /// Asks about the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route }
    }
}

/// What is known of a level. A finding is null if it does not apply, or a budget ran out first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// A second winning route.
    pub alternative: Option<Route>,
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The moves that do nothing worth doing, in the level's own solution, the shortest win and the alternative.
    pub idle_moves: Vec<IdleMove>,
    /// A win that is shorter than the level's own solution.
    pub shortcut: Option<Route>,
    /// A shortest win.
    pub shortest: Option<Route>,
    /// Whether the level's own solution wins.
    pub solution_wins: Option<bool>,
    /// Whether any route wins.
    pub solvable: Option<bool>,
    /// The stars proposed, as a level file has them.
    pub stars: Vec<Star>,
    /// Whether only one route wins.
    pub unique: Option<bool>,
    /// The tiles that no route enters.
    pub unreachable_tiles: Vec<Cell>,
    /// The operations that no win spends.
    pub unused_ops: Option<Vec<Op>>,
    /// The tiles that no win enters.
    pub unused_tiles: Option<Vec<Cell>>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// A move that wastes its operation or its tile, such as ÷ 1.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct IdleMove {
    /// The cell that it enters.
    pub cell: Cell,
    /// `unchanged`, `copies-tile`, `cancels` or `undoes`.
    pub kind: &'static str,
    /// Which move of the route it is, from 1.
    pub number: usize,
    /// The win that it is in.
    pub route: Route,
    /// All of that in English.
    pub text: String,
}

impl IdleMove {
    fn of(idle: &combinatory_search::IdleMove) -> Self {
        let (route, text) = (idle.route.clone(), idle.to_string());
        Self { cell: idle.step.cell, kind: idle.kind.code(), number: idle.number, route, text }
    }
}

impl Request for Analyze {
    const METHOD: &'static str = "analyze";
    type Answer = Analysis;

    fn answer(self, options: &Options) -> Result<Analysis, Error> {
        let found = combinatory_search::analyze(self.level.after(&self.route)?, options)?;
        Ok(Analysis {
            alternative: found.alternative().cloned(),
            finished: found.stopped().is_none(),
            idle_moves: found.idle_moves().iter().map(IdleMove::of).collect(),
            shortcut: found.shortcut().cloned(),
            shortest: found.shortest().cloned(),
            solution_wins: found.solution_wins(),
            solvable: found.is_solvable(),
            stars: found.stars().to_vec(),
            unique: found.is_unique(),
            unreachable_tiles: found.unreachable_tiles().to_vec(),
            unused_ops: found.unused_ops().map(<[Op]>::to_vec),
            unused_tiles: found.unused_tiles().map(<[Cell]>::to_vec),
            stopped: found.stopped(),
        })
    }
}
