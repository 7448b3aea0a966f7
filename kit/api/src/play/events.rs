//! The time that a front end passes in, and the events that it gets back for a maker's analytics.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Progress;
use super::tally::Tally;
use crate::Seed;

/// The format of the events that this version writes, and the newest that it reads.
pub(crate) const EVENT_FORMAT: u32 = 1;

/// What the engine needs to time a player, since it has no clock and no randomness.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Timing {
    /// A random number, by which a report tells players apart. Progress keeps the first that it is given.
    pub player: Seed,
    /// The milliseconds that this level has been on screen since the last request for it. At most five minutes count.
    pub elapsed_ms: u64,
    /// Whether the level is about to leave the screen.
    #[serde(default)]
    pub leaving: bool,
}

/// Something that a player did on a level, up to their first win. It holds running totals, so events may be repeated
/// or arrive in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayEvent {
    /// The format of the event: 1.
    pub format: u32,
    /// What happened.
    pub event: PlayEventKind,
    /// The player's random id.
    pub player: String,
    /// The level's key, which is a hash of its puzzle.
    pub level: String,
    /// The milliseconds spent on the level.
    #[serde(default)]
    #[schemars(!default)]
    pub ms: u64,
    /// The hints taken on it.
    #[serde(default)]
    #[schemars(!default)]
    pub hints: usize,
    /// How often it was restarted.
    #[serde(default)]
    #[schemars(!default)]
    pub restarts: usize,
}

/// The kinds of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayEventKind {
    /// The level was shown for the first time.
    Open,
    /// The player made a first move, took a first hint, or thought for ten seconds.
    Start,
    /// The player took a hint.
    Hint,
    /// The player restarted.
    Restart,
    /// For the first time, the player left a started level for another.
    GiveUp,
    /// A started level left the screen.
    Leave,
    /// The player won for the first time, or ended a level that has no target.
    Win,
}

/// The events of one request, which changed the progress from `before` to `after` and played the level of `key`.
pub(super) fn between(before: &Progress, after: &Progress, key: &str, is_leaving: bool) -> Vec<PlayEvent> {
    let Some(player) = after.player_ids().next() else { return Vec::new() };
    let mut events = Vec::new();
    let mut add = |event, level: &str| {
        let Tally { ms, hints, restarts, .. } = after.tally(level);
        let player = player.to_owned();
        events.push(PlayEvent { format: EVENT_FORMAT, event, player, level: level.to_owned(), ms, hints, restarts });
    };

    if let Some(previous) = before.recent().next()
        && after.tally(previous).gave_up != before.tally(previous).gave_up
    {
        add(PlayEventKind::GiveUp, previous);
    }
    let old = before.tally(key);
    let new = after.tally(key);
    let changes = [
        (PlayEventKind::Open, !before.has_opened(key)),
        (PlayEventKind::Start, new.started != old.started),
        (PlayEventKind::Hint, new.hints != old.hints),
        (PlayEventKind::Restart, new.restarts != old.restarts),
        (PlayEventKind::Win, new.won != old.won),
        (PlayEventKind::Leave, is_leaving && new.started && !new.won),
    ];
    for (kind, has_happened) in changes {
        if has_happened {
            add(kind, key);
        }
    }
    events
}
