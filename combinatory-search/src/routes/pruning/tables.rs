//! Meeting in the middle: a [`Table`] of the values that matter at each junction, for as many as can be afforded.
//!
//! Near the start of a route there are few values and a descent comes by very often, so tables grow from there, smallest
//! first. Each spares the descent all that lies beyond it. They get about as much work as the descent has done, so that
//! neither side can waste much.

use std::ops::Range;

use combinatory_core::Op;

use super::bounds::Junction;
use super::denominators::least_denominator;
use super::needs::{Needs, Source};
use super::table::{Sieve, Table, TableEntry, Union};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::bags::BagId;
use crate::routes::endings::{Batch, NodeId};
use crate::routes::span::Span;

/// The most entries in all the tables of a batch: 512 MiB.
const MAX_ENTRIES: usize = 1 << 25;
/// The entries that the first tables may be made from, and how that limit grows once all of those are made.
const FIRST_LIMIT: u32 = 8;
const LIMIT_GROWTH: u32 = 4;
/// A need is one span until the tables have had this many times the work of the bounds. Then it may be this many, about
/// one for each digit that a `*` may have had, as far as 128 MiB will hold them.
const PIECES_PATIENCE: u64 = 4;
const PIECES: usize = 12;
const MAX_SPANS: usize = 1 << 23;
/// The junctions of one job. Each should be large beside handing it to a thread, and a wave of them small beside the
/// work that the tables get.
const JOB_JUNCTIONS: usize = 256;
const WAVE_JOBS: usize = 16;
/// The work of looking at a junction, and of finding the part of one source that it needs.
const LOOK_WORK: u64 = 5;
const SOURCE_WORK: u64 = 30;

/// What a question still wants to finish on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    span: Span,
    /// No value with a smaller denominator is wanted.
    least_denominator: u64,
}

impl Wanted {
    /// Any value in one of these windows.
    pub fn any_of(windows: impl Iterator<Item = Span> + Clone) -> Self {
        let least_denominator = windows.clone().map(least_denominator).min().unwrap_or(1);
        Self { span: windows.fold(Span::EMPTY, Span::join), least_denominator }
    }
}

/// What there is to know of one junction.
#[derive(Clone, Debug)]
enum Status {
    /// It has no table, and one would be made from at least this many entries.
    Unlisted(u32),
    /// Its table is these places of this page.
    Listed(u32, Range<u32>),
    /// One of its values is too wide for a table.
    TooWide,
}

/// The tables that one job has made, and what it has learnt of each junction. The page's number is still to be filled in.
struct Page<'a> {
    entries: Held<'a, TableEntry>,
    statuses: Vec<(Junction, Status)>,
    work: u64,
}

#[derive(Debug)]
pub(crate) struct Tables<'a> {
    batch: &'a Batch<'a>,
    pace: &'a PausableMeter,
    /// A table holds only the values in its need.
    needs: Needs<'a>,
    /// The need at the root, and the most spans of any other.
    wanted: Span,
    pieces: usize,
    /// By junction.
    statuses: Held<'a, Status>,
    /// The junctions that have a need and no table, deepest first.
    waiting: Held<'a, (NodeId, BagId)>,
    /// This pass over them makes the tables of up to `limit` entries, and has come this far.
    passed: usize,
    limit: u32,
    pages: Vec<Held<'a, TableEntry>>,
    entries: usize,
    work: u64,
}

