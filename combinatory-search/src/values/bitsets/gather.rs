//! Ending a stage: all that it has found joins the answer.

use std::collections::BTreeMap;

use super::found::Strips;
use super::set::{Bitset, Rows};
use super::union::Change;
use super::{Bitsets, ROW_WORK, Scratch};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::PendingWork;
use crate::budget::scheduler;
use crate::values::tails::exit_margin;

impl<'m> Bitsets<'_, 'm> {
    /// Adds a set and the pools to the answer. If the work budget runs out, it adds nothing.
    pub(super) fn add_to_answer(&mut self, root: Bitset, threads: usize) -> Result<(), Stop> {
        let memory = Loan::new(self.meter);
        let mut new = self.by_whole_parts(root, threads, &memory)?;
        let work = new.iter().map(|set| set.rows.len() as u64 * ROW_WORK + set.words.len() as u64);
        self.meter.spend(work.sum())?;

        let mut parts = by_denominator(&mut new);
        for &denominator in parts.keys() {
            self.found.entry(denominator).or_default();
        }
        let jobs = self.found.iter_mut().filter_map(|(denominator, strips)| Some((strips, parts.remove(denominator)?)));
        let add = |(): &mut (), (strips, parts): (&mut Strips, Vec<Rows>)| {
            for Rows { rows, words } in parts {
                for &row in rows {
                    strips.add(row, words, &self.found_memory)?;
                }
            }
            self.meter.poll()
        };
        scheduler::map(threads, jobs.collect(), || (), add)?;
        Ok(())
    }

    /// The values of a set and of the pools, in classes whose positions are whole parts. `memory` is to cover them.
    fn by_whole_parts(&mut self, root: Bitset, threads: usize, memory: &Loan) -> Result<Vec<Bitset>, Stop> {
        let drained = Loan::new(self.meter);
        let mut sets = self.drain_pools(threads, &drained)?;
        if let Some(limits) = self.limits {
            let limits = limits.narrowed(exit_margin(self.problem));
            for set in &mut sets {
                limits.keep(set);
            }
        }
        sets.push(root);

        self.each(by_denominator(&mut sets).into_values().collect(), threads, |scratch, parts, work| {
            let parts: Vec<_> = parts.into_iter().map(|rows| (rows, Change::NONE)).collect();
            if parts.iter().all(|(rows, _)| rows.have_grain_one()) {
                return scratch.union.of(&parts, memory, work);
            }
            let passing = Loan::new(self.meter);
            let merged = scratch.union.of(&parts, &passing, work)?;
            scratch.steps.by_whole_parts(merged.rows(), memory, work)
        })
    }

    /// Makes a set from each item, on several threads, and returns them in order.
    pub(super) fn each<Item: Send>(
        &self,
        items: Vec<Item>,
        threads: usize,
        make: impl Fn(&mut Scratch<'m>, Item, &mut PendingWork) -> Result<Bitset, Stop> + Sync,
    ) -> Result<Vec<Bitset>, Stop> {
        let new_scratch = || Scratch::new(self.kernels, self.meter);
        scheduler::map(threads, items, new_scratch, |scratch, item| {
            let mut work = PendingWork::default();
            let set = make(scratch, item, &mut work)?;
            work.settle(self.meter)?;
            Ok(set)
        })
    }
}

/// Sorts the rows of some sets, and gathers those of each denominator.
fn by_denominator(sets: &mut [Bitset]) -> BTreeMap<u32, Vec<Rows<'_>>> {
    let mut parts = BTreeMap::<u32, Vec<Rows>>::new();
    for Bitset { rows, words } in sets {
        rows.sort_by_key(|row| row.first.class.denominator());
        for rows in rows.chunk_by(|a, b| a.first.class.denominator() == b.first.class.denominator()) {
            parts.entry(rows[0].first.class.denominator()).or_default().push(Rows { rows, words });
        }
    }
    parts
}
