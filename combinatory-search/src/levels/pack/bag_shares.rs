//! Keeping any one bag to a third of a campaign's band.

use combinatory_core::{Band, Level, OpBag};
use rustc_hash::FxHashMap;

type ByBand<T> = [T; Band::ALL.len()];

pub(super) fn band_sizes(levels: &[Level]) -> ByBand<usize> {
    Band::ALL.map(|band| levels.iter().filter(|level| band_of(level) == Some(band)).count())
}

/// How many levels of each band have each bag.
pub(super) struct BagShares {
    /// The most levels with one bag. It is lifted once the recipe has left no choice in that band.
    most: ByBand<usize>,
    counts: FxHashMap<(Band, OpBag), usize>,
}

impl BagShares {
    pub fn new(band_sizes: ByBand<usize>) -> Self {
        Self { most: band_sizes.map(|size| (size / 3).max(1)), counts: FxHashMap::default() }
    }

    /// Whether the level's band already has enough of its bag.
    pub fn is_full(&self, level: &Level) -> bool {
        let Some(band) = band_of(level) else { return false };
        self.counts.get(&(band, level.bag())).is_some_and(|&count| count >= self.most[band as usize])
    }

    pub fn add(&mut self, level: &Level) {
        let Some(band) = band_of(level) else { return };
        if self.is_full(level) {
            self.most[band as usize] = usize::MAX;
        }
        *self.counts.entry((band, level.bag())).or_default() += 1;
    }
}

fn band_of(level: &Level) -> Option<Band> {
    Some(level.difficulty()?.band)
}
