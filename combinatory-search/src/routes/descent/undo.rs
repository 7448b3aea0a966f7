//! Undoing moves: from the need at a junction to those one move earlier.
//!
//! `+ - * /` take an exact need to an exact one, and a window to a window. A bitwise move takes either to a few windows.
//! Undoing `*` narrows a window, and once only one possible fraction is left in it, the need is exact again.

use combinatory_core::Op;

use super::lane::{Filters, Lane};
use super::purpose::Purpose;
use super::state::{Depth, Link, Need, State};
use crate::routes::bitwise::Wholes;
use crate::routes::endings::{Batch, Edge};
use crate::routes::number::Number;
use crate::routes::pruning::{Candidates, TableEntry, candidates};
use crate::routes::span::{Side, Span, inverse};
use crate::routes::tactics::Event;

/// The work of undoing one bitwise move, of placing one window, and of a search in a table.
const BITWISE_WORK: u64 = 15;
const WINDOW_WORK: u64 = 20;
const TABLE_WORK: u64 = 60;

/// The last one pushed is searched first, and undoing `*` prunes the most.
const UNDO_ORDER: [Op; 4] = [Op::Divide, Op::Subtract, Op::Add, Op::Multiply];

impl Lane<'_> {
    /// Pushes the states that are one move earlier than the last frame's, which is at `index`.
    #[inline]
    pub(super) fn undo_each_move(&mut self, index: usize, filters: &Filters) {
        let puzzle = self.batch.puzzle;
        let State { need, link } = self.stack[index].clone();
        match need {
            // No move gives a value that the rules forbid.
            Need::Exactly(value) if puzzle.allows(&value) => {
                let near = value.near();
                let results = value.to_i32().map(Wholes::one);
                self.along_each_edge(link, value.work(puzzle.edge_work), |lane, edge| {
                    if let Some(results) = results {
                        lane.undo_bitwise(results, link, edge, filters);
                    }
                    // Spelt out so that each is compiled for its own operation.
                    lane.undo_exactly((&value, near), link, (edge, UNDO_ORDER[0]), filters);
                    lane.undo_exactly((&value, near), link, (edge, UNDO_ORDER[1]), filters);
                    lane.undo_exactly((&value, near), link, (edge, UNDO_ORDER[2]), filters);
                    lane.undo_exactly((&value, near), link, (edge, UNDO_ORDER[3]), filters);
                });
                if self.is_greedy {
                    self.keep_likeliest(index + 1, &value);
                }
            }
            Need::Within(window) => {
                let window = window.meet(puzzle.limits);
                if window.is_empty() {
                    return;
                }
                let results = Wholes::within(window);
                self.along_each_edge(link, WINDOW_WORK, |lane, edge| {
                    if !results.is_empty() {
                        lane.undo_bitwise(results, link, edge, filters);
                    }
                    for op in UNDO_ORDER {
                        if let Some(link) = step(lane.batch, link, edge, op) {
                            lane.push_window(window.before(op, puzzle.tile(edge.tile).near), link, filters);
                        }
                    }
                });
                if matches!(self.purpose, Purpose::Improve(_)) && window.width() > 1.0 {
                    self.put_most_promising_last(index + 1, window, link.side, filters);
                }
            }
            _ => {}
        }
    }

    /// Calls `undo` for each edge, and takes back what it pushed if the ending would then cross itself.
    #[inline(always)]
    fn along_each_edge(&mut self, from: Link, work_each: u64, mut undo: impl FnMut(&mut Self, Edge)) {
        let graph = &self.batch.graph;
        for &edge in graph.edges_of(from.node) {
            let len = self.stack.len();
            self.work += work_each;
            undo(self, edge);
            if self.stack.len() > len
                && let spot @ Some(_) = graph.node(edge.to).spot
                && let Some(depth) = self.frames.iter().position(|frame| frame.spot == spot)
            {
                self.note(Event::Crossed);
                self.stack.truncate(len);
                self.depend_on(depth as Depth);
            }
        }
    }

    #[inline(always)]
    fn undo_exactly(&mut self, (value, near): (&Number, f64), from: Link, (edge, op): (Edge, Op), filters: &Filters) {
        let Some(link) = step(self.batch, from, edge, op) else { return };
        let Batch { bags, bounds, .. } = self.batch;
        let tile = self.batch.puzzle.tile(edge.tile);
        let span = bounds.span(bounds.junction(link.node, link.bag));
        if !span.may_contain_result(near, inverse(op), tile.near) {
            return;
        }
        match value.apply(inverse(op), tile) {
            Some(before) if bounds.denominators.admits(link.node, bags.get(link.bag).left, before.denominator()) => {
                self.push_value(before, link, false, filters);
            }
            Some(_) => {}
            // No route that can be played holds a value that does not fit.
            None => self.has_met_overflow |= !bounds.denominators.all_fit(link.node, bags.get(link.bag).left, span),
        }
    }

    fn undo_bitwise(&mut self, results: Wholes, from: Link, edge: Edge, filters: &Filters) {
        let batch = self.batch;
        for link in batch.puzzle.bitwise.iter().filter_map(|&op| step(batch, from, edge, op)) {
            self.work += BITWISE_WORK;
            link.source(batch)
                .for_each_bitwise_window(results, batch, |window| self.push_window(window, link, filters));
        }
    }

    /// Pushes a need for a value whose denominator is possible, unless a filter refuses it. One that was picked out of a
    /// window has still to be checked.
    #[inline(always)]
    fn push_value(&mut self, value: Number, link: Link, is_from_window: bool, filters: &Filters) {
        let junction = self.batch.bounds.junction(link.node, link.bag);
        let entry = match filters.tables.and_then(|tables| tables.get(junction)) {
            Some(table) => {
                self.work += TABLE_WORK;
                let Some(entry) = table.find(&value) else { return self.note(Event::RefusedByTable) };
                Some(entry)
            }
            None if !filters.openings.admits(&value, self.batch.graph.node(link.node).height) => {
                return self.note(Event::RefusedByOpenings);
            }
            None if filters.by_divisor.is_some_and(|spans| !spans.admits(junction, &value)) => {
                return self.note(Event::RefusedByDivisor);
            }
            None => None,
        };
        if !is_from_window || self.finishes_as_wanted(&value, link) {
            self.push_checked(value, entry, link);
        }
    }

    /// Pushes a need for a value that finishes as wanted. A count takes its beginnings from its entry in a table instead.
    #[inline(always)]
    fn push_checked(&mut self, value: Number, entry: Option<TableEntry>, link: Link) {
        match entry.and_then(TableEntry::beginnings).filter(|_| matches!(self.purpose, Purpose::Count { .. })) {
            Some(beginnings) => self.add_wins(beginnings.into()),
            None => self.stack.push(State { need: Need::Exactly(value), link }),
        }
    }

    /// Pushes the narrowest need that holds the possible values of a window, if there are any.
    fn push_window(&mut self, window: Span, link: Link, filters: &Filters) {
        let Batch { bags, bounds, .. } = self.batch;
        let junction = bounds.junction(link.node, link.bag);
        let bag = bags.get(link.bag).left;
        let window = window.meet(bounds.span(junction));
        if window.is_empty() {
            return;
        }
        self.work += WINDOW_WORK;
        let admits = |value: &Number| bounds.denominators.admits(link.node, bag, value.denominator());
        match filters.fractions.and_then(|fractions| fractions.within(window, bag, admits)) {
            Some(Candidates::None) => return self.note(Event::RefusedByFractions),
            Some(Candidates::One(value)) => return self.push_value(value, link, true, filters),
            Some(Candidates::Several(_)) | None => {}
        }
        if let Some(table) = filters.tables.and_then(|tables| tables.get(junction)) {
            self.note(Event::ReadFromTable);
            self.work += TABLE_WORK;
            let places = table.places_within(window);
            if !places.is_empty() {
                self.stack.push(State { need: Need::Listed(places), link });
            }
            return;
        }
        // A search for an overflow keeps to windows, which hold the values that do not fit as well.
        let largest =
            bounds.denominators.largest(link.node, bag).filter(|_| !matches!(self.purpose, Purpose::Overflow(_)));
        match candidates(window, largest) {
            Candidates::One(value) if admits(&value) => self.push_value(value, link, true, filters),
            Candidates::None | Candidates::One(_) => {}
            Candidates::Several(window)
                if filters.by_divisor.is_some_and(|spans| !spans.may_meet(junction, window, largest)) =>
            {
                self.note(Event::RefusedByDivisor);
            }
            Candidates::Several(window) => self.stack.push(State { need: Need::Within(window), link }),
        }
    }

    /// Takes one value off the state at `index`, which is the top one and needs one of a list.
    pub(super) fn try_next_listed(&mut self, index: usize, filters: &Filters) {
        let State { need: Need::Listed(places), link } = &mut self.stack[index] else { return };
        let (link, junction) = (*link, self.batch.bounds.junction(link.node, link.bag));
        let place = if link.side == Side::High { places.next_back() } else { places.next() };
        let Some((place, table)) = place.zip(filters.tables.and_then(|tables| tables.get(junction))) else {
            return drop(self.stack.pop());
        };
        let entry = table.0[place as usize];
        if self.finishes_as_wanted(&entry.value(), link) {
            self.push_checked(entry.value(), Some(entry), link);
        }
    }

    /// Sorts the states from `first` on by how far to `side` of `window` their moves might reach.
    fn put_most_promising_last(&mut self, first: usize, window: Span, side: Side, filters: &Filters) {
        let batch = self.batch;
        let promise = |State { need, link }: &State| {
            let table = || filters.tables?.get(batch.bounds.junction(link.node, link.bag));
            let listed = |place: u32| table().map_or(0.0, |table| table.0[place as usize].value().near());
            let before = match need {
                Need::Exactly(value) => Span::point(value.near()),
                Need::Within(window) => *window,
                Need::Listed(places) => Span { low: listed(places.start), high: listed(places.end - 1) },
                Need::Nothing => window,
            };
            let tile = batch.puzzle.tile(link.tile);
            let after = match link.op {
                op if op.is_bitwise() => Wholes::cut_from(before, 0.0).after(op, tile.whole).span(),
                op => before.after(op, tile.near),
            };
            // Single precision, so that the padding breaks no ties.
            let Span { low, high } = after.meet(window);
            ordered_float::OrderedFloat(if side == Side::High { high } else { -low } as f32)
        };
        self.work += WINDOW_WORK * (self.stack.len() - first) as u64;
        self.stack[first..].sort_by_cached_key(promise);
    }

    /// Drops the exact needs from `first` on whose denominator is above that of `after`, and puts the smallest last.
    fn keep_likeliest(&mut self, first: usize, after: &Number) {
        let mut states = self.stack.split_off(first);
        states
            .retain(|state| !matches!(&state.need, Need::Exactly(value) if value.denominator() > after.denominator()));
        let size = |state: &State| if let Need::Exactly(value) = &state.need { value.near().abs() } else { f64::MAX };
        states.sort_by(|a, b| size(b).total_cmp(&size(a)));
        self.stack.append(&mut states);
    }
}

/// Where undoing `op` along an edge leads, if the bag has one.
#[inline(always)]
fn step(batch: &Batch, from: Link, Edge { tile, to }: Edge, op: Op) -> Option<Link> {
    let bag = batch.bags.get(from.bag).without(op)?;
    Some(Link { node: to, bag, op, tile, side: from.side.before(op, batch.puzzle.tile(tile).near) })
}
