//! All that is saved of a player.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use combinatory_core::Level;
use combinatory_search::play::Record;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::calendar::DailyLog;
use super::endless::Run;
use super::map::OpenChapters;
use super::tally::Tally;
use crate::{Code, Error, Options, Request, Seed, entry};

/// The format that this version writes, and the newest that it reads.
const FORMAT: u32 = 2;
/// How many levels are remembered before the last one played. The pack's level among them is where the player goes on.
const MAX_EARLIER: usize = 32;

/// What a player has done in one game, level by level.
///
/// A level is known by its puzzle, and not by its name or place. So progress survives a new edition of a pack, and a
/// daily or an endless level is recorded like any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: u32,
    /// A random id, by which a report knows two exports of one player.
    #[serde(default, skip_serializing_if = "is_default")]
    player: Option<String>,
    /// The ids of other progress that has been merged into this.
    #[serde(default, skip_serializing_if = "is_default")]
    aliases: BTreeSet<String>,
    /// The key of the level last played.
    #[serde(default, skip_serializing_if = "is_default")]
    current: Option<String>,
    /// The keys of the levels played before it, latest first.
    #[serde(default, skip_serializing_if = "is_default")]
    earlier: Vec<String>,
    #[serde(default)]
    levels: BTreeMap<String, Record>,
    /// One for each level that has been opened. Format 1 has none.
    #[serde(default, skip_serializing_if = "is_default")]
    tallies: BTreeMap<String, Tally>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) open: OpenChapters,
    /// The level files of the latest dailies that were opened, by date.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) dailies: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) days: DailyLog,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) endless: Option<Run>,
}

