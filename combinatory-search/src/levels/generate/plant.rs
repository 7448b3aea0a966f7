//! Choosing operations along a path, and new tiles where the old ones will not do, so that a tidy route wins.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use super::layout::{Layout, Path};
use super::numbers::Numbers;
use super::tiles::is_in_tables;
use crate::dice::Dice;
use crate::levels::reason::Idle;
use crate::levels::reason::{HERE, Line, Problem};

/// The moves tried along one path. Another path is a better bet than a longer search.
pub(super) const PATIENCE: u32 = 200;
/// The new numbers tried on a tile for each operation.
const REDRAWS: usize = 3;

/// Whether a win has no idle move.
pub(crate) fn is_busy(problem: &Problem, win: &Line) -> bool {
    let mut values: SmallVec<[Value; 9]> = SmallVec::from_slice(&[problem.map.tiles[HERE]]);
    win.iter().all(|&(spot, op)| {
        let tile = problem.map.tiles[spot];
        let after =
            op.apply(values[values.len() - 1], tile).ok().filter(|&after| Idle::of(&values, op, tile, after).is_none());
        after.map(|after| values.push(after)).is_some()
    })
}

pub(super) struct Planter<'a> {
    pub layout: &'a Layout,
    pub numbers: &'a Numbers,
    pub problem: &'a mut Problem,
    pub dice: &'a mut Dice,
    pub patience: u32,
}

impl Planter<'_> {
    /// Makes a route along `path` win, and returns it. It keeps the tiles, and the operations of `like`, where it can.
    pub fn plant(&mut self, path: &Path, like: &Line) -> Option<Line> {
        let mut line = Line::new();
        let mut values = vec![self.problem.map.tiles[HERE]];
        self.extend(path, like, self.problem.bags.full(), &mut line, &mut values).then_some(line)
    }

    fn extend(&mut self, path: &Path, like: &Line, bag: usize, line: &mut Line, values: &mut Vec<Value>) -> bool {
        let (depth, value) = (line.len(), values[line.len()]);
        let Some(&spot) = path.get(depth) else {
            self.problem.target = value;
            let is_fit = (value.is_integer() || self.numbers.fractional_target)
                && value.numerator().unsigned_abs() >= self.numbers.least_target;
            return self.numbers.target.map_or(is_fit, |target| value == target);
        };
        let kept = self.problem.map.tiles[spot];
        let mut ops: SmallVec<[(Op, usize); 4]> = self.problem.bags.spendable(bag).into();
        self.dice.shuffle(&mut ops);
        ops.sort_by_key(|&(op, _)| like.get(depth).is_none_or(|&(_, liked)| op != liked));
        let redraws = if self.layout.free.contains(&spot) { REDRAWS } else { 0 };
        for (redraw, (op, rest)) in (0..=redraws).flat_map(|redraw| ops.iter().map(move |&spent| (redraw, spent))) {
            let Some(left) = self.patience.checked_sub(1) else { break };
            self.patience = left;
            let tile = if redraw == 0 { kept } else { self.new_tile(value, op, depth + 1 == path.len()) };
            let Ok(Some(after)) = self.problem.rules.apply(op, value, tile) else { continue };
            if self.numbers.allows(after)
                && is_in_tables(self.numbers.max_factor, value, op, tile, after)
                && Idle::of(values, op, tile, after).is_none()
            {
                self.problem.map.tiles[spot] = tile;
                line.push((spot, op));
                values.push(after);
                if self.extend(path, like, rest, line, values) {
                    return true;
                }
                line.pop();
                values.pop();
            }
        }
        self.problem.map.tiles[spot] = kept;
        false
    }

    /// A random tile, or for the last move the one that gives a fixed target, if there is such a tile.
    fn new_tile(&mut self, value: Value, op: Op, is_last: bool) -> Value {
        let needed = self.numbers.target.filter(|_| is_last).and_then(|target| match op {
            Op::Add => target.checked_sub(value),
            Op::Subtract => value.checked_sub(target),
            Op::Multiply => target.checked_div(value),
            Op::Divide => value.checked_div(target),
            _ => None,
        });
        let tiles = &self.numbers.tiles;
        needed.filter(|needed| tiles.binary_search(needed).is_ok()).unwrap_or_else(|| self.dice.pick(tiles))
    }
}
