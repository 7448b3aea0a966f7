//! Tighter bounds for fractions.
//!
//! A value whose denominator is a multiple of 7 has been divided by 7, and not multiplied by 7 since, so it is far
//! smaller than the plain bounds allow. This table has a span for each small divisor of a denominator. It costs some
//! ten times the plain bounds, so a descent builds it only once it has spent that much.

use combinatory_core::Op;
use num_integer::gcd;

use super::bounds::{Junction, SPAN_WORK};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::bags::ARITHMETIC;
use crate::routes::endings::{Batch, NodeId};
use crate::routes::number::{Number, Tile};
use crate::routes::span::Span;

/// The divisors in the table are the smallest possible ones, up to this many. Two divisions by digits make 36.
const MAX_DIVISORS: usize = 64;
/// And they are under this.
const DIVISOR_LIMIT: usize = 256;
/// The most spans in a table: 128 MiB. A batch with more bounds gets fewer divisors.
const MAX_SPANS: usize = 1 << 23;
/// An index past the end of every row, where no value is.
const NO_VALUE: u8 = u8::MAX;
/// The work of finding the sources of one divisor under one tile.
const SOURCE_WORK: u64 = 100;

#[derive(Debug)]
pub(crate) struct SpansByDivisor<'a> {
    /// Ascending from 1.
    divisors: Vec<u64>,
    /// Every possible denominator up to this is one of them.
    listed_to: u64,
    /// For each small number, the index of the largest of `divisors` that divides it.
    indices: [u8; DIVISOR_LIMIT],
    /// For each tile and divisor, and each of [`ARITHMETIC`]: the index of a divisor that the denominator before the
    /// move must have, for the one after it to have this one.
    sources: Held<'a, [u8; 4]>,
    /// For each junction, where its row of spans by divisor begins. One more ends the last.
    rows: Held<'a, u32>,
    spans: Held<'a, Span>,
}

impl<'a> SpansByDivisor<'a> {
    /// `None` if the batch has no fractions to speak of.
    pub async fn new(batch: &Batch<'_>, pace: &'a PausableMeter) -> Result<Option<Self>, Stop> {
        let Batch { puzzle, graph, bounds, .. } = batch;
        let is_possible = |divisor| bounds.denominators.admits(graph.root(), puzzle.game.bag(), Some(divisor));
        let mut possible = (1..DIVISOR_LIMIT as u64).filter(|&divisor| is_possible(divisor));
        let divisors: Vec<u64> = possible.by_ref().take(MAX_DIVISORS.min(MAX_SPANS / bounds.len())).collect();
        let listed_to = possible.next().unwrap_or(DIVISOR_LIMIT as u64) - 1;
        if divisors.len() < 2 {
            return Ok(None);
        }
        let index = |number: usize| divisors.iter().rposition(|&divisor| (number as u64).is_multiple_of(divisor));
        let indices = std::array::from_fn(|number| index(number).unwrap_or(0) as u8);
        let sources = Held::new(&pace.meter);
        let rows = Held::filled(&pace.meter, 1, 0)?;
        let spans = Held::new(&pace.meter);
        let mut table = Self { divisors, listed_to, indices, sources, rows, spans };

        let mut tiles = puzzle.tiles.iter();
        let mut nodes = graph.nodes();
        pace.repeat(|| match tiles.next() {
            Some(tile) => table.add_sources(tile, is_possible).map(Some),
            None => nodes.next().map(|node| table.add_rows(batch, node)).transpose(),
        })
        .await?;
        Ok(Some(table))
    }

    /// False only if the value is not here.
    #[inline]
    pub fn admits(&self, junction: Junction, value: &Number) -> bool {
        value.denominator().is_none_or(|denominator| self.span(junction, denominator).may_contain(value.near()))
    }

    /// False only if no value here lies in `window`, given the largest denominator here.
    #[inline]
    pub fn may_meet(&self, junction: Junction, window: Span, largest: Option<u64>) -> bool {
        let window = window.padded(0.0);
        let holds_a_multiple = |(span, &divisor): (&Span, &u64)| {
            let Span { low, high } = span.meet(window);
            low <= high && low * divisor as f64 <= (high * divisor as f64).floor()
        };
        largest.is_none_or(|largest| largest > self.listed_to)
            || self.row(junction).iter().zip(&self.divisors).any(holds_a_multiple)
    }

    /// The span of the values here that have this denominator, and of some others.
    #[inline]
    fn span(&self, junction: Junction, denominator: u64) -> Span {
        let index =
            usize::try_from(denominator).ok().and_then(|small| self.indices.get(small)).map_or(0, |&index| index);
        self.row(junction).get(usize::from(index)).copied().unwrap_or(Span::EMPTY)
    }

    #[inline]
    fn row(&self, index: usize) -> &[Span] {
        &self.spans[self.rows[index] as usize..self.rows[index + 1] as usize]
    }

    fn add_sources(&mut self, tile: &Tile, is_possible: impl Fn(u64) -> bool) -> Result<u64, Stop> {
        for &divisor in &self.divisors {
            self.sources.push(ARITHMETIC.map(|op| match needed_before(divisor, op, tile) {
                needed if !is_possible(needed) => NO_VALUE,
                needed if needed < DIVISOR_LIMIT as u64 => self.indices[needed as usize],
                _ => 0,
            }))?;
        }
        Ok(SOURCE_WORK * self.divisors.len() as u64)
    }

