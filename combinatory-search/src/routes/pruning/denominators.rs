//! Which denominators could stand just before an ending.
//!
//! This is what makes a backward search narrow: undoing a multiplication that does not go evenly leaves a fraction,
//! which only the divisions still in the bag could account for.

use combinatory_core::{Op, OpBag};
use num_integer::gcd;

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::routes::endings::{Edge, NodeId};
use crate::routes::number::{Number, Tile};
use crate::routes::puzzle::Puzzle;
use crate::routes::span::Span;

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
pub(crate) struct Denominators<'a> {
    /// By the multiplications left: the denominators that decimal tiles and the player's value bring in.
    decimals: Vec<Factors>,
    /// For each node, by the divisions left: the products of that many numerators of the tiles of one beginning.
    divisors: Held<'a, Factors>,
    row_width: usize,
}

impl<'a> Denominators<'a> {
    pub fn new(puzzle: &Puzzle, nodes: usize, meter: &'a Meter) -> Result<Self, Stop> {
        // Where every move gives a whole number, only the player's own value may have a denominator.
        let (tiles, divisions) =
            if puzzle.rules.whole { (&[][..], 0) } else { (&puzzle.tiles[..], puzzle.game.bag().count(Op::Divide)) };
        let tiles = tiles.iter().fold(Factors::ONE, |all, tile| all.or(Factors::of(tile.exact.denominator())));
        // However many additions there are, they bring in no more than one common denominator.
        let sums =
            Factors { largest: if tiles.common_multiple == 0 { u64::MAX } else { tiles.common_multiple }, ..tiles };
        let first = Factors::of(puzzle.game.value().denominator()).times(sums);
        let decimals = std::iter::successors(Some(first), |fewer| Some(fewer.times(tiles)));
        let decimals = decimals.take(puzzle.game.bag().count(Op::Multiply) + 1).collect();
        let row_width = divisions + 1;
        Ok(Self { decimals, divisors: Held::with_capacity(meter, nodes * row_width)?, row_width })
    }

    /// Adds the next node of the graph, and returns how many products that took.
    pub fn add_node(&mut self, edges: &[Edge], tiles: &[Tile]) -> Result<usize, Stop> {
        self.divisors.push(Factors::ONE)?;
        for divisions in 1..self.row_width {
            let along = |edge: &Edge| {
                let before = &self.divisors[edge.to as usize * self.row_width..];
                let tile = Factors::of(tiles[usize::from(edge.tile)].exact.numerator());
                before[divisions].or(before[divisions - 1].times(tile))
            };
            let factors = edges.iter().map(along).reduce(Factors::or).unwrap_or(Factors::ONE);
            self.divisors.push(factors)?;
        }
        Ok(edges.len() * (self.row_width - 1))
    }

    /// False only if no value here has this denominator. `None` stands for any of over 64 bits.
    #[inline]
    pub fn admits(&self, node: NodeId, bag: OpBag, denominator: Option<u64>) -> bool {
        let Factors { common_multiple, largest } = self.at(node, bag);
        let is_possible = |bottom| bottom == 1 || (bottom <= largest && common_multiple.is_multiple_of(bottom));
        denominator.map_or(largest == u64::MAX, is_possible)
    }

    /// A number that no denominator here is above, if one is known.
    #[inline]
    pub fn largest(&self, node: NodeId, bag: OpBag) -> Option<u64> {
        let largest = self.at(node, bag).largest;
        (largest < u64::MAX).then_some(largest)
    }

    /// How many times over any of the moves before a node can raise a denominator, if so many multiply and so many divide.
    pub fn largest_after(&self, node: NodeId, multiplications: usize, divisions: usize) -> u64 {
        self.after(node, multiplications, divisions).largest
    }

    /// A multiple of every denominator that needs no division, if one is known, for each number of multiplications left
    /// from none. The last holds for any more.
    pub fn of_decimals(&self) -> Vec<Option<u64>> {
        let known = |factors: &Factors| (factors.common_multiple > 0).then_some(factors.common_multiple);
        let mut multiples: Vec<_> = self.decimals.iter().map(known).collect();
        multiples.dedup();
        multiples
    }

    /// True only if every value here fits a [`Value`](combinatory_core::Value), given their span.
    pub fn all_fit(&self, node: NodeId, bag: OpBag, span: Span) -> bool {
        let size = span.low.abs().max(span.high.abs()).max(1.0);
        self.largest(node, bag).is_some_and(|largest| size * (largest as f64) < i128::MAX as f64 / 2.0)
    }

    #[inline]
    fn at(&self, node: NodeId, bag: OpBag) -> Factors {
        self.after(node, bag.count(Op::Multiply), bag.count(Op::Divide))
    }

    #[inline]
    fn after(&self, node: NodeId, multiplications: usize, divisions: usize) -> Factors {
        self.divisors[node as usize * self.row_width + divisions.min(self.row_width - 1)]
            .times(self.decimals[multiplications])
    }
}

/// How near to a whole number a fraction with a denominator up to `largest` cannot be, by a safe margin. It is zero where
/// doubles the size of 32-bit numbers could not show it.
#[inline]
pub(crate) fn margin(largest: Option<u64>) -> f64 {
    largest.filter(|&largest| largest < 1 << 19).map_or(0.0, |largest| 0.5 / largest as f64)
}

