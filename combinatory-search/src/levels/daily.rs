//! A level for every calendar date.

use std::fmt;

use combinatory_core::{Band, Level};

use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::{Purpose, first_fit};
use crate::{Error, GENERATOR_VERSION, LevelSpec, Options};

/// The band of each day of the week, from Monday.
const WEEK: [Band; 7] = [Band::Easy, Band::Medium, Band::Medium, Band::Medium, Band::Hard, Band::Hard, Band::Expert];

// A date keeps its level for good. A later generator must leave this one in place for every date before a stated day,
// which lies after its own release.
const _: () = assert!(GENERATOR_VERSION == 1, "choose the date from which the new generator makes the daily level");

/// A day of the Gregorian calendar. It has no time and no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date with these numbers, or `None` if the years 1 to 9999 have no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let exists = (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Its year, month and day.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }

    /// The day after, unless that is past the year 9999.
    pub fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1).or_else(|| Self::new(year, month + 1, 1)).or_else(|| Self::new(year + 1, 1, 1))
    }

    /// The days since the last Monday.
    pub(crate) fn weekday(self) -> usize {
        (self.ordinal() % 7) as usize
    }

    /// The days since Monday 28 February of the year 0. Years start in March here, which puts the leap day last.
    pub(crate) fn ordinal(self) -> u64 {
        let year = u64::from(self.year) - u64::from(self.month < 3);
        let month = (u64::from(self.month) + 9) % 12;
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + u64::from(self.day) + 1
    }
}

/// Writes `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The level of the day, which is the same everywhere and in every release.
///
/// It is easy on Monday, medium until Thursday, hard on Friday and Saturday, and expert on Sunday. Its solution is
/// unique, and keeps to whole numbers.
///
/// ```
/// use combinatory_search::{Date, Options, daily};
///
/// let level = daily(Date::new(2026, 12, 25).unwrap(), &Options::new())?;
/// assert_eq!(level.id(), Some("daily-2026-12-25"));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::Stopped`] if a budget runs out.
pub fn daily(date: Date, options: &Options) -> Result<Level, Error> {
    let spec = LevelSpec::new().band(WEEK[date.weekday()]).unique(true).whole_steps(true);
    let level = first_fit(&spec, Dice::new(&[Purpose::Daily as u64, date.ordinal()]), &PausableMeter::new(options))?;
    Ok(level.with_id(format!("daily-{date}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_follows_the_one_before() {
        let days = |year| (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)));
        let ordinals: Vec<_> = (1896..=2104).flat_map(days).map(Date::ordinal).collect();
        assert!(ordinals.windows(2).all(|pair| pair[1] == pair[0] + 1));
        assert!(days(2024).zip(days(2024).skip(1).chain(days(2025))).all(|(date, next)| date.next() == Some(next)));
        assert_eq!(Date::new(2024, 1, 1).unwrap().ordinal() % 7, 0, "it was a Monday");
    }
}
