//! The scores that a pack rises through.

use crate::LevelSpec;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::generate::{Candidates, Purpose};
use crate::levels::grade;

/// The candidates looked at for each end of the curve.
const SAMPLE: usize = 60;
/// One candidate in this many lies beyond each end. A score further out would be too rare to hit.
const TAIL: usize = 6;

/// A straight line from one score to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    first: u32,
    last: u32,
}

impl Curve {
    /// Finds the scores that `spec` can give, by making levels as easy and as hard as it allows. A fixed bag or a small
    /// board narrows them. The seed plays no part, so packs with the same options have the same curve.
    pub fn survey(spec: &LevelSpec, pace: &PausableMeter) -> Result<Self, Halt> {
        let (low, high) = spec.band.map_or((0, 100), |band| grade::scores(band).into_inner());
        let (easy, hard) = (sample(spec, low, pace)?, sample(spec, high, pace)?);
        let (one, other) = (easy[easy.len() / TAIL], hard[hard.len() - 1 - hard.len() / TAIL]);
        Ok(Self { first: one.min(other).clamp(low, high), last: one.max(other).clamp(low, high) })
    }

    pub fn score(self, index: usize, count: usize) -> u32 {
        let (index, steps) = (index as u32, (count as u32 - 1).max(1));
        self.first + ((self.last - self.first) * index + steps / 2) / steps
    }
}

/// The scores, in order, of some candidates that aim at `aim`. There is at least one.
fn sample(spec: &LevelSpec, aim: u32, pace: &PausableMeter) -> Result<Vec<u32>, Halt> {
    let mut candidates = Candidates::new(spec, aim, Dice::new(&[Purpose::Survey as u64]));
    let mut scores = Vec::new();
    while scores.len() < SAMPLE
        && let Some((_, score)) = candidates.next(pace)?
    {
        scores.push(score);
    }
    scores.sort_unstable();
    if scores.is_empty() { Err(candidates.give_up()) } else { Ok(scores) }
}
