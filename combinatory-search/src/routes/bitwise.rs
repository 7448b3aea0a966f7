//! Bitwise moves on ranges.
//!
//! They have no inverse, but they have bounds. A move with a tile `t ≥ 0` changes only the bits up to the top one of `t`,
//! so `x ^ t` is within `t` of `x`, `x | t` is from `x` to `x + t`, and `x & t` is from 0 to `t`. A negative tile is the
//! complement of such a one, and De Morgan's laws carry the bounds over.

use combinatory_core::Op;

use super::span::Span;

/// A range of up to this many sources is tried one by one, and a shift is undone for up to this many wraps.
const FEW: i64 = 24;

/// A closed range of 32-bit whole numbers, held wider so that nothing here overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wholes {
    low: i64,
    high: i64,
}

impl Wholes {
    const ALL: Self = Self { low: i32::MIN as i64, high: i32::MAX as i64 };

    pub fn one(whole: i32) -> Self {
        Self { low: whole.into(), high: whole.into() }
    }

    /// Those that lie in a span: what a bitwise move may have given.
    #[inline]
    pub fn within(span: Span) -> Self {
        let (low, high) = (i64::from(span.low as i32), i64::from(span.high as i32));
        Self { low: low + i64::from((low as f64) < span.low), high: high - i64::from(high as f64 > span.high) }
    }

    /// What a bitwise move cuts the values of a span to. No value is within `margin` of a whole number without being it,
    /// which takes back the span's padding.
    #[inline]
    pub fn cut_from(span: Span, margin: f64) -> Self {
        let low = if span.low > 0.0 { span.low + margin } else { span.low };
        let high = if span.high < 0.0 { span.high - margin } else { span.high };
        Self { low: (low as i32).into(), high: (high as i32).into() }
    }

