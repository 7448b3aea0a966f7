//! Which values at each junction could matter to a question: the bounds, worked the other way.
//!
//! Most values lie near zero. A target far from it needs none of those, so its tables can leave them out.

use combinatory_core::Op;

use super::bounds::Junction;
use super::denominators::margin;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::bags::{BagId, Bags};
use crate::routes::bitwise::Wholes;
use crate::routes::endings::{Batch, NodeId};
use crate::routes::number::Tile;
use crate::routes::span::Span;

/// The work of carrying a window back along one move.
const MOVE_WORK: u64 = 4;

/// A junction, and a move from it to a later one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'b> {
    pub node: NodeId,
    pub bag: BagId,
    pub op: Op,
    pub tile: &'b Tile,
}

impl<'b> Source<'b> {
    /// Those of a junction.
    #[inline(always)]
    pub fn all(batch: &Batch<'b>, node: NodeId, bag: BagId) -> impl Iterator<Item = Self> {
        let (bag, edges, puzzle) = (batch.bags.get(bag), batch.graph.edges_of(node), batch.puzzle);
        let spends = Op::ALL.into_iter().filter_map(|op| Some((op, bag.without(op)?)));
        spends.flat_map(move |(op, bag)| {
            edges.iter().map(move |edge| Self { node: edge.to, bag, op, tile: puzzle.tile(edge.tile) })
        })
    }

    #[inline(always)]
    pub fn junction(&self, batch: &Batch) -> Junction {
        batch.bounds.junction(self.node, self.bag)
    }

    /// A window that holds every value here which the move takes into `after`.
    #[inline]
    pub fn window_before(&self, after: Span, batch: &Batch) -> Span {
        if !self.op.is_bitwise() {
            return after.before(self.op, self.tile.near);
        }
        let mut all = Span::EMPTY;
        self.for_each_bitwise_window(Wholes::within(after), batch, |window| all = all.join(window));
        all
    }

    /// Calls `visit` with windows that hold every value here which the move, a bitwise one, takes to one of `results`.
    #[inline]
    pub fn for_each_bitwise_window(&self, results: Wholes, batch: &Batch, mut visit: impl FnMut(Span)) {
        let margin = margin(batch.bounds.denominators.largest(self.node, batch.bags.get(self.bag).left));
        let sources = Wholes::cut_from(batch.bounds.span(self.junction(batch)), margin);
        results.for_each_source(self.op, self.tile.whole, sources, |sources| visit(sources.uncut(margin)));
    }
}

/// For each junction, a span that holds every value there which some ending takes into `wanted`.
pub(super) async fn needs<'a>(
    batch: &Batch<'_>,
    wanted: Span,
    pace: &'a PausableMeter,
) -> Result<Held<'a, Span>, Stop> {
    let Batch { graph, bags, bounds, .. } = batch;
    let (mut needs, mut nodes) = (Held::filled(&pace.meter, bounds.len(), Span::EMPTY)?, graph.nodes().rev());
    needs[bounds.junction(graph.root(), Bags::FULL)] = wanted;
    pace.repeat(|| {
        let Some(node) = nodes.next() else { return Ok(None) };
        let mut moves = 0;
        for bag in bags.ids(graph.node(node).depth.into()) {
            let need = needs[bounds.junction(node, bag)];
            moves += 1;
            if need.is_empty() {
                continue;
            }
            Source::all(batch, node, bag).for_each(|source| {
                let junction = source.junction(batch);
                let window = source.window_before(need, batch).meet(bounds.span(junction));
                if !window.is_empty() {
                    needs[junction] = needs[junction].join(window);
                }
                moves += if source.op.is_bitwise() { 4 } else { 1 };
            });
        }
        Ok(Some(MOVE_WORK * moves))
    })
    .await?;
    Ok(needs)
}
