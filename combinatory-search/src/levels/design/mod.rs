//! Generator 2: levels that a person can reason through.
//!
//! It lays out a shape, plants a route, and then changes tiles until the reasoner's effort is low, the rating is the one
//! asked for, and one deduction decides the level. What comes out is promised for good, so every decision rests on
//! [`Dice`], on counts and on arithmetic that every platform rounds alike.

mod climb;
mod layout;
mod misses;
mod numbers;
mod plant;
mod request;
mod shape;
mod sketch;
mod workshop;

use combinatory_core::Level;

pub(crate) use self::plant::is_busy;
pub use self::request::Design;
pub use self::shape::Shape;
#[cfg(feature = "recipes")]
pub(crate) use self::shape::same_outline;
pub use self::sketch::Sketch;
pub(crate) use self::workshop::{EFFORT, make};
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::Purpose;
use crate::{Error, Options};

/// The number that begins the ids of its levels, and stands in the records of its packs.
pub(crate) const VERSION: u32 = 2;

/// The turns after which shapes and insights both come round again, however many a design allows.
pub(crate) const TURNS: u64 = 420;

/// Makes a level with generator 2: one that turns on an insight, with no idle move in any shortest win, and no tile
/// that a path of that length cannot cross.
///
/// The same seed and design give the same level on every platform, for good. The work is bounded: about a tenth of a
/// second at most.
///
/// ```
/// use combinatory_core::Band;
/// use combinatory_search::{Design, Options, design_level};
///
/// let design = Design::new().sketch("(2) ? ?; ? . ?; ? ? ?".parse()?).target(24).band(Band::Medium);
/// let level = design_level(7, &design, &Options::new())?;
/// assert_eq!((level.start_value(), level.target()), (2.into(), Some(24.into())));
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// [`Error::BadRequest`] if the design is past a limit, and [`Error::CannotDesign`], with what to change, if no
/// candidate meets it. A budget never changes which level comes out: one that runs out gives [`Error::Stopped`].
pub fn design_level(seed: u64, design: &Design, options: &Options) -> Result<Level, Error> {
    design.check()?;
    let mut dice = Dice::new(&[Purpose::Design as u64, seed]);
    let level = make(design, dice.below(TURNS as u32) as usize, dice, &PausableMeter::new(options))?;
    Ok(level.with_id(format!("g{VERSION}-{seed}")))
}
