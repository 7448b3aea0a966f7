//! What some operations can do between a position and the far end of the route, without choosing their tiles.
//!
//! Each field serves one deduction and is worked out apart from the others, so that each reason stands on its own.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

use super::bags::BagId;
use super::digits::{Digits, EVEN, FRACTION, ODD, Parities, WHOLE, parities_after, parity};
use super::map::{HERE, Spots, each};
use super::size::{Extremes, Range};
use super::{End, Problem};

/// The outlook for what is left of a bag.
///
/// Working backwards, the ranges hold what those operations can make from the start. Working forwards, they hold the
/// values from which those operations can reach the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub size: Range,
    /// The same, keeping between the floor and the ceiling.
    pub legal: Range,
    /// Backwards only: the same, after one of the first moves that are really there.
    pub opened: Range,
    /// Backwards only: the most that can be made if the last of the operations is not a product.
    pub most_without_product: f64,
    /// Backwards only: the last digits that can be made.
    pub digits: Digits,
    /// What the operations can make of an even number, an odd number and a fraction.
    parities: [Parities; 3],
}

/// What a person knows of the tile that one move of the route enters.
struct Tile {
    extremes: Extremes,
    parities: Parities,
    digits: Digits,
}

/// The operation that takes `op` back. A bitwise one has none, and an outlook then claims nothing.
pub(super) fn inverse(op: Op) -> Op {
    match op {
        Op::Add => Op::Subtract,
        Op::Subtract => Op::Add,
        Op::Multiply => Op::Divide,
        Op::Divide => Op::Multiply,
        bitwise => bitwise,
    }
}

impl Outlook {
    const NOTHING: Self = Self {
        size: Range::EMPTY,
        legal: Range::EMPTY,
        opened: Range::EMPTY,
        most_without_product: f64::NEG_INFINITY,
        digits: Digits::NONE,
        parities: [0; 3],
    };

    /// What the operations can make of a value of one of these parities.
    pub fn parities_from(&self, values: Parities) -> Parities {
        let mut results = 0;
        for (index, made) in self.parities.into_iter().enumerate() {
            if values >> index & 1 == 1 {
                results |= made;
            }
        }
        results
    }

    /// The outlook for each part of the bag, in a route of `moves` moves that is worked at from `end`.
    pub fn table(problem: &Problem, end: End, moves: usize) -> Vec<Self> {
        let Problem { map, bags, rules, .. } = problem;
        let tiles: SmallVec<[Tile; 8]> = (1..=moves).map(|number| Tile::new(problem, end, number, moves)).collect();
        let allowed = Range {
            low: rules.floor.map_or(Range::ALL, Range::of).low,
            high: rules.ceiling.map_or(Range::ALL, Range::of).high,
        };
        let allowed_parities = if rules.whole { WHOLE } else { WHOLE | FRACTION };
        let spare = bags.len(bags.full()) - moves;

        let mut table: Vec<Self> = Vec::with_capacity(bags.full() + 1);
        for bag in 0..=bags.full() {
            let left = bags.len(bag).saturating_sub(spare);
            if left == 0 {
                table.push(Self::at(if end == End::Start { problem.target } else { map.tiles[HERE] }));
                continue;
            }
            let mut outlook = Self::NOTHING;
            for &(op, rest) in bags.spendable(bag) {
                match end {
                    End::Start => outlook.add_first(op, &tiles[moves - left], &table[rest], allowed_parities),
                    End::Target => outlook.add_last(op, &tiles[left - 1], &table[rest], allowed_parities),
                }
            }
            outlook.legal = outlook.legal.intersection(allowed);
            if left == 1 && end == End::Target {
                outlook.opened = first_moves(problem, bag);
            }
            table.push(outlook);
        }
        table
    }

    /// The outlook with no move left.
    fn at(value: Value) -> Self {
        let size = Range::of(value);
        let parities = [EVEN, ODD, FRACTION];
        Self { size, legal: size, digits: Digits::of(value), parities, ..Self::NOTHING }
    }

    /// Allows for the routes that begin with `op`, and go on as `rest`.
    fn add_first(&mut self, op: Op, tile: &Tile, rest: &Self, allowed: Parities) {
        self.size = self.size.union(rest.size.after(inverse(op), &tile.extremes));
        self.legal = self.legal.union(rest.legal.after(inverse(op), &tile.extremes));
        for (made, from) in self.parities.iter_mut().zip([EVEN, ODD, FRACTION]) {
            *made |= rest.parities_from(parities_after(op, from, tile.parities) & allowed);
        }
    }

    /// Allows for the routes that begin as `rest`, and end with `op`.
    fn add_last(&mut self, op: Op, tile: &Tile, rest: &Self, allowed: Parities) {
        let size = rest.size.after(op, &tile.extremes);
        self.size = self.size.union(size);
        if op != Op::Multiply {
            self.most_without_product = self.most_without_product.max(size.high);
        }
        self.legal = self.legal.union(rest.legal.after(op, &tile.extremes));
        self.opened = self.opened.union(rest.opened.after(op, &tile.extremes));
        self.digits = self.digits.union(rest.digits.after(op, tile.digits));
        for (made, before) in self.parities.iter_mut().zip(rest.parities) {
            *made |= parities_after(op, before, tile.parities) & allowed;
        }
    }
}

impl Tile {
    /// Size goes by all the tiles in sight, as a person's does. Parity and digits follow the board's colours.
    fn new(problem: &Problem, end: End, number: usize, moves: usize) -> Self {
        let map = &problem.map;
        let numbers = |spots: Spots| each(spots).map(|spot| map.tiles[spot]);
        let in_sight = map.within(if end == End::Target { number } else { moves });
        let mut tile = Self { extremes: Extremes::new(numbers(in_sight)), parities: 0, digits: Digits::NONE };
        for value in numbers(map.ring(number)) {
            tile.parities |= parity(value);
            tile.digits = tile.digits.union(Digits::of(value));
        }
        tile
    }
}

/// What the legal first moves with one of `bag` give.
fn first_moves(problem: &Problem, bag: BagId) -> Range {
    let Problem { map, bags, rules, .. } = problem;
    let mut range = Range::EMPTY;
    for &(op, _) in bags.spendable(bag) {
        for spot in each(map.ring(1)) {
            if let Ok(Some(value)) = rules.apply(op, map.tiles[HERE], map.tiles[spot]) {
                range = range.union(Range::of(value));
            }
        }
    }
    range
}
