//! The graph of endings, and making one from a trie of trails by merging its equal subtrees.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::trails::Trails;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::budget::pausable::PausableMeter;
use crate::reach::Spot;
use crate::routes::bags::Bags;
use crate::routes::puzzle::TileId;

pub(crate) type NodeId = u32;

/// The work of finding or making the node for one branch.
pub(super) const BRANCH_WORK: u64 = 30;

/// One move earlier in a route: the tile that the move entered, and the node before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub tile: TileId,
    pub to: NodeId,
}

/// Stands for endings of one length that the same beginnings lead to.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    edges: Range<u32>,
    /// The moves of its endings, which is how many operations they spend.
    pub depth: u8,
    /// The most moves of a beginning.
    pub height: u8,
    /// In a graph of walks, the spot that the first move of its endings enters.
    pub spot: Option<Spot>,
    /// Zero unless an ending of its is a whole route.
    pub weight: u32,
}

/// What a node's weight says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weights {
    /// How many paths have the trail.
    Paths,
    /// Only whether any does, which lets more nodes merge.
    Presence,
}

/// Every node comes after those that its edges lead to, so the root, which is the ending of no moves, is last.
#[derive(Debug)]
pub(crate) struct Graph<'a> {
    nodes: Held<'a, Node>,
    edges: Held<'a, Edge>,
}

impl<'a> Graph<'a> {
    pub(super) fn empty(meter: &'a Meter) -> Self {
        Self { nodes: Held::new(meter), edges: Held::new(meter) }
    }

    pub(super) async fn of_trails(
        trails: &Trails<'_>,
        weights: Weights,
        pace: &'a PausableMeter,
    ) -> Result<Self, Stop> {
        let mut graph = Self::empty(&pace.meter);
        let branches = trails.branches();
        // An open-addressed set of nodes, each plus one, which is never more than two thirds full.
        let mut slots = Held::filled(&pace.meter, (branches.len() * 3 / 2 + 1).next_power_of_two(), 0)?;
        let mut node_of = Held::filled(&pace.meter, branches.len(), 0)?;

        let mut remaining = (0..branches.len()).rev();
        let mut edges = Vec::new();
        pace.repeat(|| {
            let Some(index) = remaining.next() else { return Ok(None) };
            edges.clear();
            edges.extend(trails.children(index).map(|child| Edge { tile: branches[child].tile, to: node_of[child] }));
            let paths = branches[index].paths;
            let weight = if weights == Weights::Paths { paths } else { paths.min(1) };
            node_of[index] = graph.intern(&mut slots, branches[index].depth, weight, &edges)?;
            Ok(Some(BRANCH_WORK))
        })
        .await?;
        Ok(graph)
    }

    pub fn nodes(&self) -> Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub fn root(&self) -> NodeId {
        self.nodes.len() as NodeId - 1
    }

    /// How many junctions it has: one for each node and each bag of that depth.
    pub fn junctions(&self, bags: &Bags) -> u64 {
        self.nodes.iter().map(|node| bags.ids(node.depth.into()).len() as u64).sum()
    }

    #[inline]
    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }

    #[inline]
    pub fn edges_of(&self, node: NodeId) -> &[Edge] {
        let edges = &self.node(node).edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    pub(super) fn push(&mut self, depth: u8, weight: u32, spot: Option<Spot>, edges: &[Edge]) -> Result<NodeId, Stop> {
        let first = self.edges.len() as u32;
        self.edges.extend_from_slice(edges)?;
        let height = edges.iter().map(|edge| self.node(edge.to).height + 1).max().unwrap_or(0);
        self.nodes.push(Node { edges: first..self.edges.len() as u32, depth, height, spot, weight })?;
        Ok(self.root())
    }

    fn intern(&mut self, slots: &mut [NodeId], depth: u8, weight: u32, edges: &[Edge]) -> Result<NodeId, Stop> {
        let mask = slots.len() - 1;
        let mut slot = FxBuildHasher.hash_one((depth, weight, edges)) as usize & mask;
        while let Some(known) = slots[slot].checked_sub(1) {
            let node = self.node(known);
            if (node.depth, node.weight) == (depth, weight) && self.edges_of(known) == edges {
                return Ok(known);
            }
            slot = (slot + 1) & mask;
        }
        let node = self.push(depth, weight, None, edges)?;
        slots[slot] = node + 1;
        Ok(node)
    }
}
