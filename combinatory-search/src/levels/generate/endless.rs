//! Choosing each next level from a player's record.

use combinatory_core::Level;

use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::{self, GENERATOR_VERSION, Purpose};
use crate::{Error, LevelSpec, Options};

/// The aim is kept in quarters of a point of rating.
const QUARTERS: i32 = 4;
/// Where a player with no record starts: two or three moves.
const FIRST_RATING: i32 = 15;
/// The rise after a win, in quarters: at first, so that a strong player is soon stretched, and in the end.
const FIRST_STEP: i32 = 20;
const LAST_STEP: i32 = 4;
/// A loss takes back this many wins, so the aim rests where there are this many wins for each loss.
const WINS_PER_LOSS: i32 = 3;
/// The aim stays this near to the rating last played, so that it cannot run off beyond what a spec allows.
const LEASH: i32 = 12;

/// An endless mode, which aims at three wins in four.
///
/// It raises the rating after each win and lowers it three times as far after each loss. That needs no model of the
/// player, and follows one who improves. Keep the record, or replay it with [`Endless::from_record`].
///
/// ```
/// use combinatory_search::{LevelSpec, Endless, Options};
///
/// let mut endless = Endless::new();
/// let level = endless.level(7, &LevelSpec::new(), &Options::new())?;
/// let first = level.difficulty().unwrap().rating.unwrap();
/// endless.record(first, true);
/// assert!(endless.rating() > first);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endless {
    aim: i32,
    step: i32,
    played: u64,
}

impl Endless {
    /// For a player with no record.
    pub const fn new() -> Self {
        Self { aim: FIRST_RATING * QUARTERS, step: FIRST_STEP, played: 0 }
    }

    /// For a player with this record, oldest first: the rating of each level, and whether they won it.
    pub fn from_record(record: impl IntoIterator<Item = (u32, bool)>) -> Self {
        let mut endless = Self::new();
        for (rating, won) in record {
            endless.record(rating, won);
        }
        endless
    }

    /// Notes a result. The game decides what a loss is: giving up, say, or needing the move to be shown.
    pub fn record(&mut self, rating: u32, won: bool) {
        let played = rating.min(LevelSpec::MAX_RATING) as i32;
        let aim = self.aim.clamp((played - LEASH) * QUARTERS, (played + LEASH) * QUARTERS);
        self.step = if won { self.step } else { LAST_STEP.max(self.step / 2) };
        let change = if won { self.step } else { -WINS_PER_LOSS * self.step };
        self.aim = (aim + change).clamp(0, LevelSpec::MAX_RATING as i32 * QUARTERS);
        self.played += 1;
    }

    /// The rating that the next level should have.
    pub const fn rating(&self) -> u32 {
        ((self.aim + QUARTERS / 2) / QUARTERS) as u32
    }

    /// Makes the next level, as near to [`Endless::rating`] as the spec allows. The same seed, spec and record
    /// give the same level.
    ///
    /// # Errors
    /// As [`generate`](crate::generate).
    pub fn level(&self, seed: u64, spec: &LevelSpec, options: &Options) -> Result<Level, Error> {
        spec.check()?;
        let spec = spec.clone().aim(self.rating());
        let dice = Dice::new(&[Purpose::Endless as u64, seed, self.played]);
        let level =
            generate::make(&spec, (self.played % generate::TURNS) as usize, dice, &PausableMeter::new(options))?;
        Ok(level.with_id(format!("g{GENERATOR_VERSION}-endless-{seed}-{}", self.played + 1)))
    }
}

impl Default for Endless {
    fn default() -> Self {
        Self::new()
    }
}
