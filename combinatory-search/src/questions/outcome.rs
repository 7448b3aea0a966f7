//! What comes of looking for a win.

use combinatory_core::{Game, Route, Value};

use crate::budget::meter::Halt;
use crate::{Error, Stop};

/// Whether a target can be reached: yes, no, or not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T = Route> {
    /// It can, and this is how.
    Solved(T),
    /// It is proved that it cannot.
    Impossible,
    /// A budget ran out first.
    Unknown(Stop),
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(answer) => Some(answer),
            Self::Impossible | Self::Unknown(_) => None,
        }
    }

    /// Why the search ended early, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        match self {
            Self::Unknown(stop) => Some(*stop),
            Self::Solved(_) | Self::Impossible => None,
        }
    }

    pub(crate) fn of(search: Result<Option<T>, Halt>) -> Result<Self, Error> {
        match search {
            Ok(found) => Ok(found.map_or(Self::Impossible, Self::Solved)),
            Err(halt) => halt.into_stop().map(Self::Unknown),
        }
    }
}

/// A value, with a route that finishes on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
pub struct Reached {
    /// From the start of the level.
    route: Route,
    value: Value,
}

impl Reached {
    pub(crate) fn new(value: Value, route: Route) -> Self {
        Self { value, route }
    }

    /// The value.
    pub fn value(&self) -> Value {
        self.value
    }

    /// The route, from the start of the level.
    pub fn route(&self) -> &Route {
        &self.route
    }
}

pub(crate) fn target_of(game: &Game) -> Result<Value, Error> {
    game.level().target().ok_or(Error::NoTarget)
}

/// Why a search that keeps its partial results ended early, if it did.
pub(crate) fn stop_of(search: Result<(), Halt>) -> Result<Option<Stop>, Error> {
    search.err().map(Halt::into_stop).transpose()
}
