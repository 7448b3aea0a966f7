//! The answer of a classic search.

use std::fmt;
use std::sync::OnceLock;

use super::run::Run;
use crate::Stop;
use crate::bits::ones;

/// A set of doubles, in which `-0.0` is another value than `0.0` and comes before it.
///
/// It is sorted the first time that order is asked for, so counting and the two ends cost no sort.
#[derive(Clone)]
pub struct ClassicValues {
    /// None is empty.
    runs: Vec<Run>,
    len: u64,
    /// The same runs, by base.
    sorted: OnceLock<Vec<Run>>,
    stopped: Option<Stop>,
}

impl ClassicValues {
    pub(super) fn new(runs: Vec<Run>, stopped: Option<Stop>) -> Self {
        let len = runs.iter().map(|run| u64::from(run.bits.count_ones())).sum();
        Self { runs, len, sorted: OnceLock::new(), stopped }
    }

    /// Why the search ended early, or `None` if it ran to its end.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// How many values there are.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `value` is one of them, bit for bit.
    pub fn contains(&self, value: f64) -> bool {
        let sought = Run::of(value);
        let runs = self.sorted();
        runs.binary_search_by(|run| run.base.total_cmp(&sought.base)).is_ok_and(|at| runs[at].bits & sought.bits != 0)
    }

    /// The smallest.
    pub fn min(&self) -> Option<f64> {
        self.runs.iter().map(|run| run.ends()[0]).min_by(f64::total_cmp)
    }

    /// The largest.
    pub fn max(&self) -> Option<f64> {
        self.runs.iter().map(|run| run.ends()[1]).max_by(f64::total_cmp)
    }

    /// Every value, ascending.
    pub fn iter(&self) -> impl Iterator<Item = f64> + '_ {
        self.sorted().chunk_by(|a, b| a.ceiling() == b.ceiling()).flat_map(ascending)
    }

    /// Every value, in no particular order.
    pub fn iter_unordered(&self) -> impl Iterator<Item = f64> + '_ {
        self.runs.iter().flat_map(|run| run.values())
    }

    fn sorted(&self) -> &[Run] {
        self.sorted.get_or_init(|| {
            let mut sorted = self.runs.clone();
            sorted.sort_unstable_by(|a, b| a.base.total_cmp(&b.base));
            sorted
        })
    }
}

/// The values of sorted runs with one ceiling.
fn ascending(runs: &[Run]) -> impl Iterator<Item = f64> {
    let any = runs.iter().fold(0, |any, run| any | run.bits);
    // Below zero, a higher bit is a lower value.
    let (any, flip) = if runs[0].base.is_sign_negative() { (any.reverse_bits(), 63) } else { (any, 0) };
    ones(any)
        .map(move |bit| bit ^ flip)
        .flat_map(move |bit| runs.iter().filter(move |run| run.bits >> bit & 1 == 1).map(move |run| run.value(bit)))
}

impl fmt::Debug for ClassicValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicValues").field("len", &self.len()).field("stopped", &self.stopped).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn order_holds_at_every_magnitude() {
        let scales = [0.0, 5e-324, 1e-310, 1e-9, 0.01, 1.0 / 3.0, 1.0, 63.5, 1e15, 2f64.powi(53), 1e19, 1e307];
        let sizes = scales.into_iter().flat_map(|scale| (1..70).map(move |times| scale * f64::from(times)));
        let sizes = sizes.flat_map(|size| [size, size.next_up(), size + 1.0]);
        let mut values: Vec<f64> = sizes.flat_map(|size| [size, -size]).collect();
        values.sort_by(f64::total_cmp);
        values.dedup_by_key(|value| value.to_bits());

        let mut words = BTreeMap::<u64, u64>::new();
        values
            .iter()
            .map(|&value| Run::of(value))
            .for_each(|run| *words.entry(run.base.to_bits()).or_default() |= run.bits);
        let runs = words.into_iter().map(|(base, bits)| Run { base: f64::from_bits(base), bits });
        let set = ClassicValues::new(runs.collect(), None);

        assert!(set.iter().map(f64::to_bits).eq(values.iter().map(|value| value.to_bits())));
    }
}