    /// The values that are cut to one of these, with `margin` as above.
    #[inline]
    pub fn uncut(self, margin: f64) -> Span {
        let low = if self.low > 0 { self.low as f64 } else { self.low as f64 - 1.0 + margin };
        let high = if self.high < 0 { self.high as f64 } else { self.high as f64 + 1.0 - margin };
        Span {
            low: if self.low == Self::ALL.low { f64::NEG_INFINITY } else { low },
            high: if self.high == Self::ALL.high { f64::INFINITY } else { high },
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The span of a range that is not empty.
    #[inline]
    pub fn span(self) -> Span {
        Span { low: self.low as f64, high: self.high as f64 }
    }

    /// A range that holds the image of one that is not empty.
    #[inline]
    pub fn after(self, op: Op, tile: i32) -> Self {
        let Self { low, high } = self;
        let size = i64::from(tile);
        let shift = tile & 31;
        match op {
            _ if low == high => Self::one(apply(low, op, tile)),
            Op::ShiftRight => Self { low: low >> shift, high: high >> shift },
            Op::ShiftLeft => {
                let ends = Self { low: apply(low, op, tile).into(), high: apply(high, op, tile).into() };
                let wraps_between = ends.high - ends.low != (high - low) << shift;
                if wraps_between { Self { high: Self::ALL.high >> shift << shift, ..Self::ALL } } else { ends }
            }
            Op::Xor if tile < 0 => self.after(op, !tile).not(),
            _ if tile < 0 => self.not().after(dual(op), !tile).not(),
            Op::Xor => Self { low: low - size, high: high + size }.meet(self.blocks(tile)),
            Op::Or => Self { low: low.max(self.blocks(tile).low | size), high: high + size }.meet(self.blocks(tile)),
            _ => Self { low: 0, high: if low >= 0 { high.min(size) } else { size } },
        }
    }

    /// Calls `visit` with ranges that hold every one of `sources` that the move takes into this one. They do not touch, so
    /// that no value lies in two of their windows, and is counted twice.
    #[inline]
    pub fn for_each_source(self, op: Op, tile: i32, sources: Self, mut visit: impl FnMut(Self)) {
        if sources.is_empty() {
            return;
        }
        let results = self.meet(sources.after(op, tile));
        if results.is_empty() {
            return;
        }
        let Self { low, high } = results;
        let shift = tile & 31;
        let mut offer = |range: Self| {
            let range = range.meet(sources);
            if !range.is_empty() {
                visit(range);
            }
        };
        match op {
            Op::ShiftRight => offer(Self { low: low << shift, high: ((high + 1) << shift) - 1 }),
            Op::ShiftLeft => {
                // The bits that were shifted out may have been anything, so the sources repeat.
                let low = -(-low >> shift);
                let high = high >> shift;
                let period = 32 - shift;
                let (first, last) = (-((high - sources.low) >> period), (sources.high - low) >> period);
                let do_copies_touch = high - low + 1 >= 1 << period;
                if do_copies_touch || (low <= high && last - first >= FEW) {
                    offer(sources);
                } else if low <= high {
                    let copy = |wraps: i64| Self { low: low + (wraps << period), high: high + (wraps << period) };
                    for wraps in first..=last {
                        offer(copy(wraps));
                    }
                }
            }
            // `&` and `|` change nothing the second time.
            Op::And | Op::Or if low == high && i64::from(apply(low, op, tile)) != low => {}
            _ => match results.before_logic(op, tile).meet(sources) {
                many if many.high - many.low >= FEW => offer(many),
                few => few.for_each_run(|source| (low..=high).contains(&apply(source, op, tile).into()), offer),
            },
        }
    }

    /// A range that holds every source of these results of `^`, `|` or `&`.
    fn before_logic(self, op: Op, tile: i32) -> Self {
        match op {
            Op::Xor => self.after(op, tile),
            _ if tile < 0 => self.not().before_logic(dual(op), !tile).not(),
            Op::Or => Self { low: self.low - i64::from(tile), high: self.high }.meet(self.blocks(tile)),
            _ => Self::ALL,
        }
    }

    fn for_each_run(self, is_wanted: impl Fn(i64) -> bool, mut visit: impl FnMut(Self)) {
        let mut low = self.low;
        for end in (self.low..=self.high + 1).filter(|&whole| whole > self.high || !is_wanted(whole)) {
            if low < end {
                visit(Self { low, high: end - 1 });
            }
            low = end + 1;
        }
    }

    /// Widens it to all the numbers that differ only in the bits up to the top one of `tile`, which is not negative.
    fn blocks(self, tile: i32) -> Self {
        let bits = (1 << (i32::BITS - tile.leading_zeros())) - 1;
        Self { low: self.low & !bits, high: self.high | bits }
    }

    fn not(self) -> Self {
        Self { low: !self.high, high: !self.low }
    }

    fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

#[inline]
fn apply(whole: i64, op: Op, tile: i32) -> i32 {
    op.apply_f64(whole as f64, tile.into()) as i32
}

fn dual(op: Op) -> Op {
    if op == Op::And { Op::Or } else { Op::And }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TILES: [i32; 14] = [0, 1, 2, 5, 9, 12, 29, 31, 100, -1, -6, -63, i32::MAX, i32::MIN];

    fn ranges() -> impl Iterator<Item = Wholes> {
        let lows = [Wholes::ALL.low, -70, -9, -1, 0, 3, 17, (1 << 22) - 5, Wholes::ALL.high - 300];
        lows.into_iter().flat_map(|low| [0, 1, 7, 40, 300].map(|width| Wholes { low, high: low + width }))
    }

    #[test]
    fn images_hold_every_result_and_sources_every_cause() {
        for (op, tile) in Op::ALL.into_iter().filter(|op| op.is_bitwise()).flat_map(|op| TILES.map(|tile| (op, tile))) {
            for (sources, spread) in ranges().flat_map(|sources| [0, 5, 1 << 31].map(|spread| (sources, spread))) {
                let image = sources.after(op, tile);
                for source in sources.low..=sources.high {
                    let result = i64::from(apply(source, op, tile));
                    assert!((image.low..=image.high).contains(&result), "{source} {op} {tile} in {sources:?}");
                    let (mut holders, mut last) = (0, i64::MIN);
                    Wholes { low: result - spread, high: result + spread }.for_each_source(
                        op,
                        tile,
                        sources,
                        |range| {
                            assert!(std::mem::replace(&mut last, range.high) + 1 < range.low);
                            holders += usize::from((range.low..=range.high).contains(&source));
                        },
                    );
                    assert_eq!(holders, 1, "{source} {op} {tile} in {sources:?}");
                }
            }
        }
    }

    #[test]
    fn cutting_is_undone_for_every_quarter() {
        for value in (-12..=12).map(|quarters| f64::from(quarters) / 4.0).chain([3e9, -3e9]) {
            let cut = Wholes::cut_from(Span::around(value), 0.125);
            assert_eq!(cut, Wholes::one(value as i32));
            assert!(cut.uncut(0.125).contains(value));
            assert_eq!(Wholes::within(Span::around(value)).is_empty(), value != f64::from(value as i32));
        }
        assert!(!Wholes::one(2).uncut(0.125).contains(3.0) && !Wholes::one(0).uncut(0.125).contains(-1.0));
    }
}
