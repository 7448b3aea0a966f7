//! The arithmetic of a search, apart from its board.

use combinatory_core::{Game, Op, OpBag, Value};

use crate::reach::Reach;

#[derive(Debug)]
pub(super) struct Problem {
    pub start: Value,
    pub bag: OpBag,
    /// The distinct numbers that a move can land on, ascending.
    pub tiles: Vec<Value>,
    /// No value on any route is further from zero.
    pub bound: f64,
}

impl Problem {
    pub fn new(game: &Game, reach: &Reach, tiles: &[Value]) -> Self {
        Self { start: game.value(), bag: game.bag(), tiles: tiles.to_vec(), bound: bound(game, reach) }
    }

    /// How many orders the bag can be spent in, over routes of `moves` moves at most. Only its size matters.
    pub fn orders(&self, moves: usize) -> f64 {
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let all = self.bag.kinds().fold(factorial(self.bag.len()), |all, op| all / factorial(self.bag.count(op)));
        all.min((0..moves).fold(1.0, |orders, _| orders * self.bag.kinds().count() as f64))
    }
}

/// A route grows most if it adds the largest tiles first, and then multiplies by the largest and divides by the least.
fn bound(game: &Game, reach: &Reach) -> f64 {
    /// Covers the rounding of this estimate many times over.
    const MARGIN: f64 = 1.000_001;
    let count = |op| game.bag().count(op);
    let sizes = reach.spots().map(|spot| reach.tile(spot).to_f64().abs());
    let mut sizes: Vec<f64> = sizes.filter(|&size| size > 0.0).collect();
    sizes.sort_unstable_by(|a, b| b.total_cmp(a));

    let bitwise = if game.bag().kinds().any(Op::is_bitwise) { -f64::from(i32::MIN) } else { 0.0 };
    let added: f64 = sizes.iter().take(count(Op::Add) + count(Op::Subtract)).sum();
    let multiplied: f64 = sizes.iter().take(count(Op::Multiply)).map(|size| size.max(1.0)).product();
    let divided: f64 = sizes.iter().rev().take(count(Op::Divide)).map(|size| size.recip().max(1.0)).product();
    (game.value().to_f64().abs().max(bitwise) + added) * multiplied * divided * MARGIN
}
