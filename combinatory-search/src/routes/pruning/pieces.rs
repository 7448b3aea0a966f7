//! A set of numbers as a few spans, which may hold more than was put in.

use crate::routes::span::Span;

/// Spans are gathered until they are this many, and only then put in order.
const UNTIDY: usize = 256;
/// A [`gap`] under this is not worth keeping open. It is about one part in 360.
const LEAST_GAP: u64 = 1 << 44;

#[derive(Clone, Debug)]
pub(super) struct Pieces {
    spans: Vec<Span>,
    /// How many it keeps.
    most: usize,
}

impl Pieces {
    pub fn new(most: usize) -> Self {
        Self { spans: Vec::new(), most }
    }

    pub fn clear(&mut self) {
        self.spans.clear();
    }

    #[inline]
    pub fn add(&mut self, span: Span) {
        match self.spans.last_mut() {
            _ if span.is_empty() => {}
            Some(last) if self.most == 1 => *last = last.join(span),
            Some(last) if span.low >= last.low && is_near(*last, span) => *last = last.join(span),
            _ => self.spans.push(span),
        }
        if self.spans.len() == UNTIDY {
            self.tidy();
        }
    }

    /// Its spans, ascending and apart. Where they are too many, the gaps that are smallest for their place are closed.
    pub fn tidy(&mut self) -> &[Span] {
        self.spans.sort_unstable_by_key(|span| ordered(span.low));
        self.join_where(is_near);
        if self.spans.len() > self.most {
            let mut gaps = [0; UNTIDY];
            let gaps = &mut gaps[..self.spans.len() - 1];
            for (size, pair) in gaps.iter_mut().zip(self.spans.windows(2)) {
                *size = gap(pair[0], pair[1]);
            }
            let (_, &mut widest_closed, _) = gaps.select_nth_unstable(gaps.len() - self.most);
            self.join_where(|before, after| gap(before, after) <= widest_closed);
        }
        &self.spans
    }

    #[inline]
    fn join_where(&mut self, is_joined: impl Fn(Span, Span) -> bool) {
        self.spans.dedup_by(|after, before| {
            let joins = is_joined(*before, *after);
            if joins {
                *before = before.join(*after);
            }
            joins
        });
    }
}

/// Whether two spans, in the order of their low ends, are as good as one.
#[inline]
fn is_near(before: Span, after: Span) -> bool {
    after.low <= before.high || gap(before, after) < LEAST_GAP
}

/// The size of a gap for its place, as the doubles that lie in it. Values thin out away from zero much as doubles do.
#[inline]
fn gap(before: Span, after: Span) -> u64 {
    ordered(after.low).abs_diff(ordered(before.high))
}

/// A whole number that sorts as the double does.
#[inline]
fn ordered(number: f64) -> i64 {
    let bits = number.to_bits().cast_signed();
    bits ^ ((bits >> 63) & i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::mix;

    fn tidied(most: usize, spans: impl Iterator<Item = Span>) -> Vec<Span> {
        let mut pieces = Pieces::new(most);
        spans.for_each(|span| pieces.add(span));
        pieces.tidy().to_vec()
    }

    #[test]
    fn few_spans_in_order_hold_all_that_was_added() {
        for (most, count) in [1, 2, 12].into_iter().flat_map(|most| [0, 1, 5, 40, 700].map(|count| (most, count))) {
            let lows = (0..count).map(|index| (mix(index + 1000 * count) % 20_000) as f64 - 10_000.0);
            let added = lows.map(|low| Span { low, high: low + low.abs() % 7.0 });
            let spans = tidied(most, added.clone());
            assert!(spans.len() <= most && spans.is_sorted_by(|before, after| before.high < after.low), "{spans:?}");
            assert!(added.into_iter().all(|added| spans.iter().any(|&span| span.meet(added) == added)), "{spans:?}");
        }
    }

    #[test]
    fn the_gaps_that_are_smallest_for_their_place_are_closed() {
        let spans = tidied(3, [1010.0, 2.0, 1000.0, 1.0].into_iter().map(Span::point));
        assert_eq!(spans, [Span::point(1.0), Span::point(2.0), Span { low: 1000.0, high: 1010.0 }]);
    }
}
