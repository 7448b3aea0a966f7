//! The depth-first search over the states of a batch: a node, the bag that is left, and a value.

use combinatory_core::{Error, Op, Value};

use super::bags::Bag;
use super::batch::{Batch, Trail};
use super::bounds::{Bounds, inverse};
use super::cache::{Cache, Key};
use super::fractions::Fractions;
use super::graph::{Edge, NodeId};
use super::number::{Number, Tile};
use super::openings::Openings;
use super::puzzle::Letter;
use crate::Stop;
use crate::budget::pausable::{PausableMeter, STRIDE};

/// The work of looking up and visiting a state.
const STATE_WORK: u64 = 40;
/// The further work of each move that is played forwards, where none is pruned.
const PLAY_WORK: u64 = 15;

/// The work, for each span of the bounds, after which [`Fractions`] would have paid for themselves.
const FRACTIONS_WORK: u64 = 100;
/// A state that took less work than this is quicker to search again than to keep.
const WORTH_REMEMBERING: u64 = 200;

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

/// A state, and the move that led to it.
#[derive(Debug)]
struct State {
    value: Number,
    bag: Bag,
    node: NodeId,
    letter: Letter,
    op: Op,
}

#[derive(Debug)]
struct Frame {
    /// Where its state is on the stack. All that lies above is still to be searched below it.
    index: usize,
    /// The routes found below it so far.
    wins: u128,
    /// The work that had been done when it was entered.
    began: u64,
}

#[derive(Debug)]
pub(super) struct Descent<'a> {
    batch: &'a Batch<'a>,
    purpose: Purpose,
    /// The value that a word must end on, if it matters.
    goal: Option<Number>,
    /// The states that have been entered, and between them those that wait their turn.
    stack: Vec<State>,
    frames: Vec<Frame>,
    wins: u128,
    work: u64,
    dead_ends: Cache<'a, ()>,
    counts: Cache<'a, u128>,
    overflow: Option<Error>,
    /// Whether it tries only the likeliest moves, likeliest first.
    is_greedy: bool,
    has_tried_fractions: bool,
    fractions: Option<Fractions<'a>>,
    openings: Openings<'a>,
}

impl<'a> Descent<'a> {
    pub fn new(batch: &'a Batch<'a>, purpose: Purpose, pace: &'a PausableMeter) -> Self {
        let Batch { puzzle, graph, .. } = batch;
        let player = puzzle.game.value();
        let (origin, goal) = match purpose {
            Purpose::Sweep => (player, None),
            Purpose::List { target, .. } | Purpose::Count { target } if puzzle.is_backward() => (target, Some(player)),
            Purpose::List { target, .. } | Purpose::Count { target } => (player, Some(target)),
        };
        // No move leads to the root, and nothing reads its letter or operation.
        let root = State { value: origin.into(), bag: puzzle.bags.full, node: graph.root(), letter: 0, op: Op::Add };
        Self {
            batch,
            purpose,
            goal: goal.map(Number::from),
            stack: vec![root],
            frames: Vec::new(),
            wins: 0,
            work: 0,
            dead_ends: Cache::new(&pace.meter),
            counts: Cache::new(&pace.meter),
            overflow: None,
            is_greedy: false,
            has_tried_fractions: false,
            fractions: None,
            openings: Openings::new(pace),
        }
    }

    /// Goes on to the next stop, and says whether there was one.
    pub async fn advance(&mut self, pace: &'a PausableMeter) -> Result<bool, Stop> {
        while !self.stack.is_empty() {
            if self.stride(pace).await? {
                return Ok(true);
            }
            let Some(bounds) = self.batch.bounds.as_ref().filter(|_| !self.stack.is_empty()) else { continue };
            self.openings.deepen(self.batch.puzzle, self.work, pace).await?;
            if !self.has_tried_fractions && self.work > FRACTIONS_WORK * bounds.len() as u64 {
                self.has_tried_fractions = true;
                self.fractions = Fractions::new(self.batch, bounds, pace).await?;
            }
        }
        Ok(false)
    }

