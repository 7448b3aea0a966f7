//! Finding the shortest wins of many targets in one pass over a board's routes.
//!
//! Playing a route costs far less than reasoning about a position, and serves every target at once.

use combinatory_core::Value;
use rustc_hash::{FxHashMap, FxHashSet};

use super::quality;
use crate::Stop;
use crate::budget::meter::Meter;
use crate::budget::scheduler;
use crate::levels::generate::is_busy;
use crate::levels::reason::{HERE, Line, Problem, Spot, Spots, each};

/// The routes of one length are played only if there are at most this many for each target that still lacks a win.
/// That is about a quarter of the cost of reasoning about the target.
const ROUTES_PER_TARGET: u64 = 40_000;
/// What playing one route costs a budget.
const ROUTE_WORK: u64 = 30;
/// The clock is checked wherever this many moves are still to play, which is every few thousand routes.
const POLLED_MOVES: usize = 5;

/// The shortest wins of one target.
#[derive(Clone, Copy)]
pub(super) struct Wins {
    pub moves: usize,
    count: usize,
    has_idle_move: bool,
    least_route_loss: u32,
}

impl Wins {
    /// The target loses at least these points, whatever its effort.
    pub fn least_loss(&self) -> u32 {
        quality::wins_loss(self.count, self.has_idle_move) + self.least_route_loss
    }

    fn add_to(self, found: &mut FxHashMap<Value, Self>, target: Value) {
        let all = found.entry(target).or_insert(Self { count: 0, ..self });
        all.count += self.count;
        all.has_idle_move |= self.has_idle_move;
        all.least_route_loss = all.least_route_loss.min(self.least_route_loss);
    }
}

/// The shortest wins of each target. A target is left out if its wins are among routes too many to play.
pub(super) fn find(problem: &Problem, targets: &[Value], meter: &Meter) -> Result<FxHashMap<Value, Wins>, Stop> {
    let mut wanted: FxHashSet<Value> = targets.iter().copied().collect();
    let mut found = FxHashMap::default();
    for moves in problem.lengths.clone() {
        let mut paths = 0;
        problem.map.for_each_path(moves, &mut |_| paths += 1);
        let routes = paths * problem.bags.orders(moves);
        if wanted.is_empty() || routes > ROUTES_PER_TARGET * wanted.len() as u64 {
            break;
        }
        let first_tiles: Vec<Spot> = each(problem.map.exits(HERE)).collect();
        let work = ROUTE_WORK * routes / first_tiles.len().max(1) as u64;
        let play = |(): &mut (), first: Spot| {
            meter.spend(work)?;
            let mut pass =
                Pass { problem, meter, wanted: &wanted, moves, line: Line::new(), found: FxHashMap::default() };
            pass.extend(1 << first, 0, problem.map.tiles[HERE], problem.bags.full())?;
            Ok(pass.found)
        };
        for (target, wins) in scheduler::map(meter.threads(), first_tiles, || (), play)?.into_iter().flatten() {
            wins.add_to(&mut found, target);
            wanted.remove(&target);
        }
    }
    Ok(found)
}

/// Plays every route of one length.
struct Pass<'a> {
    problem: &'a Problem,
    meter: &'a Meter,
    wanted: &'a FxHashSet<Value>,
    moves: usize,
    line: Line,
    found: FxHashMap<Value, Wins>,
}

impl Pass<'_> {
    fn extend(&mut self, exits: Spots, used: Spots, value: Value, bag: usize) -> Result<(), Stop> {
        if self.moves - self.line.len() >= POLLED_MOVES {
            self.meter.poll()?;
        }
        let Problem { map, bags, rules, .. } = self.problem;
        for spot in each(exits & !used) {
            for &(op, rest) in bags.spendable(bag) {
                let Ok(Some(after)) = rules.apply(op, value, map.tiles[spot]) else { continue };
                self.line.push((spot, op));
                if self.line.len() < self.moves {
                    self.extend(map.exits(spot), used | 1 << spot, after, rest)?;
                } else if after.is_integer() && self.wanted.contains(&after) {
                    self.record(after);
                }
                self.line.pop();
            }
        }
        Ok(())
    }

    fn record(&mut self, target: Value) {
        let win = Wins {
            moves: self.moves,
            count: 1,
            has_idle_move: !is_busy(self.problem, &self.line),
            least_route_loss: quality::route_loss(self.problem, &self.line),
        };
        win.add_to(&mut self.found, target);
    }
}
