//! One depth-first search, with a stack and a memory of its own.

use std::ops::Range;

use combinatory_core::Op;
use smallvec::SmallVec;

use super::purpose::Purpose;
use super::state::{Depth, Frame, Link, Need, OUTSIDE, State};
use crate::budget::meter::Meter;
use crate::routes::bags::Bags;
use crate::routes::endings::{Batch, Undone};
use crate::routes::pruning::{Cache, Fractions, Key, Openings, SpansByDivisor, Tables};
use crate::routes::span::Side;
use crate::routes::tactics::{Event, Tally};

/// The work of looking up and entering a state.
const STATE_WORK: u64 = 40;
/// The work of reporting a hit.
const HIT_WORK: u64 = 100;
/// A state that took less work than this is quicker to search again than to keep.
const WORTH_REMEMBERING: u64 = 200;

/// The moves of a route that a descent reports, last first.
pub(crate) type Hit = SmallVec<[Undone; 16]>;

/// The filters that a descent has built so far, which its lanes share.
#[derive(Debug)]
pub(super) struct Filters<'f> {
    pub by_divisor: Option<&'f SpansByDivisor<'f>>,
    pub fractions: Option<&'f Fractions<'f>>,
    pub tables: Option<&'f Tables<'f>>,
    pub openings: &'f Openings<'f>,
}

/// Lanes run side by side, so each keeps to its own lines of the processor's cache.
#[derive(Debug)]
#[repr(align(128))]
pub(super) struct Lane<'a> {
    pub batch: &'a Batch<'a>,
    pub purpose: Purpose,
    /// Which of the descent's purposes that is.
    purpose_index: usize,
    /// The states that have been entered, and between them those that wait their turn.
    pub stack: Vec<State>,
    pub frames: Vec<Frame>,
    pub hits: Vec<Hit>,
    pub wins: u128,
    pub work: u64,
    pub is_greedy: bool,
    pub has_met_overflow: bool,
    /// The wins beyond states that have been searched. Unless it counts, those are all dead ends.
    cache: Cache<'a>,
    tally: Option<&'a Tally>,
}

impl<'a> Lane<'a> {
    /// A lane that stands at the root.
    pub fn new(batch: &'a Batch<'a>, purpose_index: usize, purpose: Purpose, meter: &'a Meter) -> Self {
        let mut lane = Self {
            batch,
            purpose,
            purpose_index,
            stack: Vec::with_capacity(32),
            frames: Vec::with_capacity(16),
            hits: Vec::new(),
            wins: 0,
            work: 0,
            is_greedy: false,
            has_met_overflow: false,
            cache: Cache::new(meter),
            tally: meter.tactics().tally.as_deref(),
        };
        let side = if let Purpose::Improve(aim) = purpose { aim.side } else { Side::High };
        // No move leads to the root, and nothing reads its operation or tile.
        let link = Link { node: batch.graph.root(), bag: Bags::FULL, op: Op::Add, tile: 0, side };
        lane.stack.push(State { need: lane.first_need(), link });
        lane
    }

