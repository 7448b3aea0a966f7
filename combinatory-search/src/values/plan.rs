//! Grouping trails by their endings.
//!
//! Each node stands for an ending, and for the set of beginnings that come before it. The root is the empty ending,
//! and a child is the ending one tile longer. Endings of one length with the same beginnings have the same values
//! before them, so they share a node, and the tree becomes a much smaller graph.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use dashmap::{DashMap, Entry};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::trails::{Tile, Trail, Trails};
use crate::Stop;
use crate::budget::memory::{Held, Loan};
use crate::budget::meter::Meter;
use crate::budget::scheduler::{self, Queue};

pub(super) type NodeId = u32;

/// The work of sorting one beginning into its child, and hashing it there.
const TRAIL_WORK: u64 = 4;
/// The work of making a node.
const NODE_WORK: u64 = 400;
/// The memory of a node's entry in the map, beside its beginnings.
const ENTRY_BYTES: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    /// The length of the ending.
    pub depth: usize,
    /// Its place among the nodes of that depth.
    pub place: usize,
    /// How many trails end so.
    pub trails: usize,
    /// Whether the ending is an entire trail, so that the start value stands before it.
    pub from_start: bool,
    /// For each tile that can come before the ending, the node of that longer ending.
    ///
    /// The one with the most beginnings is last, and so is searched first, while no table of the others is held.
    pub children: SmallVec<[(Tile, NodeId); 4]>,
}

#[derive(Debug)]
pub(super) struct Plan<'m> {
    pub nodes: Held<'m, Node>,
    /// The nodes of each depth.
    layers: Vec<Held<'m, NodeId>>,
}

type Beginnings = Arc<[Trail]>;

struct Ending {
    id: NodeId,
    depth: usize,
    beginnings: Beginnings,
}

struct Planner<'a, 'm> {
    trails: &'a Trails<'m>,
    meter: &'m Meter,
    known: DashMap<(usize, Beginnings), NodeId, FxBuildHasher>,
    known_memory: Loan<'m>,
    count: AtomicU32,
}

/// What one thread has made, and its space for sorting beginnings by their last tile.
struct Worker<'m> {
    made: Held<'m, (NodeId, Node)>,
    by_tile: Vec<Held<'m, Trail>>,
}

impl<'m> Plan<'m> {
    pub const ROOT: NodeId = 0;

    /// Plans the routes along `finishing`, which are some of `trails`, ascending.
    pub fn new(trails: &Trails<'m>, finishing: &[Trail], threads: usize, meter: &'m Meter) -> Result<Self, Stop> {
        let planner = Planner {
            trails,
            meter,
            // A few shards a thread keep collisions rare. The default would ask the system for its core count.
            known: DashMap::with_hasher_and_shard_amount(FxBuildHasher, (threads * 4).next_power_of_two()),
            known_memory: Loan::new(meter),
            count: AtomicU32::new(1),
        };
        planner.known_memory.add(size_of_val(finishing))?;
        let root = Ending { id: Self::ROOT, depth: 0, beginnings: finishing.into() };
        let new_worker = || Worker { made: Held::new(meter), by_tile: Vec::new() };
        let expand = |worker: &mut _, ending, queue: &Queue<_>| planner.expand(worker, ending, queue);
        let (workers, result) = scheduler::run(threads, [root].into_iter(), new_worker, expand);
        result?;

        let mut nodes = Held::filled(meter, planner.count.into_inner() as usize, Node::default())?;
        for mut worker in workers {
            for (id, node) in worker.made.iter_mut() {
                nodes[*id as usize] = std::mem::take(node);
            }
        }
        let mut layers = Vec::new();
        layers.resize_with(trails.longest() + 1, || Held::new(meter));
        for (id, node) in nodes.iter_mut().enumerate() {
            node.place = layers[node.depth].len();
            layers[node.depth].push(id as NodeId)?;
        }
        Ok(Self { nodes, layers })
    }

    pub fn layer(&self, depth: usize) -> &[NodeId] {
        &self.layers[depth]
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl<'m> Planner<'_, 'm> {
    fn expand(&self, worker: &mut Worker<'m>, ending: Ending, queue: &Queue<Ending>) -> Result<(), Stop> {
        self.meter.spend(NODE_WORK + ending.beginnings.len() as u64 * TRAIL_WORK)?;
        let mut node = Node { depth: ending.depth, trails: ending.beginnings.len(), ..Node::default() };
        let mut tiles = SmallVec::<[Tile; 16]>::new();
        for &beginning in ending.beginnings.iter() {
            let Some((rest, tile)) = self.trails.split_last(beginning) else {
                node.from_start = true;
                continue;
            };
            if worker.by_tile.len() <= usize::from(tile) {
                worker.by_tile.resize_with(usize::from(tile) + 1, || Held::new(self.meter));
            }
            let group = &mut worker.by_tile[usize::from(tile)];
            if group.is_empty() {
                tiles.push(tile);
            }
            group.push(rest)?;
        }
        tiles.sort_unstable_by_key(|&tile| (worker.by_tile[usize::from(tile)].len(), tile));
        for tile in tiles {
            let group = &mut worker.by_tile[usize::from(tile)];
            node.children.push((tile, self.find_or_queue(ending.depth + 1, group[..].into(), queue)?));
            group.clear();
        }
        worker.made.push((ending.id, node))
    }

    fn find_or_queue(&self, depth: usize, beginnings: Beginnings, queue: &Queue<Ending>) -> Result<NodeId, Stop> {
        match self.known.entry((depth, beginnings.clone())) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(unknown) => {
                self.known_memory.add(ENTRY_BYTES + size_of_val(&beginnings[..]))?;
                let id = *unknown.insert(self.count.fetch_add(1, Relaxed));
                queue.push(Ending { id, depth, beginnings });
                Ok(id)
            }
        }
    }
}
