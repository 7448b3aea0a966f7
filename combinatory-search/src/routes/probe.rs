//! Branch and bound for the extreme value of a backward batch within a window.
//!
//! Undoing a move maps a window onto a window. One that misses the bounds, or is too narrow to hold a fraction with a
//! possible denominator, is dropped. The doubles only choose where to look: every value returned is exact.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use super::bags::{ARITHMETIC, Bag};
use super::batch::Batch;
use super::bounds::{Bounds, Span, inverse};
use super::cache::{Cache, Key};
use super::fractions::Fractions;
use super::graph::{Edge, NodeId};
use super::number::Tile;
use crate::budget::meter::{Halt, Meter, PendingWork};

/// The work of one move: two exact operations, and a look in a cache.
const MOVE_WORK: u64 = 60;
/// The widths of the windows that are tried before the whole line, in 256ths. Two divisions by digits make some 600
/// possible values to the unit, so the first holds only a few.
const WIDTHS: [i128; 4] = [1, 16, 256, 4096];
const WIDTH_UNITS: i128 = 256;

/// An end of the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Side {
    /// Whether `a` lies strictly further to this side than `b`.
    pub(super) fn is_past<T: PartialOrd>(self, a: T, b: T) -> bool {
        if self == Self::High { a > b } else { a < b }
    }

    fn opposite(self) -> Self {
        if self == Self::High { Self::Low } else { Self::High }
    }

    /// The side that a move takes to this one.
    fn before(self, op: Op, tile: Value) -> Self {
        if matches!(op, Op::Multiply | Op::Divide) && tile.numerator() < 0 { self.opposite() } else { self }
    }

    fn end(self, span: Span) -> f64 {
        if self == Self::High { span.high } else { span.low }
    }
}

pub(super) struct Probe<'a> {
    batch: &'a Batch<'a>,
    bounds: &'a Bounds<'a>,
    fractions: Option<&'a Fractions<'a>>,
    meter: &'a Meter,
    tab: PendingWork,
    /// The work that this search may still do, or `None` once it has given up.
    allowance: Option<u64>,
    /// By side: the extreme value of a node and a bag.
    extremes: [Cache<'a, Value>; 2],
    /// By side: for a node, a bag and a fence, a value with nothing between it and the fence.
    gaps: [Cache<'a, Value>; 2],
}

impl<'a> Probe<'a> {
    pub fn new(
        batch: &'a Batch<'a>,
        bounds: &'a Bounds<'a>,
        fractions: Option<&'a Fractions<'a>>,
        meter: &'a Meter,
    ) -> Self {
        let caches = || [Cache::new(meter), Cache::new(meter)];
        Self {
            batch,
            bounds,
            fractions,
            meter,
            tab: PendingWork::default(),
            allowance: None,
            extremes: caches(),
            gaps: caches(),
        }
    }

    /// The value furthest to `side` that is strictly short of `fence` and strictly past `record`.
    ///
    /// With a fence it gives up after `allowance` of work, and returns the best value that it has met, if any.
    pub fn search(
        &mut self,
        side: Side,
        fence: Option<Value>,
        record: Option<Value>,
        allowance: u64,
    ) -> Result<Option<Value>, Halt> {
        self.allowance = Some(allowance);
        let (root, bag) = (self.batch.graph.root(), self.batch.puzzle.bags.full);
        let found = match fence {
            Some(fence) => self.closest_by_widening(side, fence, record)?,
            None => Some(self.extreme(root, bag, side)?).filter(|&value| beats(side, value, record)),
        };
        self.tab.settle(self.meter)?;
        Ok(found)
    }

    /// Whether the last search ran out of its allowance.
    pub fn gave_up(&self) -> bool {
        self.allowance.is_none()
    }

    /// A narrow window is quick to search, and a wide one is slow until it has met a close value.
    fn closest_by_widening(&mut self, side: Side, fence: Value, record: Option<Value>) -> Result<Option<Value>, Halt> {
        let (root, bag) = (self.batch.graph.root(), self.batch.puzzle.bags.full);
        let back =
            |width: i128| fence.checked_add(Value::new(if side == Side::High { -width } else { width }, WIDTH_UNITS)?);
        for edge in WIDTHS.into_iter().filter_map(back).take_while(|&edge| beats(side, edge, record)) {
            if let found @ Some(_) = self.closest(root, bag, side, fence, Some(edge))? {
                return Ok(found);
            }
        }
        self.closest(root, bag, side, fence, record)
    }

    fn extreme(&mut self, node: NodeId, bag: Bag, side: Side) -> Result<Value, Halt> {
        let key = Key::new(node, bag, &Value::ZERO.into()).expect("zero fits a key");
        if let Some(known) = self.extremes[side as usize].get(key) {
            return Ok(known);
        }
        let promise = |(edge, op, bag): (Edge, Op, Bag)| (side.end(self.image(edge, op, bag)), edge, op, bag);
        let mut moves: SmallVec<[_; 16]> = self.moves(node, bag).map(promise).collect();
        moves.sort_by(|a, b| if side == Side::High { b.0.total_cmp(&a.0) } else { a.0.total_cmp(&b.0) });
        self.tab.spend(self.meter, MOVE_WORK * moves.len() as u64)?;

        let mut record = self.start_value(node);
        for (promise, edge, op, bag) in moves {
            if record.is_some_and(|record| side.is_past(record.to_f64(), promise)) {
                break;
            }
            let tile = self.batch.puzzle.tiles[usize::from(edge.letter)].exact;
            let value = op.apply(self.extreme(edge.to, bag, side.before(op, tile))?, tile)?;
            if beats(side, value, record) {
                record = Some(value);
            }
        }
        let extreme = record.expect("every node leads to the end of a word");
        self.extremes[side as usize].insert(key, extreme);
        Ok(extreme)
    }

    fn closest(
        &mut self,
        node: NodeId,
        bag: Bag,
        side: Side,
        fence: Value,
        mut record: Option<Value>,
    ) -> Result<Option<Value>, Halt> {
        let key = Key::new(node, bag, &fence.into());
        if let Some(record) = record {
            let (low, high) = if side == Side::High { (record, fence) } else { (fence, record) };
            let largest = self.bounds.denominators.largest(node, bag.left);
            let mut known_gap = || key.and_then(|key| self.gaps[side as usize].get(key));
            if largest.is_some_and(|largest| !may_hold_fraction(low, high, largest))
                || known_gap().is_some_and(|gap| !side.is_past(gap, record))
            {
                return Ok(None);
            }
        }
        let mut found =
            self.start_value(node).filter(|&start| side.is_past(fence, start) && beats(side, start, record));
        record = found.or(record);
        let (near_fence, mut near_record) = (fence.to_f64(), record.map(Value::to_f64));
        for (edge, op, bag) in self.moves(node, bag) {
            self.allowance = self.allowance.and_then(|left| left.checked_sub(MOVE_WORK));
            if self.gave_up() {
                break;
            }
            self.tab.spend(self.meter, MOVE_WORK)?;
            let image = self.image(edge, op, bag);
            let (far_end, near_end) = (side.opposite().end(image), side.end(image));
            if side.is_past(far_end, near_fence) || near_record.is_some_and(|record| side.is_past(record, near_end)) {
                continue;
            }
            let Tile { exact: tile, near: near_tile, .. } = self.batch.puzzle.tiles[usize::from(edge.letter)];
            if let Some((fractions, record)) = self.fractions.zip(near_record) {
                let window = Span::point(near_fence).join(Span::point(record));
                if !fractions.may_meet(
                    self.bounds,
                    edge.to,
                    bag,
                    window.after(inverse(op), near_tile).padded(near_tile.abs()),
                ) {
                    continue;
                }
            }
            let before = if side.is_past(near_fence, near_end) {
                Some(self.extreme(edge.to, bag, side.before(op, tile))?)
            } else {
                // A record that cannot be undone only makes the window wider.
                let record = record.and_then(|record| inverse(op).apply(record, tile).ok());
                self.closest(edge.to, bag, side.before(op, tile), inverse(op).apply(fence, tile)?, record)?
            };
            if let Some(value) = before.map(|before| op.apply(before, tile)).transpose()?
                && beats(side, value, record)
            {
                (found, record, near_record) = (Some(value), Some(value), Some(value.to_f64()));
            }
        }
        if let Some((key, record)) = key.zip(record).filter(|_| !self.gave_up()) {
            self.gaps[side as usize].insert(key, record);
        }
        Ok(found)
    }

    /// The player's value, if a word ends at this node.
    fn start_value(&self, node: NodeId) -> Option<Value> {
        (self.batch.graph.node(node).weight > 0).then(|| self.batch.puzzle.game.value())
    }

    /// Each move that can be undone here, with the bag that is then left.
    fn moves(&self, node: NodeId, bag: Bag) -> impl Iterator<Item = (Edge, Op, Bag)> + use<'a> {
        let Batch { graph, puzzle, .. } = self.batch;
        let along =
            move |edge| ARITHMETIC.into_iter().filter_map(move |op| Some((edge, op, puzzle.bags.spend(bag, op)?)));
        graph.edges_of(node).iter().copied().flat_map(along)
    }

    /// The span of the values just after a move.
    fn image(&self, edge: Edge, op: Op, bag: Bag) -> Span {
        let tile = self.batch.puzzle.tiles[usize::from(edge.letter)].near;
        self.bounds.span(edge.to, bag).after(op, tile).padded(tile.abs())
    }
}