impl<'a> Tables<'a> {
    /// None yet, for a question that wants only values in this window.
    pub async fn new(
        batch: &'a Batch<'a>,
        Wanted { span: wanted, .. }: Wanted,
        pace: &'a PausableMeter,
    ) -> Result<Self, Stop> {
        let Batch { graph, bags, bounds, .. } = batch;
        let needs = Needs::new(batch, wanted, 1, pace).await?;
        let mut waiting = Held::new(&pace.meter);
        let mut nodes = Held::filled(&pace.meter, graph.nodes().len(), 0)?;
        for (place, node) in nodes.iter_mut().zip(graph.nodes()) {
            *place = node;
        }
        nodes.sort_by_key(|&node| std::cmp::Reverse(graph.node(node).depth));
        let mut nodes = nodes.iter();
        pace.repeat(|| {
            let Some(&node) = nodes.next() else { return Ok(None) };
            let ids = bags.ids(graph.node(node).depth.into());
            for bag in ids.clone() {
                if !needs.at(bounds.junction(node, bag)).is_empty() {
                    waiting.push((node, bag))?;
                }
            }
            Ok(Some(LOOK_WORK * ids.len() as u64))
        })
        .await?;
        let statuses = Held::filled(&pace.meter, bounds.len(), Status::Unlisted(0))?;
        let passed = 0;
        let limit = FIRST_LIMIT;
        let pages = Vec::new();
        Ok(Self { batch, pace, needs, wanted, pieces: 1, statuses, waiting, passed, limit, pages, entries: 0, work: 0 })
    }

    #[inline(always)]
    pub fn get(&self, junction: Junction) -> Option<Table<'_>> {
        let Status::Listed(page, places) = &self.statuses[junction] else { return None };
        Some(Table(&self.pages[*page as usize][places.start as usize..places.end as usize]))
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Makes tables until they have had this much work in all. The question now wants only values in this window.
    pub async fn grow(&mut self, work: u64, wanted: Wanted) -> Result<(), Stop> {
        while self.work < work && !self.is_full() {
            if self.passed == self.waiting.len() {
                self.begin_pass(wanted.span).await?;
                continue;
            }
            let rest = &self.waiting[self.passed..];
            let depth = |&(node, _): &(NodeId, BagId)| self.batch.graph.node(node).depth;
            // A table is made from those one deeper, so all of one depth can be made side by side.
            let job_len = JOB_JUNCTIONS.min(1 + (1 << 18) / self.limit as usize);
            let wave = &rest[..rest.partition_point(|other| depth(other) == depth(&rest[0])).min(WAVE_JOBS * job_len)];
            let job_len = job_len.min(wave.len().div_ceil(WAVE_JOBS));
            let jobs: Vec<_> = wave.chunks(job_len).map(|junctions| self.make_page(junctions, wanted)).collect();
            let len = wave.len();
            let pages = self.pace.share(jobs).await?;
            self.passed += len;
            for page in pages {
                self.file(page);
            }
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        let has_no_more = self.waiting.is_empty() || self.limit as usize > MAX_ENTRIES;
        has_no_more || self.entries >= MAX_ENTRIES || self.pace.meter.is_short_of_memory()
    }

    /// Raises the limit, and narrows the needs where that would pay. The tables so far hold all that is still needed.
    async fn begin_pass(&mut self, wanted: Span) -> Result<(), Stop> {
        let Self { batch, needs, statuses, waiting, .. } = self;
        // Undoing sums blurs a window by the size of a tile, however narrow it is.
        let is_much_narrower = 2.0 * wanted.width() + batch.puzzle.largest_tile() < self.wanted.width();
        let is_worth_pieces = self.work >= PIECES_PATIENCE * batch.bounds.work || self.pace.meter.tactics().eager;
        let pieces = if is_worth_pieces { PIECES.min(MAX_SPANS / batch.bounds.len()).max(1) } else { 1 };
        if is_much_narrower || pieces > self.pieces {
            *needs = Needs::new(batch, wanted, pieces, self.pace).await?;
            self.wanted = wanted;
            self.pieces = pieces;
            self.work += needs.work;
            for status in statuses.iter_mut() {
                if matches!(status, Status::Unlisted(_)) {
                    *status = Status::Unlisted(0);
                }
            }
        }
        let work = waiting.len() as u64 + 1;
        waiting.retain(|&(node, bag)| {
            let junction = batch.bounds.junction(node, bag);
            matches!(statuses[junction], Status::Unlisted(_)) && !needs.at(junction).is_empty()
        });
        self.passed = 0;
        self.limit *= LIMIT_GROWTH;
        self.work += work;
        self.pace.spend(work).await
    }

    /// Makes the tables of these junctions that are within the limit, and whose sources all have theirs.
    async fn make_page(&self, junctions: &[(NodeId, BagId)], wanted: Wanted) -> Result<Page<'a>, Stop> {
        let Batch { puzzle, graph, bounds, .. } = self.batch;
        let meter = &self.pace.meter;
        let mut entries = Held::new(meter);
        let mut statuses = Vec::new();
        let mut union = Union::new(meter);
        let mut work = self.pace.work_counter();
        let mut parts = Vec::new();
        for &(node, bag) in junctions {
            let junction = bounds.junction(node, bag);
            work.spend(LOOK_WORK).await?;
            if matches!(self.statuses[junction], Status::Unlisted(size) if size > self.limit) {
                continue;
            }
            let is_ready = self.find_parts(node, bag, &mut parts);
            work.spend(SOURCE_WORK * (parts.len() as u64 + 1)).await?;
            let size = parts.iter().fold(0_u32, |size, (part, _)| size.saturating_add(part.0.len() as u32));
            if !is_ready || size > self.limit {
                statuses.extend(is_ready.then_some((junction, Status::Unlisted(size))));
                continue;
            }
            let weight = graph.node(node).weight;
            let sieve = self.sieve(node, bag, wanted);
            let start = TableEntry::new(&puzzle.start, weight).filter(|_| weight > 0);
            let mut fits = weight == 0 || start.is_some();
            union.restart(start)?;
            for &(part, source) in &parts {
                fits = fits && union.add_image(part, (source.op, source.tile), sieve, puzzle, &mut work).await?;
            }
            let first = entries.len() as u32;
            if fits {
                entries.extend_from_slice(union.finish(&mut work).await?.0)?;
            }
            statuses
                .push((junction, if fits { Status::Listed(0, first..entries.len() as u32) } else { Status::TooWide }));
        }
        entries.shrink_to_fit();
        Ok(Page { entries, statuses, work: work.settle().await? })
    }

