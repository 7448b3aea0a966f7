//! Merging sorted runs, in space that is used again and again.

use super::{Arithmetic, BATCH};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::{Meter, PendingWork};

#[derive(Debug)]
pub(in crate::values) struct Merger<'m, A: Arithmetic> {
    meter: &'m Meter,
    /// Sorted runs, each under half as long as the one before, so that no number is merged often.
    runs: Vec<Held<'m, A::Number>>,
    spare: Vec<Held<'m, A::Number>>,
}

impl<'m, A: Arithmetic> Merger<'m, A> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { meter, runs: Vec::new(), spare: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.spare.append(&mut self.runs);
    }

    pub fn empty_run(&mut self) -> Held<'m, A::Number> {
        let mut run = self.spare.pop().unwrap_or_else(|| Held::new(self.meter));
        run.clear();
        run
    }

    pub fn add(&mut self, run: Held<'m, A::Number>, work: &mut PendingWork) -> Result<(), Stop> {
        self.runs.push(run);
        while let [.., older, newer] = &self.runs[..]
            && older.len() <= 2 * newer.len()
        {
            self.merge_last_two(work)?;
        }
        Ok(())
    }

    /// The union of the runs that were added.
    pub fn finish(&mut self, work: &mut PendingWork) -> Result<&[A::Number], Stop> {
        while self.runs.len() > 1 {
            self.merge_last_two(work)?;
        }
        Ok(self.runs.first().map_or(&[], |run| run))
    }

    fn merge_last_two(&mut self, work: &mut PendingWork) -> Result<(), Stop> {
        let mut into = self.empty_run();
        let pair = self.runs.len() - 2;
        let (mut a, mut b) = (&self.runs[pair][..], &self.runs[pair + 1][..]);
        into.reserve(a.len() + b.len())?;
        while !a.is_empty() && !b.is_empty() {
            let (left, right) = (&a[..a.len().min(BATCH)], &b[..b.len().min(BATCH)]);
            let done = into.len();
            into.resize(done + left.len() + right.len(), A::Number::default())?;
            let merged = &mut into[done..];
            let (mut i, mut j, mut count) = (0, 0, 0);
            // Which list is next cannot be predicted, so nothing branches on it.
            while let (Some(x), Some(y)) = (left.get(i), right.get(j)) {
                let order = x.cmp(y);
                merged[count] = *std::hint::select_unpredictable(order.is_le(), x, y);
                i += usize::from(order.is_le());
                j += usize::from(order.is_ge());
                count += 1;
            }
            into.truncate(done + count);
            work.spend(self.meter, count as u64 * A::MERGE_WORK)?;
            a = &a[i..];
            b = &b[j..];
        }
        into.extend_from_slice(a)?;
        into.extend_from_slice(b)?;
        self.spare.extend(self.runs.drain(pair..));
        self.runs.push(into);
        Ok(())
    }
}
