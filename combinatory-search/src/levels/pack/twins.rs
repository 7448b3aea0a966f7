//! Telling when two levels are one level, turned or mirrored.

use std::hash::BuildHasher;

use combinatory_core::Level;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::Stop;
use crate::budget::meter::Meter;

/// What moving one cell to its eight places costs.
const CELL_WORK: u64 = 100;

/// An index of a list of levels, by what they are under rotation and reflection.
#[derive(Debug, Default)]
pub(crate) struct Twins(FxHashMap<u64, SmallVec<[usize; 2]>>);

impl Twins {
    /// Finds the twin of `levels[index]` among those added so far, or else adds it.
    pub fn find_or_add(&mut self, levels: &[Level], index: usize, meter: &Meter) -> Result<Option<usize>, Stop> {
        meter.spend(CELL_WORK * levels[index].board().iter().len() as u64)?;
        let puzzle = levels[index].canonical();
        // The hash differs between platforms, so it only narrows the search.
        let alike = self.0.entry(FxBuildHasher.hash_one(&puzzle)).or_default();
        let twin = alike.iter().copied().find(|&other| levels[other].canonical() == puzzle);
        if twin.is_none() {
            alike.push(index);
        }
        Ok(twin)
    }
}
