//! Bags that differ only in their `+` and `-` settle nearly the same values, so they share their stretches.

use combinatory_core::{Op, OpBag, Value};
use rustc_hash::FxHashMap;

use super::Moves;
use crate::values::Problem;
use crate::values::tails::is_additive;
use crate::values::trails::Tile;

/// Only so many kinds, the smallest, get stretches. All nine operations with a second `*` make 192.
const MOST_KINDS: usize = 256;
/// The place of a denominator that has no stretch.
const NOWHERE: u16 = u16::MAX;

/// A bag without its `+` and `-`.
#[derive(Debug)]
pub(super) struct Kind {
    pub ops: OpBag,
    /// How many of the known denominators, smallest first, can arise while this much of the bag is left.
    pub width: usize,
    /// Each operation that can be spent next, and the place of the kind that it leaves. `+` stands for `-` too.
    pub moves: Vec<(Op, usize)>,
}

/// A move onto a tile, and for each denominator the place of the one that it leads to.
#[derive(Debug)]
pub(super) struct Link {
    pub moves: Moves,
    pub places: Vec<u16>,
}

#[derive(Debug, Default)]
pub(super) struct Kinds {
    /// Smallest first.
    list: Vec<Kind>,
    by_ops: FxHashMap<OpBag, usize>,
    /// By denominator, its place among the known ones.
    places: Vec<u16>,
    /// By operation, and then by tile.
    links: [Vec<Link>; Op::ALL.len()],
}

impl Kinds {
    /// `denominators` ascend.
    pub fn new(problem: &Problem, denominators: &[u32]) -> Self {
        let mut kinds = Self::default();
        for (place, &denominator) in denominators.iter().enumerate() {
            kinds.places.resize(denominator as usize, NOWHERE);
            kinds.places.push(place as u16);
        }
        let ops: Vec<Op> = problem.bag.kinds().filter(|&op| !is_additive(op)).collect();
        for &op in ops.iter().chain(&[Op::Add]) {
            let links = problem.tiles.iter().map(|&tile| kinds.new_link(op, tile, problem, denominators)).collect();
            kinds.links[op as usize] = links;
        }

        // Breadth first, so that a kind comes after all of its parts.
        kinds.add(OpBag::EMPTY, problem, denominators);
        let mut next = 0;
        while let Some(&Kind { ops: smaller, .. }) = kinds.list.get(next) {
            for &op in ops.iter().filter(|&&op| smaller.count(op) < problem.bag.count(op)) {
                let larger = smaller.with(op).expect("it is a part of a bag");
                if !kinds.by_ops.contains_key(&larger) && kinds.list.len() < MOST_KINDS {
                    kinds.add(larger, problem, denominators);
                }
                if let Some(place) = kinds.place_of(larger) {
                    kinds.list[place].moves.push((op, next));
                }
            }
            next += 1;
        }
        kinds
    }

    fn add(&mut self, ops: OpBag, problem: &Problem, denominators: &[u32]) {
        let largest = problem.largest_denominator_before(ops);
        let width = denominators.partition_point(|&denominator| f64::from(denominator) <= largest);
        self.by_ops.insert(ops, self.list.len());
        self.list.push(Kind { ops, width, moves: vec![(Op::Add, self.list.len())] });
    }

    fn new_link(&self, op: Op, tile: Value, problem: &Problem, denominators: &[u32]) -> Link {
        let moves = if op == Op::Add { Moves::add_or_subtract(tile) } else { Moves::of(op, tile) };
        let place = |&denominator: &u32| {
            // Under `whole`, any other result is illegal.
            let after = if problem.rules.whole { Some(1) } else { moves.denominator_after(denominator) };
            after.and_then(|after| self.places.get(after as usize)).copied().unwrap_or(NOWHERE)
        };
        Link { moves, places: denominators.iter().map(place).collect() }
    }

    pub fn list(&self) -> &[Kind] {
        &self.list
    }

    pub fn place_of(&self, ops: OpBag) -> Option<usize> {
        self.by_ops.get(&ops).copied()
    }

    pub fn places(&self) -> &[u16] {
        &self.places
    }

    pub fn link(&self, op: Op, tile: Tile) -> &Link {
        &self.links[op as usize][usize::from(tile)]
    }

    /// How many places all of the links hold.
    pub fn link_size(&self) -> usize {
        self.links.iter().flatten().map(|link| link.places.len()).sum()
    }
}
