//! The depth-first search over the states of a batch: a node, the bag that is left, and a value.

use combinatory_core::{Error, Op, Value};
use smallvec::SmallVec;

use super::bags::Bag;
use super::batch::{Batch, Trail};
use super::bounds::inverse;
use super::cache::{Cache, Key};
use super::graph::{Edge, NodeId};
use super::pace::{Pace, STRIDE};
use crate::Stop;

/// The work of trying one move, and of looking up a state that it leads to.
const MOVE_WORK: u64 = 12;
const STATE_WORK: u64 = 40;

/// What a descent is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Stop at each way to reach the target, which must spend the operation if one is given.
    List { target: Value, spending: Option<Op> },
    /// Stop nowhere, and add up the routes that reach the target.
    Count { target: Value },
    /// Stop at least once at each value that a route may finish on. Forward batches only.
    Sweep,
}

#[derive(Debug)]
struct Frame {
    value: Value,
    /// The routes found below it so far.
    wins: u128,
    bag: Bag,
    node: NodeId,
    /// The move to try next: an edge of the graph, and an index into the operations.
    edge: u32,
    op: u8,
}

#[derive(Debug)]
pub(super) struct Descent<'a> {
    batch: &'a Batch<'a>,
    purpose: Purpose,
    ops: SmallVec<[Op; Op::ALL.len()]>,
    /// The value to begin with, until the descent has begun.
    origin: Option<Value>,
    /// The value that a word must end on, if it matters.
    goal: Option<Value>,
    stack: Vec<Frame>,
    trail: Trail,
    wins: u128,
    dead_ends: Cache<'a, ()>,
    counts: Cache<'a, u128>,
    overflow: Option<Error>,
}

impl<'a> Descent<'a> {
    pub fn new(batch: &'a Batch<'a>, purpose: Purpose, pace: &'a Pace) -> Self {
        let game = &batch.puzzle.game;
        let (origin, goal) = match purpose {
            Purpose::Sweep => (game.value(), None),
            Purpose::List { target, .. } | Purpose::Count { target } if batch.puzzle.is_backward() => {
                (target, Some(game.value()))
            }
            Purpose::List { target, .. } | Purpose::Count { target } => (game.value(), Some(target)),
        };
        Self {
            batch,
            purpose,
            ops: game.bag().kinds().collect(),
            origin: Some(origin),
            goal,
            stack: Vec::with_capacity(game.bag().len() + 1),
            trail: Trail::new(),
            wins: 0,
            dead_ends: Cache::new(&pace.meter),
            counts: Cache::new(&pace.meter),
            overflow: None,
        }
    }

    /// Goes on to the next stop, and says whether there was one.
    pub async fn advance(&mut self, pace: &Pace) -> Result<bool, Stop> {
        loop {
            let mut work = 0;
            let stopped = self.run(&mut work);
            pace.spend(work).await?;
            if stopped || self.stack.is_empty() {
                return Ok(stopped);
            }
        }
    }

    /// The moves that led to this stop.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The value at this stop.
    pub fn value(&self) -> Value {
        self.stack.last().expect("the descent is at a stop").value
    }

    /// The routes counted so far, saturating.
    pub fn wins(&self) -> u128 {
        self.stack.iter().fold(self.wins, |sum, frame| sum.saturating_add(frame.wins))
    }

    /// The first move that could not be followed, because its result does not fit. Routes may lie behind it.
    pub fn take_overflow(&mut self) -> Option<Error> {
        self.overflow.take()
    }

    /// Searches for about a stride of work, and says whether it came to a stop.
    fn run(&mut self, work: &mut u64) -> bool {
        let Batch { graph, puzzle, .. } = self.batch;
        if let Some(origin) = self.origin.take()
            && self.enter(graph.root(), puzzle.bags.full, origin)
        {
            return true;
        }
        while *work < STRIDE {
            let Some(frame) = self.stack.last_mut() else { break };
            if frame.edge == graph.node(frame.node).edges.end {
                self.leave();
                continue;
            }
            let (edge, op, value) = (graph.edges[frame.edge as usize], self.ops[usize::from(frame.op)], frame.value);
            frame.op += 1;
            if usize::from(frame.op) == self.ops.len() {
                (frame.edge, frame.op) = (frame.edge + 1, 0);
            }
            let Some(bag) = puzzle.bags.spend(frame.bag, op) else { continue };
            *work += MOVE_WORK;
            let Some(value) = self.follow(value, op, edge, bag) else { continue };
            *work += STATE_WORK;
            if let Some(wins) = self.recall(edge.to, bag, value) {
                self.credit(wins);
            } else {
                self.trail.push((edge.letter, op));
                if self.enter(edge.to, bag, value) {
                    return true;
                }
            }
        }
        false
    }

    /// The value on the far side of an edge, unless no route can have it.
    #[inline]
    fn follow(&mut self, value: Value, op: Op, edge: Edge, bag: Bag) -> Option<Value> {
        let (tile, bounds) = (self.batch.puzzle.tiles[usize::from(edge.letter)], self.batch.bounds.as_ref());
        match if bounds.is_some() { inverse(op) } else { op }.apply(value, tile) {
            Ok(next) => bounds.is_none_or(|bounds| bounds.admits(edge.to, bag, next)).then_some(next),
            Err(_) if bounds.is_some_and(|bounds| bounds.all_fit(edge.to, bag)) => None,
            Err(overflow) => {
                self.overflow.get_or_insert(overflow);
                None
            }
        }
    }

    #[inline]
    fn recall(&self, node: NodeId, bag: Bag, value: Value) -> Option<u128> {
        let key = Key::new(node, bag, value)?;
        self.dead_ends.get(key).map(|()| 0).or_else(|| self.counts.get(key))
    }

    /// Says whether the state is a stop.
    #[inline]
    fn enter(&mut self, id: NodeId, bag: Bag, value: Value) -> bool {
        let node = self.batch.graph.node(id);
        let is_win = node.weight > 0
            && self.goal.is_none_or(|goal| value == goal)
            && match self.purpose {
                Purpose::List { spending: Some(op), .. } => bag.left.count(op) < self.batch.puzzle.game.bag().count(op),
                _ => true,
            };
        let wins = if is_win { node.weight.into() } else { 0 };
        self.stack.push(Frame { value, wins, bag, node: id, edge: node.edges.start, op: 0 });
        is_win && !matches!(self.purpose, Purpose::Count { .. })
    }

    #[inline]
    fn leave(&mut self) {
        let Some(Frame { value, wins, bag, node, .. }) = self.stack.pop() else { return };
        self.trail.pop();
        self.credit(wins);
        let Some(key) = Key::new(node, bag, value) else { return };
        match self.purpose {
            // Another way into this state makes other routes, so it must be searched again.
            Purpose::List { .. } if wins > 0 => {}
            Purpose::Count { .. } if wins > 0 => self.counts.insert(key, wins),
            _ => self.dead_ends.insert(key, ()),
        }
    }

    #[inline]
    fn credit(&mut self, wins: u128) {
        let sum = self.stack.last_mut().map_or(&mut self.wins, |frame| &mut frame.wins);
        *sum = sum.saturating_add(wins);
    }
}
