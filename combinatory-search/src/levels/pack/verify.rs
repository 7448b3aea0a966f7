//! Proving again whatever the levels of a pack claim.

use std::fmt;

use combinatory_core::{Difficulty, Game, Level, Route, replay};

use super::twins::Twins;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::budget::scheduler;
use crate::levels::rating::{self, grade};
use crate::{Error, Options, Stop};

/// What replaying a level's routes costs, near enough.
const REPLAY_WORK: u64 = 5000;

/// Something that is wrong with a level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No route wins.
    Impossible,
    /// The solution that it carries does not win.
    WrongSolution,
    /// The route of the star with this index does not earn it.
    WrongStar(usize),
    /// It carries another difficulty than this, which is its grade.
    WrongDifficulty(Difficulty),
    /// It is the level with this index, turned or mirrored at most.
    Duplicate(usize),
    /// It cannot be searched, as when a value overflows.
    Unsearchable(Error),
}

/// Counts stars and levels from 1, as people do.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible => write!(f, "it cannot be won"),
            Self::WrongSolution => write!(f, "its solution does not win"),
            Self::WrongStar(index) => write!(f, "the route of star {} does not earn it", index + 1),
            Self::WrongDifficulty(graded) => {
                let rating = graded.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
                write!(f, "its difficulty is not its grade, which is {}{rating}", graded.band)
            }
            Self::Duplicate(index) => write!(f, "it repeats level {}, up to rotation and reflection", index + 1),
            Self::Unsearchable(error) => write!(f, "it cannot be searched: {error}"),
        }
    }
}

/// What checking a pack found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verification {
    checked: usize,
    faults: Vec<(usize, Fault)>,
    stopped: Option<Stop>,
}

impl Verification {
    /// Whether every level was checked, and none has a fault.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty() && self.stopped.is_none()
    }

    /// Each fault with the index of its level, in order.
    pub fn faults(&self) -> &[(usize, Fault)] {
        &self.faults
    }

    /// How many levels were checked.
    pub fn checked(&self) -> usize {
        self.checked
    }

    /// Why the checking ended early, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Checks that every level can be won, that its solution, stars and difficulty are true, and that none repeats another.
///
/// ```
/// use combinatory_search::{Fault, LevelSpec, Options, generate, verify_pack};
///
/// let level = generate(7, &LevelSpec::new(), &Options::new())?;
/// let verification = verify_pack(&[level.clone(), level], &Options::new());
/// assert_eq!(verification.faults(), [(1, Fault::Duplicate(0))]);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
pub fn verify_pack(levels: &[Level], options: &Options) -> Verification {
    let pace = PausableMeter::new(options);
    let meter = &pace.meter;
    meter.expect_steps(levels.len() as u64);
    let new_tally = || (0, Vec::new());
    let (tallies, result) =
        scheduler::run(meter.threads(), 0..levels.len(), new_tally, |(checked, faults), index, _| {
            let mut report = |fault| faults.push((index, fault));
            match check(&levels[index], &mut report, &pace) {
                Ok(()) => {}
                Err(Halt::Error(error)) => report(Fault::Unsearchable(*error)),
                Err(Halt::Stop(stop)) => return Err(stop),
            }
            *checked += 1;
            meter.finish_steps(1);
            Ok(())
        });
    let checked = tallies.iter().map(|(checked, _)| checked).sum();
    let mut faults: Vec<_> = tallies.into_iter().flat_map(|(_, faults)| faults).collect();

    let mut twins = Twins::default();
    let result = result.and_then(|()| {
        (0..levels.len()).try_for_each(|index| {
            faults.extend(twins.find_or_add(levels, index, meter)?.map(|twin| (index, Fault::Duplicate(twin))));
            Ok(())
        })
    });
    faults.sort_by_key(|&(index, _)| index);
    Verification { checked, faults, stopped: result.err() }
}

fn check(level: &Level, report: &mut impl FnMut(Fault), pace: &PausableMeter) -> Result<(), Halt> {
    pace.meter.spend(REPLAY_WORK)?;
    let wins = |game: Game| level.target().is_none() || game.is_won();
    let proved = level.solution().and_then(|route| finished(level, route)).is_some_and(wins);
    if level.solution().is_some() && !proved {
        report(Fault::WrongSolution);
    }
    for (index, star) in level.stars().iter().enumerate() {
        if star.route.as_ref().is_some_and(|route| finished(level, route).is_none_or(|game| !star.is_earned(&game, 0)))
        {
            report(Fault::WrongStar(index));
        }
    }
    // A difficulty with a score was measured on the scale of an earlier release, and cannot be checked.
    let carried = level.difficulty().filter(|carried| carried.score.is_none());
    if proved && carried.is_none() {
        return Ok(());
    }

    let Some(level) = grade::with_goal(level, pace)? else {
        report(Fault::Impossible);
        return Ok(());
    };
    if !proved && !grade::can_be_won(&level, pace)? {
        report(Fault::Impossible);
    } else if let Some(carried) = carried
        && let Some(rating) = rating::of(&level, pace)?
        && (carried.band != rating::band(rating) || carried.rating.is_some_and(|carried| carried != rating))
    {
        report(Fault::WrongDifficulty(rating::difficulty(rating)));
    }
    Ok(())
}

/// The end of a route, if it is legal and may stop there.
fn finished(level: &Level, route: &Route) -> Option<Game> {
    replay(level, route).ok().filter(|played| played.is_legal()).map(|played| played.game().clone())
}
