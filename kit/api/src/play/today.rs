//! A game's own level of the day.

use combinatory_core::{Level, Pack};
use combinatory_search::{LevelSpec, dailies};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::calendar::DailyLog;
use super::{Progress, without_solutions};
use crate::{Day, Error, Options, PackSource, Request};

/// How many dailies a player's progress holds. Each takes about half a kilobyte.
const MAX_KEPT_DAILIES: usize = 31;

/// Makes a game's own level for a day, in the manner of its pack: easy on Monday, and hardest on Sunday. It is ready to
/// be played, and holds no solution.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TodayParams")]
#[non_exhaustive]
pub struct Today {
    /// The pack whose operations, tiles and rules it is to have.
    pub pack: PackSource,
    /// What tells this game's levels from any other's.
    pub key: String,
    /// The day. The host says which, since there is no clock here.
    pub date: Day,
}

impl Today {
    /// Asks for the level of this day.
    pub fn new(pack: Pack, key: impl Into<String>, date: Day) -> Self {
        Self { pack: pack.into(), key: key.into(), date }
    }
}

impl Request for Today {
    const METHOD: &'static str = "today";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        let spec = LevelSpec::like(self.pack.read()?.levels());
        let Day(date) = self.date;
        Ok(without_solutions(&dailies(&self.key, &[spec], date..=date, options)?[0]))
    }
}

/// Gives a player the level of a day, as `today` does, and keeps it in their progress. They then get the same level all
/// day, even from a new edition of the pack or of the generator.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "OpenDailyParams")]
#[non_exhaustive]
pub struct OpenDaily {
    /// The pack whose operations, tiles and rules it is to have.
    pub pack: PackSource,
    /// What tells this game's levels from any other's.
    pub key: String,
    /// The day.
    pub date: Day,
    /// The player's own date, if `date` may be an earlier one. A win on a later day does not count towards a streak.
    pub today: Option<Day>,
    /// The player's progress, or none for a new player.
    pub progress: Option<Progress>,
}

/// A player's level for a day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OpenedDaily {
    /// The level to play. It holds no solution.
    pub level: Level,
    /// What to store.
    pub progress: Progress,
}

impl Request for OpenDaily {
    const METHOD: &'static str = "open_daily";
    type Answer = OpenedDaily;

    fn answer(self, options: &Options) -> Result<OpenedDaily, Error> {
        let mut progress = self.progress.unwrap_or_default();
        progress.check()?;
        let today = self.today.unwrap_or(self.date);
        if self.date.0 > today.0 {
            return Err(Error::bad_request("that day has not come yet").in_field("date"));
        }
        // Wins are logged before the oldest levels are dropped.
        progress.days = DailyLog::of(&progress);
        if self.date != today {
            progress.days.open_late(self.date);
        }
        let date = String::from(self.date);
        // A kept level that is damaged is made again, so that it cannot block the day.
        let kept = progress.dailies.remove(&date).and_then(|file| Level::from_json(&file).ok());
        let level = match kept {
            Some(level) => level,
            None => Today { pack: self.pack, key: self.key, date: self.date }.answer(options)?,
        };
        while progress.dailies.len() >= MAX_KEPT_DAILIES {
            progress.dailies.pop_first();
        }
        progress.dailies.insert(date, level.to_json());
        Ok(OpenedDaily { level, progress })
    }
}
