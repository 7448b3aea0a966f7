//! Tighter bounds for fractions.
//!
//! A value whose denominator is a multiple of 7 has been divided by 7, and not multiplied by 7 since, so it is far
//! smaller than the plain bounds allow. This table has a span for each small divisor of a denominator. It costs some
//! ten times the plain bounds, so a descent builds it only once it has spent that much.

use combinatory_core::Op;

use super::bags::{ARITHMETIC, Bag};
use super::batch::Batch;
use super::bounds::{Bounds, SPAN_WORK, Span};
use super::graph::NodeId;
use super::number::{Tile, gcd};
use crate::Stop;
use crate::budget::pausable::{Lease, PausableMeter};

/// The divisors in the table are the smallest possible ones, up to this many. Two divisions by digits make 36.
const MAX_DIVISORS: usize = 64;
/// And they are under this.
const DIVISOR_LIMIT: usize = 256;
/// The most spans in a table: 64 MiB. A batch with more bounds gets fewer divisors.
const MAX_SPANS: usize = 1 << 22;
/// An index past the end of every row, where no value is.
const NO_VALUE: u8 = u8::MAX;
/// The work of finding the sources of one divisor under one tile.
const SOURCE_WORK: u64 = 100;

#[derive(Debug)]
pub(super) struct Fractions<'a> {
    /// Ascending from 1.
    divisors: Vec<u64>,
    /// Every possible denominator up to this is one of them.
    listed_to: u64,
    /// For each small number, the index of the largest of `divisors` that divides it.
    indices: [u8; DIVISOR_LIMIT],
    /// For each letter and divisor, and each of [`ARITHMETIC`]: the index of a divisor that the denominator before the
    /// move must have, for the one after it to have this one.
    sources: Vec<[u8; 4]>,
    /// For each span of the plain bounds, where its row of spans by divisor begins. One more ends the last.
    rows: Vec<u32>,
    spans: Vec<Span>,
    lease: Lease<'a>,
}

impl<'a> Fractions<'a> {
    /// `None` if the batch has no fractions to speak of, or there is no memory to spare.
    pub async fn new(batch: &Batch<'_>, bounds: &Bounds<'_>, pace: &'a PausableMeter) -> Result<Option<Self>, Stop> {
        let Batch { puzzle, graph, .. } = batch;
        let is_possible = |divisor| bounds.denominators.admits(graph.root(), puzzle.bags.full.left, Some(divisor));
        let mut possible = (1..DIVISOR_LIMIT as u64).filter(|&divisor| is_possible(divisor));
        let divisors: Vec<u64> = possible.by_ref().take(MAX_DIVISORS.min(MAX_SPANS / bounds.len())).collect();
        let listed_to = possible.next().unwrap_or(DIVISOR_LIMIT as u64) - 1;
        if divisors.len() < 2 {
            return Ok(None);
        }
        let index = |number: usize| divisors.iter().rposition(|&divisor| (number as u64).is_multiple_of(divisor));
        let indices = std::array::from_fn(|number| index(number).unwrap_or(0) as u8);
        let (sources, rows, spans) = (Vec::new(), vec![0], Vec::new());
        let mut table = Self { divisors, listed_to, indices, sources, rows, spans, lease: Lease::new(&pace.meter) };

        let (mut tiles, mut nodes) = (puzzle.tiles.iter(), 0..=graph.root());
        let step = || match tiles.next() {
            Some(tile) => table.add_sources(tile, is_possible).map(Some),
            None => nodes.next().map(|node| table.add_rows(batch, bounds, node)).transpose(),
        };
        match pace.repeat(step).await {
            Err(Stop::Memory) => Ok(None),
            built => built.map(|()| Some(table)),
        }
    }

    /// The span of the values here that have this denominator, and of some others.
    #[inline]
    pub fn span(&self, bounds: &Bounds, node: NodeId, bag: Bag, denominator: u64) -> Span {
        let index =
            usize::try_from(denominator).ok().and_then(|small| self.indices.get(small)).map_or(0, |&index| index);
        self.row(bounds.index(node, bag)).get(usize::from(index)).copied().unwrap_or(Span::EMPTY)
    }

