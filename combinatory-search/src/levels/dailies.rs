//! A game's own level for every date.

use std::ops::RangeInclusive;

use combinatory_core::Level;

use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::Purpose;
use crate::levels::{batch, design};
use crate::{Date, Design, Error, Options};

/// The week is measured in this many parts a day.
const DAY: usize = 100;
/// The parts before Monday. The very easiest levels teach the rules, and are no puzzle to come back for.
const BEFORE_MONDAY: usize = 150;

/// Makes a game's own daily levels with generator 2, one for each of `days`.
///
/// The week runs through `designs` and their ratings, from easy on Monday to the last and hardest on Sunday. Give one
/// design, or the chapters of a recipe. A day's level depends only on the key, the designs and the date, and differs
/// from every other key's. Whoever has the key can work out future levels.
///
/// ```
/// use combinatory_search::{Date, Design, Options, dailies};
///
/// let days = Date::new(2027, 1, 4).unwrap()..=Date::new(2027, 1, 5).unwrap();
/// let levels = dailies("my game", &[Design::new()], days, &Options::new())?;
/// assert_eq!(levels[1].id(), Some("daily-2027-01-05"));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if there is no design, or the days run backwards or are more than a pack holds. Otherwise as
/// [`design_level`](crate::design_level).
pub fn dailies(
    key: &str,
    designs: &[Design],
    days: RangeInclusive<Date>,
    options: &Options,
) -> Result<Vec<Level>, Error> {
    designs.iter().try_for_each(Design::check)?;
    let (first, last) = days.into_inner();
    let refuse = |cause: String| Err(Error::BadRequest { cause });
    if designs.is_empty() {
        return refuse("there is no design to make dailies to".to_owned());
    } else if first > last {
        return refuse(format!("the last day, {last}, is before the first, {first}"));
    } else if last.ordinal() - first.ordinal() >= batch::MAX_LEVELS as u64 {
        return refuse(format!("{first} to {last} is over the limit of {} days", batch::MAX_LEVELS));
    }
    let dates: Vec<_> =
        std::iter::successors(Some(first), |date| date.next()).take_while(|&date| date <= last).collect();
    let pace = PausableMeter::new(options);
    Ok(batch::make_all((0..dates.len()).collect(), &pace.meter, |index| {
        let date = dates[index];
        let stream: Vec<u64> =
            [Purpose::GameDaily as u64, date.ordinal()].into_iter().chain(key.bytes().map(u64::from)).collect();
        let mut dice = Dice::new(&stream);
        let week = BEFORE_MONDAY + 7 * DAY;
        let place =
            (BEFORE_MONDAY + date.weekday() * DAY + dice.below(DAY as u32) as usize) as u64 * designs.len() as u64;
        let design = &designs[(place / week as u64) as usize];
        let design = design.clone().aim(design.rating_at((place % week as u64) as usize, week));
        let turn = dice.below(design::TURNS as u32) as usize;
        Ok(design::make(&design, turn, dice, &pace)?.with_id(format!("daily-{date}")).with_name(date.to_string()))
    })?)
}
