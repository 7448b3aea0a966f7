//! A trie of words with its equal subtrees merged.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::puzzle::Letter;
use super::words::Words;
use crate::Stop;
use crate::budget::pausable::{Lease, PausableMeter};

pub(super) type NodeId = u32;

/// The work of finding or making the node for one branch.
const BRANCH_WORK: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub letter: Letter,
    pub to: NodeId,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub edges: Range<u32>,
    /// How many letters lead here, which is how many operations have been spent.
    pub depth: u8,
    /// The most letters that follow.
    pub height: u8,
    /// Zero unless a word ends here.
    pub weight: u32,
}

/// What a node's weight says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weights {
    /// How many paths spell the word.
    Paths,
    /// Only whether any does, which lets more nodes merge.
    Presence,
}

/// Every node comes after those that its edges lead to, so the root is last.
#[derive(Debug)]
pub(super) struct Graph<'a> {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    lease: Lease<'a>,
}

impl<'a> Graph<'a> {
    pub async fn new(words: &Words<'_>, weights: Weights, pace: &'a PausableMeter) -> Result<Self, Stop> {
        let mut graph = Self { nodes: Vec::new(), edges: Vec::new(), lease: Lease::new(&pace.meter) };
        let branches = words.branches();
        // An open-addressed set of nodes, each plus one, which is never more than two thirds full.
        let slot_count = (branches.len() * 3 / 2 + 1).next_power_of_two();
        let mut scratch = Lease::new(&pace.meter);
        scratch.grow((slot_count + branches.len()) * size_of::<NodeId>())?;
        let (mut slots, mut node_of) = (vec![0; slot_count], vec![0; branches.len()]);

        let (mut remaining, mut edges) = ((0..branches.len()).rev(), Vec::new());
        pace.repeat(|| {
            let Some(index) = remaining.next() else { return Ok(None) };
            edges.clear();
            edges
                .extend(words.children(index).map(|child| Edge { letter: branches[child].letter, to: node_of[child] }));
            let paths = branches[index].paths;
            let weight = if weights == Weights::Paths { paths } else { paths.min(1) };
            node_of[index] = graph.intern(&mut slots, branches[index].depth, weight, &edges)?;
            Ok(Some(BRANCH_WORK))
        })
        .await?;
        Ok(graph)
    }

    pub fn root(&self) -> NodeId {
        self.nodes.len() as NodeId - 1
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
        self.lease.reserve(&mut self.nodes, 1)?;
        self.lease.reserve(&mut self.edges, edges.len())?;
        let first = self.edges.len() as u32;
        self.edges.extend_from_slice(edges);
        let height = edges.iter().map(|edge| self.node(edge.to).height + 1).max().unwrap_or(0);
        self.nodes.push(Node { edges: first..self.edges.len() as u32, depth, height, weight });
        slots[slot] = self.nodes.len() as NodeId;
        Ok(self.root())
    }
}
