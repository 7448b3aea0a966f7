//! What a player does, and why it may come to nothing.

use combinatory_core::{Direction, Error, Illegal, Op, Route};
use combinatory_words::Message;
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
    /// Its kind.
    pub code: RefusalCode,
    /// What to tell the player.
    pub says: Message,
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
    pub fn new(code: RefusalCode, says: Message) -> Self {
        Self { code, says }
    }

    pub(super) fn of_move(error: Error) -> Self {
        match error {
            Error::IllegalMove { reason, .. } => Self::of_illegal(reason),
            _ => Self::of_illegal(Illegal::Oversized),
        }
    }

    pub(super) fn of_illegal(reason: Illegal) -> Self {
        match reason {
            Illegal::OffBoard | Illegal::Hole(_) => Self::new(RefusalCode::NoTile, Message::new("refusal-no-tile")),
            Illegal::Used(_) => Self::new(RefusalCode::Used, Message::new("refusal-used")),
            Illegal::NotInBag(op) => {
                Self::new(RefusalCode::NotInBag, Message::new("refusal-not-in-bag").with("op", op))
            }
            Illegal::NotWhole(value) => {
                Self::new(RefusalCode::NotWhole, Message::new("refusal-not-whole").with("result", value))
            }
            Illegal::BelowFloor { value, floor } => {
                let says = Message::new("refusal-below-floor").with("result", value).with("floor", floor);
                Self::new(RefusalCode::BelowFloor, says)
            }
            Illegal::AboveCeiling { value, ceiling } => {
                let says = Message::new("refusal-above-ceiling").with("result", value).with("ceiling", ceiling);
                Self::new(RefusalCode::AboveCeiling, says)
            }
            _ => Self::new(RefusalCode::Overflow, Message::new("refusal-overflow")),
        }
    }

    pub(super) fn of_hint(error: crate::Error) -> Self {
        let id = match error {
            crate::Error::Stopped(_) => "refusal-hint-stopped",
            _ => "refusal-hint-failed",
        };
        Self::new(RefusalCode::NoHint, Message::new(id))
    }
}
