//! What is saved of one level. Its JSON is part of a player's progress and of a vault save, so fields may only be added.

use combinatory_core::{Move, Op, Route, Star};
use serde::{Deserialize, Serialize};

use crate::End;

/// All that a player has done on one level. The default is a level that has not been started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The moves so far.
    #[serde(skip_serializing_if = "is_default")]
    pub route: Route,
    /// The operation last chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) op: Option<Op>,
    /// Whether the player chose to stop at the end of `route`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ended: bool,
    /// The hints taken, in all of the level's games.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    /// The hints that have been counted and are free to see again, latest first.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) paid: Vec<Tip>,
    /// The fingerprints of the clues that have been shown, latest first.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) told: Vec<u32>,
    /// The hint on show.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) shown: Option<ShownTip>,
    /// The most stars of any finished game, once there has been one.
    #[serde(skip_serializing_if = "is_default")]
    pub best: Option<usize>,
    /// The stars to play for if the level has none. They are saved because proposing them takes a search.
    #[serde(skip_serializing_if = "is_default")]
    pub proposed: Option<Vec<Star>>,
}

impl Record {
    /// Whether there is nothing to save.
    pub fn is_empty(&self) -> bool {
        is_default(self)
    }

    /// Whether the player has done anything at all, even if every move has been taken back.
    pub fn is_touched(&self) -> bool {
        !self.route.is_empty() || self.op.is_some() || self.hints > 0 || self.best.is_some()
    }

    /// The positions whose hint has been counted, latest first. Each is the route that leads to it.
    pub fn hinted_positions(&self) -> impl Iterator<Item = &Route> {
        self.paid.iter().map(|tip| &tip.after)
    }
}

/// A hint as it is saved. It names a position, so it stays true while the player undoes moves to get there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tip {
    pub after: Route,
    /// None if the player should stop there.
    pub next: Option<Move>,
}

/// The hint on show, with the clues that are still to be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ShownTip {
    #[serde(flatten)]
    pub tip: Tip,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson: Option<Lesson>,
    /// Clues as the first releases saved them, in English. The first is on show.
    #[serde(default, rename = "clues", skip_serializing_if = "is_default")]
    pub sentences: Vec<String>,
}

/// The clues that come before the move. They are worked out again from the win, so that no wording is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lesson {
    /// The rest of the win, from the position of the tip.
    pub win: Route,
    pub end: End,
    /// Which of the win's clues are still to be read, by index. The first is on show.
    pub unread: Vec<usize>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
