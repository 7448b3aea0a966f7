//! Which denominators could stand just before an ending.
//!
//! This is what makes a backward search narrow: undoing a multiplication that does not go evenly leaves a fraction,
//! which only the divisions still in the bag could account for.

use combinatory_core::{Op, OpBag};

use super::graph::{Edge, NodeId};
use super::number::{Tile, gcd};
use super::puzzle::Puzzle;

/// What is known of a set of positive whole numbers.
#[derive(Clone, Copy, Debug)]
struct Factors {
    /// Zero, which every number divides, if it is too large to keep.
    common_multiple: u64,
    /// It saturates.
    largest: u64,
}

impl Factors {
    const ONE: Self = Self { common_multiple: 1, largest: 1 };

    fn of(number: i128) -> Self {
        let size = u64::try_from(number.unsigned_abs().max(1));
        Self { common_multiple: size.unwrap_or(0), largest: size.unwrap_or(u64::MAX) }
    }

    /// For the numbers of both sets.
    fn or(self, other: Self) -> Self {
        let (a, b) = (self.common_multiple, other.common_multiple);
        let common_multiple = if a == b { a } else { (a / gcd(a, b)).checked_mul(b).unwrap_or(0) };
        Self { common_multiple, largest: self.largest.max(other.largest) }
    }

    /// For the products of a number from each set.
    #[inline]
    fn times(self, other: Self) -> Self {
        Self {
            common_multiple: self.common_multiple.checked_mul(other.common_multiple).unwrap_or(0),
            largest: self.largest.saturating_mul(other.largest),
        }
    }
}

#[derive(Debug)]
pub(super) struct Denominators {
    /// By the multiplications left: the denominators that decimal tiles and the player's value bring in.
    decimals: Vec<Factors>,
    /// For each node, by the divisions left: the products of that many numerators of the tiles of one beginning.
    divisors: Vec<Factors>,
    row_width: usize,
}

impl Denominators {
    pub fn bytes(puzzle: &Puzzle, nodes: usize) -> usize {
        nodes * (puzzle.game.bag().count(Op::Divide) + 1) * size_of::<Factors>()
    }

    pub fn new(puzzle: &Puzzle, nodes: usize) -> Self {
        let tiles = puzzle.tiles.iter().fold(Factors::ONE, |all, tile| all.or(Factors::of(tile.exact.denominator())));
        // However many additions there are, they bring in no more than one common denominator.
        let sums =
            Factors { largest: if tiles.common_multiple == 0 { u64::MAX } else { tiles.common_multiple }, ..tiles };
        let first = Factors::of(puzzle.game.value().denominator()).times(sums);
        let decimals = std::iter::successors(Some(first), |fewer| Some(fewer.times(tiles)));
        let decimals = decimals.take(puzzle.game.bag().count(Op::Multiply) + 1).collect();
        let row_width = puzzle.game.bag().count(Op::Divide) + 1;
        Self { decimals, divisors: Vec::with_capacity(nodes * row_width), row_width }
    }

    /// Adds the next node of the graph, and returns how many products that took.
    pub fn add_node(&mut self, edges: &[Edge], tiles: &[Tile]) -> usize {
        self.divisors.push(Factors::ONE);
        for divisions in 1..self.row_width {
            let along = |edge: &Edge| {
                let before = &self.divisors[edge.to as usize * self.row_width..];
                let tile = Factors::of(tiles[usize::from(edge.letter)].exact.numerator());
                before[divisions].or(before[divisions - 1].times(tile))
            };
            self.divisors.push(edges.iter().map(along).reduce(Factors::or).unwrap_or(Factors::ONE));
        }
        edges.len() * (self.row_width - 1)
    }

    /// False only if no value here has this denominator. `None` stands for any of over 64 bits.
    #[inline]
    pub fn admits(&self, node: NodeId, bag: OpBag, denominator: Option<u64>) -> bool {
        let Factors { common_multiple, largest } = self.at(node, bag);
        denominator.map_or(largest == u64::MAX, |bottom| bottom <= largest && common_multiple.is_multiple_of(bottom))
    }

    /// A number that no denominator here is above, if one is known.
    pub fn largest(&self, node: NodeId, bag: OpBag) -> Option<u64> {
        Some(self.at(node, bag).largest).filter(|&largest| largest < u64::MAX)
    }

    #[inline]
    fn at(&self, node: NodeId, bag: OpBag) -> Factors {
        self.divisors[node as usize * self.row_width + bag.count(Op::Divide)]
            .times(self.decimals[bag.count(Op::Multiply)])
    }
}
