//! All that is saved of a player.

use std::borrow::Cow;
use std::collections::BTreeMap;

use combinatory_core::{Level, Op, Route, Star};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::advice::{Shown, Tip};
use super::endless::Run;
use crate::{Code, Error, entry};

/// The format that this version writes, and the newest that it reads.
const FORMAT: u32 = 1;

/// What a player has done in one game, level by level.
///
/// A level is known by its puzzle, and not by its name or place. So progress survives a new edition of a pack, and a
/// daily or an endless level is recorded like any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: u32,
    /// The key of the level last played.
    #[serde(default, skip_serializing_if = "is_default")]
    current: Option<String>,
    #[serde(default)]
    levels: BTreeMap<String, Record>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) endless: Option<Run>,
}

/// One level's part of the progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    #[serde(skip_serializing_if = "is_default")]
    pub route: Route,
    /// The operation last chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub op: Option<Op>,
    /// Whether the player chose to stop at the end of `route`.
    #[serde(skip_serializing_if = "is_default")]
    pub ended: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    /// The advice that has been counted, and is free from then on.
    #[serde(skip_serializing_if = "is_default")]
    pub paid: Vec<Tip>,
    /// The advice on show.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Option<Shown>,
    /// The most stars of any finished game, once there has been one.
    #[serde(skip_serializing_if = "is_default")]
    pub best: Option<usize>,
    /// The stars proposed for a level that has none, since proposing takes a search.
    #[serde(skip_serializing_if = "is_default")]
    pub proposed: Option<Vec<Star>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Progress {
    /// Reads what [`Progress::to_json`] wrote.
    ///
    /// # Errors
    /// If it is something else, or comes from a later release.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        /// A level file has a `format` too, and whoever took one for progress would go on to write over it.
        #[derive(Deserialize)]
        struct HasLevels {
            #[serde(rename = "levels")]
            _levels: IgnoredAny,
        }
        let refuse = |error| Error::new(Code::BadFile, format!("this is not a player's progress: {error}"));
        let progress: Self = serde_json::from_str(json).map_err(refuse)?;
        progress.check()?;
        serde_json::from_str::<HasLevels>(json).map(|_| progress).map_err(refuse)
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        entry::to_json(self)
    }

    /// What a level is recorded under: a hash of its board, start, bag, rules and target.
    pub fn key(level: &Level) -> String {
        let puzzle = Level::new(level.board().clone(), level.start(), level.bag().iter()).expect("it was a level");
        let puzzle = level.target().into_iter().fold(puzzle.with_rules(level.rules()), Level::with_target);
        // FNV-1a of the share code. Both are fixed for good, as a key must be.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", puzzle.to_share_code().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if self.format <= FORMAT {
            return Ok(());
        }
        Err(Error::from(combinatory_core::Error::NewerFormat { found: self.format, supported: FORMAT })
            .in_field("progress"))
    }

    pub(super) fn current(&self) -> Option<&str> {
        self.current.as_deref()
    }

    pub(super) fn record(&self, key: &str) -> Option<&Record> {
        self.levels.get(key)
    }

    pub(super) fn forget(&mut self, key: &str) {
        self.levels.remove(key);
    }

    /// Keeps the record of the level in play.
    pub(super) fn keep(&mut self, key: &str, record: &Record) {
        self.current = Some(key.to_owned());
        if is_default(record) {
            self.levels.remove(key);
        } else {
            self.levels.insert(key.to_owned(), record.clone());
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, current: None, levels: BTreeMap::new(), endless: None }
    }
}

impl JsonSchema for Progress {
    fn schema_name() -> Cow<'static, str> {
        "Progress".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "What a player has done in one game. Store it whole, and send it back with the next request.",
            "type": "object",
        })
    }
}
