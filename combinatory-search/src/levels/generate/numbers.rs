//! The numbers that make a level tidy.

use std::ops::RangeInclusive;

use combinatory_core::{Op, Value};

use super::LevelSpec;
use super::layout::{LONG, Layout};
use super::tiles::{Tiles, is_in_tables};
use crate::Deduction;
use crate::levels::reason::{HERE, Line, Problem};

/// By moves: the largest value that a solution stands on, with tiles of one digit.
const LARGEST: [i64; LevelSpec::MAX_MOVES + 1] = [0, 81, 81, 150, 400, 999, 999, 999, 999];
/// Past every tile of one digit.
const LEAST_TARGET: u128 = 12;
/// The largest denominator that a person handles easily.
const TIDY_DENOMINATOR: i128 = 12;

/// The numbers that a level may use.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    /// What free tiles are drawn from.
    pub tiles: Vec<Value>,
    /// What the planted route may stand on.
    pub values: RangeInclusive<Value>,
    /// The largest denominator that it may stand on.
    pub max_denominator: i128,
    /// Whether a target that the generator chooses may be a fraction.
    pub fractional_target: bool,
    pub target: Option<Value>,
    /// A target that the generator chooses is at least this far from zero.
    pub least_target: u128,
    pub max_factor: Option<u32>,
}

impl Numbers {
    /// The generator's own taste in numbers, which gives way once it is desperate.
    pub fn new(spec: &LevelSpec, layout: &Layout, insight: Option<Deduction>, is_desperate: bool) -> Self {
        let bag = layout.blank.bag();
        let moves = layout.moves;
        // A 1 is no use to a product or a quotient, so it would only be a tile to step round.
        let scales = bag.count(Op::Multiply) + bag.count(Op::Divide) > 0;
        // Three large factors make any tidy target look small, and then size rules nothing out in a long level.
        let largest_tile = if moves >= LONG && bag.count(Op::Multiply) > 2 { 6 } else { 9 };
        let tiles = spec.tiles.clone().unwrap_or(Tiles::Range(1 + i32::from(scales)..=largest_tile)).numbers();
        // Parity tells something only where odd tiles are few.
        let copies = |tile: i32| if insight == Some(Deduction::Parity) && tile % 2 == 0 { 6 } else { 1 };
        let tiles = tiles.into_iter().flat_map(|tile| std::iter::repeat_n(Value::from(tile), copies(tile)));
        let tiles: Vec<Value> = tiles.collect();
        let given = || tiles.iter().copied().chain(spec.sketch.iter().flat_map(|sketch| sketch.fixed()));
        let stated = || spec.target.into_iter().chain(spec.rules.floor);

        let size = |value: Value| value.floor().unsigned_abs().min(1 << 40) as i64;
        let for_tiles = LARGEST[moves] * ((given().map(size).max().unwrap_or(0) + 8) / 9).max(1);
        let largest =
            stated().map(|value| 4 * size(value)).fold(for_tiles, i64::max) << if is_desperate { 16 } else { 0 };
        // A pupil who is kept to the tables has not met negative numbers, unless the spec has some.
        let negatives = (is_desperate && spec.max_factor.is_none())
            || given().chain(stated()).chain(spec.rules.ceiling).any(|value| value < Value::ZERO);
        // Among products, a target such as 4 has no factors or size to go by, and leaves only trial.
        let least_target = if bag.count(Op::Multiply) > 0 && moves > 2 && !is_desperate { LEAST_TARGET } else { 0 };
        let max_denominator = if spec.whole_steps {
            1
        } else if is_desperate || given().chain(spec.target).any(|value| !value.is_integer()) {
            i128::MAX
        } else if spec.fractional_target {
            TIDY_DENOMINATOR
        } else {
            1
        };
        Self {
            least_target: spec
                .rules
                .ceiling
                .map_or(least_target, |ceiling| least_target.min(size(ceiling) as u128 / 2)),
            values: Value::from(if negatives { -largest } else { 0 })..=Value::from(largest),
            max_denominator,
            fractional_target: spec.fractional_target,
            target: spec.target,
            max_factor: spec.max_factor,
            tiles,
        }
    }

    /// Lifts the bound on the size of values.
    pub fn allow_any_size(&mut self) {
        self.values = Value::from(-i64::MAX)..=Value::from(i64::MAX);
    }

    pub fn allows(&self, value: Value) -> bool {
        self.values.contains(&value) && value.denominator() <= self.max_denominator && !value.is_zero()
    }

    /// Whether every move of a win keeps to the times tables, if that is asked for.
    pub fn allows_win(&self, problem: &Problem, win: &Line) -> bool {
        if self.max_factor.is_none() {
            return true;
        }
        let mut value = problem.map.tiles[HERE];
        for &(spot, op) in win {
            let tile = problem.map.tiles[spot];
            let after = op.apply(value, tile).expect("a win is legal");
            if !is_in_tables(self.max_factor, value, op, tile, after) {
                return false;
            }
            value = after;
        }
        true
    }
}
