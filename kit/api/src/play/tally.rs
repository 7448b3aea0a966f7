//! What a level cost a player, which is what a playtest report reads.

use combinatory_search::play::Record;
use serde::{Deserialize, Serialize};

use super::progress::is_default;

/// The longest pause that counts in full. A player who does nothing for longer has probably walked away.
const MAX_PAUSE_MS: u64 = 5 * 60 * 1000;
/// Thinking for this long counts as starting a level, even with no move. Less is only a look.
const THINKING_MS: u64 = 10_000;

/// One player's totals on one level. They stop at the first win, so playing again for stars changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    /// Whether the player has moved, taken a hint or thought for a while.
    #[serde(skip_serializing_if = "is_default")]
    pub started: bool,
    /// Whether the level has been won, or ended if it has no target.
    #[serde(skip_serializing_if = "is_default")]
    pub won: bool,
    /// Whether the player has started it, and then left it for another level.
    #[serde(skip_serializing_if = "is_default")]
    pub gave_up: bool,
    /// The time spent, or 0 if the front end passed none.
    #[serde(skip_serializing_if = "is_default")]
    pub ms: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub restarts: usize,
}

impl Tally {
    /// Catches up with the level's record.
    pub fn update(&mut self, record: &Record) {
        if !self.won {
            self.started |= record.is_touched();
            self.won = record.best.is_some();
            self.hints = self.hints.max(record.hints);
        }
    }

    pub fn add_time(&mut self, ms: u64) {
        if !self.won {
            self.ms = self.ms.saturating_add(ms.min(MAX_PAUSE_MS));
            self.started |= self.ms >= THINKING_MS;
        }
    }

    pub fn add_restart(&mut self) {
        if !self.won {
            self.restarts = self.restarts.saturating_add(1);
        }
    }

    pub fn give_up(&mut self) {
        self.gave_up |= self.started && !self.won;
    }

    /// Joins two accounts of one player. One is often an earlier copy of the other, so nothing is added up.
    pub fn merge(&mut self, other: Self) {
        self.started |= other.started;
        self.gave_up |= other.gave_up;
        if self.won {
            return;
        }
        self.won = other.won;
        self.ms = self.ms.max(other.ms);
        self.hints = self.hints.max(other.hints);
        self.restarts = self.restarts.max(other.restarts);
    }
}
