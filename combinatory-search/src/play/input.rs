//! What a player does, and why it may come to nothing.

use combinatory_core::{Direction, Error, Illegal, Op, Route};
use serde::{Deserialize, Serialize};

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Input {
    /// Moves onto a neighbouring tile.
    Step {
        /// Which way.
        direction: Direction,
        /// The operation to spend, if not the chosen one.
        op: Option<Op>,
    },
    /// Chooses the operation that the next move spends.
    Choose {
        /// One that is in the bag.
        op: Op,
    },
    /// Chooses the next kind of operation in the bag.
    Cycle {
        /// The kind before, instead.
        #[serde(default)]
        back: bool,
    },
    /// Takes the last move back.
    Undo,
    /// Takes every move back. The hints stay counted, or the last star could be had by copying one.
    Restart,
    /// Asks for advice. Each piece of advice is counted once, however often it is asked for.
    Hint,
    /// Asks for advice a clue at a time: a nudge, then what reasoning leaves, and at last the move. The clues to one
    /// move are counted as one hint between them.
    Clue,
    /// Stops a level that has no target, and takes the stars that its score has earned.
    End,
    /// Takes up a game that was kept in some other way.
    Restore {
        /// Its moves. Those from the first illegal one on are dropped.
        route: Route,
        /// The hints that it had taken. The count never falls.
        hints: usize,
    },
}

/// Why an input did nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Refusal {
    /// For a game that has its own wording.
    pub code: RefusalCode,
    /// A sentence in English.
    pub text: String,
}

/// The kinds of refusal. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalCode {
    /// The move leaves the board, or enters a hole.
    NoTile,
    /// The move enters a tile that has been used.
    Used,
    /// The operation is not in the bag.
    NotInBag,
    /// The move gives a fraction, and the level allows none.
    NotWhole,
    /// The move gives less than the level's floor.
    BelowFloor,
    /// The move gives more than the level's ceiling.
    AboveCeiling,
    /// The move gives a number that is too long to hold.
    Overflow,
    /// The level has a target, or its rules do not let the route stop here.
    CannotEnd,
    /// There is no hint, because no route wins.
    Impossible,
    /// The search for a hint ended early or failed. Nothing was counted.
    NoHint,
    /// The pack has no level there.
    NoLevel,
    /// The level is in a chapter that needs more stars.
    Locked,
}

impl Refusal {
    /// A refusal of the host's own, for [`Round::refuse`](super::Round::refuse).
    pub fn new(code: RefusalCode, text: impl Into<String>) -> Self {
        Self { code, text: text.into() }
    }

    pub(super) fn of_move(error: Error) -> Self {
        let Error::IllegalMove { reason, .. } = error else {
            return Self::new(RefusalCode::Overflow, format!("No way there: {error}."));
        };
        let code = match reason {
            Illegal::OffBoard | Illegal::Hole(_) => RefusalCode::NoTile,
            Illegal::Used(_) => RefusalCode::Used,
            Illegal::NotInBag(_) => RefusalCode::NotInBag,
            Illegal::NotWhole(_) => RefusalCode::NotWhole,
            Illegal::BelowFloor { .. } => RefusalCode::BelowFloor,
            Illegal::AboveCeiling { .. } => RefusalCode::AboveCeiling,
            _ => RefusalCode::Overflow,
        };
        Self::new(code, format!("No way there: {reason}."))
    }
}
