//! Learning from real players: where they stop, and how hard each level really is.
//!
//! A [`Playtest`] takes the progress that players export, or the events that a game forwards. It keeps a few numbers
//! for each player and level, and not the files.
//!
//! ```
//! use combinatory_api::Options;
//! use combinatory_api::play::{Input, Progress, Session};
//! use combinatory_api::playtest::Playtest;
//! use combinatory_core::{Board, Cell, Direction, Level, Op, Pack};
//!
//! let pack = Pack::new([Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Add])?.with_target(5)])?;
//! let options = Options::new();
//! let mut session = Session::new(pack.clone(), Progress::default(), &options)?;
//! session.input(Input::Step { direction: Direction::Right, op: None }, &options);
//!
//! let mut playtest = Playtest::new(&pack);
//! playtest.add("first.json", session.progress().to_json().as_bytes());
//! let report = playtest.report(&options)?;
//! assert_eq!((report.levels[0].unaided, report.enough), (1, false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod measure;
mod model;
mod players;
mod reading;
mod report;
mod request;
mod twins;

use std::collections::HashMap;

use combinatory_core::Pack;
use combinatory_search::{Reasoning, reason_all};
pub use report::{FileWarning, Flag, LevelReport, PlaytestReport, SkipReason, SkippedFile};
pub use request::{PackReport, PlayerFile};

use self::players::{Account, Use};
use self::twins::Anonymous;
use crate::play::Progress;
use crate::words::counted;
use crate::{Error, Options};

/// The fewest players from whom anything is measured, and the fewest on a level for it to be flagged.
const MIN_PLAYERS: usize = 8;

/// The files of a playtest, as they are read.
#[derive(Debug)]
pub struct Playtest<'a> {
    pack: &'a Pack,
    keys: Vec<String>,
    /// The index of the level with each key. Of levels with the same puzzle, it is the first.
    indices: HashMap<String, usize>,
    names: Vec<String>,
    accounts: Vec<Vec<Account>>,
    anonymous: Vec<Anonymous>,
    /// For each file, why it cannot be read.
    faults: Vec<Option<String>>,
    warnings: Vec<FileWarning>,
}

impl<'a> Playtest<'a> {
    /// The longest file. Events may be split over any number of files.
    pub const MAX_FILE_BYTES: usize = 512 << 20;

