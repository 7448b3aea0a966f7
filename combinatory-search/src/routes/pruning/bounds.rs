//! The span of the values at each junction.
//!
//! `+ - * /` by a fixed tile are monotone, and bitwise moves have bounds, so the span at a junction follows from those
//! one move earlier. The floor and the ceiling clip it.

use combinatory_core::Op;

use super::denominators::{Denominators, margin};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::bags::{ARITHMETIC, Bag, BagId, Bags};
use crate::routes::bitwise::Wholes;
use crate::routes::endings::{Graph, NodeId};
use crate::routes::puzzle::Puzzle;
use crate::routes::span::Span;

/// The work of carrying one bag's span along one edge: for `+ - * /` together, and for each bitwise operation.
pub(super) const SPAN_WORK: u64 = 6;
const BITWISE_WORK: u64 = 3;
/// The work of one product of divisors, which is mostly two greatest common divisors.
const PRODUCT_WORK: u64 = 40;

/// A node and a bag, as a place among them all. Each node has a row, with a place for each bag of its depth.
pub(crate) type Junction = usize;

#[derive(Debug)]
pub(crate) struct Bounds<'a> {
    pub denominators: Denominators<'a>,
    /// For each node, what to add to a bag's number to get its junction. It wraps.
    offsets: Held<'a, u32>,
    spans: Held<'a, Span>,
    /// The work that they took.
    pub work: u64,
}

impl<'a> Bounds<'a> {
    pub async fn new(
        puzzle: &Puzzle,
        bags: &Bags<'_>,
        graph: &Graph<'_>,
        pace: &'a PausableMeter,
    ) -> Result<Self, Stop> {
        let mut bounds = Self {
            denominators: Denominators::new(puzzle, graph.nodes().len(), &pace.meter)?,
            offsets: Held::with_capacity(&pace.meter, graph.nodes().len())?,
            spans: Held::with_capacity(&pace.meter, graph.junctions(bags) as usize)?,
            work: 0,
        };
        let mut nodes = graph.nodes();
        pace.repeat(|| {
            let Some(node) = nodes.next() else { return Ok(None) };
            let products = bounds.denominators.add_node(graph.edges_of(node), &puzzle.tiles)?;
            let work = PRODUCT_WORK * products as u64 + bounds.add_row(puzzle, bags, graph, node)?;
            bounds.work += work;
            Ok(Some(work))
        })
        .await?;
        Ok(bounds)
    }

    /// Returns the work that it took.
    fn add_row(&mut self, puzzle: &Puzzle, bags: &Bags, graph: &Graph, node: NodeId) -> Result<u64, Stop> {
        let depth = graph.node(node).depth.into();
        let edges = graph.edges_of(node);
        let first = self.spans.len();
        let layer = bags.layer(depth);
        self.offsets.push((first as u32).wrapping_sub(bags.ids(depth).start))?;
        self.spans.resize(first + layer.len(), Span::EMPTY)?;
        let (earlier, row) = self.spans.split_at_mut(first);
        let mut tile_size = 0.0_f64;
        for edge in edges {
            let tile = puzzle.tile(edge.tile);
            let offset = self.offsets[edge.to as usize];
            let before = |bag: &Bag, op| Some(earlier[offset.wrapping_add(bag.without(op)?) as usize]);
            tile_size = tile_size.max(tile.near.abs());
            for (span, bag) in row.iter_mut().zip(layer) {
                let join = |span: Span, op| before(bag, op).map_or(span, |from| span.join(from.after(op, tile.near)));
                *span = ARITHMETIC.into_iter().fold(*span, join);
            }
            for &op in &puzzle.bitwise {
                let margin = margin(self.denominators.largest(edge.to, puzzle.game.bag()));
                for (span, bag) in row.iter_mut().zip(layer) {
                    *span =
                        before(bag, op).map_or(*span, |from| span.join(after_bitwise(from, op, tile.whole, margin)));
                }
            }
        }
        // The rules judge what a move gives, and so not the player's own value.
        let start = if graph.node(node).weight > 0 { Span::around(puzzle.start.near()) } else { Span::EMPTY };
        for span in row {
            let legal = span.padded(tile_size).meet(puzzle.limits);
            *span = if legal.is_empty() { start } else { legal.join(start) };
        }
        let span_work = SPAN_WORK + BITWISE_WORK * puzzle.bitwise.len() as u64;
        Ok((edges.len() as u64 + 1) * span_work * (layer.len() as u64 + 1))
    }

    /// How many junctions there are.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    pub fn junction(&self, node: NodeId, bag: BagId) -> Junction {
        self.offsets[node as usize].wrapping_add(bag) as usize
    }

    #[inline(always)]
    pub fn span(&self, junction: Junction) -> Span {
        self.spans[junction]
    }
}

#[inline]
fn after_bitwise(span: Span, op: Op, tile: i32, margin: f64) -> Span {
    let sources = Wholes::cut_from(span, margin);
    if sources.is_empty() { Span::EMPTY } else { sources.after(op, tile).span() }
}
