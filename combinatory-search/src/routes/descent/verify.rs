//! Checking in exact fractions what windows only suggest, and narrowing the windows when a better value is found.
//!
//! This is branch and bound. To find the value nearest below 100, the root needs a value between the best so far and
//! 100. Say that is 97, and the last move is `* 4`: one move earlier the window is 24.25 to 25. If a beginning gives 24.5
//! there, playing it forwards gives 98, the new best. Every window on the stack then follows the root's, this one to
//! between 24.5 and 25, and the search goes on from where it was. Once the stack is empty, nothing lies in the window,
//! and the best is the answer.

use super::lane::Lane;
use super::purpose::Purpose;
use super::state::{Depth, Link, Need, OUTSIDE};
use crate::routes::endings::Batch;
use crate::routes::number::Number;
use crate::routes::pruning::Tables;
use crate::routes::span::Span;

/// The work of narrowing the need of one state.
const NARROW_WORK: u64 = 20;

/// What comes of playing a value forwards through an ending.
enum Verdict {
    Wanted,
    /// The frames from this one on show that it is not wanted.
    Unwanted(Depth),
    Overflows,
}

impl Lane<'_> {
    /// A window that holds every value that it wants to finish on.
    pub(super) fn wanted(&self) -> Span {
        let Batch { puzzle, graph, bounds, .. } = self.batch;
        match self.purpose {
            Purpose::List { target, .. } | Purpose::Count { target } => Span::around(target.to_f64()),
            Purpose::Improve(aim) => aim.window(bounds.denominators.largest(graph.root(), puzzle.game.bag())),
            Purpose::Overflow(window) => window,
        }
    }

    /// The need at the root.
    pub(super) fn first_need(&self) -> Need {
        match self.purpose {
            Purpose::List { target, .. } | Purpose::Count { target } => Need::Exactly(target.into()),
            _ if self.wanted().is_empty() => Need::Nothing,
            _ => Need::Within(self.wanted()),
        }
    }

    /// Sees whether the player's own value meets the need of the last frame, where this many paths begin.
    pub(super) fn try_beginning_here(&mut self, paths: u32, tables: Option<&Tables>) {
        let Batch { puzzle, bags, .. } = self.batch;
        let depth = self.frames.len() - 1;
        let state = &self.stack[self.frames[depth].index];
        let link = state.link;
        let verdict = match &state.need {
            Need::Exactly(value) if *value == puzzle.start => Verdict::Wanted,
            Need::Within(window) if window.may_contain(puzzle.start.near()) => self.play(&puzzle.start, link, depth),
            _ => return,
        };
        match (verdict, self.purpose) {
            (Verdict::Unwanted(depth), _) => self.depend_on(depth),
            (Verdict::Overflows, Purpose::Improve(_) | Purpose::Overflow(_)) => self.hit(),
            (Verdict::Overflows, _) => self.meet_overflow(),
            (Verdict::Wanted, Purpose::Count { .. }) => self.add_wins(paths.into()),
            (Verdict::Wanted, Purpose::Improve(_)) => self.improve(tables),
            (Verdict::Wanted, purpose) if purpose.allows_leaving(bags.get(link.bag).left, puzzle) => self.hit(),
            (Verdict::Wanted, _) => {}
        }
    }

    /// Whether holding `value` one move before the last frame, at `link`, finishes as wanted.
    #[inline]
    pub(super) fn finishes_as_wanted(&mut self, value: &Number, link: Link) -> bool {
        match self.play(value, link, self.frames.len()) {
            Verdict::Wanted => return true,
            // If a beginning gives it, then a route that might be the best overflows, and must be hit.
            Verdict::Overflows if matches!(self.purpose, Purpose::Improve(_)) => return true,
            Verdict::Unwanted(depth) => self.depend_on(depth),
            Verdict::Overflows => self.meet_overflow(),
        }
        false
    }

    fn meet_overflow(&mut self) {
        self.has_met_overflow = true;
        self.depend_on(OUTSIDE);
    }

    /// Plays `value` from `link` through the first `depth` frames, last to first, until one of them can judge it.
    fn play(&mut self, value: &Number, mut link: Link, depth: usize) -> Verdict {
        let puzzle = self.batch.puzzle;
        let mut value = value.clone();
        for (depth, frame) in self.frames[..depth].iter().enumerate().rev() {
            self.work += value.work(puzzle.edge_work) / 2;
            let state = &self.stack[frame.index];
            value = match (puzzle.play(&value, link.op, puzzle.tile(link.tile)), &state.need) {
                (Err(_), _) => return Verdict::Overflows,
                (Ok(Some(value)), Need::Exactly(needed)) if value == *needed => return Verdict::Wanted,
                (Ok(Some(value)), Need::Within(window)) if window.may_contain(value.near()) => value,
                _ => return Verdict::Unwanted(depth as Depth),
            };
            link = state.link;
        }
        let is_better = matches!(self.purpose, Purpose::Improve(aim) if aim.is_improved_by(value.to_value()));
        if is_better { Verdict::Wanted } else { Verdict::Unwanted(OUTSIDE) }
    }

    /// Takes the route of the frames as the best so far.
    fn improve(&mut self, tables: Option<&Tables>) {
        let puzzle = self.batch.puzzle;
        let mut links = self.frames[1..].iter().rev().map(|frame| self.stack[frame.index].link);
        let value = links.try_fold(puzzle.start.clone(), |value, link| value.apply(link.op, puzzle.tile(link.tile)));
        if let Purpose::Improve(aim) = &mut self.purpose {
            aim.best = value.map(|value| value.to_value()).or(aim.best);
        }
        self.hit();
        self.narrow(tables);
    }

    /// Makes every need on the stack follow the aim as it now stands.
    pub(super) fn narrow(&mut self, tables: Option<&Tables>) {
        let mut depth = 0_usize;
        for index in 0..self.stack.len() {
            let after = depth.checked_sub(1).map(|last| self.stack[self.frames[last].index].need.clone());
            let (need, link) = (self.stack[index].need.clone(), self.stack[index].link);
            self.stack[index].need = match (after, need) {
                (None, _) => self.first_need(),
                (Some(Need::Nothing), _) => Need::Nothing,
                (Some(Need::Within(after)), Need::Within(window)) => {
                    let window = window.meet(link.source(self.batch).window_before(after, self.batch));
                    if window.is_empty() { Need::Nothing } else { Need::Within(window) }
                }
                (Some(Need::Within(_)), Need::Exactly(value)) => match self.play(&value, link, depth) {
                    Verdict::Wanted | Verdict::Overflows => Need::Exactly(value),
                    Verdict::Unwanted(_) => Need::Nothing,
                },
                (Some(Need::Within(after)), Need::Listed(places)) => {
                    let table = tables.and_then(|tables| tables.get(self.batch.bounds.junction(link.node, link.bag)));
                    let left = table.map_or(0..0, |table| {
                        table.places_within(link.source(self.batch).window_before(after, self.batch))
                    });
                    Need::Listed(places.start.max(left.start)..places.end.min(left.end))
                }
                // What meets an exact need does so whatever the aim.
                (_, need) => need,
            };
            depth += usize::from(self.frames.get(depth).is_some_and(|frame| frame.index == index));
        }
        for frame in self.frames.iter_mut() {
            frame.depends_on = OUTSIDE;
        }
        self.work += NARROW_WORK * self.stack.len() as u64;
    }
}
