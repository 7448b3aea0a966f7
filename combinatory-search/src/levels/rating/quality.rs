//! How good a puzzle a target makes, counted as points lost.

use combinatory_core::Value;

use crate::levels::generate::EFFORT;
use crate::levels::reason::{HERE, Line, Problem};

/// The quality, from 0 to 100. The points are squeezed into that scale, so that even poor targets keep their order.
pub(super) fn of_loss(points: u32) -> u32 {
    100 * 100 / (100 + points)
}

/// The effort that suits a win of this many moves.
pub(super) fn ideal_effort(moves: usize) -> u32 {
    EFFORT[moves.min(EFFORT.len() - 1)]
}

/// The points lost for too much effort.
pub(super) fn high_effort_loss(effort: u32, moves: usize) -> u32 {
    2 * tenths_above(effort.into(), ideal_effort(moves).into())
}

/// The points lost for too little effort.
pub(super) fn low_effort_loss(effort: u32, moves: usize) -> u32 {
    tenths_above(ideal_effort(moves).into(), 2 * u64::from(effort))
}

/// The points lost for several shortest wins, and for an idle move in any of them.
pub(super) fn wins_loss(wins: usize, has_idle_move: bool) -> u32 {
    tenths_above(wins as u64, 1) * 3 / 2 + 30 * u32::from(has_idle_move)
}

/// The points lost for the numbers along a win, and for the operations that it leaves.
pub(super) fn route_loss(problem: &Problem, win: &Line) -> u32 {
    let mut value = problem.map.tiles[HERE];
    let mut largest = 0;
    let mut has_fraction = false;
    let mut is_positive = true;
    for &(spot, op) in win {
        value = op.apply(value, problem.map.tiles[spot]).expect("a win is legal");
        largest = largest.max(value.floor().unsigned_abs());
        has_fraction |= !value.is_integer();
        is_positive &= value > Value::ZERO;
    }
    let spare_ops = problem.bags.len(problem.bags.full()) - win.len();
    tenths_above(u64::try_from(largest).unwrap_or(u64::MAX), 200) / 2
        + 15 * spare_ops as u32
        + 25 * u32::from(has_fraction)
        + 10 * u32::from(!is_positive)
}

/// How many tenths of a doubling `larger` is above `smaller`, by straight lines between powers of two.
fn tenths_above(larger: u64, smaller: u64) -> u32 {
    let ratio = (larger.saturating_mul(10) / smaller.max(1)).max(10);
    let doublings = (ratio / 10).ilog2();
    10 * doublings + (ratio >> doublings) as u32 - 10
}
