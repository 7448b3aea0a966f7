//! The ladder of ingredients, from a first lesson to an expert's level.
//!
//! A stage only makes a score likely. What a level is called comes from its grade.

use std::ops::RangeInclusive;

use combinatory_core::Op::{self, Add, Divide, Multiply, Subtract};
use combinatory_core::OpBag;

use super::LevelSpec;
use crate::dice::Dice;

#[derive(Debug)]
pub(super) struct Stage {
    /// About the median score of its levels.
    pub score: u32,
    pub moves: usize,
    pub size: usize,
    top_tile: i32,
    /// The least target. Small numbers can be reached in many ways, so that blind play would stumble on them.
    pub floor: u32,
    /// The largest number that the solution meets.
    pub ceiling: u32,
    /// Whether the solution may pass through fractions and negative numbers.
    pub rough: bool,
    /// The operations that every bag has.
    base: &'static [Op],
    /// What the rest of the bag is drawn from.
    extras: &'static [Op],
}

const SUMS: &[Op] = &[Add, Add, Subtract];
const MILD: &[Op] = &[Add, Subtract, Subtract, Divide];
const MIXED: &[Op] = &[Add, Add, Subtract, Subtract, Multiply];
const FOUR: &[Op] = &[Add, Subtract, Multiply, Divide];
const SCALING: &[Op] = &[Add, Subtract, Multiply, Multiply, Divide];

#[rustfmt::skip]
pub(super) const STAGES: [Stage; 10] = [
    Stage { score: 9, moves: 2, size: 3, top_tile: 5, floor: 3, ceiling: 10, rough: false, base: &[Add], extras: SUMS },
    Stage { score: 12, moves: 2, size: 3, top_tile: 9, floor: 6, ceiling: 30, rough: false, base: &[Multiply], extras: SUMS },
    Stage { score: 15, moves: 3, size: 3, top_tile: 6, floor: 4, ceiling: 20, rough: false, base: &[Add, Subtract], extras: SUMS },
    Stage { score: 25, moves: 3, size: 3, top_tile: 9, floor: 10, ceiling: 50, rough: false, base: &[Add, Multiply], extras: MILD },
    Stage { score: 30, moves: 4, size: 5, top_tile: 9, floor: 12, ceiling: 60, rough: false, base: &[Add, Subtract, Multiply], extras: MILD },
    Stage { score: 36, moves: 4, size: 5, top_tile: 9, floor: 25, ceiling: 99, rough: false, base: &[Add, Multiply, Multiply], extras: MILD },
    Stage { score: 46, moves: 5, size: 5, top_tile: 9, floor: 30, ceiling: 150, rough: false, base: FOUR, extras: MIXED },
    Stage { score: 54, moves: 6, size: 5, top_tile: 9, floor: 60, ceiling: 250, rough: false, base: SCALING, extras: SUMS },
    Stage { score: 57, moves: 6, size: 7, top_tile: 9, floor: 120, ceiling: 500, rough: true, base: SCALING, extras: MIXED },
    Stage { score: 62, moves: 7, size: 7, top_tile: 9, floor: 250, ceiling: 999, rough: true, base: SCALING, extras: MIXED },
];

/// The place on the ladder of the stage most likely to give `score`.
pub(super) fn nearest(score: u32) -> usize {
    (0..STAGES.len()).min_by_key(|&rung| STAGES[rung].score.abs_diff(score)).expect("there are stages")
}

impl Stage {
    pub fn tiles(&self, spec: &LevelSpec) -> RangeInclusive<i32> {
        spec.tiles.clone().unwrap_or(1..=self.top_tile)
    }

    /// A bag of `len` operations. Past the stage's own number, only every fourth may multiply, which keeps long
    /// routes in bounds, and the bag within the limit on such operations.
    pub fn bag(&self, len: usize, dice: &mut Dice) -> OpBag {
        let op = |place: usize| match self.base.get(place) {
            Some(&op) => op,
            None if place < self.moves => dice.pick(self.extras),
            None => dice.pick(if place % 4 == 3 { MIXED } else { SUMS }),
        };
        OpBag::new((0..len).map(op)).expect("a generated bag is small")
    }
}
