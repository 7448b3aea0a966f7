//! Ending a stage: all that it has found joins the answer.

use super::set::{Bitset, Rows};
use super::union::{Change, Union};
use super::{Bitsets, Listing, Scratch};
use crate::Stop;
use crate::budget::memory::Loan;
use crate::budget::meter::PendingWork;
use crate::budget::scheduler::{self, Queue};

impl<'m> Bitsets<'_, 'm> {
    /// Adds a set and the pools to the answer: all of them, or on failure none.
    pub(super) fn add_to_answer(&mut self, root: &Bitset, threads: usize) -> Result<(), Stop> {
        let [passing, memory] = [(); 2].map(|()| Loan::new(self.meter));
        let new = self.by_whole_parts(root, threads, &passing)?;
        let found = self.merge(&new, &self.found, &memory)?;
        drop((new, passing));
        memory.add(Listing::bytes_for(found.rows()))?;
        (self.found, self.found_memory) = (found, memory);
        Ok(())
    }

    /// The values of a set and of the pools, in classes whose positions are whole parts. `memory` is to cover them.
    fn by_whole_parts(&mut self, root: &Bitset, threads: usize, memory: &Loan) -> Result<Vec<Bitset>, Stop> {
        let [drained, merged] = [(); 2].map(|()| Loan::new(self.meter));
        let exited = self.drain_pools(threads, &drained)?;
        let mut all = self.merge(&exited, root, &merged)?;
        drop((exited, drained));

        all.rows.sort_by_key(|row| row.first.class.denominator());
        let groups = all.rows.chunk_by(|a, b| a.first.class.denominator() == b.first.class.denominator());
        self.each(groups.collect(), threads, |scratch, rows, work| {
            scratch.steps.by_whole_parts(Rows { rows, words: &all.words }, memory, work)
        })
    }

    /// Makes a set from each item, on several threads, and returns them in order.
    pub(super) fn each<Item: Send>(
        &self,
        items: Vec<Item>,
        threads: usize,
        make: impl Fn(&mut Scratch<'m>, Item, &mut PendingWork) -> Result<Bitset, Stop> + Sync,
    ) -> Result<Vec<Bitset>, Stop> {
        let perform = |(scratch, made): &mut (_, Vec<_>), (place, item), _: &Queue<_>| {
            let mut work = PendingWork::default();
            made.push((place, make(scratch, item, &mut work)?));
            work.settle(self.meter)
        };
        let (threads, new_state) = (threads.min(items.len()), || (Scratch::new(self.kernels, self.meter), Vec::new()));
        let (states, result) = scheduler::run(threads, items.into_iter().enumerate(), new_state, perform);
        let mut made: Vec<_> = states.into_iter().flat_map(|(_, made)| made).collect();
        made.sort_unstable_by_key(|&(place, _)| place);
        result.map(|()| made.into_iter().map(|(_, set)| set).collect())
    }

    /// The union of some sets and one more. `memory` is to cover it.
    fn merge(&self, sets: &[Bitset], more: &Bitset, memory: &Loan) -> Result<Bitset, Stop> {
        let parts: Vec<_> = sets.iter().chain([more]).map(|set| (set.rows(), Change::NONE)).collect();
        let mut work = PendingWork::default();
        let set = Union::new(self.kernels, self.meter).of(&parts, memory, &mut work)?;
        work.settle(self.meter).map(|()| set)
    }
}
