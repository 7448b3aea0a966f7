//! Which values could stand just before an ending.
//!
//! `+ - * /` by a fixed tile are monotone, so the extremes before an ending follow from the extremes one tile earlier.
//! They are kept in doubles and rounded outwards: they may admit a value that is not there, but never refuse one that is.

use combinatory_core::Op;

use super::bags::{ARITHMETIC, Bag, Layers};
use super::denominators::Denominators;
use super::graph::{Edge, Graph, NodeId};
use super::number::Tile;
use super::puzzle::Puzzle;
use crate::Stop;
use crate::budget::pausable::{Lease, PausableMeter};

/// The relative padding of a bound: several times what one operation and the rounding of its tile can lose.
const PADDING: f64 = 8.0 * f64::EPSILON;
/// The work of carrying one bag's span along one edge.
pub(super) const SPAN_WORK: u64 = 6;
/// The work of one product of divisors, which is mostly two greatest common divisors.
const PRODUCT_WORK: u64 = 40;

/// A closed range of numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    pub fn point(at: f64) -> Self {
        Self { low: at, high: at }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The image of a span that is not empty under a move, not yet padded.
    #[inline]
    pub fn after(self, op: Op, tile: f64) -> Self {
        let (low, high) = (op.apply_f64(self.low, tile), op.apply_f64(self.high, tile));
        if low <= high { Self { low, high } } else { Self { low: high, high: low } }
    }

    /// False only if the exact result of `value OP tile` lies outside, given doubles that are near to the two.
    #[inline(always)]
    pub fn may_hold(self, value: f64, op: Op, tile: f64) -> bool {
        let result = op.apply_f64(value, tile);
        let error =
            PADDING * if matches!(op, Op::Add | Op::Subtract) { value.abs() + tile.abs() } else { result.abs() };
        (self.low <= result + error) & (result - error <= self.high)
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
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
    pub layers: &'a Layers,
    pub denominators: Denominators,
    /// Where each node's spans begin.
    rows: Vec<u32>,
    spans: Vec<Span>,
    _lease: Lease<'a>,
}

impl<'a> Bounds<'a> {
    pub async fn new(
        puzzle: &Puzzle,
        layers: &'a Layers,
        graph: &Graph<'_>,
        pace: &'a PausableMeter,
    ) -> Result<Self, Stop> {
        let span_count = graph.nodes.iter().map(|node| layers.layer(node.depth.into()).len()).sum::<usize>();
        let mut lease = Lease::new(&pace.meter);
        lease.grow(span_count * size_of::<Span>() + graph.nodes.len() * size_of::<u32>())?;
        lease.grow(Denominators::bytes(puzzle, graph.nodes.len()))?;
        let mut bounds = Self {
            layers,
            denominators: Denominators::new(puzzle, graph.nodes.len()),
            rows: Vec::with_capacity(graph.nodes.len()),
            spans: Vec::with_capacity(span_count),
            _lease: lease,
        };
        let (mut nodes, start) = (0..=graph.root(), puzzle.game.value().to_f64());
        pace.repeat(|| {
            Ok(nodes.next().map(|node| {
                let products = bounds.denominators.add_node(graph.edges_of(node), &puzzle.tiles);
                PRODUCT_WORK * products as u64 + bounds.add_row(graph, &puzzle.tiles, node, start)
            }))
        })
        .await?;
        Ok(bounds)
    }

    /// Returns the work that it took.
    fn add_row(&mut self, graph: &Graph, tiles: &[Tile], node: NodeId, start: f64) -> u64 {
        let (layer, edges) = (self.layers.layer(graph.node(node).depth.into()), graph.edges_of(node));
        let first = self.spans.len();
        self.rows.push(first as u32);
        self.spans
            .resize(first + layer.len(), if graph.node(node).weight > 0 { Span::point(start) } else { Span::EMPTY });
        let (earlier, row) = self.spans.split_at_mut(first);
        let mut tile_size = 0.0_f64;
        for &Edge { letter, to } in edges {
            let (tile, before) = (tiles[usize::from(letter)].near, &earlier[self.rows[to as usize] as usize..]);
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
        (edges.len() as u64 + 1) * SPAN_WORK * (layer.len() as u64 + 1)
    }

    #[inline]
    pub fn span(&self, node: NodeId, bag: Bag) -> Span {
        self.spans[self.index(node, bag)]
    }

    /// How many spans there are.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The place of a span among them all.
    #[inline]
    pub fn index(&self, node: NodeId, bag: Bag) -> usize {
        self.first_index(node) + self.layers.rank(bag)
    }

    #[inline]
    pub fn first_index(&self, node: NodeId) -> usize {
        self.rows[node as usize] as usize
    }

    /// True only if every value here fits a [`Value`](combinatory_core::Value).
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