/// A window's ends are measured from a whole number, in this many parts to the unit.
const PARTS: f64 = (1_u64 << 48) as f64;

/// The fractions that a window may hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Candidates {
    None,
    One(Number),
    /// Any number of them, in this part of it.
    Several(Span),
}

/// The fractions in a window that have a denominator up to `largest`, if that is known.
#[inline]
pub(crate) fn candidates(window: Span, largest: Option<u64>) -> Candidates {
    match largest.filter(|_| is_small(window)) {
        Some(1) => match (-floor(-window.low), floor(window.high)) {
            (low, high) if low < high => Candidates::Several(Span { low: low as f64, high: high as f64 }),
            (low, high) => Number::narrow(low, 1).filter(|_| low == high).map_or(Candidates::None, Candidates::One),
        },
        Some(largest) if window.width() * (largest as f64) < 1.0 => {
            let (whole, low, high) = in_parts(window);
            let Some((top, bottom)) = simplest_between((low, PARTS as u64), (high, PARTS as u64), largest) else {
                return Candidates::None;
            };
            // Two such fractions are at least one over the square of `largest` apart.
            let is_alone = (high - low) as f64 * (largest as f64).powi(2) < 0.99 * PARTS;
            if is_alone && let Some(number) = Number::narrow(whole * bottom as i64 + top as i64, bottom as i64) {
                Candidates::One(number)
            } else {
                Candidates::Several(window)
            }
        }
        _ => Candidates::Several(window),
    }
}

/// A number that no denominator of a fraction in this window is under.
pub(crate) fn least_denominator(window: Span) -> u64 {
    const FAR_ENOUGH: u64 = 1 << 14;
    if !is_small(window) || !(0.0..1.0).contains(&window.width()) {
        return 1;
    }
    let (_, low, high) = in_parts(window);
    simplest_between((low, PARTS as u64), (high, PARTS as u64), FAR_ENOUGH).map_or(FAR_ENOUGH, |(_, bottom)| bottom)
}

/// Whether a window's numbers, times a denominator that [`PARTS`] can tell apart, fit 64 bits.
#[inline]
fn is_small(window: Span) -> bool {
    const LIMIT: f64 = (1_u64 << 38) as f64;
    window.low > -LIMIT && window.high < LIMIT
}

#[inline]
pub(super) fn floor(number: f64) -> i64 {
    number as i64 - i64::from((number as i64) as f64 > number)
}

/// The whole number at or below a narrow window, and its ends in [`PARTS`] from there, rounded outwards.
#[inline]
fn in_parts(window: Span) -> (i64, u64, u64) {
    let whole = floor(window.low);
    let parts = |end: f64| ((end - whole as f64) * PARTS) as u64;
    (whole, parts(window.low).saturating_sub(1), parts(window.high) + 2)
}

/// The fraction from `low` to `high` with the least denominator, unless that is above `largest`.
///
/// It follows the continued fractions of the two ends for as long as they agree.
#[inline]
fn simplest_between(mut low: (u64, u64), mut high: (u64, u64), largest: u64) -> Option<(u64, u64)> {
    let (mut earlier, mut last) = ((0, 1), (1, 0));
    loop {
        let (whole, rest) = (low.0 / low.1, low.0 % low.1);
        let high_rest = high.0 - whole * high.1;
        let passes_a_whole = rest > 0 && high_rest >= high.1;
        let term = whole + u64::from(passes_a_whole);
        let next = (term * last.0 + earlier.0, term * last.1 + earlier.1);
        earlier = last;
        last = next;
        if last.1 > largest || rest == 0 || passes_a_whole {
            return (last.1 <= largest).then_some(last);
        }
        let next_low = (high.1, high_rest);
        high = (low.1, rest);
        low = next_low;
    }
}

#[cfg(test)]
mod tests {
    use combinatory_core::Value;

    use super::*;

    #[test]
    fn windows_hold_the_fractions_that_trying_each_denominator_finds() {
        let fractions = |tops: i128, largest: i128| {
            let mut all: Vec<_> = (-tops..=tops)
                .flat_map(|top| (1..=largest).filter_map(move |bottom| Value::new(top, bottom)))
                .collect();
            all.sort();
            all.dedup();
            all
        };
        let (ends, mut kinds) = (fractions(9, 13), [0; 3]);
        for largest in [1, 2, 5, 7] {
            let possible = fractions(70, largest);
            for (&low, &high) in
                ends.iter().enumerate().flat_map(|(at, low)| ends[at..].iter().map(move |high| (low, high)))
            {
                let window = Span { low: low.to_f64(), high: high.to_f64() }.padded(0.0);
                let inside: Vec<_> = possible.iter().copied().filter(|value| (low..=high).contains(value)).collect();
                let (kind, is_right) = match candidates(window, Some(largest as u64)) {
                    Candidates::None => (0, inside.is_empty()),
                    Candidates::One(value) => (1, inside == [value.to_value()]),
                    Candidates::Several(part) => {
                        (2, !inside.is_empty() && inside.iter().all(|value| part.contains(value.to_f64())))
                    }
                };
                assert!(is_right, "{low} to {high}, with denominators up to {largest}");
                kinds[kind] += 1;
            }
        }
        assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
    }
}