fn beats(side: Side, value: Value, record: Option<Value>) -> bool {
    record.is_none_or(|record| side.is_past(value, record))
}

/// False only if every fraction strictly between `low` and `high` has a denominator above `largest`.
///
/// The simplest such fraction follows the continued fractions of the two ends for as long as they agree.
fn may_hold_fraction(low: Value, high: Value, largest: u64) -> bool {
    let narrow =
        |value: Value| Some((i64::try_from(value.numerator()).ok()?, i64::try_from(value.denominator()).ok()?));
    let (Some(mut low), Some(mut high)) = (narrow(low), narrow(high)) else { return true };
    let (mut earlier, mut denominator, largest) = (1, 0, i128::from(largest));
    loop {
        let whole = i128::from(low.0.div_euclid(low.1));
        let high_rest = i128::from(high.0) - whole * i128::from(high.1);
        if high_rest > i128::from(high.1) {
            return denominator * (whole + 1) + earlier <= largest;
        }
        (earlier, denominator) = (denominator, denominator * whole + earlier);
        if denominator > largest {
            return false;
        }
        (low, high) = ((high.1, high_rest as i64), (low.1, low.0.rem_euclid(low.1)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_hold_the_fractions_that_trying_each_denominator_finds() {
        let ends: Vec<Value> =
            (-9..=9).flat_map(|top| (1..=7).filter_map(move |bottom| Value::new(top, bottom))).collect();
        for (&low, &high) in
            ends.iter().flat_map(|low| ends.iter().filter(move |&high| low < high).map(move |high| (low, high)))
        {
            let next_above = |bottom: i128| {
                Value::new((low.numerator() * bottom).div_euclid(low.denominator()) + 1, bottom).unwrap()
            };
            let simplest = (1..).find(|&bottom| next_above(bottom) < high).unwrap() as u64;
            assert!(
                may_hold_fraction(low, high, simplest) && !may_hold_fraction(low, high, simplest - 1),
                "{low} {high}"
            );
        }
    }
}
