//! A pack as its players get it.

use combinatory_api::questions::{Outcome, Solve};
use combinatory_api::{Code, Error, Options, Request, play};
use combinatory_core::{Level, Pack, Route, replay};

use super::MAX_LEVELS;

/// Every level can be won and has its stars, so that the game never waits for them. Nothing else of the pack is kept:
/// an id or a generator's record holds the seed, and `meta` may hold anything.
pub fn for_players(pack: &Pack, options: &Options) -> Result<Pack, Error> {
    if pack.levels().is_empty() {
        return Err(Error::new(Code::BadFile, "the pack has no levels"));
    } else if pack.levels().len() > MAX_LEVELS {
        return Err(Error::new(Code::TooLarge, format!("a game is limited to {MAX_LEVELS} levels")));
    }
    let levels = pack.levels().iter().zip(1..).map(|(level, number)| {
        prepare(level, options).map_err(|error| match error.stopped() {
            Some(_) => error,
            None => Error::new(error.code(), format!("level {number}: {error}")),
        })
    });
    Ok(Pack::new(levels.collect::<Result<Vec<_>, _>>()?)?.with_chapters(pack.chapters().iter().cloned())?)
}

/// Whether the generator can make levels like the pack's, tried on the easiest and the hardest day of a week.
pub fn can_be_continued(pack: &Pack, options: &Options) -> Result<bool, Error> {
    for day in ["2024-01-01", "2024-01-07"] {
        if let Err(error) = play::Today::new(pack.clone(), "", day.parse()?).answer(options) {
            return if error.stopped().is_some() { Err(error) } else { Ok(false) };
        }
    }
    Ok(true)
}

fn prepare(level: &Level, options: &Options) -> Result<Level, Error> {
    check(level, options)?;
    let mut bare = Level::new(level.board().clone(), level.start(), level.ops().iter().copied())?;
    bare = bare.with_rules(level.rules());
    if let Some(target) = level.target() {
        bare = bare.with_target(target);
    }
    if let Some(name) = level.name() {
        bare = bare.with_name(name);
    }
    if let Some(difficulty) = level.difficulty() {
        bare = bare.with_difficulty(difficulty);
    }
    Ok(play::without_solutions(&bare.with_stars(play::stars_for(level, options)?)))
}

fn check(level: &Level, options: &Options) -> Result<(), Error> {
    let wins = |route: &Route| replay(level, route).is_ok_and(|replay| replay.is_won());
    if level.target().is_none() || level.solution().is_some_and(wins) {
        return Ok(());
    }
    let solved = Solve::new(level.clone(), Route::new()).answer(options)?;
    match solved.stopped {
        Some(stop) => Err(stop.into()),
        None if solved.outcome == Outcome::Solved => Ok(()),
        None => Err(Error::new(Code::BadFile, "no route wins it, so it would stop every player")),
    }
}
