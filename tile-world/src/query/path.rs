//! A* with a budget.
//!
//! On an endless plane a search for an unreachable tile never ends, and a monster that finds no path still needs a way
//! to go. The `pathfinding` crate can neither stop a search nor say how near it came, so it is the tests' reference only.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::{Compass, Position};

/// Finds cheapest paths, with the game's own costs. It keeps its memory from one search to the next.
///
/// ```
/// use tile_world::Position;
/// use tile_world::query::Pathfinder;
///
/// let is_open = |at: Position| at.x != 3;
/// let mut paths = Pathfinder::new(500).with_least_cost(10).with_diagonals(14);
/// let cost = |from: Position, to: Position| {
///     // No cutting of corners.
///     let is_clear = [to, Position::new(from.x, to.y), Position::new(to.x, from.y)].into_iter().all(is_open);
///     is_clear.then_some(if from.x == to.x || from.y == to.y { 10 } else { 14 })
/// };
/// assert_eq!(paths.find(Position::ORIGIN, Position::new(2, 1), cost).unwrap().cost(), 24);
///
/// // The wall is endless, so the budget runs out. A hunter can still go as near as it gets.
/// let failure = paths.find(Position::ORIGIN, Position::new(9, 0), cost).unwrap_err();
/// assert!(failure.is_over_budget());
/// assert_eq!(failure.into_closest().steps().last(), Some(&Position::new(2, 0)));
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    budget: usize,
    least_straight: u32,
    least_diagonal: Option<u32>,
    reached: FxHashMap<Position, Arrival>,
    /// By the least that a whole path through the tile could cost, then by the least that is left of it.
    frontier: BinaryHeap<Reverse<(u64, u64, Position)>>,
}

/// The cheapest known way to a tile.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    cost: u64,
    last_step: Option<Compass>,
    is_final: bool,
}

/// A way from one tile to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    steps: Vec<Position>,
    cost: u64,
}

/// A search that did not reach its goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", if *is_over_budget { "no path was found within the budget" } else { "there is no path" })]
pub struct NoPath {
    closest: Path,
    is_over_budget: bool,
}

impl Pathfinder {
    /// Steps north, east, south and west. A search gives up when it has tried the ways out of `budget` tiles, which
    /// bounds its time and its memory.
    pub fn new(budget: usize) -> Self {
        let (reached, frontier) = Default::default();
        Self { budget, least_straight: 1, least_diagonal: None, reached, frontier }
    }

    /// Says what the cheapest step along an axis costs, if that is not 1. The nearer it is to the truth, the more directly
    /// a search heads for its goal. A step that is said to cost less counts as this much.
    #[must_use]
    pub fn with_least_cost(self, least_straight: u32) -> Self {
        Self { least_straight, ..self }
    }

    /// Allows diagonal steps, of which the cheapest costs `least_cost`.
    #[must_use]
    pub fn with_diagonals(self, least_cost: u32) -> Self {
        Self { least_diagonal: Some(least_cost), ..self }
    }

    /// The cheapest path. `cost` is given the two ends of a step, and answers `None` if it cannot be taken.
    pub fn find(
        &mut self,
        from: Position,
        to: Position,
        mut cost: impl FnMut(Position, Position) -> Option<u32>,
    ) -> Result<Path, NoPath> {
        self.reached.clear();
        self.frontier.clear();
        self.reach(from, to, 0, None);
        let mut closest = (u64::MAX, from);
        let mut budget = self.budget;
        while let Some(Reverse((_, left, at))) = self.frontier.pop() {
            let Some(arrival) = self.reached.get_mut(&at).filter(|arrival| !arrival.is_final) else { continue };
            arrival.is_final = true;
            let spent = arrival.cost;
            if at == to {
                return Ok(self.path_to(at));
            }
            if left < closest.0 {
                closest = (left, at);
            }
            if budget == 0 {
                return Err(NoPath { closest: self.path_to(closest.1), is_over_budget: true });
            }
            budget -= 1;
            for (way, next) in at.eight_neighbours() {
                let least = if way.direction().is_some() { Some(self.least_straight) } else { self.least_diagonal };
                if let Some(step) = least.and_then(|least| Some(cost(at, next)?.max(least))) {
                    self.reach(next, to, spent.saturating_add(step.into()), Some(way));
                }
            }
        }
        Err(NoPath { closest: self.path_to(closest.1), is_over_budget: false })
    }

    /// Notes a way to `at`, if it is the cheapest so far.
    #[inline]
    fn reach(&mut self, at: Position, goal: Position, cost: u64, last_step: Option<Compass>) {
        let arrival = Arrival { cost, last_step, is_final: false };
        match self.reached.entry(at) {
            Entry::Occupied(known) if known.get().cost <= cost || known.get().is_final => return,
            entry => _ = entry.insert_entry(arrival),
        }
        let left = self.least_cost(at, goal);
        self.frontier.push(Reverse((cost.saturating_add(left), left, at)));
    }

    /// What it would cost over open ground. No step lowers it by more than the step costs, so a tile is final once popped.
    #[inline]
    fn least_cost(&self, from: Position, to: Position) -> u64 {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let straight = u64::from(self.least_straight);
        let diagonal = self.least_diagonal.map_or(2 * straight, |cost| u64::from(cost).min(2 * straight));
        // Where diagonals are the cheaper, a zigzag beats a straight line.
        diagonal.saturating_mul(dx.min(dy)).saturating_add(straight.min(diagonal).saturating_mul(dx.abs_diff(dy)))
    }

    fn path_to(&self, end: Position) -> Path {
        let mut steps = Vec::new();
        let mut at = end;
        while let Some(way) = self.reached[&at].last_step {
            steps.push(at);
            at += way.opposite();
        }
        steps.reverse();
        Path { steps, cost: self.reached[&end].cost }
    }
}

impl Path {
    /// Each tile stepped onto, in order. The start is not among them.
    pub fn steps(&self) -> &[Position] {
        &self.steps
    }

    /// The sum of its steps' costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

impl NoPath {
    /// The cheapest path to the tile that came nearest to the goal.
    pub fn into_closest(self) -> Path {
        self.closest
    }

    /// Whether the search gave up. If not, it tried every tile that can be reached.
    pub fn is_over_budget(&self) -> bool {
        self.is_over_budget
    }
}
