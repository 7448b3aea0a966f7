//! Values that can lead to nothing new.
//!
//! Near zero a rich board reaches *every* value with a given denominator, and a few trails are enough to find them all.
//! Working back from those gapless spans gives, for each node, the values from which every ending lands inside them.
//! Such values are dropped, and on a rich board that is nearly all of them.

use combinatory_core::{Op, OpBag};

use super::canvas::Canvas;
use super::classes::{Class, Classes, Effect};
use super::{CENTRE, Word};
use crate::Stop;
use crate::complete::plan::{NodeId, Plan};
use crate::memory::Held;
use crate::meter::Meter;

/// The numbers from `low` to `high`, both included. There are none if `high` is the lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    low: i32,
    high: i32,
}

/// Beyond any value, and small enough to add to without overflow.
const FAR: i32 = 1 << 29;

impl Span {
    const ALL: Self = Self { low: -FAR, high: FAR };

    /// The bits of `word` whose values are not inside, whatever their fractional part.
    #[inline(always)]
    pub fn outside(self, word: &Word) -> u64 {
        let below = |whole: i32| !u64::MAX.unbounded_shl((whole - word.first()).max(0) as u32);
        word.bits & (below(self.low) | !below(self.high))
    }

    /// The longest stretch around zero in which `found` has every value of a class.
    fn gapless(found: &Canvas, class: Class) -> Self {
        let first_gap = |step: i32, ignored: u64| {
            let gaps = |index: i32| !found.get(class, index) & !(if index == 0 { ignored } else { 0 });
            (0..).map(|count| count * step).map(|index| (index * 64 - CENTRE, gaps(index))).find(|&(_, gaps)| gaps != 0)
        };
        let positive = u64::MAX << CENTRE;
        let low = first_gap(-1, positive).map_or(0, |(first, gaps)| first + 64 - gaps.leading_zeros() as i32);
        let high = first_gap(1, !positive).map_or(0, |(first, gaps)| first + gaps.trailing_zeros() as i32 - 1);
        Self { low, high }
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The numbers that stay inside when `tile` is added to them, and when it is taken from them.
    #[inline]
    fn before_adding(self, tile: i32) -> Self {
        Self { low: (self.low + tile.abs()).min(FAR), high: (self.high - tile.abs()).max(-FAR) }
    }

    #[inline]
    fn before_multiplying(self, tile: i32) -> Self {
        let Self { low, high } = self.times_sign(tile);
        Self { low: -(-low).div_euclid(tile.abs()), high: high.div_euclid(tile.abs()) }
    }

    #[inline]
    fn before_dividing(self, tile: i32) -> Self {
        let Self { low, high } = self.times_sign(tile);
        let scaled = |end: i32| end.saturating_mul(tile.abs()).clamp(-FAR, FAR);
        Self { low: scaled(low), high: scaled(high) }
    }

    #[inline]
    fn times_sign(self, tile: i32) -> Self {
        if tile > 0 { self } else { Self { low: -self.high, high: -self.low } }
    }
}

/// For each node, and each count of `*` and of `/` left to its ending, a span of spent values per denominator.
///
/// Bags that differ only in `+` against `-` share their spans. That narrows them a little, and quarters the cost.
#[derive(Debug)]
pub(super) struct Spent<'m> {
    /// Where the spans for each count of `/` begin among those for one count of `*`, and where they all end.
    columns: Vec<usize>,
    multiplications: usize,
    spans: Held<'m, Span>,
}

impl<'m> Spent<'m> {
    /// Works back from the values found so far. Returns `None` if they have no span worth the trouble.
    pub fn new(
        found: &Canvas,
        classes: &Classes,
        effects: &[Effect],
        bag: OpBag,
        plan: &Plan,
        meter: &'m Meter,
    ) -> Result<Option<Self>, Stop> {
        let mut gapless = vec![Span::ALL; classes.denominators_with(0)];
        for class in classes.iter() {
            let span = &mut gapless[usize::from(class.denominator)];
            *span = span.and(Span::gapless(found, class));
        }
        if gapless.iter().all(|span| span.high <= span.low) {
            return Ok(None);
        }

        let (multiplications, divisions) = (bag.count(Op::Multiply), bag.count(Op::Divide));
        let additions = bag.len() - multiplications - divisions;
        let mut columns = vec![0];
        (0..=divisions).for_each(|left| columns.push(columns[left] + classes.denominators_with(left)));
        let mut spent = Self { columns, multiplications, spans: Held::new(meter) };
        spent.spans.resize(plan.nodes.len().saturating_mul(spent.node_size()), Span::ALL)?;
        spent.spans[..gapless.len()].copy_from_slice(&gapless);

        let mut order: Vec<NodeId> = (0..plan.nodes.len() as NodeId).collect();
        order.sort_unstable_by_key(|&node| plan.node(node).depth);
        let mut after = Vec::new();
        for parent in order {
            let node = plan.node(parent);
            meter.spend((node.children.len() * spent.node_size() * 4) as u64)?;
            for (times, over) in (0..=multiplications).flat_map(|times| (0..=divisions).map(move |over| (times, over)))
            {
                let Some(plus) = node.depth.checked_sub(times + over).filter(|&plus| plus <= additions) else {
                    continue;
                };
                after.clear();
                after.extend_from_slice(&spent.spans[spent.row(parent, times, over)]);
                for &(tile, child) in &node.children {
                    let effect = &effects[usize::from(tile)];
                    if plus < additions {
                        spent.narrow(child, times, over, after.iter().map(|span| span.before_adding(effect.tile)));
                    }
                    if times < multiplications {
                        let products = effect.product_denominators.iter().map(|&to| after[usize::from(to)]);
                        spent.narrow(child, times + 1, over, products.map(|span| span.before_multiplying(effect.tile)));
                    }
                    if over < divisions {
                        let all = |to: &[u16]| to.iter().fold(Span::ALL, |span, &to| span.and(after[usize::from(to)]));
                        let quotients = effect.quotient_denominators.iter().map(|to| all(to));
                        spent.narrow(child, times, over + 1, quotients.map(|span| span.before_dividing(effect.tile)));
                    }
                }
            }
        }
        Ok(Some(spent))
    }

    /// The spent values before a node's ending, by denominator, when that ending spends `bag`.
    pub fn spans(&self, node: NodeId, bag: OpBag) -> &[Span] {
        &self.spans[self.row(node, bag.count(Op::Multiply), bag.count(Op::Divide))]
    }

    #[inline]
    fn narrow(&mut self, node: NodeId, times: usize, over: usize, limits: impl Iterator<Item = Span>) {
        let row = self.row(node, times, over);
        self.spans[row].iter_mut().zip(limits).for_each(|(span, limit)| *span = span.and(limit));
    }

    fn node_size(&self) -> usize {
        (self.multiplications + 1) * self.columns[self.columns.len() - 1]
    }

    fn row(&self, node: NodeId, times: usize, over: usize) -> std::ops::Range<usize> {
        let start = node as usize * self.node_size() + times * self.columns[self.columns.len() - 1];
        start + self.columns[over]..start + self.columns[over + 1]
    }
}
