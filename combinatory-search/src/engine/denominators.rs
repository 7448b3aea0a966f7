//! Which denominators could stand just before an ending.
//!
//! This is what makes a backward search narrow: undoing a multiplication that does not go evenly leaves a fraction,
//! which only the divisions still in the bag could account for.

use combinatory_core::{Op, OpBag, Value};

use super::graph::{Edge, NodeId};
use super::puzzle::Puzzle;

/// What is known of a set of positive whole numbers. `None` is a figure too large to keep, and so no constraint.
#[derive(Clone, Copy, Debug)]
struct Factors {
    common_multiple: Option<u64>,
    largest: Option<u64>,
}

impl Factors {
    const ONE: Self = Self { common_multiple: Some(1), largest: Some(1) };

    fn of(number: i128) -> Self {
        let size = number.unsigned_abs().max(1).try_into().ok();
        Self { common_multiple: size, largest: size }
    }

    /// For the numbers of both sets.
    fn or(self, other: Self) -> Self {
        Self {
            common_multiple: self.common_multiple.zip(other.common_multiple).and_then(|(a, b)| lcm(a, b)),
            largest: self.largest.zip(other.largest).map(|(a, b)| a.max(b)),
        }
    }

    /// For the products of a number from each set.
    #[inline]
    fn times(self, other: Self) -> Self {
        let product = |a: Option<u64>, b: Option<u64>| a?.checked_mul(b?);
        Self {
            common_multiple: product(self.common_multiple, other.common_multiple),
            largest: product(self.largest, other.largest),
        }
    }
}

#[derive(Debug)]
pub(super) struct Denominators {
    /// By the multiplications left: the denominators that decimal tiles and the player's value bring in.
    decimals: Vec<Factors>,
    /// For each node, the numerators of the tiles before it, which a division moves below the line.
    divisors: Vec<Factors>,
}

impl Denominators {
    pub const NODE_BYTES: usize = size_of::<Factors>();

    pub fn new(puzzle: &Puzzle, nodes: usize) -> Self {
        let tiles = puzzle.tiles.iter().fold(Factors::ONE, |all, tile| all.or(Factors::of(tile.denominator())));
        // However many additions there are, they bring in no more than one common denominator.
        let sums = Factors { largest: tiles.common_multiple, ..tiles };
        let first = Factors::of(puzzle.game.value().denominator()).times(sums);
        let decimals = std::iter::successors(Some(first), |fewer| Some(fewer.times(tiles)));
        let decimals = decimals.take(puzzle.game.bag().count(Op::Multiply) + 1).collect();
        Self { decimals, divisors: Vec::with_capacity(nodes) }
    }

    /// Adds the next node of the graph.
    pub fn add_node(&mut self, edges: &[Edge], tiles: &[Value]) {
        let along =
            |edge: &Edge| self.divisors[edge.to as usize].or(Factors::of(tiles[usize::from(edge.letter)].numerator()));
        self.divisors.push(edges.iter().map(along).reduce(Factors::or).unwrap_or(Factors::ONE));
    }

    /// False only if no value here has this denominator.
    #[inline]
    pub fn admits(&self, node: NodeId, bag: OpBag, denominator: i128) -> bool {
        if denominator == 1 {
            return true;
        }
        let Factors { common_multiple, largest } = self.at(node, bag);
        let Ok(denominator) = u64::try_from(denominator) else { return largest.is_none() };
        largest.is_none_or(|largest| denominator <= largest)
            && common_multiple.is_none_or(|multiple| multiple.is_multiple_of(denominator))
    }

    /// A number that no denominator here is above, if one is known.
    pub fn largest(&self, node: NodeId, bag: OpBag) -> Option<u64> {
        self.at(node, bag).largest
    }

    #[inline]
    fn at(&self, node: NodeId, bag: OpBag) -> Factors {
        let divisors = self.divisors[node as usize];
        (0..bag.count(Op::Divide)).fold(self.decimals[bag.count(Op::Multiply)], |product, _| product.times(divisors))
    }
}

fn lcm(a: u64, b: u64) -> Option<u64> {
    let (mut common, mut rest) = (a, b);
    while rest != 0 {
        (common, rest) = (rest, common % rest);
    }
    (a / common).checked_mul(b)
}
