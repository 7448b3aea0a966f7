//! As many endings as are searched at once, with their bounds.

use std::ops::RangeInclusive;

use combinatory_core::{Direction, Move, Op, Route};
use smallvec::SmallVec;

use super::graph::{BRANCH_WORK, Graph, NodeId, Weights};
use super::paths::Paths;
use super::trails::Trails;
use super::walks;
use crate::Stop;
use crate::budget::pausable::PausableMeter;
use crate::reach::Reach;
use crate::routes::bags::Bags;
use crate::routes::pruning::Bounds;
use crate::routes::puzzle::{Puzzle, TileId};

/// The bytes that a batch would take if none of its nodes merged; most do. A larger batch shares more work, and this
/// one holds the 150,000 paths of an 11×11 board with 27 holes and 15 operations.
pub(crate) const FULL_SIZE: u64 = 256 << 20;
/// The most bytes in the bounds of a graph of walks.
const WALKS_SIZE: u64 = 128 << 20;
/// What a branch or a path counts towards the size, on every platform. It overstates them, since they never merge.
const ITEM_SIZE: u64 = 128;
/// Likewise one entry of the bounds.
const SPAN_SIZE: u64 = 16;
/// The work of one step of the walk, and of looking at one branch of the trie.
const STEP_WORK: u64 = 20;
const LOOK_WORK: u64 = 4;

/// One move of an ending, and the node that undoing it leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undone {
    pub op: Op,
    pub tile: TileId,
    pub node: NodeId,
}

#[derive(Debug)]
pub(crate) struct Batch<'a> {
    pub puzzle: &'a Puzzle,
    pub bags: &'a Bags<'a>,
    pub graph: Graph<'a>,
    pub bounds: Bounds<'a>,
    /// `None` for a graph of walks, whose nodes know their own spots.
    trails: Option<Trails<'a>>,
}

impl<'a> Batch<'a> {
    /// Takes the next paths, up to about `max_size`. `None` means that there are no more.
    pub async fn of_paths(
        paths: &mut Paths<'a>,
        bags: &'a Bags<'a>,
        weights: Weights,
        max_size: u64,
        pace: &'a PausableMeter,
    ) -> Result<Option<Self>, Stop> {
        if paths.is_done() {
            return Ok(None);
        }
        let mut trails = Trails::new(&pace.meter)?;
        let mut size = 0;
        pace.repeat(|| {
            if paths.is_done() || size >= max_size {
                return Ok(None);
            }
            let mut looks = 0;
            if let Some((trail, turns)) = paths.current() {
                let known = trails.branches().len();
                looks = trails.insert(trail.iter().copied().rev(), turns)?;
                let widths = trails.branches()[known..].iter().map(|new| bags.ids(new.depth.into()).len() as u64);
                size += ITEM_SIZE + widths.map(|width| ITEM_SIZE + SPAN_SIZE * width).sum::<u64>();
            }
            paths.advance();
            Ok(Some(STEP_WORK + LOOK_WORK * looks))
        })
        .await?;
        if trails.path_count() == 0 {
            return Ok(None);
        }
        let puzzle = paths.puzzle;
        let graph = Graph::of_trails(&trails, weights, pace).await?;
        let bounds = Bounds::new(puzzle, bags, &graph, pace).await?;
        Ok(Some(Self { puzzle, bags, graph, bounds, trails: Some(trails) }))
    }

    /// Takes every walk of these lengths at once, unless their bounds would be too large.
    pub async fn of_walks(
        puzzle: &'a Puzzle,
        bags: &'a Bags<'a>,
        lengths: RangeInclusive<usize>,
        pace: &'a PausableMeter,
    ) -> Result<Option<Self>, Stop> {
        let graph = walks::graph(puzzle, lengths, pace).await?;
        if graph.junctions(bags) * SPAN_SIZE > WALKS_SIZE {
            return Ok(None);
        }
        let bounds = Bounds::new(puzzle, bags, &graph, pace).await?;
        Ok(Some(Self { puzzle, bags, graph, bounds, trails: None }))
    }

    /// About the work that it took to make.
    pub fn work(&self) -> u64 {
        self.bounds.work + self.trails.as_ref().map_or(0, |trails| 3 * BRANCH_WORK * trails.branches().len() as u64)
    }

    /// The routes of this batch that make these moves, which are last first. Each runs from the start of the level.
    pub fn routes(&self, moves: &[Undone]) -> impl Iterator<Item = Route> {
        let tiles = moves.iter().map(|undone| undone.tile);
        let paths = self.trails.as_ref().map(|trails| trails.paths_of(tiles)).into_iter().flatten();
        let paths = paths.map(|turns| turns.directions(moves.len()).collect());
        paths.chain(self.trails.is_none().then(|| self.directions(moves))).map(|directions: SmallVec<_>| {
            let mut route = self.puzzle.game.route();
            route.extend(directions.into_iter().zip(moves.iter().rev()).map(|(way, undone)| Move::new(way, undone.op)));
            route
        })
    }

    /// The directions of a walk.
    fn directions(&self, moves: &[Undone]) -> SmallVec<[Direction; 32]> {
        let mut at = Reach::START;
        let step = |undone: &Undone| {
            let spot = self.graph.node(undone.node).spot;
            let exit = self.puzzle.reach.exits(at).iter().find(|&&(_, to)| Some(to) == spot);
            let &(direction, to) = exit.expect("an edge joins neighbours");
            at = to;
            direction
        };
        moves.iter().rev().map(step).collect()
    }
}