    /// Adds a row for each bag of a node, and returns the work that it took.
    fn add_rows(&mut self, Batch { puzzle, bags, graph, bounds, .. }: &Batch, node: NodeId) -> Result<u64, Stop> {
        let depth = graph.node(node).depth.into();
        let edges = graph.edges_of(node);
        let player = puzzle.game.value();
        let (mut row, mut work) = ([Span::EMPTY; MAX_DIVISORS], 0);
        for (id, bag) in bags.ids(depth).zip(bags.layer(depth)) {
            let largest = bounds.denominators.largest(node, bag.left).unwrap_or(u64::MAX);
            let row = &mut row[..self.divisors.partition_point(|&divisor| divisor <= largest)];
            row.fill(Span::EMPTY);
            if graph.node(node).weight > 0 {
                for (span, &divisor) in row.iter_mut().zip(&self.divisors) {
                    if player.denominator() % i128::from(divisor) == 0 {
                        *span = Span::point(player.to_f64());
                    }
                }
            }
            let mut tile_size = 0.0_f64;
            for edge in edges {
                let tile = puzzle.tiles[usize::from(edge.tile)].near;
                let sources = &self.sources[usize::from(edge.tile) * self.divisors.len()..];
                tile_size = tile_size.max(tile.abs());
                let before = |op| bag.without(op).map_or(&[][..], |left| self.row(bounds.junction(edge.to, left)));
                // Spelt out so that each is compiled for its own operation. The padding covers one more rounding.
                if matches!(puzzle.tile(edge.tile).parts, Some((_, 1))) {
                    shift(row, before(Op::Add), tile);
                    shift(row, before(Op::Subtract), -tile);
                } else {
                    carry(row, before(Op::Add), sources, Op::Add, |span| span.after(Op::Add, tile));
                    carry(row, before(Op::Subtract), sources, Op::Subtract, |span| span.after(Op::Subtract, tile));
                }
                carry(row, before(Op::Multiply), sources, Op::Multiply, |span| span.after(Op::Multiply, tile));
                let reciprocal = tile.recip();
                carry(row, before(Op::Divide), sources, Op::Divide, |span| span.after(Op::Multiply, reciprocal));
            }
            work += SPAN_WORK * ((edges.len() + 1) * (row.len() + 1)) as u64;
            // Every value has the divisor 1, those of bitwise moves too.
            let plain = bounds.span(bounds.junction(node, id));
            for span in row.iter_mut() {
                *span = span.padded(tile_size);
            }
            row[0] = plain;
            let used = row.iter().rposition(|span| !span.is_empty()).map_or(0, |last| last + 1);
            self.spans.extend_from_slice(&row[..used])?;
            self.rows.push(self.spans.len() as u32)?;
        }
        Ok(work)
    }
}

/// Joins to each span of a row the image of its source under a move.
#[inline(always)]
fn carry(row: &mut [Span], before: &[Span], sources: &[[u8; 4]], op: Op, image: impl Fn(Span) -> Span) {
    if before.is_empty() {
        return;
    }
    for (span, source) in row.iter_mut().zip(sources) {
        if let Some(&source) = before.get(usize::from(source[op as usize])) {
            *span = span.join(image(source));
        }
    }
}

/// Likewise for adding a whole number, which changes no denominator.
#[inline(always)]
fn shift(row: &mut [Span], before: &[Span], by: f64) {
    for (span, source) in row.iter_mut().zip(before) {
        *span = span.join(source.after(Op::Add, by));
    }
}

/// A number that must divide the denominator before a move, for `divisor` to divide the one after it.
fn needed_before(divisor: u64, op: Op, tile: &Tile) -> u64 {
    // The start may be a hole, which is among the tiles although no move enters it.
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
        cancelled /= common;
        needed *= common;
    }
    needed
}

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Game, Level, Value};

    use super::*;
    use crate::Options;
    use crate::budget::pausable::run_to_end;
    use crate::routes::Puzzle;
    use crate::routes::bags::Bags;
    use crate::routes::endings::{FULL_SIZE, Paths, Weights};

    fn reachable(game: &mut Game, values: &mut Vec<Value>) {
        for next in game.moves().collect::<Vec<_>>() {
            game.play(next).unwrap();
            values.push(game.value());
            reachable(game, values);
            game.undo();
        }
    }

    #[test]
    fn the_spans_hold_every_reachable_value_and_refuse_others() {
        for grid in ["7 2 9; 6 8 1; 4 3 5", "-7 12 9; 6 -8 -1; 14 3 25", "0.5 3 -1.25; 7 0.2 6; 1.5 9 4"] {
            for (ops, start) in [("+-**//", 0), ("+*///", 1), ("++*/", 2)] {
                let rows = grid.split(';').map(|row| row.split_whitespace().map(|tile| tile.parse::<Value>().unwrap()));
                let board = Board::from_rows(rows).unwrap();
                let level = Level::new(board, Cell::new(start, 0), Op::parse_list(ops).unwrap()).unwrap();
                let puzzle = Puzzle::new(Game::new(&level));
                let pace = PausableMeter::new(&Options::new());
                let mut bags = Bags::new(level.bag(), &pace).unwrap();
                assert!(run_to_end(bags.extend_to(level.ops().len(), &pace)).unwrap());
                let mut paths = Paths::new(&puzzle, puzzle.reach.lengths(), None);
                let batch = run_to_end(Batch::of_paths(&mut paths, &bags, Weights::Presence, FULL_SIZE, &pace));
                let batch = batch.unwrap().unwrap();
                let fractions = run_to_end(SpansByDivisor::new(&batch, &pace)).unwrap().unwrap();
                let root = batch.bounds.junction(batch.graph.root(), Bags::FULL);
                let span = |denominator| fractions.span(root, denominator);

                let mut values = Vec::new();
                reachable(&mut Game::new(&level), &mut values);
                for value in values {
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
