//! The fractions that the tiles can make, so that a narrow window can be told from an empty one.
//!
//! Two divisions by digits make 36 denominators, and so under 500 fractions from one whole number to the next. Undoing a
//! few multiplications leaves a window that is far narrower than the gaps between those.

use combinatory_core::{Op, OpBag};
use num_integer::gcd;

use super::denominators::{Candidates, floor};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;
use crate::budget::pausable::PausableMeter;
use crate::routes::endings::Batch;
use crate::routes::number::Number;
use crate::routes::span::Span;

/// The most fractions from one whole number to the next that are listed. The list should stay in the processor's cache.
const MAX_FRACTIONS: u64 = 1 << 13;
/// A window's ends must be under this, for the fractions in it to fit 64 bits.
const SIZE_LIMIT: f64 = (1_u64 << 40) as f64;
/// More than the error of a fraction under 2 as a double, and of a window's end once its whole part is taken off.
const SLACK: f64 = 4.0 * f64::EPSILON;
/// The work of trying one numerator.
const NUMERATOR_WORK: u64 = 30;

#[derive(Debug)]
pub(crate) struct Fractions<'a> {
    /// By the multiplications left, and then by the divisions. A row ends where the fractions become too many.
    rulers: Vec<Vec<Ruler<'a>>>,
}

impl<'a> Fractions<'a> {
    pub async fn new(Batch { puzzle, bounds, .. }: &Batch<'_>, pace: &'a PausableMeter) -> Result<Self, Stop> {
        let divisions = if puzzle.rules.whole { 0 } else { puzzle.game.bag().count(Op::Divide) };
        let size = |top: i128| u64::try_from(top.unsigned_abs().max(1)).unwrap_or(u64::MAX);
        let tops: Vec<u64> = puzzle.tiles.iter().map(|tile| size(tile.exact.numerator())).collect();
        let mut rulers = Vec::new();
        for without_divisions in bounds.denominators.of_decimals() {
            let mut row = Vec::new();
            let mut products = Vec::from_iter(without_divisions);
            while row.len() <= divisions
                && let Some(denominators) = divisors_of(&products)
            {
                row.push(Ruler::new(&denominators, &pace.meter)?);
                pace.spend(NUMERATOR_WORK * denominators.iter().sum::<u64>()).await?;
                products =
                    products.iter().flat_map(|&old| tops.iter().map(move |&top| old.saturating_mul(top))).collect();
                products.sort_unstable();
                products.dedup();
            }
            rulers.push(row);
        }
        Ok(Self { rulers })
    }

    /// The fractions in a window that this bag could make and that `admits` lets by, unless they are not listed.
    #[inline]
    pub fn within(&self, window: Span, bag: OpBag, admits: impl Fn(&Number) -> bool) -> Option<Candidates> {
        let row = &self.rulers[bag.count(Op::Multiply).min(self.rulers.len() - 1)];
        let is_narrow = window.width() < 0.5 && window.low.abs() < SIZE_LIMIT;
        if !is_narrow {
            return None;
        }
        Some(row.get(bag.count(Op::Divide))?.within(window, admits))
    }
}

/// Every divisor of these numbers, unless there are none or they make too many fractions.
fn divisors_of(numbers: &[u64]) -> Option<Vec<u64>> {
    let largest = numbers.iter().copied().max().filter(|&largest| largest <= MAX_FRACTIONS)?;
    let divides_one = |&divisor: &u64| numbers.iter().any(|number| number.is_multiple_of(divisor));
    let mut divisors = Vec::new();
    let mut numerators = 0;
    for divisor in (1..=largest).filter(divides_one) {
        divisors.push(divisor);
        numerators += divisor;
        // About half of the numerators give a fraction in lowest terms.
        if numerators > 2 * MAX_FRACTIONS {
            return None;
        }
    }
    Some(divisors)
}

