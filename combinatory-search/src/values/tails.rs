//! Endings that only add and subtract, which need no sets of their own.
//!
//! An ending with a bag of only `+` and `-` is a *tail*. Its sets would be the largest of the search, since every
//! product and quotient is behind them. But all that a tail does to a value is to add one of a few *offsets*: the
//! ending `3 5` with the bag `+ -` adds 2 or -2. Those are worked out first, from the root down. A move that leads into
//! a tail is then an *exit*: whoever makes the set before it sends that set through, straight into the answer.
//!
//! An offset skips the values on the way, which a floor or a ceiling must judge. So exits count only where they finish
//! too far from either to have crossed it. For the routes that finish nearer, tails do have sets, of values near it.

use std::ops::Range;

use combinatory_core::{Op, Rules, Value};

use super::Problem;
use super::bags::Bags;
use super::plan::{NodeId, Plan};
use super::settled::Stretch;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

/// A set is shifted once for each offset. Tails end at the length where they have more than this many on average.
const MOST_OFFSETS: usize = 12;
/// The work of sorting one exit or offset among the others.
const SORT_WORK: u64 = 20;

/// Every value of a set finishes as `(value OP tile) + offset / scale`, for each offset.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit<'a> {
    pub op: Op,
    pub tile: Value,
    pub offsets: &'a [i64],
    pub scale: u32,
}

/// A set of the search: a node, and the place of a bag in its table.
type SetId = (NodeId, u32);

/// A set, a move from it, and the offsets that can follow.
#[derive(Clone, Debug)]
struct StoredExit {
    set: SetId,
    op: Op,
    tile: Value,
    offsets: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Tails<'m> {
    meter: &'m Meter,
    /// Endings are tails only if they are shorter than this.
    depth: usize,
    scale: u32,
    /// As [`Tails::covered`]. `None` if there is no floor or ceiling.
    covered: Option<Stretch>,
    /// Ascending by set.
    exits: Held<'m, StoredExit>,
    /// The exits' lists, end to end. Each ascends.
    offsets: Held<'m, i64>,
}

impl<'m> Tails<'m> {
    /// Leaves every set to be made.
    pub fn none(meter: &'m Meter) -> Self {
        Self { meter, depth: 0, scale: 1, covered: None, exits: Held::new(meter), offsets: Held::new(meter) }
    }

    pub fn new(problem: &Problem, plan: &Plan, bags: &Bags, meter: &'m Meter) -> Result<Self, Stop> {
        let Some(scale) = problem.offset_scale() else { return Ok(Self::none(meter)) };
        let mut tails = Self { scale, covered: covered(problem), ..Self::none(meter) };
        tails.offsets.push(0)?;
        // The tails of one length, as exits that add nothing more.
        let mut layer = Held::filled(meter, 1, StoredExit::plain((Plan::ROOT, 0), 0..1))?;
        while !layer.is_empty() {
            tails.depth += 1;
            let moves = tails.moves_before(&layer, problem, plan, bags)?;
            // A tail that is an entire trail has the start value before it, and nothing else in its set.
            for tail in layer.iter().filter(|tail| plan.node(tail.set.0).from_start) {
                tails.exits.push(tail.clone())?;
            }

            layer = tails.longer_tails(&moves)?;
            if layer.iter().map(|tail| tail.offsets.len()).sum::<usize>() > layer.len() * MOST_OFFSETS {
                tails.exits.extend_from_slice(&layer)?;
                layer.clear();
            }
            for exit in moves.iter().filter(|exit| !is_additive(exit.op)) {
                tails.exits.push(exit.clone())?;
            }
        }
        tails.exits.sort_unstable_by_key(|exit| exit.set);
        Ok(tails)
    }

    /// Whether an ending of `depth` tiles is a tail, given a bag of only `+` and `-`.
    pub fn reach(&self, depth: usize) -> bool {
        depth < self.depth
    }

    /// Whether some routes through tails are left to sets.
    pub fn have_sets(&self) -> bool {
        self.covered.is_some()
    }

    /// Values that those sets may leave out.
    pub fn covered(&self) -> Stretch {
        self.covered.unwrap_or(Stretch::NONE)
    }

    /// Whether an ending of `depth` tiles can have exits.
    pub fn adjoin(&self, depth: usize) -> bool {
        depth <= self.depth
    }

