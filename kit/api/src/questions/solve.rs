//! `solve`

use combinatory_core::{Game, Route};
use combinatory_search::{self as search, Reached, count_routes, first_routes, nearest, solve, solve_shortest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Error, LevelSource, Options, Request, Stop};

/// Says whether the target can be reached, and how.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "SolveParams")]
#[non_exhaustive]
pub struct Solve {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
    /// Give a route with the fewest moves.
    #[serde(default)]
    pub shortest: bool,
    /// Count the routes that win.
    #[serde(default)]
    pub count: bool,
    /// List this many of the routes that win, shortest first.
    pub list: Option<u32>,
    /// Find the nearest reachable values below and above the target.
    #[serde(default)]
    pub nearest: bool,
}

/// Whether a target can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It can.
    Solved,
    /// It is proved that it cannot.
    Impossible,
    /// A budget ran out first.
    Unknown,
}

/// An outcome, with whichever further answers were asked for.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Solved {
    /// The nearest reachable value above the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub above: Option<Option<Reached>>,
    /// The nearest below it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub below: Option<Option<Reached>>,
    /// How many routes win.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<WrittenCount>")]
    pub count: Option<Count>,
    /// Whether every search ran to its end.
    pub finished: bool,
    /// The length of the route.
    pub moves: Option<usize>,
    /// Whether the target can be reached.
    pub outcome: Outcome,
    /// A winning route, from the start of the level.
    pub route: Option<Route>,
    /// The first routes that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<Vec<Route>>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// A number of routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "WrittenCount")]
pub struct Count(pub u128);

/// A number, or a string if a reader that keeps numbers in doubles would round it.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Count")]
enum WrittenCount {
    Small(u64),
    Large(String),
}

impl From<Count> for WrittenCount {
    fn from(Count(count): Count) -> Self {
        if count <= 1 << f64::MANTISSA_DIGITS { Self::Small(count as u64) } else { Self::Large(count.to_string()) }
    }
}

impl Outcome {
    pub(super) fn of<T>(found: &search::Outcome<T>) -> Self {
        match found {
            search::Outcome::Solved(_) => Self::Solved,
            search::Outcome::Impossible => Self::Impossible,
            search::Outcome::Unknown(_) => Self::Unknown,
        }
    }
}

impl Solve {
    /// The most routes that may be listed. Writing out this many of the longest takes under a second.
    pub const MAX_LISTED: u32 = 100_000;

    /// Asks for any win from the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route, shortest: false, count: false, list: None, nearest: false }
    }

    /// As [`Request::answer`], but asks for options before each of its searches, so that they can share a deadline.
    ///
    /// # Errors
    /// If the level has no target, the route is illegal, or an overflow may have hidden a win.
    pub fn answer_with(self, options: impl Fn() -> Options) -> Result<Solved, Error> {
        let game = self.level.after(&self.route)?;
        let mut solved = match self.list {
            Some(limit) => Solved::listed(&game, limit, &options())?,
            None if self.shortest => Solved::of(solve_shortest(&game, &options())?),
            None => Solved::of(solve(&game, &options())?),
        };
        if self.count && solved.stopped.is_none() {
            let found = count_routes(&game, &options())?;
            solved.count = Some(Count(found.count()));
            solved.stopped = found.stopped();
        }
        if self.nearest && solved.stopped.is_none() {
            let found = nearest(&game, &options())?;
            solved.below = Some(found.below().cloned());
            solved.above = Some(found.above().cloned());
            solved.stopped = found.stopped();
        }
        Ok(Solved { finished: solved.stopped.is_none(), ..solved })
    }
}

impl Request for Solve {
    const METHOD: &'static str = "solve";
    type Answer = Solved;

    fn answer(self, options: &Options) -> Result<Solved, Error> {
        self.answer_with(|| options.clone())
    }
}

impl Solved {
    fn of(found: search::Outcome) -> Self {
        let outcome = Outcome::of(&found);
        let stopped = found.stopped();
        let finished = stopped.is_none();
        let route = found.solved();
        let moves = route.as_ref().map(|route| route.len());
        Self { above: None, below: None, count: None, finished, moves, outcome, route, routes: None, stopped }
    }

    fn listed(game: &Game, limit: u32, options: &Options) -> Result<Self, Error> {
        if !(1..=Solve::MAX_LISTED).contains(&limit) {
            let code = if limit == 0 { Code::BadRequest } else { Code::TooLarge };
            return Err(Error::new(code, format!("list must be from 1 to {}", Solve::MAX_LISTED)).in_field("list"));
        }
        let found = first_routes(game, limit as usize, options)?;
        let first = match (found.routes().first(), found.stopped()) {
            (Some(route), _) => search::Outcome::Solved(route.clone()),
            (None, Some(stop)) => search::Outcome::Unknown(stop),
            (None, None) => search::Outcome::Impossible,
        };
        Ok(Self { routes: Some(found.routes().to_vec()), stopped: found.stopped(), ..Self::of(first) })
    }
}