    /// A lane with nothing to do yet.
    pub fn idle_copy(&self, meter: &'a Meter) -> Self {
        Self { stack: Vec::new(), ..Self::new(self.batch, self.purpose_index, self.purpose, meter) }
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// Takes up its purpose as it now stands.
    pub fn adopt(&mut self, purposes: &[Purpose], tables: Option<&Tables>) {
        if self.purpose != purposes[self.purpose_index] {
            self.purpose = purposes[self.purpose_index];
            self.narrow(tables);
        }
    }

    /// Searches for about this much work, or until it has a route to list, and returns the work that it took.
    pub fn run(&mut self, work: u64, filters: &Filters) -> u64 {
        let before = self.work;
        let hits = self.hits.len();
        while self.work < before + work && self.hits.len() <= hits {
            let Some(index) = self.stack.len().checked_sub(1) else { break };
            if let Some(frame) = self.frames.pop_if(|frame| frame.index == index) {
                self.leave(&frame);
                continue;
            }
            match self.stack[index].need {
                Need::Exactly(_) | Need::Within(_) => self.enter(index, filters),
                Need::Listed(_) => self.try_next_listed(index, filters),
                Need::Nothing => drop(self.stack.pop()),
            }
        }
        self.work - before
    }

    #[inline]
    fn enter(&mut self, index: usize, filters: &Filters) {
        self.work += STATE_WORK;
        let recall = |key| self.cache.get(key);
        if let Some(wins) = key_of(&self.stack[index], self.batch).and_then(recall) {
            self.note(Event::Remembered);
            self.add_wins(wins);
            self.stack.pop();
            return;
        }
        let node = self.batch.graph.node(self.stack[index].link.node);
        let (wins_before, work_before) = (self.wins, self.work);
        self.frames.push(Frame { index, spot: node.spot, wins_before, work_before, depends_on: Depth::MAX });
        if node.weight > 0 {
            self.try_beginning_here(node.weight, filters.tables);
        }
        self.undo_each_move(index, filters);
    }

    /// Drops the top state, once all beyond it has been searched, and remembers what that found.
    #[inline]
    fn leave(&mut self, frame: &Frame) {
        let state = self.stack.pop().expect("a frame has a state");
        self.depend_on(frame.depends_on);
        let work = self.work - frame.work_before;
        let is_worth_keeping = work >= WORTH_REMEMBERING && frame.depends_on >= self.frames.len() as Depth;
        if !is_worth_keeping {
            return;
        }
        let Some(key) = key_of(&state, self.batch) else { return };
        // Which values of a window win depends on the ending.
        let wins = self.wins - frame.wins_before;
        if wins == 0 || matches!(state.need, Need::Exactly(_)) {
            self.cache.insert(key, wins);
        }
    }

    /// Reports the ending of the frames as a whole route.
    pub fn hit(&mut self) {
        let links = self.frames[1..].iter().map(|frame| self.stack[frame.index].link);
        self.hits.push(links.map(|Link { op, tile, node, .. }| Undone { op, tile, node }).collect());
        self.work += HIT_WORK;
        // Another way into any of these states makes other routes, so they must be searched again.
        self.depend_on(OUTSIDE);
    }

    #[inline]
    pub fn add_wins(&mut self, wins: u128) {
        self.wins = self.wins.saturating_add(wins);
    }

    /// Notes that what is found beyond the last frame depends on this one.
    #[inline]
    pub fn depend_on(&mut self, depth: Depth) {
        if let Some(frame) = self.frames.last_mut() {
            frame.depends_on = frame.depends_on.min(depth);
        }
    }

    #[inline(always)]
    pub fn note(&self, event: Event) {
        if let Some(tally) = self.tally {
            tally.add(event);
        }
    }

    /// The first frame that has a waiting state to spare. Those are the largest.
    pub fn spare_depth(&self) -> Option<usize> {
        (0..self.frames.len()).find(|&depth| {
            let live = self.stack[self.waiting(depth)].iter().filter(|state| !matches!(state.need, Need::Nothing));
            live.count() > usize::from(depth + 1 == self.frames.len())
        })
    }

    /// Gives an idle lane every other state that waits beyond one frame, with the ending that leads there.
    pub fn share_with(&mut self, taker: &mut Self, depth: usize) {
        self.note(Event::Split);
        taker.purpose = self.purpose;
        taker.purpose_index = self.purpose_index;
        for frame in &mut self.frames[..=depth] {
            frame.depends_on = OUTSIDE;
            let index = taker.stack.len();
            let wins_before = taker.wins;
            let work_before = taker.work;
            taker.frames.push(Frame { index, wins_before, work_before, ..*frame });
            taker.stack.push(self.stack[frame.index].clone());
        }
        let waiting = self.waiting(depth);
        for state in self.stack[waiting].iter_mut().filter(|state| !matches!(state.need, Need::Nothing)).step_by(2) {
            taker.stack.push(State { need: std::mem::replace(&mut state.need, Need::Nothing), link: state.link });
        }
    }

    /// The places on the stack of the states that wait one move beyond a frame.
    fn waiting(&self, depth: usize) -> Range<usize> {
        self.frames[depth].index + 1..self.frames.get(depth + 1).map_or(self.stack.len(), |next| next.index)
    }
}

#[inline]
fn key_of(State { need, link }: &State, batch: &Batch) -> Option<Key> {
    let junction = batch.bounds.junction(link.node, link.bag);
    match need {
        Need::Exactly(value) => Key::of_value(junction, value),
        Need::Within(window) => Some(Key::of_window(junction, *window)),
        Need::Listed(_) | Need::Nothing => None,
    }
}