    /// The exits of a node's set for one bag.
    pub fn exits(&self, node: NodeId, bag: usize) -> impl Iterator<Item = Exit<'_>> {
        let set = (node, bag as u32);
        let exits = self.exits[self.exits.partition_point(|exit| exit.set < set)..].iter();
        exits.take_while(move |exit| exit.set == set).map(|StoredExit { op, tile, offsets, .. }| Exit {
            op: *op,
            tile: *tile,
            offsets: &self.offsets[offsets.clone()],
            scale: self.scale,
        })
    }

    /// Every move into one of some tails. Tails that the same move leads into pool their offsets.
    fn moves_before(
        &mut self,
        tails: &[StoredExit],
        problem: &Problem,
        plan: &Plan,
        bags: &Bags,
    ) -> Result<Held<'m, StoredExit>, Stop> {
        let mut links = Held::new(self.meter);
        for StoredExit { set: (node, bag), offsets, .. } in tails {
            for &(tile, child) in &plan.node(*node).children {
                links.push(((child, *bag, tile), offsets))?;
            }
        }
        links.sort_unstable_by_key(|&(link, _)| link);

        let mut moves = Held::new(self.meter);
        for links in links.chunk_by(|a, b| a.0 == b.0) {
            let (child, bag, tile) = links[0].0;
            let offsets = self.merge(links.iter().map(|&(_, offsets)| (offsets.clone(), 0)))?;
            for (op, larger) in bags.of_size(self.depth - 1)[bag as usize].larger() {
                moves.push(StoredExit {
                    set: (child, larger as u32),
                    op,
                    tile: problem.tile(tile),
                    offsets: offsets.clone(),
                })?;
            }
        }
        self.meter.spend(moves.len() as u64 * SORT_WORK * 4)?;
        moves.sort_unstable_by_key(|exit| exit.set);
        Ok(moves)
    }

    /// The tails that those of `moves` that add or subtract come from.
    fn longer_tails(&mut self, moves: &[StoredExit]) -> Result<Held<'m, StoredExit>, Stop> {
        let mut tails = Held::new(self.meter);
        let scale = i128::from(self.scale);
        for moves in moves.chunk_by(|a, b| a.set == b.set).filter(|moves| is_additive(moves[0].op)) {
            let offsets = self.merge(moves.iter().map(|StoredExit { op, tile, offsets, .. }| {
                let amount = (tile.numerator() * scale) as i64 / tile.denominator() as i64;
                (offsets.clone(), if *op == Op::Add { amount } else { -amount })
            }))?;
            tails.push(StoredExit::plain(moves[0].set, offsets))?;
        }
        Ok(tails)
    }

    /// Stores the union of some lists of offsets, each with an amount added.
    fn merge(&mut self, lists: impl Iterator<Item = (Range<usize>, i64)>) -> Result<Range<usize>, Stop> {
        let start = self.offsets.len();
        for (list, amount) in lists {
            for at in list {
                self.offsets.push(self.offsets[at] + amount)?;
            }
        }
        self.meter.spend((self.offsets.len() - start) as u64 * SORT_WORK)?;
        self.offsets[start..].sort_unstable();
        let mut end = start;
        for at in start..self.offsets.len() {
            self.offsets[end] = self.offsets[at];
            end += usize::from(end == start || self.offsets[end] != self.offsets[end - 1]);
        }
        self.offsets.truncate(end);
        Ok(start..end)
    }
}

impl StoredExit {
    fn plain(set: SetId, offsets: Range<usize>) -> Self {
        Self { set, op: Op::Add, tile: Value::ZERO, offsets }
    }
}

/// An exit counts only if it finishes this far inside the floor and the ceiling: no run of `+` and `-` moves further.
pub(super) fn exit_margin(problem: &Problem) -> i64 {
    let largest = problem.tiles.iter().map(|tile| tile.to_f64().abs().ceil() as i64).max().unwrap_or(0);
    largest.saturating_mul(problem.additive_moves as i64)
}

/// The values from which every tail finishes so far inside the floor and the ceiling that its exit counts.
pub(super) fn covered(problem: &Problem) -> Option<Stretch> {
    let Rules { floor, ceiling, .. } = problem.rules;
    floor.or(ceiling)?;
    // The tail itself moves a value by up to the same margin, and `floor()` moves each limit by less than 1.
    let margin = 2 * i128::from(exit_margin(problem)) + 2;
    let narrow = |limit: i128| limit.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    let least = floor.map_or(i64::MIN, |floor| narrow(floor.floor().saturating_add(margin)));
    let most = ceiling.map_or(i64::MAX, |ceiling| narrow(ceiling.floor().saturating_sub(margin)));
    Some(Stretch::new(least, most))
}

pub(super) fn is_additive(op: Op) -> bool {
    matches!(op, Op::Add | Op::Subtract)
}
