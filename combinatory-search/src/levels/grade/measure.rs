//! The parts of a score, and the points that each earns.
//!
//! Generated levels carry their score and are chosen by it, so these numbers are part of the generator's version.

use std::fmt;
use std::ops::RangeInclusive;

use combinatory_core::{Band, Difficulty};

use super::players::Chance;

/// Something that makes a level hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Factor {
    /// The share of games won by a player who moves at random.
    RandomPlayer,
    /// The share won by a player who mostly takes the move that lands nearest to the target.
    GreedyPlayer,
    /// The share won by a player who does the same, but sees two moves ahead.
    LookaheadPlayer,
    /// The moves in the shortest solution.
    Shortest,
    /// The number of solutions.
    Solutions,
    /// The weight of the sums in the lightest solution, by their digits, signs and fractions.
    Arithmetic,
}

impl Factor {
    /// The most points that it earns. Over all factors they add up to 100.
    pub const fn max_points(self) -> u32 {
        match self {
            Self::RandomPlayer | Self::GreedyPlayer | Self::LookaheadPlayer | Self::Arithmetic => 20,
            Self::Shortest => 16,
            Self::Solutions => 4,
        }
    }
}

/// Writes its name in kebab case, such as `random-player`.
impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::RandomPlayer => "random-player",
            Self::GreedyPlayer => "greedy-player",
            Self::LookaheadPlayer => "lookahead-player",
            Self::Shortest => "shortest",
            Self::Solutions => "solutions",
            Self::Arithmetic => "arithmetic",
        })
    }
}

/// How far a measured value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Accuracy {
    /// It is the true value.
    Exact,
    /// The true value is this or more.
    AtLeast,
    /// It comes from a fixed sample of games, because the level has too many solutions to list.
    Estimate,
}

/// Writes `exact`, `at-least` or `estimate`.
impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exact => "exact",
            Self::AtLeast => "at-least",
            Self::Estimate => "estimate",
        })
    }
}

/// One factor of a level, as measured.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measure {
    /// What was measured.
    pub factor: Factor,
    /// A share from 0 to 1 for a player, and otherwise a whole number. It is for showing: the points are worked out in
    /// integers.
    pub value: f64,
    /// Whether the value is exact, a bound or an estimate.
    pub accuracy: Accuracy,
    /// What it adds to the score.
    pub points: u32,
}

impl Measure {
    fn new(factor: Factor, value: f64, accuracy: Accuracy, points: u32) -> Self {
        Self { factor, value, accuracy, points: points.min(factor.max_points()) }
    }

    /// A point for each halving of the player's chance.
    pub(super) fn player(factor: Factor, chance: Chance, accuracy: Accuracy) -> Self {
        Self::new(factor, chance.to_f64(), accuracy, (chance.sixteenths_of_bits() + 8) / 16)
    }

    /// Two points for each move after the first.
    pub(super) fn shortest(moves: usize) -> Self {
        Self::new(Factor::Shortest, moves as f64, Accuracy::Exact, 2 * (moves as u32).saturating_sub(1))
    }

    /// Full points for a unique solution, and one fewer for each doubling.
    pub(super) fn solutions(count: usize, accuracy: Accuracy) -> Self {
        let points = count.checked_ilog2().map_or(0, |log| Factor::Solutions.max_points().saturating_sub(log));
        Self::new(Factor::Solutions, count as f64, accuracy, points)
    }

    pub(super) fn arithmetic(weight: u32, accuracy: Accuracy) -> Self {
        Self::new(Factor::Arithmetic, weight.into(), accuracy, weight)
    }
}

/// The scores that make up a band.
pub(crate) fn scores(band: Band) -> RangeInclusive<u32> {
    match band {
        Band::Easy => 0..=24,
        Band::Medium => 25..=44,
        Band::Hard => 45..=64,
        Band::Expert => 65..=100,
    }
}

pub(super) fn difficulty(measures: &[Measure]) -> Difficulty {
    let score = measures.iter().map(|measure| measure.points).sum();
    let band = Band::ALL.into_iter().find(|&band| scores(band).contains(&score));
    let mut difficulty = Difficulty::new(band.expect("the bands cover every score"));
    difficulty.score = Some(score);
    difficulty
}