    /// Looks for a stop for up to `max_work`, undoing only moves that make no denominator larger, and first those that
    /// leave the smallest value. Finding none proves nothing.
    pub async fn glance(&mut self, max_work: u64, pace: &PausableMeter) -> Result<bool, Stop> {
        self.is_greedy = true;
        while !self.stack.is_empty() && self.work < max_work {
            if self.stride(pace).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn stride(&mut self, pace: &PausableMeter) -> Result<bool, Stop> {
        let before = self.work;
        let stopped = self.run(before + STRIDE);
        pace.spend(self.work - before).await?;
        Ok(stopped)
    }

    /// The moves that led to this stop.
    pub fn trail(&self) -> Trail {
        self.frames[1..].iter().map(|frame| &self.stack[frame.index]).map(|state| (state.letter, state.op)).collect()
    }

    /// The value at this stop.
    pub fn value(&self) -> Value {
        self.stack[self.frames.last().expect("the descent is at a stop").index].value.to_value()
    }

    /// The routes counted so far, saturating.
    pub fn wins(&self) -> u128 {
        self.frames.iter().fold(self.wins, |sum, frame| sum.saturating_add(frame.wins))
    }

    /// The first move that could not be followed, because its result does not fit. Routes may lie behind it.
    pub fn take_overflow(&mut self) -> Option<Error> {
        self.overflow.take()
    }

    /// Searches until the work reaches `until`, and says whether it came to a stop first.
    fn run(&mut self, until: u64) -> bool {
        while self.work < until {
            let Some(index) = self.stack.len().checked_sub(1) else { break };
            let state = &self.stack[index];
            let key = Key::new(state.node, state.bag, &state.value);
            if let Some(frame) = self.frames.pop_if(|frame| frame.index == index) {
                self.remember(key, &frame);
                self.leave(frame.wins);
                continue;
            }
            self.work += STATE_WORK;
            if let Some(wins) = key.and_then(|key| self.dead_ends.get(key).map(|()| 0).or_else(|| self.counts.get(key)))
            {
                self.leave(wins);
                continue;
            }
            let wins = self.wins_at(&self.stack[index]);
            self.frames.push(Frame { index, wins: wins.into(), began: self.work });
            self.expand(index);
            if wins > 0 && !matches!(self.purpose, Purpose::Count { .. }) {
                return true;
            }
        }
        false
    }

    /// How many wanted routes end at this state.
    #[inline]
    fn wins_at(&self, state: &State) -> u32 {
        let is_spent = |op| state.bag.left.count(op) < self.batch.puzzle.game.bag().count(op);
        let is_wanted = self.goal.as_ref().is_none_or(|goal| state.value == *goal)
            && !matches!(self.purpose, Purpose::List { spending: Some(op), .. } if !is_spent(op));
        if is_wanted { self.batch.graph.node(state.node).weight } else { 0 }
    }

    /// Pushes the states that are one move on from the state at `index`.
    #[inline]
    fn expand(&mut self, index: usize) {
        let Batch { puzzle, graph, bounds, .. } = self.batch;
        let State { ref value, bag, node, .. } = self.stack[index];
        let (value, near, edges) = (value.clone(), value.near(), graph.edges_of(node));
        self.work += edges.len() as u64 * value.work(puzzle.edge_work);
        let Some(bounds) = bounds else {
            for op in bag.left.kinds() {
                edges.iter().for_each(|&edge| self.play(&value, bag, edge, op));
                self.work += edges.len() as u64 * PLAY_WORK;
            }
            return;
        };
        for &edge in edges {
            let tile = &puzzle.tiles[usize::from(edge.letter)];
            // Spelt out so that each is compiled for its own operation. The last one pushed is searched first.
            self.undo(bounds, (&value, near), bag, (edge, tile), Op::Divide);
            self.undo(bounds, (&value, near), bag, (edge, tile), Op::Subtract);
            self.undo(bounds, (&value, near), bag, (edge, tile), Op::Add);
            self.undo(bounds, (&value, near), bag, (edge, tile), Op::Multiply);
        }
        if self.is_greedy {
            let mut next = self.stack.split_off(index + 1);
            next.retain(|state| state.value.denominator() <= value.denominator());
            next.sort_by(|a, b| b.value.near().abs().total_cmp(&a.value.near().abs()));
            self.stack.append(&mut next);
        }
    }

    #[inline]
    fn play(&mut self, value: &Number, bag: Bag, Edge { letter, to }: Edge, op: Op) {
        let Some(bag) = self.batch.puzzle.bags.spend(bag, op) else { return };
        let tile = &self.batch.puzzle.tiles[usize::from(letter)];
        let rules = self.batch.puzzle.game.level().rules();
        match value.apply(op, tile) {
            Some(value) if rules.limits_values() && !rules.allows(value.to_value()) => {}
            Some(value) => self.stack.push(State { value, bag, node: to, letter, op }),
            None if rules.apply(op, value.to_value(), tile.exact).is_ok() => {}
            None => self.note_overflow(value, op, tile),
        }
    }

    #[inline(always)]
    fn undo(&mut self, bounds: &Bounds, (value, near): (&Number, f64), bag: Bag, (edge, tile): (Edge, &Tile), op: Op) {
        let Some(bag) = self.batch.puzzle.bags.spend(bag, op) else { return };
        if !bounds.span(edge.to, bag).may_hold(near, inverse(op), tile.near) {
            return;
        }
        let Some(before) = value.apply(inverse(op), tile) else {
            if !bounds.all_fit(edge.to, bag) {
                self.note_overflow(value, inverse(op), tile);
            }
            return;
        };
        let is_possible = |(fractions, denominator): (&Fractions, u64)| {
            fractions.span(bounds, edge.to, bag, denominator).may_hold(near, inverse(op), tile.near)
        };
        if bounds.denominators.admits(edge.to, bag.left, before.denominator())
            && self.fractions.as_ref().zip(before.denominator()).is_none_or(is_possible)
            && self.openings.admits(&before, self.batch.graph.node(edge.to).height)
        {
            self.stack.push(State { value: before, bag, node: edge.to, letter: edge.letter, op });
        }
    }

    #[cold]
    fn note_overflow(&mut self, value: &Number, op: Op, tile: &Tile) {
        self.overflow.get_or_insert(Error::Overflow { value: value.to_value(), op, tile: tile.exact });
    }

    #[inline]
    fn remember(&mut self, key: Option<Key>, frame: &Frame) {
        let Some(key) = key.filter(|_| self.work - frame.began >= WORTH_REMEMBERING) else { return };
        match self.purpose {
            // Another way into this state makes other routes, so it must be searched again.
            Purpose::List { .. } if frame.wins > 0 => {}
            Purpose::Count { .. } if frame.wins > 0 => self.counts.insert(key, frame.wins),
            _ => self.dead_ends.insert(key, ()),
        }
    }

    /// Drops the top state, and credits the routes through it to its parent.
    #[inline]
    fn leave(&mut self, wins: u128) {
        self.stack.pop();
        if wins > 0 {
            let sum = self.frames.last_mut().map_or(&mut self.wins, |frame| &mut frame.wins);
            *sum = sum.saturating_add(wins);
        }
    }
}
