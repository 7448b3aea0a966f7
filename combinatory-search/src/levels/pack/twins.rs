//! Telling when two levels are one level, turned or mirrored, or so alike that one gives the other away.

use std::hash::BuildHasher;

use combinatory_core::{Game, Level, Op, Step, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::Stop;
use crate::budget::meter::Meter;

/// What moving one cell to its eight places costs.
const CELL_WORK: u64 = 100;

/// An index of a list of levels, by what they are under rotation and reflection.
#[derive(Debug, Default)]
pub(crate) struct Twins(FxHashMap<u64, SmallVec<[usize; 2]>>);

impl Twins {
    /// Finds the twin of `levels[index]` among those added so far, or else adds it.
    pub fn find_or_add(&mut self, levels: &[Level], index: usize, meter: &Meter) -> Result<Option<usize>, Stop> {
        meter.spend(CELL_WORK * levels[index].board().iter().len() as u64)?;
        let puzzle = levels[index].canonical();
        // The hash differs between platforms, so it only narrows the search.
        let alike = self.0.entry(FxBuildHasher.hash_one(&puzzle)).or_default();
        let twin = alike.iter().copied().find(|&other| levels[other].canonical() == puzzle);
        if twin.is_none() {
            alike.push(index);
        }
        Ok(twin)
    }
}

/// Whether a pupil who has solved one level would say that the other is the same again. That is so if:
///
/// - they are equal under rotation or reflection;
/// - their solutions make the same number from the same tiles and operations, as 2 × 5 + 3 and 5 × 2 + 3 do; or
/// - their solutions have at least two sums in common, and neither has more than one other.
///
/// A level that carries no legal solution is compared in the first way only.
pub fn are_near_twins(one: &Level, other: &Level) -> bool {
    if one.target() == other.target() && one.bag() == other.bag() && one.canonical() == other.canonical() {
        return true;
    }
    let (Some(one), Some(other)) = (Working::of(one), Working::of(other)) else { return false };
    if one.result == other.result && one.tiles == other.tiles && one.ops == other.ops {
        return true;
    }
    let shared = one.sums.iter().filter(|sum| other.sums.contains(sum)).count();
    shared >= 2 && shared + 1 >= one.sums.len().max(other.sums.len())
}

/// The arithmetic of a solution, without its order.
struct Working {
    result: Value,
    /// The start tile is among them.
    tiles: Vec<Value>,
    ops: Vec<Op>,
    sums: Vec<(Value, Op, Value)>,
}

impl Working {
    fn of(level: &Level) -> Option<Self> {
        let game = Game::from_route(level, level.solution()?).ok()?;
        let mut tiles: Vec<_> = game.steps().iter().map(|step| step.tile).collect();
        tiles.push(level.start_value());
        tiles.sort_unstable();
        let mut ops: Vec<_> = game.steps().iter().map(|step| step.played.op).collect();
        ops.sort_unstable();
        Some(Self { result: game.value(), tiles, ops, sums: game.steps().iter().map(sum).collect() })
    }
}

/// A step as a sum, in which 5 × 2 is the same as 2 × 5.
fn sum(step: &Step) -> (Value, Op, Value) {
    match step.played.op {
        op @ (Op::Add | Op::Multiply) => (step.before.min(step.tile), op, step.before.max(step.tile)),
        op => (step.before, op, step.tile),
    }
}