/// Whether a level has a game under way, or hints have been taken.
pub(super) fn is_started(record: &Record) -> bool {
    !record.route.is_empty() || record.hints > 0
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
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
        let mut puzzle = puzzle.with_rules(level.rules());
        if let Some(target) = level.target() {
            puzzle = puzzle.with_target(target);
        }
        // FNV-1a of the share code. Stored progress depends on both, so neither may change.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", puzzle.to_share_code().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// Gives the player an id, unless they have one. Pass a random number, and nothing that says who they are.
    pub fn identify(&mut self, Seed(random): Seed) {
        self.player.get_or_insert_with(|| format!("{random:016x}"));
    }

    /// The player's own id, and then those of merged progress.
    pub(crate) fn player_ids(&self) -> impl Iterator<Item = &str> {
        self.player.iter().chain(&self.aliases).map(String::as_str)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if self.format <= FORMAT {
            return Ok(());
        }
        Err(Error::from(combinatory_core::Error::NewerFormat { found: self.format, supported: FORMAT })
            .in_field("progress"))
    }

    /// The keys of the levels last played, latest first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = &String> {
        self.current.iter().chain(&self.earlier)
    }

    /// Makes a level the last one played.
    pub(super) fn visit(&mut self, key: &str) {
        if let Some(previous) = self.current.replace(key.to_owned()) {
            self.earlier.insert(0, previous);
        }
        self.earlier.retain(|earlier| earlier != key);
        self.earlier.truncate(MAX_EARLIER);
    }

    /// Whether it records every chapter that has been open. Format 1 does not, nor does a merge with it.
    pub(super) fn knows_open_chapters(&self) -> bool {
        self.format >= 2
    }

    pub(super) fn add_open_chapters(&mut self, open: OpenChapters) {
        self.format = FORMAT;
        self.open.extend(open);
    }

    /// The key and the best stars of every level that has been finished.
    pub(super) fn finished(&self) -> impl Iterator<Item = (&str, usize)> {
        self.levels.iter().filter_map(|(key, record)| Some((key.as_str(), record.best?)))
    }

    fn merge(&mut self, other: Self) {
        self.days = DailyLog::merged(self, &other);
        // Progress of format 1 has yet to have its open chapters worked out.
        self.format = self.format.min(other.format);
        for key in other.recent() {
            if self.current.is_none() {
                self.current = Some(key.clone());
            } else if self.earlier.len() < MAX_EARLIER && !self.recent().any(|own| own == key) {
                self.earlier.push(key.clone());
            }
        }
        for id in other.player_ids() {
            if self.player.get_or_insert_with(|| id.to_owned()) != id {
                self.aliases.insert(id.to_owned());
            }
        }
        for key in other.tallies.keys() {
            self.tally_mut(key).merge(other.tally(key));
        }
        for (key, theirs) in other.levels {
            let own = self.levels.entry(key).or_default();
            let best = own.best.max(theirs.best);
            if !is_started(own) {
                *own = theirs;
            }
            own.best = best;
        }
        self.open.extend(other.open);
        for (date, level) in other.dailies {
            self.dailies.entry(date).or_insert(level);
        }
        if other.endless.as_ref().map(Run::played) > self.endless.as_ref().map(Run::played) {
            self.endless = other.endless;
        }
    }

    pub(super) fn record(&self, key: &str) -> Option<&Record> {
        self.levels.get(key)
    }

    /// The keys of the levels that have been opened. Some come more than once.
    #[cfg(feature = "tools")]
    pub(crate) fn opened(&self) -> impl Iterator<Item = &String> {
        self.tallies.keys().chain(self.levels.keys()).chain(self.recent())
    }

    pub(super) fn has_opened(&self, key: &str) -> bool {
        self.tallies.contains_key(key) || self.levels.contains_key(key) || self.recent().any(|recent| recent == key)
    }

    /// The totals of a level. For one that was played in format 1, they are what its record shows.
    pub(crate) fn tally(&self, key: &str) -> Tally {
        let mut tally = self.tallies.get(key).copied().unwrap_or_default();
        if let Some(record) = self.record(key) {
            tally.update(record);
        }
        tally.started |= tally.won;
        tally
    }

    pub(super) fn tally_mut(&mut self, key: &str) -> &mut Tally {
        let tally = self.tally(key);
        self.tallies.entry(key.to_owned()).insert_entry(tally).into_mut()
    }

    pub(super) fn forget(&mut self, key: &str) {
        self.tallies.remove(key);
        self.levels.remove(key);
        self.current.take_if(|current| current == key);
        self.earlier.retain(|earlier| earlier != key);
    }

    /// Keeps the record of the level in play. If another was under way, the player has given that one up.
    pub(super) fn keep(&mut self, key: &str, record: &Record) {
        if let Some(previous) = self.current.clone()
            && previous != key
        {
            self.tally_mut(&previous).give_up();
        }
        self.tally_mut(key).update(record);
        self.visit(key);
        if record.is_empty() {
            self.levels.remove(key);
        } else {
            self.levels.insert(key.to_owned(), record.clone());
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            format: FORMAT,
            player: None,
            aliases: BTreeSet::new(),
            current: None,
            earlier: Vec::new(),
            levels: BTreeMap::new(),
            tallies: BTreeMap::new(),
            open: OpenChapters::default(),
            dailies: BTreeMap::new(),
            days: DailyLog::default(),
            endless: None,
        }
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

/// Adds progress from elsewhere, such as another device, to a player's own.
///
/// Each level keeps its best stars, and each chapter that was open in either stays open. The player's own games under
/// way and dailies are kept. Of two endless runs, the longer goes on. Times are not added up, so merging the
/// same progress again changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MergeProgressParams")]
#[non_exhaustive]
pub struct MergeProgress {
    /// The player's own progress, or none for a new player.
    pub progress: Option<Progress>,
    /// The progress to add, as JSON text.
    pub other: String,
}

impl Request for MergeProgress {
    const METHOD: &'static str = "merge_progress";
    type Answer = Progress;

    fn answer(self, _: &Options) -> Result<Progress, Error> {
        let mut progress = self.progress.unwrap_or_default();
        progress.check()?;
        progress.merge(Progress::from_json(&self.other)?);
        Ok(progress)
    }
}