/// A fraction in lowest terms.
#[derive(Clone, Copy, Debug)]
struct Mark {
    near: f64,
    top: u32,
    bottom: u32,
}

/// The fractions from 0 up to 2 that have some denominators, in order.
#[derive(Debug)]
struct Ruler<'a> {
    marks: Held<'a, Mark>,
    /// For each of this many equal steps from 0 to 1, a power of two, the first mark that is not before it.
    firsts: Held<'a, u32>,
}

impl<'a> Ruler<'a> {
    fn new(denominators: &[u64], meter: &'a Meter) -> Result<Self, Stop> {
        let mut marks = Held::new(meter);
        for &bottom in denominators {
            for top in (0..2 * bottom).filter(|&top| gcd(top, bottom) == 1) {
                marks.push(Mark { near: top as f64 / bottom as f64, top: top as u32, bottom: bottom as u32 })?;
            }
        }
        marks.sort_unstable_by(|a, b| a.near.total_cmp(&b.near));
        let steps = marks.len().next_power_of_two();
        let mut firsts = Held::with_capacity(meter, steps)?;
        for step in 0..steps {
            firsts.push(marks.partition_point(|mark| mark.near < step as f64 / steps as f64) as u32)?;
        }
        Ok(Self { marks, firsts })
    }

    #[inline]
    fn within(&self, window: Span, admits: impl Fn(&Number) -> bool) -> Candidates {
        let whole = floor(window.low);
        let (low, high) = (window.low - whole as f64 - SLACK, window.high - whole as f64 + SLACK);
        let step = ((low * self.firsts.len() as f64) as usize).min(self.firsts.len() - 1);
        let marks = self.marks[self.firsts[step] as usize..].iter();
        let inside = marks.skip_while(|mark| mark.near < low).take_while(|mark| mark.near <= high);
        let value =
            |mark: &Mark| Number::narrow(whole * i64::from(mark.bottom) + i64::from(mark.top), mark.bottom.into());
        let mut possible = inside.filter_map(value).filter(admits);
        match possible.next() {
            None => Candidates::None,
            Some(_) if possible.next().is_some() => Candidates::Several(window),
            Some(only) => Candidates::One(only),
        }
    }
}

#[cfg(test)]
mod tests {
    use combinatory_core::Value;

    use super::*;
    use crate::Options;

    #[test]
    fn a_window_holds_what_trying_each_fraction_finds() {
        let meter = Meter::new(&Options::new());
        let denominators = divisors_of(&[12, 17, 49]).unwrap();
        assert_eq!(denominators, [1, 2, 3, 4, 6, 7, 12, 17, 49]);
        let ruler = Ruler::new(&denominators, &meter).unwrap();
        let over = |bottoms: &[u64]| {
            let with = |&bottom: &u64| (-100..=100).filter_map(move |top| Value::new(top, bottom.into()));
            let mut all: Vec<_> = bottoms.iter().flat_map(with).filter(|value| value.to_f64().abs() < 2.0).collect();
            all.sort();
            all.dedup();
            all
        };
        let (possible, ends, mut kinds) = (over(&denominators[..8]), over(&[12, 17, 53]), [0; 3]);
        for (&low, &high) in
            ends.iter().enumerate().flat_map(|(at, low)| ends[at..].iter().map(move |high| (low, high)))
        {
            let window = Span { low: low.to_f64(), high: high.to_f64() };
            if window.width() >= 0.5 {
                continue;
            }
            let inside: Vec<_> = possible.iter().copied().filter(|value| (low..=high).contains(value)).collect();
            let (kind, is_right) = match ruler.within(window, |value| value.denominator() != Some(49)) {
                Candidates::None => (0, inside.is_empty()),
                Candidates::One(value) => (1, inside == [value.to_value()]),
                Candidates::Several(_) => (2, inside.len() > 1),
            };
            assert!(is_right, "{low} to {high}");
            kinds[kind] += 1;
        }
        assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
    }
}
