//! Making levels.
//!
//! A candidate is a random board with a random route planted on it. It is solved and graded, and kept if it meets the
//! request. What comes out is promised for good under [`GENERATOR_VERSION`], so every decision rests on [`Dice`], on
//! integers and on facts about the candidate: never on time, on work counts, or on which route a search finds first.

mod board;
mod candidates;
mod plant;
mod rejections;
mod spec;
mod stage;

use combinatory_core::{Band, Level, OpBag};

pub(crate) use self::candidates::Candidates;
pub use self::rejections::{Constraint, Rejections};
pub use self::spec::LevelSpec;
use self::stage::STAGES;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::grade;
use crate::{Error, Options};

/// The version of the generator behind [`generate()`] and [`build_pack`](crate::build_pack). Under one version, the same seed and [`LevelSpec`] give the same level for good.
pub const GENERATOR_VERSION: u32 = 1;

/// The highest score that a lone level aims at. Few candidates pass it.
const TOP_AIM: u32 = 75;

/// What a stream of [`Dice`] is for, so that a level, a pack and a date with the same number have nothing in common.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Level = 1,
    Daily = 2,
    Pack = 3,
    Survey = 4,
    Design = 5,
    Endless = 6,
    GameDaily = 7,
    #[cfg(feature = "recipes")]
    Campaign = 8,
}

/// Makes a level, with a target, a solution, a grade and stars.
///
/// ```
/// use combinatory_core::{Band, replay};
/// use combinatory_search::{LevelSpec, Options, generate};
///
/// let level = generate(7, &LevelSpec::new().band(Band::Medium), &Options::new())?;
/// assert!(replay(&level, level.solution().unwrap())?.is_won());
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if `spec` is past a limit, and [`Error::Unmet`] if a bounded number of candidates all fail it.
/// A budget never changes which level comes out: one that runs out gives [`Error::Stopped`].
pub fn generate(seed: u64, spec: &LevelSpec, options: &Options) -> Result<Level, Error> {
    spec.check()?;
    let level = first_fit(spec, Dice::new(&[Purpose::Level as u64, seed]), &PausableMeter::new(options))?;
    Ok(level.with_id(format!("g{GENERATOR_VERSION}-{seed}")))
}

/// The first candidate that meets `spec`.
pub(crate) fn first_fit(spec: &LevelSpec, mut dice: Dice, pace: &PausableMeter) -> Result<Level, Halt> {
    let scores = grade::scores(spec.band.unwrap_or(Band::Medium));
    let (low, high) = (STAGES[0].score.max(*scores.start()), TOP_AIM.min(*scores.end()));
    let mut aim = low + dice.below(high - low + 1);
    if spec.band.is_none() {
        // With no band to keep to, the stage may as well be one for the board and the length that were asked for.
        let moves = spec.min_moves.max(spec.size.map_or(0, |size| size - 1)).max(spec.bag.map_or(0, OpBag::len));
        aim = aim.max(STAGES.iter().find(|stage| stage.moves >= moves).map_or(TOP_AIM, |stage| stage.score));
    }
    let mut candidates = Candidates::new(spec, aim, dice);
    candidates.next_in_band(pace)?.map(|(level, _)| level).ok_or_else(|| candidates.give_up())
}

/// Half a level is no use, so for the generator a budget that runs out is an error.
impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        halt.into_stop().map_or_else(|error| error, Self::Stopped)
    }
}
