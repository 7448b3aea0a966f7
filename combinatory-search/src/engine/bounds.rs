//! Which values could stand just before an ending.
//!
//! `+ - * /` by a fixed tile are monotone, so the extremes before an ending follow from the extremes one tile earlier.
//! They are kept in doubles and rounded outwards: they may admit a value that is not there, but never refuse one that is.

use combinatory_core::{Op, Value};

use super::bags::{ARITHMETIC, Bag, Layers};
use super::denominators::Denominators;
use super::graph::{Edge, Graph, NodeId};
use super::pace::{Lease, Pace};
use super::puzzle::Puzzle;
use crate::Stop;

/// The relative padding of a bound: several times what one operation and the rounding of its tile can lose.
const PADDING: f64 = 8.0 * f64::EPSILON;
/// The work of carrying one bag's span along one edge.
const SPAN_WORK: u64 = 6;
/// The work of an edge apart from its spans, which is mostly a greatest common divisor.
const EDGE_WORK: u64 = 30;

/// A closed range of numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    fn point(at: f64) -> Self {
        Self { low: at, high: at }
    }

    /// The image under a move, not yet padded.
    #[inline]
    pub fn after(self, op: Op, tile: f64) -> Self {
        let (low, high) = (op.apply_f64(self.low, tile), op.apply_f64(self.high, tile));
        if low <= high { Self { low, high } } else { Self { low: high, high: low } }
    }

    #[inline]
    fn join(self, other: Self) -> Self {
        // No bound is ever NaN, so these need not pay for the care that `f64::min` takes.
        Self {
            low: if other.low < self.low { other.low } else { self.low },
            high: if other.high > self.high { other.high } else { self.high },
        }
    }

    /// Widens it by the rounding error of one move with a tile of up to this size.
    #[inline]
    pub fn padded(self, tile_size: f64) -> Self {
        // A bound that overflowed inwards comes back to a finite number, so that padding it cannot give NaN.
        let Self { low, high } = self.join(Self { low: f64::MAX, high: f64::MIN });
        let pad = |bound: f64| (bound.abs() + tile_size) * PADDING;
        Self { low: low - pad(low), high: high + pad(high) }
    }
}

/// For each node of a backward graph and each bag left on reaching it, the span of the values that some beginning
/// gives with operations from that bag.
#[derive(Debug)]
pub(super) struct Bounds<'a> {
    layers: &'a Layers,
    /// The nearest double to each letter's tile.
    pub tiles: Vec<f64>,
    pub denominators: Denominators,
    /// Where each node's spans begin.
    rows: Vec<u32>,
    spans: Vec<Span>,
    _lease: Lease<'a>,
}

impl<'a> Bounds<'a> {
    pub async fn new(puzzle: &Puzzle, layers: &'a Layers, graph: &Graph<'_>, pace: &'a Pace) -> Result<Self, Stop> {
        let span_count = graph.nodes.iter().map(|node| layers.layer(node.depth.into()).len()).sum::<usize>();
        let mut lease = Lease::new(&pace.meter);
        lease
            .grow(span_count * size_of::<Span>() + graph.nodes.len() * (size_of::<u32>() + Denominators::NODE_BYTES))?;
        let mut bounds = Self {
            layers,
            tiles: puzzle.tiles.iter().map(|tile| tile.to_f64()).collect(),
            denominators: Denominators::new(puzzle, graph.nodes.len()),
            rows: Vec::with_capacity(graph.nodes.len()),
            spans: Vec::with_capacity(span_count),
            _lease: lease,
        };
        let (mut nodes, start) = (0..=graph.root(), puzzle.game.value().to_f64());
        pace.repeat(|| {
            Ok(nodes.next().map(|node| {
                bounds.denominators.add_node(graph.edges_of(node), &puzzle.tiles);
                bounds.add_row(graph, node, start)
            }))
        })
        .await?;
        Ok(bounds)
    }

    /// Returns the work that it took.
    fn add_row(&mut self, graph: &Graph, node: NodeId, start: f64) -> u64 {
        let (layer, edges) = (self.layers.layer(graph.node(node).depth.into()), graph.edges_of(node));
        let first = self.spans.len();
        self.rows.push(first as u32);
        self.spans
            .resize(first + layer.len(), if graph.node(node).weight > 0 { Span::point(start) } else { Span::EMPTY });
        let (earlier, row) = self.spans.split_at_mut(first);
        let mut tile_size = 0.0_f64;
        for &Edge { letter, to } in edges {
            let (tile, before) = (self.tiles[usize::from(letter)], &earlier[self.rows[to as usize] as usize..]);
            tile_size = tile_size.max(tile.abs());
            for (span, successors) in row.iter_mut().zip(layer) {
                for (op, rank) in ARITHMETIC.into_iter().zip(successors) {
                    if let Some(rank) = *rank {
                        *span = span.join(before[usize::from(rank)].after(op, tile));
                    }
                }
            }
        }
        row.iter_mut().for_each(|span| *span = span.padded(tile_size));
        (edges.len() as u64 + 1) * (EDGE_WORK + SPAN_WORK * layer.len() as u64)
    }

    #[inline]
    pub fn span(&self, node: NodeId, bag: Bag) -> Span {
        self.spans[self.rows[node as usize] as usize + self.layers.rank(bag)]
    }

    /// False only if no beginning gives this value.
    #[inline]
    pub fn admits(&self, node: NodeId, bag: Bag, value: Value) -> bool {
        let (Span { low, high }, near) = (self.span(node, bag), value.to_f64());
        low <= near && near <= high && self.denominators.admits(node, bag.left, value.denominator())
    }

    /// True only if every value here fits a [`Value`].
    pub fn all_fit(&self, node: NodeId, bag: Bag) -> bool {
        let Span { low, high } = self.span(node, bag);
        let size = low.abs().max(high.abs()).max(1.0);
        self.denominators
            .largest(node, bag.left)
            .is_some_and(|largest| size * (largest as f64) < i128::MAX as f64 / 2.0)
    }
}

/// The operation that undoes one of `+ - * /`.
#[inline]
pub(super) fn inverse(op: Op) -> Op {
    match op {
        Op::Add => Op::Subtract,
        Op::Subtract => Op::Add,
        Op::Multiply => Op::Divide,
        Op::Divide => Op::Multiply,
        _ => unreachable!("{op} cannot be undone"),
    }
}
