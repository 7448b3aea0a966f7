//! Making a level.
//!
//! `workshop` lays out a board, plants a route, and then changes tiles until the level is within the `limits` of its
//! band, has the rating asked for, and turns on a deduction. `random` serves bags that are too long to reason through.
//!
//! A seed must give the same level on every platform. So every decision rests on [`Dice`], on counts and on arithmetic
//! that every platform rounds alike: never on time, or on which route a search finds first.

mod check;
mod climb;
pub(crate) mod daily;
pub(crate) mod endless;
mod layout;
mod like;
mod limits;
mod misses;
mod numbers;
mod plant;
mod random;
mod shape;
mod sketch;
mod spec;
mod square;
pub(crate) mod tiles;
mod workshop;

use combinatory_core::{Level, Route};

pub(crate) use self::plant::is_busy;
pub use self::shape::Shape;
#[cfg(feature = "files")]
pub(crate) use self::shape::same_outline;
pub use self::sketch::Sketch;
pub use self::spec::LevelSpec;
pub(crate) use self::workshop::EFFORT;
use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::dice::Dice;
use crate::routes::{Puzzle, list_wins};
use crate::{Error, Options};

/// The version of the generator. It begins the id of each level, as `g3`, and stands in the record of each pack.
///
/// Within one version, the same seed and [`LevelSpec`] give the same level on every platform.
pub const GENERATOR_VERSION: u32 = 3;

/// The turns after which shapes and insights both come round again, however many a spec allows.
pub(crate) const TURNS: u64 = 420;

/// What a stream of [`Dice`] is for, so that a level, a pack and a date with the same number have nothing in common.
/// Changing a number changes the levels.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    SharedDaily = 2,
    Level = 5,
    Endless = 6,
    GameDaily = 7,
    #[cfg(feature = "files")]
    Campaign = 8,
}

/// Makes a level, with a target, a solution, a rating and stars.
///
/// It turns on an insight, has no idle move in any shortest win, and has no tile that a path of that length cannot
/// cross. A level with more than [`LevelSpec::MAX_MOVES`] operations is only a random route among random tiles, and
/// has no rating.
///
/// ```
/// use combinatory_core::Band;
/// use combinatory_search::{LevelSpec, Options, generate};
///
/// let spec = LevelSpec::new().sketch("(2) ? ?; ? . ?; ? ? ?".parse()?).target(24).band(Band::Medium);
/// let level = generate(7, &spec, &Options::new())?;
/// assert_eq!((level.start_value(), level.target()), (2.into(), Some(24.into())));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if the spec is past a limit, and [`Error::Unmet`], with what to change, if no candidate meets
/// it. A budget never changes which level comes out: one that runs out gives [`Error::Stopped`].
pub fn generate(seed: u64, spec: &LevelSpec, options: &Options) -> Result<Level, Error> {
    spec.check()?;
    let mut dice = Dice::new(&[Purpose::Level as u64, seed]);
    let turn = dice.below(TURNS as u32) as usize;
    let level = make(&spec.filling_its_board(), turn, dice, &PausableMeter::new(options))?;
    Ok(level.with_id(format!("g{GENERATOR_VERSION}-{seed}")))
}

/// Makes a level, without an id, to a spec that has been checked.
/// Levels with consecutive turns take their shapes and insights in rotation.
pub(crate) fn make(spec: &LevelSpec, turn: usize, dice: Dice, pace: &PausableMeter) -> Result<Level, Halt> {
    if spec.is_too_long_to_reason() { random::make(spec, dice, pace) } else { workshop::make(spec, turn, dice, pace) }
}

/// Up to `limit` wins of a level, shortest first.
fn first_wins(level: &Level, limit: usize, pace: &PausableMeter) -> Result<Vec<Route>, Halt> {
    let target = level.target().ok_or(Error::NoTarget)?;
    let mut wins = Vec::new();
    run_to_end(list_wins(&Puzzle::new(level.into()), target, limit, &mut wins, pace))?;
    Ok(wins)
}

/// Half a level is no use, so for the generator a budget that runs out is an error.
impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stop(stop) => Self::Stopped(stop),
            Halt::Error(error) => *error,
        }
    }
}
