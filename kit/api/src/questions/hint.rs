//! `hint`

use combinatory_core::{Move, Route};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::{Error, LevelSource, Options, Request, Stop};

/// Gives the next move of a shortest win, and the whole of that win. A game should ask `play`, which gives less away.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "HintParams")]
#[non_exhaustive]
pub struct Hint {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
}

impl Hint {
    /// Asks about the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route }
    }
}

/// The way to a win. All of it is null unless the outcome is `solved`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hinted {
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The moves from there to the win.
    pub moves_left: Option<usize>,
    /// The move to make after taking some back, or null if the game is then won.
    pub next: Option<Move>,
    /// Whether the level can be won, even from its start.
    pub outcome: Outcome,
    /// The whole winning route.
    pub route: Option<Route>,
    /// The moves to take back first.
    pub undo: Option<usize>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

impl Request for Hint {
    const METHOD: &'static str = "hint";
    type Answer = Hinted;

    fn answer(self, options: &Options) -> Result<Hinted, Error> {
        let found = combinatory_search::hint(self.level.after(&self.route)?, options)?;
        let outcome = Outcome::of(&found);
        let stopped = found.stopped();
        let hint = found.solved();
        let hint = hint.as_ref();
        Ok(Hinted {
            finished: stopped.is_none(),
            moves_left: hint.map(|hint| hint.remaining().len()),
            next: hint.and_then(|hint| hint.next()),
            outcome,
            route: hint.map(|hint| hint.route().clone()),
            undo: hint.map(|hint| hint.undo()),
            stopped,
        })
    }
}
