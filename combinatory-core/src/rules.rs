//! The choices that a level makes about the rules.

use std::fmt;

/// Whether a route may come back to the cell that it started on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StartTile {
    /// It may be entered once, like any other tile. This is what the original search does.
    #[default]
    Reusable,
    /// It may not be entered.
    Consumed,
}

/// When a route may stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    /// After any move.
    #[default]
    AnyMove,
    /// Only once the whole bag is spent.
    AllOps,
}

/// The rules that differ between levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Whether a route may come back to its start.
    pub start_tile: StartTile,
    /// When a route may stop.
    pub finish: Finish,
}

impl Rules {
    /// Rules with these choices.
    pub const fn new(start_tile: StartTile, finish: Finish) -> Self {
        Self { start_tile, finish }
    }
}

impl fmt::Display for StartTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reusable => "reusable",
            Self::Consumed => "consumed",
        })
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AnyMove => "any-move",
            Self::AllOps => "all-ops",
        })
    }
}
