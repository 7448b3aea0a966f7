//! What a descent looks for.

use combinatory_core::{Op, OpBag, Value};

use crate::routes::puzzle::Puzzle;
use crate::routes::span::{Side, Span};

/// What a descent is for. Each route that it reports is a *hit*.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// Hit each way to reach the target, which must spend the operation if one is given.
    List { target: Value, spending: Option<Op> },
    /// Hit nothing, and add up the routes that reach the target.
    Count { target: Value },
    /// Hit better and better values, and any route that might be better but overflows.
    Improve(Aim),
    /// Hit a route that overflows, and that might finish in this window if it did not.
    Overflow(Span),
}

impl Purpose {
    /// Whether a route that finishes on this value, and leaves this bag, is wanted.
    #[inline]
    pub fn wants(&self, value: Value, left: OpBag, puzzle: &Puzzle) -> bool {
        match *self {
            Self::List { target, .. } | Self::Count { target } => value == target && self.allows_leaving(left, puzzle),
            Self::Improve(aim) => aim.is_improved_by(value),
            Self::Overflow(_) => false,
        }
    }

    /// Whether a route may leave this much of the bag unspent.
    #[inline]
    pub fn allows_leaving(&self, left: OpBag, puzzle: &Puzzle) -> bool {
        !matches!(*self, Self::List { spending: Some(op), .. } if left.count(op) == puzzle.game.bag().count(op))
    }
}

/// The value that lies furthest to one side, perhaps short of a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub side: Side,
    /// If given, only the values that stop strictly short of this one count.
    pub short_of: Option<Value>,
    /// The best so far.
    pub best: Option<Value>,
}

impl Aim {
    pub fn is_improved_by(&self, value: Value) -> bool {
        self.short_of.is_none_or(|limit| self.side.is_past(limit, value))
            && self.best.is_none_or(|best| self.side.is_past(value, best))
    }

    /// A window that holds every better value, given the largest denominator that one may have.
    ///
    /// Millions of routes may finish on either end, and each would be followed only to be turned down. But two
    /// fractions differ by at least one over the product of their denominators, so the window can leave its ends out.
    pub fn window(&self, largest_denominator: Option<u64>) -> Span {
        let (low, high) = if self.side == Side::High { (self.best, self.short_of) } else { (self.short_of, self.best) };
        let gap =
            |end: Value| largest_denominator.map_or(0.0, |largest| 0.5 / (largest as f64 * end.denominator() as f64));
        Span {
            low: low.map_or(f64::NEG_INFINITY, |low| Span::around(low.to_f64()).low + gap(low)),
            high: high.map_or(f64::INFINITY, |high| Span::around(high.to_f64()).high - gap(high)),
        }
    }
}
