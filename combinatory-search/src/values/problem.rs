//! The arithmetic of a search, apart from its board.

use combinatory_core::{Game, Op, OpBag, Rules, Value};

use super::trails::Tile;
use crate::reach::Reach;

/// Covers the rounding of an estimate many times over.
const MARGIN: f64 = 1.000_001;
/// Tails count in no finer a unit than one over this.
const FINEST_OFFSET: i128 = 1_000;

#[derive(Debug)]
pub(super) struct Problem {
    pub start: Value,
    pub bag: OpBag,
    /// How many of the bag's operations add or subtract.
    pub additive_moves: usize,
    pub rules: Rules,
    /// The distinct numbers that a move can land on, ascending.
    pub tiles: Vec<Value>,
    /// No value on any route is further from zero.
    pub bound: f64,
    /// None has a larger denominator, even before a move's result is reduced.
    pub largest_denominator: f64,
}

impl Problem {
    pub fn new(game: &Game, reach: &Reach, tiles: &[Value]) -> Self {
        let (start, bag) = (game.value(), game.bag());
        // A measure of the tiles in reach, for the `count` where it is greatest.
        let greatest = |count: usize, measure: fn(Value) -> f64| {
            let tiles = reach.spots().map(|spot| reach.tile(spot)).filter(|tile| !tile.is_zero());
            let mut measures: Vec<f64> = tiles.map(measure).collect();
            measures.sort_unstable_by(|a, b| b.total_cmp(a));
            measures.into_iter().take(count)
        };
        let product = |op, measure| greatest(bag.count(op), measure).map(|size| size.max(1.0)).product::<f64>();

        // A route grows most if it adds the largest tiles first, and then multiplies by the largest and divides by the least.
        let shifted = if bag.count(Op::ShiftLeft) > 0 { -f64::from(i32::MIN) } else { 0.0 };
        // The other bitwise moves change no bit above the tile's highest, or else turn them all, which keeps the size.
        let bitwise: usize = bag.kinds().filter(|op| op.is_bitwise()).map(|op| bag.count(op)).sum();
        let added: f64 = greatest(bag.count(Op::Add) + bag.count(Op::Subtract), size)
            .chain(greatest(bitwise, |tile| 2.0 * size(tile) + 1.0))
            .sum();
        let scaled = product(Op::Multiply, size) * product(Op::Divide, |tile| size(tile).recip());
        let bound = (size(start).max(shifted) + added) * scaled * MARGIN;

        // Each `*` can bring in a tile's denominator, as can all the `+` and `-` between them, and each `/` a numerator.
        let largest_denominator = start.denominator() as f64
            * lcm_of(tiles, Value::denominator).map_or(f64::INFINITY, |all| all as f64)
            * product(Op::Multiply, |tile| tile.denominator() as f64)
            * product(Op::Divide, |tile| tile.numerator().abs() as f64);
        let additive_moves = bag.count(Op::Add) + bag.count(Op::Subtract);
        Self {
            start,
            bag,
            additive_moves,
            rules: game.level().rules(),
            tiles: tiles.to_vec(),
            bound,
            largest_denominator,
        }
    }

    #[inline]
    pub fn tile(&self, tile: Tile) -> Value {
        self.tiles[usize::from(tile)]
    }

    /// No value has a larger denominator while these operations are still to be spent.
    pub fn largest_denominator_before(&self, left: OpBag) -> f64 {
        let mut largest = self.start.denominator() as f64;
        largest *= lcm_of(&self.tiles, Value::denominator).map_or(f64::INFINITY, |all| all as f64);
        let parts = [(Op::Multiply, Value::denominator as fn(Value) -> i128), (Op::Divide, Value::numerator)];
        for (op, part) in parts {
            let factor = self.tiles.iter().map(|&tile| part(tile).unsigned_abs()).max().unwrap_or(1);
            for _ in left.count(op)..self.bag.count(op) {
                largest *= factor as f64;
            }
        }
        largest
    }

    /// How many orders the bag can be spent in, over routes of `moves` moves at most. Only its size matters.
    pub fn orders(&self, moves: usize) -> f64 {
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let all = self.bag.kinds().fold(factorial(self.bag.len()), |all, op| all / factorial(self.bag.count(op)));
        all.min((0..moves).fold(1.0, |orders, _| orders * self.bag.kinds().count() as f64))
    }

    /// How many of the bag's operations do more than add or subtract.
    pub fn scaling_moves(&self) -> usize {
        self.bag.len() - self.additive_moves
    }

    /// A common denominator for the offsets of [tails](super::tails). `None` if there can be no tails: the tiles have
    /// no small one, or a tail could pass through a fraction that the rules forbid.
    pub fn offset_scale(&self) -> Option<u32> {
        let scale = lcm_of(&self.tiles, Value::denominator)?;
        let finest = if self.rules.whole { 1 } else { FINEST_OFFSET };
        (scale <= finest).then_some(scale as u32)
    }
}

/// Roughly how many places the values of a long route are scattered over: a usual size times a usual denominator.
pub(super) fn scatter(game: &Game, reach: &Reach) -> f64 {
    let tiles = || reach.spots().map(|spot| reach.tile(spot));
    let mean = |measure: fn(Value) -> f64| (tiles().map(measure).sum::<f64>() / tiles().len() as f64).max(1.0);
    // Not `powi`, whose last digits may differ between platforms.
    let power = |base: f64, op| std::iter::repeat_n(base, game.bag().count(op)).product::<f64>();
    let tile = mean(|tile| tile.numerator().abs() as f64);
    let rules = game.level().rules();

    let shifts = power(mean(|tile| f64::from(1u32 << (tile.floor() & 31))), Op::ShiftLeft).min(u32::MAX.into());
    let range = rules.floor.zip(rules.ceiling).map_or(f64::INFINITY, |(floor, ceiling)| size(floor) + size(ceiling));
    (tile * shifts * power(tile, Op::Multiply)).min(range) * if rules.whole { 1.0 } else { power(tile, Op::Divide) }
}

fn size(value: Value) -> f64 {
    value.to_f64().abs()
}

/// The least common multiple of one part of each value, or `None` if it overflows.
pub(super) fn lcm_of(values: &[Value], part: fn(Value) -> i128) -> Option<i128> {
    values.iter().try_fold(1i128, |all, &value| all.checked_mul(Value::new(all, part(value).abs())?.denominator()))
}
