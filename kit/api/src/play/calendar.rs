//! A player's dailies over time: the streak, and the archive of days that can still be played.

use std::collections::BTreeMap;

use combinatory_core::Level;
use combinatory_search::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{Day, Error, Options, Request};

/// The days in the archive, with today. Progress keeps the levels of more days than this.
const ARCHIVE_DAYS: usize = 28;

/// Gives a player's streak of dailies, and how they did on each of the last 28 days.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CalendarParams")]
#[non_exhaustive]
pub struct Calendar {
    /// The player's own date.
    pub today: Day,
    /// The player's progress, or none for a new player.
    pub progress: Option<Progress>,
}

/// A player's streak and archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DailyCalendar {
    /// The days in a row whose daily was won on its day, up to today. Until today's is won, up to yesterday.
    pub streak: usize,
    /// The longest that a streak has been.
    pub best_streak: usize,
    /// The last 28 days. Today is the last.
    pub days: Vec<CalendarDay>,
}

/// One day of the archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CalendarDay {
    /// The day.
    pub date: Day,
    /// The most stars earned, or none if its daily has not been won.
    pub stars: Option<usize>,
    /// Whether it was won on its day, and so counts towards a streak.
    pub on_time: bool,
}

/// How each daily went, by date, as it is saved. It outlasts the levels, of which only the latest are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DailyLog(BTreeMap<String, DailyResult>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct DailyResult {
    stars: Option<usize>,
    /// Whether it was opened on a later day before it had been won.
    late: bool,
}

impl Request for Calendar {
    const METHOD: &'static str = "calendar";
    type Answer = DailyCalendar;

    fn answer(self, _: &Options) -> Result<DailyCalendar, Error> {
        let progress = self.progress.unwrap_or_default();
        progress.check()?;
        let log = DailyLog::of(&progress);
        let Day(today) = self.today;

        let mut days = Vec::new();
        for date in back_from(today).take(ARCHIVE_DAYS) {
            let result = log.result(date);
            days.push(CalendarDay { date: Day(date), stars: result.stars, on_time: result.is_on_time() });
        }
        days.reverse();

        let open_days = usize::from(!log.result(today).is_on_time());
        let streak = back_from(today).skip(open_days).take_while(|&date| log.result(date).is_on_time()).count();
        Ok(DailyCalendar { streak, best_streak: log.best_streak(), days })
    }
}

/// A date, and each before it.
fn back_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |date| date.yesterday().ok())
}

impl DailyLog {
    /// A player's log, with the wins that their kept dailies have had since it was written.
    pub(super) fn of(progress: &Progress) -> Self {
        let mut log = progress.days.clone();
        for (date, file) in &progress.dailies {
            let Ok(level) = Level::from_json(file) else { continue };
            let best = progress.record(&Progress::key(&level)).and_then(|record| record.best);
            if best.is_some() {
                let result = log.0.entry(date.clone()).or_default();
                result.stars = result.stars.max(best);
            }
        }
        log
    }

    /// The log of two devices together. A day that was won on time on either was won on time.
    pub(super) fn merged(own: &Progress, other: &Progress) -> Self {
        let mut log = Self::of(own);
        for (date, theirs) in Self::of(other).0 {
            let result = log.0.entry(date).or_default();
            let is_on_time = result.is_on_time() || theirs.is_on_time();
            result.late = !is_on_time && (result.late || theirs.late);
            result.stars = result.stars.max(theirs.stars);
        }
        log
    }

    /// Notes that a past day's level has been opened. Winning it from here on does not mend a streak.
    pub(super) fn open_late(&mut self, date: Day) {
        let result = self.0.entry(date.into()).or_default();
        if result.stars.is_none() {
            result.late = true;
        }
    }

    fn result(&self, date: Date) -> DailyResult {
        self.0.get(&String::from(Day(date))).copied().unwrap_or_default()
    }

    fn best_streak(&self) -> usize {
        let mut best = 0;
        let mut streak = 0;
        let mut next_day = None;
        for (date, result) in &self.0 {
            let Ok(Day(date)) = date.parse() else { continue };
            if !result.is_on_time() {
                continue;
            }
            streak = if next_day == Some(date) { streak + 1 } else { 1 };
            best = best.max(streak);
            next_day = date.tomorrow().ok();
        }
        best
    }
}

impl DailyResult {
    fn is_on_time(self) -> bool {
        self.stars.is_some() && !self.late
    }
}
