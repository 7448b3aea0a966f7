//! Which values at each junction could matter to a question: the bounds, worked the other way.
//!
//! Most values lie near zero. A target far from it needs none of those, so its tables can leave them out.
//!
//! Nor does it need most of the others. If the last moves are a `*` and a few sums, then 77777 needs a value near
//! 77777 / 9, or near 77777 / 8, and none of the thousand between. So a need may be several spans.

use std::ops::Range;

use combinatory_core::Op;

use super::bounds::Junction;
use super::denominators::margin;
use super::pieces::Pieces;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::bags::{BagId, Bags};
use crate::routes::bitwise::Wholes;
use crate::routes::endings::{Batch, Edge, NodeId};
use crate::routes::number::Tile;
use crate::routes::span::Span;

/// The work of carrying a window back along one move.
const MOVE_WORK: u64 = 6;
/// The junctions of one job.
const JOB_JUNCTIONS: usize = 1024;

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
        let bag = batch.bags.get(bag);
        let edges = batch.graph.edges_of(node);
        let puzzle = batch.puzzle;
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
    #[inline(always)]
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

/// For each junction, a few spans that hold every value there which some ending takes into a window.
#[derive(Debug)]
pub(super) struct Needs<'a> {
    /// By junction: which of `spans` are its own.
    places: Held<'a, Range<u32>>,
    spans: Held<'a, Span>,
    /// The work that they took.
    pub work: u64,
}

/// An edge, and the node that it leaves.
type Arrival = (NodeId, Edge);

/// The needs that one job has found: their spans, and how many of them each junction has.
struct Found<'a> {
    spans: Held<'a, Span>,
    counts: Held<'a, (Junction, u32)>,
    work: u64,
}

impl<'a> Needs<'a> {
    /// With up to `most` spans at each junction.
    pub async fn new(batch: &Batch<'_>, wanted: Span, most: usize, pace: &'a PausableMeter) -> Result<Self, Stop> {
        let Batch { graph, bags, bounds, .. } = batch;
        let meter = &pace.meter;
        let mut places = Held::filled(meter, bounds.len(), 0..0)?;
        let mut arrivals = Held::new(meter);
        places[bounds.junction(graph.root(), Bags::FULL)] = 0..(!wanted.is_empty()).into();
        let mut needs = Self { places, spans: Held::filled(meter, 1, wanted)?, work: 0 };

        for node in graph.nodes() {
            for &edge in graph.edges_of(node) {
                arrivals.push((node, edge))?;
            }
        }
        let depth = |(_, edge): &Arrival| graph.node(edge.to).depth;
        arrivals.sort_by_key(|arrival| (depth(arrival), arrival.1.to));
        // A need follows from those one move later, so all of one depth can be found side by side.
        for layer in arrivals.chunk_by(|a, b| depth(a) == depth(b)) {
            let nodes: Vec<_> = layer.chunk_by(|a, b| a.1.to == b.1.to).collect();
            let job_len = JOB_JUNCTIONS.div_ceil(bags.ids(depth(&layer[0]).into()).len());
            let jobs: Vec<_> = nodes.chunks(job_len).map(|nodes| needs.find(batch, nodes, most, pace)).collect();
            for found in pace.share(jobs).await? {
                needs.file(&found)?;
            }
        }
        Ok(needs)
    }

    /// They are ascending, and apart.
    #[inline]
    pub fn at(&self, junction: Junction) -> &[Span] {
        let places = &self.places[junction];
        &self.spans[places.start as usize..places.end as usize]
    }

    /// One span that holds them all.
    #[inline]
    pub fn hull(&self, junction: Junction) -> Span {
        let spans = self.at(junction);
        spans.first().zip(spans.last()).map_or(Span::EMPTY, |(&first, &last)| first.join(last))
    }

    /// Finds the needs of some nodes of one depth, each given as the edges that lead to it.
    async fn find(
        &self,
        batch: &Batch<'_>,
        nodes: &[&[Arrival]],
        most: usize,
        pace: &'a PausableMeter,
    ) -> Result<Found<'a>, Stop> {
        let mut spans = Held::new(&pace.meter);
        let mut counts = Held::new(&pace.meter);
        let mut work = pace.work_counter();
        let ids = batch.bags.ids(batch.graph.node(nodes[0][0].1.to).depth.into());
        let mut row = vec![Pieces::new(most); ids.len()];
        for &arrivals in nodes {
            for &arrival in arrivals {
                work.spend(self.carry_back(batch, arrival, &mut row)).await?;
            }
            for (bag, pieces) in ids.clone().zip(&mut row) {
                let tidy = pieces.tidy();
                spans.extend_from_slice(tidy)?;
                counts.push((batch.bounds.junction(arrivals[0].1.to, bag), tidy.len() as u32))?;
                pieces.clear();
            }
        }
        Ok(Found { spans, counts, work: work.settle().await? })
    }

    /// Adds what each need at a node asks of the row at the other end of an edge, and returns the work that it took.
    fn carry_back(&self, batch: &Batch, (node, edge): Arrival, row: &mut [Pieces]) -> u64 {
        let Batch { puzzle, graph, bags, bounds, .. } = batch;
        let depth = usize::from(graph.node(node).depth);
        let tile = puzzle.tile(edge.tile);
        let mut work = 0;
        let first = bags.ids(depth + 1).start;
        for (id, bag) in bags.ids(depth).zip(bags.layer(depth)) {
            let needs = self.at(bounds.junction(node, id));
            work += 1;
            if needs.is_empty() {
                continue;
            }
            for (op, left) in Op::ALL.into_iter().filter_map(|op| Some((op, bag.without(op)?))) {
                let source = Source { node: edge.to, bag: left, op, tile };
                let span = bounds.span(source.junction(batch));
                let pieces = &mut row[(left - first) as usize];
                for &need in needs.iter() {
                    pieces.add(source.window_before(need, batch).meet(span));
                }
                work += MOVE_WORK * needs.len() as u64 * if op.is_bitwise() { 3 } else { 1 };
            }
        }
        work
    }

    fn file(&mut self, found: &Found) -> Result<(), Stop> {
        let mut start = self.spans.len() as u32;
        for &(junction, count) in found.counts.iter() {
            self.places[junction] = start..start + count;
            start += count;
        }
        self.work += found.work;
        self.spans.extend_from_slice(&found.spans)
    }
}
