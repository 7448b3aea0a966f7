//! A level for every date: one that everyone shares, and a game's own.

use std::ops::RangeInclusive;

use combinatory_core::{Band, Level};
use jiff::civil::{Date, date};

use super::{LevelSpec, Purpose, TURNS, make};
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::pack::batch;
use crate::{Error, Options};

/// The band of the shared level on each day of the week, from Monday.
const WEEK: [Band; 7] = [Band::Easy, Band::Medium, Band::Medium, Band::Medium, Band::Hard, Band::Hard, Band::Expert];
/// The day that dates are counted from. Changing it changes every daily level.
const EPOCH: Date = date(0, 2, 28);
/// A game's week is measured in this many parts a day.
const DAY: usize = 100;
/// The parts before Monday. The very easiest levels teach the rules, and are no puzzle to come back for.
const BEFORE_MONDAY: usize = 150;

fn day_number(date: Date) -> i64 {
    date.duration_since(EPOCH).as_hours() / 24
}

fn days_since_monday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// The level of the day, which is the same for everyone with this version of the generator.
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
    let spec = LevelSpec::new().band(WEEK[days_since_monday(date)]).unique(true);
    let mut dice = Dice::new(&[Purpose::SharedDaily as u64, day_number(date) as u64]);
    let turn = dice.below(TURNS as u32) as usize;
    Ok(make(&spec, turn, dice, &PausableMeter::new(options))?.with_id(format!("daily-{date}")))
}

/// Makes a game's own daily levels, one for each of `days`.
///
/// The week runs through `specs` and their ratings, from easy on Monday to the last and hardest on Sunday. Give one
/// spec, or the chapters of a recipe. A day's level depends only on the key, the specs and the date, and differs from
/// every other key's. Whoever has the key can work out future levels.
///
/// ```
/// use combinatory_search::{Date, LevelSpec, Options, dailies};
///
/// let days = Date::new(2027, 1, 4).unwrap()..=Date::new(2027, 1, 5).unwrap();
/// let levels = dailies("my game", &[LevelSpec::new()], days, &Options::new())?;
/// assert_eq!(levels[1].id(), Some("daily-2027-01-05"));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if there is no spec, or the days run backwards or are more than a pack holds. Otherwise as
/// [`generate`](crate::generate()).
pub fn dailies(
    key: &str,
    specs: &[LevelSpec],
    days: RangeInclusive<Date>,
    options: &Options,
) -> Result<Vec<Level>, Error> {
    specs.iter().try_for_each(LevelSpec::check)?;
    let (first, last) = days.into_inner();
    if specs.is_empty() {
        return Err(Error::bad_request("dailies need at least one spec"));
    }
    if first > last {
        return Err(Error::bad_request(format!("the last day, {last}, is before the first, {first}")));
    }
    if day_number(last) - day_number(first) >= batch::MAX_LEVELS as i64 {
        return Err(Error::bad_request(format!("{first} to {last} is over the limit of {} days", batch::MAX_LEVELS)));
    }
    let dates: Vec<Date> =
        std::iter::successors(Some(first), |date| date.tomorrow().ok()).take_while(|&date| date <= last).collect();
    let pace = PausableMeter::new(options);
    let levels = batch::make_all((0..dates.len()).collect(), &pace.meter, |index| {
        let date = dates[index];
        let mut stream = vec![Purpose::GameDaily as u64, day_number(date) as u64];
        stream.extend(key.bytes().map(u64::from));
        let mut dice = Dice::new(&stream);
        let spec = spec_for(date, specs, &mut dice);
        let turn = dice.below(TURNS as u32) as usize;
        Ok(make(&spec, turn, dice, &pace)?.with_id(format!("daily-{date}")).with_name(date.to_string()))
    })?;
    Ok(levels)
}

/// Shares the week equally among `specs`, and aims at the rating of a random moment of this day.
fn spec_for(date: Date, specs: &[LevelSpec], dice: &mut Dice) -> LevelSpec {
    let week = BEFORE_MONDAY + 7 * DAY;
    let moment = BEFORE_MONDAY + days_since_monday(date) * DAY + dice.below(DAY as u32) as usize;
    let place = moment as u64 * specs.len() as u64;
    let spec = &specs[(place / week as u64) as usize];
    spec.clone().aim(spec.rating_at((place % week as u64) as usize, week))
}