    /// Begins a playtest of a pack. Levels are matched by their puzzle, so play on another edition counts.
    pub fn new(pack: &'a Pack) -> Self {
        let keys: Vec<_> = pack.levels().iter().map(Progress::key).collect();
        let mut indices = HashMap::new();
        for (index, key) in keys.iter().enumerate() {
            indices.entry(key.clone()).or_insert(index);
        }
        Self {
            pack,
            keys,
            indices,
            names: Vec::new(),
            accounts: Vec::new(),
            anonymous: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Reads a player's progress, or JSON Lines of events, in UTF-8 or UTF-16. The report names any other file.
    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.names.push(name.to_owned());
        match reading::read(bytes, &self.indices) {
            Ok(contents) => {
                if let Some(hash) = contents.anonymous_hash {
                    self.anonymous.push(Anonymous::new(self.accounts.len(), name, hash));
                }
                self.accounts.push(contents.accounts);
                self.faults.push(None);
                if let Some(message) = contents.warning {
                    self.warnings.push(FileWarning { file: name.to_owned(), message });
                }
            }
            Err(fault) => {
                self.accounts.push(Vec::new());
                self.faults.push(Some(fault));
            }
        }
    }

    /// Counts and measures each level.
    ///
    /// # Errors
    /// If it is cancelled, or a budget runs out while rating the levels that carry no rating.
    pub fn report(mut self, options: &Options) -> Result<PlaytestReport, Error> {
        let ratings = ratings(self.pack, options)?;
        let twins_are_players = twins::are_players(&self.anonymous);
        for anonymous in &self.anonymous {
            self.accounts[anonymous.file][0].ids.push(anonymous.id(twins_are_players));
        }
        let (players, uses) = players::gather(self.accounts);
        let enough = players.len() >= MIN_PLAYERS;

        let mut levels = report::count_levels(&players, self.keys.len());
        if enough {
            for (level, measure) in levels.iter_mut().zip(measure::measure(&players, &ratings, options)?) {
                if let Some(measure) = measure {
                    level.set_measure(measure);
                }
            }
        }
        for (index, key) in self.keys.into_iter().enumerate() {
            let first = self.indices[&key];
            if first != index {
                levels[index] = LevelReport { stopped: 0, ..levels[first].clone() };
            }
            let level = &mut levels[index];
            level.number = index + 1;
            level.name = self.pack.levels()[index].name().map(str::to_owned);
            level.key = key;
            level.rating = ratings[index];
        }
        let mut summary = summary(players.len(), &levels);
        if twins_are_players {
            summary += " Many files are identical and have no player id. Each is counted, so remove any copies.";
        }
        Ok(PlaytestReport {
            players: players.len(),
            enough,
            summary,
            order: enough.then(|| order(self.pack, &levels)),
            levels,
            skipped: skipped(&self.names, self.faults, &uses),
            warnings: self.warnings,
        })
    }
}

/// The rating that each level carries, or else one that is worked out.
fn ratings(pack: &Pack, options: &Options) -> Result<Vec<Option<u32>>, Error> {
    let mut ratings: Vec<_> = pack.levels().iter().map(|level| level.difficulty()?.rating).collect();
    let missing: Vec<_> = (0..ratings.len()).filter(|&index| ratings[index].is_none()).collect();
    let unrated: Vec<_> = missing.iter().map(|&index| pack.levels()[index].clone()).collect();
    let (reasoned, stopped) = reason_all(&unrated, options);
    if let Some(stop) = stopped {
        return Err(stop.into());
    }
    for (index, reasoning) in missing.into_iter().zip(reasoned) {
        ratings[index] = reasoning.as_ref().and_then(Reasoning::rating);
    }
    Ok(ratings)
}

fn order(pack: &Pack, levels: &[LevelReport]) -> Vec<usize> {
    let mut chapters = Vec::new();
    for (index, chapter) in pack.chapters().iter().enumerate() {
        chapters.extend(std::iter::repeat_n(index, chapter.levels));
    }
    let mut sorted: Vec<_> = levels.iter().collect();
    sorted.sort_by_key(|level| (chapters.get(level.number - 1), level.measured.or(level.rating).unwrap_or(u32::MAX)));
    sorted.into_iter().map(|level| level.number).collect()
}

fn summary(players: usize, levels: &[LevelReport]) -> String {
    let who = counted(players, "player");
    if players < MIN_PLAYERS {
        return format!("{who}: too little to go on. Measuring difficulty takes at least {MIN_PLAYERS}.");
    }
    let mut text = format!("{who}.");
    for (flag, label) in [(Flag::TooHard, "Too hard"), (Flag::TooEasy, "Too easy")] {
        let flagged = levels.iter().filter(|level| level.flag == Some(flag));
        let numbers: Vec<_> = flagged.map(|level| level.number.to_string()).collect();
        match numbers.len() {
            0 => {}
            1 => text += &format!(" {label} for its rating: level {}.", numbers[0]),
            _ => text += &format!(" {label} for their ratings: levels {}.", numbers.join(", ")),
        }
    }
    if levels.iter().all(|level| level.flag.is_none()) {
        text += " No level is clearly too hard or too easy for its rating.";
    }
    text
}

fn skipped(names: &[String], faults: Vec<Option<String>>, uses: &[Use]) -> Vec<SkippedFile> {
    let mut skipped = Vec::new();
    for (index, fault) in faults.into_iter().enumerate() {
        let (reason, message) = match (fault, uses[index]) {
            (Some(fault), _) => (SkipReason::Damaged, fault),
            (None, Use::Foreign) => (SkipReason::Foreign, "it has no play on any level of this pack".to_owned()),
            (None, Use::Repeats(other)) => {
                (SkipReason::Repeated, format!("it repeats play that is in {}", names[other]))
            }
            (None, Use::Counted) => continue,
        };
        skipped.push(SkippedFile { file: names[index].clone(), reason, message });
    }
    skipped
}
