//! Cues that a game reports itself, such as building.

use serde::{Deserialize, Serialize};

use super::Taste;
use crate::theme::document::{self, DataError};

/// The most cues of a game's own that count for a thing, and the most that count against it.
const EACH_WAY: usize = 4;
pub(super) const OWN_CUES: usize = 2 * EACH_WAY;
/// How often a cue was shown is kept as one of these levels: never, up to 3 times, up to 15, or more.
pub(super) const LEVELS: usize = 4;
const MAX_VERB_CHARS: usize = 32;

/// A cue that a game reports itself. Like any other, it is weighed against how often the player shows it elsewhere.
///
/// [`Taste::own_cue`] gives one by name. For a [`Catalogue`](super::Catalogue), pick one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct OwnCue(u8);

impl OwnCue {
    /// The cues that count for a thing.
    pub const FOR: [Self; EACH_WAY] = [Self(0), Self(1), Self(2), Self(3)];
    /// The cues that count against it.
    pub const AGAINST: [Self; EACH_WAY] = [Self(4), Self(5), Self(6), Self(7)];
    pub(crate) const ALL: [Self; OWN_CUES] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn is_for(self) -> bool {
        self.index() < EACH_WAY
    }
}

/// The verb that a game has given to each of its cues.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Option<String>; OWN_CUES]")]
pub(super) struct Verbs([Option<String>; OWN_CUES]);

impl Verbs {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn get(&self, cue: OwnCue) -> Option<&str> {
        self.0[cue.index()].as_deref()
    }
}

impl TryFrom<[Option<String>; OWN_CUES]> for Verbs {
    type Error = DataError;

    fn try_from(verbs: [Option<String>; OWN_CUES]) -> Result<Self, DataError> {
        for verb in verbs.iter().flatten() {
            check_verb(verb)?;
        }
        Ok(Self(verbs))
    }
}

impl Taste {
    /// The cue that explanations call `verb`, as in "built more than usual in 5 of 6". It counts for a region if `is_for`,
    /// and otherwise against it. It is of this taste alone: ask again of another player's, or of a pool.
    ///
    /// # Errors
    /// If the verb is not 1 to 32 printable characters, already counts the other way, or is new and four others already
    /// count the same way.
    pub fn own_cue(&mut self, verb: &str, is_for: bool) -> Result<OwnCue, DataError> {
        let verbs = &mut self.themes.journal.verbs;
        let cues = if is_for { OwnCue::FOR } else { OwnCue::AGAINST };
        if let Some(known) = cues.into_iter().find(|&cue| verbs.get(cue) == Some(verb)) {
            return Ok(known);
        }
        check_verb(verb)?;
        if OwnCue::ALL.into_iter().any(|cue| verbs.get(cue) == Some(verb)) {
            return Err(DataError::invalid(document::place("the cue", verb), "it already counts the other way"));
        }
        let Some(free) = cues.into_iter().find(|&cue| verbs.get(cue).is_none()) else {
            let known: Vec<&str> = cues.into_iter().filter_map(|cue| verbs.get(cue)).collect();
            let problem = format!("at most {EACH_WAY} may count the same way, and these do: {}", known.join(", "));
            return Err(DataError::invalid(document::place("the cue", verb), problem));
        };
        verbs.0[free.index()] = Some(verb.to_owned());
        Ok(free)
    }
}

/// Verbs are shown in terminals, so they may hold nothing that one would obey.
fn check_verb(verb: &str) -> Result<(), DataError> {
    if (1..=MAX_VERB_CHARS).contains(&verb.chars().count()) && !verb.contains(char::is_control) {
        return Ok(());
    }
    let problem = format!("it must be from 1 to {MAX_VERB_CHARS} printable characters");
    Err(DataError::invalid(document::place("the cue", verb), problem))
}
