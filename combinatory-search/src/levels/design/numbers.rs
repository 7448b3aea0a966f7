//! The numbers that make a level tidy.

use std::ops::RangeInclusive;

use combinatory_core::{Op, Value};

use super::Design;
use super::layout::Layout;
use crate::Deduction;

/// By moves: the largest value that a solution stands on, with tiles of one digit.
const LARGEST: [i64; Design::MAX_MOVES + 1] = [0, 81, 81, 150, 400, 999, 999, 999, 999];
/// Past every tile of one digit.
const LEAST_TARGET: u128 = 12;

/// The numbers that a level may use.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    /// What free tiles are drawn from.
    pub tiles: Vec<Value>,
    /// What the planted route may stand on.
    pub values: RangeInclusive<Value>,
    /// Whether it may stand on a fraction.
    pub fractions: bool,
    pub target: Option<Value>,
    /// A target that the generator chooses is at least this far from zero.
    pub least_target: u128,
}

impl Numbers {
    /// The generator's own taste in numbers, which gives way once it is desperate.
    pub fn new(design: &Design, layout: &Layout, insight: Option<Deduction>, is_desperate: bool) -> Self {
        let (bag, moves) = (layout.blank.bag(), layout.moves);
        // A 1 is no use to a product or a quotient, so it would only be a tile to step round.
        let scales = bag.count(Op::Multiply) + bag.count(Op::Divide) > 0;
        let tiles = design.tiles.clone().unwrap_or(1 + i32::from(scales)..=9);
        // Parity tells something only where odd tiles are few.
        let copies = |tile: i32| if insight == Some(Deduction::Parity) && tile % 2 == 0 { 6 } else { 1 };
        let tiles =
            tiles.filter(|&tile| tile != 0).flat_map(|tile| std::iter::repeat_n(Value::from(tile), copies(tile)));
        let tiles: Vec<Value> = tiles.collect();
        let given = || tiles.iter().copied().chain(design.sketch.iter().flat_map(|sketch| sketch.fixed()));
        let stated = || design.target.into_iter().chain(design.rules.floor);

        let size = |value: Value| value.floor().unsigned_abs().min(1 << 40) as i64;
        let for_tiles = LARGEST[moves] * ((given().map(size).max().unwrap_or(0) + 8) / 9).max(1);
        let largest =
            stated().map(|value| 4 * size(value)).fold(for_tiles, i64::max) << if is_desperate { 16 } else { 0 };
        let negatives =
            is_desperate || given().chain(stated()).chain(design.rules.ceiling).any(|value| value < Value::ZERO);
        // Among products, a target such as 4 has no factors or size to go by, and leaves only trial.
        let least_target = if bag.count(Op::Multiply) > 0 && moves > 2 && !is_desperate { LEAST_TARGET } else { 0 };
        Self {
            least_target: design
                .rules
                .ceiling
                .map_or(least_target, |ceiling| least_target.min(size(ceiling) as u128 / 2)),
            values: Value::from(if negatives { -largest } else { 0 })..=Value::from(largest),
            fractions: is_desperate || given().chain(design.target).any(|value| !value.is_integer()),
            target: design.target,
            tiles,
        }
    }

    pub fn allows(&self, value: Value) -> bool {
        self.values.contains(&value) && (self.fractions || value.is_integer()) && !value.is_zero()
    }
}