    /// False only if no value here lies in `window`.
    pub fn may_meet(&self, bounds: &Bounds, node: NodeId, bag: Bag, window: Span) -> bool {
        let is_all_listed =
            bounds.denominators.largest(node, bag.left).is_some_and(|largest| largest <= self.listed_to);
        let holds_a_multiple = |(span, &divisor): (&Span, &u64)| {
            let (low, high) = (span.low.max(window.low), span.high.min(window.high));
            low <= high && low * divisor as f64 <= (high * divisor as f64).floor()
        };
        !is_all_listed || self.row(bounds.index(node, bag)).iter().zip(&self.divisors).any(holds_a_multiple)
    }

    #[inline]
    fn row(&self, index: usize) -> &[Span] {
        &self.spans[self.rows[index] as usize..self.rows[index + 1] as usize]
    }

    fn add_sources(&mut self, tile: &Tile, is_possible: impl Fn(u64) -> bool) -> Result<u64, Stop> {
        self.lease.reserve(&mut self.sources, self.divisors.len())?;
        for &divisor in &self.divisors {
            self.sources.push(ARITHMETIC.map(|op| match needed_before(divisor, op, tile) {
                needed if !is_possible(needed) => NO_VALUE,
                needed if needed < DIVISOR_LIMIT as u64 => self.indices[needed as usize],
                _ => 0,
            }));
        }
        Ok(SOURCE_WORK * self.divisors.len() as u64)
    }

    /// Adds a row for each bag of a node, and returns the work that it took.
    fn add_rows(&mut self, Batch { puzzle, graph, .. }: &Batch, bounds: &Bounds, node: NodeId) -> Result<u64, Stop> {
        let (depth, edges, player) = (graph.node(node).depth.into(), graph.edges_of(node), puzzle.game.value());
        let (mut row, mut work) = ([Span::EMPTY; MAX_DIVISORS], 0);
        for (&bag, successors) in bounds.layers.bags(depth).iter().zip(bounds.layers.layer(depth)) {
            let largest = bounds.denominators.largest(node, bag.left).unwrap_or(u64::MAX);
            let row = &mut row[..self.divisors.partition_point(|&divisor| divisor <= largest)];
            row.fill(Span::EMPTY);
            if graph.node(node).weight > 0 {
                let has = |divisor: u64| player.denominator() % i128::from(divisor) == 0;
                let spans = row.iter_mut().zip(&self.divisors).filter(|&(_, &divisor)| has(divisor));
                spans.for_each(|(span, _)| *span = Span::point(player.to_f64()));
            }
            let mut tile_size = 0.0_f64;
            for edge in edges {
                let tile = puzzle.tiles[usize::from(edge.letter)].near;
                let sources = &self.sources[usize::from(edge.letter) * self.divisors.len()..];
                tile_size = tile_size.max(tile.abs());
                for op in ARITHMETIC {
                    let Some(rank) = successors[op as usize] else { continue };
                    let before = self.row(bounds.first_index(edge.to) + usize::from(rank));
                    for (span, source) in row.iter_mut().zip(sources) {
                        if let Some(source) =
                            before.get(usize::from(source[op as usize])).filter(|span| !span.is_empty())
                        {
                            *span = span.join(source.after(op, tile));
                        }
                    }
                }
            }
            work += SPAN_WORK * ((edges.len() + 1) * (row.len() + 1)) as u64;
            let used = row.iter().rposition(|span| !span.is_empty()).map_or(0, |last| last + 1);
            self.lease.reserve(&mut self.spans, used)?;
            self.lease.reserve(&mut self.rows, 1)?;
            self.spans.extend(row[..used].iter().map(|span| span.padded(tile_size)));
            self.rows.push(self.spans.len() as u32);
        }
        Ok(work)
    }
}

