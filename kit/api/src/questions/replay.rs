//! `replay`

use combinatory_core::{Finish, Game, Move, Route, Step, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

/// Checks a finished route, and shows its arithmetic.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ReplayParams")]
#[non_exhaustive]
pub struct Replay {
    /// The level.
    pub level: LevelSource,
    /// The route.
    pub route: Route,
}

impl Replay {
    /// Checks `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route }
    }
}

/// The verdict on a route.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Replayed {
    /// The first move that breaks a rule.
    pub illegal_move: Option<IllegalMove>,
    /// What doubles would give, if that is not the exact value.
    pub in_doubles: Option<String>,
    /// Whether every move is legal, and the route may stop where it does.
    pub legal: bool,
    /// Why the route is illegal or does not win.
    pub reason: Option<String>,
    /// The legal moves.
    pub steps: Vec<Step>,
    /// The value after them.
    pub value: Value,
    /// Whether it is legal and finishes on the target.
    pub won: bool,
}

/// A move that breaks a rule.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// Which move of the route it is, from 1.
    pub number: usize,
}

impl Request for Replay {
    const METHOD: &'static str = "replay";
    type Answer = Replayed;

    fn answer(self, _: &Options) -> Result<Replayed, Error> {
        let replay = combinatory_core::replay(&self.level.read()?, &self.route)?;
        let game = replay.game();
        Ok(Replayed {
            illegal_move: match replay.illegal_move() {
                Some(&combinatory_core::Error::IllegalMove { number, played, .. }) => {
                    Some(IllegalMove { played, number })
                }
                _ => None,
            },
            in_doubles: replay.differs_in_doubles().map(|double| double.to_string()),
            legal: replay.is_legal(),
            reason: replay.illegal_move().map(ToString::to_string).or_else(|| fault_at_finish(game)),
            steps: game.steps().to_vec(),
            value: game.value(),
            won: replay.is_won(),
        })
    }
}

fn fault_at_finish(game: &Game) -> Option<String> {
    if game.steps().is_empty() {
        Some("a route needs at least one move".to_owned())
    } else if !game.may_finish() {
        Some(format!("the rule is {}, and the bag still holds {}", Finish::AllOps, game.bag()))
    } else {
        let missed = game.level().target().filter(|_| !game.is_won())?;
        Some(format!("it finishes on {}, and the target is {missed}", game.value()))
    }
}