    /// What a junction's table must hold. The moves of its endings can raise a denominator only so many times over.
    fn sieve(&self, node: NodeId, bag: BagId, wanted: Wanted) -> Sieve<'_> {
        let Batch { puzzle, graph, bags, bounds, .. } = self.batch;
        let left = bags.get(bag).left;
        let spent = |op| puzzle.game.bag().count(op) - left.count(op);
        let growth = bounds.denominators.largest_after(graph.root(), spent(Op::Multiply), spent(Op::Divide));
        let least_denominator = wanted.least_denominator.div_ceil(growth);
        Sieve { spans: self.needs.at(bounds.junction(node, bag)), least_denominator }
    }

    /// Finds the part of each source's table that a junction needs, or says that one has no table.
    fn find_parts<'t>(&'t self, node: NodeId, bag: BagId, parts: &mut Vec<(Table<'t>, Source<'a>)>) -> bool {
        let need = self.needs.hull(self.batch.bounds.junction(node, bag));
        parts.clear();
        Source::all(self.batch, node, bag).all(|source| {
            let junction = source.junction(self.batch);
            let window = source.window_before(need, self.batch).meet(self.needs.hull(junction));
            window.is_empty() || self.get(junction).map(|table| parts.push((table.within(window), source))).is_some()
        })
    }

    fn file(&mut self, page: Page<'a>) {
        for (junction, mut status) in page.statuses {
            if let Status::Listed(number, _) = &mut status {
                *number = self.pages.len() as u32;
            }
            self.statuses[junction] = status;
        }
        self.entries += page.entries.len();
        self.work += page.work;
        self.pages.push(page.entries);
    }
}