/// A number that must divide the denominator before a move, for `divisor` to divide the one after it.
fn needed_before(divisor: u64, op: Op, tile: &Tile) -> u64 {
    // The start may be a hole, which has a letter although no move enters it.
    let Some((top, bottom)) = tile.parts.filter(|&(top, _)| top != 0) else { return 1 };
    let (top, bottom) = (u64::from(top.unsigned_abs()), u64::from(bottom.unsigned_abs()));
    let (mut cancelled, supplied) = match op {
        Op::Multiply => (top, bottom),
        Op::Divide => (bottom, top),
        _ => (1, bottom),
    };
    // A prime that is still needed must also outlast each of its copies that the move cancels.
    let mut needed = divisor / gcd(divisor, supplied);
    while let common @ 2.. = gcd(cancelled, needed) {
        (cancelled, needed) = (cancelled / common, needed * common);
    }
    needed
}

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Game, Level, Value};

    use super::super::batch::FULL_SIZE;
    use super::super::graph::Weights;
    use super::super::paths::Paths;
    use super::*;
    use crate::budget::pausable::run_to_end;
    use crate::routes::Puzzle;
    use crate::{Options, values};

    #[test]
    fn the_spans_hold_every_reachable_value_and_refuse_others() {
        for grid in ["7 2 9; 6 8 1; 4 3 5", "-7 12 9; 6 -8 -1; 14 3 25", "0.5 3 -1.25; 7 0.2 6; 1.5 9 4"] {
            for (ops, start) in [("+-**//", 0), ("+*///", 1), ("++*/", 2)] {
                let rows = grid.split(';').map(|row| row.split_whitespace().map(|tile| tile.parse::<Value>().unwrap()));
                let board = Board::from_rows(rows).unwrap();
                let level = Level::new(board, Cell::new(start, 0), Op::parse_list(ops).unwrap()).unwrap();
                let (puzzle, pace) = (Puzzle::new(Game::new(&level)), PausableMeter::new(&Options::new()));
                let mut paths = Paths::new(&puzzle, puzzle.reach.lengths(), None);
                let batch = run_to_end(Batch::gather(&puzzle, &mut paths, Weights::Presence, FULL_SIZE, &pace));
                let batch = batch.unwrap().unwrap();
                let (bounds, root) = (batch.bounds.as_ref().unwrap(), batch.graph.root());
                let fractions = run_to_end(Fractions::new(&batch, bounds, &pace)).unwrap().unwrap();
                let span = |denominator| fractions.span(bounds, root, puzzle.bags.full, denominator);

                for value in values(&level, &Options::new()).unwrap().iter() {
                    let Span { low, high } = span(value.denominator() as u64);
                    assert!((low..=high).contains(&value.to_f64()), "{value} on {grid} with {ops}");
                }
                assert!(
                    fractions.divisors.iter().any(|&divisor| span(divisor).high < span(1).high),
                    "{grid} with {ops}"
                );
            }
        }
    }

    #[test]
    fn what_is_needed_before_a_move_is_always_there() {
        let tiles = "1 2 -6 9 12 0.5 -0.75 2.4".split(' ').map(|text| text.parse::<Value>().unwrap());
        for (tile, op) in tiles.flat_map(|tile| ARITHMETIC.map(|op| (tile, op))) {
            for before in (1..=12).flat_map(|top| (1..=72).filter_map(move |bottom| Value::new(top, bottom))) {
                let after = op.apply(before, tile).unwrap().denominator() as u64;
                for divisor in (1..=after).filter(|&divisor| after.is_multiple_of(divisor)) {
                    let needed = needed_before(divisor, op, &tile.into());
                    assert!((before.denominator() as u64).is_multiple_of(needed), "{before} {op} {tile}, {divisor}");
                }
            }
        }
        assert_eq!(needed_before(2, Op::Multiply, &Value::from(12).into()), 8);
        assert_eq!(needed_before(3, Op::Multiply, &Value::ZERO.into()), 1);
    }
}
