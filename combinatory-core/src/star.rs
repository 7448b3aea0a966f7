//! Goals beyond winning.

use crate::{Game, Route, Value};

/// What a finished game must do to earn one star. It must meet every condition that is set, and reach the level's
/// target if there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[non_exhaustive]
pub struct Star {
    /// The most moves that the route may have.
    pub max_moves: Option<usize>,
    /// The most hints that the player may have taken.
    pub max_hints: Option<usize>,
    /// The least value that the route may finish on.
    pub min_value: Option<Value>,
    /// A route that earns it, as proof that it can be earned.
    pub route: Option<Route>,
}

impl Star {
    /// Whether stopping now earns it, for a player who took `hints` hints.
    pub fn is_earned(&self, game: &Game, hints: usize) -> bool {
        game.may_finish()
            && game.level().target().is_none_or(|target| game.value() == target)
            && self.max_moves.is_none_or(|most| game.steps().len() <= most)
            && self.max_hints.is_none_or(|most| hints <= most)
            && self.min_value.is_none_or(|least| game.value() >= least)
    }
}
