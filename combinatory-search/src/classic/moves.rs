//! The moves that the original tries, in its order.

use combinatory_core::{Cell, CellSet, Direction, Op};

use super::run::Run;
use super::seen::Seen;
use crate::reach::{Reach, Spot};

/// The operations left, as a bit for the list position of the first one left of each kind.
///
/// The original tries every operation in list order, but a repeat gives a value that it has just seen. So only the
/// first of each kind matters, and spending it brings up the next of that kind.
type Firsts = u64;

/// Where a route has got to, apart from the cells that it has used.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    pub value: f64,
    pub spot: Spot,
    firsts: Firsts,
}

impl State {
    pub fn has_ops(&self) -> bool {
        self.firsts != 0
    }
}

#[derive(Debug)]
pub(super) struct Moves<'a> {
    pub reach: &'a Reach,
    pub start: State,
    /// By spot.
    tiles: Vec<f64>,
    /// Each operation of the list, and the bits that spending it flips: its own, and that of the next of its kind.
    ops: Vec<(Op, Firsts)>,
}

impl<'a> Moves<'a> {
    /// The most that one state has.
    pub const MOST: usize = Direction::ALL.len() * Op::ALL.len();

    pub fn new(reach: &'a Reach, ops: &[Op], tile_at: impl Fn(Cell) -> f64) -> Self {
        let tiles: Vec<f64> = reach.spots().map(|spot| tile_at(reach.cell(spot))).collect();
        let next = |from: usize, op: Op| ops[from..].iter().position(|&it| it == op).map_or(0, |at| 1 << (from + at));
        let firsts = Op::ALL.into_iter().fold(0, |firsts, op| firsts | next(0, op));
        let start = State { value: tiles[usize::from(Reach::START)], spot: Reach::START, firsts };
        let ops = ops.iter().enumerate().map(|(at, &op)| (op, 1 << at | next(at + 1, op))).collect();
        Self { reach, start, tiles, ops }
    }

    /// The most moves that a route has.
    pub fn longest(&self) -> usize {
        self.ops.len()
    }

    /// Writes the states that follow `from` to the front of `into`, and says how many they are.
    ///
    /// Most moves give a value that has been seen, and most of those are left out. Nothing here branches on the table,
    /// so that its cache misses overlap.
    #[inline(always)]
    pub fn sift(&self, from: State, visited: &CellSet, seen: &Seen, into: &mut [State]) -> usize {
        let mut count = 0;
        for &(_, spot) in self.reach.exits(from.spot) {
            if visited.contains(spot.into()) {
                continue;
            }
            let tile = self.tiles[usize::from(spot)];
            // Which operation comes next cannot be predicted, so doing all four beats choosing one.
            let results = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide].map(|op| op.apply_f64(from.value, tile));
            for position in crate::bits::ones(from.firsts) {
                let (op, flips) = self.ops[position as usize];
                let value = results.get(op as usize).copied().unwrap_or_else(|| op.apply_f64(from.value, tile));
                into[count] = State { value, spot, firsts: from.firsts ^ flips };
                count += usize::from(!seen.surely_has(Run::of(value)));
            }
        }
        count
    }
}
